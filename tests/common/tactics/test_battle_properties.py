"""What holds in every state that random play reaches on random maps."""

from collections import Counter
from functools import cache
from itertools import combinations, product, takewhile
from random import Random

import pytest

from common.events import Damage, Heal, Moved
from common.tactics.ai import play_out
from common.tactics.attacks import attacks_on
from common.tactics.battle import Order
from common.tactics.changes import Afflict, Harm, Hit
from common.tactics.events import Afflicted, Round, Skipped, StatusActed, Summoned
from tests.support.battles import UNITS, battle_of
from tests.support.maps import shipped_balance

SIDE = 5
CELLS = [(x, y) for x in range(-1, SIDE + 1) for y in range(-1, SIDE + 1)]
SEEDS = range(20)


def random_balance(rng):
    table = shipped_balance().model_dump(by_alias=True)
    for name in "abc":
        numbers = {key: rng.randint(-2, 2) for key in ("hp", "atk", "def", "spd", "move")}
        table["statuses"][name] = {**numbers, "turns": rng.randint(1, 3), "skips": rng.random() < 0.3}
    for name in "uvwxyz":
        table["abilities"][name] = {
            "effect": rng.choice(["damage", "damage", "damage", "heal"]),
            "min_range": rng.randrange(2),
            "max_range": rng.randint(1, 4),
            "area": rng.randrange(3),
            "shape": rng.choice(["square", "line", "cone"]),
            "power": rng.randint(-3, 2),
            "push": rng.randint(-3, 3),
            "impact": rng.randrange(6),
            "cooldown": rng.randrange(3),
            "status": rng.choice(["", *"abc"]),
        }
    table["units"]["imp"]["flies"] = True
    return type(shipped_balance()).model_validate(table)


def random_battle(rng):
    marks = [*"HAMWISKC*", *"#" * rng.randrange(5), *"o" * rng.randrange(4)]
    marks += "." * (SIDE * SIDE - len(marks))
    rng.shuffle(marks)
    under = [mark if mark == "o" else rng.choice("...~+^") for mark in marks]
    usual = ["melee", "bow", "fireball", "summon", "heal"]
    properties = {
        kind: {
            "atk": rng.randrange(8),
            "def": rng.randrange(5),
            "mp": rng.randrange(9),
            "weapon": rng.choice(["none", "sword", "mace", "staff"]),
            "armor": rng.choice(["none", "leather", "plate"]),
            "habilidades": ",".join(
                ["move"] * (rng.random() < 0.8) + rng.sample(usual, 2) + rng.sample("uvwxyz", 3)
            ),
            "stance": rng.choice(["charge", "charge", "hold", "guard"]),
            "round": 1 if kind == "hero" else rng.choice([1, 1, 1, 2, 3]),
        }
        for kind in UNITS
    }
    properties["knight"]["role"], properties["mage"]["role"] = "leader", "ward"
    own = {"objective": rng.choice(["rout", "leader", "survive", "reach", "protect"]), "rounds": 4}
    picture, ground = (
        "\n".join("".join(it[at : at + SIDE]) for at in range(0, SIDE * SIDE, SIDE)) for it in (marks, under)
    )
    return battle_of(picture, random_balance(rng), map=own, under=ground, **properties)


def random_orders(battle, rng, count):
    """Legal orders, each for the state that playing the one before leaves."""
    for _ in range(count):
        if battle.outcome == "running":
            unit = rng.choice(battle.ready)
            offers = {}
            for cell in CELLS:
                for ability in battle.menu(unit, cell):
                    offers.setdefault(ability, []).append(cell)
            ability = rng.choice(list(offers))
            yield Order(unit, ability, rng.choice(offers[ability]))


def state(battle):
    units = [(it.cell, it.hp, it.mp, it.statuses, dict(it.cooldowns)) for it in battle.units]
    return units, list(battle.waiting), battle.mover


@pytest.mark.parametrize("seed", SEEDS)
def test_the_menu_offers_exactly_what_execute_accepts(seed):
    rng = Random(seed)
    battle = random_battle(rng)
    for order in random_orders(battle, rng, 25):
        before = state(battle)
        for _ in range(30):
            unit, ability = rng.choice([order.unit, rng.choice(battle.units)]), rng.choice(battle.abilities)
            if ability not in battle.menu(unit, cell := rng.choice(CELLS)):
                with pytest.raises(ValueError, match="cannot use"):
                    battle.play(Order(unit, ability, cell))
        assert state(battle) == before
        assert battle.play(order)


