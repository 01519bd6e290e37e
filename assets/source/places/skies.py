"""The night: the moon, the clouds that it lights, and the spire that stands before it."""

from random import Random

import numpy as np

from assets.source.canvas import Canvas
from assets.source.fields import Field, Point, depth, fade, noise, sample, scatter, shifted
from assets.source.places.inks import Ink

# Back to front: offset from the middle, half width, height of the wall and of the roof.
_TOWERS = (
    (-13, 3, 72, 19),
    (14, 3, 64, 21),
    (0, 4, 96, 36),
    (-7, 1.5, 84, 13),
    (7, 1.5, 80, 13),
    (0, 8, 66, 0),
    (-25, 5, 46, 23),
    (27, 5, 38, 22),
    (-39, 3, 26, 16),
    (41, 3, 19, 14),
    (-12, 11, 28, 15),
    (15, 12, 23, 0),
    (0, 44, 10, 0),
)


def _moonlight(canvas: Canvas, moon: Point) -> Field:
    across = np.sin((canvas.x - moon[0]) * np.pi / canvas.width) * canvas.width / np.pi
    light: Field = np.exp(-((np.hypot(across * 0.8, canvas.y - moon[1]) / 128) ** 1.5))
    return light


def night_sky(width: int, moon: Point, radius: float, ink: Ink = Ink.SKY, moon_ink: Ink = Ink.MOON) -> Canvas:
    sky = Canvas(width, 270)
    light = _moonlight(sky, moon)
    # High cloud is combed into an arch over the moon, and lit on the side that faces it.
    arch = np.cos((sky.x - moon[0]) * 2 * np.pi / width) * width * 0.075
    rows = sky.y + arch + noise(sky.size, (40, 30), 1, 3) * 7
    streaks = noise(sky.size, (90, 17), 2, 4)
    cloud, lower = sample(streaks, sky.x, rows), sample(streaks, sky.x, rows + 3)
    cover = fade(cloud, -0.25, 0.1) * fade(sky.distance(*moon), radius * 0.9, radius * 1.9)
    lit = np.clip(cloud - lower, -0.25, 0.6) * (0.2 + light * 0.55)
    sky.paint(sky.everywhere, ink, 0.08 + light * 0.76 + cover * (lit - light * 0.2 - 0.02), dither=0.45)
    sky.paint(
        (scatter(sky.size, 3) > 0.996) & (cover < 0.05) & (light < 0.45),
        ink,
        0.55 + scatter(sky.size, 4) * 0.45,
    )
    paint_moon(sky, moon, radius, moon_ink)
    for bank, (level, gain) in enumerate(((radius * 0.8, 1.0), (radius * 1.15, 0.84), (radius * 1.65, 0.66))):
        puffs = cloud_bank(sky, moon[0], moon[1] + level, bank)
        sky.paint(
            puffs > 0, ink, (0.12 + light * 0.8) * gain * (0.5 + puffs * 0.75) + puffs * 0.09, dither=0.35
        )
    return sky


def paint_moon(sky: Canvas, centre: Point, radius: float, ink: Ink) -> None:
    rng = Random(8)
    disc = sky.oval(*centre, radius, radius)
    seas = noise(sky.size, (radius * 0.55, radius * 0.42), 6, 4)
    tone = 0.92 - sky.distance(centre[0] - radius * 0.35, centre[1] - radius * 0.45) / radius * 0.3
    sky.paint(disc, ink, tone - fade(seas, 0.05, 0.2) * 0.13 - fade(seas, 0.55, 0.7) * 0.1, dither=0.5)
    for _ in range(26):
        x, y = (middle + rng.uniform(-0.9, 0.9) * radius for middle in centre)
        size = rng.uniform(0.03, 0.11) * radius
        crater = sky.oval(x, y, size, size * 0.85) & disc
        sky.light(crater & ~shifted(crater, 1, 1), -0.1)
        sky.light(crater, -0.08)
        sky.light(shifted(crater, 1, 1) & ~crater & disc, 0.12)
    sky.light(depth(disc, 2) == 1, 0.16)


