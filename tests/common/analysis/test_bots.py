import random

import pytest

from common.analysis.bots.bot import Bot
from common.analysis.bots.knowledge import forget_maps
from common.analysis.bots.runs import SKILLS, Figures, play, play_runs
from common.analysis.solving import solve
from common.events import Damage, Defeated
from common.platformer.movement import Inputs
from common.platformer.script import Playback, begin
from common.platformer.world import World
from common.replay import Script, Start
from tests.support.maps import platform_level, shipped_balance, tuned

SKY = "\n" + "..................................\n" * 4
TRAIL = f"""{SKY}\
..................G...............
..................................
..................................
.S......W....................I...P
#############....#################
"""
LONG_JUMP = f"{SKY}.S......................P\n######...........########"
LAIR = """
    ....[...................
    ........................
    ........................
    ........*....*....*.....
    ........................
    ........................
    .S.......*...D....*....]
    ########################
"""


def replay(level, balance, text):
    script = Script.parse(text)
    world = begin(level, balance, script.start)
    return world, list(Playback(script).play(world))


def test_a_bot_fights_its_way_to_the_portal_and_its_script_repeats_the_run():
    level = platform_level(TRAIL)
    (run,) = play_runs(level, shipped_balance(), "expert", [3])
    world, events = replay(level, shipped_balance(), run.script)
    assert (world.outcome, world.tick, world.sheet.level) == ("won", run.ticks, run.level)
    assert {"wolf", "imp"} <= {event.target for event in events if isinstance(event, Defeated)}
    assert world.sheet.allocation.total == 3 * (run.level - 1) > 0


def test_a_bot_walks_on_under_a_wolf_on_a_platform():
    level = platform_level(f"""{SKY}\
..........W.......................
........#####.....................
..................................
..................................
.S...............................P
##################################
""")
    (run,) = play_runs(level, shipped_balance(), "novice", [0])
    assert (run.outcome, run.xp) == ("won", 0)


def test_the_seed_alone_decides_a_run():
    level = platform_level(TRAIL)
    together = play_runs(level, shipped_balance(), "novice", range(3))
    forget_maps()
    assert together[2:] == play_runs(level, shipped_balance(), "novice", [2])
    assert len({run.script.partition("\n2")[2] for run in together}) > 1


def test_a_novice_often_misses_the_longest_jump_and_an_expert_seldom_does():
    level = platform_level(LONG_JUMP)
    novice, expert = (
        Figures.of(play_runs(level, shipped_balance(), skill, range(12))) for skill in ("novice", "expert")
    )
    assert novice.completion < 0.6 < 0.9 < expert.completion
    assert novice.damage == {("void", "void"): pytest.approx(10 * novice.deaths / 12)}


def test_a_death_has_its_place_its_cause_and_a_script_that_ends_in_it():
    level, balance = platform_level(TRAIL), tuned(combat__damage=0, units__wolf__platform__touch=99)
    balance = balance.with_value(("units", "wolf", "platform", "height"), 200)
    (run,) = play_runs(level, balance, "novice", [0])
    world, _ = replay(level, balance, run.script)
    assert (run.outcome, world.outcome, world.tick) == ("lost", "lost", run.ticks)
    assert run.hits[-1] == (run.ticks, *run.end, "wolf", "touch", 10)


def test_a_bot_with_no_way_to_the_goal_is_stuck():
    (run,) = play_runs(
        platform_level("...P\n" + "....\n" * 12 + "S...\n####"), shipped_balance(), "expert", [0]
    )
    assert (Figures.of([run]).stuck, Figures.of([run]).seconds) == (1, None)


def test_a_bot_knocked_off_a_ledge_saves_itself():
    world = World(platform_level(f"{SKY}....S........P\n....##########\n....##########"), shipped_balance())
    world.hero.knock_back(world.hero.motion.x + 1)
    left_alone = world.copy()
    for _ in range(120):
        left_alone.step(Inputs())
    assert left_alone.outcome == "lost"
    ticks = play(world, Bot(world, SKILLS["expert"], random.Random(0), {}))
    assert 2 in {world.hero.motion.jumped for _ in ticks}
    assert world.outcome == "won"


def test_a_hurt_bot_goes_out_of_its_way_for_a_potion():
    level = platform_level(f"{SKY}+.............\n#.............\n......S......P\n##############")
    for wounds, left in (0, 0), (500, 200):
        world = World(level, shipped_balance())
        world.hero.wounds = wounds
        list(play(world, Bot(world, SKILLS["expert"], random.Random(0), {})))
        assert (world.outcome, world.hero.wounds, bool(world.gone)) == ("won", left, bool(wounds))


def test_a_bot_cannot_tell_where_the_demon_will_go_before_it_moves():
    def until_it_leaves(seed):
        world = World(platform_level(LAIR), shipped_balance(), seed=seed)
        pressed = []
        for inputs, _ in play(world, Bot(world, SKILLS["expert"], random.Random(0), {})):
            pressed.append(inputs)
            if destination := world.enemies[0].destination:
                return tuple(pressed), destination
        return None

    pressed, destinations = zip(*map(until_it_leaves, range(3)), strict=True)
    assert len(set(pressed)) == 1 < len(set(destinations))


def test_a_fighting_route_kills_the_demon_and_takes_the_key():
    level = platform_level(LAIR)
    world, events = replay(level, shipped_balance(), solve(level, shipped_balance(), Start(), fight=True))
    assert world.outcome == "won"
    assert sum(isinstance(event, Damage) and event.target == "demon" for event in events) == 10
