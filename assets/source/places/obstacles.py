"""Terrain other than solid ground. Each kind has one outline in every place, so that it is learnt once."""

from random import Random
from typing import NamedTuple

from assets.source.canvas import Canvas
from assets.source.fields import Mask, depth, noise, relief, scatter, shifted
from assets.source.places.inks import Ink
from assets.source.places.terrain import TILE

SPIKES_HIT_BOX = (1, 6, 14, 10)
"""Left, top, width and height: the tips and the flanks forgive a graze."""

_BRACKET = """
    .76666653.
    .75..664..
    .75.663...
    .75663....
    .7663.....
    .753......
    .42.......
"""
_SCROLL = """
    .87777764.
    .74...76..
    .74.776...
    .7476.5...
    .776.6....
    .75.......
    .53.......
"""
_SPIKE = """
    ...9....
    ...9....
    ...95...
    ..895...
    ..895...
    ..8954..
    ..8954..
    .78954..
    .78954..
    .789543.
    .788543.
    6788543.
    67785432
"""
_BLOOD = ("...7 ...6 ...64 ..764 ..6.4 ....43 ....4 ....3", "...7 ...6 ...64 ..664 ..5.4 ..5")


class Joins(NamedTuple):
    """The sides on which a tile has more of its own kind."""

    up: bool = False
    right: bool = False
    down: bool = False
    left: bool = False


def planks(joins: Joins, variant: int) -> Canvas:
    canvas = Canvas(TILE, TILE)
    _support_ends(canvas, joins, _BRACKET, Ink.WOOD, 5, 1.25)
    grain = noise(canvas.size, (8, 1), variant + 3) * 0.1
    for row, tone in enumerate((0.84, 0.62, 0.52, 0.44, 0.18)):
        canvas.paint(canvas.y == row, Ink.GOLD, tone + grain * (0 < row < 4))
    canvas.light(canvas.box(TILE - 1, 1, 1, 3), -0.3)
    canvas.paint(canvas.box(2, 2, 1, 1) | canvas.box(12, 2, 1, 1), Ink.IRON, 0.2)
    left = Random(variant).randrange(3, 8)
    canvas.sketch("67876 .564. ..4.. ..3.." if variant % 2 else "6876 45.. 3...", left, 0, Ink.GRASS, 0.9)
    return canvas


def ledge(joins: Joins, variant: int) -> Canvas:
    canvas = Canvas(TILE, TILE)
    _support_ends(canvas, joins, _SCROLL, Ink.GOLD, 5, 0.95)
    grain = noise(canvas.size, (4, 2), variant) * 0.07
    for row, tone in enumerate((1, 0.8, 0.66, 0.54, 0.2)):
        canvas.paint(canvas.y == row, Ink.ASHLAR, tone + grain * (row > 0))
    canvas.light(canvas.box(TILE - 1, 1, 1, 3), -0.26)
    return canvas


def _support_ends(canvas: Canvas, joins: Joins, rows: str, ink: Ink, top: int, gain: float) -> None:
    support = Canvas(TILE, TILE)
    support.sketch(rows, 0, top, ink, gain)
    if not joins.left:
        canvas.place(support, 0, 0)
    if not joins.right:
        canvas.place(support.mirrored(), 0, 0)


def ladder(rails: Ink, rungs: Ink, joins: Joins, variant: int) -> Canvas:
    canvas = Canvas(TILE, TILE)
    grain = noise(canvas.size, (1, 6), variant) * 0.08
    for left in (1, 12):
        for column, tone in enumerate((0.92, 0.66, 0.14)):
            canvas.paint(canvas.x == left + column, rails, tone + grain * (column == 1))
    for top in (1, 6, 11):
        for row, tone in enumerate((0.8, 0.52, 0.05)):
            canvas.paint(canvas.box(3, top + row, 9, 1), rungs, tone)
        canvas.light(canvas.box(3, top, 1, 2), -0.25)
        canvas.paint(canvas.box(2, top, 1, 1) | canvas.box(13, top, 1, 1), rungs, 1)
    if not joins.up:  # A tread, to show that the top can be stood on.
        for row, tone in enumerate((1, 0.7, 0.5, 0.08)):
            canvas.paint(canvas.y == row, rungs, tone)
    if not joins.down:
        for left in (0, 11):
            canvas.sketch("88862 66541", left, TILE - 2, rails)
    return canvas


