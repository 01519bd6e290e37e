"""Bots share one search of a stage, and one that slips only looks for the way back to it."""

import pytest

from common.analysis.bots import course as course_module
from common.analysis.bots.course import Course
from common.analysis.bots.errands import Errands
from common.analysis.bots.itinerary import Itinerary
from common.analysis.bots.knowledge import forget_maps, guides_for
from common.analysis.bots.runs import play_runs
from common.analysis.routes.atlas import Atlas
from common.analysis.routes.explorer import Explorer
from common.analysis.routes.goals import exits, places
from common.analysis.routes.ground import Ground
from common.platformer.buttons import NO_BUTTONS
from common.platformer.world import World
from tests.support.maps import platform_level, shipped_balance, tuned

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


TWO_CRUMBLING_RUNS = "\n".join(
    [
        *["." * 62] * 8,
        ".S".ljust(60, ".") + "P.",
        "####" + "......~~......~~......######" * 2 + "##",
    ]
)


def journey(picture):
    world = World(platform_level(picture), shipped_balance())
    targets = places(world.layout, Ground(world.terrain, world.hero.physics))
    goals = tuple(targets[it] for it in exits(world.layout))
    return Course(Atlas(world.stage, goals), world.state), world.state, goals


def itinerary_on(course, goals):
    itinerary = Itinerary(course)
    itinerary.make_for(goals)
    return itinerary


@pytest.fixture
def reached(monkeypatch):
    places, spread = [], Explorer.spread
    monkeypatch.setattr(Explorer, "spread", lambda *a: (places.append(it.place) or it for it in spread(*a)))
    return places


def test_only_the_first_bot_searches_the_whole_stage(reached):
    course, state, goals = journey(TWO_LADDERS)
    first = itinerary_on(course, goals).departure(state)
    assert goals[0] in reached
    reached.clear()
    assert itinerary_on(course, goals).departure(state) == first
    assert len(reached) == 1


def test_from_the_middle_of_a_feat_he_searches_only_as_far_as_the_course(reached, monkeypatch):
    monkeypatch.setattr(course_module, "_LOOKS_FURTHER", 2)  # The stage is small.
    course, state, goals = journey(TWO_LADDERS)
    itinerary = itinerary_on(course, goals)
    itinerary.departure(state)
    climb = itinerary.next_feat(state)
    reached.clear()
    rest = itinerary.afresh(climb[len(climb) * 2 // 3])
    assert rest[-1].motion.y == climb[-1].motion.y
    assert goals[0] not in reached


def test_a_search_costs_the_same_whatever_was_searched_before():
    course, state, goals = journey(TWO_LADDERS)
    costs = []
    for _ in range(2):
        course.atlas.airways(state.progress).visited = course_module.BUDGET
        assert course.search(state, goals, {})[1]
        costs.append(course.atlas.airways(state.progress).visited)
    assert costs[0] == costs[1] > 0


def test_firm_ground_between_two_crumbling_runs_parts_two_feats():
    course, state, goals = journey(TWO_CRUMBLING_RUNS)
    itinerary = itinerary_on(course, goals)
    itinerary.departure(state)
    end = itinerary.next_feat(state)[-1]
    assert 26 <= end.motion.x / course.atlas.ground.cell + 0.5 <= 33
    assert end.progress.timers
    assert itinerary.has_feats


def test_he_waits_for_a_floor_that_has_crumbled_to_come_back():
    course, start, goals = journey(TWO_CRUMBLING_RUNS)
    itinerary = itinerary_on(course, goals)
    itinerary.departure(start)
    crossed = itinerary.next_feat(start)[-1]
    progress = start.progress
    for block in course.atlas.stage.devices.values():
        if block.id in crossed.progress.acted:
            progress = progress.noting(block.id, 0).opening(block.barrier).waking(block.id, 200)
    state, again = start._replace(progress=progress), itinerary_on(course, goals)
    again.departure(state)
    waited = again.next_feat(state)
    assert state.progress.open
    assert {it.buttons for it in waited} == {NO_BUTTONS}
    assert not waited[-1].progress.open


def test_what_other_bots_have_learnt_changes_no_run():
    level, balance = platform_level(TWO_CRUMBLING_RUNS), shipped_balance()
    together = play_runs(level, balance, "novice", range(4))
    for seed, run in enumerate(together):
        forget_maps()
        assert play_runs(level, balance, "novice", [seed]) == [run]


@pytest.mark.parametrize(
    ("change", "is_kept"),
    [
        ({"units__wolf__hp": 9}, True),
        ({"movement__jump_height": 60}, False),
        ({"units__wolf__platform__loot": [{"item": "iron_key", "chance": 1}]}, False),
    ],
)
def test_bots_keep_what_they_know_of_a_map_unless_a_change_can_move_the_hero(change, is_kept):
    level = platform_level("......\n......\n......\n.S.W.P\n######")
    assert (guides_for(level, shipped_balance()) is guides_for(level, tuned(**change))) == is_kept


def test_after_three_misses_of_a_leap_he_takes_the_finders_way():
    picture = "\n".join([*["." * 30] * 7, ".S..................s.......P.", "#####...######################"])
    world = World(platform_level(picture), shipped_balance())
    errands = Errands(world, {})
    target = errands.next_leap([]).corridor.target
    for _ in range(3):
        assert not errands.next_feat()
        errands.miss(target)
    assert any(it.motion.jumped for it in errands.next_feat())
