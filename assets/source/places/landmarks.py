"""The Story's places in miniature, for its map. Each stands with the middle of its foot at `x`, `y`."""

from random import Random

import numpy as np

from assets.source.canvas import Canvas
from assets.source.fields import Mask, fade, masonry, noise, shifted
from assets.source.places import graveyard
from assets.source.places.inks import Ink
from assets.source.places.skies import raise_spire


def _build(canvas: Canvas, body: Mask, ink: Ink, tone: float) -> None:
    """Masonry that the moon lights from the right, outlined against the land."""
    rim = shifted(body, 1, 0) | shifted(body, -1, 0) | shifted(body, 0, 1) | shifted(body, 0, -1)
    canvas.paint(rim, ink, 0.04)
    light = ~shifted(body, -2, 0) * 0.2 + ~shifted(body, 0, 1) * 0.2 - ~shifted(body, 2, 0) * 0.14
    canvas.paint(body, ink, tone + light + masonry(canvas.size, (5, 3), 1).tone(0.04, 0, 0.07))


def _mound(canvas: Canvas, x: int, y: int, half: int, height: int, ink: Ink, tone: float) -> None:
    top = y - height * (1 - ((canvas.x - x) / half) ** 2) + noise((canvas.width, 1), (6, 1), x) * 1.5
    body = (canvas.y > top) & (canvas.y < y + 5 * (1 - ((canvas.x - x) / half) ** 2))
    light = (
        fade(canvas.y - top, 9, 0) * 0.25
        + noise(canvas.size, (4, 7), y, 2) * 0.17
        + (canvas.x - x) / half * 0.1
    )
    canvas.paint(body, ink, tone + light, dither=0.3)


def _battlements(canvas: Canvas, left: int, top: int, width: int, height: int) -> Mask:
    return canvas.box(left, top, width, height) | (
        canvas.box(left, top - 2, width, 2) & ((canvas.x - left) % 4 < 2)
    )


def _lamp(canvas: Canvas, x: int, y: int, ink: Ink = Ink.FIRE, height: int = 2) -> None:
    canvas.glow(x, y, 9, ink, 0.22)
    canvas.paint(canvas.box(x, y, 1, height), ink, 0.85)


def cemetery(canvas: Canvas, x: int, y: int) -> None:
    _mound(canvas, x, y + 4, 42, 20, Ink.GRASS, 0.26)
    canvas.place(graveyard.dead_tree(40, 44, 3), x - 40, y - 50, 0.9)
    for across, down in (
        (-4, -15),
        (8, -17),
        (19, -11),
        (-15, -9),
        (29, -4),
        (-27, 0),
        (13, -3),
        (-16, 4),
        (22, 5),
    ):
        left, foot = x + across, y + down
        cross = canvas.box(left, foot - 8, 1, 8) | canvas.box(left - 2, foot - 6, 5, 1)
        _build(canvas, canvas.arch(left, foot - 7, 2.4, foot) if across % 2 else cross, Ink.ASHLAR, 0.55)


def crypt(canvas: Canvas, x: int, y: int) -> None:
    _mound(canvas, x, y, 24, 8, Ink.GRASS, 0.24)
    _build(canvas, canvas.box(x - 10, y - 17, 21, 15), Ink.CRYPT, 0.55)
    roof = canvas.polygon((x - 13, y - 16), (x + 0.5, y - 26), (x + 14, y - 16))
    _build(canvas, roof | canvas.box(x, y - 32, 1, 7) | canvas.box(x - 2, y - 30, 5, 1), Ink.CRYPT, 0.66)
    canvas.paint(
        canvas.arch(x + 0.5, y - 14, 4, y - 2), Ink.WISP, fade(canvas.y, y - 16, y) * 0.8, dither=0.5
    )


def drowned_village(canvas: Canvas, x: int, y: int) -> None:
    for across, down in ((-4, -10), (16, -4), (-26, 2), (24, 18)):
        left, foot = x + across, y + down
        canvas.paint(canvas.box(left - 5, foot - 4, 11, 5) & ((canvas.x - left) % 4 == 0), Ink.WOOD, 0.5)
        _build(canvas, canvas.box(left - 5, foot - 10, 11, 6), Ink.WOOD, 0.6)
        _build(
            canvas,
            canvas.polygon((left - 8, foot - 9), (left + across % 3, foot - 17), (left + 9, foot - 9)),
            Ink.BONE,
            0.36,
        )
        _lamp(canvas, left + 1, foot - 8, Ink.WISP)
    rng = Random(2)
    for _ in range(26):
        left, foot = x + rng.randint(-36, 40), y + rng.randint(6, 28)
        canvas.paint(
            canvas.line((left, foot), (left + rng.randint(-1, 1), foot - rng.randint(2, 5))), Ink.GRASS, 0.55
        )
    for across, down in ((-34, 16), (-12, 24), (34, 4)):
        _lamp(canvas, x + across, y + down, Ink.WISP, 1)


def ferry(canvas: Canvas, x: int, y: int) -> None:
    canvas.paint(canvas.line((x - 17, y - 11), (x, y - 8), (x + 17, y - 11)), Ink.BONE, 0.6)
    for post in (x - 17, x + 17):
        _build(canvas, canvas.box(post, y - 12, 1, 11), Ink.WOOD, 0.7)
    _build(canvas, canvas.polygon((x - 9, y - 4), (x + 10, y - 4), (x + 6, y), (x - 5, y)), Ink.WOOD, 0.7)
    _lamp(canvas, x + 6, y - 7)


