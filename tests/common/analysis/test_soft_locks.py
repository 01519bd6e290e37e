"""States that cannot be finished from. Each is named, and its replay really leads there."""

from functools import partial
from itertools import islice

import pytest

from common.analysis.bots.fight import fight_through
from common.analysis.bots.runs import play
from common.analysis.reachability import reach_problems
from common.analysis.routes.survey import survey
from common.analysis.solving import problem_script, solve
from common.level import Level
from common.measures import pixels
from common.platformer.script import Playback, begin
from common.problems import Severity
from common.replay import Script, Start
from tests.support.every_play import judge
from tests.support.locked_levels import locked_level
from tests.support.maps import platform_level, shipped_balance, tuned

LOCKED = {"door": {"needs": "iron_key"}}
WIRED = {"door": {"signal": "gate"}, "switch": {"sends": "gate"}}
TWO_DOORS = """
    ##############
    ..|.......|...
    ..|.......|...
    ..|..S.k..|.P.
    ##############
"""
DROP = """
    ..............
    ..............
    ..............
    ..............
    x....S........
    ########..####
    ....#.........
    ....#.........
    ....#.........
    ....#.........
    ....|.........
    ....|.........
    .P..|.........
    ##############
"""
WELL = """
    ................|..|..
    ................|..|..
    k.S.............|..|.P
    ###..##..##H##########
    ######...##H.#########
    ###########H.#########
    ##########.H.#########
    ##########.H.#########
    ##########.H.#########
    ##########.H.#########
    .......###.H.#########
    ...........H.#########
    ...........H.#########
    k..........H.#########
    ######################
"""
LEDGE = "S.........P\n###.....###\n" + "###.....###\n" * 7 + "###C....###\n####....###"


def lair(height):
    """The demon and his waypoints are so many cells above the floor."""
    rows = ["....[............", *["." * 17] * 15, ".S..............]", "#" * 17]
    rows[16 - height] = ".......*.*D*.*.*."
    return platform_level("\n".join(rows))


def problems(level):
    return reach_problems(level, shipped_balance())


def replayed(level, problem):
    script = Script.parse(problem_script(problem, Start()))
    world = begin(level, shipped_balance(), script.start)
    list(Playback(script).play(world))
    assert world.outcome == "running"
    return world


def test_a_key_can_be_spent_on_the_wrong_door():
    level = platform_level(TWO_DOORS, **LOCKED)
    [problem] = problems(level)
    assert (problem.code, problem.severity, problem.object_id) == ("soft_lock", Severity.WARNING, 1)
    progress = replayed(level, problem).state.progress
    assert (progress.open, progress.carried) == ({1}, {"iron_key": 0})


def test_a_spare_key_behind_the_wrong_door_mends_it():
    assert problems(platform_level(TWO_DOORS.replace("..|..S", "k.|..S"), **LOCKED)) == []


def test_a_ladder_that_leads_nowhere_from_its_top_is_still_the_way_back_from_a_key():
    reach = survey(platform_level(WELL, **LOCKED), shipped_balance())
    assert (bool(reach.route), reach.dead_ends) == (True, ())


@pytest.mark.parametrize("start", ["x....S...", "S...x...."], ids=["out of the way", "hopped over"])
def test_he_can_drop_before_the_switch(start):
    level = platform_level(DROP.replace("x....S...", start), **WIRED)
    [problem] = problems(level)
    assert (problem.code, '"switch"' in str(problem.cause)) == ("soft_lock", True)
    world = replayed(level, problem)
    assert (pixels(world.hero.motion.y), world.state.progress.on) == (13 * 16, set())


def test_a_drop_that_he_can_climb_back_up_is_sound():
    assert reach_problems(platform_level(DROP, **WIRED), tuned(movement__jump_height=110)) == []


@pytest.mark.parametrize(("seed", "rooms"), [(7, 2), (156, 3)], ids=["a switch", "a portal"])
def test_he_can_get_at_a_thing_from_inside_the_hole_that_he_fell_through(seed, rooms):
    reach = survey(locked_level(seed, rooms), shipped_balance())
    assert (bool(reach.route), reach.dead_ends) == (True, ())


def test_he_can_drop_without_the_key_where_another_hole_lies_past_it():
    level = locked_level(138, rooms=3)
    [problem] = problems(level)
    world = replayed(level, problem)
    assert (problem.code, pixels(world.hero.motion.y), world.state.progress.done) == ("soft_lock", 208, set())


