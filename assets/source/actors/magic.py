"""Light that many sprites share: flames, orbs, glints and the trails of blades."""

import numpy as np

from assets.source.actors.geometry import phases, streamer, toward, wave
from assets.source.actors.painter import Painter
from assets.source.actors.palette import BASE, FIRE, LIGHT, SHINE
from assets.source.actors.shapes import disc, limb, union
from assets.source.ramp import Ramp


def scatter(index: int, salt: int = 0) -> float:
    """A number from 0 to 1 that looks random, and is spread evenly over successive indices."""
    return ((index + 1) * (0.618034, 0.414214, 0.732051, 0.236068)[salt] + 0.17 * salt) % 1


def draw_flame(
    painter: Painter,
    root: complex,
    radius: float,
    length: float,
    angle: float,
    phase: float,
    ramp: Ramp = FIRE,
) -> None:
    """A ball of fire with three tongues that lick towards `angle`."""
    tongues = []
    for side, share in ((0, 1), (1, 0.66), (-1, 0.74)):
        beat = phase + side * 0.37
        start = root + toward(angle + 90, side * radius * 0.45)
        path = streamer(start, angle + side * 16, angle, length * share * (1 + 0.18 * wave(beat)), beat, 26)
        girth = radius * (0.55 if side else 1)
        tongues.append(limb(path, girth, girth * 0.7, girth * 0.35, 0.3))
    painter.glow(union(tongues), ramp, band=max(0.55, radius / 4))
    spark = root + toward(angle + 14 * wave(phase), length * (0.9 + 0.5 * (phase % 1)))
    painter.line([spark], ramp, BASE, glowing=True)


def draw_orb(painter: Painter, centre: complex, radius: float, ramp: Ramp, phase: float) -> None:
    painter.glow(disc(centre, radius), ramp, band=max(0.5, radius / 4.5))
    for turn in phases(4):
        painter.line([centre + toward(360 * (turn + phase / 2), radius + 2.5)], ramp, LIGHT, glowing=True)


def draw_glint(painter: Painter, centre: complex, size: float, ramp: Ramp) -> None:
    for reach, tone in ((size, BASE), (size / 2, SHINE)):
        for ray in (round(reach), round(reach) * 1j):
            painter.line([centre - ray, centre + ray], ramp, tone, glowing=True)


def draw_slash(
    painter: Painter, centre: complex, radii: complex, tail: float, head: float, width: float, ramp: Ramp
) -> None:
    """The crescent left by a point that swept clockwise round an ellipse, from `tail` to `head` degrees."""
    offset = painter.points - centre
    circle = offset.real / radii.real + 1j * offset.imag / radii.imag
    along = (tail - np.degrees(np.angle(circle))) % 360 / (tail - head)
    depth = (1 - np.abs(circle)) * radii.real
    girth = width * np.sin(np.pi * np.clip(along, 0, 1) ** 1.7) + 0.6
    share = depth / girth
    streaks = (share > 0.5) & (depth.astype(int) % 3 == 0) & (along < 0.72)
    tone = SHINE - np.digitize(share + (1 - along) * 0.5, (0.62, 0.88, 1.12))
    painter.put((along < 1) & (depth > 0) & (share < 1) & ~streaks, ramp, tone, glowing=True)
