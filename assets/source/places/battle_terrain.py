"""What lies on a battle's floor. Each set is clear at its edges, so that it suits any floor."""

from collections.abc import Callable
from itertools import product, starmap
from random import Random

import numpy as np

from assets.source.canvas import Canvas
from assets.source.fields import Field, Mask, Point, depth, fade, masonry, noise, shifted
from assets.source.places.inks import Ink
from assets.source.places.obstacles import Joins
from assets.source.places.relics import SKULLS, bone, flame, flickering
from assets.source.places.terrain import rock
from assets.source.places.terrain_sheet import edge_shape
from assets.source.places.tileset import Tileset, ground_tiles

_CELL = 32
_SHAFT = 17
# Every way to join, and then more looks for a lone tile's opposite: the middle of a field.
PIECES = (*starmap(Joins, product((False, True), repeat=4)), *[Joins(True, True, True, True)] * 3)

Growth = Callable[[Canvas, float, float, int], None]
"""Draws one thing of a patch at a place, from a seed."""


def battle_terrain(name: str) -> Tileset:
    tiles = Tileset(name, _CELL, columns=16, rows=13)
    shapes = [edge_shape(joins) for joins in PIECES]
    fires = [_fire(joins, variant) for variant, joins in enumerate(PIECES)]
    drawn = {
        "rough": [_rough(joins, variant) for variant, joins in enumerate(PIECES)],
        "cover": [_cover(joins, variant) for variant, joins in enumerate(PIECES)],
        "fire": [frames[0] for frames in fires],
    }
    sets = {row: tiles.add_set(row, row, "edge", zip(shapes, drawn[row], strict=True)) for row in drawn}
    sets["pit"] = tiles.add_set("pit", "pit", "mixed", ground_tiles(_pit, _CELL))
    for first, frames in zip(sets["fire"].copy(), fires, strict=True):
        later = [tiles.pack(frame)[0] for frame in frames[1:]]
        tiles.animate([first, *later])
        sets["fire"] += later
    for row, numbers in sets.items():
        for number in numbers:
            tiles.describe(number, terrain=row)
    return tiles


def repeating(cell: Point, seed: int) -> Field:
    """Noise over three cells each way that is the same in each, so that neighbours meet."""
    return np.tile(noise((_CELL, _CELL), cell, seed, 2), (3, 3))


def bed(joins: Joins, ink: Ink, tone: float, alpha: float) -> Canvas:
    """A stain on a cell's floor, which stops short of each side that has no neighbour."""
    canvas = Canvas(_CELL, _CELL)
    x, y = canvas.x + 0.5, canvas.y + 0.5
    sides = ((joins.left, x), (joins.right, _CELL - x), (joins.up, y), (joins.down, _CELL - y))
    outward = np.sqrt(sum(np.maximum(0, 9 - gap) ** 2 * (not joined) for joined, gap in sides))
    grain = noise(canvas.size, (4, 4), 3, 2)
    canvas.paint(outward + grain * 1.4 < 7.4, ink, tone + grain * 0.1, alpha=alpha)
    return canvas


def strew(canvas: Canvas, joins: Joins, variant: int, places: tuple[Point, ...], draw: Growth) -> None:
    """Things at `places`, and one across each joined side, which the neighbour draws alike."""
    rng = Random(variant)
    things = [(x + rng.randint(-1, 1), y + rng.randint(-1, 1), rng.randrange(999)) for x, y in places]
    sides = (
        (joins.left, (0, 19, 1)),
        (joins.right, (_CELL, 19, 1)),
        (joins.up, (14, 3, 2)),
        (joins.down, (14, _CELL + 3, 2)),
    )
    things += [thing for joined, thing in sides if joined]
    for x, y, seed in sorted(things, key=lambda thing: thing[1]):
        draw(canvas, x, y, seed)


def _rough(joins: Joins, variant: int) -> Canvas:
    """Churned earth, strewn with stones and bones."""
    canvas = bed(joins, Ink.EARTH, 0.5, 0.8)
    rng = Random(variant)
    for _ in range(14):
        canvas.carve(canvas.box(rng.randint(3, 27), rng.randint(3, 27), 2, 1), Ink.BONE, 0.5, wear=0)
    strew(canvas, joins, variant, ((8, 10), (23, 9), (16, 17), (8, 26), (24, 25)), _stone)
    if variant % 3 == 0:
        bone(canvas, (13, 26), (20, 22), 0.72)
    elif variant % 4 == 1:
        canvas.sketch(SKULLS[2], 12, 21, Ink.BONE)
    return canvas


