"""What the hero stands on. Light gathers at the open edges, so the outline of the solid always reads."""

from random import Random
from typing import Protocol

import numpy as np

from assets.source.canvas import Canvas
from assets.source.fields import (
    Field,
    Mask,
    depth,
    fade,
    masonry,
    noise,
    relief,
    sample,
    scatter,
    shifted,
)
from assets.source.places.inks import Ink
from assets.source.places.relics import GREAT_SKULL, SKULLS, bone, ribs

TILE = 16


class SlopingGround(Protocol):
    def __call__(self, solid: Mask, variant: int, sloping: bool = False) -> Canvas: ...


def depths(solid: Mask, sloping: bool) -> tuple[Field, Field]:
    """How far each pixel is from the open air: in any direction, and straight up.

    A slope darkens by the second alone, so that it meets level ground on one side and buried on the other.
    """
    below = _below_surface(solid)
    return np.minimum(below + 1, TILE) * solid if sloping else depth(solid, TILE), below


def _below_surface(solid: Mask) -> Field:
    """Rows between each pixel and the open air straight above it, up to a tile's worth."""
    rows: Field = np.sum([shifted(solid, 0, n) for n in range(1, TILE + 1)], axis=0, dtype=np.float64)
    return rows


def rock(canvas: Canvas, x: float, y: float, radius: float, ink: Ink, seed: int) -> None:
    rng = Random(seed)
    angles = [(n + rng.uniform(-0.3, 0.3)) * np.pi / 3.5 for n in range(7)]
    outline = canvas.polygon(*((x + np.cos(a) * radius * 1.15, y + np.sin(a) * radius * 0.9) for a in angles))
    canvas.carve(outline, ink, rng.uniform(0.48, 0.62), bevel=2, wear=0)


def grave_earth(solid: Mask, variant: int, sloping: bool = False) -> Canvas:
    canvas = Canvas(3 * TILE, 3 * TILE)
    rng = Random(variant)
    inward, below = depths(solid, sloping)
    buried = bool(solid.all())
    canvas.paint(solid, Ink.EARTH, 0.24 + noise(canvas.size, (3, 2), variant) * 0.1)
    # These stones lie across the tile's borders, and are the same in every variant.
    for edge in (16, 32):
        rock(canvas, edge, 27, 3.4, Ink.EARTH, 1)
        rock(canvas, 26, edge, 3.2, Ink.EARTH, 2)
        rock(canvas, 17, edge + 2, 3.6, Ink.EARTH, 3)
        rock(canvas, 33, edge + 2, 3.6, Ink.EARTH, 3)
    if variant in (4, 5) and not buried:
        canvas.sketch(SKULLS[variant % 2], 20, 22 if below[16, 24] == 0 else 19, Ink.BONE, 0.92)
    elif variant == 3 and not buried:
        bone(canvas, (20, 28), (28, 24), 0.66)
    elif variant == 7 and not buried:
        ribs(canvas, 20, 24, 3, 0.7)
    else:
        for _ in range(2):
            rock(canvas, rng.uniform(19, 29), rng.uniform(19, 29), 2.4, Ink.EARTH, rng.randrange(99))
        ink = Ink.TOMB if variant % 3 == 1 else Ink.EARTH
        rock(canvas, rng.uniform(22, 26), rng.uniform(22, 26), rng.uniform(3.6, 5.6), ink, variant + 9)
    canvas.tone *= 1.15 - fade(inward, 5, TILE + 1) ** 1.5 * 0.86
    canvas.light(inward <= 2, 0.08 + relief(solid, 2) * 0.16)
    _turf(canvas, solid, below, variant)
    return canvas


def _turf(canvas: Canvas, solid: Mask, below: Field, variant: int) -> None:
    lean = canvas.x + below // 3
    blades = sample(scatter((TILE, 1), variant + 40), lean, canvas.y)
    length = 4 + blades * 3 + (lean % 3 == 0) * 2
    canvas.light(solid & (below < length + 1.5), -0.3)
    tone = 0.82 - below * 0.07 + (blades - 0.5) * 0.34 * fade(below, -1, 1)
    canvas.paint(solid & (below < length), Ink.GRASS, tone)


