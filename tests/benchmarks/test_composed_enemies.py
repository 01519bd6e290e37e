"""A frame full of composed enemies and their shots, against the first release's frame of 200 enemies."""

import os
import subprocess
import sys
from statistics import fmean

CROWD = """
import sys, time
from itertools import cycle, islice
from tests.benchmarks.test_platform import cemetery, framer
from tests.support.maps import tuned

def crowd(kinds, count, balance):
    tmx = cemetery()
    spawn = next(it for it in tmx.objects if it.kind == "spawn")
    x, y = spawn.feet
    for number, kind in enumerate(islice(cycle(kinds), count)):
        height = 30 + number % 7 * 12 if kind in ("ghost", "foe") else 0
        place = max(x - 100, 24) + number * 300 / count, y - height
        spawn.layer.add_object(kind, place, properties={"hp": 9999})
    scene, frame = framer(tmx, balance)
    for _ in sys.stdin:
        start, shots = time.process_time(), 0
        for _ in range(10):
            frame()
            shots += len(scene.world.hazards)
        print(100 * (time.process_time() - start), shots / 10, flush=True)
"""
RELEASED = 'crowd(["wolf", "ghost", "imp"], 200, tuned(senses__wake_range=4000))'
COMPOSED = """
from tests.support.composed import composing
shots = {"a": {"speed": 40}, "b": {"kind": "arc"}, "c": {"kind": "homing", "time": 2.5}}
attacks = [{"shot": name, "aim": "hero", "every": 1.25 + at * 0.2} for at, name in enumerate(shots)]
balance = composing(shots, mover={"kind": "wave"}, attacks=attacks).with_value(("senses", "wake_range"), 4000)
crowd(["foe", "foe", "foe", "foe", "leaper", "foe", "foe", "bone_thrower", "foe", "bat"], 100, balance)
"""


def started(code, folder):
    env = os.environ | {"PYTHONPATH": str(folder), "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    env["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    return subprocess.Popen([sys.executable, "-c", CROWD + code], cwd=folder, env=env, **pipes)


def ten_frames(process):
    """A frame's mean CPU time in ms, and the mean number of live shots."""
    print(file=process.stdin)
    return tuple(map(float, process.stdout.readline().split()))


def test_a_frame_with_100_composed_enemies_and_300_shots(released, report, request):
    # Short turns spread any drift in the machine's speed over both. The first 300 frames fill the air.
    with started(COMPOSED, request.config.rootpath) as today, started(RELEASED, released) as old:
        turns = [(*ten_frames(today), *ten_frames(old)) for _ in range(90)][30:]
    ours, shots, theirs, _ = map(fmean, zip(*turns, strict=True))
    detail = f"{ours:.2f} ms with {shots:.0f} shots, against {theirs:.2f} ms"
    report("A frame with 100 composed enemies", ours / theirs, "× the cost", at_most=1.5, detail=detail)
    assert shots >= 300
