"""The tiles of the battles, seen from above and a little in front. Floors are calm, so that units read."""

from collections.abc import Callable
from functools import partial
from random import Random

import numpy as np

from assets.source.canvas import Canvas
from assets.source.fields import Mask, depth, fade, masonry, noise, relief, shifted
from assets.source.places.inks import Ink
from assets.source.places.relics import SKULLS, bone, candle, flame, flickering, ribs
from assets.source.places.tileset import Ground, Tileset

CELL = 32
_WALL_HEIGHT = 18
# Each floor tile's flagstones, as left, top, width and height.
_PAVINGS = (
    ((0, 0, 32, 32),),
    ((0, 0, 16, 16), (16, 0, 16, 16), (0, 16, 16, 16), (16, 16, 16, 16)),
    ((0, 0, 32, 14), (0, 14, 19, 18), (19, 14, 13, 18)),
    ((0, 0, 13, 19), (13, 0, 19, 19), (0, 19, 32, 13)),
)


def wall_top(solid: Mask) -> Mask:
    return solid & shifted(solid, 0, -_WALL_HEIGHT)


def wall(ink: Ink, solid: Mask, variant: int) -> Canvas:
    canvas = Canvas(3 * CELL, 3 * CELL)
    top = wall_top(solid)
    face = solid & ~top
    grain = noise(canvas.size, (5, 4), variant, 2) * 0.05
    bricks = masonry(canvas.size, (16, 6), variant).tone(0.05, 0.09, 0.2)
    canvas.paint(face, ink, 0.47 + bricks + grain - fade(canvas.y, 48, 64) * 0.24)
    if variant in (1, 3):
        niche = canvas.arch(48, 49, 6 if ink is Ink.CRYPT else 2, 61) & face
        canvas.light(shifted(niche, 0, 1) & face, 0.25)
        canvas.paint(niche, ink, 0.02)
        if ink is Ink.CRYPT and niche.any():
            canvas.sketch(SKULLS[2], 45, 55, Ink.BONE, 0.8)
    canvas.light(face & shifted(top, 0, 2), -0.2)
    inward = depth(top, 9)
    canvas.paint(top, ink, 0.11 + masonry(canvas.size, (16, 8), 0).tone(0, 0.03, 0.08) + grain * 0.6)
    coping = top & (inward <= 6)
    if ink is Ink.STONE:
        merlons = coping & ((canvas.x + 5) % 16 < 11) & ((canvas.y + 3) % 16 < 13)
        canvas.paint(coping, ink, 0.36 + grain)
        canvas.carve(merlons, ink, 0.7)
    else:
        down, across = np.gradient(inward)
        joints = (across == 0) & (canvas.x % 16 == 7) | (down == 0) & (canvas.y % 16 == 7)
        canvas.paint(coping, ink, 0.66 + relief(coping, 1) * 0.24 + grain - joints * 0.25)
    return canvas


def flagstones(ink: Ink, variant: int, tone: float = 0.44) -> Canvas:
    canvas = Canvas(CELL, CELL)
    rng = Random(variant)
    canvas.paint(canvas.everywhere, ink, tone - 0.24)
    grain = noise(canvas.size, (7, 5), variant, 3)
    for left, top, width, height in _PAVINGS[variant % len(_PAVINGS)]:
        slab = canvas.box(left, top, width - 1, height - 1)
        slab &= (
            canvas.distance(left + width / 2 - 0.5, top + height / 2 - 0.5) < np.hypot(width, height) / 2 - 2
        )
        lip = slab & (canvas.y == top) & (grain > -0.3)
        foot = slab & ~shifted(slab, -1, -1) & (grain < 0.3)
        canvas.paint(slab, ink, tone + rng.uniform(-0.04, 0.07) + grain * 0.05 + lip * 0.13 - foot * 0.09)
    canvas.light((canvas.x == CELL - 1) | (canvas.y == CELL - 1), -0.08)
    if variant >= 6:
        x = rng.randrange(8, 22)
        canvas.light(canvas.line((x, 0), (x - 2, 6), (x + 3, 11), (x + 2, 16), (x + 7, 19)), -0.12)
    return canvas


def standing(width: int = CELL, height: int = CELL) -> Canvas:
    """A canvas with the shadow of something that stands on it."""
    canvas = Canvas(width, height)
    canvas.paint(canvas.oval(width / 2 + 1, height - 6, width / 2 - 1, 5.5), Ink.IRON, 0, alpha=0.5)
    return canvas


def wall_shadow() -> Canvas:
    canvas = Canvas(CELL, CELL)
    canvas.paint(canvas.everywhere, Ink.IRON, 0, alpha=fade(canvas.y, 12, -2) * 0.6)
    return canvas


