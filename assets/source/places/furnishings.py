"""What stands and hangs in the castle. All of it is dimmer than the stone that the hero can stand on."""

from math import sin, tau

import numpy as np

from assets.source.canvas import Canvas
from assets.source.fields import Mask, depth, fade, masonry, noise, sample, scatter, shifted
from assets.source.places.inks import Ink
from assets.source.places.relics import SKULLS, bone, candle, chain, flame, ribs

_GLASS = (Ink.MOONLIGHT, Ink.CRIMSON, Ink.MOONLIGHT, Ink.SKY, Ink.MOONLIGHT, Ink.MOONLIGHT, Ink.SKY)


def pier(canvas: Canvas, middle: int, half: int, top: int, bottom: int, tone: float) -> None:
    """A cluster of round shafts."""
    for offset, radius in ((-0.65, 0.35), (0.65, 0.35), (0, 0.45)):
        across = (canvas.x + 0.5 - middle - offset * half) / (radius * half)
        shaft = (np.abs(across) <= 1) & (canvas.y >= top) & (canvas.y < bottom)
        rounded = (
            0.11 - (across + 0.4) ** 2 * 0.15 - offset * 0.05 - ((canvas.y + offset * 12) % 20 < 1) * 0.09
        )
        canvas.paint(shaft, Ink.STONE, tone + rounded + noise(canvas.size, (4, 8), 3) * 0.025)


def capital(canvas: Canvas, middle: int, half: int, top: int, tone: float) -> None:
    bell = canvas.polygon(
        (middle - half - 4, top),
        (middle + half + 4, top),
        (middle + half, top + 12),
        (middle - half, top + 12),
    )
    leaves = np.abs((canvas.x - middle) % 6 - 2.5) * 2 + 4 < canvas.y - top
    canvas.carve(bell, Ink.STONE, tone + leaves * 0.1 - 0.06 - (canvas.x - middle) * 0.006, wear=0)
    for y, reach in ((top, 5), (top + 12, 1)):
        canvas.carve(canvas.box(middle - half - reach, y, (half + reach) * 2, 3), Ink.STONE, tone, wear=0)


def column_piece(part: str) -> Canvas:
    """Pieces that stack into a column of any height."""
    canvas = Canvas(32, 16)
    pier(canvas, 16, 10, 0, 16, 0.3)
    if part == "capital":
        capital(canvas, 16, 10, 0, 0.3)
    if part == "base":
        canvas.carve(canvas.box(4, 6, 24, 4), Ink.STONE, 0.32)
        canvas.carve(canvas.box(2, 10, 28, 6), Ink.STONE, 0.28)
    return canvas


def stain(canvas: Canvas, opening: Mask, x: float, y: float, ring: float, tone: float) -> None:
    """Fill an opening with leaded glass that radiates from a point."""
    turn = np.arctan2(np.abs(canvas.x + 0.5 - x), canvas.y + 0.5 - y)
    reach = canvas.distance(x, y) / ring
    band = np.floor(reach + np.abs(np.sin(turn * 6)) * -0.45 * (reach > 1))
    pane = band * 16 + np.floor(turn / tau * 12 * np.where(band > 1, 2, 1)) * (band > 0)
    choice = (band * 2 + pane % 2 * (band % 2) + 4) % len(_GLASS)
    ripple = sample(scatter((128, 1), 1), pane, pane) * 0.2 + noise(canvas.size, (3, 3), 2) * 0.08
    for number, ink in enumerate(_GLASS):
        canvas.paint(opening & (choice == number), ink, tone + ripple + (ink is Ink.CRIMSON) * 0.18)
    canvas.paint(opening & (reach < 0.6), Ink.GOLD, tone + 0.4)
    lead = (pane != np.roll(pane, 1, 0)) | (pane != np.roll(pane, 1, 1))
    canvas.paint(opening & lead, Ink.IRON, 0.14)


