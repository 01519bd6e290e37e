"""A bot that slips thinks again, without searching the whole stage and without running out of budget."""

import pytest

from common.analysis.bots import itinerary
from common.analysis.routes.atlas import Atlas
from common.analysis.routes.explorer import Explorer
from common.analysis.routes.goals import exits, places
from common.analysis.routes.ground import Ground
from common.platformer.world import World
from tests.support.maps import platform_level, shipped_balance

TWO_LADDERS = "\n".join(
    [
        *["." * 50] * 3,
        "P.".rjust(50, "."),
        *[("." * 30 + "H").ljust(50, "#")] * 8,
        *["......H".ljust(50, "#")] * 7,
        ".S....H".ljust(50, "#"),
        "#" * 50,
    ]
)


@pytest.fixture
def journey():
    world = World(platform_level(TWO_LADDERS), shipped_balance())
    targets = places(world.layout, Ground(world.terrain, world.hero.physics))
    goals = tuple(targets[it] for it in exits(world.layout))
    return Atlas(world.stage, goals), world.state, goals


def test_after_a_slip_he_searches_only_as_far_as_the_way_that_he_had_planned(journey, monkeypatch):
    atlas, state, goals = journey
    plan, reached, spread = itinerary.Itinerary(atlas), [], Explorer.spread
    monkeypatch.setattr(Explorer, "spread", lambda *a: (reached.append(it.place) or it for it in spread(*a)))
    first = plan.departure(state, goals)
    assert goals[0] in reached
    reached.clear()
    plan.forget()
    assert plan.departure(state, goals) == first
    assert reached
    assert goals[0] not in reached


def test_a_search_is_not_charged_for_earlier_ones(journey):
    atlas, state, goals = journey
    atlas.airways(state.progress).visited = itinerary._BUDGET
    assert itinerary.Itinerary(atlas).departure(state, goals)
