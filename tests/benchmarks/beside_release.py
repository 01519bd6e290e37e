"""Run in a checkout, of any release: for each name read from standard input, prints that work's CPU time."""

import sys
import time
from pathlib import Path

sys.path.insert(0, ".")

from common.analysis.routes.survey import survey
from common.level import Level
from common.platformer.script import Playback, begin
from common.replay import Script
from tests.benchmarks.test_routes import long_level
from tests.support.maps import shipped_balance

RELEASED = Path(sys.argv[1])
LONG_LEVEL = long_level(1)


def ticks(name):
    level = Level.load(RELEASED / "levels" / f"{name}.tmx")
    script = Script.load(RELEASED / "tests" / "replays" / f"{name}.txt")
    world = begin(level, shipped_balance(), script.start)
    inputs = list(Playback(script).inputs(world))
    return lambda: [world.step(it) for it in inputs]


for line in sys.stdin:
    work = ticks(line.strip()) if line.strip() != "reach" else lambda: survey(LONG_LEVEL, shipped_balance())
    start = time.process_time()
    work()
    print(time.process_time() - start, flush=True)