def rose_window() -> Canvas:
    canvas = Canvas(128, 128)
    turn = np.arctan2(canvas.y - 63.5, canvas.x - 63.5) / tau
    canvas.carve(canvas.oval(64, 64, 63, 63), Ink.STONE, 0.28 - (turn * 40 % 1 < 0.12) * 0.14, bevel=2)
    canvas.carve(canvas.oval(64, 64, 56, 56), Ink.STONE, 0.22, bevel=2)
    reach = canvas.distance(64, 64)
    aside = np.abs(turn * 12 % 1 - 0.5) * tau / 12 * reach
    petals = (reach > 19) & (aside < reach * 0.26 - 1.6) & (reach + aside**2 * 0.13 < 53)
    opening = petals | (reach < 15)
    canvas.light(depth(~opening, 3) == 1, 0.14)
    stain(canvas, opening, 64, 64, 9, 0.3)
    canvas.paint(reach < 14, Ink.SKY, 0.3)
    canvas.paint((reach < 12) & ~canvas.oval(69, 61, 10, 10), Ink.MOON, 0.7)
    return canvas


def stained_window() -> Canvas:
    canvas = Canvas(48, 96)
    canvas.carve(canvas.arch(24, 0, 22, 94), Ink.STONE, 0.3 - (canvas.y % 8 == 0) * 0.12, bevel=2)
    canvas.carve(canvas.arch(24, 7, 17, 90), Ink.STONE, 0.16)
    for x in (16, 32):
        stain(canvas, canvas.arch(x, 36, 6.5, 88), x, 62, 7, 0.34)
    stain(canvas, canvas.oval(24, 26, 9, 9), 24, 26, 4.5, 0.42)
    return canvas


def banner(height: int) -> Canvas:
    canvas = Canvas(32, height)
    hem = height - 3 - np.abs(canvas.x - 15.5) * 0.9 + noise((32, 1), (2, 1), height) * 2.5
    cloth = (np.abs(canvas.x - 15.5) < 12) & (canvas.y > 3) & (canvas.y < hem)
    folds = np.sin(canvas.x * 0.75 + np.sin(canvas.y * 0.06) * 1.3) * 0.13 - fade(canvas.y, 20, height) * 0.12
    canvas.paint(cloth, Ink.CRIMSON, 0.52 + folds, dither=0.3)
    moon = canvas.oval(16, 24, 7, 7) & ~canvas.oval(16, 21, 5.6, 5.6)
    spire = canvas.polygon((16, 11), (18, 29), (16, 44), (14, 29))
    canvas.paint(cloth & (moon | spire | (depth(cloth, 4) == 3)), Ink.GOLD, 0.48 + folds)
    canvas.carve(canvas.box(1, 2, 30, 2) | canvas.oval(2, 3, 2, 2) | canvas.oval(30, 3, 2, 2), Ink.GOLD, 0.38)
    return canvas


def torch(phase: float) -> Canvas:
    canvas = Canvas(48, 48)
    canvas.glow(24, 23, 24, Ink.FIRE, 0.34 + sin(phase * tau) * 0.025)
    canvas.carve(canvas.polygon((24, 30), (28, 37), (24, 45), (20, 37)), Ink.IRON, 0.45)
    canvas.carve(canvas.polygon((22, 28), (26, 28), (25, 41), (23, 41)), Ink.WOOD, 0.6)
    flame(canvas, 24, 28, 14, phase)
    canvas.carve(canvas.box(20, 27, 8, 3) | canvas.box(19, 24, 10, 3) & (canvas.x % 3 == 1), Ink.GOLD, 0.36)
    return canvas.crop(-8, 0, 64, 48)  # An even width centres it on a pillar.


def chandelier(phase: float) -> Canvas:
    canvas = Canvas(80, 48)
    chain(canvas, 40, 0, 14, 0.5)
    canvas.glow(40, 24, 24, Ink.FIRE, 0.2)
    for offset, base in ((-28, 26), (28, 26), (-18, 23), (18, 23), (-9, 28), (9, 28)):
        arm = [
            (40, 33, 0.9),
            (40 + offset * 0.5, base + 12, 0.9),
            (40 + offset * 0.9, base + 8, 0.8),
            (40 + offset, base, 0.8),
        ]
        canvas.carve(canvas.strokes(arm) | canvas.box(37 + offset, base, 6, 1), Ink.GOLD, 0.36, wear=0)
        candle(canvas, 40 + offset, base, 5, phase)
    stem = [(40.5, 12, 1), (40.5, 20, 2.4), (40.5, 26, 1), (40.5, 35, 3.6), (40.5, 41, 1), (40.5, 46, 0.6)]
    canvas.carve(canvas.strokes(stem), Ink.GOLD, 0.42, bevel=2, wear=0)
    return canvas


