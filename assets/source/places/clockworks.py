"""The inside of the clock tower: brass before blue-green dusk. Its halls repeat upwards."""

from collections.abc import Callable
from functools import partial

import numpy as np

from assets.source.canvas import Canvas
from assets.source.fields import Mask, depth, fade, masonry, noise, relief, sample, scatter
from assets.source.places import machinery
from assets.source.places.inks import Ink
from assets.source.places.machinery import cylinder, gear, rivets, truss
from assets.source.places.obstacles import Joins
from assets.source.places.relics import abyss, chain, flickering
from assets.source.places.skies import night_sky
from assets.source.places.terrain import TILE, depths
from assets.source.places.tileset import Tileset

_BAY = 192


def plating(solid: Mask, variant: int, sloping: bool = False) -> Canvas:
    """Riveted plates in a brass frame, under a toothed rail."""
    canvas = Canvas(3 * TILE, 3 * TILE)
    inward, below = depths(solid, sloping)
    u, v = canvas.x % TILE, canvas.y % TILE
    grain = noise(canvas.size, (6, 2), variant, 2) * 0.04
    bevel = ((u == 0) | (v == 0)) * 0.12 - ((u == TILE - 1) | (v == TILE - 1)) * 0.26
    canvas.paint(solid, Ink.BRONZE, 0.56 + bevel + grain + (variant % 3 - 1) * 0.04)
    rivets(canvas, np.isin(u, (2, 12)) & np.isin(v, (2, 12)))
    if variant in (2, 7):
        rivets(canvas, canvas.box(20, 20, 8, 9) & (v % 3 == 2), -0.36)
    elif variant in (3, 5) and not solid.all():
        canvas.paint(canvas.oval(24, 25, 6.5, 6.5), Ink.BRONZE, 0.1)
        canvas.place(gear(6, 8, 4, Ink.BRASS, 0.46, variant / 10), 18, 19)
    elif variant == 4 and not solid.all():
        stain = solid & (noise(canvas.size, (3, 9), 4) * 3 + canvas.distance(24, 23) < 6)
        canvas.paint(stain, Ink.PATINA, 0.4 + grain * 2)
    canvas.tone *= 1 - fade(inward, 4, TILE) * 0.52
    canvas.paint(solid & (inward <= 3), Ink.BRASS, 0.5 + relief(solid, 2) * 0.26 - (inward == 3) * 0.36)
    rail = np.array([[1.0, 0.84, 0.68, 0.62, 0.4, 0.66, 0.54, 0.1]])
    tone = sample(rail, below, canvas.y) + grain * 2 * (below > 0)
    canvas.paint(solid & (below < rail.size), Ink.BRASS, np.where((below > 4) & (u % 4 > 1), 0.1, tone))
    return canvas


def catwalk(joins: Joins, variant: int) -> Canvas:
    canvas = Canvas(TILE, TILE)
    zigzag = (np.abs(canvas.x % 8 - 4) == canvas.y - 3) | (canvas.y == 7)
    ends = ((canvas.x < canvas.y - 3) & (not joins.left)) | ((canvas.x > 18 - canvas.y) & (not joins.right))
    canvas.paint(zigzag & ~ends, Ink.BRASS, 0.46)
    grain = noise(canvas.size, (6, 2), variant) * 0.06
    for row, tone in enumerate((1, 0.76, 0.56, 0.16)):
        canvas.paint(canvas.y == row, Ink.BRASS, tone + grain * (row > 0))
    canvas.light((canvas.y == 1) & (canvas.x % 8 == 4), -0.35)
    return canvas


def backdrops() -> dict[str, Canvas]:
    sky = night_sky(640, (330, 70), 30, Ink.PATINA, Ink.PATINA)
    sky.tone *= 0.86
    return {"sky": sky, "far": _glazed_wall(), "middle": _wheels(), "near": _framework(), "fog": _steam()}