@cache
def check_forecasts(seed):
    """Counts the kinds of change that were met."""
    rng, met = Random(seed), Counter()
    battle = random_battle(rng)
    for order in random_orders(battle, rng, 50):
        before = state(battle)
        forecast = order.ability.forecast(battle.context(order.unit, order.cell))
        assert state(battle) == before
        expected = {unit: (forecast.hp_after(unit), forecast.cell_after(unit)) for unit in battle.units}
        all_events = battle.play(order)
        # What follows belongs to the next turn.
        events = list(takewhile(lambda it: not isinstance(it, StatusActed | Skipped | Round), all_events))
        later = all_events[len(events) :]
        disturbed = {it.target for it in later if isinstance(it, Damage | Heal)}
        for unit, (hp, cell) in expected.items():
            assert unit.cell == cell
            assert unit.hp == hp or unit.name in disturbed
        changes = forecast.changes
        assert [(it.target, it.amount) for it in events if isinstance(it, Damage)] == [
            (it.target.name, it.damage) for it in changes if isinstance(it, Hit | Harm)
        ]
        assert [(it.target, it.status) for it in events if isinstance(it, Afflicted)] == [
            (it.target.name, it.status) for it in changes if isinstance(it, Afflict)
        ]
        assert sum(isinstance(it, Summoned) for it in events) == bool(forecast.summons)
        assert all(battle.grid.holds((it.x, it.y)) for it in events if isinstance(it, Moved))
        assert all(it.amount >= 0 for it in all_events if isinstance(it, Damage | Heal))
        assert all(0 <= unit.hp <= unit.stats.hp and unit.mp >= 0 for unit in battle.units)
        assert len({it.cell for it in battle.standing if battle.grid.is_floor(it.cell)}) == len(
            battle.standing
        )
        assert all(str(it.describe(lambda _row, name: name)) for it in changes)
        met.update(type(it).__name__ + getattr(it, "terrain", "") for it in changes)
    return met


@pytest.mark.parametrize("seed", range(60))
def test_the_forecast_is_the_result_and_damage_never_heals(seed):
    check_forecasts(seed)


def test_those_forecasts_meet_every_kind_of_change():
    met = sum(map(check_forecasts, range(60)), Counter())
    assert set(met) == {"Hit", "Cure", "Walk", "Push", "Harm", "Harmfire", "Fallpit", "Afflict", "Summoning"}


@pytest.mark.parametrize("seed", SEEDS)
def test_move_and_attack_finds_every_ability_that_can_hit_a_foe_and_foretells_it(seed):
    rng = Random(seed)
    battle = random_battle(rng)
    for order in random_orders(battle, rng, 6):
        unit = order.unit
        for foe in battle.foes_of(unit)[:2]:
            attacks, at = attacks_on(battle, unit, foe), battle.units.index(foe)
            for attack in attacks:
                trial = battle.fork()
                twin = trial.units[battle.units.index(unit)]
                events = [it for step in attack.orders for it in trial.play(step._replace(unit=twin))]
                assert foe.name in [it.target for it in events if isinstance(it, Damage)]
                assert trial.units[at].cell == attack.forecast.cell_after(foe)
            in_menu = {it for it in battle.menu(unit, foe.cell) if it.row.effect == "damage"}
            assert in_menu <= {attack.ability for attack in attacks}
        battle.play(order)


@pytest.mark.parametrize("seed", SEEDS)
def test_sight_is_the_same_from_either_end(seed):
    grid = random_battle(Random(seed)).grid
    for a, b in combinations(filter(grid.is_floor, CELLS), 2):
        assert grid.sees(a, b) == grid.sees(b, a)


@pytest.mark.parametrize(
    ("skill", "seed"), [*product(["novice", "average"], SEEDS), *product(["expert"], (1, 2))]
)
def test_the_ai_gives_only_legal_orders_and_repeats_itself(skill, seed):
    first, second = (random_battle(Random(seed)) for _ in range(2))
    assert play_out(first, skill=skill) == play_out(second, skill=skill)
