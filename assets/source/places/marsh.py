"""The marsh's backdrops, which all stand in one mere, and its sheets."""

from functools import partial
from random import Random

import numpy as np

from assets.source.canvas import Canvas
from assets.source.fields import fade, noise, sample, scatter
from assets.source.places import graveyard, obstacles, village, wetland
from assets.source.places.inks import Ink
from assets.source.places.peat import boardwalk, peat
from assets.source.places.relics import flickering
from assets.source.places.skies import night_sky, raise_spire
from assets.source.places.terrain_sheet import TerrainLook
from assets.source.places.tileset import Tileset

_WIDTH = 720
_HEIGHT = 320
_HORIZON = 150
_MOON = (372, 50)

TERRAIN = TerrainLook(
    "marsh",
    peat,
    boardwalk,
    partial(obstacles.ladder, Ink.DRIFTWOOD, Ink.GOLD),
    partial(obstacles.spikes, Ink.PEAT),
    partial(obstacles.cracked_block, Ink.CRYPT, 0.7),
    partial(obstacles.loose_stones, Ink.ASHLAR, Ink.BONE),
)


def backdrops() -> dict[str, Canvas]:
    return {"sky": _sky(), "far": _far_shore(), "middle": _islets(), "near": _willows(), "fog": _mist()}


def _sky() -> Canvas:
    sky = night_sky(_WIDTH, _MOON, 31, Ink.MARSH_SKY, Ink.MARSH_MOON)
    haze = fade(sky.y + noise(sky.size, (80, 7), 5, 2) * 9, 92, _HORIZON - 6)
    sky.paint(haze > 0, Ink.MARSH_SKY, sky.tone * (1 - haze) + haze * 0.6, dither=0.5)
    spire = Canvas(*sky.size)
    raise_spire(spire, _MOON[0], 134, 0.58)
    sky.place(spire, 0, 0, ramp=Ink.ALDER)
    sky.paint(
        spire.painted, Ink.ALDER, spire.tone * 0.6 + 0.2 + fade(sky.y, 105, _HORIZON) * 0.34, dither=0.3
    )
    sky.paint(spire.painted_with(Ink.FIRE), Ink.GOLD, 0.9)
    down = sky.y - _HORIZON
    ripples = noise(sky.size, (16, 1.4), 3, 2)
    path = np.exp(-(((sky.x - _MOON[0]) / (16 + np.abs(down) * 0.3)) ** 2))
    sheen = np.exp(-(((sky.x - _MOON[0]) / 170) ** 2)) * 0.12 + 0.36
    tone = 0.1 + sheen * fade(down, 110, -10) + ripples * 0.05 + (ripples + path > 0.85) * path * 0.36
    sky.paint(down >= 0, Ink.WATER, tone, dither=0.3)
    return sky


