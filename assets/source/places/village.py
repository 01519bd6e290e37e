"""What is left of the drowned village. Like all props it is dim, so that none of it reads as a ledge."""

from math import cos, pi, sin
from random import Random

import numpy as np

from assets.source.canvas import Canvas
from assets.source.fields import Mask, fade, masonry, noise, sample, scatter, shifted
from assets.source.places.inks import Ink
from assets.source.places.relics import chain, flame


def _boards(canvas: Canvas, wall: Mask, tone: float, seed: int) -> None:
    boards = sample(scatter((32, 1), seed), canvas.x / 5, canvas.y) * 0.12 - (canvas.x % 5 == 4) * 0.16
    canvas.carve(wall, Ink.DRIFTWOOD, tone + boards + noise(canvas.size, (1, 9), seed) * 0.05, wear=0)


def _thatch(canvas: Canvas, roof: Mask, seed: int) -> None:
    straws = sample(scatter((canvas.width, 1), seed), canvas.x, canvas.y)
    ragged = roof | shifted(roof, 0, 3) & (straws > 0.5)
    canvas.light(shifted(ragged, 0, 5), -0.14)
    courses = (canvas.y + straws * 4) % 9 / 9
    tone = 0.5 + straws * 0.1 - courses * 0.2 - canvas.x / canvas.width * 0.16
    canvas.carve(ragged, Ink.PEAT, tone + 0.08, bevel=2, wear=0)
    canvas.paint(ragged & (noise(canvas.size, (13, 8), seed, 3) > 0.3), Ink.SEDGE, canvas.tone * 0.85)


def _window(canvas: Canvas, x: int, y: int, lit: bool) -> None:
    canvas.carve(canvas.box(x - 6, y - 7, 13, 15), Ink.DRIFTWOOD, 0.45)
    panes = canvas.box(x - 4, y - 5, 9, 11) & (canvas.x != x) & (canvas.y != y)
    if lit:
        canvas.light(canvas.painted, fade(canvas.distance(x, y), 22, 4) * 0.14)
    canvas.paint(panes, Ink.GOLD if lit else Ink.ALDER, lit * (0.6 + fade(canvas.y, y - 5, y + 5) * 0.3))


def _slime(canvas: Canvas, height: int, seed: int) -> Canvas:
    """The mark of the flood, which has climbed `height` pixels."""
    low = fade(canvas.y, canvas.height - height, canvas.height)
    wet = canvas.painted & (noise(canvas.size, (4, 12), seed, 2) * 0.5 + low > 0.6)
    canvas.paint(wet, Ink.ALDER, canvas.tone + 0.12)
    return canvas


