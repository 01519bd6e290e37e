import gc
import sys
import time
from itertools import cycle, islice

import numpy as np
import pygame
import pytest

from common.level import Level, open_map
from common.platformer.script import Playback, begin
from common.platformer.world import World
from common.progression import Allocation, Party, Sheet
from common.project import Project
from common.replay import Script
from common.tmx import Area
from game.controls import Action, Controls
from game.scene import SCREEN, Context
from game.scenes.platform import PlatformScene
from tests.support.maps import platform_map, shipped_balance, tuned

PROJECT = Project.bundled()
FRAME = 1000 / 60


def undying():
    return Party({"hero": Sheet(allocation=Allocation(hp=900_000))})


def pacing():
    """A player who runs to and fro, jumping and swinging, for ever."""
    for direction in cycle([Action.RIGHT, Action.LEFT]):
        for tick in range(90):
            pressed = frozenset(
                [Action.JUMP] if tick % 45 == 0 else [Action.ATTACK] if tick % 31 == 0 else []
            )
            yield Controls(held=pressed | {direction}, pressed=pressed)


def cemetery(times=1):
    """The first level, repeated to the right."""
    tmx = open_map(PROJECT.levels / "cemetery.tmx")
    first, enemies = tmx.bounds, [it for it in tmx.objects if it.kind in shipped_balance().units]
    tmx.resize(Area(0, 0, first.width * times, first.height))
    for copy in range(1, times):
        for layer in tmx.tile_layers:
            layer.write(first.width * copy, 0, layer.read(first))
        for enemy in enemies:
            enemy.layer.add_object(
                enemy.kind, (enemy.feet[0] + first.width * copy * tmx.tile_width, enemy.feet[1])
            )
    return tmx


def framer(tmx, balance=None):
    scene = PlatformScene(
        Context(PROJECT), tmx, World(Level.of(tmx), balance or shipped_balance(), undying())
    )
    surface, controls = pygame.Surface(SCREEN, 0, 32), pacing()

    def frame():
        scene.update(next(controls))
        scene.draw(surface, 0.5)

    return scene, frame


def replay(level, stage):
    script = Script.load(PROJECT.root / "tests" / "replays" / f"{stage}.txt")
    world = begin(level, shipped_balance(), script.start)
    inputs = list(Playback(script).inputs(world))

    def play():
        twin = world.copy()
        for buttons in inputs:
            twin.step(buttons)
        assert twin.outcome == "won"

    return play, len(inputs)


@pytest.mark.parametrize("stage", ["cemetery", "castle"])
def test_simulation(stage, seconds, report):
    play, ticks = replay(Level.load(PROJECT.levels / f"{stage}.tmx"), stage)
    report(f"Simulate a win of the {stage}", ticks / 60 / seconds(play), "× real time", at_least=300)


def test_a_tick_on_a_map_ten_times_as_large(compare):
    large, usual = (replay(Level.of(cemetery(times)), "cemetery")[0] for times in (10, 1))
    compare("A tick, on a map ten times as large", large, usual, at_most=1.2)


def test_a_frame_on_a_map_ten_times_as_large(compare):
    def frames(times):
        frame = framer(cemetery(times))[1]
        return lambda: [frame() for _ in range(180)]

    compare("A frame, on a map ten times as large", frames(10), frames(1), at_most=1.2)


def test_a_frame_among_changing_terrain_on_a_map_ten_times_as_large(compare):
    def frames(across, up):
        storey = [".c..-----.", "::::...%%.", "::::.i.%%.", "::::x..%%s", "~~~~~#####", ".........."]
        rows = [row * 6 * across for row in storey * 4 * up] + ["#" * 60 * across]
        rows[-4] = rows[-4][:26] + "S" + rows[-4][27:]
        frame = framer(platform_map("\n".join(rows), switch={"sends": "a"}))[1]
        return lambda: [frame() for _ in range(180)]

    compare("A frame among devices, on a map ten times as large", frames(5, 2), frames(1, 1), at_most=1.2)


def test_a_frame_with_200_enemies_awake(report):
    tmx = cemetery()
    spawn = next(it for it in tmx.objects if it.kind == "spawn")
    x, y = spawn.feet
    for number, kind in enumerate(islice(cycle(["wolf", "ghost", "imp"]), 200)):
        height = 30 + number % 7 * 12 if kind == "ghost" else 0
        spawn.layer.add_object(kind, (max(x - 100, 24) + number * 1.5, y - height), properties={"hp": 9999})
    scene, frame = framer(tmx, tuned(senses__wake_range=4000))
    times = []
    for _ in range(1860):
        start = time.perf_counter()
        frame()
        times.append((time.perf_counter() - start) * 1000)
    assert len(scene.world.enemies) >= 200
    slowest = float(np.percentile(times[60:], 99))
    detail = f"{slowest:.2f} ms; median {np.median(times):.2f} ms"
    report(
        "A frame with 200 enemies awake, 99th percentile",
        slowest / FRAME,
        "of a 60 Hz frame",
        at_most=0.25,
        detail=detail,
    )


def test_memory_after_an_hour_of_play(report):
    tmx = cemetery()
    spawn = next(it for it in tmx.objects if it.kind == "spawn")
    for kind in ("wolf", "ghost", "imp"):
        spawn.layer.add_object(kind, (spawn.feet[0] + 90, spawn.feet[1]), properties={"hp": 9999})
    scene, frame = framer(tmx)
    controls = pacing()

    def play(minutes):
        for _ in range(minutes * 60):
            frame()
            for _ in range(59):
                scene.update(next(controls))
        gc.collect()
        return sys.getallocatedblocks()

    settled, later = play(5), play(60)
    assert scene.world.outcome == "running"
    report(
        "Memory growth in an hour of play", 100 * (later / settled - 1), "% of Python's blocks", at_most=0.5
    )