def _stand(canvas: Canvas, thing: Canvas, x: int, shore: int, gain: float) -> None:
    """Only its windows keep their colour."""
    shape = Canvas(*thing.size)
    shape.place(thing, 0, 0, gain, Ink.ALDER)
    shape.paint(thing.painted_with(Ink.GOLD) & (thing.tone > 0.58), Ink.GOLD, 0.62)
    canvas.place(shape, x - thing.width // 2, shore - thing.height)


def _shrunk(thing: Canvas, times: float) -> Canvas:
    small = Canvas(int(thing.width / times), int(thing.height / times))
    return thing.resampled(small.x * times, small.y * times)


def _reflect(canvas: Canvas, shore: int, reach: int) -> Canvas:
    """Below the shore, all that stands on it lies broken on the water."""
    ripples = noise(canvas.size, (24, 1.5), shore)
    down = canvas.y - shore
    image = canvas.resampled((canvas.x + ripples * (2 + down * 0.06)) % canvas.width, shore - 1 - down * 1.3)
    image.alpha *= (down >= 0) * (ripples < 0.55) * np.round(fade(down, reach, 0) * 3) / 4
    canvas.erase(down >= 0)
    canvas.place(image, 0, 0, 0.8)
    return canvas


def _reed_beds(canvas: Canvas, shore: int, height: float, tone: float, seed: int) -> None:
    beds = fade(noise((canvas.width, 1), (70, 1), seed, 2), -0.25, 0.5)
    for rank in range(2):
        stems = sample(scatter((canvas.width, 1), seed + rank), canvas.x + canvas.y // 7 * rank, canvas.y)
        up = shore - canvas.y
        tall = beds * height * (0.3 + stems**2 * 0.7) / (1 + rank * 0.5)
        canvas.paint((up > 0) & (up < tall), Ink.ALDER, tone - rank * 0.1 + up / height * 0.22)


def _far_shore() -> Canvas:
    canvas = Canvas(_WIDTH, _HEIGHT)
    shore = _HORIZON + 6
    crowns = noise((_WIDTH, 1), (90, 1), 2) * 12 + np.abs(noise((_WIDTH, 1), (9, 1), 3, 2)) * 8 + 9
    canvas.paint(canvas.y > shore - crowns, Ink.ALDER, 0.42)
    for x, thing, times in (
        (90, village.windmill(), 3.4),
        (560, village.belfry(), 5),
        *((x, village.hut(96, x, lit=x % 20 == 0), 4.4) for x in (140, 170, 500, 530, 600, 630)),
    ):
        _stand(canvas, _shrunk(thing, times), x, shore, 0.4)
    haze = 0.5 + fade(canvas.y, shore - 22, shore) * 0.16
    canvas.paint(canvas.painted_with(Ink.ALDER), Ink.ALDER, haze + (canvas.tone < 0.4) * -0.08, dither=0.5)
    return _reflect(canvas, shore, 44)


def _islets() -> Canvas:
    canvas = Canvas(_WIDTH + 120, _HEIGHT)
    shore = 184
    for x, size in ((30, 84), (236, 104), (290, 66), (590, 92), (700, 60)):
        _stand(canvas, wetland.willow(size, size, x), x, shore + 3, 0.66)
    for x, lean, sunk in ((130, 0.1, 8), (500, -0.12, 14), (770, 0.04, 2)):
        house = _shrunk(village.hut(112, x, lit=x != 500), 2).leaning(lean)
        _stand(canvas, house, x, shore + sunk, 0.72)
    for x in (176, 352, 384, 650):
        _stand(canvas, _shrunk(graveyard.cross(ringed=x == 352), 1.8), x, shore + 5, 0.5)
    _reed_beds(canvas, shore, 20, 0.26, 4)
    return _reflect(canvas, shore, 60)


def _willows() -> Canvas:
    canvas = Canvas(_WIDTH + 400, _HEIGHT)
    shore = 226
    for x, width, height in ((110, 200, 210), (640, 170, 176), (880, 120, 120)):
        _stand(canvas, wetland.willow(width, height, x + 1), x, shore + 6, 0.5)
    _reed_beds(canvas, shore, 40, 0.14, 9)
    return _reflect(canvas, shore, 90)


def _mist() -> Canvas:
    canvas = Canvas(_WIDTH, _HEIGHT)
    veils = noise(canvas.size, (140, 8), 12, 3)
    band = np.exp(-(((canvas.y - 204) / 20) ** 2))
    canvas.paint(canvas.everywhere, Ink.MARSH_SKY, 0.8, alpha=fade(veils, -0.2, 0.9) * band * 0.22)
    rng = Random(5)
    for _ in range(26):
        firefly = Canvas(9, 9)
        firefly.glow(4.5, 4.5, 4.5, Ink.WISP, 0.3)
        firefly.paint(firefly.box(4, 4, 1, 1), Ink.WISP, rng.uniform(0.55, 0.9))
        canvas.place(firefly, rng.randrange(10, _WIDTH - 20), rng.triangular(70, 220, 190))
    return canvas


def props(name: str) -> Tileset:
    tiles = Tileset(name, 16, columns=32, rows=28)
    tiles.add("belfry", village.belfry())
    tiles.add("windmill", village.windmill())
    tiles.add("great_willow", wetland.willow(176, 176, 3))
    tiles.add("willow", wetland.willow(112, 112, 12))
    tiles.add("stilt_house", village.hut(112, 1, lit=True))
    tiles.add("ruined_hut", village.hut(80, 4, lit=False))
    tiles.add("water", wetland.drifting(wetland.water))
    tiles.add("lantern", flickering(village.lantern))
    tiles.add("drying_net", village.drying_net())
    tiles.add("tall_reeds", wetland.reeds(48, 48, 1))
    tiles.add("reeds", wetland.reeds(32, 32, 2))
    tiles.add("wisp", wetland.drifting(wetland.wisp))
    tiles.add("rowing_boat", village.rowing_boat())
    tiles.add("braces", village.braces())
    tiles.add("hanging_moss", wetland.hanging_moss(1))
    tiles.add("mooring_post", village.mooring_post())
    tiles.add("stilt", village.stilt())
    tiles.add("lilies", wetland.lilies())
    tiles.add("toadstools", wetland.toadstools())
    tiles.add("sunken_log", wetland.sunken_log(1))
    coffin = Canvas(48, 16)
    coffin.place(graveyard.buried_skeleton(), 0, 0, 1.1, Ink.DRIFTWOOD)
    tiles.add("buried_skeleton", coffin)
    for seed in range(4):
        tiles.add("sedge", wetland.reeds(16, 16, seed))
    for variant in range(4):
        tiles.add("back_wall", wetland.hollow_wall(variant))
    return tiles
