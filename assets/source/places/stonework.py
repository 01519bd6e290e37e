"""What stands on the spire and hangs in it. All of it is darker than the marble that can be stood on."""

from math import cos, sin, tau
from random import Random

import numpy as np

from assets.source.canvas import Canvas
from assets.source.fields import Size, depth, fade, masonry, noise, sample, scatter, shifted
from assets.source.places import furnishings
from assets.source.places.inks import Ink
from assets.source.places.terrain import rock


def inner_wall(size: Size, variant: int) -> Canvas:
    canvas = Canvas(*size)
    wall = masonry(size, (16, 8), variant)
    wall = wall._replace(blocks=wall.blocks * (canvas.y // 8 % 2 == 0))
    grain = noise(size, (5, 3), variant) * 0.03
    canvas.paint(canvas.everywhere, Ink.DUSK, 0.22 + wall.tone(0.07, 0.04, 0.1) + grain)
    return canvas


def open_window() -> Canvas:
    """It takes the place of the inner wall, and the sky shows through it."""
    canvas = inner_wall((64, 112), 1)
    canvas.carve(canvas.arch(32, 2, 28, 106), Ink.DUSK, 0.44 - (canvas.y % 8 == 7) * 0.14, bevel=2)
    canvas.carve(canvas.arch(32, 9, 23, 104), Ink.DUSK, 0.32)
    opening = canvas.arch(21, 44, 9, 102) | canvas.arch(43, 44, 9, 102)
    for dx, dy in ((-5, 0), (5, 0), (0, -5), (0, 5)):
        opening |= canvas.oval(32 + dx, 33 + dy, 4.6, 4.6)
    canvas.light(depth(~opening, 3) == 1, 0.36)
    canvas.erase(opening)
    canvas.carve(canvas.box(2, 102, 60, 5), Ink.DUSK, 0.46)
    return canvas


def breach() -> Canvas:
    """A hole in the inner wall, from which whole blocks have fallen."""
    canvas = inner_wall((112, 96), 2)
    row = canvas.y // 8
    column = (canvas.x + row % 2 * 8) // 16
    reach = np.hypot((column * 16 + 8 - row % 2 * 8 - 56 + (row - 6) * 2) / 42, (row * 8 - 44) / 40)
    hole = reach + sample(scatter((9, 12), 5), column, row) * 0.3 < 1.05
    canvas.light(depth(~hole, 6) < 6, 0.1)
    canvas.light(shifted(hole, 0, 1) | shifted(hole, 1, 0) | shifted(hole, -1, 0), 0.34)
    canvas.erase(hole)
    return canvas


def _spike(canvas: Canvas, middle: float, top: int, bottom: int, half: float, tone: float) -> None:
    """A steep roof, with crockets up its edges."""
    aside = canvas.x + 0.5 - middle
    crockets = ((canvas.y - top) % 8 > 5) * 1.6
    roof = np.abs(aside) < fade(canvas.y, top, bottom) ** 1.15 * half + 0.6 + crockets
    roof &= (canvas.y >= top) & (canvas.y < bottom)
    canvas.carve(roof, Ink.DUSK, tone + (aside < 0) * 0.14 - ((canvas.y - top) % 8 == 0) * 0.08)


def _turret(canvas: Canvas, middle: int, top: int, eaves: int, half: int, tone: float) -> None:
    body = canvas.box(middle - half, eaves, half * 2, canvas.height)
    canvas.carve(body, Ink.DUSK, tone - (canvas.y % 8 == 7) * 0.08, bevel=2)
    for y in range(eaves + 7, canvas.height - 20, 30):
        canvas.paint(canvas.arch(middle, y, half * 0.42, y + 19), Ink.DUSK, 0.06)
    _spike(canvas, middle, top, eaves, half, tone - 0.04)
    canvas.carve(canvas.box(middle - half - 2, eaves, half * 2 + 4, 3), Ink.DUSK, tone + 0.08)


def pinnacle() -> Canvas:
    canvas = Canvas(32, 80)
    _turret(canvas, 16, 2, 44, 7, 0.44)
    canvas.carve(canvas.box(6, 74, 20, 6), Ink.DUSK, 0.44)
    return canvas


def needle(hour: int = 12) -> Canvas:
    """The tip on which the moon has caught, with the clock that stopped at midnight."""
    canvas = Canvas(128, 208)
    for side in (-1, 1):
        strut = [(64 + side * 50, 176, 2.5), (64 + side * 38, 158, 2), (64 + side * 20, 150, 2.5)]
        canvas.carve(canvas.strokes(strut), Ink.DUSK, 0.24)
        _turret(canvas, 64 + side * 52, 128, 166, 6, 0.26)
        _turret(canvas, 64 + side * 25, 74, 114, 5, 0.22)
    _spike(canvas, 64, 0, 112, 17, 0.16)
    courses = masonry(canvas.size, (16, 8), 3).tone(0.04, 0.03, 0.09)
    gable = canvas.polygon((42, 208), (42, 116), (64, 88), (86, 116), (86, 208))
    canvas.carve(gable, Ink.DUSK, 0.27 + courses, bevel=2)
    canvas.carve(canvas.oval(64, 130, 19, 19), Ink.GOLD, 0.42, bevel=2)
    canvas.paint(
        canvas.oval(64, 130, 16, 16), Ink.ZENITH, 0.34 - canvas.distance(64, 130) * 0.012, dither=0.5
    )
    for mark in range(12):
        x, y = sin(mark * tau / 12), cos(mark * tau / 12)
        canvas.paint(
            canvas.line((63.5 + x * 12, 129.5 + y * 12), (63.5 + x * 14, 129.5 + y * 14)), Ink.GOLD, 0.66
        )
    x, y = round(sin(hour * tau / 12) * 8), round(-cos(hour * tau / 12) * 8)
    hands = canvas.strokes(
        [(64 - x / 4, 130 - y / 4, 1.6), (64 + x, 130 + y, 1.2)], [(64, 130, 0.8), (61.5, 118, 0.6)]
    )
    canvas.paint(hands, Ink.GOLD, 0.9)
    canvas.carve(canvas.arch(64, 156, 15, 208), Ink.DUSK, 0.34, bevel=2)
    canvas.paint(canvas.arch(64, 163, 10, 208), Ink.DUSK, 0.1)
    canvas.carve(canvas.oval(64, 186, 6, 8), Ink.GOLD, 0.4)
    canvas.paint(canvas.oval(64, 184, 2.2, 2.2) | canvas.box(63, 184, 2, 7), Ink.IRON, 0)
    return canvas


def great_bell() -> Canvas:
    canvas = Canvas(96, 112)
    canvas.carve(canvas.box(41, 0, 14, 34) & ~canvas.oval(48, 24, 3, 5), Ink.IRON, 0.5, bevel=2)
    canvas.carve(canvas.box(8, 2, 80, 11), Ink.WOOD, 0.5 + noise(canvas.size, (16, 2), 1) * 0.12, bevel=2)
    for x in (16, 44, 74):
        canvas.carve(canvas.box(x, 1, 7, 13), Ink.IRON, 0.5)
    canvas.carve(canvas.strokes([(48, 90, 2), (48, 102, 3), (48, 105, 6)]), Ink.IRON, 0.5, bevel=2)
    half = (
        fade(canvas.y, 29, 44) ** 0.45 * 22 + fade(canvas.y, 40, 96) * 6 + fade(canvas.y, 68, 96) ** 2.2 * 15
    )
    across = (canvas.x + 0.5 - 48) / np.maximum(half, 0.1)
    level = canvas.y - np.sqrt(np.clip(1 - across**2, 0, 1)) * 3
    bell = (np.abs(across) <= 1) & (level < 96)
    shine = 0.3 + np.exp(-(((across + 0.45) / 0.3) ** 2)) * 0.36 - across * 0.1 + (across > 0.86) * 0.16
    bands = np.isin(level // 1, (44, 49, 81, 90)) * 0.2 - np.isin(level // 1, (45, 50, 82, 91)) * 0.2
    canvas.paint(bell, Ink.GOLD, shine + bands, dither=0.4)
    canvas.carve(canvas.oval(47, 67, 9, 9) & ~canvas.oval(47, 63, 7.5, 7.5), Ink.GOLD, 0.66)
    canvas.paint(canvas.line((69, 97), (65, 88), (67, 82), (62, 74), (63, 68)), Ink.GOLD, 0)
    return canvas


def buttress() -> Canvas:
    """Half an arch, which springs from a wall on its right to carry a ledge."""
    canvas = Canvas(96, 80)
    reach = np.hypot(canvas.x / 90, (canvas.y - 80) / 74)
    turn = np.arctan2(80 - canvas.y, canvas.x) * 11 % 1
    eye = canvas.distance(76, 18)
    spandrel = (reach > 1) & (eye > 9) & (canvas.distance(55, 8) > 3.5)
    canvas.carve(spandrel, Ink.DUSK, 0.33 + masonry(canvas.size, (16, 8), 4).tone(0.05, 0.04, 0.1))
    canvas.carve((reach > 1) & (reach < 1.09), Ink.DUSK, 0.47 - (turn < 0.12) * 0.18)
    canvas.carve((eye > 9) & (eye < 12), Ink.DUSK, 0.47)
    return canvas


def pendant() -> Canvas:
    """The tapering foot of a turret."""
    canvas = Canvas(64, 48)
    for step in range(6, -1, -1):
        half = (32, 26, 20, 14, 9, 5, 2)[step]
        rounded = (32 - canvas.x) / half * 0.1 - ((canvas.x + step * 5) % 11 == 0) * 0.1
        canvas.carve(canvas.box(32 - half, step * 6 - 1, half * 2, 8), Ink.DUSK, 0.42 + rounded)
    return canvas


def gargoyle() -> Canvas:
    """It leans out from a wall on its right."""
    canvas = Canvas(48, 48)
    wing = canvas.polygon((27, 24), (27, 10), (33, 1), (46, 7), (41, 10), (45, 16), (39, 17), (39, 25))
    ribs = canvas.line((33, 2), (41, 10)) | canvas.line((33, 2), (38, 17)) | canvas.line((33, 2), (31, 22))
    canvas.carve(wing, Ink.DUSK, 0.36 + ribs * 0.2)
    canvas.carve(canvas.polygon((18, 37), (48, 37), (48, 48), (38, 43), (20, 41)), Ink.DUSK, 0.42)
    body = [(42, 30, 6), (33, 26, 5), (25, 24, 5.5), (15, 20, 3), (11, 19, 4)]
    legs = (
        [(25, 26, 2.6), (25, 32, 1.6), (21, 36, 1.8)],
        [(41, 30, 4), (34, 32, 2), (38, 36, 1.6), (32, 36, 1.2)],
    )
    jaws = [(10, 18, 2.6), (2, 19, 1.4)], [(11, 22, 1.6), (4, 25, 0.9)]
    horn = [(12, 16, 1.4), (15, 11, 1), (19, 10, 0.5)]
    canvas.carve(canvas.strokes(body, *legs, *jaws, horn), Ink.DUSK, 0.52, bevel=2)
    canvas.paint(canvas.box(8, 17, 2, 1), Ink.DUSK, 0)
    return canvas


def queen() -> Canvas:
    """The Wraith as she was in life, holding up the moon."""
    canvas = Canvas(48, 96)
    veil = canvas.polygon((20, 25), (28, 25), (35, 44), (39, 78), (9, 78), (13, 44))
    canvas.carve(veil, Ink.DUSK, 0.38, bevel=2)
    gown = canvas.polygon((18, 37), (30, 37), (27, 49), (34, 81), (14, 81), (21, 49))
    folds = np.sin((canvas.x - 23.5) * 50 / np.maximum(canvas.y - 38, 9)) * 0.1 * (canvas.y > 50)
    canvas.carve(gown, Ink.DUSK, 0.58 + folds, bevel=2)
    for side in (-1, 1):
        arm = [(24 + side * 5, 39, 2), (24 + side * 11, 30, 1.6), (24 + side * 7, 17, 1.1)]
        canvas.carve(canvas.strokes(arm), Ink.DUSK, 0.6)
    canvas.carve(canvas.oval(24, 31, 3.6, 4.8), Ink.DUSK, 0.7, bevel=2)
    canvas.light(canvas.box(22, 31, 1, 1) | canvas.box(25, 31, 1, 1), -0.4)
    canvas.sketch("7..88..6 87877675 .766554.", 20, 24, Ink.GOLD, 0.85)
    canvas.paint(canvas.box(21, 48, 6, 1), Ink.GOLD, 0.55)
    canvas.carve(canvas.oval(24, 10, 10, 10) & ~canvas.oval(24, 6, 8.4, 8.4), Ink.SILVER, 0.6)
    for left, top, height in ((13, 83, 9), (10, 80, 4), (9, 91, 5)):
        canvas.carve(canvas.box(left, top, 48 - left * 2, height), Ink.DUSK, 0.44)
    return canvas


def pennant(phase: float) -> Canvas:
    canvas = Canvas(48, 64)
    along = fade(canvas.x, 9, 46)
    wave = along * 8 - phase * tau
    aside = canvas.y - 13 - np.sin(wave) * along * 3.5 - along * 3
    cloth = (canvas.x > 8) & (canvas.x < 46) & (np.abs(aside) < 6.5 - along * 4)
    cloth &= np.abs(aside) > (along - 0.72) * 8
    canvas.paint(cloth, Ink.CRIMSON, 0.74 + np.cos(wave) * 0.2)
    canvas.paint(cloth & (np.abs(aside) < 0.7), Ink.GOLD, 0.66)
    canvas.carve(canvas.box(7, 4, 2, 60) | canvas.box(5, 60, 6, 4), Ink.IRON, 0.6, wear=0)
    canvas.carve(canvas.oval(8, 3, 2, 2.6), Ink.GOLD, 0.7, wear=0)
    return canvas


def moon_lamp(phase: float) -> Canvas:
    """A globe on a dark post. With gold, a crescent or a flame it would pass for a checkpoint."""
    canvas, pulse = Canvas(48, 64), sin(phase * tau)
    canvas.glow(24, 20, 20, Ink.MOONLIGHT, 0.4 + pulse * 0.03)
    stem = canvas.strokes([(24, 25, 1), (24, 42, 1), (24, 45, 2.2), (24, 48, 1), (24, 61, 1.4)])
    canvas.carve(canvas.oval(24, 20, 5.5, 5.5), Ink.SILVER, 0.8 + pulse * 0.05, bevel=3, wear=0)
    fittings = canvas.box(20, 25, 8, 2) | canvas.polygon((24, 9), (28, 16), (20, 16))
    canvas.carve(stem | fittings | canvas.oval(24, 64, 6, 4), Ink.IRON, 0.5, wear=0)
    return canvas


def balustrade(broken: bool) -> Canvas:
    canvas = Canvas(32, 16)
    stone = ~np.logical_or.reduce([canvas.arch(x, 5, 2.4, 14) for x in range(4, 32, 8)]) & (canvas.y > 1)
    canvas.carve(stone, Ink.DUSK, 0.42)
    canvas.carve(canvas.box(0, 1, 32, 3), Ink.DUSK, 0.52)
    if broken:
        canvas.erase(canvas.y < 14 - np.abs(canvas.x - 17) ** 2 / 11 + noise(canvas.size, (3, 3), 1) * 3)
    return canvas


def broken_pillar() -> Canvas:
    canvas = Canvas(32, 48)
    for row, part in enumerate(("shaft", "shaft", "base")):
        canvas.place(furnishings.column_piece(part), 0, row * 16)
    canvas.erase(canvas.y < canvas.x * 0.7 + noise(canvas.size, (3, 9), 2) * 4)
    canvas.light(~shifted(canvas.painted, 0, 2), 0.14)
    return canvas


def rubble() -> Canvas:
    canvas = Canvas(32, 16)
    rng = Random(3)
    for x, y, radius in ((15, 9, 5), (8, 13, 4), (22, 13, 5), (14, 14, 3), (28, 15, 2), (3, 15, 2)):
        rock(canvas, x, y, radius, Ink.DUSK, rng.randrange(99))
    return canvas
