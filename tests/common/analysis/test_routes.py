from dataclasses import replace

import numpy as np
import pytest

from common.analysis.reachability import problems_of, reach_problems
from common.analysis.routes.survey import Footing, survey
from common.level import Level
from common.platformer.world import World
from common.problems import Severity
from common.terrain import Terrain
from tests.support.battles import battle_map
from tests.support.exhaustive import cells_stood_on, found_cells, ledges, random_picture
from tests.support.maps import platform_level, shipped_balance, tuned

STAIRS = """
    ................##
    ................##
    ................##
    ................##
    ................##
    ................##
    ............P...##
    ..........########
    ..........########
    ..........########
    ..........########
    ..........########
    .....#############
    .....#############
    .S...#############
    ##################
"""
PIT = """
    ...........
    ...........
    .S.......P.
    ####...####
    ####...####
    ####...####
    ####...####
    ####...####
    ####...####
    ####...####
    ####...####
    ###########
"""
LAIR = """
    ....[.........
    .....*..*..*..
    ..............
    ......*...*...
    ..............
    .S.......D...]
    ##############
"""


def wins(level, balance, route):
    world = World(level, balance, peaceful=True)
    for inputs in route.inputs:
        world.step(inputs)
    return world.outcome == "won"


def complaints(level, balance=None):
    return [(it.severity, str(it.as_error())) for it in reach_problems(level, balance or shipped_balance())]


def test_ground_is_told_apart_by_the_jump_that_it_needs():
    footing = survey(platform_level(STAIRS), shipped_balance()).footing
    assert footing[15, 1] == footing[12, 7] == Footing.ONE_JUMP
    assert footing[7, 12] == Footing.DOUBLE_JUMP
    assert footing[0, 17] == Footing.NOT_FOUND
    assert footing[15, 7] == footing[3, 3] == Footing.NO_GROUND


@pytest.mark.parametrize(
    ("change", "short"), [({"movement__jump_height": 30}, 5), ({"movement__double_jump_height": 0}, 27)]
)
def test_a_weaker_jump_puts_the_portal_out_of_reach(change, short):
    level = platform_level(STAIRS)
    assert complaints(level) == []
    assert complaints(level, tuned(**change)) == [
        (
            Severity.ERROR,
            'test.tmx: object 1 "portal": no route to it was found, so the stage cannot be finished: '
            f"his highest jump is {short} px too low at 9, 7",
        )
    ]


@pytest.mark.parametrize(
    "picture",
    [
        pytest.param("\n" + ".............\n" * 3 + "S...........P\n##.........##", id="a long jump"),
        pytest.param(
            "#########\n.........\n.........\n.........\n.........\nS.......P\n###...###", id="a low ceiling"
        ),
        pytest.param(
            "......\n......\nS.....\n####..\n......\n......\nP.....\n##....", id="a drop and a turn"
        ),
        pytest.param(".P....\n###...\n......\n......\n......\nS.....\n######", id="round an overhang"),
        pytest.param("...#.\n...#.\nS..#.\n##.#.\n##...\n##...\n##..P\n#####", id="a chute of one tile"),
        pytest.param("..S...\n......\n......\n......\n......\n.....P\n....##", id="a spawn in the air"),
        pytest.param("....K.\n......\n......\n......\n......\nS.....\n######", id="a key in the air"),
    ],
)
def test_a_route_replays_to_a_win(picture):
    level = platform_level(picture)
    assert wins(level, shipped_balance(), survey(level, shipped_balance()).route)


def test_a_jump_is_cut_short_under_a_ceiling_that_a_full_one_would_hit():
    level = platform_level("""
        ....######....
        ....######....
        ....######....
        ..............
        ..............
        ..............
        ..............
        S............P
        #####....#####
    """)
    balance = tuned(movement__double_jump_height=0, movement__tap_height=24)
    assert wins(level, balance, survey(level, balance).route)


