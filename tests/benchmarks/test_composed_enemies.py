"""A frame full of composed enemies and their shots, against the first release's frame of 200 enemies."""

import os
import subprocess
import sys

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
    times, shots = [], []
    for _ in range(900):
        start = time.process_time()
        frame()
        times.append(time.process_time() - start)
        shots.append(len(scene.world.hazards))
    print(1000 * sum(times[300:]) / 600, sum(shots[300:]) / 600)
"""
RELEASED = 'crowd(["wolf", "ghost", "imp"], 200, tuned(senses__wake_range=4000))'
COMPOSED = """
from tests.support.composed import composing
shots = {"a": {"speed": 40}, "b": {"kind": "arc"}, "c": {"kind": "homing", "time": 2.5}}
attacks = [{"shot": name, "aim": "hero", "every": 1.25 + at * 0.2} for at, name in enumerate(shots)]
balance = composing(shots, mover={"kind": "wave"}, attacks=attacks).with_value(("senses", "wake_range"), 4000)
crowd(["foe", "foe", "foe", "foe", "leaper", "foe", "foe", "bone_thrower", "foe", "bat"], 100, balance)
"""


def measured(code, folder):
    """A frame's mean CPU time in ms, and the mean number of live shots."""
    env = os.environ | {"PYTHONPATH": str(folder), "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    output = subprocess.check_output([sys.executable, "-c", CROWD + code], cwd=folder, env=env, text=True)
    return tuple(map(float, output.splitlines()[-1].split()))


def test_a_frame_with_100_composed_enemies_and_300_shots(released, report, request):
    # Alternating the two spreads any drift in the machine's speed over both.
    pairs = [(measured(COMPOSED, request.config.rootpath), measured(RELEASED, released)) for _ in range(2)]
    (ours, shots), (theirs, _) = map(min, zip(*pairs, strict=True))
    detail = f"{ours:.2f} ms with {shots:.0f} shots, against {theirs:.2f} ms"
    report("A frame with 100 composed enemies", ours / theirs, "× the cost", at_most=1.5, detail=detail)
    assert shots >= 300
