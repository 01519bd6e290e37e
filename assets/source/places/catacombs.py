"""The catacombs' ground and backdrops: ochre stone packed with bones, and vaults that go on for ever."""

from functools import partial
from random import Random

import numpy as np

from assets.source.canvas import Canvas
from assets.source.fields import Mask, depth, fade, masonry, noise, relief, sample, scatter, shifted
from assets.source.places import obstacles
from assets.source.places.bonework import (
    archivolt,
    burial_niche,
    cobbles,
    root,
    round_arch,
    skull,
    stacked_bones,
)
from assets.source.places.inks import Ink
from assets.source.places.relics import candle
from assets.source.places.terrain import TILE, depths
from assets.source.places.terrain_sheet import TerrainLook

_STOREY = 288


def ochre_stone(solid: Mask, variant: int, sloping: bool = False) -> Canvas:
    canvas, rng = Canvas(3 * TILE, 3 * TILE), Random(variant)
    inward, below = depths(solid, sloping)
    # The stones that lie across the tile's borders are the same in every variant.
    shared = [(x + dx, y + dy) for x in (16, 32) for y in (0, 16, 32) for dx, dy in ((0, 2), (-1, 10))]
    own = [(24, 16), (24, 32), (24 + rng.uniform(-1.5, 1.5), 24 + rng.uniform(-1, 1))]
    stones = cobbles(canvas, [*shared, *own], [0.03, -0.05] * 6 + [0, 0, rng.uniform(-0.1, 0.12)])
    canvas.paint(solid, Ink.OCHRE, 0.56 + stones + noise(canvas.size, (3, 2), variant) * 0.04)
    if variant in (2, 4, 5, 7) and not solid.all() and not sloping:
        canvas.paint(canvas.oval(24.5, 26.5, 5.5, 5.5), Ink.OCHRE, 0.12)
        canvas.place(skull(variant % 2), 20, 23 if below[16, 24] == 0 else 22, 1.2)
    canvas.tone *= 1.08 - fade(inward, 3, TILE) * 0.8
    canvas.light(inward == 1, 0.06 + relief(solid, 1) * 0.16)
    thickness = 4 + (sample(noise((TILE, 1), (4, 1), variant), canvas.x, canvas.y) > 0.1)
    joint = (canvas.x % TILE == 3 + variant * 5 % 11) & (below > 0)
    canvas.light(solid & (below == thickness), -0.34)
    slab = (
        0.84 - below * 0.06 + (below == 0) * 0.12 - joint * 0.3 + noise(canvas.size, (3, 1), variant) * 0.05
    )
    canvas.paint(solid & (below < thickness), Ink.OCHRE, slab)
    return canvas


def _shelf(joins: obstacles.Joins, variant: int) -> Canvas:
    canvas = Canvas(TILE, TILE)
    canvas.place(obstacles.ledge(joins, variant), 0, 0, 0.95, Ink.IVORY)
    return canvas


TERRAIN = TerrainLook(
    "catacombs",
    ochre_stone,
    _shelf,
    partial(obstacles.ladder, Ink.WOOD, Ink.IVORY),
    partial(obstacles.spikes, Ink.IRON),
    partial(obstacles.cracked_block, Ink.ASHLAR, 0.62),
    partial(obstacles.loose_stones, Ink.BONE, Ink.IVORY),
)


def backdrops() -> dict[str, Canvas]:
    return {"sky": _depths(), "far": _burial_wall(), "middle": _piers(), "near": _roots(), "fog": _dust()}


def _depths() -> Canvas:
    """Arcade behind arcade, each darker than the haze beyond it."""
    canvas = Canvas(480, 270)
    haze = 0.3 + np.exp(-(((canvas.y - 150) / 95) ** 2)) * 0.48 + noise(canvas.size, (120, 60), 3, 2) * 0.06
    canvas.paint(canvas.everywhere, Ink.UMBER, haze, dither=1)
    for bay, storey, shade in ((24, 44, 0.86), (60, 104, 0.66)):
        aside, down = np.abs((canvas.x + 7) % bay - bay / 2 + 0.5), (canvas.y + 20) % storey
        opening = np.hypot(aside, np.minimum(down - bay * 0.62, 0)) < bay * 0.37
        canvas.paint(~opening, Ink.UMBER, haze * shade + (down == 0) * 0.1 - (down == 2) * 0.06, dither=0.6)
        lamps = (down == storey - 1) & opening & (scatter(canvas.size, bay) > 0.93)
        canvas.paint(lamps, Ink.FIRE, 0.6)
    return canvas


