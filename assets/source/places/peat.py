"""What the hero stands on in the marsh: banks of peat behind stakes, and boardwalks."""

from random import Random

import numpy as np

from assets.source.canvas import Canvas
from assets.source.fields import Field, Mask, fade, noise, sample, scatter, shifted
from assets.source.places.inks import Ink
from assets.source.places.obstacles import Joins
from assets.source.places.relics import SKULLS
from assets.source.places.terrain import TILE, depths, rock

_STAKE = np.array([[0.5, 0.8, 0.64, 0.46, 0.12]])  # Its tones, from left to right.


def peat(solid: Mask, variant: int, sloping: bool = False) -> Canvas:
    canvas = Canvas(3 * TILE, 3 * TILE)
    rng = Random(variant)
    inward, below = depths(solid, sloping)
    # The seams meet at the tile's sides, and wander in between.
    wander = np.sin(canvas.x * np.pi / TILE) ** 2 * rng.uniform(-2.5, 2.5)
    seams = sample(np.array([[0.62, 0.52, 0.46, 0.2, 0.5, 0.42, 0.36, 0.16]]), canvas.y + wander, canvas.x)
    canvas.paint(solid, Ink.PEAT, seams + noise(canvas.size, (4, 1.5), variant) * 0.13)
    x = rng.randint(20, 27)
    if variant == 5 and not solid.all():
        canvas.sketch(SKULLS[0], 20, 23, Ink.DRIFTWOOD)
    elif variant % 3 == 1:
        rock(canvas, x, rng.uniform(23, 27), rng.uniform(2.6, 4), Ink.DRIFTWOOD, variant)
    elif variant % 3 == 2:
        root = [(x, 17, 1.6), (x + rng.uniform(-3, 3), 24, 1.3), (x + rng.uniform(-3, 3), 31, 0.6)]
        canvas.carve(canvas.strokes(root), Ink.PEAT, 0.8, wear=0)
    canvas.tone *= 1.15 - fade(inward, 5, TILE + 1) ** 1.5 * 0.8
    if not sloping:
        _stakes(canvas, solid, variant)
    canvas.light(solid & ~shifted(solid, 0, -2), 0.2)
    _sedge(canvas, solid, below, variant)
    return canvas


def _stakes(canvas: Canvas, solid: Mask, variant: int) -> None:
    """Two hold up each open side, lashed together once in a tile."""
    grain = noise(canvas.size, (1, 7), variant) * 0.1
    for side in (-1, 1):
        edge = solid & ~shifted(solid, side * _STAKE.size, 0)
        inner = solid & ~shifted(solid, side * _STAKE.size * 2, 0) & ~edge
        across = sample(_STAKE, canvas.x % TILE - (side < 0), canvas.y)
        canvas.paint(inner, Ink.DRIFTWOOD, across * 0.6 + grain)
        canvas.paint(edge, Ink.DRIFTWOOD, across + grain)
        if variant % 2 == 0:
            lashing = (edge | inner) & (np.abs((canvas.y + canvas.x % 5 // 3) % TILE - 11) < 2)
            canvas.paint(lashing, Ink.PEAT, across * 0.6 + 0.4 - canvas.y % 2 * 0.3)


def _sedge(canvas: Canvas, solid: Mask, below: Field, variant: int) -> None:
    """It droops over the bank in wet locks."""
    strands = sample(scatter((TILE, 1), variant + 60), canvas.x, canvas.y)
    length = 3.5 + np.abs(np.sin(canvas.x * np.pi / 8)) * (2 + variant % 3) + strands * 3
    canvas.light(solid & (below < length + 2), -0.3)
    tone = 0.95 - below * 0.085 + (strands - 0.5) * 0.36 * fade(below, -1, 2)
    canvas.paint(solid & (below < length), Ink.SEDGE, tone)


def boardwalk(joins: Joins, variant: int) -> Canvas:
    canvas = Canvas(TILE, TILE)
    rng = Random(variant)
    beam = canvas.box(2 * (not joins.left), 4, TILE - 2 * (not joins.left) - 2 * (not joins.right), 3)
    canvas.paint(beam, Ink.PEAT, 0.25 + (canvas.y == 5) * 0.35)
    for left, width in ((0, 5), (5, 6), (11, 5)):
        tone = rng.uniform(0.92, 1.05) - canvas.y * 0.11 - (canvas.x == left + width - 1) * 0.3
        canvas.paint(canvas.box(left, 0, width, 4), Ink.GOLD, tone - 0.08)
    weed = ("6776 5.54 4.4. ..3. ..3.", "676 .54 .4.", "")[variant % 3]
    canvas.sketch(weed, rng.randrange(2, 10), 3, Ink.SEDGE, 0.85)
    return canvas