def _sarcophagus(ink: Ink) -> Canvas:
    canvas = standing(2 * CELL)
    canvas.carve(canvas.box(2, 25, 60, 5), ink, 0.4)
    canvas.carve(canvas.box(4, 16, 56, 11), ink, 0.42)
    for x in range(11, 58, 7):
        canvas.light(canvas.arch(x, 20, 2, 26), -0.24)
    canvas.carve(canvas.box(2, 2, 60, 17), ink, 0.62, bevel=2)
    canvas.carve(canvas.box(7, 5, 9, 11), ink, 0.5)
    canvas.carve(canvas.strokes([(21, 10, 5), (34, 10, 4), (52, 10, 2.6), (55, 8, 2)]), ink, 0.74, bevel=3)
    canvas.carve(canvas.oval(13, 10, 4, 3.6), ink, 0.8, bevel=3)
    canvas.carve(canvas.box(22, 9, 27, 2) | canvas.box(27, 6, 2, 8), Ink.GOLD, 0.55)
    return canvas


def _tomb(ink: Ink) -> Canvas:
    canvas = standing()
    lid = canvas.polygon((11, 1), (21, 1), (27, 8), (23, 24), (9, 24), (5, 8))
    canvas.carve(shifted(lid, 0, 3) | shifted(lid, 0, 6), ink, 0.34)
    canvas.carve(lid, ink, 0.68, bevel=2)
    canvas.carve(canvas.box(15, 5, 2, 15) | canvas.box(11, 9, 10, 2), Ink.GOLD, 0.55)
    return canvas


def _pillar(ink: Ink) -> Canvas:
    canvas = standing()
    canvas.carve(canvas.box(4, 24, 24, 7), ink, 0.42)
    canvas.carve(canvas.box(4, 18, 24, 8), ink, 0.62)
    shaft = canvas.box(8, 6, 16, 15) | canvas.oval(16, 21, 8, 3)
    canvas.carve(shaft, ink, 0.72 - fade(canvas.x, 9, 24) * 0.4 - (canvas.x % 3 == 1) * 0.13)
    canvas.carve(canvas.oval(16, 7, 10, 4.5), ink, 0.45)
    canvas.carve(canvas.oval(16, 5, 10, 4.5), ink, 0.78, wear=0.1)
    return canvas


def _boulders(ink: Ink) -> Canvas:
    canvas = standing()
    for left, top, width in ((9, 3, 15), (2, 13, 14), (16, 14, 14), (10, 21, 10)):
        block = canvas.polygon(
            (left + 1, top), (left + width, top + 2), (left + width - 1, top + 7), (left, top + 6)
        )
        canvas.carve(shifted(block, 0, 4) | shifted(block, 0, 2), ink, 0.38)
        canvas.carve(block, ink, 0.68, wear=0.1)
    return canvas


def barrels() -> Canvas:
    canvas = standing()
    for x, top in ((21, 5), (11, 11)):
        body = canvas.oval(x, top + 8, 8.5, 13) & canvas.box(0, top, CELL, 19)
        canvas.carve(body, Ink.WOOD, 0.62 - (canvas.x % 3 == 0) * 0.18, bevel=4)
        for hoop in (4, 12):
            ring = canvas.oval(x, top + hoop, 10, 4) & ~canvas.oval(x, top + hoop - 2, 10, 4)
            canvas.paint(ring & body, Ink.IRON, 0.6 - (canvas.x - x) * 0.04)
        canvas.carve(canvas.oval(x, top, 7, 3.5), Ink.WOOD, 0.8 - (canvas.y % 3 == 0) * 0.2)
    return canvas


def _brazier(fire: Ink, phase: float) -> Canvas:
    canvas = standing()
    legs = [[(16, 19, 1.4), (16 + side * 4, 25, 1.1), (16 + side * 8, 29, 1.2)] for side in (-1, 0, 1)]
    canvas.carve(canvas.strokes(*legs), Ink.IRON, 0.6)
    canvas.carve(canvas.oval(16, 16, 10, 7) & (canvas.y >= 16), Ink.GOLD, 0.45, bevel=2)
    canvas.carve(canvas.oval(16, 16, 11, 3), Ink.GOLD, 0.7)
    canvas.paint(canvas.oval(16, 16, 8, 2), fire, 0.25)
    for x, height in ((12, 9), (20, 10), (16, 14)):
        flame(canvas, x, 17, height, phase, fire)
    return canvas


def _candles(phase: float) -> Canvas:
    canvas = Canvas(CELL, CELL)
    for x, base, height in ((12, 18, 8), (19, 20, 5), (15, 24, 3)):
        candle(canvas, x, base, height, phase)
    canvas.glow(16, 16, 16, Ink.FIRE, 0.3)
    return canvas


def _torch(fire: Ink, phase: float) -> Canvas:
    canvas = Canvas(CELL, CELL)
    canvas.carve(canvas.box(15, 21, 2, 8) | canvas.box(13, 20, 6, 3), Ink.GOLD, 0.5)
    canvas.glow(16, 16, 16, fire, 0.4)
    flame(canvas, 16, 20, 11, phase, fire)
    return canvas


def pool_of_light(ink: Ink) -> Canvas:
    canvas = Canvas(3 * CELL, 3 * CELL)
    canvas.glow(48, 48, 48, ink, 0.3)
    return canvas


