"""Enemies composed at random from every registry."""

import random
from typing import get_args

import pytest

from common.events import Damage
from common.measures import overlap
from common.platformer.aims import AIMS
from common.platformer.guards import GUARDS
from common.platformer.movement import Inputs
from common.platformer.movers import MOVERS
from common.platformer.shots import SHOTS
from common.platformer.triggers import TRIGGERS
from common.platformer.world import World
from common.progression import Allocation, Party, Sheet
from common.tables import columns
from tests.support.composed import composing, level_with

PICTURE = """
    A.....................
    ......................
    ....*...........*.....
    ........---...........
    ......................
    ......................
    ...S.......E...../##.A
    ######################
"""
WHOLE_FLIGHT = 900


def random_row(dice, kinds, key="kind"):
    """Mostly near the defaults, so that things happen, and sometimes at the ends of each range."""
    name = dice.choice(list(kinds))
    row = {key: name}
    for column_key, (column, field) in columns(kinds[name]).items():
        if field.annotation is bool:
            row[column_key] = dice.random() < 0.5
        elif column.low is not None and dice.random() < 0.6:
            usual = (field.default or 8) * dice.uniform(0.3, 1.5)
            value = dice.choices([usual, column.low, column.high], [14, 1, 1])[0]
            value = max(column.low, min(value, column.high))
            is_whole = int in (field.annotation, *get_args(field.annotation))
            row[column_key] = round(value) if is_whole else value
    return row


def random_parts(dice):
    attacks = [
        random_row(dice, TRIGGERS, "trigger")
        | {"shot": dice.choice("ab"), "aim": dice.choice(list(AIMS)), "count": dice.randint(1, 3)}
        | {"origin": dice.choice(["self", "self", "hero"]), "summons": dice.choice(["", "", "", "wolf"])}
        | {"duration": dice.choice([0, 0.3]), "opening": dice.choice([0, 0.5]), "rest": dice.choice([0, 1])}
        for _ in range(dice.randint(1, 3))
    ]
    for attack in attacks:
        attack.pop("min_range", None)
    return {"mover": random_row(dice, MOVERS), "attacks": attacks, "guard": random_row(dice, GUARDS)}


def random_fight(seed, **in_every_attack):
    dice = random.Random(seed)
    shots = {name: random_row(dice, SHOTS) | {"damage": 1} for name in "ab"}
    first, second = random_parts(dice), random_parts(dice)
    for attack in (*first["attacks"], *second["attacks"]):
        attack |= in_every_attack
    unit = {"hp": 30, "boss": dice.random() < 0.3}
    balance = composing(shots, unit, touch=0, phases=[{"below": 0.95, **second}], **first)
    party = Party({"hero": Sheet(allocation=Allocation(hp=9000))})
    inputs = []
    while len(inputs) < 600:
        inputs += [Inputs(*(dice.random() < 0.4 for _ in range(4)))] * dice.randint(1, 25)
    return World(level_with("foe", PICTURE), balance, party, seed=seed), inputs


@pytest.mark.parametrize("seed", range(30))
def test_a_copy_and_a_second_run_give_the_same_events(seed):
    (world, inputs), (again, _) = random_fight(seed), random_fight(seed)
    events = [world.step(it) for it in inputs[:300]]
    twin = world.copy()
    events += [world.step(it) for it in inputs[300:]]
    assert [twin.step(it) for it in inputs[300:]] == events[300:]
    assert [again.step(it) for it in inputs] == events


def test_every_hit_lands_inside_a_threat_that_its_attack_declared_as_it_began_to_wind_up():
    """An attack that does not halt goes on aiming, so its threats move with it."""
    hits = 0
    for seed in range(40):
        world, inputs = random_fight(seed, halts=True, windup=0.3, summons="")
        declared, winding = [], None
        for buttons in inputs:
            events = world.step(buttons)
            for enemy in world.enemies:
                seen = enemy.sighting(world.tick)._replace(horizon=WHOLE_FLIGHT)
                if seen.attack is not None and (seen.attack, enemy.pose_since) != winding:
                    winding = seen.attack, enemy.pose_since
                    threats = enemy.row.threats(seen, world.terrain)
                    declared += [(world.tick, it) for it in threats if not it.enemy]
            if any(isinstance(it, Damage) and it.by in ("a", "b") for it in events):
                hits += 1
                assert is_declared(world, declared), (seed, world.tick)
    assert hits > 40


def test_every_hit_of_an_attack_that_goes_on_aiming_lands_inside_a_threat_declared_as_it_was_let_go():
    hits = 0
    for seed in range(25):
        world, inputs = random_fight(seed, halts=False, summons="")
        declared, born = [], []
        world.add_hazard = lambda it, add=world.add_hazard, born=born: (born.append(it), add(it))
        for buttons in inputs:
            born.clear()
            events = world.step(buttons)
            for hazard in born:
                threats = world.balance.shots[hazard.kind].threats(
                    hazard, world.tick, world.terrain, WHOLE_FLIGHT
                )
                declared += [(world.tick, it) for it in threats]
            if any(isinstance(it, Damage) and it.by in ("a", "b") for it in events):
                hits += 1
                assert is_declared(world, declared), (seed, world.tick)
    assert hits > 20


def is_declared(world, declared):
    return any(
        it.first <= world.tick - tick <= it.last
        and overlap(it.box_at(world.tick - tick), world.hero.hurt_box)
        for tick, it in declared
    )
