"""The castle gate's battle tiles: turf outside, a moat, a drawbridge between towers and a cobbled yard."""

from functools import partial
from random import Random

import numpy as np

from assets.source.canvas import Canvas
from assets.source.fields import fade, masonry, noise, relief, scatter, shifted
from assets.source.places.battlefields import CELL, battlefield, wall
from assets.source.places.inks import Ink
from assets.source.places.relics import chain
from assets.source.places.tileset import Tileset


def _cobbles(variant: int) -> Canvas:
    canvas = Canvas(CELL, CELL)
    rng = Random(variant)
    weeds = noise(canvas.size, (12, 10), variant, 2) > 0.45
    canvas.paint(canvas.everywhere, Ink.GRITSTONE, 0.2)
    canvas.paint(weeds, Ink.HILL, 0.6)
    for top in range(0, 30, 6):
        left = 0
        while left < 30:
            width = rng.randint(6, 9) if left < 20 else 31 - left
            stone = canvas.box(left, top, width - 1, 5 + (top == 24))
            stone &= canvas.distance(left + width / 2 - 0.5, top + 2.5) < np.hypot(width, 6) / 2 - 1.3
            ink = Ink.ASHLAR if rng.random() < 0.14 else Ink.GRITSTONE
            canvas.paint(stone, ink, rng.uniform(0.31, 0.4) + relief(stone, 1) * 0.08)
            left += width
    canvas.light((canvas.x == CELL - 1) | (canvas.y == CELL - 1), -0.1)
    return canvas


def _turf(variant: int) -> Canvas:
    canvas = Canvas(CELL, CELL)
    rng = Random(variant)
    canvas.paint(canvas.everywhere, Ink.HILL, 0.58 + noise(canvas.size, (3, 5), variant, 2) * 0.1)
    for _ in range(9):
        x, y = rng.randrange(3, 29), rng.randrange(5, 30)
        tuft = canvas.line((x - 2, y - 2), (x, y), (x, y - 4)) | canvas.line((x + 1, y), (x + 3, y - 3))
        canvas.light(shifted(tuft, 0, 1), -0.14)
        canvas.paint(tuft, Ink.HILL, rng.uniform(0.7, 0.9))
    if variant == 3:
        canvas.paint(scatter(canvas.size, 1) > 0.994, Ink.MOON, 0.1)
    canvas.light((canvas.x == CELL - 1) | (canvas.y == CELL - 1), -0.14)
    return canvas


def _road() -> Canvas:
    """One cell's length of a road that is three wide, with grass over its edges."""
    canvas = Canvas(CELL, 3 * CELL)
    for row in range(3):
        canvas.place(_cobbles(row + 10), 0, row * CELL)
    verge = np.abs(canvas.y - 47.5) + noise(canvas.size, (8, 6), 2, 2) * 6
    canvas.paint(verge > 37, Ink.GRITSTONE, 0.26 + noise(canvas.size, (2, 2), 1) * 0.14)
    canvas.erase(verge > 42)
    return canvas


def _drawbridge() -> Canvas:
    canvas = Canvas(2 * CELL, 5 * CELL)
    along = (canvas.y % CELL == CELL - 1) * -0.2
    canvas.paint(canvas.everywhere, Ink.WOOD, 0.48 + noise(canvas.size, (2, 22), 3, 2) * 0.1 + along)
    canvas.light(canvas.x % 8 == 7, -0.3)
    canvas.light(canvas.x % 8 == 0, 0.12)
    for y in (2, 29, 125, 153):
        canvas.carve(canvas.box(0, y, 64, 5), Ink.IRON, 0.5)
        canvas.light((canvas.y == y + 2) & (canvas.x % 8 == 3), 0.45)
    for x in (4, 59):
        chain(canvas, x, 0, 32, 0.8)
        chain(canvas, x, 128, 160, 0.8)
    return canvas


def _moat() -> Canvas:
    """A stone basin, whose far wall shows above the water."""
    canvas = Canvas(2 * CELL, 4 * CELL)
    canvas.paint(canvas.everywhere, Ink.STONE, 0.5 + masonry(canvas.size, (12, 8), 2).tone(0.06, 0.07, 0.2))
    basin = canvas.box(4, 3, 56, 122)
    canvas.light(basin, -0.26)
    water, swell = basin & (canvas.y > 15), noise(canvas.size, (12, 2), 4, 2)
    canvas.paint(water, Ink.WATER, 0.2 + shifted(water, 5, 5) * 0.16 + swell * 0.1)
    canvas.light(water & (swell + fade(np.abs(canvas.x - 36), 16, 0) * 0.4 > 0.62), 0.3)
    for x, y in ((15, 44), (21, 50), (49, 98), (13, 108)):
        pad = canvas.oval(x, y, 4, 2.5) & ~canvas.box(x, y - 1, 4, 1)
        canvas.carve(pad, Ink.HILL, 0.85, wear=0)
    return canvas


