"""The crypt's battle tiles: mossy flags and ledger stones, in walls of earth and bone."""

from random import Random

import numpy as np

from assets.source.canvas import Canvas
from assets.source.fields import Mask, depth, fade, noise, shifted
from assets.source.places import bonework
from assets.source.places.battlefields import CELL, battlefield, flagstones, wall, wall_top
from assets.source.places.inks import Ink
from assets.source.places.relics import GREAT_SKULL, SKULLS, bone, candle, ribs
from assets.source.places.terrain import rock
from assets.source.places.tileset import Tileset


def _wall(solid: Mask, variant: int) -> Canvas:
    canvas, earth = wall(Ink.CRYPT, solid, variant), Canvas(3 * CELL, 3 * CELL)
    rng = Random(variant)
    earth.paint(earth.everywhere, Ink.EARTH, 0.26 + noise(earth.size, (4, 3), variant) * 0.12)
    for _ in range(7):
        rock(earth, rng.uniform(36, 60), rng.uniform(36, 60), rng.uniform(2, 4), Ink.TOMB, rng.randrange(99))
    if variant == 2:
        bone(earth, (38, 58), (52, 54), 0.7)
        earth.sketch(SKULLS[variant % 3], 48, 40, Ink.BONE)
    elif variant == 7:
        ribs(earth, 40, 44, 5, 0.7)
    earth.erase(depth(wall_top(solid), 7) < 7)
    canvas.place(earth, 0, 0, 0.46)
    return canvas


def _floor(variant: int) -> Canvas:
    canvas = flagstones(Ink.CRYPT, 0 if variant == 4 else variant, 0.4)
    if variant == 4:
        _cut(canvas, canvas.box(14, 5, 3, 13) | canvas.box(10, 9, 11, 3))
        _cut(canvas, canvas.box(7, 21, 17, 6) & (canvas.y % 3 == 0) & ((canvas.x + canvas.y) % 5 > 0))
    damp = noise(canvas.size, (13, 11), variant + 20, 3)
    moss = damp + (canvas.tone < 0.3) * 0.55 - 0.72
    canvas.paint(moss > 0, Ink.TURF, 0.24 + moss * 0.4)
    return canvas


def _cut(canvas: Canvas, pattern: Mask) -> None:
    canvas.light(shifted(pattern, 1, 1) & ~pattern, 0.11)
    canvas.light(pattern, -0.18)


def _grating_light() -> Canvas:
    """The moon, through a grating in the vault."""
    canvas = Canvas(3 * CELL, 3 * CELL)
    canvas.glow(48, 48, 48, Ink.MOONLIGHT, 0.3)
    across = canvas.x + (canvas.y - 48) * 0.35
    panes = (np.hypot(across - 48, (canvas.y - 48) * 1.2) < 30) & (across % 12 > 2) & (canvas.y % 12 > 2)
    canvas.paint(panes, Ink.MOONLIGHT, 0.85, alpha=0.3 - fade(canvas.y, 24, 76) * 0.14)
    return canvas


def _ledger_stone(effigy: bool) -> Canvas:
    """A grave two cells long. It lies flush, so that nobody takes it for an obstacle."""
    canvas = Canvas(2 * CELL, CELL)
    canvas.paint(canvas.everywhere, Ink.CRYPT, 0.12)
    canvas.paint(canvas.box(0, 0, 63, 31), Ink.ASHLAR, 0.35 + noise(canvas.size, (7, 5), effigy, 3) * 0.05)
    _cut(canvas, depth(canvas.box(3, 3, 57, 25), 2) == 1)
    if effigy:
        canvas.paint(canvas.box(5, 5, 53, 21), Ink.ASHLAR, 0.22)
        ribs(canvas, 19, 12, 5, 0.45)
        for y in (12, 18):
            bone(canvas, (36, y), (53, y + 1), 0.42)
        canvas.sketch(SKULLS[0], 9, 11, Ink.BONE, 0.7)
    else:
        canvas.sketch(GREAT_SKULL, 8, 9, Ink.ASHLAR, 0.7)
        _cut(canvas, canvas.box(25, 14, 30, 3) | canvas.box(32, 9, 3, 13))
    canvas.light(canvas.line((31, 0), (30, 9), (33, 17), (31, 31)), -0.16)
    moss = noise(canvas.size, (9, 7), 5 + effigy, 3) + canvas.distance(32, 16, 2) / 40 - 1.1
    canvas.paint(moss > 0, Ink.TURF, 0.24 + moss * 0.4)
    return canvas


def _mosaic() -> Canvas:
    """The moon's phases, in a ring."""
    canvas = Canvas(4 * CELL, 3 * CELL)
    reach = canvas.distance(64, 48, 4 / 3)
    turn = np.arctan2((canvas.y - 47.5) * 4 / 3, canvas.x - 63.5)
    chips = noise(canvas.size, (2, 2), 3) * 0.07
    canvas.paint(reach < 63, Ink.TOMB, 0.32 + chips + (reach < 42) * (np.sin(turn * 12) > 0) * 0.16)
    for radius in (43, 61):
        canvas.paint(np.abs(reach - radius) < 1.3, Ink.GOLD, 0.4 + chips * 2)
    for step in range(12):
        x, y = 64 + np.cos(step * np.pi / 6) * 52, 48 + np.sin(step * np.pi / 6) * 39
        canvas.paint(canvas.oval(x, y, 4.5, 4) & ~canvas.oval(x + step * 1.3 - 8, y, 4, 4), Ink.CRYPT, 0.72)
    canvas.light((canvas.x % CELL == CELL - 1) | (canvas.y % CELL == CELL - 1), -0.16)
    canvas.erase(noise(canvas.size, (12, 9), 4, 3) + reach / 130 > 0.95)
    return canvas


def _bone_niche() -> Canvas:
    """It stands on a wall that faces the room."""
    canvas = Canvas(2 * CELL, 2 * CELL)
    opening = bonework.archivolt(canvas, 32, 22, 20, 6, Ink.CRYPT, 0.62)
    bones = bonework.stacked_bones(*canvas.size, 2, period=16)
    bones.tone *= 0.3 + depth(opening, 9) / 9 * 0.55
    bones.erase(~opening)
    canvas.paint(opening, Ink.CRYPT, 0)
    canvas.place(bones, 0, 0)
    canvas.carve(canvas.box(5, 60, 54, 4), Ink.CRYPT, 0.55)
    for x, height in ((16, 7), (20, 4), (47, 6)):
        candle(canvas, x, 60, height, 0, Ink.WISP)
    return canvas


def crypt(name: str) -> Tileset:
    tiles = battlefield(name, Ink.ASHLAR, Ink.WISP, _wall, _floor, _grating_light())
    tiles.add("mosaic", _mosaic())
    tiles.add("bone_niche", _bone_niche())
    tiles.add("ledger_stone", _ledger_stone(effigy=False))
    tiles.add("effigy", _ledger_stone(effigy=True))
    return tiles