def hut(width: int, seed: int, lit: bool) -> Canvas:
    canvas = Canvas(width, 96)
    middle = width // 2
    canvas.carve(canvas.box(width - 34, 14, 8, 30) | canvas.box(width - 35, 12, 10, 3), Ink.DRIFTWOOD, 0.36)
    _boards(canvas, canvas.polygon((13, 96), (10, 44), (width - 10, 44), (width - 12, 96)), 0.3, seed)
    canvas.carve(canvas.box(19, 56, 22, 40), Ink.DRIFTWOOD, 0.44)
    canvas.paint(canvas.box(22, 59, 16, 37), Ink.ALDER, 0.05)
    _boards(canvas, canvas.polygon((22, 59), (31, 62), (31, 96), (22, 96)), 0.22, seed + 1)
    for x in range(56, width - 18, 24):
        _window(canvas, x, 70, lit)
    ridge = (middle - width // 5, 12), (middle, 17), (middle + width // 6, 15)
    _thatch(canvas, canvas.polygon((1, 49), (13, 35), *ridge, (width - 12, 37), (width - 1, 52)), seed)
    if not lit:
        hole = canvas.distance(middle + 4, 34, 1.3) + noise(canvas.size, (3, 3), seed) * 3 < 11
        canvas.paint(hole, Ink.DRIFTWOOD, np.where((canvas.x - canvas.y // 3) % 7 < 2, 0.36, 0.0))
    return _slime(canvas, 16, seed)


def belfry() -> Canvas:
    canvas = Canvas(128, 352)
    box, ink = canvas.box, Ink.CRYPT
    stones = masonry(canvas.size, (14, 7), 4).tone(0.06, 0.06, 0.15) - fade(canvas.x, 60, 108) * 0.1
    canvas.carve(box(24, 84, 80, 268), ink, 0.42 + stones)
    for side in (-1, 1):
        for top, reach in ((150, 42), (226, 48), (296, 54)):
            x = 64 + side * reach
            buttress = canvas.polygon(
                (x - side * 7, top - 12), (x + side * 5, top), (x + side * 5, 352), (x - side * 7, 352)
            )
            canvas.carve(buttress, ink, 0.48 + stones)
    for top in (146, 222):
        canvas.carve(box(20, top, 88, 4), ink, 0.46)
    for top, half, bottom in ((90, 24, 144), (168, 9, 208), (244, 15, 304)):
        canvas.carve(canvas.arch(64, top - 4, half + 4, bottom + 2), ink, 0.56)
        canvas.paint(canvas.arch(64, top + 1, half, bottom), Ink.WISP, fade(canvas.y, top, bottom) * 0.3, 1)
    leads = (
        ((canvas.x + canvas.y) % 7 == 0) | ((canvas.x - canvas.y) % 7 == 0) | (np.abs(canvas.x - 63.5) < 1)
    )
    canvas.paint(canvas.painted_with(Ink.WISP) & leads & (canvas.y > 160), ink, 0.1)
    _bell(canvas, 64, 108)
    slates = masonry(canvas.size, (6, 4), 2).tone(0.06, 0.08, 0.14)
    spire = (np.abs(canvas.x - 63.5) < fade(canvas.y, 10, 86) ** 1.5 * 47 + 1) & box(0, 14, 128, 72)
    canvas.carve(spire, Ink.WATER, 0.42 + slates - (canvas.x > 64) * 0.14)
    canvas.carve(box(63, 0, 2, 16) | box(58, 4, 12, 2), Ink.GOLD, 0.55, wear=0)
    leaves = noise(canvas.size, (2, 2), 2)
    ivy = noise(canvas.size, (18, 44), 9, 2) + leaves * 0.35 - np.abs(canvas.x - 26) / 44
    canvas.paint(canvas.painted & (ivy > 0) & (canvas.y > 88), Ink.SEDGE, 0.32 + leaves * 0.2)
    return _slime(canvas, 110, 3)


def _bell(canvas: Canvas, x: int, top: int) -> None:
    canvas.carve(canvas.box(x - 18, top - 2, 36, 3), Ink.PEAT, 0.5)
    canvas.carve(canvas.oval(x + 2, top + 29, 3, 3), Ink.GOLD, 0.35)
    down = fade(canvas.y, top, top + 27)
    body = (np.abs(canvas.x + 0.5 - x) < down**0.3 * 10 + down**5 * 6) & (canvas.y < top + 28)
    bands = np.isin(canvas.y - top, (8, 23)) * 0.2
    canvas.carve(body, Ink.GOLD, 0.74 - np.abs(canvas.x - x + 4) * 0.035 - bands, bevel=2)


def windmill() -> Canvas:
    canvas = Canvas(160, 192)
    _boards(canvas, canvas.polygon((48, 192), (62, 70), (98, 70), (112, 192)), 0.3, 5)
    canvas.light(canvas.painted, fade(canvas.x, 76, 110) * -0.12)
    canvas.carve(canvas.arch(80, 148, 12, 192), Ink.DRIFTWOOD, 0.46)
    canvas.paint(canvas.arch(80, 153, 9, 192), Ink.ALDER, 0.05)
    _window(canvas, 80, 120, lit=True)
    _thatch(canvas, canvas.polygon((54, 78), (62, 56), (80, 44), (98, 56), (106, 78)), 8)
    for quarter, length in enumerate((74, 76, 44, 74)):
        angle = 0.62 + quarter * pi / 2
        dx, dy = canvas.x - 80, canvas.y - 70
        along, across = dx * cos(angle) + dy * sin(angle), dy * cos(angle) - dx * sin(angle)
        sail = (along > 16) & (along < length) & (across > 0) & (across < 17)
        cloth = sail & (noise(canvas.size, (14, 12), quarter, 2) > 0)
        canvas.paint(cloth, Ink.DRIFTWOOD, 0.62 - across * 0.012)
        canvas.paint(sail & ((along % 7 < 1.2) | (across % 8 < 1.1)), Ink.DRIFTWOOD, 0.44)
        canvas.carve((along > 0) & (along < length + 3) & (np.abs(across) < 1.7), Ink.PEAT, 0.6, wear=0)
    canvas.carve(canvas.oval(80, 70, 5, 5), Ink.IRON, 0.55, bevel=2)
    return _slime(canvas, 36, 6)


def stilt() -> Canvas:
    canvas = Canvas(16, 16)
    tone = 0.46 - np.abs(canvas.x - 7) * 0.08 + noise(canvas.size, (1, 8), 2) * 0.08
    canvas.paint(canvas.box(6, 0, 5, 16), Ink.DRIFTWOOD, tone)
    return canvas


def braces() -> Canvas:
    """They cross between stilts that stand in the first and last of its four columns."""
    canvas = Canvas(64, 32)
    for start, end in ((9, 29), (29, 9)):
        canvas.carve(canvas.strokes([(8, start, 1.4), (56, end, 1.4)]), Ink.DRIFTWOOD, 0.3, wear=0)
    return canvas


def mooring_post() -> Canvas:
    canvas = Canvas(16, 32)
    canvas.carve(canvas.polygon((5, 32), (5, 11), (11, 9), (11, 32)), Ink.DRIFTWOOD, 0.46, bevel=2, wear=0.1)
    canvas.paint(canvas.box(4, 15, 8, 5), Ink.PEAT, 0.8 - canvas.y % 2 * 0.4)
    canvas.paint(canvas.line((12, 18), (14, 24), (13, 31)), Ink.PEAT, 0.7)
    return canvas


def rowing_boat() -> Canvas:
    canvas = Canvas(64, 32)
    canvas.carve(canvas.strokes([(26, 18, 1), (44, 3, 1), (49, 1, 2)]), Ink.PEAT, 0.6, wear=0)
    sheer = 18 - ((canvas.x - 30) / 30) ** 2 * 8
    hull = canvas.oval(32, 10, 30, 20) & (canvas.y > sheer)
    canvas.carve(hull, Ink.DRIFTWOOD, 0.56 - (canvas.y - sheer) * 0.02 - ((canvas.y - sheer) % 4 < 1) * 0.18)
    return canvas


def drying_net() -> Canvas:
    canvas = Canvas(64, 48)
    sag = np.sin((canvas.x - 6) * np.pi / 52)
    hem = 30 + sag * 9 + noise(canvas.size, (7, 40), 1) * 5
    net = canvas.box(6, 0, 52, 48) & (canvas.y > 8 + sag * 6) & (canvas.y < hem)
    mesh = ((canvas.x + canvas.y) % 5 == 0) | ((canvas.x - canvas.y) % 5 == 0) | ~shifted(net, 0, 1)
    canvas.paint(net & mesh, Ink.DRIFTWOOD, 0.5)
    for foot, top in ((4, 6), (60, 57)):
        canvas.carve(canvas.strokes([(foot, 48, 1.6), (top, 4, 1.1)]), Ink.DRIFTWOOD, 0.46, wear=0)
    rng = Random(2)
    for x in (18, 31, 45):
        canvas.carve(canvas.oval(x, rng.uniform(20, 28), 2, 5), Ink.WATER, 0.6, wear=0)
    return canvas


def lantern(phase: float) -> Canvas:
    canvas = Canvas(48, 64)
    pole = [(12, 64, 1.8), (10, 36, 1.5), (13, 10, 1.2), (27, 6, 0.8)]
    canvas.carve(canvas.strokes(pole), Ink.DRIFTWOOD, 0.46, wear=0)
    chain(canvas, 24, 7, 17)
    canvas.glow(24, 23, 22, Ink.GOLD, 0.36)
    canvas.paint(canvas.oval(24, 23, 5, 6), Ink.GOLD, 0.6 - (np.abs(canvas.x - 23.5) > 3) * 0.3)
    flame(canvas, 24, 27, 6, phase)
    canvas.carve(canvas.box(21, 16, 6, 2) | canvas.box(21, 28, 6, 2), Ink.IRON, 0.45, wear=0)
    return canvas
