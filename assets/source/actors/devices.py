"""Devices that stand at a point of a level, and the emblems that say which switch works what."""

import math
from itertools import pairwise

import numpy as np

from assets.source.actors.geometry import phases, toward, wave
from assets.source.actors.magic import draw_flame, scatter
from assets.source.actors.painter import Painter
from assets.source.actors.palette import (
    ASH,
    AZURE,
    BASE,
    BONE,
    COPPER,
    CRIMSON,
    DEEP,
    GOLD,
    HEX,
    LIFE,
    LIGHT,
    NIGHT,
    OUTLINE,
    SHADOW,
    SHINE,
    SILVER,
    SLATE,
    SPIRIT,
    STEEL,
    STONE,
)
from assets.source.actors.shapes import box, disc, limb, oval, polygon
from assets.source.actors.sheet import Clip, Clips

# Each has its own outline as well as its own colour, for players who cannot tell the colours apart.
_MARKS = (
    (CRIMSON, "..444.. .45443. 4544433 4444433 4444333 .33333. ..333.."),
    (GOLD, "...5... ...4... ..544.. ..444.. .54444. .44444. 4333333"),
    (AZURE, "5555554 5444444 54...44 54...44 54...44 5444444 4444443"),
    (LIFE, "...4... ..443.. .44333. 4433332 .33332. ..332.. ...2..."),
    (SILVER, "..554.. ..554.. 5555554 5555444 4444443 ..543.. ..433.."),
    (HEX, "44...43 443.433 .33333. ..333.. .33333. 433.333 33...33"),
    (SPIRIT, "..4443. .443... 443.... 433.... 433...3 .333333 ..3333."),
    (COPPER, "5555554 4444443 ....... 5555554 4444443 ....... ..444.."),
)
_SKULL = ".34443. 3455443 4004003 4104013 3440432 .34332. .3.3.2."
_SOCKET = 7j


def spring() -> Clips:
    return {
        "idle": Clip([_spring(11)]),
        "fire": Clip([_spring(height) for height in (7, 17, 21, 16, 9, 14, 10, 11)], 26, loop=False),
    }


def switch() -> Clips:
    return {
        "idle": Clip([_lever(128, on=False)]),
        "on": Clip([_lever(angle, on=True) for angle in (100, 66, 46, 52)], 24, loop=False),
    }


def mark() -> Clips:
    """`idle` is a plain stud, which stands for no signal."""
    clips = {}
    for name, (ramp, grid) in [("idle", (STONE, ".443. 45332 43332 33322 .222.")), *enumerate(_MARKS)]:
        painter = Painter(-8 - 8j, 8 + 8j)
        plate = box(-4 - 5j, 5 + 4j) & disc(0.5 - 0.5j, 5.5)
        painter.put(painter.mask(plate), NIGHT, OUTLINE, glowing=True)  # Dark enough to need no outline.
        painter.stamp(grid, {"012345": ramp}, 0)
        clips[str(name)] = Clip([painter])
    return clips


def spawner() -> Clips:
    return {
        "idle": Clip([_mound(phase, active=False) for phase in phases(4)], 4),
        "active": Clip([_mound(phase, active=True) for phase in phases(8)], 13),
    }


def candle() -> Clips:
    frames = [_candlestick() for _ in range(6)]
    for painter, phase in zip(frames, phases(6), strict=True):
        painter.stamp(".554 4543 4443 .443 .443 .433", {"012345": BONE}, 19j)
        draw_flame(painter, 24.5j, 2.1, 6, 90, phase)
    stump = _candlestick()
    stump.stamp(".3.. .332", {"012345": BONE}, 17j)
    stump.stamp("443. 3332", {"012345": BONE}, 8 + 1j)
    return {"idle": Clip(frames, 10), "broken": Clip([stump])}


def passage() -> Clips:
    """A round arch, where the portal's is pointed, with steps that climb into the dark."""
    painter = Painter(-24 - 4j, 24 + 58j)
    opening = disc(33j, 11) | box(-11 - 9j, 11 + 33j)
    dark = painter.mask(opening) & (painter.points.imag > 0)
    painter.put(dark, NIGHT, OUTLINE)
    painter.put(dark & ~painter.mask(opening.grown(-2)) & (painter.points.real < 4), SLATE, DEEP)
    for step, tone in enumerate((LIGHT, BASE, SHADOW, DEEP, DEEP)):
        half, top = 11 - step, 3 + 3 * step
        painter.flat(box(-half + (top - 3) * 1j, half + top * 1j), SLATE, max(OUTLINE, tone - 2))
        painter.flat(box(-half + (top - 1) * 1j, half + top * 1j), SLATE, tone)
    arch = painter.paint(
        (opening.grown(5) - opening) & box(-20, 20 + 56j), STONE, bevel=1.6, grain=4 + 4j, shadow=False
    )
    for side in (-1, 1):
        for height in (10.5, 17.5, 24.5):
            painter.shade(painter.stroke([side * 9 + height * 1j, side * 18 + height * 1j]) & arch, -2)
        for angle in (62, 34):
            ray = toward(90 + side * angle)
            painter.shade(painter.stroke([33j + ray * 9, 33j + ray * 18]) & arch, -2)
        for lower, upper in ((0j, 4j), (30j, 33j)):
            painter.paint(box(side * 10 + lower, side * 17 + upper), STONE, LIGHT, bevel=1.2)
    painter.stamp(_SKULL, {"012345": BONE}, 47j)
    return {"idle": Clip([painter])}