def candelabrum(phase: float) -> Canvas:
    canvas = Canvas(32, 48)
    canvas.glow(16, 15, 16, Ink.FIRE, 0.26)
    stem = [(16, 17, 1), (16, 30, 1), (16, 33, 2), (16, 36, 1), (16, 44, 1.4)]
    arms = [[(16, 27, 0.8), (16 + side * 6, 25, 0.8), (16 + side * 7, 20, 0.8)] for side in (-1, 1)]
    canvas.carve(canvas.strokes(stem, *arms) | canvas.oval(16, 48, 6, 4), Ink.GOLD, 0.36, wear=0)
    for x, base in ((9, 20), (16, 17), (23, 20)):
        candle(canvas, x, base, 5, phase)
    return canvas


def alcove() -> Canvas:
    """A niche, with the statue of a hooded monk."""
    canvas = Canvas(48, 80)
    canvas.carve(canvas.arch(24, 0, 21, 80), Ink.STONE, 0.28 - (canvas.y % 8 == 0) * 0.12, bevel=2)
    canvas.paint(canvas.arch(24, 8, 15, 80), Ink.STONE, 0.03 + fade(canvas.x, 22, 40) * 0.1)
    robe = canvas.polygon((18, 31), (30, 31), (33, 42), (31, 52), (34, 71), (14, 71), (17, 52), (15, 42))
    canvas.carve(robe, Ink.STONE, 0.3 + np.sin((canvas.x - 24) * 80 / (canvas.y + 1)) * 0.07, bevel=3)
    canvas.carve(canvas.arch(24, 19, 6, 33), Ink.STONE, 0.36, bevel=3)
    canvas.paint(canvas.oval(24.5, 28, 3, 3.6), Ink.STONE, 0.02)
    canvas.carve(
        canvas.strokes([(17, 36, 2), (17, 45, 3), (24, 43, 2), (31, 45, 3), (31, 36, 2)]), Ink.STONE, 0.33, 2
    )
    canvas.carve(canvas.box(12, 71, 24, 9), Ink.STONE, 0.26)
    return canvas


def door(barred: bool) -> Canvas:
    canvas = Canvas(64, 80)
    canvas.carve(
        canvas.arch(32, 0, 30, 80),
        Ink.STONE,
        0.28 + masonry(canvas.size, (16, 8), 2).tone(0.04, 0.04, 0.14),
        2,
    )
    canvas.carve(canvas.arch(32, 8, 24, 80), Ink.STONE, 0.2, bevel=2)
    opening = canvas.arch(32, 14, 20, 80)
    if barred:
        canvas.paint(opening, Ink.CRIMSON, fade(canvas.y, 30, 90) * 0.6, dither=1)
        bars = (canvas.x % 6 < 2) | (canvas.y % 14 == 0)
        canvas.paint(opening & bars, Ink.IRON, 0.2 + (canvas.x % 6 == 0) * 0.22)
        return canvas
    planks = noise(canvas.size, (2, 20), 4) * 0.08 - (canvas.x % 5 == 1) * 0.2 - (canvas.x == 31) * 0.3
    canvas.paint(opening, Ink.WOOD, 0.26 + planks + fade(canvas.y, 14, 50) * 0.14)
    for y in (42, 68):
        canvas.carve(opening & canvas.box(0, y, 64, 3), Ink.IRON, 0.34 + (canvas.x % 5 == 3) * 0.2, wear=0)
    for x in (27, 36):
        canvas.paint(canvas.oval(x, 56, 3, 3) & ~canvas.oval(x, 56, 2, 2), Ink.GOLD, 0.5)
    return canvas