def _burial_wall() -> Canvas:
    wall = Canvas(448, _STOREY)
    for number in range(2):
        wall.place(_bay(number), number * 224 - 80, 0)
    return wall


def _bay(number: int) -> Canvas:
    """An open arch, and beside it the dead in their tiers."""
    bay, rng = Canvas(224, _STOREY), Random(number + 4)
    blocks = masonry(bay.size, (16, 8), number).tone(0.025, 0.025, 0.07)
    bay.paint(bay.everywhere, Ink.UMBER, 0.27 + blocks + noise(bay.size, (14, 9), number, 3) * 0.03)
    bay.place(stacked_bones(224, 24, number), 0, 250, 0.46, Ink.UMBER)
    arch = Canvas(128, 208)
    opening = archivolt(arch, 64, 0, 64, 10, Ink.UMBER, 0.34)
    arch.paint(opening & ~shifted(opening, -6, 0), Ink.UMBER, 0.12)
    bay.erase(round_arch(bay, 80, 44, 56, 244))
    bay.place(arch, 16, 36)
    for top in (244, 274):
        bay.carve(bay.box(0, top, 224, 5), Ink.UMBER, 0.32, wear=0.03)
    for top in range(22, 230, 26):
        bay.place(burial_niche(rng.randrange(3)), 168, top, 0.8, Ink.UMBER)
    for top in rng.sample(range(48, 230, 52), 2):
        x = rng.choice((174, 208))
        bay.light(bay.painted, fade(bay.distance(x, top + 6), 30, 0) ** 1.5 * 0.3)
        candle(bay, x, top + 14, 4, top / 9)
    return bay


def _piers() -> Canvas:
    canvas = Canvas(640, 400)
    for left in (0, 320):
        vault = Canvas(320, 190)
        archivolt(vault, 160, 0, 160, 15, Ink.UMBER, 0.17)
        if left:
            vault.erase(np.abs(vault.x - 178 + noise(vault.size, (9, 5), 2) * 9) < 44)
        canvas.place(vault, left + 60, 10)
        pier = Canvas(40, 400)
        pier.place(stacked_bones(32, 400, left, period=20), 4, 0, 0.36, Ink.UMBER)
        pier.tone *= 1.1 - ((pier.x - 14) / 22) ** 2
        for top in (190, 330):
            pier.carve(pier.box(0, top, 40, 6) | pier.box(2, top + 6, 36, 4), Ink.UMBER, 0.2)
        canvas.place(pier, left + 40, 0)
    for x, length, girth in ((512, 120, 3.5), (600, 170, 4.5), (180, 70, 2.5)):
        root(canvas, (x, 22), length, girth, x, 0.24)
    return canvas


def _roots() -> Canvas:
    """Great roots that twine from storey to storey."""
    canvas = Canvas(800, 480)
    for middle, girth, turns in ((210, 6, 2), (216, 3, 3), (640, 4, 1), (634, 2, 4)):
        centre = middle + np.sin(canvas.y / 480 * np.pi * 2 * turns + middle) * 10
        wood = np.abs(canvas.x - centre + noise(canvas.size, (40, 24), middle) * 4) < girth
        canvas.paint(wood, Ink.ROOT, 0.1 + (depth(wood, 2) == 1) * (canvas.x < centre) * 0.24)
    for x, y in ((210, 60), (214, 290), (638, 170)):
        root(canvas, (x, y), 130, 3, y, 0.12)
    return canvas


def _dust() -> Canvas:
    canvas = Canvas(480, 320)
    drift = fade(noise(canvas.size, (160, 54), 7, 3), 0, 1)
    motes = (scatter(canvas.size, 3) > 0.997) & (drift > 0.1)
    canvas.paint(canvas.everywhere, Ink.OCHRE, 0.66, alpha=drift * 0.1 + motes * 0.45)
    return canvas
