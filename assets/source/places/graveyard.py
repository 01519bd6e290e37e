"""What stands in the cemetery. Props are dim and have no outline, so that none reads as a foe or a ledge."""

from math import cos, pi, sin
from random import Random

import numpy as np

from assets.source.canvas import Canvas, Dab
from assets.source.fields import Mask, fade, masonry, noise, sample, shifted
from assets.source.places.inks import Ink
from assets.source.places.relics import SKULLS, bone, candle, flame, ribs


def dead_tree(width: int, height: int, seed: int) -> Canvas:
    canvas = Canvas(width, height)
    rng = Random(seed)
    limbs: list[list[Dab]] = []

    def grow(x: float, y: float, heading: float, radius: float, length: float, forks: int) -> None:
        limb = [(x, y, radius)]
        for step in range(4):
            heading += rng.uniform(-0.5, 0.5) - heading * 0.1
            x, y = x + sin(heading) * length / 4, y - cos(heading) * length / 4
            if not (3 < x < width - 3 and y > 3):
                limb.append((min(max(x, 1), width - 1), max(y, 1), 0.4))
                forks = 0
                break
            radius = max(radius * 0.92, 0.55)
            limb.append((x, y, radius * rng.uniform(0.9, 1.12)))
            if forks and step == 2:
                grow(x, y, heading + rng.choice((-1.1, 1.1)), radius * 0.45, length * 0.6, max(forks - 2, 0))
        limbs.append(limb)
        for side in (-1, 1) if forks else ():
            turn = side * rng.uniform(0.35, 0.85)
            grow(
                x,
                y,
                heading + turn,
                radius * rng.uniform(0.62, 0.82),
                length * rng.uniform(0.58, 0.8),
                forks - 1,
            )

    middle, girth = width / 2, height / 16
    grow(middle, height, 0, girth, height * 0.38, 4 if height > 90 else 3)
    for reach in (-2.8, -1.5, 1.7, 2.9):
        knee = (middle + reach * girth * 0.45, height - girth * 0.6, girth * 0.42)
        limbs.append(
            [(middle, height - girth * 2.2, girth * 0.6), knee, (middle + reach * girth, height, 0.8)]
        )
    twist = canvas.x + noise(canvas.size, (30, 16), seed) * 5
    bark = sample(noise(canvas.size, (2.4, 18), seed), twist, canvas.y)
    canvas.carve(canvas.strokes(*limbs), Ink.BARK, 0.5 + bark * 0.19, bevel=max(round(girth / 2), 1), wear=0)
    return canvas


def _weather(canvas: Canvas, seed: int) -> Canvas:
    """Darken old stone towards the ground, and let moss climb it."""
    low = fade(canvas.y, canvas.height - 16, canvas.height)
    moss = canvas.painted & (noise(canvas.size, (5, 4), seed, 2) + low * 0.9 > 0.92)
    canvas.paint(moss, Ink.HILL, canvas.tone + 0.16)
    canvas.light(canvas.painted, low * -0.1)
    return canvas


def _inscribe(canvas: Canvas, lettering: Mask) -> None:
    canvas.light(shifted(lettering, 1, 1) & ~lettering, 0.13)
    canvas.light(lettering, -0.3)


def headstone(style: int) -> Canvas:
    canvas = Canvas(32, 32)
    box = canvas.box
    slab = (
        canvas.oval(15, 14, 8, 7) | box(7, 14, 16, 16),
        canvas.arch(15, 3, 7, 30),
        canvas.oval(15, 15, 6, 6) | box(5, 16, 20, 14),
        canvas.polygon((8, 30), (8, 12), (13, 10), (15, 16), (18, 15), (22, 20), (22, 30)),
    )[style]
    canvas.carve(shifted(slab, 2, 0), Ink.TOMB, 0.3)
    canvas.carve(slab, Ink.TOMB, 0.6, wear=0.08)
    script = box(10, 20, 10, 6) & (canvas.y % 3 == 0) & ((canvas.x * 3 + canvas.y) % 7 > 0)
    _inscribe(canvas, (script | box(14, 11, 2, 7) | box(12, 13, 6, 2)) & shifted(slab, 0, 2))
    canvas.carve(box(4, 28, 24, 4), Ink.TOMB, 0.48)
    return _weather(canvas.leaning((0, 0.1, 0, -0.14)[style]), style)


