"""After an edit, only what it can affect is searched again, and the answer is that of a fresh search."""

import pytest

from common.analysis.routes import button_search, leaps
from common.analysis.routes.memory import Memory
from common.analysis.routes.rerouting import KeptRoute
from common.analysis.routes.survey import survey
from common.interruption import Interrupted, interrupted_when
from common.level import Level
from tests.support.maps import platform_level, platform_map, shipped_balance, tuned
from tests.support.random_edits import compare_through_edits, in_full, wins

_FLAT = "\n".join([*["." * 120] * 9, ".S" + "." * 116 + "P.", "#" * 120])


@pytest.fixture
def steps(monkeypatch):
    """The x of each step of the hero that a leap tries."""
    tried, advance = [], leaps.advance
    monkeypatch.setattr(
        leaps, "advance", lambda state, *rest: tried.append(state.motion.x) or advance(state, *rest)
    )
    return tried


def walled(column, height, picture=_FLAT):
    tmx = platform_map(picture)
    tmx.tile_layers[0].write(column, 10 - height, [[tmx.tilesets[0].first_gid]] * height)
    return Level.of(tmx)


def kept_route(level):
    return KeptRoute.of(level, shipped_balance(), survey(level, shipped_balance()).route.inputs)


@pytest.mark.parametrize("seed", range(4))
def test_random_edits_give_what_a_fresh_search_does(seed):
    tally = compare_through_edits(seed, edits=2)
    assert tally["differs"] == tally["false_proof"] == tally["missed_by_fresh"] == 0


def test_nothing_is_tried_again_before_an_edit(steps):
    memory, edited = Memory(), walled(100, 3)
    survey(platform_level(_FLAT), shipped_balance(), memory=memory)
    steps.clear()
    again = survey(edited, shipped_balance(), memory=memory)
    assert min(steps) > 70 * edited.terrain.cell_width
    assert in_full(again) == in_full(survey(edited, shipped_balance()))


def test_a_vain_search_of_the_buttons_is_repeated_only_after_an_edit_within_its_reach(monkeypatch):
    searches, finds = [], button_search.ButtonSearch.finds
    monkeypatch.setattr(
        button_search.ButtonSearch, "finds", lambda *given: searches.append(1) or finds(*given)
    )
    monkeypatch.setattr(button_search.ButtonSearch.__init__, "__defaults__", (2000,))
    tmx, memory = platform_map(_FLAT), Memory()
    gid, counts = tmx.tilesets[0].first_gid, []
    for column, row, block in (20, 0, [[gid]] * 10), (90, 9, gid), (22, 9, gid):
        tmx.tile_layers[0].write(column, row, block)
        assert not survey(Level.of(tmx), shipped_balance(), memory=memory).route
        counts.append(len(searches))
    assert counts == [1, 1, 2]


def test_a_copy_leaves_the_memory_as_it_was(steps):
    memory, level = Memory(), platform_level(_FLAT)
    survey(level, shipped_balance(), memory=memory)
    survey(walled(60, 3), shipped_balance(), memory=memory.copy())
    steps.clear()
    assert survey(level, shipped_balance(), memory=memory).route
    assert not steps


def test_other_movement_is_searched_afresh():
    memory, level, weak = Memory(), walled(60, 5), tuned(movement__double_jump_height=0)
    assert survey(level, shipped_balance(), memory=memory).route
    assert not survey(level, weak, memory=memory).route
    assert not kept_route(level).through(level, weak)


def test_a_search_gives_up_with_a_memory_as_without():
    memory, level = Memory(), walled(60, 3)
    survey(level, shipped_balance(), memory=memory)
    short = survey(level, shipped_balance(), 1500, memory)
    assert short.gave_up
    assert in_full(short) == in_full(survey(level, shipped_balance(), 1500))


def test_an_interrupted_search_leaves_a_sound_memory(steps):
    memory, level = Memory(), walled(60, 3)
    with pytest.raises(Interrupted), interrupted_when(lambda: len(steps) > 400):
        survey(level, shipped_balance(), memory=memory)
    assert in_full(survey(level, shipped_balance(), memory=memory)) == in_full(
        survey(level, shipped_balance())
    )


def test_a_route_goes_over_a_new_wall_and_on_as_before(steps):
    kept, edited = kept_route(platform_level(_FLAT)), walled(40, 4)
    steps.clear()
    inputs = kept.through(edited, shipped_balance()).inputs
    assert max(steps) < 70 * edited.terrain.cell_width
    assert inputs[-300:] == kept.inputs[-300:]
    assert wins(edited, inputs)
    assert not wins(edited, kept.inputs)


def test_no_route_is_kept_through_a_wall_too_high():
    assert not kept_route(platform_level(_FLAT)).through(walled(40, 9), shipped_balance())


@pytest.mark.parametrize("mark", ["S", "P"])
@pytest.mark.parametrize("cells", [-3, 3])
def test_a_route_follows_its_start_and_its_goal(mark, cells):
    def level(shift):
        line = {"S": 5, "P": 50} | {mark: {"S": 5, "P": 50}[mark] + shift}
        return platform_level(
            "...\n" * 4 + f"{'S':.>{line['S']}}{'P':.>{line['P'] - line['S']}}\n" + "#" * 60
        )

    assert wins(level(cells), kept_route(level(0)).through(level(cells), shipped_balance()).inputs)


def test_a_route_is_not_kept_once_its_key_has_gone():
    picture = "..............#....\n" * 8 + "..............|....\n" * 2 + ".S..k.........|..P.\n" + "#" * 19
    with_key, without = (
        platform_level(it, door={"needs": "iron_key"}) for it in (picture, picture.replace("k", "c"))
    )
    assert not kept_route(with_key).through(without, shipped_balance())


def test_an_edit_in_a_boss_room_is_left_to_the_whole_search():
    room = [
        "[..............",
        "...*.*.*.*.*...",
        *["." * 15] * 3,
        ".......D.......",
        *["." * 15] * 3,
        "." * 14 + "]",
    ]
    lines = ["." * 60 + line for line in room]
    picture = "\n".join([*lines[:-1], ".S" + lines[-1][2:], "#" * 75])
    kept = kept_route(platform_level(picture))
    assert kept.through(walled(20, 2, picture), shipped_balance())
    assert not kept.through(walled(70, 2, picture), shipped_balance())
