"""The AI, on the maps and the table of version 1.0.0, and beside that version's own code."""

import os
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import pytest

from common.balance import Balance
from common.level import Level
from common.tactics.ai import Thinking
from common.tactics.battle import Battle

ROOT = Path(__file__).parents[2]
PLAYER = """
import sys, time, zlib
from pathlib import Path
from common.balance import Balance
from common.level import Level
from common.tactics.ai import play_out
from common.tactics.battle import Battle

path = Path(sys.argv[1])
level, balance = Level.load(path), Balance.load(path.with_name("balance.toml"))
for seed in sys.stdin:
    start = time.process_time()
    events = play_out(Battle(level, balance, seed=int(seed)))
    print(time.process_time() - start, zlib.crc32(repr([it.report() for it in events]).encode()), flush=True)
"""


@pytest.mark.parametrize("name", ["crypt", "gate", "throne"])
def test_the_average_ai_beside_the_release(released, report, name):
    """The two take turns at each battle, so that a busy machine slows both alike."""
    command, seconds = [sys.executable, "-c", PLAYER, released / "levels" / f"{name}.tmx"], [0, 0]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with ExitStack() as stack:
        players = [
            stack.enter_context(
                subprocess.Popen(command, cwd=it, env={**os.environ, "PYTHONPATH": str(it)}, **pipes)
            )
            for it in (ROOT, released)
        ]
        for seed in range(150):
            played = set()
            for at, player in enumerate(players):
                print(seed, file=player.stdin, flush=True)
                taken, events = player.stdout.readline().split()
                seconds[at] += float(taken)
                played.add(events)
            assert len(played) == 1
    detail = f"{150 / seconds[0]:.0f} battles/s"
    report(f"The average AI on {name}.tmx", seconds[1] / seconds[0], "× 1.0.0", at_least=0.8, detail=detail)


def test_the_expert_in_the_throne_room(released, report):
    level, balance = (
        Level.load(released / "levels/throne.tmx"),
        Balance.load(released / "levels/balance.toml"),
    )
    runs, wins, steps, began = 20, 0, [], time.process_time()
    for seed in range(runs):
        battle = Battle(level, balance, seed=seed)
        while battle.outcome == "running":
            thinking, orders = Thinking(battle, skill=None if battle.foes_turn else "expert"), None
            while orders is None:
                start, orders = time.process_time(), thinking.advance()
                steps.append(time.process_time() - start)
            for order in orders:
                battle.play(order)
        wins += battle.outcome == "won"
    report("The expert's wins in the throne room", 100 * wins / runs, "%", at_least=85)
    report("The expert's CPU time for that battle", (time.process_time() - began) / runs, "s", at_most=3)
    step, detail = (
        1000 * sorted(steps)[len(steps) * 999 // 1000],
        f"the mean is {1000 * sum(steps) / len(steps):.2f} ms",
    )
    report("A step of its thinking, 99.9th percentile", step, "ms", at_most=4, detail=detail)
