"""The battle tiles of a landing in the marsh: turf, a stockade, a jetty and what is moored to it."""

from random import Random

import numpy as np

from assets.source.canvas import Canvas
from assets.source.fields import Mask, depth, fade, noise, sample, scatter, shifted
from assets.source.places import village, wetland
from assets.source.places.battlefields import barrels, pool_of_light, standing, wall_shadow
from assets.source.places.inks import Ink
from assets.source.places.relics import flame, flickering
from assets.source.places.terrain import rock
from assets.source.places.tileset import Tileset

_CELL = 32
_STOCKADE_HEIGHT = 19


def _stockade(solid: Mask, variant: int) -> Canvas:
    """Sharpened logs, which hold back the alders."""
    canvas = Canvas(3 * _CELL, 3 * _CELL)
    rng = Random(variant)
    top = solid & shifted(solid, 0, -_STOCKADE_HEIGHT)
    canvas.paint(solid, Ink.ALDER, 0.16)
    crowns: list[tuple[float, float, float]] = [
        (x, y, 0) for x in (32, 48, 64) for y in (32, 48, 64) if (x, y) != (48, 48)
    ]
    crowns += [(x + rng.uniform(-2, 2), y + rng.uniform(-2, 2), 0.08) for x in (42, 54) for y in (42, 54)]
    leaves = np.tile(noise((_CELL, _CELL), (2.6, 2), 4), (3, 3))
    for x, y, lift in sorted(crowns, key=lambda crown: crown[1]):
        light = 0.66 + lift - canvas.distance(x - 3, y - 5) * 0.036 + leaves * 0.14
        canvas.paint(top & (canvas.distance(x, y) + leaves * 2 < 9), Ink.ALDER, light)
    canvas.light(top, fade(depth(top, 16), 3, 16) * -0.16)
    canvas.light(depth(solid, 3) == 1, -0.3)
    across = canvas.x % 8
    points = sample(scatter((4, 1), variant), canvas.x / 8, canvas.y) * 4 - np.abs(across - 3) * 1.4
    logs = solid & ~top & (across < 7) & (canvas.y > 47 - points)
    tone = 0.78 - np.abs(across - 2) * 0.09 + noise(canvas.size, (1, 7), variant) * 0.08
    canvas.paint(logs, Ink.DRIFTWOOD, tone - fade(canvas.y, 46, 64) * 0.36)
    canvas.paint(logs & (np.abs(canvas.y - 55.5) < 1), Ink.PEAT, tone)
    return canvas


def _turf(variant: int) -> Canvas:
    canvas = Canvas(_CELL, _CELL)
    rng = Random(variant)
    # Only the middle differs, so that any two meet.
    own = fade(canvas.distance(16, 16), 17, 8)
    swell = (
        noise(canvas.size, (11, 7), 1, 2) * (1 - own) * 0.6 + noise(canvas.size, (11, 7), variant, 2) * own
    )
    blades = noise(canvas.size, (1, 2.6), variant)
    canvas.paint(canvas.everywhere, Ink.TURF, 0.5 + swell * 0.13 + blades * 0.1)
    for _ in range(1 + variant % 3):
        tuft = "..8.. 7.7.8 .767. 23332"
        canvas.sketch(tuft, rng.randint(1, 26), rng.randint(1, 27), Ink.TURF)
    if variant == 5:
        rock(canvas, 21, 12, 2.6, Ink.DRIFTWOOD, 1)
    return canvas


def _path(variant: int) -> Canvas:
    canvas = Canvas(_CELL, _CELL)
    rng = Random(variant)
    for x, y in ((7, 7), (22, 8), (14, 17), (26, 22), (7, 25), (18, 27)):
        stone = canvas.oval(x + rng.uniform(-1, 1), y + rng.uniform(-1, 1), rng.uniform(3, 6), 3)
        canvas.paint(shifted(stone, 0, 2), Ink.TURF, 0.2)
        canvas.carve(stone, Ink.DRIFTWOOD, rng.uniform(0.52, 0.66))
    return canvas


def _deck(canvas: Canvas, deck: Mask, seed: int, tone: float) -> None:
    board = sample(scatter((32, 1), seed), canvas.x / 8, canvas.y) * 0.14
    grain = noise(canvas.size, (1, 11), seed) * 0.07
    canvas.paint(deck, Ink.PEAT, tone + board + grain + (canvas.x % 8 == 0) * 0.1 - (canvas.x % 8 == 7) * 0.4)
    canvas.paint(deck & (canvas.x % 8 == 3) & (canvas.y % 32 == 4), Ink.IRON, 0.3)


def _jetty(variant: int) -> Canvas:
    canvas = Canvas(_CELL, _CELL)
    _deck(canvas, canvas.everywhere, variant, 0.62)
    canvas.light(canvas.box(variant * 8, 14 + variant * 4, 8, 1), -0.35)
    return canvas


def _piles() -> Canvas:
    """For the water below a jetty."""
    canvas = Canvas(_CELL, _CELL)
    canvas.paint(canvas.y < 22, Ink.WATER, 0.04, alpha=fade(canvas.y, 22, 13))
    _deck(canvas, canvas.y < 4, 1, 0.36)
    canvas.paint(canvas.oval(16, 18, 7, 2.6) & ~canvas.oval(16, 17, 6, 2), Ink.WATER, 0.66)
    canvas.carve(canvas.box(13, 2, 6, 16), Ink.DRIFTWOOD, 0.62 - canvas.y * 0.018, bevel=2)
    return canvas