def gate(canvas: Canvas, x: int, y: int) -> None:
    _build(canvas, _battlements(canvas, x - 21, y - 10, 50, 10), Ink.STONE, 0.42)
    _build(canvas, _battlements(canvas, x - 7, y - 17, 14, 17), Ink.STONE, 0.5)
    for left in (x - 15, x + 6):
        _build(canvas, _battlements(canvas, left, y - 23, 10, 24), Ink.STONE, 0.58)
        _lamp(canvas, left + 4, y - 18, height=3)
    canvas.paint(
        canvas.arch(x + 0.5, y - 13, 4, y), Ink.FIRE, (canvas.x % 2) * fade(canvas.y, y - 15, y) * 0.7
    )


def castle(canvas: Canvas, x: int, y: int) -> None:
    _mound(canvas, x, y + 12, 44, 26, Ink.TOMB, 0.5)
    keep = Canvas(*canvas.size)
    raise_spire(keep, x, y - 12, 0.56)
    keep.erase(keep.y > y - 6)
    _build(canvas, keep.painted, Ink.STONE, 0.3)
    walls = keep.painted_with(Ink.CRAG)
    canvas.paint(walls, Ink.STONE, keep.tone * 1.25 + 0.06)
    canvas.paint(keep.painted & ~walls, Ink.FIRE, keep.tone)


def catacombs(canvas: Canvas, x: int, y: int) -> None:
    _mound(canvas, x, y, 30, 25, Ink.BONE, 0.3)
    _build(canvas, canvas.arch(x + 0.5, y - 20, 8, y), Ink.BONE, 0.62)
    canvas.paint(
        canvas.arch(x + 0.5, y - 16, 5, y), Ink.GOLD, fade(canvas.y, y - 11, y + 3) * 0.8, dither=0.6
    )
    for across, down in ((-20, -7), (-14, -14), (-13, -5), (15, -14), (14, -5), (21, -7)):
        canvas.paint(canvas.arch(x + across, y + down - 2, 2, y + down + 3), Ink.BONE, 0.03)
        canvas.paint(canvas.box(x + across - 1, y + down + 1, 2, 2), Ink.BONE, 0.9)


def bridge(canvas: Canvas, left: int, right: int, y: int) -> None:
    body = canvas.box(left, y, right - left, 20) | (
        canvas.box(left, y - 2, right - left, 2) & (canvas.x % 5 == 0)
    )
    for middle in np.linspace(left + 9, right - 9, 3):
        body &= ~canvas.arch(middle, y + 4, 5.5, y + 21)
    _build(canvas, body, Ink.ASHLAR, 0.52)
    canvas.light(body, -fade(canvas.y, y + 5, y + 20) * 0.55)


def spire(canvas: Canvas, x: int, y: int) -> None:
    """The clockworks, the throne room above them, and the tip on which the moon hangs."""
    _mound(canvas, x, y + 14, 50, 26, Ink.TOMB, 0.5)
    for across, up, radius in ((-21, 24, 11), (21, 33, 9), (25, 16, 7)):
        _gear(canvas, x + across, y - up, radius)
    needle = (np.abs(canvas.x - x) <= fade(canvas.y, y - 152, y - 108) ** 1.3 * 5) & (canvas.y > y - 152)
    _build(canvas, needle & (canvas.y < y - 106), Ink.TOMB, 0.3)
    for half, top, foot in ((5, 108, 78), (9, 80, 48), (15, 50, 4)):
        for side in (-half - 1, half + 1):
            _build(
                canvas,
                canvas.polygon(
                    (x + side - 2, y - top + 9), (x + side + 0.5, y - top - 13), (x + side + 3, y - top + 9)
                ),
                Ink.ASHLAR,
                0.45,
            )
        _build(canvas, _battlements(canvas, x - half, y - top, 2 * half + 1, top - foot), Ink.ASHLAR, 0.56)
    canvas.paint(canvas.arch(x + 0.5, y - 74, 3.5, y - 58), Ink.BLOOD, 0.4 + (canvas.x != x) * 0.4)
    _lamp(canvas, x, y - 100, Ink.MOONLIGHT, 5)
    canvas.carve(canvas.oval(x + 0.5, y - 32.5, 11, 11), Ink.GOLD, 0.6, wear=0)
    canvas.paint(canvas.oval(x + 0.5, y - 32.5, 8.5, 8.5), Ink.GOLD, 1)
    canvas.paint(canvas.line((x - 3, y - 37), (x, y - 33), (x, y - 40)), Ink.GOLD, 0.05)
    canvas.paint(canvas.arch(x + 0.5, y - 15, 4, y - 4), Ink.ASHLAR, 0.03)
    for across, up, half in ((-24, 86, 26), (26, 92, 22), (12, 83, 20)):
        cloud = canvas.distance(x + across, y - up, 7) + noise(canvas.size, (7, 3), up) * 7 < half
        canvas.paint(cloud, Ink.SKY, 0.6 + ~shifted(cloud, 0, 1) * 0.22 - ~shifted(cloud, 0, -2) * 0.12)


def _gear(canvas: Canvas, x: int, y: int, radius: int) -> None:
    away, turn = canvas.distance(x, y), np.arctan2(canvas.y + 0.5 - y, canvas.x + 0.5 - x)
    wheel = away < radius + (np.sin(turn * radius) > 0) * 2 - 1
    canvas.carve(
        wheel & ~((away > 2) & (away < radius - 3.5) & (np.sin(turn * 4) > -0.3)), Ink.GOLD, 0.6, wear=0
    )