@pytest.mark.parametrize(("width", "height"), [(8, 8), (32, 32), (12, 20), (48, 16)])
def test_any_size_of_tile_will_do(width, height):
    level = platform_level(STAIRS)
    rows, columns = np.ogrid[: 256 // height + 1, : 288 // width]
    solid = level.terrain.solid[np.minimum(rows * height // 16, 15), columns * width // 16]
    level = replace(level, terrain=Terrain(solid, (width, height)))
    reach = survey(level, shipped_balance())
    assert wins(level, shipped_balance(), reach.route)
    assert reach.footing[0, -1] != Footing.ONE_JUMP


def test_ground_with_no_way_to_the_goal_or_the_void_is_a_trap():
    level = platform_level(PIT)
    ((severity, text),) = complaints(level)
    assert severity is Severity.WARNING
    assert "ground at 5, 11: a trap" in text
    assert (survey(level, shipped_balance()).footing[11, 4:7] == Footing.TRAP).all()


@pytest.mark.parametrize("floor", ["####...####", "####..#####"])
def test_a_pit_that_opens_on_the_void_is_no_trap(floor):
    assert complaints(platform_level(PIT.replace("###########", floor))) == []


def test_a_pit_that_he_can_climb_out_of_is_no_trap():
    assert complaints(platform_level(PIT), tuned(movement__jump_height=100)) == []


def test_other_things_out_of_reach_are_warnings():
    level = platform_level("+.C.K\n" + ".....\n" * 10 + "S...P\n#####")
    assert [severity for severity, _ in complaints(level)] == [Severity.WARNING] * 3


def test_where_the_demon_holds_the_key_the_goal_is_his_room():
    level = platform_level(LAIR)
    assert survey(level, shipped_balance()).route.path[-1][0] >= 4 * 16 + 8
    walled = platform_level(("...#..........\n" * 8) + "\n".join(f"{r[:3]}#{r[4:]}" for r in LAIR.split()))
    assert [(severity, "boss_room" in text) for severity, text in complaints(walled)] == [
        (Severity.ERROR, True)
    ]


def test_a_map_with_no_spawn_goal_or_ground_gets_a_plain_answer():
    assert survey(platform_level("..P\n###"), shipped_balance()) is None
    aimless = survey(platform_level("S..\n###"), shipped_balance())
    assert (aimless.goals, aimless.route, aimless.traps) == ((), None, ())
    groundless = survey(platform_level("S" + "." * 30 + "P"), shipped_balance())
    assert (groundless.route, groundless.gave_up, groundless.footing.any()) == (None, False, False)


def test_out_of_budget_it_says_so_and_claims_nothing():
    level = platform_level("S" + "." * 400 + "P\n" + "#" * 402)
    reach = survey(level, shipped_balance(), budget=500)
    assert reach.gave_up
    assert [(it.severity, "gave up" in str(it.cause)) for it in problems_of(reach, level)] == [
        (Severity.WARNING, True)
    ]


def test_no_route_dips_into_the_void_on_its_way():
    level = platform_level(random_picture(236))
    reach = survey(level, shipped_balance())
    assert reach.missed or wins(level, shipped_balance(), reach.route)


def test_on_random_maps_every_goal_reached_has_a_route_that_wins():
    routes = 0
    for seed in range(15):
        level = platform_level(random_picture(seed))
        reach = survey(level, shipped_balance())
        assert bool(reach.route) != bool(reach.missed)
        assert not reach.route or wins(level, shipped_balance(), reach.route)
        routes += bool(reach.route)
    assert routes >= 10


def test_it_finds_every_ledge_that_an_exhaustive_search_does():
    """The benchmarks do the same on hundreds of maps."""
    level = platform_level(random_picture(6))
    assert ledges(cells_stood_on(level, shipped_balance(), grain=8)) <= found_cells(
        survey(level, shipped_balance())
    )


@pytest.mark.parametrize(
    ("picture", "properties", "is_flagged"),
    [
        ("H..W", {}, False),
        ("H.#W", {}, True),
        ("A.#W", {}, True),
        ("M.#W", {}, False),
        ("H..W", {"hero": {"move": 0}}, False),
        ("H..W", {"hero": {"move": 0}, "wolf": {"move": 0}}, True),
        ("H#\n#W", {}, False),
    ],
)
def test_a_foe_that_no_ally_can_ever_hit_is_flagged(picture, properties, is_flagged):
    found = complaints(Level.of(battle_map(picture, **properties)))
    assert [(severity, "wolf" in text) for severity, text in found] == [(Severity.WARNING, True)] * is_flagged


def test_the_buttons_themselves_are_searched_where_no_corridor_leads():
    """The portal can only be brushed from below, through a gap of 2 px, by a hero who is slow to turn."""
    level = platform_level(
        "\n".join(
            [
                *["." * 18] * 4,
                ".......P",
                ".......##",
                ".......##",
                *["."] * 5,
                "..............S",
                "#" * 15 + "...",
            ]
        )
    )
    balance = tuned(movement__run_up=60, movement__time_to_apex=0.1, movement__coyote_time=30)
    assert wins(level, balance, survey(level, balance).route)


def test_a_route_that_fails_its_replay_is_reported(monkeypatch):
    monkeypatch.setattr(World, "step", lambda *_: [])
    level = platform_level(STAIRS)
    reach = survey(level, shipped_balance())
    assert (reach.route, [it.code for it in problems_of(reach, level)]) == (None, ["replay_failed"])
