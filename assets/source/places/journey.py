"""The maps of a journey, seen from above and afar. The game draws the road and the stages over them."""

from random import Random

import numpy as np
from PIL import Image

from assets.source.canvas import Canvas
from assets.source.fields import Field, Mask, Point, depth, fade, noise, sample, scatter, shifted
from assets.source.places import landmarks
from assets.source.places.inks import Ink
from assets.source.places.skies import night_sky, raise_crag

_SCREEN = 480, 270
_HORIZON = 92
_RIVER = [
    (196, 88, 1),
    (182, 102, 2),
    (196, 116, 3),
    (176, 134, 5),
    (166, 152, 7),
    (178, 176, 10),
    (170, 204, 13),
    (196, 280, 22),
]
_CLEARINGS = (
    (44, 168, 46),
    (84, 132, 26),
    (124, 172, 40),
    (220, 170, 28),
    (256, 132, 50),
    (300, 182, 34),
    (350, 166, 30),
    (410, 150, 66),
)


def journey() -> Image.Image:
    """From the cemetery, over the marsh and under the castle, to the spire."""
    canvas = _country((414, 40), 30)
    marsh = canvas.distance(128, 176, 1.7) + noise(canvas.size, (22, 9), 3, 2) * 9
    canvas.paint(marsh < 48, Ink.GRASS, 0.2 + noise(canvas.size, (5, 2), 9) * 0.09, dither=0.5)
    water = _river(canvas) | ((marsh < 44) & (noise(canvas.size, (13, 5), 7, 2) > 0.02))
    _flood(canvas, water, marsh < 44)
    chasm = _chasm(canvas)
    _plant(canvas, water | chasm, _CLEARINGS, 5)
    landmarks.cemetery(canvas, 44, 166)
    landmarks.crypt(canvas, 84, 128)
    landmarks.drowned_village(canvas, 122, 170)
    landmarks.ferry(canvas, 168, 146)
    landmarks.castle(canvas, 258, 124)
    landmarks.gate(canvas, 218, 164)
    landmarks.catacombs(canvas, 294, 180)
    landmarks.bridge(canvas, 326, 372, 168)
    landmarks.spire(canvas, 416, 172)
    return _finished(canvas)


def land() -> Image.Image:
    """For a game with no picture of its own: nobody's castle is in it."""
    canvas = _country((330, 44), 22)
    lake = canvas.distance(372, 176, 2.6) + noise(canvas.size, (30, 9), 3, 2) * 12 < 50
    water = _river(canvas) | lake
    _flood(canvas, water, ~canvas.everywhere)
    _plant(canvas, water, (), 8)
    return _finished(canvas)


def _country(moon: Point, radius: float) -> Canvas:
    canvas = night_sky(720, moon, radius).crop(0, 0, *_SCREEN)
    canvas.light(canvas.everywhere, fade(canvas.x, 330, 60) * -0.3 * canvas.tone)
    rng = Random(3)
    for rank, (top, tone) in enumerate(((66, 0.46), (76, 0.32))):
        for x in range(10, 480, 24):
            raise_crag(
                canvas, x + rng.uniform(-8, 8), top + rng.uniform(-10, 9), rng.uniform(38, 60), tone, x + rank
            )
    for rank, level in enumerate((_HORIZON, 102, 115, 131, 150, 172, 198, 228)):
        crest = level + noise((canvas.width, 1), (60 + rank * 9, 1), rank + 40, 2) * (3 + rank)
        _meadow(canvas, crest, rank)
    haze = fade(canvas.y + noise(canvas.size, (60, 5), 4, 3) * 6, 108, 90) * fade(canvas.y, 76, 90)
    canvas.paint(canvas.dither(haze * 0.9), Ink.CRAG, 0.56)
    return canvas


def _meadow(canvas: Canvas, crest: Field, rank: int) -> None:
    down = canvas.y - crest
    grass = noise(canvas.size, (2, 2), rank) * 0.05 + noise(canvas.size, (26, 5), rank + 9, 2) * 0.08
    canvas.paint(down > 0, Ink.HILL, 0.46 + fade(down, 12 + rank * 3, 0) ** 1.5 * 0.46 + grass, dither=0.4)


def _river(canvas: Canvas) -> Mask:
    bank = canvas.strokes(_RIVER).astype(float)
    water: Mask = sample(bank, canvas.x + noise(canvas.size, (20, 4), 2, 2) * 3, canvas.y) > 0
    return water


def _flood(canvas: Canvas, water: Mask, stagnant: Mask) -> None:
    ripples = noise(canvas.size, (9, 1.3), 5)
    shaded = ~shifted(water, 0, 2)
    canvas.light(shifted(water, 0, 1) & ~water, 0.2)
    canvas.paint(water, Ink.MOONLIGHT, 0.26 + (ripples > 0.45) * 0.24 - shaded * 0.2)
    canvas.paint(water & stagnant, Ink.WISP, 0.16 + (ripples > 0.5) * 0.24 - shaded * 0.2)


def _chasm(canvas: Canvas) -> Mask:
    rift = canvas.strokes(
        [(330, 104, 1), (342, 124, 5), (338, 146, 11), (350, 176, 17), (342, 210, 22), (362, 285, 32)]
    )
    chasm: Mask = sample(rift.astype(float), canvas.x + noise(canvas.size, (14, 6), 8, 2) * 5, canvas.y) > 0
    walls = fade(depth(chasm, 14), 13, 0) * (0.42 + noise(canvas.size, (2.5, 12), 6, 2) * 0.22)
    canvas.light(shifted(chasm, 1, 0) | shifted(chasm, -1, 0), 0.25)
    canvas.paint(chasm, Ink.CRAG, walls, dither=0.4)
    return chasm


def _plant(canvas: Canvas, barren: Mask, clearings: tuple[tuple[int, int, int], ...], seed: int) -> None:
    """Woods of firs, which grow as they come nearer."""
    wooded = (noise(canvas.size, (52, 22), seed, 2) + fade(canvas.y, 190, 240) * 0.5 > 0.12) & (
        depth(~barren, 5) == 5
    )
    for x, y, radius in clearings:
        wooded &= canvas.distance(x, y, 1.5) > radius
    chosen = wooded & (canvas.y > _HORIZON + 12) & (scatter(canvas.size, seed) < 0.034 - canvas.y / 11_000)
    firs = {height: _fir(height) for height in range(5, 22)}
    for y, x in np.argwhere(chosen).tolist():
        fir = firs[min(5 + (y - _HORIZON) // 14 + x % 3, 21)]
        if fir.width <= x < canvas.width - 1:
            canvas.place(fir, x - fir.width + 1, y - fir.height)


def _fir(height: int) -> Canvas:
    fir = Canvas(height // 3 * 2 + 3, height)
    across = fir.x - fir.width // 2
    half = fir.y * 0.3 + (fir.y % 3 - 1) * 0.5 * (height > 7) + 0.4
    fir.paint(
        np.abs(across) <= np.maximum(half, 0),
        Ink.GRASS,
        0.06 + (across > 0) * fade(fir.y, height * 1.3, 0) * 0.42,
    )
    return fir


def _finished(canvas: Canvas) -> Image.Image:
    """Darker towards the panel at its foot, and towards its sides."""
    shade = np.maximum(fade(canvas.y, 190, 270) * 0.6, fade(np.abs(canvas.x - 240), 200, 250) * 0.25)
    canvas.light(canvas.everywhere, -shade * canvas.tone)
    return canvas.image()
