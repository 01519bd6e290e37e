"""The shipped composed enemies: bots beat them, and the bosses do not fall to mashing."""

from collections import Counter
from itertools import cycle, islice

import pytest

from common.analysis.bots.runs import EVEN_BUILD, play_runs
from common.analysis.predictions.builds import sheet_at
from common.analysis.reachability import reach_problems
from common.analysis.solving import solve
from common.measures import subpixels
from common.platformer.layout import Layout
from common.platformer.movement import Inputs
from common.platformer.script import Playback, begin
from common.progression import ATTRIBUTES, Allocation
from common.replay import Script, Start
from tests.support.composed import composing, level_with
from tests.support.maps import tuned

ARENAS = {
    "warden": """
        ...A...........................
        ...............................
        ...............................
        ...............................
        ...............................
        ...............................
        ...............................
        ...............................
        .S...................E........A
        ###############################
    """,
    "wraith": """
        ...A...........................
        ...............................
        ...............................
        ...............................
        ...............................
        ...............................
        ................*..............
        ...............................
        .S.....*....*........E.*...*..A
        ###############################
    """,
}
LEVELS = {"warden": 5, "wraith": 8}
SEEDS = range(10)


def fight(boss, attributes=ATTRIBUTES):
    """With the points of his level dealt evenly among `attributes`."""
    balance = tuned(**{f"units__{boss}__platform__loot": [{"item": "key"}]})
    sheet = sheet_at(LEVELS[boss], balance.progression)
    sheet = sheet.spending(Allocation.of(Counter(islice(cycle(attributes), sheet.unspent))))
    return level_with(boss, ARENAS[boss]), balance, {"hero": sheet}


def mash(world, *, follows):
    """He walks in, turns to the boss and swings without pause, for five minutes at most."""
    (boss,) = world.enemies
    while world.outcome == "running" and boss.hp and world.tick < 18_000:
        way = boss.x - world.hero.motion.x
        is_far = follows and abs(way) > boss.width // 2 + subpixels(30)
        walks = not world.shut_room or is_far or way * world.hero.facing < 0
        world.step(Inputs(walks and way < 0, walks and way > 0, attack=world.hero.can_swing))
    return world.outcome


@pytest.mark.parametrize("follows", [False, True], ids=["standing", "walking up"])
@pytest.mark.parametrize("boss", ARENAS)
@pytest.mark.parametrize("attributes", [ATTRIBUTES, EVEN_BUILD], ids=["even", "none in Speed"])
def test_swinging_without_thought_loses_to_a_boss(boss, follows, attributes):
    level, balance, sheets = fight(boss, attributes)
    worlds = (begin(level, balance, Start(seed, sheets=sheets)) for seed in SEEDS)
    assert [mash(it, follows=follows) for it in worlds].count("lost") >= 9


@pytest.mark.parametrize("boss", ARENAS)
def test_the_expert_bot_usually_beats_a_boss_and_takes_his_key(boss):
    level, balance, sheets = fight(boss)
    runs = play_runs(level, balance, "expert", range(3), Start(sheets=sheets))
    assert [it.outcome for it in runs].count("won") >= 2


@pytest.mark.parametrize("unit", ["bat", "leaper", "bone_thrower", "shield_bearer", "charger"])
def test_a_bot_defeats_each_enemy_with_no_code_written_for_it(unit):
    picture = ARENAS["warden"]
    balance = tuned(**{f"units__{unit}__platform__loot": [{"item": "key"}]})
    runs = play_runs(level_with(unit, picture), balance, "expert", range(2))
    assert [it.outcome for it in runs] == ["won", "won"]


def replayed(level, balance, text):
    script = Script.parse(text)
    world = begin(level, balance, script.start)
    for inputs in Playback(script).inputs(world):
        world.step(inputs)
    return world.outcome


def test_solve_fights_a_composed_boss_who_holds_the_key_in_an_arena():
    level, balance, sheets = fight("warden")
    assert not Layout.of(level, balance).problems
    assert not reach_problems(level, balance)
    assert replayed(level, balance, solve(level, balance, Start(sheets=sheets), fight=True)) == "won"


LOCKED = """
    ......................#....
    ......................|....
    ......................|....
    ..E.........S.........|..P.
    ###########################
"""
LOCKED = "\n".join([LOCKED.splitlines()[1]] * 8 + LOCKED.splitlines()[2:])


@pytest.mark.parametrize("mover", ["still", "patrol"])
def test_a_key_that_an_enemy_surely_drops_opens_a_door_for_the_finder_and_the_bots(mover):
    balance = composing(unit={"hp": 2}, mover=mover, loot=[{"item": "iron_key"}])
    level = level_with("foe", LOCKED, door={"needs": "iron_key"})
    assert not Layout.of(level, balance).problems
    assert not reach_problems(level, balance)
    for fights in False, True:
        assert replayed(level, balance, solve(level, balance, Start(), fight=fights)) == "won"
    assert [it.outcome for it in play_runs(level, balance, "average", range(2))] == ["won", "won"]


def test_a_key_that_an_enemy_only_may_drop_is_not_counted_on():
    balance = composing(loot=[{"item": "iron_key", "chance": 0.9}])
    level = level_with("foe", LOCKED, door={"needs": "iron_key"})
    assert [it.code for it in Layout.of(level, balance).problems] == ["missing_key"]
    assert "no_route" in [it.code for it in reach_problems(level, balance)]
