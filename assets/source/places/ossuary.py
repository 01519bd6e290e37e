"""The tiles of a battle in the ossuary: walls of stacked bones round a floor of graves and worn cobbles."""

from random import Random

import numpy as np

from assets.source.canvas import Canvas
from assets.source.fields import Mask, depth, fade, noise, relief, shifted
from assets.source.places.battlefields import furnish, standing
from assets.source.places.bonework import archivolt, cobbles, heap, skull, stacked_bones
from assets.source.places.inks import Ink
from assets.source.places.relics import GREAT_SKULL, bone, candle
from assets.source.places.tileset import Tileset

_CELL = 32
_WALL_HEIGHT = 24


def _wall(solid: Mask, variant: int) -> Canvas:
    canvas = Canvas(3 * _CELL, 3 * _CELL)
    top = solid & shifted(solid, 0, -_WALL_HEIGHT)
    canvas.place(stacked_bones(_CELL, _WALL_HEIGHT, variant, period=12), _CELL, 2 * _CELL - _WALL_HEIGHT)
    canvas.tone *= 0.9 - fade(canvas.y, 48, 64) * 0.3
    grain, inward = noise(canvas.size, (4, 4), variant, 2) * 0.05, depth(top, 12)
    canvas.paint(top, Ink.UMBER, 0.08 + fade(inward, 12, 5) * 0.16 + grain)
    coping = top & (inward <= 5)
    joints = ((canvas.x % 16 == 7) | (canvas.y % 16 == 13)) * 0.22
    canvas.paint(coping, Ink.OCHRE, 0.6 + relief(coping, 1) * 0.24 + grain - joints)
    return canvas


def _floor(variant: int) -> Canvas:
    canvas, rng = Canvas(_CELL, _CELL), Random(variant)
    # The stones on the borders are the same in every variant.
    rim = [(x, y) for x in (0, 32) for y in (0, 11, 21, 32)] + [(16, y) for y in (-1, 31)]
    inner = [
        (x + rng.uniform(-2, 2), y + rng.uniform(-2, 2)) for x, y in ((11, 9), (22, 11), (13, 20), (23, 21))
    ]
    own = inner[: 4 - variant % 2]
    stones = cobbles(canvas, [*rim, *own], [0] * len(rim) + [rng.uniform(-0.09, 0.12) for _ in own])
    canvas.paint(
        canvas.everywhere, Ink.UMBER, 0.5 + stones * 0.7 + noise(canvas.size, (5, 3), variant, 2) * 0.03
    )
    return canvas


def _ledger() -> Canvas:
    """A gravestone set in the floor."""
    canvas = Canvas(_CELL, _CELL)
    canvas.paint(canvas.box(4, 1, 24, 30), Ink.UMBER, 0.2)
    canvas.carve(canvas.box(5, 2, 22, 27), Ink.UMBER, 0.62)
    canvas.place(skull(0), 12, 5, 0.95, Ink.UMBER)
    lettering = (canvas.y % 3 == 0) & (noise(canvas.size, (2, 1), 2) > -0.4)
    canvas.light(canvas.box(9, 17, 14, 9) & lettering, -0.24)
    return canvas


def _dais() -> Canvas:
    """Round steps, inlaid with a wheel of bones."""
    canvas = Canvas(5 * _CELL, 4 * _CELL)
    turn = np.arctan2((canvas.y - 58) * 1.3, canvas.x - 79.5) / (2 * np.pi)
    canvas.paint(canvas.oval(81, 68, 79, 59), Ink.IRON, 0, alpha=0.4)
    for step, (across, middle) in enumerate(((77, 61), (61, 55))):
        tread = canvas.oval(80, middle, across, across * 0.74)
        slab = turn * (26 - step * 8)
        joints = (slab % 1 < 0.06) * 0.16 + np.sin(np.floor(slab) * 7) * 0.03
        canvas.paint(shifted(tread, 0, 5), Ink.OCHRE, 0.22 - joints * 0.5)
        grain = noise(canvas.size, (5, 4), step, 2) * 0.035
        canvas.paint(tread, Ink.OCHRE, 0.42 + step * 0.06 - joints + grain + (depth(tread, 2) == 1) * 0.16)
    canvas.carve(canvas.oval(80, 55, 45, 33), Ink.CRIMSON, 0.3)
    inlay = Canvas(*canvas.size)
    for spoke in range(16):
        x, y = np.cos(spoke * np.pi / 8), np.sin(spoke * np.pi / 8) * 0.72
        bone(
            inlay,
            (80 + x * 16, 55 + y * 16),
            (80 + x * (38 - spoke % 2 * 8), 55 + y * (38 - spoke % 2 * 8)),
            0.6,
        )
    inlay.sketch(GREAT_SKULL, 74, 49, Ink.IVORY)
    canvas.place(inlay, 0, 0, 0.72, Ink.IVORY)
    return canvas


