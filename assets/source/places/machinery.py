"""Wheels, weights and dials. All of it is dimmer than the brass that the hero can stand on."""

from math import cos, sin, tau

import numpy as np

from assets.source.canvas import Canvas
from assets.source.fields import Field, Mask, depth, fade, noise, relief, shifted
from assets.source.places.inks import Ink
from assets.source.places.relics import chain

_NUMERALS = ("XII", "I", "II", "III", "IIII", "V", "VI", "VII", "VIII", "IX", "X", "XI")
# Each letter's width, and its strokes from where they start along its top to where they end along its foot.
_LETTERS = {"I": (0, ((0, 0),)), "V": (2, ((0, 1), (2, 1))), "X": (2, ((0, 2), (2, 0)))}


def _turns(canvas: Canvas, x: float, y: float) -> Field:
    """How far round a point each pixel is, clockwise from the top, from 0 to 1."""
    turns: Field = np.arctan2(canvas.x + 0.5 - x, y - canvas.y - 0.5) / tau % 1
    return turns


def gear(radius: int, teeth: int, spokes: int, ink: Ink, tone: float, turn: float = 0) -> Canvas:
    """`turn` goes from 0 to 1 as one spoke comes to the place of the next."""
    canvas = Canvas(2 * radius, 2 * radius)
    reach, turns = canvas.distance(radius, radius), _turns(canvas, radius, radius) - turn / spokes
    tooth = min(radius * 0.26, radius * 3.2 / teeth)
    root, band = radius - 0.5 - tooth, 1.2 + radius * 0.12
    toothed = reach < root + fade(np.abs(turns * teeth % 1 - 0.5), 0.17, 0.34) * tooth
    aside = np.abs(np.sin(((turns * spokes + 0.5) % 1 - 0.5) * tau / spokes)) * reach
    flare = fade(np.abs(reach / root - 0.52), 0.15, 0.4) ** 2 * radius * 0.06
    body = toothed & (
        (reach > root - band) | (aside < 0.7 + radius * 0.045 + flare) | (reach < radius * 0.25)
    )
    sheen = np.cos((_turns(canvas, radius, radius) + 0.125) * 2 * tau) * 0.06
    groove = (np.abs(reach - root + band * 0.45) < 0.55) * (radius > 20)
    canvas.paint(body, ink, tone * (1 + relief(body, 1 + (radius > 30)) * 0.62 + sheen * 2 - groove * 0.3))
    for share, gain in ((0.19, 1.15), (0.08, 0.5)):
        boss = reach < radius * share + 0.5
        canvas.paint(boss, ink, tone * (gain + relief(boss, 2) * 0.6))
    return canvas


def rivets(canvas: Canvas, heads: Mask, amount: float = 0.25) -> None:
    canvas.light(heads, amount)
    canvas.light(shifted(heads, 0, 1) & ~heads, -amount * 0.7)


def truss(canvas: Canvas, along: Field, across: Field, width: int, ink: Ink, tone: float) -> None:
    """A lattice girder, where `across` runs from 0 to `width`."""
    inside = (across >= 0) & (across < width)
    braces = ((along + across) % width < 2) | ((along - across) % width < 2)
    canvas.paint(inside & braces, ink, tone * 0.8)
    for start in (0, width - 3):
        flange = (across >= start) & (across < start + 3)
        canvas.paint(flange, ink, tone * (1 + (across == start) * 0.5 - (across == start + 2) * 0.4))
    rivets(canvas, ((across == 1) | (across == width - 2)) & (along % 8 == 4), tone * 0.6)


def girder(*, upright: bool) -> Canvas:
    canvas = Canvas(16, 16)
    along, across = (canvas.y, canvas.x) if upright else (canvas.x, canvas.y)
    truss(canvas, along, across, 16, Ink.PATINA, 0.34)
    return canvas


def cylinder(canvas: Canvas, left: int, top: int, width: int, height: int, ink: Ink, tone: float) -> None:
    across = (canvas.x + 0.5 - left) / width
    shine = 0.55 + np.exp(-(((across - 0.3) / 0.2) ** 2)) * 0.8 + (across > 0.88) * 0.15
    canvas.paint(canvas.box(left, top, width, height), ink, tone * shine)


def weight() -> Canvas:
    canvas = Canvas(16, 48)
    chain(canvas, 8, 0, 8)
    canvas.place(gear(6, 8, 4, Ink.BRASS, 0.36), 2, 3)
    cylinder(canvas, 2, 16, 12, 26, Ink.BRASS, 0.36)
    for top in (15, 39):
        cylinder(canvas, 1, top, 14, 3, Ink.BRASS, 0.44)
    canvas.carve(canvas.oval(8, 44, 3, 3), Ink.BRASS, 0.3)
    return canvas


