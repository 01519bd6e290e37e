from itertools import islice

import numpy as np
import pytest

from common.analysis.reachability import reach_problems
from common.analysis.repair.edits import Move
from common.analysis.repair.flaws import flaws_of
from common.analysis.repair.mending import mend
from common.analysis.repair.search import repairs
from common.analysis.repair.shortfall import shortfall_of
from common.analysis.routes.survey import survey
from common.level import Level
from common.platformer.world import World
from common.project import Project
from common.tmx import TileLayer, TmxMap
from common.tmx.tiling import tiling_of
from tests.support.maps import platform_map, shipped_balance, tuned


def pit(width, floor=""):
    return ".\n" * 8 + f"S....{'.' * width}....P\n#####{'.' * width}#####\n{floor}"


def wall(height, thickness=1):
    return (
        ".\n" * 4
        + f"......{'#' * thickness}\n" * (height - 1)
        + f"S.....{'#' * thickness}.....P\n"
        + "#" * (12 + thickness)
    )


LOW_OPENING = "......###\n" * 12 + ".\nS.............P\n###############"
SEALED_ROOM = """
    ..........
    .......P..
    ##########
    ..........
    ..........
    S.........
    ##########
"""
HIGH_COIN = ".\n" * 2 + "......c\n" + ".\n" * 11 + "S..........P\n############"
TRAP = ".\n" * 4 + "S...........P\n" + "####....#####\n" * 9 + "#############"
KEY_ON_HIGH = "k.......#\n##......#\n" + "........#\n" * 6 + "........|\n" * 2 + "....S...|..P\n############"
KEY_BEHIND_ITS_DOOR = "........#\n" * 8 + "........|\n" * 2 + "....S...|..k..P\n###############"
SPIKES = ".\n" * 8 + f"S...{'^' * 14}...P\n" + "#" * 22
WALL_BEHIND_A_DOOR = "......##\n" * 12 + "......|#\n" * 2 + "S.k...|#...P\n" + "#" * 12
DROP_BEFORE_THE_KEY = (
    "............#\n" * 4
    + "k.S.........#\n"
    + "#####.......#\n" * 6
    + "#####.......|\n" * 2
    + "#####.......|..P\n################"
)
LOCKED = {"door": {"needs": "iron_key"}}


def search(tmx, balance=None):
    return survey(Level.of(tmx), balance or shipped_balance(), buttons=False)


def shortfall(picture, **properties):
    tmx = platform_map(picture, **properties)
    reach = search(tmx)
    return shortfall_of(Level.of(tmx), shipped_balance(), reach, flaws_of(reach)[0])


def offers(tmx, balance=None):
    balance = balance or shipped_balance()
    reach = search(tmx, balance)
    return list(islice(repairs(tmx, balance, reach, flaws_of(reach)[0], Project.bundled().tilesets()), 5))


def played(tmx, repair, balance=None):
    """The world after the repair's route, on the map with the repair."""
    with tmx.edit() as change:
        repair.apply(tmx)
    world = World(Level.of(tmx), balance or shipped_balance(), peaceful=True)
    change.undo()
    for buttons in repair.route.inputs:
        world.step(buttons)
    return world


@pytest.mark.parametrize(
    ("picture", "cause"),
    [
        (pit(16), "px short of crossing the gap at 18, 8"),
        (wall(8), "px too low at 5, 4"),
        (wall(30, 2), "a wall 32 px thick stops him at 7, 33"),
        (LOW_OPENING, "the opening at 6, 11 is 8 px too low for him"),
        (SEALED_ROOM, "a ceiling 16 px thick stops him"),
        (SPIKES, "px short of crossing the gap"),
    ],
)
def test_it_says_what_stops_the_hero_and_where(picture, cause):
    assert cause in str(shortfall(picture).cause)


