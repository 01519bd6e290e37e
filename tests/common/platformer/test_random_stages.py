"""Seeded properties, on random maps of every terrain and device."""

import random

import pytest

from common.analysis.routes.survey import survey
from common.platformer.buttons import Buttons
from common.platformer.world import World
from common.progression import Allocation, Party, Sheet
from tests.support.maps import shipped_balance, tuned
from tests.support.random_stages import FEATURES, random_stage

SEEDS = range(1000, 1000 + 2 * len(FEATURES))
CHOICES = [
    "left",
    "right",
    "jump",
    "left jump",
    "right jump",
    "up",
    "down",
    "down jump",
    "attack",
    "up left",
    "",
]


def mashing(seed):
    dice = random.Random(seed)
    for _ in range(70):
        yield from [Buttons.named(dice.choice(CHOICES).split())] * dice.randint(1, 25)


def played(level, balance, seed):
    world = World(level, balance, Party({"hero": Sheet(allocation=Allocation(hp=500))}), seed=seed)
    for buttons in mashing(seed):
        yield world, world.step(buttons)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_hero_is_never_inside_anything_solid(seed):
    balance = tuned(movement__run_speed=900, movement__width=11) if seed % 3 == 0 else shipped_balance()
    for world, _ in played(random_stage(seed, 7, "WGm"), balance, seed):
        assert not world.terrain.blocks(world.hero.body), world.tick


@pytest.mark.parametrize("seed", SEEDS[::4])
def test_the_same_seed_and_buttons_give_the_same_events(seed):
    first, second = (
        [
            (events, world.hero.motion)
            for world, events in played(random_stage(seed, 7, "WIm"), shipped_balance(), seed)
        ]
        for _ in range(2)
    )
    assert first == second
    assert any(events for events, _ in first)


def test_every_route_found_wins_on_replay_unhurt():
    routes = 0
    for seed in SEEDS[: len(FEATURES)]:
        level = random_stage(seed)
        reach = survey(level, shipped_balance())
        assert not reach.replay_failed, seed
        if reach.route:
            world, routes = World(level, shipped_balance(), peaceful=True), routes + 1
            for buttons in reach.route.inputs:
                world.step(buttons)
            assert (world.outcome, world.hero.wounds) == ("won", 0), seed
    assert routes > len(FEATURES) // 2