def _spring(height: int) -> Painter:
    painter = Painter(-16 - 4j, 16 + 28j)
    turns = np.linspace(2, height - 3, 4)
    for low, high in pairwise(turns):
        painter.line([4.5 + low * 1j, -4.5 + high * 1j], STEEL, SHADOW)
    for low, high in pairwise(turns):
        level = math.floor((low + high) / 2) + 0.5
        painter.line([-5.5 + level * 1j, 5.5 + level * 1j], STEEL, LIGHT)
        painter.line([0.5 + level * 1j, 3.5 + level * 1j], STEEL, SHINE)
    painter.stamp(".34444444444443. 3322222222222221", {"012345": GOLD}, 1j)
    pad = ".xyzzzyyyyyyyyyyyyx. xxxxxxxxxxxxxxxxxxww .344544444444444332."
    painter.stamp(pad, {"012345": GOLD, "uvwxyz": CRIMSON}, (height - 1) * 1j)
    return painter


def _lever(angle: float, on: bool) -> Painter:
    """The dark socket in its pedestal is for a mark."""
    painter = Painter(-20 - 4j, 20 + 36j)
    knob = 13j + toward(angle, 10.5)
    painter.paint(limb([13j, knob], 1.1), STEEL, LIGHT)
    painter.paint(disc(13j, 3.8), GOLD, gloss=True)
    painter.paint(polygon(-7, -7 + 12j, -5 + 14j, 6 + 14j, 8 + 12j, 8), STONE, LIGHT, bevel=1.4)
    painter.paint(box(-8, 9 + 2j), STONE, bevel=1)
    painter.flat(box(_SOCKET - 4 - 5j, _SOCKET + 5 + 4j), NIGHT, OUTLINE)
    if on:
        painter.glow(disc(knob, 2.9), LIFE, 0.9, edge=BASE)
    else:
        painter.paint(disc(knob, 2.7), CRIMSON, gloss=True)
    return painter


def _mound(phase: float, active: bool) -> Painter:
    """A grave that something is digging its way out of."""
    painter = Painter(-26 - 8j, 26 + 44j)
    with painter.placed(-9 + 2j, 12):
        painter.paint(box(-5, 5 + 12j) | disc(12j, 5), STONE, bevel=1.6, grain=3 + 3j)
        for stroke in ([6j, 14j], [-2 + 11.5j, 2 + 11.5j]):
            painter.line(stroke, HEX, LIGHT if active else SHADOW, glowing=True)
    if active:
        for across, length in ((-2, 12), (8, 11), (3, 20)):
            draw_flame(painter, across + 6j, 2 + length / 12, length, 90, phase + across / 7, HEX)
        for mote in range(4):
            rise = (phase + scatter(mote, 1)) % 1
            painter.line([complex(20 * scatter(mote) - 7, 9 + 22 * rise)], HEX, LIGHT, glowing=True)
    heap = oval(0, 16, 7).rough(0.9, 3 + 3j) & box(-20, 20 + 12j)
    painter.paint(heap, ASH, bevel=3, grain=2 + 2j)
    painter.glow(
        oval(3 + 6j, 6.5, 1.7), HEX, edge=LIGHT if active else SHADOW, core=SHINE if active else BASE
    )
    pulse = LIGHT if active else SHADOW + (wave(phase) > 0)
    for crack in ([-1 + 5j, -3 + 3j, -2 + 1j], [5 + 5j, 6 + 3j, 9 + 2j]):
        painter.line(crack, HEX, pulse, glowing=True)
    painter.stamp(_SKULL, {"012345": BONE}, -10 + 4j)
    return painter


def _candlestick() -> Painter:
    painter = Painter(-14 - 4j, 14 + 42j)
    stand = """
        45444432
        .343321.
        ...42...
        ...42...
        ..4532..
        ..3321..
        ...42...
        ...42...
        ...42...
        ...42...
        ...42...
        ..4532..
        ...32...
        ..4432..
        .454332.
        44333221
    """
    painter.stamp(stand, {"012345": GOLD}, 8j)
    return painter
