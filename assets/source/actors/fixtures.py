"""The fixtures of a level: its portal, signs, checkpoints and the bars of a boss's room."""

import numpy as np

from assets.source.actors.geometry import phases, wave
from assets.source.actors.magic import draw_flame, scatter
from assets.source.actors.painter import Painter
from assets.source.actors.palette import (
    BASE,
    BONE,
    COPPER,
    CRIMSON,
    DEEP,
    GOLD,
    LEATHER,
    LIGHT,
    SHADOW,
    SHINE,
    SPIRIT,
    STEEL,
    STONE,
)
from assets.source.actors.shapes import box, disc, limb, oval, polygon
from assets.source.actors.sheet import Clip, Clips


def portal() -> Clips:
    return {"idle": Clip([_portal(phase) for phase in phases(10)], 12)}


def sign() -> Clips:
    painter = Painter(-16 - 4j, 16 + 30j)
    painter.paint(box(-2, 2 + 24j), LEATHER, SHADOW, bevel=1.5)
    painter.paint(polygon(-10 + 9j, -9 + 12j, -10 + 15j, 9 + 15j, 10 + 9j), LEATHER, bevel=1.2, grain=6 + 1j)
    painter.paint(
        polygon(-10 + 15j, -10 + 21j, 10 + 22j, 9 + 18j, 10 + 15j), LEATHER, bevel=1.2, grain=6 + 1j
    )
    painter.paint(polygon(-6 + 20j, 6 + 20j, 6 + 10j, 2 + 8j, 9j, -6 + 8j), BONE, bevel=1.2)
    for start, end in ((-4 + 16.5j, -1), (1 + 16.5j, 3), (-4 + 14.5j, 3), (-4 + 12.5j, 0)):
        painter.line([start, complex(end, start.imag)], BONE, DEEP)
    painter.flat(disc(3 + 10.5j, 1.6), CRIMSON, BASE)
    painter.line([19.5j], STEEL, SHADOW)
    return {"idle": Clip([painter])}


def checkpoint() -> Clips:
    return {
        "idle": Clip([_shrine(phase, lit=False) for phase in phases(4)], 4),
        "lit": Clip([_shrine(phase, lit=True) for phase in phases(8)], 13),
    }


def gate() -> Clips:
    painter = Painter(-8, 8 + 16j)
    for across in (-5, 0, 5):
        for offset, tone in ((-1, SHADOW), (0, LIGHT)):
            painter.flat(box(across + offset - 4j, across + offset + 1 + 20j), STEEL, tone)
    painter.paint(box(-12 + 6j, 12 + 10j), STEEL, SHADOW, bevel=1.6)
    for across in (-5, 0, 5):
        painter.line([across + 0.5 + 8.5j], GOLD, LIGHT)
        painter.line([across - 0.5 + 7.5j, across + 0.5 + 7.5j], COPPER, SHADOW)
    return {"idle": Clip([painter], exact=True)}


def _portal(phase: float) -> Painter:
    painter = Painter(-28 - 4j, 28 + 72j)
    opening = disc(14 + 33j, 27) & disc(-14 + 33j, 27) & box(-20 + 33j, 20 + 60j) | box(-13, 13 + 34j)
    offset = painter.points - 27j
    radius = np.hypot(offset.real, offset.imag * 0.56)
    swirl = np.sin(3 * np.angle(offset) + radius * 0.62 + phase * 2 * np.pi)
    painter.put(
        painter.mask(opening),
        SPIRIT,
        np.clip(5.6 - radius / 4.2 + swirl * 0.9, 1, 5).astype(int),
        glowing=True,
    )
    arch = painter.paint((opening.grown(5) - opening) & box(-20 + 3j, 20 + 70j), STONE, bevel=2, grain=3 + 3j)
    for side in (-1, 1):
        for height in (11, 19, 27, 41, 48):
            slope = max(0, height - 33) * 0.9
            painter.shade(
                painter.stroke([side * 4 + (height - slope / 2) * 1j, side * 20 + (height + slope / 2) * 1j])
                & arch,
                -2,
            )
        painter.paint(box(side * 12 + 32j, side * 20 + 35j), STONE, bevel=1.2)
        for rune, height in enumerate((7, 15, 23)):
            mark = side * 15.5 + height * 1j
            tone = BASE + (wave(phase - rune / 4) > 0)
            painter.line([mark - 1j, mark + 1j, mark + 1 + 1j * (rune - 1)], SPIRIT, tone, glowing=True)
    painter.paint(box(-21, 21 + 3j), STONE, bevel=1.2, grain=4 + 2j)
    painter.paint(polygon(-3 + 53j, 3 + 53j, 5 + 62j, 66j, -5 + 62j), STONE, bevel=2)
    painter.glow(disc(59.5j, 2.6) - disc(1.4 + 60.2j, 2), SPIRIT, edge=LIGHT)
    for mote in range(7):
        painter.line(
            [complex(22 * scatter(mote) - 11, 5 + 42 * ((phase + scatter(mote, 1)) % 1))],
            SPIRIT,
            SHINE,
            glowing=True,
        )
    return painter


def _shrine(phase: float, lit: bool) -> Painter:
    """A stone pedestal, on which a crescent moon cradles the flame."""
    painter = Painter(-18 - 4j, 18 + 62j)
    shaft = painter.paint(box(-4 + 4j, 4 + 24j), STONE, grain=3 + 4j)
    painter.shade(painter.stroke([-1.5 + 7j, -1.5 + 21j]) & shaft, -1)
    for corner, opposite in ((-9, 9 + 3j), (-6 + 3j, 6 + 6j), (-6 + 22j, 6 + 25j)):
        painter.paint(box(corner, opposite), STONE, bevel=1.3)
    painter.paint(limb([25j, 28j], 3, 1.5), GOLD, SHADOW)
    if lit:
        draw_flame(painter, 35j, 4.6, 17, 90, phase, SPIRIT)
        painter.line([0.5 + 9j, 0.5 + 18j], SPIRIT, BASE, glowing=True)
        painter.line([-1.5 + 15.5j, 2.5 + 15.5j], SPIRIT, LIGHT, glowing=True)
    else:
        painter.glow(oval(32j, 2.5, 1.6), SPIRIT, edge=DEEP + (wave(phase) > 0), core=SHADOW)
    painter.paint(disc(36j, 9.5) - disc(39.4j, 8.4), GOLD, BASE if lit else SHADOW, gloss=True)
    return painter
