from itertools import pairwise

import pytest

from common.events import Damage, Defeated, Moved
from common.measures import ticks
from common.platformer.events import Cue, Drop, Pickup, Shot
from tests.support.maps import tuned
from tests.support.stage import Stage

ROOM = """
    ....############################
    ....#[.........................#
    ....#..........................#
    ....#..........................#
    ....#..........................#
    ....#..........................#
    ....#.......*.........*........#
    ....#..........................#
    ...............................#
    ........*......*.....D.....*...#
    .S............................]#
    ################################
"""
WAYPOINTS = {(200, 112), (360, 112), (136, 160), (248, 160), (440, 160)}
TOUGH = {"hp": 900}
FLOOR = 176


def inside(x=100, **options):
    play = Stage(ROOM, **options).put_hero(x, FLOOR)
    return play.play(ticks(play.enemy.row.entrance_time))


def test_the_demon_sleeps_until_the_hero_enters_its_room():
    play = Stage(ROOM).play(600)
    assert (play.log, play.enemy_at) == ([], (344, 160))


def test_the_room_shuts_behind_the_hero_and_opens_when_the_demon_dies():
    play = Stage(ROOM, demon={"hp": 1}).play("50 right", "40 left")
    assert play.x == 88
    assert play.world.shut_room.gate_cells(play.world.terrain) == [(4, 8), (4, 9), (4, 10)]
    play.play(30).put_hero(290, FLOOR).play("1 right", "1 attack", "200 left")
    assert play.x == 8
    assert [cue.kind for cue in play.events(Cue) if "gate" in cue.kind] == ["gate_shut", "gate_open"]


def test_it_moves_at_random_among_5_points_never_twice_to_the_same():
    def tour(seed):
        play = inside(points=TOUGH, seed=seed).play(9000)
        return [(moved.x, moved.y) for moved in play.events(Moved, source="demon")]

    visits = tour(1)
    assert set(visits) == WAYPOINTS
    assert all(before != after for before, after in pairwise(visits))
    assert visits != tour(2)


def test_it_drops_skulls_only_while_moving_the_first_as_it_leaves():
    play = inside(points=TOUGH)
    expected, flying = [], 0
    for _ in range(3000):
        was_flying = play.enemy.destination is not None
        play.play(1)
        flying = flying + 1 if was_flying else 0
        if (was_flying or play.enemy.destination) and flying % 60 == 0:
            expected.append(play.world.tick)
    assert play.ticks(Shot, what="skull") == expected
    assert len(expected) > len(play.events(Moved)) > 5


def test_it_breathes_every_2_seconds_at_a_near_hero_for_2():
    play = inside(260, balance=tuned(units__demon__platform__wait_time=60, combat__knock_back_speed=0)).play(
        400
    )
    breaths = play.ticks(Shot, what="breath")
    assert [after - before for before, after in pairwise(breaths)] == [120] * 3
    assert breaths[0] - play.ticks(Cue, kind="breath_windup")[0] == 24
    assert [(hit.source, hit.amount) for hit in play.events(Damage)] == [("demon", 2)] * 4


def test_it_does_not_breathe_at_a_far_hero():
    assert not inside(200).play(170).events(Shot)


def test_its_touch_takes_1():
    play = inside().put_hero(344, FLOOR).play(1)
    assert [(hit.source, hit.amount) for hit in play.events(Damage)] == [("demon", 1)]


def test_it_can_be_struck_from_the_moment_its_room_shuts():
    play = Stage(ROOM).put_hero(290, FLOOR).play("1 attack")
    assert (play.enemy.pose, len(play.events(Damage, target="demon"))) == ("entrance", 1)


def test_it_leaves_soon_after_it_is_struck():
    play = inside(290, points=TOUGH).play("1 attack", 36)
    assert play.enemy.destination in {(x * 256, y * 256) for x, y in WAYPOINTS}


def test_a_visit_allows_two_blows_however_fast_the_hero_swings():
    play = inside(290, balance=tuned(combat__knock_back_speed=0), points=TOUGH)
    while play.enemy.destination is None:
        play.play("1 attack", 1)
    assert len(play.events(Damage, target="demon")) == 2


def test_it_has_10_hp_and_drops_the_key_which_wins():
    rooted = tuned(
        units__demon__platform__wait_time=60, units__demon__platform__flee_time=60, combat__knock_back_speed=0
    )
    play = inside(290, balance=rooted, points=TOUGH)
    while not play.events(Defeated):
        play.play("1 attack", 29)
    assert len(play.events(Damage, target="demon", amount=1)) == 10
    assert (play.events(Drop), play.world.outcome) == ([Drop("key", 344, 160)], "running")
    assert play.play(60).world.drops[0].y == FLOOR * 256
    assert (play.play("60 right").events(Pickup), play.world.outcome) == ([Pickup("key")], "won")


@pytest.mark.parametrize(
    "awkward",
    [
        ROOM.replace("    ################################", "    ####################...#########"),
        ROOM.replace("    .S............................]#", "    .S..................###.......]#"),
    ],
    ids=["over the void", "on a ledge"],
)
def test_the_key_always_ends_within_reach(awkward):
    play = Stage(awkward, demon={"hp": 1}, points=TOUGH).put_hero(290, FLOOR)
    play.until(lambda: play.enemy.tangible).play("1 attack", 120)
    assert play.world.outcome == "won"


def test_a_room_with_two_bosses_opens_only_when_both_are_dead():
    world = (
        Stage("""
        [.............
        .*..*..*..*..*
        ..............
        ..............
        .S....D....D.]
        ##############
    """)
        .play(2)
        .world
    )
    shut = []
    for boss in world.bosses:
        world.remove_enemy(boss)
        shut.append(world.shut_room is not None)
    assert shut == [True, False]
