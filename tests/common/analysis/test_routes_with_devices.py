import pytest

from common.analysis.bots.runs import play_runs
from common.analysis.routes import explorer
from common.analysis.routes.legs import prove
from common.analysis.routes.survey import Footing, survey
from common.analysis.solving import solve
from common.platformer.surfaces.crumbling import Crumbling
from common.replay import Start
from tests.support.kinds import TOWER, TOWER_WIRING
from tests.support.maps import platform_level, shipped_balance

RACE = """
    ##############################
    .........................|....
    .........................|....
    .........................|....
    .x.S........##...........|..P.
    ##############################
"""
TWO_DOORS = """
    ##############
    ..|.......|...
    ..|.......|...
    c.|.S.k...|.P.
    ##############
"""
TWO_LIFTS = """
    ............................................
    ............................................
    .S........................................P.
    ###LLL..............................LLL..###
"""
BEYOND = """
    ....................
    ....................
    ....................
    ...................P
    .S....s.........####
    ##########......####
"""
HILLS = """
    ......................
    ......................
    ......................
    ....../##\\............
    ...../####\\..../#\\....
    .S../######\\../###\\.P.
    ######################
"""


def reach_of(picture, **properties):
    return survey(platform_level(picture, **properties), shipped_balance())


@pytest.mark.parametrize(("seconds", "is_beaten"), [(3.5, True), (2.5, False)])
def test_a_timer_is_beaten_only_if_there_is_time(seconds, is_beaten):
    reach = reach_of(RACE, switch={"sends": "a", "time": seconds}, door={"signal": "a"})
    assert bool(reach.route) == is_beaten


def test_one_key_is_tried_on_each_door():
    reach = reach_of(TWO_DOORS, door={"needs": "iron_key"})
    assert (bool(reach.route), reach.missed) == (True, ())


def test_two_doors_in_a_row_need_two_keys():
    picture = TWO_DOORS.replace("..|.......|", "........|.|").replace("c.|.S.k...|", "....S.k.|.|")
    assert not reach_of(picture, door={"needs": "iron_key"}).route
    assert reach_of(picture.replace("....S", "k...S"), door={"needs": "iron_key"}).route


def test_the_reach_says_what_lies_behind_each_lock():
    level = platform_level(TWO_DOORS, door={"needs": "iron_key"})
    left, right = (it.id for it in level.of_kind("door"))
    behind = survey(level, shipped_balance()).behind
    assert {(0, 4), (1, 4)} <= set(behind[left]) <= {(column, 4) for column in range(3)}
    assert {(11, 4), (13, 4)} <= set(behind[right]) <= {(column, 4) for column in range(10, 14)}


def test_he_changes_from_one_lift_to_another():
    assert reach_of(TWO_LIFTS, lift=[{"dx": 200, "period": 4}, {"dx": -200, "period": 6}]).route
    assert not reach_of(TWO_LIFTS, lift=[{"dx": 40}, {"dx": -40}]).route


def test_a_spring_on_the_way_to_a_jump_does_not_stop_him():
    assert reach_of(BEYOND, spring={"height": 30}).route


def test_a_route_jumps_over_springs_that_would_throw_him_into_spikes():
    hall = ["#" * 36, "^" * 36, *["." * 36] * 7, ".c..........s.......s.........S...P.", "#" * 36]
    assert reach_of("\n".join(hall)).missed == ()


def test_a_route_walks_over_hills():
    reach = reach_of(HILLS)
    assert not any(it.jump for it in reach.route.inputs)
    assert reach.traps == ()


def test_ground_that_only_a_ladder_or_a_spring_leaves_is_no_trap():
    pit = "\n".join(["........", "........", ".S.....P", *["###H.###"] * 9, "########"])
    assert reach_of(pit).traps == ()
    assert len(reach_of(pit.replace("H", ".")).traps) == 1


def test_a_tower_of_every_mechanic_is_proved_fought_through_and_won_by_bots():
    level = platform_level(TOWER, **TOWER_WIRING)
    reach = survey(level, shipped_balance())
    assert (bool(reach.route), reach.missed, reach.traps) == (True, (), ())
    assert isinstance(solve(level, shipped_balance(), Start(), fight=True), str)
    assert [run.outcome for run in play_runs(level, shipped_balance(), "expert", range(2))] == ["won", "won"]


def test_two_slopes_that_meet_in_a_dip_are_both_reached():
    reach = reach_of("........\n........\n........\n\\.......\n#\\../...\n##\\/#.SP\n########")
    assert (reach.footing[[3, 4, 5, 5, 4], [0, 1, 2, 3, 4]] > Footing.NOT_FOUND).all()


@pytest.mark.parametrize("wall", "#%")
def test_a_bot_climbs_on_to_the_ledge_where_its_next_feat_begins(wall):
    level = platform_level(f"""
        ..........................
        ..........................
        ..........................
        ..........................
        ..........................
        ..........................
        ........{wall}.................
        ........{wall}.~~~~~...........
        ........{wall}.................
        .S......{wall}...............P.
        #########..........#######
    """)
    (run,) = play_runs(level, shipped_balance(), "expert", [1])
    assert run.outcome == "won"


def crumbling_tries(monkeypatch, key, beneath):
    devices = []
    monkeypatch.setattr(
        explorer, "prove", lambda leg, *a, **k: devices.append(leg.device) or prove(leg, *a, **k)
    )
    floors = [f"##{it * 3}".ljust(62, "#") for it in f"~{beneath}#"]
    rows = [*[""] * 4, f".S....{key}.P".ljust(60, ".") + "|", *floors]
    reach_of("\n".join(row.ljust(62, ".") for row in rows), door={"needs": "iron_key"})
    return sum(isinstance(it, Crumbling) for it in devices)


def test_a_floor_that_leads_nowhere_is_not_tried_again_with_a_key(monkeypatch):
    assert 0 < crumbling_tries(monkeypatch, "k", "^^^") == crumbling_tries(monkeypatch, ".", "^^^")


def test_a_fall_through_a_floor_is_tried_only_from_that_floor(monkeypatch):
    starts = []

    def noting(leg, state, *others, **options):
        if isinstance(leg.device, Crumbling):
            starts.append(leg.device.box[1] + 1 - state.motion.y)
        return prove(leg, state, *others, **options)

    monkeypatch.setattr(explorer, "prove", noting)
    reach_of("\n".join([*["." * 14] * 4, ".....~~~......", *["." * 14] * 3, ".S..........P.", "#" * 14]))
    assert set(starts) == {0}


def test_a_floor_with_no_room_to_fall_beneath_it_is_not_tried(monkeypatch):
    assert crumbling_tries(monkeypatch, ".", "") == 0 < crumbling_tries(monkeypatch, ".", ".")