def drape() -> Canvas:
    canvas = Canvas(48, 112)
    width = 9 + fade(canvas.y, 74, 0) ** 0.55 * 37 + fade(canvas.y, 74, 112) ** 0.6 * 10
    folds = np.sin(canvas.x / width * 22) * 0.17
    canvas.paint(canvas.x < width, Ink.CRIMSON, 0.42 + folds - fade(canvas.y, 30, 0) * 0.18, dither=0.3)
    canvas.paint((canvas.x < width) & (canvas.x > width - 2), Ink.GOLD, 0.36)
    canvas.carve(canvas.strokes([(0, 70, 1.4), (11, 75, 1.4), (12, 83, 0.6), (12, 88, 2)]), Ink.GOLD, 0.45)
    return canvas


def throne() -> Canvas:
    canvas = Canvas(64, 80)
    for x, top in ((15, 14), (49, 14)):
        canvas.carve(
            canvas.box(x - 3, top + 12, 6, 60)
            | canvas.polygon((x - 4, top + 13), (x, top - 6), (x + 4, top + 13)),
            Ink.STONE,
            0.3,
        )
    canvas.carve(canvas.arch(32, 2, 15, 72), Ink.GOLD, 0.28, bevel=2)
    buttons = ((canvas.x + canvas.y) % 8 == 0) | ((canvas.x - canvas.y) % 8 == 0)
    canvas.carve(canvas.arch(32, 16, 11, 60), Ink.CRIMSON, 0.42 - buttons * 0.14, bevel=3)
    canvas.carve(canvas.box(17, 57, 30, 6), Ink.CRIMSON, 0.48, bevel=2)
    for x in (9, 46):
        canvas.carve(canvas.box(x, 54, 9, 22), Ink.STONE, 0.28)
        canvas.sketch(SKULLS[0], x, 46, Ink.BONE, 0.6)
    canvas.carve(canvas.box(5, 73, 54, 7), Ink.STONE, 0.24)
    return canvas


def gibbet() -> Canvas:
    canvas = Canvas(48, 48)
    chain(canvas, 24, 0, 9, 0.5)
    canvas.sketch(SKULLS[1], 17, 29, Ink.BONE, 0.55)
    ribs(canvas, 21, 38, 3, 0.35)
    bone(canvas, (30, 40), (37, 45), 0.35)
    for half in (12, 8, 3):
        dome = canvas.oval(24.5, 22, half, 14) | canvas.box(24.5 - half, 22, half * 2, 23)
        canvas.paint(depth(dome, 2) == 1, Ink.IRON, 0.52 - (canvas.x - 24) * 0.014)
    canvas.carve(canvas.box(12, 22, 25, 2) | canvas.box(12, 44, 25, 2), Ink.IRON, 0.45)
    return canvas


def hanging_chain(hooked: bool) -> Canvas:
    canvas = Canvas(16, 16)
    chain(canvas, 8, 0, 8 if hooked else 16, 0.5)
    if hooked:
        canvas.paint(canvas.line((8, 7), (8, 9), (11, 12), (9, 15), (6, 15), (4, 11)), Ink.IRON, 0.62)
    return canvas


def cobweb() -> Canvas:
    canvas = Canvas(32, 32)
    spokes = [(np.cos(angle), np.sin(angle)) for angle in np.linspace(0, tau / 4, 5)]
    threads = [canvas.line((0, 0), (x * 30, y * 30)) for x, y in spokes[1:-1]]
    threads += [canvas.line(*((x * reach, y * reach) for x, y in spokes)) for reach in (8, 15, 23)]
    web = np.logical_or.reduce(threads)
    canvas.paint(web & ~(shifted(web, 1, 0) & shifted(web, 0, 1)), Ink.STONE, 0.7, alpha=0.4)
    return canvas


def corbel() -> Canvas:
    """A bracket, to go under a ledge."""
    canvas = Canvas(16, 16)
    for step in range(3, -1, -1):
        canvas.carve(canvas.box(1 + step * 2, step * 3 - 1, 14 - step * 4, 5), Ink.STONE, 0.3 - step * 0.02)
    return canvas