def spikes(bed: Ink, joins: Joins, variant: int) -> Canvas:
    """Bright steel and blood, in every place."""
    canvas = Canvas(TILE, TILE)
    for left in (0, TILE // 2):
        canvas.sketch(_SPIKE, left, 1, Ink.ASHLAR)
        canvas.sketch(_BLOOD[(variant + left // 8) % 2], left, 1, Ink.BLOOD)
    canvas.paint(depth(~canvas.painted, 2) == 1, Ink.IRON, 0)
    left, right = not joins.left, not joins.right
    canvas.paint(canvas.box(left, TILE - 2, TILE - left - right, 1), bed, 0.7)
    canvas.paint(canvas.y == TILE - 1, bed, 0.4)
    return canvas


def cracked_block(ink: Ink, tone: float, joins: Joins, variant: int) -> Canvas:
    """A whole block whatever its neighbours, since any of them may be broken first."""
    canvas = Canvas(TILE, TILE)
    rng = Random(variant)
    block = canvas.box(0, 0, TILE - 1, TILE - 1)
    lit, shaded = (canvas.x == 0) | (canvas.y == 0), (canvas.x == TILE - 2) | (canvas.y == TILE - 2)
    canvas.paint(canvas.everywhere, ink, 0.1)
    canvas.paint(block, ink, tone + lit * 0.22 - shaded * 0.2 + noise(canvas.size, (4, 4), variant) * 0.06)
    x, y = rng.randint(6, 8), rng.randint(6, 8)
    cracks = canvas.box(x, y, 2, 2)
    for end_x, end_y in ((rng.randint(3, 11), 0), (15, rng.randint(3, 9)), (rng.randint(8, 12), 15), (0, 11)):
        kink = (x + end_x) / 2 + rng.choice((-1.5, 1.5)), (y + end_y) / 2 + rng.choice((-1, 1))
        cracks |= canvas.line((x, y), kink, (end_x, end_y))
    canvas.light(shifted(cracks, 0, 1) & block, 0.18)
    canvas.paint(cracks, ink, 0.04)
    return canvas


def loose_stones(ink: Ink, top: Ink, joins: Joins, variant: int) -> Canvas:
    """Daylight shows between them, and the lowest are already falling."""
    canvas = Canvas(TILE, TILE)
    rng = Random(variant)
    split = rng.randint(6, 9)
    stones = [(0, 0, split - 1, 5), (split, 0, TILE - 1 - split, 5)]
    stones += [(rng.randint(0, 1), 6, 5, 4), (7, 6 + variant % 2, 7, 5 - variant % 2)]
    stones += [(rng.randint(2, 3), 12, 5, 3), (rng.randint(10, 12), 13, 2, 2)]
    for left, upper, width, height in stones:
        stone = _chipped(canvas, left, upper, width, height)
        canvas.paint(shifted(stone, 0, 1) & ~canvas.painted, ink, 0.08)
        canvas.paint(stone, ink, rng.uniform(0.7, 0.8) - upper * 0.014 + relief(stone, 1) * 0.3)
    crust = canvas.y < 1 + (scatter((TILE, 1), variant) > 0.45)
    canvas.paint(canvas.painted & crust, top, 0.92 - canvas.y * 0.24)
    return canvas


def _chipped(canvas: Canvas, left: int, top: int, width: int, height: int) -> Mask:
    """A stone that has lost its lower corners."""
    corners: Mask = (canvas.y == top + height - 1) & ((canvas.x == left) | (canvas.x == left + width - 1))
    return canvas.box(left, top, width, height) & ~(corners & (height > 3))