def _high_wall(variant: int) -> Canvas:
    """A face two cells high, to lay over the wall at the back of a room."""
    canvas = Canvas(_CELL, 2 * _CELL)
    canvas.place(stacked_bones(_CELL, 2 * _CELL, 9, period=20), 0, 6, 0.8)
    if variant:
        canvas.paint(
            archivolt(canvas, 16, 14, 15, 4, Ink.OCHRE, 0.5), Ink.UMBER, fade(canvas.y, 16, 60) * 0.5, 1
        )
        canvas.sketch(GREAT_SKULL, 10, 43, Ink.IVORY)
        candle(canvas, 16, 44, 7, 0)
    canvas.tone *= 0.5 + fade(canvas.y, 0, 36) * 0.5
    canvas.carve(canvas.box(0, 0, _CELL, 6), Ink.OCHRE, 0.46 - (canvas.x % 16 == 7) * 0.2)
    canvas.carve(
        canvas.box(0, 56, _CELL, 8), Ink.OCHRE, 0.36 + (canvas.y == 56) * 0.24 - (canvas.x % 16 == 0) * 0.2
    )
    return canvas


def _tunnel() -> Canvas:
    canvas = Canvas(2 * _CELL, 2 * _CELL)
    opening = archivolt(canvas, 32, 4, 31, 8, Ink.OCHRE, 0.52)
    steps = fade(canvas.y, 30, 64) * (0.4 + (canvas.y % 6 == 0) * 0.25 - (canvas.y % 6 > 3) * 0.2)
    canvas.paint(opening, Ink.UMBER, steps)
    for x, y in ((20, 30), (38, 26)):
        canvas.paint(canvas.box(x, y, 2, 1) | canvas.box(x + 4, y, 2, 1), Ink.WISP, 0.8)
    canvas.sketch(GREAT_SKULL, 26, 1, Ink.IVORY)
    return canvas


def _skull_heap() -> Canvas:
    canvas = standing()
    canvas.place(heap(_CELL, 27, 5), 0, 1, 1.05)
    return canvas


def _bone_column() -> Canvas:
    canvas = standing()
    canvas.carve(canvas.oval(16, 26, 13, 5), Ink.OCHRE, 0.5)
    drum = stacked_bones(24, 24, 2, period=12)
    drum.tone *= 1.1 - ((drum.x - 9) / 16) ** 2
    canvas.place(drum.resampled(drum.x, drum.y + ((drum.x - 11.5) / 7) ** 2), 4, 7)
    canvas.carve(canvas.oval(16, 6, 13, 4), Ink.OCHRE, 0.4)
    canvas.carve(canvas.oval(16, 4, 13, 4), Ink.OCHRE, 0.72, wear=0.1)
    return canvas


def _side_shadow() -> Canvas:
    canvas = Canvas(_CELL, _CELL)
    canvas.paint(canvas.everywhere, Ink.IRON, 0, alpha=fade(canvas.x, 26, -2) * 0.55)
    return canvas


def ossuary(name: str) -> Tileset:
    tiles = Tileset(name, _CELL, columns=16, rows=13)
    tiles.add_terrain(_wall)
    tiles.add("dais", _dais())
    tiles.add("tunnel", _tunnel())
    tiles.add("bone_wall", _high_wall(0))
    tiles.add("shrine", _high_wall(1))
    for variant in range(8):
        tiles.add("floor", _floor(variant))
    furnish(tiles, Ink.OCHRE, Ink.FIRE)
    tiles.add("ledger", _ledger())
    tiles.add("side_shadow", _side_shadow())
    tiles.add("bone_heap", _skull_heap(), obstacle=True)
    tiles.add("bone_column", _bone_column(), obstacle=True)
    return tiles
