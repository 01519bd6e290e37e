"""The pictures of the Story's scenes, and its ending. Text covers each from row 170 down."""

import numpy as np
from PIL import Image

from assets.source.actors.watchers import watcher
from assets.source.canvas import Canvas
from assets.source.fields import Point, depth, fade, masonry, noise, sample, scatter, shifted
from assets.source.places import bonework, cemetery, furnishings, graveyard, stonework
from assets.source.places.inks import Ink
from assets.source.places.pictures import SCREEN, knoll, stand
from assets.source.places.relics import GREAT_SKULL
from assets.source.places.skies import cloud_bank, night_sky, paint_moon, raise_spire


def _sunrise(sun: Point) -> Canvas:
    """The sun on the edge of a sea of cloud, with the last stars in the west."""
    sky = Canvas(*SCREEN)
    reach = sky.distance(*sun, 1.7)
    light = np.exp(-reach / 210) * 0.72 + fade(sky.y, 0, sun[1]) ** 2 * 0.24 + 0.04
    rays = np.sin(np.arctan2(sun[1] - sky.y, sky.x - sun[0]) * 17) > 0.3
    sky.paint(sky.everywhere, Ink.DAWN, light + rays * fade(reach, 330, 40) * 0.05, dither=0.6)
    sky.paint((scatter(SCREEN, 3) > 0.995) & (light < 0.24), Ink.SILVER, scatter(SCREEN, 4))
    streaks = noise(SCREEN, (120, 13), 12, 4) + noise(SCREEN, (240, 60), 5) * 0.4 - fade(reach, 130, 30)
    cloud = sample(streaks, sky.x, sky.y + (sky.x - sun[0]) * 0.09) > 0.5
    sky.paint(cloud, Ink.DAWN, light - 0.1 + ~shifted(cloud, 0, -2) * 0.3, dither=0.2)
    sky.paint(sky.oval(*sun, 25, 25), Ink.DAWN, 0.9)
    sky.paint(sky.oval(*sun, 22, 22), Ink.DAWN, 1)
    return sky


def _add_cloud_sea(sky: Canvas, sun: Point, shade: float = 1) -> None:
    light = np.exp(-np.abs(sky.x - sun[0]) / 190)
    for bank, (drop, gain) in enumerate(((12, 1.0), (42, 0.8), (80, 0.6))):
        puffs = cloud_bank(Canvas(sky.width, 200), sun[0], 60, bank + 3)
        # Flattened, as they lie below the eye.
        rows = (sky.y - sun[1] - drop) * (2.2 - bank * 0.5) + 74
        puffs = sample(puffs, sky.x, rows.clip(0, 199))
        sky.paint(
            puffs > 0,
            Ink.DAWN,
            (0.22 + light * 0.36 + puffs * (0.3 + light * 0.3)) * gain * shade,
            dither=0.35,
        )