def test_a_timed_door_can_shut_him_in():
    closet = TWO_DOORS.replace("..|.......|", "..|........").replace("..|..S.k..|", "..|.x.S....")
    level = platform_level(closet, door={"signal": "gate"}, switch={"sends": "gate", "time": 2})
    assert problems(level) == []  # His sword reaches the switch through the door.
    level = platform_level(
        closet.replace(".x.S.", "...Sx"), door={"signal": "gate"}, switch={"sends": "gate", "time": 2}
    )
    [problem] = problems(level)
    world = replayed(level, problem)
    assert (problem.code, world.state.progress.open) == ("soft_lock", set())
    assert pixels(world.hero.motion.x) < 32


def test_a_trap_has_a_replay_and_is_gone_once_he_can_climb_out():
    level = platform_level(LEDGE.replace("C", ".").replace("####....###", "#" * 11))
    [problem] = problems(level)
    assert (problem.code, pixels(replayed(level, problem).hero.motion.y)) == ("trap", 10 * 16)
    assert reach_problems(level, tuned(movement__jump_height=120)) == []


def test_a_checkpoint_that_leads_only_to_the_void():
    level = platform_level(LEDGE)
    [problem] = problems(level)
    assert (problem.code, replayed(level, problem).checkpoint) == ("dead_end_checkpoint", problem.object_id)
    assert problems(platform_level(LEDGE.replace("C", "."))) == []


def test_a_checkpoint_can_save_a_soft_lock():
    level = platform_level(DROP.replace(".P..|.........", ".P..|........C"), **WIRED)
    lock, save = problems(level)
    assert (lock.code, save.code) == ("soft_lock", "dead_end_checkpoint")
    assert replayed(level, save).state.progress.at_checkpoint.signals == ()


def test_the_route_to_a_boss_ends_with_a_blow_on_him():
    level = lair(7)
    reach = survey(level, shipped_balance())
    assert (reach.dead_ends, any(it.attack for it in reach.route.inputs)) == ((), True)
    assert reach.route.path[-1][1] < 17 * 16 - 40


def test_a_boss_too_high_to_strike_is_an_error_and_solve_says_so():
    level = lair(13)
    [problem] = problems(level)
    assert (problem.code, problem.severity) == ("boss_out_of_reach", Severity.ERROR)
    assert pixels(replayed(level, problem).hero.motion.x) >= 4 * 16 + 8
    assert "no way was found to strike it" in str(solve(level, shipped_balance(), Start(), fight=True))


def test_solve_names_what_kills_the_fighter(monkeypatch):
    monkeypatch.setattr("common.analysis.solving.fight_through", partial(fight_through, budget=200))
    balance = tuned(units__imp__hp=999, units__imp__platform__touch=999, units__imp__platform__width=120)
    answer = solve(
        platform_level("#######\n.......\n.......\nS..I..P\n#######"), balance, Start(), fight=True
    )
    assert 'died of "imp"' in str(answer)


@pytest.mark.parametrize(
    ("patience", "cause"),
    [
        (8, "gave up: there is a route, but the bot that fights got stuck at 1, 4"),
        (90, 'gave up: "imp" can be struck, but no way was found to defeat it'),
    ],
    ids=["before the arena", "in it"],
)
def test_solve_says_where_a_fighter_who_lives_gets_no_further(monkeypatch, patience, cause):
    monkeypatch.setattr("common.analysis.solving.fight_through", partial(fight_through, budget=0))
    monkeypatch.setattr("common.analysis.solving.play", lambda *both: islice(play(*both), patience))
    level = platform_level("...A..........\n" + "..............\n" * 2 + "S.......I..A.P\n##############")
    assert str(solve(level, tuned(units__imp__hp=999), Start(), fight=True)) == cause


@pytest.mark.parametrize(("top", "codes"), [(True, ["boss_out_of_reach"]), (False, [])])
def test_an_arena_whose_enemy_cannot_be_struck_bars_the_route(top, codes):
    rows = ["...A..........", *["." * 14] * 14, "S.........A..P", "#" * 14]
    rows[3 if top else 14] = "......G......."
    level = platform_level("\n".join(rows))
    assert [it.code for it in problems(level)] == codes
    assert bool(survey(level, shipped_balance()).route) != top


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("boss-high", "boss_out_of_reach"),
        ("boss-wall", "boss_out_of_reach"),
        ("ledge-checkpoint", "dead_end_checkpoint"),
    ],
)
def test_maps_that_cannot_be_won(public_files, name, code):
    folder = public_files / "faults" / "maps" / "cannot-be-won"
    assert [it.code for it in problems(Level.load(folder / f"{name}.tmx"))] == [code]


@pytest.mark.parametrize(("seed", "locks"), [(1, 0), (2, 0), (4, 0), (5, 0), (10, 1)])
def test_the_verdict_is_that_of_every_play(seed, locks):
    judged = judge(seed)
    assert len(judged.every_play.locks) == locks
    assert (judged.finder, judged.is_false_proof, judged.false_warnings) == (judged.every_play, False, 0)
