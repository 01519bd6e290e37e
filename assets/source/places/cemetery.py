"""The cemetery's backdrops and its sheet of props."""

from random import Random

import numpy as np

from assets.source.canvas import Canvas
from assets.source.fields import Field, fade, noise, sample
from assets.source.places import graveyard
from assets.source.places.inks import Ink
from assets.source.places.relics import abyss, flickering
from assets.source.places.skies import night_sky, raise_crag, raise_spire
from assets.source.places.terrain import subsoil
from assets.source.places.tileset import Tileset

_WIDTH = 720
_HEIGHT = 320  # deeper than the screen, so that no layer ends in view as the camera rises


def backdrops() -> dict[str, Canvas]:
    sky = night_sky(_WIDTH, (340, 78), 54)
    raise_spire(sky, 348, 146, 1)
    return {"sky": sky, "far": crags(_WIDTH), "middle": hills(_WIDTH), "near": _thicket(), "fog": fog(_WIDTH)}


def crags(width: int) -> Canvas:
    canvas = Canvas(width, _HEIGHT)
    rng = Random(2)
    for rank, (tone, top) in enumerate(((0.44, 148), (0.27, 160))):
        for x in range(0, width, 30):
            rise = max(np.sin(x * 6 * np.pi / width + rank), 0) ** 2 * 28 + rng.uniform(-14, 12)
            raise_crag(canvas, x + rng.uniform(-9, 9), top - rise, rng.uniform(19, 32), tone, x + rank)
    haze = fade(canvas.y + noise(canvas.size, (70, 9), 4, 3) * 9, 158, 196)
    canvas.paint(canvas.painted | (haze > 0.7), Ink.CRAG, canvas.tone * (1 - haze) + haze * 0.56, dither=0.5)
    return canvas


def hillside(canvas: Canvas, crest: Field, tone: float, seed: int) -> None:
    """Long grass, combed by the wind, that catches the moon along each crest."""
    down = canvas.y - crest
    blades = sample(noise(canvas.size, (1.5, 6), seed), canvas.x + canvas.y * 0.5, canvas.y)
    swathes = noise(canvas.size, (46, 9), seed + 1, 2)
    light = fade(down + blades * 6 - sample(swathes, canvas.x, down) * 9, 26, -4) ** 1.6
    canvas.paint(down > blades * 2, Ink.HILL, (0.1 + light * tone) * fade(down, 60, 25))


def _crest(canvas: Canvas, level: float, swell: float, seed: int) -> Field:
    return level + noise((canvas.width, 1), (85, 1), seed, 2) * swell


def _distant_grave(rng: Random, size: float) -> Canvas:
    grave = Canvas(16, 24)
    top = 24 - size * rng.uniform(0.7, 1.2)
    if rng.random() < 0.45:
        shape = grave.box(7, top - 3, 2, 24) | grave.box(4, top, 8, 2)
    else:
        shape = grave.arch(8, top, size * 0.28, 24)
    grave.carve(shape, Ink.CRAG, 0.3, wear=0)
    return grave.leaning(rng.uniform(-0.15, 0.15))


def hills(width: int) -> Canvas:
    canvas = Canvas(width, _HEIGHT)
    rng = Random(6)
    for rank, (level, tone) in enumerate(((194, 0.45), (208, 0.6), (225, 0.72))):
        crest = _crest(canvas, level, 11, rank + 11)
        for x in range(rank * 47, width - 40, 170):
            size = rng.randrange(40, 58) + rank * 6
            tree = graveyard.dead_tree(size, size, x)
            canvas.place(tree, x - size // 2, crest[0, x] - size + 4, 0.42, Ink.CRAG)
        for x in rng.sample(range(width), width // 19):
            canvas.place(_distant_grave(rng, 9 + rank * 2), x - 8, crest[0, x] - 21, 1 + rank * 0.16)
        hillside(canvas, crest, tone, rank)
    return canvas


def _thicket() -> Canvas:
    canvas = Canvas(_WIDTH + 240, _HEIGHT)
    crest = _crest(canvas, 236, 7, 5)
    things = [
        (60, graveyard.dead_tree(150, 170, 21)),
        (560, graveyard.dead_tree(130, 140, 34)),
        (336, graveyard.mausoleum()),
        (790, graveyard.angel()),
        *((x, graveyard.fence(x % 5 == 0)) for x in (130, 178, 226, 620, 668, 850)),
        *((x, graveyard.cross(x % 20 == 0)) for x in (280, 430, 500, 730, 920)),
        *((x, graveyard.headstone(x % 4)) for x in (13, 396, 463, 529, 702)),
    ]
    for x, thing in things:
        canvas.place(thing, x - thing.width // 2, crest[0, x] - thing.height + 5, 0.36, Ink.CRAG)
    hillside(canvas, crest, 0.4, 9)
    return canvas


def fog(width: int) -> Canvas:
    canvas = Canvas(width, _HEIGHT)
    curl = canvas.y + noise(canvas.size, (36, 20), 3, 2) * 5
    wisps = sample(noise(canvas.size, (120, 12), 7, 3), canvas.x, curl)
    band = np.exp(-(((canvas.y - 212) / 22) ** 2))
    canvas.paint(canvas.everywhere, Ink.MIST, 0.5 + wisps * 0.3, alpha=fade(wisps, -0.3, 0.9) * band * 0.3)
    return canvas


def props(tiles: Tileset) -> None:
    tiles.add("great_tree", graveyard.dead_tree(160, 176, 3))
    tiles.add("tree", graveyard.dead_tree(112, 128, 12))
    tiles.add("sapling", graveyard.dead_tree(64, 80, 5))
    tiles.add("mausoleum", graveyard.mausoleum())
    tiles.add("ruined_arch", graveyard.ruined_arch())
    tiles.add("angel", graveyard.angel())
    for style, name in enumerate(("round", "pointed", "wide", "broken")):
        tiles.add(f"{name}_headstone", graveyard.headstone(style))
    tiles.add("ringed_cross", graveyard.cross(ringed=True))
    tiles.add("cross", graveyard.cross(ringed=False))
    tiles.add("fence", graveyard.fence(broken=False))
    tiles.add("broken_fence", graveyard.fence(broken=True))
    tiles.add("gatepost", graveyard.gatepost())
    tiles.add("lamp_post", flickering(graveyard.lamp_post))
    tiles.add("candles", flickering(graveyard.vigil))
    tiles.add("bone_heap", graveyard.bone_heap())
    tiles.add("buried_skeleton", graveyard.buried_skeleton())
    tiles.add("fern", graveyard.fern())
    tiles.add("roots", graveyard.roots(1))
    tiles.add("long_roots", graveyard.roots(6))
    for seed, height in enumerate((4, 5, 6, 7, 10, 13)):
        tiles.add("grass", graveyard.grass(16, height, seed))
    tiles.add("abyss", abyss())
    for variant in range(6):
        tiles.add("back_wall", graveyard.ossuary_wall(variant))
    for variant in range(8):
        tiles.add(f"subsoil_{variant + 1}", subsoil(variant))
