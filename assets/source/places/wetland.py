"""What grows and floats in the marsh, and its water."""

from collections.abc import Callable
from math import cos, sin, tau
from random import Random

import numpy as np

from assets.source.canvas import Canvas
from assets.source.fields import depth, fade, noise, sample, scatter
from assets.source.places.graveyard import dead_tree
from assets.source.places.inks import Ink
from assets.source.places.relics import flame

_SLOW_FRAMES = 8


def drifting(draw: Callable[[float], Canvas]) -> list[Canvas]:
    """The frames of a slower loop than a flame's."""
    return [draw(frame / _SLOW_FRAMES) for frame in range(_SLOW_FRAMES)]


def water(phase: float) -> Canvas:
    """It goes in front of the actors, and is soon too dark to see a sinking hero through."""
    canvas = Canvas(64, 48)
    x, turn = canvas.x * tau / canvas.width, phase * tau
    down = canvas.y - np.round(3 + np.sin(x * 2 - turn) * 0.9 + np.sin(x * 3 + turn) * 0.6)
    sway = np.sin(canvas.y * 0.9 + turn) * 2.2
    ripples = sample(noise(canvas.size, (13, 1.5), 5), canvas.x + sway, canvas.y)
    shine = (ripples > 0.3 + down * 0.014) * fade(down, 48, 0) * 0.26
    tone = 0.1 + fade(down, 36, 0) * 0.4 + shine
    canvas.paint(down >= 0, Ink.WATER, tone, dither=0.4, alpha=0.72 + fade(down, 2, 18) * 0.28)
    canvas.paint(down == 0, Ink.WATER, 0.8 + np.sin(x * 4 + turn) * 0.12)
    return canvas


def wisp(phase: float) -> Canvas:
    canvas = Canvas(32, 32)
    x, y = 16 + cos(phase * tau) * 1.5, 17 + sin(phase * tau) * 2
    canvas.glow(x, y - 1, 13, Ink.WISP, 0.34)
    flame(canvas, x, y + 2, 6, phase, Ink.WISP)
    return canvas


def willow(width: int, height: int, seed: int) -> Canvas:
    canvas = Canvas(width, height)
    canvas.place(dead_tree(width, height, seed), 0, 0, 0.85, Ink.DRIFTWOOD)
    rng = Random(seed)
    twigs = np.argwhere(canvas.painted & (depth(canvas.painted, 2) < 2) & (canvas.y < height * 0.52))
    fall = np.zeros(canvas.tone.shape)
    # The locks in front are the shorter and the brighter.
    for count, longest, tone in ((width // 2, height * 0.4, 0.32), (width * 2, height * 0.12, 0.5)):
        for _ in range(count):
            top, x = twigs[rng.randrange(len(twigs))]
            lock = fall[top : top + int(rng.uniform(0.25, 1) * longest), x]
            lock[:] = np.linspace(tone + rng.uniform(0, 0.24), tone - 0.1, len(lock))
    leaves = scatter(canvas.size, seed)
    canvas.paint((fall > 0) & (leaves > 0.07), Ink.TURF, fall * 1.3 + (leaves > 0.8) * 0.1)
    return canvas


def reeds(width: int, height: int, seed: int) -> Canvas:
    canvas = Canvas(width, height)
    rng = Random(seed)
    count = width * 2 // 3
    for number in range(count):
        x = rng.triangular(2, width - 3)
        tall = rng.uniform(0.35, 1) * (height - 3) * (1 - abs(x / width - 0.5))
        tip = min(max(x + (x - width / 2) * 0.5 + rng.uniform(-3, 4), 1), width - 3), height - tall
        stem = canvas.line((x, height), (x + (tip[0] - x) * 0.35, height - tall * 0.6), tip)
        canvas.paint(stem, Ink.SEDGE, 0.16 + number / count * 0.26 + fade(canvas.y, height, 0) * 0.24)
        if tall > 17 and number % 3 == 0:
            head = canvas.box(round(tip[0]), round(tip[1]) + 2, 2, 6)
            canvas.paint(head, Ink.PEAT, 0.8 - (canvas.x - round(tip[0])) * 0.25)
    return canvas


def lilies() -> Canvas:
    """They lie on the water's top row."""
    canvas = Canvas(32, 16)
    for x, y, radius in ((7, 6, 6), (22, 8, 7), (13, 12, 4)):
        pad = canvas.oval(x, y, radius, 2) & ~canvas.line((x, y), (x + 3, y + 2))
        canvas.carve(pad, Ink.GRASS, 0.46, wear=0)
    canvas.sketch("..9.. 7.9.7 68986 .575.", 19, 4, Ink.MOON)
    return canvas


def toadstools() -> Canvas:
    canvas = Canvas(16, 16)
    for x, top, radius in ((5, 7, 3.5), (11, 10, 3), (8, 13, 2)):
        canvas.paint(canvas.box(x - 1, top, 1, 16), Ink.DRIFTWOOD, 0.7)
        canvas.carve(canvas.oval(x, top + 1, radius, 3) & (canvas.y <= top), Ink.WISP, 0.5, wear=0)
    canvas.glow(8, 9, 8, Ink.WISP, 0.22)
    return canvas


def hanging_moss(seed: int) -> Canvas:
    canvas = Canvas(32, 32)
    length = (scatter((32, 1), seed) ** 2 * 22 + 6) * np.sin((canvas.x + 1) * np.pi / 34)
    canvas.paint(canvas.y < length, Ink.SEDGE, 0.42 - canvas.y / 110 - canvas.x % 2 * 0.12)
    return canvas


def sunken_log(seed: int) -> Canvas:
    """To lay over the peat, where a bank is deep."""
    canvas = Canvas(48, 16)
    rng = Random(seed)
    left, right = rng.uniform(6, 10), rng.uniform(6, 10)
    trunk = canvas.strokes([(6, left, 4), (42, right, 3)], [(22, 8, 2), (31, 2, 1)])
    canvas.carve(trunk, Ink.PEAT, 0.42 + noise(canvas.size, (12, 1), seed) * 0.14, bevel=2, wear=0)
    canvas.paint(canvas.oval(5, left, 3, 4), Ink.PEAT, 0.6 - canvas.distance(5, left) // 1.3 % 2 * 0.2)
    return canvas


def hollow_wall(variant: int) -> Canvas:
    """The back of a tunnel: a mat of roots."""
    canvas = Canvas(16, 16)
    bend = np.sin(canvas.y * np.pi / 16) ** 2 * (variant - 1.5) * 2
    roots = sample(noise((16, 1), (2.6, 1), 3), canvas.x + bend, canvas.y)
    canvas.paint(canvas.everywhere, Ink.ALDER, 0.2 + roots * 0.15)
    return canvas