def _causeway() -> Canvas:
    canvas = Canvas(2 * CELL, 2 * CELL)
    canvas.place(_drawbridge(), 0, -CELL - 2)
    canvas.paint(canvas.box(0, 0, 64, 4) | canvas.box(0, 60, 64, 4), Ink.IRON, 0.6 - canvas.y % 4 * 0.12)
    canvas.light((canvas.y % 60 == 1) & (canvas.x % 8 == 3), 0.45)
    return canvas


def _tower(canvas: Canvas, middle: int, half: int, top: int) -> None:
    """A round tower, from the canvas's foot to a crown of merlons."""
    down, foot = half * 0.45, canvas.height - half * 0.3
    body = canvas.box(middle - half + 2, top, half * 2 - 4, foot - top)
    body |= canvas.oval(middle, foot, half - 2, half * 0.3)
    across = (canvas.x + 0.5 - middle) / half
    rows = canvas.y - np.sqrt(np.clip(1 - across**2, 0, 1)) * down
    joints = (rows % 6 < 1) | ((np.arcsin(across.clip(-1, 1)) * 3 + rows // 6 * 0.5) % 1 < 0.12)
    canvas.carve(body, Ink.STONE, 0.62 - np.abs(across + 0.35) * 0.3 - joints * 0.17)
    canvas.light(body & (rows < top + 8), -0.22)
    canvas.paint(canvas.arch(middle, top + down + 11, 2, top + down + 21), Ink.FIRE, 0.68)
    canvas.carve(canvas.oval(middle, top + 4, half, down), Ink.STONE, 0.52 - across * 0.15)
    canvas.carve(canvas.oval(middle, top, half, down), Ink.STONE, 0.62)
    canvas.paint(
        canvas.oval(middle, top, half - 5, down - 3), Ink.STONE, 0.2 + fade(canvas.y, top - 5, top) * 0.12
    )
    for turn in sorted(np.arange(10) * np.pi / 5, key=np.sin):
        x, y = round(middle + np.cos(turn) * (half - 3)), round(top + np.sin(turn) * (down - 1))
        canvas.carve(canvas.box(x - 3, y - 5, 6, 6), Ink.STONE, 0.68 - np.cos(turn) * 0.1)


def _gate_tower() -> Canvas:
    canvas = Canvas(2 * CELL, 2 * CELL)
    _tower(canvas, 32, 32, 19)
    return canvas


def _gatehouse() -> Canvas:
    """It stands on a wall that faces the yard, with its portcullis in the middle two cells."""
    canvas = Canvas(4 * CELL, 2 * CELL)
    front = canvas.box(24, 8, 80, 56) | canvas.box(24, 2, 80, 6) & (canvas.x % 12 > 3)
    canvas.carve(front, Ink.STONE, 0.48 + masonry(canvas.size, (12, 6), 1).tone(0.06, 0.07, 0.18))
    wedges = np.arctan2(canvas.y - 46, canvas.x - 63.5) * 5 % 1 < 0.15
    canvas.carve(canvas.oval(64, 44, 30, 29) | canvas.box(34, 44, 60, 20), Ink.STONE, 0.7 - wedges * 0.3, 2)
    opening = canvas.oval(64, 44, 23, 22) | canvas.box(41, 44, 46, 20)
    canvas.paint(opening, Ink.FIRE, fade(canvas.distance(64, 68), 44, 0) * 0.7, dither=1)
    bars = ((canvas.x % 6 < 2) & (canvas.y < 60)) | ((canvas.y % 8 < 2) & (canvas.y < 52))
    canvas.paint(opening & bars, Ink.IRON, 0.2 + (canvas.x % 6 == 0) * 0.2)
    canvas.carve(canvas.polygon((57, 9), (71, 9), (71, 18), (64, 25), (57, 18)), Ink.CRIMSON, 0.7)
    canvas.paint(canvas.oval(64, 15, 4, 4) & ~canvas.oval(66, 14, 3.4, 3.4), Ink.GOLD, 0.9)
    for middle in (18, 110):
        _tower(canvas, middle, 18, 13)
    return canvas


def gate(name: str) -> Tileset:
    tiles = battlefield(name, Ink.STONE, Ink.FIRE, partial(wall, Ink.STONE), _cobbles)
    tiles.add("drawbridge", _drawbridge())
    tiles.add("gatehouse", _gatehouse())
    tiles.add("gate_tower", _gate_tower())
    tiles.add("road", _road())
    for variant in range(4):
        tiles.add("turf", _turf(variant))
    return tiles


def moat(name: str) -> Tileset:
    tiles = Tileset(name, CELL, 4, 4)
    for number in tiles.add("moat", _moat()):
        tiles.describe(number, terrain="pit")
    tiles.add("causeway", _causeway())
    return tiles