@pytest.mark.parametrize(("draw", "size"), [(pit, 13), (pit, 16), (wall, 8), (wall, 9)])
def test_the_shortfall_is_just_what_he_lacks(draw, size):
    cells = -(-shortfall(draw(size)).length // 16)
    assert search(platform_map(draw(size - cells))).route
    assert not search(platform_map(draw(size - cells + 1))).route


def test_it_points_along_the_way_and_not_at_what_is_nearest_the_portal():
    """The portal is just over the start, and the way to it goes round by a gap."""
    stairs = ".\n" * 3 + "." * 33 + "###\n" + ".\n" * 3 + "." * 37 + "###\n"
    picture = (
        ".\n" * 6 + ".P\n" + "#" * 8 + "." * 14 + "#" * 8 + "\n" + stairs * 2 + ".\n" * 3 + "S\n" + "#" * 40
    )
    found = shortfall(picture)
    assert 8 * 16 < found.nearest[0] < 22 * 16
    assert "short of crossing the gap" in str(found.cause)


def test_no_route_is_a_problem_at_the_gap():
    [problem] = reach_problems(Level.of(platform_map(pit(16))), shipped_balance())
    assert (problem.code, problem.object_id) == ("no_route", 2)
    assert 5 * 16 < problem.position[0] < 21 * 16
    assert "px short of crossing the gap" in str(problem.cause)


def test_a_shut_door_is_traced_to_its_key():
    cause = str(shortfall(KEY_ON_HIGH, **LOCKED).cause)
    assert cause.startswith('he cannot get to what opens object 2 "door": his highest jump')
    assert str(shortfall(KEY_ON_HIGH.replace("k", "."), **LOCKED).cause) == 'he cannot open object 1 "door"'


@pytest.mark.parametrize(
    ("picture", "titles"),
    [
        (pit(16), {"Add a stepping stone", "Narrow the gap"}),
        (wall(8), {"Add a stepping stone", "Lower the wall", "Open the wall", "Add a ladder"}),
        (wall(8, 6), {"Add a stepping stone", "Cut a step in the wall", "Add a ladder"}),
        (LOW_OPENING, {"Raise the ceiling"}),
        (SEALED_ROOM, {"Open the ceiling"}),
        (SPIKES, {"Add a stepping stone", "Shorten the hazard"}),
        (HIGH_COIN, {"Add a stepping stone", 'Move object 1 "coin"'}),
        (TRAP, {"Add a stepping stone", "Add a ladder"}),
        (KEY_ON_HIGH, {"Add a stepping stone", 'Move object 1 "iron_key"'}),
        (WALL_BEHIND_A_DOOR, {"Open the wall"}),
        (DROP_BEFORE_THE_KEY, {"Add a stepping stone", 'Move object 1 "iron_key"'}),
        (KEY_BEHIND_ITS_DOOR, {'Move object 3 "iron_key"'}),
    ],
)
def test_each_fix_is_different_leaves_no_flaw_and_replays_to_a_win(picture, titles):
    tmx = platform_map(picture, **LOCKED)
    before, found = tmx.to_bytes(), offers(tmx)
    assert tmx.to_bytes() == before
    assert {str(it.title) for it in found} >= titles
    assert len({it.kind for it in found}) == len(found)
    for repair in found:
        assert played(tmx, repair).outcome == "won"
        assert (flaws_of(repair.reach), repair.reach.dead_ends) == ([], ())


def test_the_route_of_a_fix_takes_the_pickup_and_goes_through_the_trap():
    tmx = platform_map(HIGH_COIN)
    assert all(1 in played(tmx, it).state.progress.done for it in offers(tmx))
    assert all(any(y == 14 * 16 for _, y in it.route.path) for it in offers(platform_map(TRAP)))


def test_the_way_to_a_walled_in_pickup_leaves_no_trap():
    picture = (
        ".\n" * 4 + "S...........P\n#############\n" + "####....#####\n" * 8 + "####.c..#####\n" + "#" * 13
    )
    dug = [it for it in offers(platform_map(picture)) if not isinstance(it.edits[0], Move)]
    assert dug
    assert all(it.reach.traps == it.reach.missed == () for it in dug)


def test_one_fix_mends_a_break_that_hides_another():
    tmx = platform_map(".\n" * 8 + f"S{'.' * 41}P\n" + ("#####" + "." * 14) * 2 + "#####")
    first = offers(tmx)[0]
    assert (str(first.title), first.size) == ("Add a stepping stone, and 1 more", 4)
    assert played(tmx, first).outcome == "won"


def test_the_fix_is_for_the_tables_hero():
    weak, tmx = tuned(movement__double_jump_height=0), platform_map(pit(16))
    first = offers(tmx, weak)[0]
    assert first.size > offers(tmx)[0].size
    assert played(tmx, first, weak).outcome == "won"


def test_the_portal_is_not_carried_across_the_level():
    assert not any(isinstance(edit, Move) for it in offers(platform_map(pit(16))) for edit in it.edits)


@pytest.mark.parametrize(
    ("name", "tileset"), [("cemetery", "cemetery_terrain"), ("castle", "castle_terrain")]
)
def test_fixes_are_tiled_as_the_brush_would_with_the_maps_own_art(name, tileset):
    tmx = TmxMap.create(Project.bundled().levels / "drawn.tmx", 13, 13, 16)
    gid, layer = (
        tmx.add_tileset(Project.bundled().asset(f"tiles/{name}.tsx")).first_gid,
        tmx.add_layer(TileLayer, "terrain"),
    )
    drawn = platform_map(wall(8))
    [ground] = tiling_of(tmx.tilesets).terrains
    ground.paint(layer, 0, 0, Level.of(drawn).terrain.solid)
    things = tmx.add_layer(type(drawn.object_layers[0]), "things")
    for it in drawn.objects:
        things.add_object(it.kind, it.feet)
    found = offers(tmx)
    assert len(found) == 4
    for repair in found:
        with tmx.edit() as change:
            repair.apply(tmx)
        tiles = layer.gids.copy()
        with tmx.edit() as repainting:
            ground.paint(layer, 0, 0, tiles >= gid)
        assert np.array_equal(layer.gids, tiles)
        assert [it.path.stem for it in tmx.tilesets[1:]] == [tileset] * (repair.kind == "ladder")
        repainting.undo()
        change.undo()


def test_mending_goes_on_from_the_goal_to_what_lies_beyond():
    tmx = platform_map("." * 24 + "c\n" + ".\n" * 10 + f"S{'.' * 26}P\n#####" + "." * 14 + "#" * 9)
    made, left = mend(tmx, shipped_balance())
    assert [str(flaw) for flaw, _ in made] == ['no route to object 3 "portal"', 'no route to object 1 "coin"']
    assert left == reach_problems(Level.of(tmx), shipped_balance()) == []