def _add_tower(canvas: Canvas, middle: int, top: int, half: int) -> None:
    """A gallery whose floor is at `top`, on corbels above the tower's shaft. It is lit from the right."""
    across = (canvas.x - middle) / half
    under = canvas.y - top
    shaft = (under >= 0) & (np.abs(canvas.x - middle) < half - fade(under, 10, 40) // 0.2 * 4)
    stones = masonry(canvas.size, (16, 8), 2).tone(0.04, 0.04, 0.1)
    canvas.paint(shaft, Ink.DUSK, 0.24 + across * 0.14 + stones - fade(under, 20, 90) * 0.1)
    for x in range(middle - half + 16, middle + half - 12, 16):
        canvas.paint(canvas.arch(x, top + 12, 5, top + 30) & shaft, Ink.DUSK, 0.04)
    ledge = canvas.box(middle - half - 3, top, half * 2 + 6, 8)
    canvas.carve(ledge, Ink.DUSK, 0.56 + across * 0.12 - (under == 4) * 0.25 - (canvas.x % 24 == 0) * 0.2)
    canvas.paint(ledge & (under == 0), Ink.DAWN, 0.66 + across * 0.16)


def _summit(middle: int, top: int, half: int, needle: int) -> Canvas:
    """The spire's gallery, with its clock at `needle`."""
    canvas = Canvas(*SCREEN)
    for number, x in enumerate(range(0, middle + half, 32)):
        canvas.place(stonework.balustrade(broken=number % 4 == 2), x, top - 16, 0.8)
    clock = stonework.needle(hour=7)
    canvas.place(clock, needle - clock.width // 2, top - clock.height)
    _add_tower(canvas, middle, top, half)
    return canvas


def _light_from_the_east(canvas: Canvas) -> Canvas:
    stone = canvas.painted
    canvas.paint(stone & ~shifted(stone, -2, 0), Ink.DAWN, 0.45)
    canvas.paint(stone & ~shifted(stone, -1, 0), Ink.DAWN, 0.76)
    return canvas


def _far_spire(canvas: Canvas, middle: int, tip: int, hour: float) -> None:
    """The whole spire from afar, in stages that widen to the ground."""
    aside = canvas.x + 0.5 - middle
    for offset, top, roof, half in (
        (0, 0, 52, 6),
        (-11, 52, 22, 3),
        (11, 52, 22, 3),
        (0, 70, 10, 10),
        (-19, 78, 28, 4),
        (19, 78, 28, 4),
        (0, 92, 8, 16),
        (-30, 122, 26, 5),
        (31, 128, 24, 5),
    ):
        eaves, off = tip + top + roof, aside - offset
        width = np.where(
            canvas.y < eaves + 3, fade(canvas.y, tip + top, eaves) ** 1.4 * (half + 1) + 0.6, half
        )
        body = (canvas.y >= tip + top) & (np.abs(off) < width)
        courses = (canvas.y > eaves) & ((canvas.y - eaves) % 17 == 3)
        canvas.paint(
            body, Ink.CRAG, 0.16 + (off > half * 0.3) * 0.14 + ~shifted(body, -1, 0) * 0.3 - courses * 0.14
        )
        canvas.paint(canvas.arch(middle + offset, eaves + 7, 1.4, eaves + 13), Ink.FIRE, 0.6)
    dial = tip + 116
    canvas.carve(canvas.oval(middle, dial, 12, 12), Ink.GOLD, 0.5)
    canvas.paint(canvas.oval(middle, dial, 10, 10), Ink.GOLD, 1.05 - canvas.distance(middle, dial) / 40)
    hand = middle + np.sin(hour * np.pi / 6) * 5, dial - np.cos(hour * np.pi / 6) * 5
    hours = np.arctan2(canvas.y + 0.5 - dial, aside) * 6 / np.pi
    canvas.paint(
        (np.abs(canvas.distance(middle, dial) - 8) < 0.8) & ((hours + 0.15) % 1 < 0.3), Ink.GOLD, 0.3
    )
    canvas.paint(canvas.line((middle, dial - 7), (middle, dial), hand), Ink.IRON, 0.1)


def caught_moon() -> Image.Image:
    """The moon on the spire's tip, seen from the cemetery."""
    canvas = night_sky(720, (300, 56), 46).crop(0, 0, *SCREEN)
    tip = 296, 44
    for crack in (
        (-7, -6, -9, -17, -18, -25),
        (8, -5, 17, -6, 27, -17),
        (-9, 4, -19, 3, -29, 11),
        (6, 7, 16, 11, 21, 20),
    ):
        path = [(tip[0] + x, tip[1] + y) for x, y in zip(crack[::2], crack[1::2], strict=True)]
        canvas.paint(canvas.line(tip, *path), Ink.MOON, 0.15)
    raise_spire(canvas, 196, 166, 0.55)
    _far_spire(canvas, tip[0], tip[1] - 8, hour=12)
    canvas.place(cemetery.crags(480), 0, 46, 0.85)
    canvas.place(cemetery.hills(480), 0, 22, 0.85)
    canvas.place(graveyard.dead_tree(160, 176, 3).crop(50, 0, 110, 176), 0, -4, 0.6)
    canvas.place(graveyard.cross(ringed=True), 40, 120, 0.8)
    cemetery.hillside(canvas, knoll(canvas, 50, 163, 55), 0.9, 4)
    picture = canvas.image()
    stand(picture, "hero", 104, 166)
    return picture


def cellar_door() -> Image.Image:
    """The door that the demon's key opens, and the stair to the catacombs behind it."""
    canvas = Canvas(*SCREEN)
    middle, floor = 268, 156
    glow = np.exp(-canvas.distance(middle, 120) / 130)
    stones = masonry(SCREEN, (24, 12), 3).tone(0.05, 0.06, 0.14) + noise(SCREEN, (6, 5), 1, 2) * 0.03
    canvas.paint(canvas.everywhere, Ink.STONE, 0.12 + glow * 0.36 + stones)
    for x in (70, 440):
        furnishings.pier(canvas, x, 17, 0, floor, 0.26)
        furnishings.capital(canvas, x, 17, 24, 0.3)
    canvas.place(furnishings.banner(96), 112, 0, 0.8)
    for step, half in enumerate((68, 60, 53)):
        wedges = np.arctan2(canvas.y - 110, canvas.x + 0.5 - middle) * 8 % 1 < 0.08
        canvas.carve(
            canvas.arch(middle, 2 + step * 10, half, floor), Ink.ASHLAR, 0.42 - step * 0.05 - wedges * 0.2, 2
        )
    opening = canvas.arch(middle, 32, 46, floor)
    tunnel = bonework.stacked_bones(*SCREEN, 1)
    tunnel.tone *= 0.35 + fade(canvas.y, 40, floor) * 0.5
    tunnel.erase(~opening)
    canvas.paint(opening, Ink.UMBER, 0.1)
    canvas.place(tunnel, 0, 0)
    for step in range(5):
        vault = canvas.arch(middle, 62 + step * 15, 33 - step * 5.5, floor)
        canvas.paint(vault, Ink.OCHRE, 0.3 + step * 0.14 + (depth(vault, 3) < 3) * 0.12 + stones * 0.5)
    for side in (-1, 1):
        hinge, edge = middle + side * 47, middle + side * 82
        leaf = canvas.polygon(
            (hinge, 100),
            (hinge + side * 7, 68),
            (hinge + side * 20, 42),
            (edge, 24),
            (edge, floor + 9),
            (hinge, floor),
        )
        out = np.abs(canvas.x - hinge)
        canvas.carve(
            leaf, Ink.WOOD, 0.72 - out / 110 - (out % 7 == 0) * 0.25 + noise(SCREEN, (2, 20), 2) * 0.08
        )
        for y, slope in ((84, -0.2), (140, 0.14)):
            strap = leaf & (np.abs(canvas.y - y - out * slope) < 3)
            canvas.carve(strap, Ink.IRON, 0.5 + ((out % 7 == 3) & (depth(strap, 3) == 3)) * 0.5)
    canvas.carve(canvas.oval(middle + 72, 112, 6, 9), Ink.IRON, 0.6)
    bow = canvas.oval(middle + 96, 112, 7, 7) & ~canvas.oval(middle + 96, 112, 3.5, 3.5)
    canvas.carve(bow | canvas.box(middle + 72, 111, 18, 3), Ink.GOLD, 0.85)
    canvas.sketch(GREAT_SKULL, middle - 6, 12, Ink.BONE)
    down = np.maximum(canvas.y - floor, 0)
    across = (canvas.x - middle) / (1 + down / 22)
    joints = (np.sqrt(down) * 0.8 % 1 < 0.14) | (across % 23 < 1 / (1 + down / 22))
    slabs = noise(SCREEN, (14, 3), 4, 2) * 0.04 - joints * 0.12
    ground = Canvas(*SCREEN)
    ground.paint(canvas.y >= floor, Ink.STONE, 0.14 + glow * 0.3 + slabs)
    ground.paint(
        (canvas.y >= floor) & (np.abs(across) < 46), Ink.OCHRE, 0.66 - down / 170 + slabs, dither=0.4
    )
    ground.erase(canvas.painted_with(Ink.WOOD))
    canvas.place(ground, 0, 0)
    picture = canvas.image()
    for x in (46, 416):
        picture.alpha_composite(furnishings.torch(0).image(), (x, 66))
    for name, x in (("mage", 132), ("archer", 166), ("hero", 236)):
        stand(picture, name, x, 166)
    return picture


def moonset() -> Image.Image:
    """The moon sinks behind the spire as the sun comes up."""
    sun = 400, 140
    canvas = _sunrise(sun)
    paint_moon(canvas, (84, 128), 40, Ink.CLOUD)
    _add_cloud_sea(canvas, sun)
    spire = Canvas(*SCREEN)
    _far_spire(spire, 226, 14, hour=7)
    canvas.place(_light_from_the_east(spire), 0, 0)
    _add_cloud_sea(canvas, (sun[0], 176), 0.8)
    return canvas.image()


def creators() -> Image.Image:
    """The three on the spire's gallery at sunrise. The moon has set."""
    sun, floor = (384, 136), 168
    canvas = _sunrise(sun)
    _add_cloud_sea(canvas, sun)
    castle = Canvas(*SCREEN)
    raise_spire(castle, 440, 178, 0.5)
    canvas.place(castle, 0, 0, 1.3)
    _add_cloud_sea(canvas, (sun[0], 186), 0.8)
    canvas.place(_light_from_the_east(_summit(144, floor, 176, 64)), 0, 0)
    for name, x in (("mage", 156), ("archer", 288), ("hero", 220)):
        canvas.place(watcher(name), x - 48, floor - 95)
    return canvas.image()
