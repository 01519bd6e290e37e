import gc
import time
from itertools import cycle
from random import Random

import pytest
from pygame import Surface

from common.level import Level
from common.project import Project
from common.tactics.ai import plan_turn, play_out
from common.tactics.battle import Battle
from common.tmx import TmxMap
from game.scene import BATTLE_SCREEN
from game.window import settle_memory
from tests.benchmarks.test_platform import cemetery, framer
from tests.support.battle_player import Player
from tests.support.battles import battle_map
from tests.support.maps import shipped_balance

GATE = Project.bundled().levels / "gate.tmx"


def test_battles_a_second(seconds, report, released):
    level, balance, count = Level.load(released / "levels/gate.tmx"), shipped_balance(), 50

    def batch():
        for seed in range(count):
            play_out(Battle(level, balance, seed=seed))

    report("AI against AI at the castle gate", count / seconds(batch), "battles/s", at_least=50)


@pytest.mark.parametrize("busy", [False, True], ids=["choosing", "watching"])
def test_a_battle_frame_beside_a_platform_frame(compare, busy):
    """A tick and its picture. While choosing, every overlay is on and the cursor moves twice a second."""
    tmx = TmxMap.load(GATE)
    for unit in (it for it in tmx.objects if it.kind in shipped_balance().units):
        unit.set_property("hp", 999)
    player, surface = Player(tmx).settle(), Surface(BATTLE_SCREEN, 0, 32)
    player.press("t", "return", "right")
    keys, platform_frame = cycle(["right", "left"]), framer(cemetery())[1]

    def battle_frames():
        for tick in range(300):
            if busy and player.scene.awaits_orders:
                player.scene.give(plan_turn(player.battle))
            elif tick % 30 == 0:
                player.press(next(keys))
            player.tick()
            player.scene.draw(surface, 0.5)

    what = f"A battle frame, {'watching' if busy else 'choosing'}, beside a platform frame"
    compare(what, battle_frames, lambda: [platform_frame() for _ in range(300)], at_most=2)


@pytest.mark.parametrize("skill", ["average", "expert"])
def test_the_longest_tick_while_foes_think(report, skill):
    rolls = Random(1)
    cells = [rolls.choices(".#~+", (12, 1, 1, 1), k=40) for _ in range(40)]
    for kind in "WGISKC" * 4:
        cells[rolls.randrange(40)][rolls.randrange(15, 40)] = kind
    cells[20][10] = "H"
    player = Player(battle_map("\n".join(map("".join, cells)), hero={"hp": 999}))
    player.battle.foe_skill, ticks = skill, []
    settle_memory()
    while len(ticks) < 3000:
        if player.scene.awaits_orders:
            player.scene.give(plan_turn(player.battle))
        start = time.process_time()
        player.tick()
        ticks.append(1000 * (time.process_time() - start))
    gc.unfreeze()
    report(f"The longest tick of 24 {skill} foes on 40×40 cells", max(ticks), "ms", at_most=12)