def _stone(canvas: Canvas, x: float, y: float, seed: int) -> None:
    rock(canvas, x, y - 2, Random(seed).uniform(2.6, 4.6), Ink.BONE if seed % 3 == 0 else Ink.ASHLAR, seed)


def _cover(joins: Joins, variant: int) -> Canvas:
    """A thicket of briars, waist high."""
    canvas = bed(joins, Ink.GRASS, 0.1, 0.7)
    strew(canvas, joins, variant, ((10, 13), (22, 14), (10, 26), (22, 27)), _bush)
    return canvas


def _bush(canvas: Canvas, x: float, y: float, seed: int) -> None:
    rng = Random(seed)
    canvas.paint(canvas.oval(x, y - 3.5, 7.5, 6.5), Ink.GRASS, 0.14)
    for reach, count, tone in ((7.5, 11, 0.4), (5, 7, 0.55), (2.6, 4, 0.7)):
        for leaf in range(count):
            angle = (leaf + rng.random() * 0.6) / count * 2 * np.pi
            across, down = np.cos(angle), np.sin(angle) * 0.8
            middle = y - 7 + reach * 0.4
            tip = (x + across * reach, middle + down * reach, 0.6)
            blade = canvas.strokes([(tip[0] - across * 2.6, tip[1] - down * 2.6, 1.6), tip])
            canvas.light(shifted(blade, 0, 1) & ~blade, -0.16)
            canvas.paint(blade, Ink.GRASS, tone - down * 0.14 - across * 0.06)
    if seed % 3 == 0:
        canvas.sketch("98 85", round(x) + rng.randint(-4, 2), round(y) - 6, Ink.CRIMSON)


def _fire(joins: Joins, variant: int) -> list[Canvas]:
    def frame(phase: float) -> Canvas:
        canvas = bed(joins, Ink.CRIMSON, 0.26, 0.85)
        veins = np.abs(noise(canvas.size, (6, 5), 8)) < 0.1
        heat = 0.25 + 0.2 * np.sin(phase * 2 * np.pi + canvas.y * np.pi / 8)
        canvas.paint(canvas.painted & veins, Ink.FIRE, heat)

        def tongue(canvas: Canvas, x: float, y: float, seed: int) -> None:
            # Drawn apart, since a flame's sway depends on its place and both halves of one must agree.
            small = Canvas(_CELL, _CELL)
            flame(small, 16, 24, 10 + seed % 5, (phase + seed % 4 / 4) % 1)
            canvas.place(small.crop(round(16 - x), round(24 - y), _CELL, _CELL), 0, 0)

        strew(canvas, joins, variant, ((9, 16), (22, 16), (16, 23), (8, 28), (24, 28)), tongue)
        return canvas

    return flickering(frame)


def _pit(solid: Mask, variant: int) -> Canvas:
    """A broken lip, the far wall going down, and darkness."""
    canvas = Canvas(3 * _CELL, 3 * _CELL)
    inward = depth(solid, 7) + repeating((5, 5), 4) * 1.3
    hole = inward > 3.2
    canvas.paint(solid & (inward > 1.4), Ink.STONE, 0.85, alpha=0.3)
    canvas.paint(solid & ~hole & shifted(hole, 0, 1), Ink.STONE, 0.9, alpha=0.55)
    below, run = np.zeros(hole.shape), hole
    for step in range(1, _SHAFT + 1):
        run = run & shifted(hole, 0, step)
        below += run
    bricks = masonry(canvas.size, (8, 4), 0).tone(0, 0.08, 0.2)
    canvas.paint(hole, Ink.ASHLAR, (0.42 + bricks) * fade(below, _SHAFT, 0), dither=0.6)
    canvas.paint(hole & ((below >= _SHAFT - 1) | (inward < 4.2) & (below > 1)), Ink.IRON, 0)
    rng = Random(variant)
    if variant % 2:
        mote = canvas.box(rng.randint(40, 56), rng.randint(52, 58), 1, 1)
        canvas.paint(mote & hole, Ink.HALL, 0.6)
    return canvas