def cross(ringed: bool) -> Canvas:
    canvas = Canvas(32, 48)
    box = canvas.box
    if ringed:
        canvas.carve(canvas.oval(16, 15, 9, 9) & ~canvas.oval(16, 15, 6, 6), Ink.TOMB, 0.48)
        canvas.carve(box(13, 2, 6, 40) | box(4, 12, 24, 6), Ink.TOMB, 0.6, wear=0.08)
        _inscribe(
            canvas, box(15, 22, 2, 14) & ((canvas.x + canvas.y) % 3 == 0) | canvas.oval(16, 15, 1.5, 1.5)
        )
    else:
        canvas.carve(box(13, 12, 5, 30) | box(6, 19, 19, 4), Ink.TOMB, 0.58, wear=0.08)
    canvas.carve(box(7, 43, 18, 5), Ink.TOMB, 0.48)
    canvas.carve(box(10, 39, 12, 4), Ink.TOMB, 0.56)
    return _weather(canvas if ringed else canvas.leaning(0.13), 7)


def angel() -> Canvas:
    canvas = Canvas(64, 96)
    for side in (-1, 1):
        for feather in range(6, -1, -1):
            root = (32 + side * (8 + feather * 2.2), 22 - feather * 2.4, 3)
            bend = (32 + side * (10 + feather * 2.9), 32 - feather * 1.5, 2.6)
            tip = (32 + side * (9 + feather * 2.7), 66 - feather * 3.8, 0.6)
            canvas.carve(canvas.strokes([root, bend, tip]), Ink.TOMB, 0.44 - side * 0.05, bevel=2, wear=0)
        shoulder = [(32 + side * 4, 28, 4), (32 + side * 13, 15, 4), (32 + side * 21, 6, 2.5)]
        canvas.carve(canvas.strokes(shoulder), Ink.TOMB, 0.54, bevel=2, wear=0.1)
    robe = canvas.polygon((25, 26), (39, 26), (41, 40), (39, 50), (44, 74), (20, 74), (25, 50), (23, 40))
    folds = np.sin((canvas.x - 32) * 75 / (canvas.y + 4)) * 0.13 * fade(canvas.y, 34, 50)
    canvas.carve(robe, Ink.TOMB, 0.56 + folds, bevel=3)
    canvas.carve(canvas.arch(32, 12, 6.5, 27) | canvas.oval(32, 27, 8, 3), Ink.TOMB, 0.64, bevel=3)
    canvas.paint(canvas.oval(32.5, 22, 3, 4), Ink.TOMB, 0.1 + fade(canvas.y, 22, 26) * 0.3)
    canvas.carve(canvas.box(31, 36, 3, 37) | canvas.box(26, 43, 13, 2), Ink.TOMB, 0.72, wear=0)
    for side in (-1, 1):
        arm = [(32 + side * 7, 30, 2.6), (32 + side * 8, 39, 3), (32 + side * 2, 38, 1.8)]
        canvas.carve(canvas.strokes(arm), Ink.TOMB, 0.6, bevel=2)
    canvas.carve(canvas.box(20, 77, 24, 15), Ink.TOMB, 0.46)
    _inscribe(canvas, canvas.box(25, 81, 14, 7) & (canvas.y % 3 == 0) & ((canvas.x + canvas.y) % 5 > 0))
    canvas.carve(canvas.box(18, 73, 28, 4) | canvas.box(16, 91, 32, 5), Ink.TOMB, 0.54)
    return _weather(canvas, 3)