def pendulum(phase: float) -> Canvas:
    canvas = Canvas(80, 112)
    angle = sin(phase * tau) * 0.24
    down = (canvas.x + 0.5 - 40) * sin(angle) + canvas.y * cos(angle)
    aside = (canvas.x + 0.5 - 40) * cos(angle) - canvas.y * sin(angle)
    rods = (np.abs(aside) < 1) & (down < 110) | (np.abs(np.abs(aside) - 4) < 0.7) & (np.abs(down - 48) < 22)
    bars = (np.abs(aside) < 6) & (np.abs(np.abs(down - 48) - 22) < 1.5)
    canvas.carve(rods | bars, Ink.BRASS, 0.34, wear=0)
    x, y = 40 + sin(angle) * 91, cos(angle) * 91
    canvas.carve(canvas.oval(x, y, 15, 15), Ink.BRASS, 0.36, bevel=3, wear=0)
    canvas.paint(canvas.oval(x, y, 11, 11), Ink.PATINA, 0.22)
    canvas.carve(canvas.oval(x, y, 9, 9) & ~canvas.oval(x + 4, y - 2, 7.5, 7.5), Ink.BRASS, 0.5, wear=0)
    canvas.carve(canvas.oval(40, 0, 9, 8), Ink.BRASS, 0.32, bevel=2)
    return canvas


def bell(size: int) -> Canvas:
    canvas = Canvas(size, size)
    down = fade(canvas.y, size * 0.16, size * 0.88)
    half = size * (0.23 * fade(down, 0, 0.16) ** 0.5 + 0.06 * down + 0.18 * down**4)
    across = (canvas.x + 0.5 - size / 2) / np.maximum(half, 0.1)
    canvas.carve(canvas.oval(size / 2, size * 0.9, size * 0.07, size * 0.08), Ink.IRON, 0.5, bevel=2)
    canvas.carve(canvas.box(size * 0.43, 0, size * 0.14, size * 0.2), Ink.IRON, 0.45)
    body = (np.abs(across) < 1) & (down > 0) & (down < 1)
    shine = 0.16 + np.exp(-(((across + 0.4) / 0.38) ** 2)) * 0.34 + (across > 0.85) * 0.1
    canvas.paint(body, Ink.BRASS, shine, dither=0.5)
    stains = noise(canvas.size, (4, 22), 3, 2) + across * 0.25 - down * 0.6 > 0.1
    canvas.paint(body & stains, Ink.PATINA, shine + 0.16)
    for level in (0.3, 0.38, 0.74, 0.84):
        rivets(canvas, body & (canvas.y == int(size * level)), 0.16)
    canvas.carve(canvas.box(size * 0.2, 0, size * 0.6, size * 0.09), Ink.WOOD, 0.45)
    return canvas


def _numerals(canvas: Canvas, middle: float, inner: float, outer: float) -> Mask:
    step, paths = (outer - inner) / 7, []
    for hour, numeral in enumerate(_NUMERALS):
        s, c = sin(hour * tau / 12), cos(hour * tau / 12)
        left = -(sum(_LETTERS[letter][0] + 1.3 for letter in numeral) - 1.3) / 2
        for letter in numeral:
            width, strokes = _LETTERS[letter]
            for top, foot in strokes:
                ends = (((left + top) * step, outer), ((left + foot) * step, inner))
                paths.append([(middle + u * c + v * s, middle + u * s - v * c, step * 0.36) for u, v in ends])
            left += width + 1.3
    return canvas.strokes(*paths)


def clock_face(size: int) -> Canvas:
    """Moonlit glass, with its hands stopped a little before midnight."""
    canvas = Canvas(size, size)
    middle = size / 2
    reach, turns = canvas.distance(middle, middle) / middle, _turns(canvas, middle, middle)
    frame = reach < 1
    canvas.carve(frame, Ink.BRASS, 0.26 + np.cos(reach * 70) * 0.06 - (turns * 24 % 1 < 0.05) * 0.14, bevel=2)
    glow = (
        0.93
        - canvas.distance(middle * 0.8, middle * 0.6) / size * 0.5
        + noise(canvas.size, (50, 12), 4, 3) * 0.04
    )
    canvas.paint(reach < 0.9, Ink.PATINA, glow - (reach > 0.56) * 0.06, dither=0.6)
    pixel = 1 / middle
    iron = _numerals(canvas, middle, middle * 0.6, middle * 0.78)
    for ring in (0.56, 0.82, 0.89):
        iron |= np.abs(reach - ring) < pixel * max(size / 200, 0.6)
    iron |= (np.abs(reach - 0.855) < 0.035) & ((turns * 60 + 0.1) % 1 < 0.2)
    petals = np.abs(reach - 0.26 - np.abs(np.sin(turns * tau * 6)) ** 0.7 * 0.28) < pixel * 1.1
    leads = (np.abs((turns * 12 + 0.5) % 1 - 0.5) * reach < pixel * 1.2) & (reach < 0.3)
    canvas.light((petals | leads) & (size > 100), -0.2)
    canvas.paint(iron, Ink.PATINA, 0.24)
    for turn, length in ((-0.1, 0.8), (-0.008, 0.54)):
        s, c = sin(turn * tau) * middle * length, -cos(turn * tau) * middle * length
        swell = ((-0.25, 0.035), (0, 0.018), (0.62, 0.014), (0.72, 0.045), (0.82, 0.014), (1, 0.006))
        hand = canvas.strokes([(middle + s * at, middle + c * at, 0.5 + half * middle) for at, half in swell])
        canvas.paint(hand, Ink.PATINA, 0.08)
    hub = size // 14
    canvas.place(gear(hub, 12, 4, Ink.BRASS, 0.4), middle - hub, middle - hub)
    return canvas


