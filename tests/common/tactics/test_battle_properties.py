"""What holds in every state that random play reaches on random maps."""

from itertools import combinations
from random import Random

import pytest

from common.events import Damage, Heal
from common.tactics.ai import play_out
from common.tactics.battle import Order
from tests.support.battles import KINDS, battle_of

SIDE = 5
CELLS = [(x, y) for x in range(-1, SIDE + 1) for y in range(-1, SIDE + 1)]
SEEDS = range(20)


def random_battle(rng):
    marks = [*"HAMWISKC", *"#" * rng.randrange(7)]
    marks += "." * (SIDE * SIDE - len(marks))
    rng.shuffle(marks)
    properties = {
        kind: {
            "atk": rng.randrange(8),
            "def": rng.randrange(5),
            "mp": rng.randrange(9),
            "weapon": rng.choice(["none", "sword", "mace", "staff"]),
            "armor": rng.choice(["none", "leather", "plate"]),
            "habilidades": ",".join(rng.sample(["move", "melee", "bow", "fireball", "summon", "heal"], 4)),
        }
        for kind in KINDS.values()
    }
    return battle_of(
        "\n".join("".join(marks[at : at + SIDE]) for at in range(0, SIDE * SIDE, SIDE)), **properties
    )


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
    return [(unit.cell, unit.hp, unit.mp) for unit in battle.units], list(battle.waiting), battle.mover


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


@pytest.mark.parametrize("seed", SEEDS)
def test_the_forecast_is_the_result_and_damage_never_heals(seed):
    rng = Random(seed)
    battle = random_battle(rng)
    for order in random_orders(battle, rng, 40):
        forecast = order.ability.forecast(battle.context(order.unit, order.cell))
        expected = {unit: unit.hp for unit in battle.units}
        expected |= {hit.target: 0 if hit.lethal else hit.target.hp - hit.damage for hit in forecast.hits}
        expected |= {friend: friend.hp + amount for friend, amount in forecast.cures}
        events = battle.play(order)
        assert {unit: unit.hp for unit in expected} == expected
        assert [it.amount for it in events if isinstance(it, Damage)] == [hit.damage for hit in forecast.hits]
        assert all(it.amount >= 0 for it in events if isinstance(it, Damage | Heal))
        assert all(0 <= unit.hp <= unit.stats.hp and unit.mp >= 0 for unit in battle.units)
        assert len({unit.cell for unit in battle.standing}) == len(battle.standing)
        assert len(battle.units) == len(expected) + bool(forecast.summons)
        assert not forecast.path or forecast.path[-1] == order.unit.cell


@pytest.mark.parametrize("seed", SEEDS)
def test_sight_is_the_same_from_either_end(seed):
    grid = random_battle(Random(seed)).grid
    for a, b in combinations(filter(grid.is_floor, CELLS), 2):
        assert grid.sees(a, b) == grid.sees(b, a)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_ai_gives_only_legal_orders_and_repeats_itself(seed):
    assert play_out(random_battle(Random(seed))) == play_out(random_battle(Random(seed)))