def mausoleum() -> Canvas:
    canvas = Canvas(96, 112)
    box = canvas.box
    canvas.carve(box(46, 1, 4, 20) | box(41, 6, 14, 3), Ink.TOMB, 0.52)
    front = canvas.polygon((10, 112), (10, 52), (48, 20), (86, 52), (86, 112))
    canvas.carve(front, Ink.TOMB, 0.36 + masonry(canvas.size, (12, 6), 1).tone(0.07, 0.07, 0.16))
    canvas.carve(canvas.oval(48, 41, 8, 8), Ink.TOMB, 0.52)
    petals = np.cos(np.arctan2(canvas.y - 40.5, canvas.x - 47.5) * 4) * 1.4
    canvas.paint(canvas.distance(48, 41) < 4.4 + petals, Ink.WISP, 0.2)
    for step, half in enumerate((20, 17, 14)):
        canvas.carve(canvas.arch(48, 52 + step * 4, half, 108), Ink.TOMB, 0.52 - step * 0.1)
    door = canvas.arch(48, 64, 11, 108)
    canvas.paint(door, Ink.WISP, fade(canvas.y, 76, 112) * 0.4, dither=1)
    canvas.paint(door & ((canvas.x % 4 == 1) | (canvas.y % 17 == 14) | (canvas.y < 74)), Ink.IRON, 0.1)
    for side in (-1, 1):
        canvas.carve(canvas.strokes([(48, 20, 3), (48 + side * 42, 55, 3)]), Ink.TOMB, 0.52, bevel=2)
        x = 48 + side * 34
        canvas.carve(box(x - 5, 52, 10, 56), Ink.TOMB, 0.5 - (canvas.x % 3 == 0) * 0.13, bevel=2)
        canvas.carve(canvas.polygon((x - 5, 52), (x, 26), (x + 5, 52)), Ink.TOMB, 0.54, bevel=2)
        canvas.carve(box(x - 7, 51, 14, 4) | box(x - 7, 100, 14, 6), Ink.TOMB, 0.54)
    canvas.carve(box(5, 106, 86, 6), Ink.TOMB, 0.42)
    ivy = noise(canvas.size, (16, 34), 9) + noise(canvas.size, (2, 2), 2) * 0.4 - np.abs(canvas.x - 16) / 40
    canvas.paint(canvas.painted & (ivy > 0.1), Ink.HILL, 0.55 + noise(canvas.size, (2, 2), 2) * 0.35)
    return _weather(canvas, 5)


def ruined_arch() -> Canvas:
    canvas = Canvas(80, 96)
    jagged = canvas.y + noise(canvas.size, (6, 40), 1) * 6
    ring = canvas.arch(40, 2, 34, 96) & ~canvas.arch(40, 17, 23, 96)
    standing = (canvas.x < 50) | (jagged > 52)
    canvas.carve(
        ring & standing, Ink.TOMB, 0.44 + masonry(canvas.size, (10, 7), 2).tone(0.08, 0.08, 0.2), bevel=2
    )
    inner = canvas.arch(40, 13, 26, 96) & ring & standing
    canvas.carve(inner, Ink.TOMB, 0.54)
    for x in (3, 61):
        canvas.carve(canvas.box(x, 60, 16, 4) | canvas.box(x, 89, 16, 7), Ink.TOMB, 0.52)
    return _weather(canvas, 8)