def lamp(phase: float) -> Canvas:
    canvas = Canvas(48, 48)
    chain(canvas, 24, 0, 16)
    glass = canvas.oval(24.5, 25, 5, 7)
    canvas.glow(24.5, 24, 24, Ink.FIRE, 0.3 + sin(phase * tau) * 0.03)
    canvas.paint(glass, Ink.FIRE, 1.05 - canvas.distance(24.5, 25) * 0.085 + sin(phase * tau) * 0.06)
    canvas.paint((depth(glass, 2) == 1) | glass & (canvas.y == 28), Ink.BRASS, 0.34)
    canvas.carve(canvas.oval(24.5, 20, 8, 6) & (canvas.y < 20), Ink.BRASS, 0.45)
    return canvas


def boiler(phase: float) -> Canvas:
    canvas = Canvas(48, 64)
    cylinder(canvas, 30, 0, 6, 20, Ink.BRASS, 0.3)
    cylinder(canvas, 28, 0, 10, 3, Ink.BRASS, 0.36)
    cylinder(canvas, 6, 10, 36, 50, Ink.BRASS, 0.27)
    canvas.erase(
        (canvas.y < 22) & (canvas.y >= 10) & ~canvas.oval(24, 22, 18, 12) & ~canvas.box(30, 0, 6, 20)
    )
    for top in (22, 37, 58):
        cylinder(canvas, 4, top, 40, 3 if top < 58 else 6, Ink.PATINA, 0.34)
        rivets(canvas, canvas.box(5, top + 1, 38, 1) & (canvas.x % 5 == 1))
    canvas.carve(canvas.oval(17, 30, 6, 6), Ink.BRASS, 0.42)
    canvas.paint(canvas.oval(17, 30, 4, 4), Ink.PATINA, 0.75)
    canvas.paint(canvas.line((16, 30), (18 + sin(phase * tau), 27)), Ink.CRIMSON, 0.6)
    canvas.carve(canvas.box(14, 43, 20, 13), Ink.IRON, 0.35)
    embers = fade(canvas.y, 43, 56) * 0.55 + np.sin(canvas.x * 2 + phase * tau) * 0.12
    canvas.paint(canvas.box(16, 45, 16, 9) & (canvas.x % 3 != 1), Ink.FIRE, embers)
    return canvas


def spare_wheels() -> Canvas:
    canvas = Canvas(48, 32)
    for radius, teeth, left, top, ink in (
        (14, 12, 9, 6, Ink.PATINA),
        (9, 8, 28, 15, Ink.BRASS),
        (7, 8, 2, 20, Ink.BRASS),
    ):
        canvas.place(gear(radius, teeth, 4, ink, 0.38, turn=0.3), left, top)
    return canvas


def workbench() -> Canvas:
    """The clock keeper's, with her plans, her books and a clock half mended."""
    canvas = Canvas(64, 48)
    canvas.carve(canvas.box(8, 2, 26, 19), Ink.BONE, 0.48)
    canvas.place(gear(7, 8, 4, Ink.BONE, 0.24), 10, 4)
    canvas.light(canvas.box(25, 6, 7, 12) & (canvas.y % 3 == 0), -0.25)
    canvas.carve(
        canvas.box(6, 33, 4, 15) | canvas.box(40, 33, 18, 15), Ink.WOOD, 0.45 - (canvas.y % 6 == 3) * 0.2
    )
    rivets(canvas, canvas.box(48, 35, 2, 12) & (canvas.y % 6 == 0), 0.5)
    canvas.carve(canvas.box(3, 30, 58, 3), Ink.WOOD, 0.6)
    canvas.carve(canvas.arch(48, 8, 7, 30), Ink.WOOD, 0.55)
    canvas.paint(canvas.oval(48, 19, 4.5, 4.5), Ink.PATINA, 0.8)
    canvas.paint(canvas.line((48, 16), (48, 19), (45, 18)), Ink.IRON, 0.1)
    for left, top, ink in ((7, 27, Ink.CRIMSON), (9, 24, Ink.MOONLIGHT)):
        canvas.carve(canvas.box(left, top, 12, 3), ink, 0.45)
    canvas.place(gear(5, 6, 3, Ink.BRASS, 0.5), 27, 21)
    return canvas


def railing() -> Canvas:
    canvas = Canvas(16, 16)
    rings = np.abs(canvas.distance(9, 10) - 4.5) < 0.6
    canvas.paint(rings | canvas.box(0, 2, 2, 14), Ink.PATINA, 0.36 + (canvas.x == 0) * 0.1)
    canvas.paint(canvas.box(0, 3, 16, 2), Ink.PATINA, 0.34 + (canvas.y == 3) * 0.16)
    return canvas
