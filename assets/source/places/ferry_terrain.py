"""The marsh's own looks for a battle's ground: water is a pit, mud is rough and reeds are cover."""

from math import tau
from random import Random

import numpy as np

from assets.source.canvas import Canvas
from assets.source.fields import Mask, depth, fade, noise, sample, shifted
from assets.source.places import wetland
from assets.source.places.battle_terrain import PIECES, bed, repeating, strew
from assets.source.places.inks import Ink
from assets.source.places.obstacles import Joins
from assets.source.places.terrain_sheet import edge_shape
from assets.source.places.tileset import Tileset, ground_tiles

_CELL = 32
_BANK = 9


def ferry_terrain(name: str) -> Tileset:
    tiles = Tileset(name, _CELL, columns=16, rows=12)
    mud = [(edge_shape(joins), _mud(joins, variant)) for variant, joins in enumerate(PIECES)]
    reeds = [(edge_shape(joins), _reeds(joins, variant)) for variant, joins in enumerate(PIECES)]
    for row, kind, drawn in (
        ("rough", "edge", mud),
        ("cover", "edge", reeds),
        ("pit", "mixed", ground_tiles(_water, _CELL)),
    ):
        for number in tiles.add_set(row, row, kind, drawn):
            tiles.describe(number, terrain=row)
    tiles.add("ripples", wetland.drifting(_ripples))
    return tiles


def _water(solid: Mask, variant: int) -> Canvas:
    """A lip of sedge, the far bank going down to it, and water that deepens from the shore."""
    canvas = Canvas(3 * _CELL, 3 * _CELL)
    inward = depth(solid, 20) + repeating((8, 8), 4) * 1.6
    hole = inward > 3.2
    canvas.paint(solid & (inward > 1), Ink.TURF, 0.85 + repeating((1, 3), 2) * 0.15)
    below = np.sum([shifted(hole, 0, step) for step in range(1, _BANK + 6)], axis=0, dtype=np.float64)
    canvas.paint(hole, Ink.PEAT, 0.62 - below * 0.05 + repeating((4, 2), 3) * 0.14)
    surface = hole & shifted(hole, 0, _BANK)
    own = fade(canvas.distance(48, 48), 17, 9)
    ripples = repeating((11, 1.6), 6) * (1 - own) + noise(canvas.size, (11, 1.6), variant) * own
    tone = 0.27 + fade(inward, 18, 3) * 0.14 + (ripples > 0.5) * 0.11 - (below < _BANK + 5) * 0.18
    canvas.paint(surface, Ink.WATER, tone, dither=0.5)
    canvas.paint(surface & (depth(surface, 2) == 1), Ink.WATER, 0.62 + ripples * 0.12)
    return canvas


def _ripples(phase: float) -> Canvas:
    canvas = Canvas(_CELL, _CELL)
    ring = np.abs(canvas.distance(16, 16, 2.2) - 3 - phase * 12) < 0.9
    broken = sample(noise(canvas.size, (5, 5), 1), canvas.x + np.sin(phase * tau), canvas.y) > -0.4
    canvas.paint(ring & broken, Ink.WATER, 0.74, alpha=1 - phase)
    return canvas


def _mud(joins: Joins, variant: int) -> Canvas:
    canvas = bed(joins, Ink.PEAT, 0.44, 1)
    canvas.light(canvas.painted & ~shifted(canvas.painted, 0, 2), -0.24)
    strew(canvas, joins, variant, ((10, 12), (22, 16), (13, 25)), _puddle)
    return canvas


def _puddle(canvas: Canvas, x: float, y: float, seed: int) -> None:
    across = Random(seed).uniform(3, 6)
    pool = canvas.oval(x, y - 2, across, across * 0.42)
    canvas.paint(shifted(pool, 0, 1), Ink.PEAT, 0.76)
    canvas.paint(pool, Ink.WATER, 0.2 + shifted(pool, 1, 1) * 0.3)


def _reeds(joins: Joins, variant: int) -> Canvas:
    canvas = bed(joins, Ink.TURF, 0.2, 0.8)
    strew(canvas, joins, variant, ((10, 21), (22, 22), (11, 30), (21, 30)), _clump)
    return canvas


def _clump(canvas: Canvas, x: float, y: float, seed: int) -> None:
    clump = Canvas(_CELL, _CELL)
    clump.place(wetland.reeds(20, 23, seed), 6, 9, 1.5)
    canvas.place(clump.crop(round(16 - x), round(_CELL - y), _CELL, _CELL), 0, 0)
