"""Small things that turn up in every place: bones, flames, candles and chains."""

from collections.abc import Callable
from math import sin, tau

import numpy as np

from assets.source.canvas import Canvas
from assets.source.fields import Point, depth, fade
from assets.source.places.inks import Ink

SKULLS = (
    """
    ..67765..
    .7887654.
    688776543
    671162113
    560050013
    .5651543.
    ..56543..
    ..61513..
    ...433...
    """,
    """
    ..67765..
    .7887665.
    688766654
    577611614
    466500503
    .34556153
    ..2356543
    ....51513
    """,
    """
    .67765.
    7887654
    7117113
    6106103
    .56153.
    .51413.
    """,
)
GREAT_SKULL = """
    ...567765....
    .5678887654..
    .67888776543.
    5678877665432
    5671116511432
    4610006400132
    4510016410132
    .45665115432.
    ..345600432..
    ...5655443...
    ...6161513...
    ....44332....
"""
_FLICKER_FRAMES = 4


def flickering(draw: Callable[[float], Canvas]) -> list[Canvas]:
    """The frames of a loop: `draw` takes how far through it to be, from 0 to 1."""
    return [draw(frame / _FLICKER_FRAMES) for frame in range(_FLICKER_FRAMES)]


def bone(canvas: Canvas, start: Point, end: Point, tone: float = 0.55) -> None:
    shaft = canvas.strokes([(*start, 0.9), (*end, 0.9)])
    for x, y in (start, end):
        shaft |= canvas.oval(x, y - 0.8, 1.4, 1.2) | canvas.oval(x + 0.4, y + 0.9, 1.4, 1.2)
    canvas.carve(shaft, Ink.BONE, tone, wear=0)


def ribs(canvas: Canvas, left: int, top: int, count: int, tone: float = 0.55) -> None:
    for x in range(left, left + count * 3, 3):
        length = 7 - abs(x - left - count) // 3
        curve = canvas.line((x, top), (x + 1, top + 2), (x + 1, top + length - 2), (x, top + length))
        canvas.paint(curve, Ink.BONE, tone + 0.1 - (canvas.y - top) * 0.04)
    canvas.carve(
        canvas.box(left - 1, top - 1, count * 3 + 2, 2), Ink.BONE, tone - 0.1 * (canvas.x % 2), wear=0
    )


def flame(canvas: Canvas, x: float, base: float, height: float, phase: float, ink: Ink = Ink.FIRE) -> None:
    height *= 1 + 0.12 * sin(phase * tau + x)
    up = (base - canvas.y) / height
    along = np.clip(up, 0, 1)
    sway = np.sin(along * 5 - phase * tau + x) * along * height * 0.13
    half = np.maximum(np.sin(along**0.55 * np.pi) * height * 0.29, 0.55)
    tongue = (np.abs(canvas.x + 0.5 - x - sway) <= half) & (up > 0) & (up < 1)
    heat = 0.3 + depth(tongue, 4) * 0.2 - along * 0.3 if height > 7 else 1.1 - along * 0.6
    canvas.paint(tongue, ink, heat)
    if height > 7:
        canvas.paint(canvas.box(x + 2 * sin(phase * tau), base - height - 1 - phase * 5, 1, 1), ink, 0.7)


def candle(canvas: Canvas, x: int, base: int, height: int, phase: float, ink: Ink = Ink.FIRE) -> None:
    stick = canvas.box(x - 1, base - height, 2, height) | canvas.box(x - 2, base - 1, 4, 1)
    canvas.paint(stick, Ink.BONE, 0.5 + fade(canvas.y, base, base - height) * 0.35 - (canvas.x >= x) * 0.15)
    flame(canvas, x, base - height, 5, phase, ink)


def chain(canvas: Canvas, x: int, top: int, bottom: int, tone: float = 0.6) -> None:
    link = (canvas.y - top) % 8
    ring = (np.abs(canvas.x - x) == 1) & (link >= 1) & (link <= 4)
    bar = (canvas.x == x) & ((link <= 1) | (link >= 4))
    shown = (ring | bar) & (canvas.y >= top) & (canvas.y < bottom)
    canvas.paint(shown, Ink.IRON, tone - (canvas.x - x) * 0.16 + (link == 5) * 0.15)


def abyss() -> Canvas:
    """The darkness that fills a pit."""
    canvas = Canvas(16, 64)
    canvas.paint(canvas.everywhere, Ink.IRON, 0, alpha=fade(canvas.y, 0, 48))
    return canvas