def cloud_bank(sky: Canvas, moon_x: float, level: float, seed: int) -> Field:
    """How brightly lit each pixel of a bank of billows is; 0 outside it. It parts below the moon."""
    rng = Random(seed)
    puffs = np.zeros_like(sky.x)
    for row in range(5):
        for x in range(0, sky.width, 13):
            turn = (x - moon_x) * 2 * np.pi / sky.width
            swell = np.sin(turn * 3 + seed * 2) * 9 + min(abs(np.sin(turn / 2)) * 2.2, 1) ** 2 * 34
            size = rng.uniform(6, 14) + row * 2
            y = level - swell + row * 9 + rng.uniform(-6, 6) + size
            band = slice(max(int(y - size), 0), int(y + size) + 1)
            dx = ((sky.x[band] - x - rng.uniform(0, 9) + sky.width / 2) % sky.width - sky.width / 2) / 1.55
            dy = sky.y[band] - y
            shade = np.hypot(dx + np.sin(turn) * size * 0.2, dy - size * 0.55) / size
            glow = 0.12 + fade(shade, 0.75, 1.55) ** 1.4 * (0.95 - row * 0.13)
            np.copyto(puffs[band], glow, where=np.hypot(dx, dy) < size)
    puffs[(sky.y > level + 40) & (puffs == 0)] = 0.12
    frayed = sky.x + noise(sky.size, (9, 6), seed + 20, 2) * 3
    return sample(
        puffs, frayed, np.clip(sky.y + noise(sky.size, (8, 8), seed + 30, 2) * 2.2, 0, sky.height - 1)
    )


def raise_spire(canvas: Canvas, middle: int, base: int, scale: float) -> None:
    """The demon's castle on its rock, dark against the moon."""
    rng = Random(4)
    for offset, *measures in _TOWERS:
        x = middle + round(offset * scale)
        half, wall, roof = (round(measure * scale) for measure in measures)
        top = base - wall
        body = canvas.box(x - half, top, half * 2 + 1, wall + 8) | canvas.box(
            x - half - 1, top, half * 2 + 3, 4
        )
        if roof:
            body |= (np.abs(canvas.x - x) <= fade(canvas.y, top - roof, top) ** 1.35 * (half + 2)) & (
                np.abs(canvas.y - top + roof / 2 + 1) <= roof / 2 + 1
            )
        else:
            body |= canvas.box(x - half - 1, top - 2, half * 2 + 3, 2) & ((canvas.x - x + half) % 4 != 1)
        rim = ~shifted(body, 1, 0) | ~shifted(body, 0, 1)
        courses = (canvas.y >= top + 4) & ((canvas.y - top) % 13 == 4)
        canvas.paint(body, Ink.CRAG, 0.17 + (canvas.x < x - half * 0.3) * 0.12 + rim * 0.3 - courses * 0.12)
        for y in range(top + 7, base - 2, 13):
            for column in range(x - half // 7 * 6, x + half - 1, 6):
                if rng.random() < 0.55:
                    window = canvas.box(column, y, 1 + (scale > 1.2), 3 + (scale > 1.2))
                    canvas.paint(window, Ink.FIRE, rng.uniform(0.45, 0.85))
    slope = np.maximum(np.abs(canvas.x - middle) - 44 * scale, 0) * 1.3
    canvas.paint(canvas.y > base + 4 + slope, Ink.CRAG, 0.17)
    for offset, drop, half in (
        (-42, 3, 30),
        (44, 6, 30),
        (-14, 1, 36),
        (18, 4, 36),
        (-62, 22, 26),
        (66, 26, 26),
    ):
        raise_crag(canvas, middle + offset * scale, base + drop * scale, half * scale, 0.24, offset)


def raise_crag(canvas: Canvas, middle: float, top: float, half: float, tone: float, seed: int) -> None:
    """A tooth of rock, lit down its left side, that widens to `half` eighty pixels below its top."""
    rng = Random(seed)
    down = np.maximum(canvas.y - top, 0)
    left, right, ridge = (noise((1, canvas.height), (1, 13), rng.randrange(999), 3) for _ in range(3))
    dx = (
        (canvas.x - middle + canvas.width / 2) % canvas.width
        - canvas.width / 2
        - down * rng.uniform(-0.1, 0.1)
    )
    spread = half * (down / 80) ** 0.6
    rock = (down > 0) & (dx > -spread - left * 2.6) & (dx < spread + right * 2.6)
    facets = sample(noise((64, 128), (6, 15), seed, 2), dx + down * 0.35, down)
    lit = (dx < ridge * 4 - spread * 0.2 + facets * 7) * 0.17 + (facets > 0.35) * 0.07
    rim = (~shifted(rock, 1, 1) & (np.abs(dx) < spread + 9)) * 0.22
    canvas.paint(rock, Ink.CRAG, tone - 0.1 + (lit + rim) * fade(down, 95, 15), dither=0.25)