def _barge() -> Canvas:
    """Its deck is four cells by two, and it is boarded from the left."""
    canvas = Canvas(7 * _CELL, 4 * _CELL)
    reach = np.abs(canvas.y - 63.5)
    hull = (canvas.x >= 26) & (reach < 41 * fade(canvas.x, 214, 150) ** 0.65 - fade(canvas.x, 34, 24) * 6)
    canvas.paint(shifted(hull, 0, 20), Ink.WATER, 0.04, alpha=0.7)
    canvas.paint(shifted(hull, 0, 15), Ink.WATER, 0.66)
    for drop in range(14, 0, -1):
        canvas.paint(shifted(hull, 0, drop), Ink.WOOD, 0.8 - drop * 0.024 - (drop % 5 == 0) * 0.2)
    boards = Canvas(canvas.height, canvas.width)
    _deck(boards, hull.T, 7, 0.7)
    canvas.place(boards.resampled(canvas.y, canvas.x), 0, 0)
    rail = hull & (depth(hull, 6) < 6) & ((canvas.x > 40) | (reach > 30))
    canvas.light(hull & shifted(rail, 0, 5), -0.32)
    canvas.carve(rail, Ink.GOLD, 0.55, bevel=2)
    coil = canvas.distance(178, 64, 1.2)
    canvas.carve((coil < 9) & (coil > 2), Ink.DRIFTWOOD, 0.9 - coil // 1.3 % 2 * 0.3, wear=0)
    canvas.carve(canvas.box(162, 34, 3, 60) & hull, Ink.GOLD, 0.45)
    canvas.carve(canvas.strokes([(204, 66, 4), (214, 54, 3), (213, 42, 2), (207, 41, 2)]), Ink.GOLD, 0.62, 2)
    for x in (72, 120):
        canvas.carve(canvas.strokes([(x, 98, 1.2), (x - 14, 118, 1.2), (x - 19, 125, 2.6)]), Ink.PEAT, 0.9)
    return canvas


def _bollard() -> Canvas:
    canvas = standing()
    canvas.carve(canvas.box(10, 7, 12, 17) | canvas.oval(16, 24, 6, 3), Ink.DRIFTWOOD, 0.55, 3, 0.1)
    canvas.carve(canvas.box(9, 14, 14, 6), Ink.GOLD, 0.66 - canvas.y % 2 * 0.3)
    canvas.carve(canvas.oval(16, 7, 6, 3), Ink.DRIFTWOOD, 0.85)
    return canvas


def _lamp(phase: float) -> Canvas:
    canvas = standing()
    canvas.carve(canvas.oval(16, 26, 8, 4), Ink.DRIFTWOOD, 0.5, bevel=2)
    canvas.carve(canvas.box(14, 14, 4, 12), Ink.DRIFTWOOD, 0.62)
    canvas.paint(canvas.box(11, 5, 10, 11), Ink.GOLD, 0.7 - (np.abs(canvas.x - 15.5) > 4) * 0.5)
    flame(canvas, 16, 14, 6, phase)
    canvas.carve(canvas.polygon((8, 6), (16, 0), (24, 6)) | canvas.box(10, 15, 12, 2), Ink.IRON, 0.6)
    return canvas


def _on_cells(thing: Canvas, columns: int, rows: int, gain: float = 1.2) -> Canvas:
    """One of the marsh's props, standing at the foot of whole cells."""
    canvas = Canvas(columns * _CELL, rows * _CELL)
    canvas.place(thing, (canvas.width - thing.width) // 2, canvas.height - thing.height - 2, gain)
    return canvas


def landing(name: str) -> Tileset:
    tiles = Tileset(name, _CELL, columns=16, rows=14)
    tiles.add_terrain(_stockade)
    tiles.add("barge", _barge())
    tiles.add("willow", _on_cells(wetland.willow(128, 126, 12), 4, 4))
    tiles.add("stilt_house", _on_cells(village.hut(96, 1, lit=True), 3, 3), obstacle=True)
    tiles.add("firelight", pool_of_light(Ink.FIRE))
    tiles.add("moonlight", pool_of_light(Ink.MARSH_MOON))
    tiles.add("rowing_boat", _on_cells(village.rowing_boat(), 2, 1))
    for variant in range(8):
        tiles.add("floor", _turf(variant))
    for variant in range(3):
        tiles.add("path", _path(variant))
        tiles.add("jetty", _jetty(variant))
    tiles.add("piles", _piles())
    tiles.add("shadow", wall_shadow())
    tiles.add("lilies", _on_cells(wetland.lilies(), 1, 1))
    tiles.add("toadstools", _on_cells(wetland.toadstools(), 1, 1))
    tiles.add("barrels", barrels(), obstacle=True)
    tiles.add("mooring_post", _bollard(), obstacle=True)
    tiles.add("lantern", flickering(_lamp), obstacle=True)
    tiles.add("wisp", wetland.drifting(wetland.wisp))
    return tiles
