"""What the catacombs and their ossuary are built of: rubble, stacked bones, niches and roots."""

from random import Random

import numpy as np

from assets.source.canvas import Canvas, Dab
from assets.source.fields import Field, Mask, Point, depth, fade, noise, shifted
from assets.source.places.inks import Ink
from assets.source.places.relics import SKULLS, bone, ribs


def cobbles(canvas: Canvas, centres: list[Point], tones: list[float], squash: float = 1.3) -> Field:
    """Light and shade for rounded stones, each of which fills the room nearest its centre."""
    reach = np.array([canvas.distance(x, y, squash) for x, y in centres])
    nearest, (first, second) = reach.argmin(axis=0), np.sort(reach, axis=0)[:2]
    across, down = np.array(centres).T
    facing = (across[nearest] - canvas.x) * 0.5 + down[nearest] - canvas.y
    rim = fade(second - first, 4.5, 1)
    stones = np.array(tones)[nearest] + np.tanh(facing / 3) * rim * 0.13
    return np.where(second - first < 1.1, -0.24, stones)


def round_arch(canvas: Canvas, middle: float, top: float, half: float, bottom: float) -> Mask:
    inside: Mask = np.hypot(canvas.x + 0.5 - middle, np.minimum(canvas.y + 0.5 - top - half, 0)) <= half
    return inside & (canvas.y < bottom)


def archivolt(canvas: Canvas, middle: int, top: int, half: int, width: int, ink: Ink, tone: float) -> Mask:
    """Carve a round arch of wedges on piers, and return its opening."""
    spring = top + half
    wedge = np.arctan2(canvas.x + 0.5 - middle, spring - canvas.y) * half / 10 + 0.5
    course = np.where(canvas.y < spring, wedge, (canvas.y - spring) / 10)
    blocks = np.sin(np.floor(course) * 12.9) * 0.04 - (course % 1 < 0.12) * 0.16
    opening = round_arch(canvas, middle, top + width, half - width, canvas.height)
    canvas.carve(round_arch(canvas, middle, top, half, canvas.height) & ~opening, ink, tone + blocks, 2, 0.04)
    return opening


def stacked_bones(width: int, height: int, seed: int, period: int = 24) -> Canvas:
    """The knuckle ends of long bones, with a course of skulls every `period` rows."""
    canvas, rng = Canvas(width, height), Random(seed)
    canvas.paint(canvas.everywhere, Ink.IVORY, 0.08)
    knuckle = Canvas(4, 4)
    knuckle.sketch(".76. 7654 5443 .32.", 0, 0, Ink.IVORY)
    skulls = [skull(2), skull(2).mirrored()]
    for top in range(0, height, period):
        for y in range(top + 8, top + period, 4):
            for x in range(y // 4 % 2 * 2, width, 4):
                canvas.place(knuckle, x, y, rng.uniform(0.5, 0.85))
        for x in range(0, width, 8):
            if rng.random() < 0.93:
                canvas.place(
                    skulls[rng.random() < 0.2], x, top + rng.choice((1, 1, 2)), rng.uniform(0.8, 1.05)
                )
    return canvas


def skull(style: int) -> Canvas:
    rows = SKULLS[style].split()
    canvas = Canvas(len(rows[0]), len(rows))
    canvas.sketch(SKULLS[style], 0, 0, Ink.IVORY)
    return canvas


def heap(width: int, height: int, seed: int) -> Canvas:
    """A mound of skulls, darker towards its foot."""
    canvas, rng = Canvas(width, height), Random(seed)
    middle = width / 2
    canvas.paint(canvas.polygon((2, height), (middle, 6), (width - 2, height)), Ink.IVORY, 0.22)
    for y in range(2, height - 3, 6):
        half = (middle - 5) * (y - 2) / (height - 8)
        for x in np.linspace(middle - half, middle + half, 1 + round(half / 3.6)).tolist():
            one = skull(rng.choice((0, 0, 1, 2)))
            one = one.mirrored() if rng.random() < 0.3 else one
            left = min(max(x - 4 + rng.randint(-1, 1), 0), width - 9)
            canvas.place(one, left, y + rng.randint(-1, 1), rng.uniform(0.8, 1) - y / height * 0.2)
    return canvas


def burial_niche(variant: int) -> Canvas:
    """A shelf cut in the rock, with whoever lies in it."""
    canvas = Canvas(48, 16)
    hollow = canvas.box(3, 5, 42, 9) | canvas.oval(24, 6, 21, 5)
    canvas.paint(depth(~hollow, 2) == 1, Ink.UMBER, 0.36)
    canvas.paint(hollow, Ink.UMBER, 0.02 + fade(canvas.y, 5, 14) * 0.12)
    dead = Canvas(48, 16)
    if variant % 3 == 0:
        dead.sketch(SKULLS[1], 5, 6, Ink.BONE)
        ribs(dead, 16, 8, 3, 0.7)
        bone(dead, (27, 12), (34, 8), 0.7)
        bone(dead, (35, 8), (41, 12), 0.7)
    elif variant % 3 == 1:
        shroud = dead.strokes([(9, 10.5, 3.5), (13, 11, 2.5), (19, 10, 4), (38, 12, 2), (40, 10, 2)])
        dead.carve(shroud, Ink.BONE, 0.66 - ((dead.x + dead.y // 2) % 4 == 0) * 0.2, bevel=2)
    else:
        for x, y in ((6, 8), (14, 8), (10, 3), (25, 8), (34, 8)):
            dead.place(skull(2), x, y)
    canvas.place(dead, 0, 0, 0.62, Ink.IVORY)
    canvas.paint(canvas.box(1, 14, 46, 1), Ink.UMBER, 0.6)
    canvas.paint(canvas.box(2, 15, 44, 1), Ink.UMBER, 0.14)
    return canvas


def root(canvas: Canvas, start: Point, length: float, girth: float, seed: int, tone: float) -> None:
    """A root that gropes downwards, and forks."""
    rng = Random(seed)

    def grow(x: float, y: float, heading: float, length: float, girth: float) -> list[list[Dab]]:
        steps = max(3, round(length / 6))
        path, forks = [(x, y, girth)], []
        for step in range(1, steps + 1):
            heading = heading * 0.72 + rng.uniform(-0.55, 0.55)
            x, y, left = x + np.sin(heading) * 6, y + np.cos(heading) * 6, 1 - step / steps
            path.append((x, y, 0.55 + (girth - 0.55) * left))
            if girth * left > 1.1 and rng.random() < 0.3:
                forks += grow(x, y, rng.choice((-1.5, 1.5)), length * left * 0.6, girth * left * 0.55)
        return [path, *forks]

    wood = canvas.strokes(*grow(*start, 0, length, girth))
    bark = noise(canvas.size, (2, 9), seed) * 0.09 + ~shifted(wood, 1, 0) * 0.16 - ~shifted(wood, -2, 0) * 0.1
    canvas.paint(wood, Ink.ROOT, tone + bark)