def subsoil(variant: int) -> Canvas:
    """A seam of boulders and old bones, to lay over the earth just under the turf."""
    canvas = Canvas(2 * TILE, TILE)
    rng = Random(variant)
    for x in (5, 26, 15):
        ink = rng.choice((Ink.EARTH, Ink.EARTH, Ink.TOMB))
        rock(canvas, x + rng.uniform(-1, 1), rng.uniform(5, 8), rng.uniform(4, 5.5), ink, rng.randrange(999))
    left = rng.randrange(3, 17)
    if variant % 3:
        bone(canvas, (26 - left, 11), (30 - left + 2, 3), 0.62)
        canvas.sketch(GREAT_SKULL, left, 1, Ink.BONE, 0.95)
    elif variant:
        ribs(canvas, 10, 3, 5, 0.7)
    canvas.tone *= 0.95 - fade(canvas.y, 2, TILE) * 0.42
    return canvas.mirrored() if variant % 2 else canvas


def _corbel_table(canvas: Canvas, solid: Mask) -> None:
    """A row of little arches along every ceiling."""
    above = _below_surface(solid[::-1])[::-1]
    band = solid & (above < 13)
    arches = np.hypot(canvas.x % 8 - 3.5, np.maximum(above - 6, 0) * 0.8)
    canvas.paint(band, Ink.ASHLAR, 0.42 + (arches < 4) * 0.1 - (above == 12) * 0.3)
    canvas.paint(band & (arches < 3), Ink.HALL, 0.1 + (canvas.x % 8 > 3) * 0.15)
    canvas.paint(solid & (above < 3), Ink.ASHLAR, 0.42 + above * 0.11)


def castle_stone(solid: Mask, variant: int, sloping: bool = False) -> Canvas:
    canvas = Canvas(3 * TILE, 3 * TILE)
    rng = Random(variant)
    inward, below = depths(solid, sloping)
    wall = masonry(canvas.size, (TILE, 8), variant)
    # Every other course runs on into the next tile, so only the rest may vary.
    wall = wall._replace(blocks=wall.blocks * (canvas.y // 8 % 2 == 0))
    grain = noise(canvas.size, (4, 3), variant, 2) * 0.06
    canvas.paint(solid, Ink.ASHLAR, 0.56 + wall.tone(0.12, 0.13, 0.4) + grain)
    if variant in (1, 4, 6):
        canvas.carve(canvas.box(TILE, TILE, TILE - 1, TILE - 1), Ink.ASHLAR, 0.52 + grain, bevel=2)
        canvas.paint(
            canvas.box(TILE, TILE, TILE, TILE) & ((canvas.x == 31) | (canvas.y == 31)), Ink.ASHLAR, 0.16
        )
    elif variant in (3, 7):
        canvas.carve(canvas.box(TILE, TILE, TILE - 1, 7), Ink.TOMB, 0.72)
    if variant % 3 == 2:
        x = rng.randrange(20, 27)
        canvas.light(canvas.line((x, 22), (x + 2, 25), (x - 1, 27), (x + 1, 30)), -0.28)
    canvas.tone *= 1.0 - fade(inward, 2, TILE) * 0.7
    canvas.light(inward == 1, 0.1 + relief(solid, 1) * 0.16)
    _corbel_table(canvas, solid)
    moulding = np.array([[1.0, 0.8, 0.72, 0.68, 0.5, 0.16, 0.56, 0.44, 0.12]])
    coping = sample(moulding, below, canvas.y) + grain * (below > 0)
    coping -= (canvas.x % TILE == TILE - 1) * (below > 0) * (below < 5) * 0.26
    coping -= (canvas.x % 4 == 3) * (below > 5) * (below < 8) * 0.32
    canvas.paint(solid & (below < moulding.size), Ink.ASHLAR, coping)
    return canvas