def _glazed_wall() -> Canvas:
    wall = Canvas(2 * _BAY, 320)
    bricks = masonry(wall.size, (16, 8), 5).tone(0.025, 0.02, 0.06)
    wall.paint(wall.everywhere, Ink.PATINA, 0.24 + bricks)
    for x, y, radius, sill in ((96, 96, 66, 230), (288, 84, 50, 0), (288, 200, 30, 268)):
        reach = wall.distance(x, y)
        if sill:
            reach = np.maximum(np.hypot(wall.x + 0.5 - x, np.minimum(wall.y - y, 0)), wall.y - sill + radius)
        wall.light(wall.everywhere, fade(reach, radius + 28, radius) * 0.08)
        frame = reach < radius + 7
        wall.paint(frame, Ink.PATINA, 0.33 + relief(frame, 2) * 0.12 - (reach < radius + 2) * 0.12)
        spokes = np.abs(np.sin(np.arctan2(wall.y - y, wall.x + 0.5 - x) * 6)) * reach < 5
        fan = spokes & (reach > radius / 3) | (np.abs(reach % (radius / 3)) < 1.3)
        panes = ((wall.x - x + 1) % (radius // 3) < 2) | ((wall.y - y) % 26 < 2)
        bars = np.where((wall.y < y) | (sill == 0), fan, panes)
        wall.paint((reach < radius) & ~bars, Ink.PATINA, 0.45, alpha=0.25)
    truss(wall, wall.x, wall.y - 288, 16, Ink.PATINA, 0.3)
    # Moved along, so that the picture does not end on a joint.
    return wall.resampled((wall.x + 4) % wall.width, (wall.y + 4) % wall.height)


def _wheels() -> Canvas:
    canvas = Canvas(640, 448)
    for x in (118, 452):
        cylinder(canvas, x - 5, 0, 10, canvas.height, Ink.PATINA, 0.15)
    for x, y, radius, spokes, ink in (
        (20, 92, 44, 5, Ink.PATINA),
        (118, 190, 100, 8, Ink.PATINA),
        (244, 256, 48, 6, Ink.BRONZE),
        (118, 190, 30, 4, Ink.BRONZE),
        (452, 70, 62, 6, Ink.PATINA),
        (528, 116, 32, 4, Ink.BRONZE),
        (452, 330, 84, 6, Ink.PATINA),
        (338, 384, 48, 5, Ink.PATINA),
        (548, 282, 28, 4, Ink.BRONZE),
    ):
        tone = 0.19 if ink is Ink.PATINA else 0.3
        canvas.place(gear(radius, radius * 2 // 5, spokes, ink, tone, x / 7), x - radius, y - radius)
    return canvas


def _framework() -> Canvas:
    canvas = Canvas(880, 480)
    truss(canvas, canvas.y, canvas.x - 340, 24, Ink.PATINA, 0.13)
    for x in (70, 82, 590, 740):
        chain(canvas, x, 0, canvas.height, 0.26)
    for x, top in ((82, 60), (590, 130), (740, 330)):
        canvas.place(machinery.weight(), x - 8, top, 0.6)
    cylinder(canvas, 370, 0, 6, canvas.height, Ink.BRONZE, 0.24)
    for top in range(30, canvas.height, 80):
        cylinder(canvas, 368, top, 10, 4, Ink.BRONZE, 0.3)
    return canvas


def _steam() -> Canvas:
    canvas = Canvas(640, 320)
    billows = fade(noise(canvas.size, (130, 54), 7, 3), 0.1, 1)
    canvas.paint(canvas.everywhere, Ink.PATINA, 0.7, alpha=billows * 0.16)
    canvas.paint(scatter(canvas.size, 6) > 0.9994, Ink.BRASS, 0.9, alpha=0.5)
    return canvas


def _back_plate(variant: int) -> Canvas:
    """Closes a small room off from the halls behind."""
    canvas = Canvas(TILE, TILE)
    seams = (canvas.x == 0) * 0.07 - (canvas.x == TILE - 1) * 0.1
    canvas.paint(canvas.everywhere, Ink.PATINA, 0.17 + seams + noise(canvas.size, (2, 16), variant) * 0.03)
    rivets(canvas, (canvas.x == 3) & (canvas.y % 8 == 3), 0.12)
    return canvas


def _hatch(across: int) -> Canvas:
    """An opening on the works, to lay over buried plates."""
    canvas = Canvas(across * TILE, 2 * TILE)
    frame = canvas.box(1, 1, canvas.width - 3, canvas.height - 3)
    canvas.paint(frame, Ink.BRONZE, 0.04)
    for number, x in enumerate(range(4, canvas.width - 14, 16)):
        radius, top, ink = ((12, 3, Ink.BRASS), (9, 12, Ink.PATINA), (11, 0, Ink.BRASS))[number % 3]
        canvas.place(gear(radius, radius, 4, ink, 0.28, x / 9), x + number % 2 * 4, top)
    canvas.erase(~frame)
    inside = depth(frame, 3)
    canvas.paint(frame & (inside < 3), Ink.BRONZE, 0.36 + relief(frame, 1) * 0.16)
    return canvas


def _cable() -> Canvas:
    canvas = Canvas(TILE, TILE)
    chain(canvas, 8, 0, TILE)
    return canvas


def _loop(draw: Callable[[float], Canvas], frames: int) -> list[Canvas]:
    return [draw(frame / frames) for frame in range(frames)]


def props(tiles: Tileset) -> None:
    tiles.add("clock_face", machinery.clock_face(224).mirrored())
    tiles.add("great_wheel", gear(64, 30, 6, Ink.BRASS, 0.27))
    tiles.add("great_bell", machinery.bell(96))
    tiles.add("pendulum", _loop(machinery.pendulum, 14))
    tiles.add("wheel", _loop(partial(gear, 32, 16, 8, Ink.BRASS, 0.32), 6))
    tiles.add("cog", _loop(lambda turn: gear(16, 8, 4, Ink.PATINA, 0.42, -turn), 6))
    tiles.add("boiler", flickering(machinery.boiler))
    tiles.add("lamp", flickering(machinery.lamp))
    tiles.add("bell", machinery.bell(48))
    tiles.add("dial", machinery.clock_face(64))
    tiles.add("workbench", machinery.workbench())
    tiles.add("spare_wheels", machinery.spare_wheels())
    tiles.add("weight", machinery.weight())
    tiles.add("hatch", _hatch(2))
    tiles.add("wide_hatch", _hatch(4))
    tiles.add("post", machinery.girder(upright=True))
    tiles.add("girder", machinery.girder(upright=False))
    tiles.add("railing", machinery.railing())
    tiles.add("chain", _cable())
    tiles.add("back_wall", _back_plate(0))
    tiles.add("abyss", abyss())