def fence(broken: bool) -> Canvas:
    canvas = Canvas(48, 32)
    rails = canvas.box(0, 13, 30 if broken else 48, 1) | canvas.box(0, 27, 48, 1)
    canvas.paint(rails, Ink.TOMB, 0.36)
    for x in range(3, 48, 6):
        bent = (x - 24) // 4 if broken and x > 26 else 0
        top = 4 + (x // 6 % 2) * 3 + bent * 3
        canvas.paint(canvas.line((x, 32), (x, 24), (x + bent, top)), Ink.TOMB, 0.48)
        canvas.paint(canvas.box(x + bent - 1, top + 2, 3, 2), Ink.TOMB, 0.5 - (canvas.x - x - bent) * 0.14)
    return canvas


def gatepost() -> Canvas:
    canvas = Canvas(16, 48)
    canvas.carve(
        canvas.box(2, 14, 12, 34), Ink.TOMB, 0.46 + masonry(canvas.size, (8, 6), 3).tone(0.07, 0.07, 0.18)
    )
    canvas.carve(canvas.polygon((0, 16), (8, 8), (16, 16)), Ink.TOMB, 0.56)
    canvas.carve(canvas.oval(8, 6, 3.5, 3.5), Ink.TOMB, 0.6, bevel=3)
    return _weather(canvas, 2)


def lamp_post(phase: float) -> Canvas:
    canvas = Canvas(48, 64)
    post = [
        (12, 64, 2.4),
        (12, 54, 1.2),
        (12, 12, 1),
        (15, 6, 0.9),
        (21, 5, 0.8),
        (24, 9, 0.7),
        (24, 13, 0.6),
    ]
    canvas.carve(canvas.strokes(post), Ink.IRON, 0.5, wear=0)
    canvas.glow(24, 22, 22, Ink.WISP, 0.3)
    canvas.paint(canvas.polygon((19, 17), (29, 17), (27, 28), (21, 28)), Ink.IRON, 0.3)
    canvas.paint(canvas.polygon((20, 18), (28, 18), (26, 27), (22, 27)), Ink.WISP, 0.35)
    flame(canvas, 24, 27, 7.5, phase, Ink.WISP)
    canvas.carve(canvas.polygon((17, 18), (24, 12), (31, 18)), Ink.IRON, 0.45, wear=0)
    return canvas


def vigil(phase: float) -> Canvas:
    canvas = Canvas(16, 16)
    for x, height in ((5, 5), (8, 8), (12, 3)):
        candle(canvas, x, 16, height, phase)
    canvas.glow(8, 8, 8, Ink.FIRE, 0.25)
    return canvas


def bone_heap() -> Canvas:
    canvas = Canvas(48, 32)
    canvas.carve(canvas.oval(24, 34, 21, 13), Ink.EARTH, 0.3, bevel=3, wear=0.2)
    bone(canvas, (30, 22), (39, 15), 0.4)
    bone(canvas, (4, 29), (13, 22), 0.4)
    for number, (x, y) in enumerate(((19, 12), (13, 18), (24, 18), (7, 24), (31, 23), (19, 24))):
        canvas.sketch(SKULLS[number % 2], x, y, Ink.BONE, 0.62)
    return canvas


def buried_skeleton() -> Canvas:
    canvas = Canvas(48, 16)
    coffin = canvas.polygon((1, 4), (13, 0), (47, 4), (47, 13), (13, 16), (1, 13))
    canvas.carve(coffin, Ink.WOOD, 0.3)
    canvas.paint(canvas.polygon((3, 6), (13, 2), (45, 6), (45, 11), (13, 14), (3, 11)), Ink.EARTH, 0)
    canvas.sketch(SKULLS[1], 5, 5, Ink.BONE, 0.6)
    ribs(canvas, 16, 6, 4, 0.4)
    bone(canvas, (29, 9), (35, 7), 0.36)
    bone(canvas, (37, 8), (43, 9), 0.36)
    return canvas


def grass(width: int, height: int, seed: int) -> Canvas:
    """A strip of blades, to soften the straight top of the ground."""
    canvas = Canvas(width, 16)
    rng = Random(seed)
    for blade in range(width):
        x, tall = rng.uniform(2, width - 3), rng.uniform(1, height)
        lean = rng.uniform(-0.4, 0.5) * tall
        tip = (min(max(x + lean, 0), width - 1), 15 - tall)
        tone = 0.28 + blade / width * 0.36 + fade(canvas.y, 16, 6) * 0.16
        canvas.paint(canvas.line((x, 16), (x + lean * 0.3, 15 - tall * 0.6), tip), Ink.GRASS, tone)
    return canvas


def fern() -> Canvas:
    canvas = Canvas(48, 32)
    for number, angle in enumerate((-0.25, 0.3, -0.75, 0.8, 0.02, -1.2, 1.25, -0.5, 0.55)):
        length = 25 - number * 1.2
        frond = [
            (
                24 + sin(angle * (0.6 + t * 0.6)) * length * t,
                32 - cos(angle * (0.5 + t * 0.6)) * length * t,
                width,
            )
            for t in np.linspace(0, 1, 6)
            for width in [0.5 + sin(t * pi) * 1.7]
        ]
        leaflets = ((canvas.y + np.abs(canvas.x - 24)) % 3 == 0) * 0.14
        canvas.carve(canvas.strokes(frond), Ink.GRASS, 0.3 + number * 0.018 - leaflets, wear=0)
    return canvas


def roots(seed: int) -> Canvas:
    canvas = Canvas(32, 32)
    rng = Random(seed)
    for x in (5, 11, 16, 21, 27):
        length = rng.uniform(8, 28)
        root = [(x + rng.uniform(-2, 2), length * n / 4, 1.7 - n * 0.32) for n in range(5)]
        canvas.carve(canvas.strokes(root), Ink.BARK, 0.56, wear=0)
    return canvas


def ossuary_wall(variant: int) -> Canvas:
    """The back of a tunnel."""
    canvas = Canvas(16, 16)
    canvas.paint(
        canvas.everywhere, Ink.CRAG, 0.2 + masonry(canvas.size, (16, 8), variant).tone(0.04, 0.04, 0.12)
    )
    if variant < 2:
        canvas.paint(canvas.arch(8, 1, 6, 15), Ink.CRAG, 0)
        canvas.sketch(SKULLS[variant], 3, 6 + variant, Ink.TOMB, 0.55)
    return canvas