def _remains(variant: int) -> Canvas:
    canvas = Canvas(CELL, CELL)
    if variant:
        ribs(canvas, 13, 16, 4)
        bone(canvas, (6, 26), (14, 28), 0.5)
    else:
        bone(canvas, (15, 24), (26, 19), 0.5)
        bone(canvas, (19, 15), (24, 27), 0.5)
    canvas.sketch(SKULLS[variant], 4, 11, Ink.BONE, 0.8)
    return canvas


def _pebbles(ink: Ink) -> Canvas:
    canvas = Canvas(CELL, CELL)
    for x, y, radius in ((7, 22, 3), (13, 26, 2), (22, 9, 2.4), (26, 13, 1.6), (19, 20, 1.5)):
        canvas.paint(canvas.oval(x + 1, y + 1.5, radius, radius * 0.7), ink, 0.2)
        canvas.carve(canvas.oval(x, y, radius, radius * 0.7), ink, 0.55)
    return canvas


def _moss() -> Canvas:
    canvas = Canvas(CELL, CELL)
    growth = noise(canvas.size, (5, 3), 5, 2) * 0.5 + 0.8 - canvas.distance(16, 17) / 13
    canvas.paint(growth > 0.1, Ink.GRASS, 0.26 + growth * 0.2, alpha=0.7)
    return canvas


def _carpet() -> Canvas:
    canvas = Canvas(CELL, CELL)
    off = np.abs(canvas.y - 15.5)
    diamonds = np.abs(canvas.x % 16 - 7.5) + off == 6
    canvas.paint(off < 14, Ink.CRIMSON, 0.36 + diamonds * 0.14 - (off > 12) * 0.15)
    canvas.paint(off == 11.5, Ink.GOLD, 0.4)
    return canvas


def _hanging() -> Canvas:
    canvas = Canvas(CELL, CELL)
    cloth = canvas.polygon((9, 12), (23, 12), (23, 27), (16, 32), (9, 27))
    canvas.carve(cloth, Ink.CRIMSON, 0.66 + np.sin(canvas.x * 1.3) * 0.1)
    canvas.paint(canvas.oval(16, 21, 4, 4) & ~canvas.oval(18, 20, 3.4, 3.4), Ink.GOLD, 0.8)
    canvas.carve(canvas.box(7, 11, 18, 2), Ink.GOLD, 0.6)
    return canvas


def _doorway(ink: Ink) -> Canvas:
    canvas = Canvas(2 * CELL, CELL)
    opening = canvas.oval(32, 24, 22, 17) | canvas.box(10, 24, 44, 8)
    voussoirs = np.arctan2(canvas.y - 28, canvas.x - 31.5) * 5 % 1 < 0.16
    canvas.carve(canvas.oval(32, 24, 28, 23) | canvas.box(4, 24, 56, 8), ink, 0.68 - voussoirs * 0.3, bevel=2)
    canvas.paint(opening, Ink.CRIMSON, fade(canvas.y, 10, 34) * 0.5, dither=1)
    bars = (canvas.x % 5 < 2) | (canvas.y % 7 == 5)
    canvas.paint(opening & bars, Ink.IRON, 0.4 + (canvas.x % 5 == 0) * 0.25)
    return canvas


def battlefield(
    name: str,
    ink: Ink,
    fire: Ink,
    walls: Ground,
    floor: Callable[[int], Canvas],
    moonlight: Canvas | None = None,
) -> Tileset:
    """Every such sheet has the same tiles in the same places, and room after them for its own."""
    tiles = Tileset(name, CELL, columns=16, rows=12)
    tiles.add_terrain(walls)
    for variant in range(8):
        tiles.add("floor", floor(variant))
    furnish(tiles, ink, fire, moonlight)
    return tiles


def furnish(tiles: Tileset, ink: Ink, fire: Ink, moonlight: Canvas | None = None) -> None:
    """Add the litter, obstacles and lights of a room."""
    tiles.add("shadow", wall_shadow())
    tiles.add("bones", _remains(0))
    tiles.add("ribs", _remains(1))
    tiles.add("pebbles", _pebbles(ink))
    tiles.add("moss", _moss())
    carpet = _carpet()
    tiles.add("carpet_across", carpet)
    tiles.add("carpet_down", carpet.resampled(carpet.y, carpet.x))
    tiles.add("banner", _hanging())
    tiles.add("pillar", _pillar(ink), obstacle=True)
    tiles.add("tomb", _tomb(ink), obstacle=True)
    tiles.add("boulders", _boulders(ink), obstacle=True)
    tiles.add("barrels", barrels(), obstacle=True)
    tiles.add("sarcophagus", _sarcophagus(ink), obstacle=True)
    tiles.add("doorway", _doorway(ink))
    tiles.add("brazier", flickering(partial(_brazier, fire)), obstacle=True)
    tiles.add("candles", flickering(_candles))
    tiles.add("torch", flickering(partial(_torch, fire)))
    tiles.add("firelight", pool_of_light(fire))
    tiles.add("moonlight", moonlight or pool_of_light(Ink.MOONLIGHT))
