"""Stamps to lay over the castle's thick walls. They are dim, so that none is taken for a way in."""

from collections.abc import Callable

import numpy as np

from assets.source.canvas import Canvas
from assets.source.fields import Mask, depth, fade, shifted
from assets.source.places import furnishings
from assets.source.places.inks import Ink
from assets.source.places.relics import GREAT_SKULL, SKULLS, bone, candle, ribs


def _recess(canvas: Canvas, opening: Mask, ink: Ink = Ink.ASHLAR, tone: float = 0.14) -> None:
    canvas.paint(opening, ink, tone + shifted(opening, 3, 3) * 0.08)


def _quatrefoil(canvas: Canvas, x: int, y: int, lobe: float) -> Mask:
    across, down = np.abs(canvas.x + 0.5 - x), np.abs(canvas.y + 0.5 - y)
    mask: Mask = np.hypot(np.minimum(across, down), np.maximum(across, down) - lobe) < lobe
    return mask


def _bay(fill: Callable[[Canvas], None]) -> Canvas:
    """One arch of a blind arcade, with half a shaft on each side, so that bays join in a row."""
    canvas = Canvas(48, 64)
    canvas.paint(canvas.everywhere, Ink.ASHLAR, 0.22)
    wedges = np.arctan2(canvas.y - 36, canvas.x - 23.5) * 5 % 1 < 0.14
    canvas.carve(canvas.arch(24, 2, 22, 60), Ink.ASHLAR, 0.35 - wedges * 0.14, wear=0.03)
    _recess(canvas, canvas.arch(24, 9, 17, 60), tone=0.05)
    fill(canvas)
    for x in (0, 48):
        _recess(canvas, _quatrefoil(canvas, x, 12, 2.4), tone=0)
        canvas.paint(canvas.box(x - 3, 34, 6, 26), Ink.ASHLAR, 0.34 - (canvas.x - x) * 0.045)
        for y in (31, 56):
            canvas.carve(canvas.box(x - 6, y, 12, 4), Ink.ASHLAR, 0.38, wear=0)
    for top in (0, 60):
        canvas.paint(canvas.box(0, top, 48, 4), Ink.ASHLAR, 0.44 - (canvas.y - top) * 0.11)
    return canvas


def _tracery(canvas: Canvas) -> None:
    canvas.paint(canvas.arch(24, 12, 15, 60), Ink.ASHLAR, 0.24)
    lights = canvas.arch(17, 34, 5, 57) | canvas.arch(31, 34, 5, 57) | _quatrefoil(canvas, 24, 26, 3)
    canvas.light(depth(~lights, 2) == 1, 0.12)
    lead = ((canvas.x + canvas.y) % 6 == 0) | ((canvas.x - canvas.y) % 6 == 0)
    canvas.paint(lights, Ink.CRIMSON, 0.2 + fade(canvas.y, 20, 60) * 0.36 - lead * 0.25)


def _knight(canvas: Canvas) -> None:
    canvas.carve(
        canvas.polygon((17, 28), (31, 28), (34, 60), (14, 60)), Ink.ASHLAR, 0.24 - (canvas.x % 4 == 0) * 0.1
    )
    canvas.carve(canvas.oval(24, 34, 6, 8), Ink.ASHLAR, 0.33, bevel=2)
    for side in (-1, 1):
        canvas.carve(canvas.strokes([(24 + side * 3, 43, 2.6), (24 + side * 4, 59, 2)]), Ink.ASHLAR, 0.3)
        canvas.carve(
            canvas.strokes([(24 + side * 7, 30, 3.4), (24 + side * 8, 37, 2), (24, 39, 2)]), Ink.ASHLAR, 0.36
        )
    canvas.carve(canvas.arch(24, 16, 4, 28), Ink.ASHLAR, 0.38)
    canvas.light(canvas.box(21, 22, 6, 1) | canvas.box(23, 23, 2, 3), -0.4)
    canvas.carve(canvas.box(23, 36, 2, 24) | canvas.box(19, 42, 10, 2), Ink.GOLD, 0.32, wear=0)


def _relics(canvas: Canvas) -> None:
    for x, y in ((10, 52), (20, 52), (30, 52), (15, 45), (25, 45)):
        canvas.sketch(SKULLS[x % 3], x, y, Ink.BONE, 0.55)
    candle(canvas, 24, 45, 6, 0, Ink.WISP)
    canvas.light(canvas.arch(24, 9, 17, 60), fade(canvas.distance(24, 38), 16, 0) * 0.14)


def _arms() -> Canvas:
    canvas = Canvas(32, 32)
    for x in (2, 30):
        canvas.carve(canvas.strokes([(x, 2, 1.2), (32 - x, 30, 1)]), Ink.ASHLAR, 0.4)
    shield = canvas.polygon((6, 5), (26, 5), (26, 18), (22, 25), (16, 30), (10, 25), (6, 18))
    canvas.carve(shield, Ink.GOLD, 0.24)
    canvas.paint(depth(shield, 3) == 3, Ink.CRIMSON, 0.36 - (canvas.x > 15) * 0.16)
    canvas.paint(canvas.oval(16, 15, 5.5, 5.5) & ~canvas.oval(19, 14, 4.6, 4.6), Ink.GOLD, 0.45)
    return canvas


def _walled_up() -> Canvas:
    """Fallen stones show who was built into the wall."""
    canvas = Canvas(48, 32)
    hole = canvas.box(8, 0, 24, 8) | canvas.box(0, 8, 48, 16) | canvas.box(16, 24, 24, 8)
    canvas.paint(hole, Ink.ASHLAR, 0.02 + ~shifted(hole, 0, -1, "constant") * 0.3)
    ribs(canvas, 22, 14, 4, 0.4)
    bone(canvas, (33, 20), (44, 17), 0.36)
    canvas.sketch(GREAT_SKULL, 7, 9, Ink.BONE, 0.55)
    return canvas


def _oculus() -> Canvas:
    canvas = Canvas(48, 48)
    wedges = np.arctan2(canvas.y - 23.5, canvas.x - 23.5) * 8 / np.pi % 1 < 0.14
    canvas.carve(canvas.oval(24, 24, 23, 23), Ink.ASHLAR, 0.32 - wedges * 0.14)
    _recess(canvas, canvas.oval(24, 24, 18, 18))
    furnishings.stain(canvas, _quatrefoil(canvas, 24, 24, 7.5), 24, 24, 4.5, 0.14)
    return canvas


def _vault(fill: Callable[[Canvas, Mask], None]) -> Canvas:
    """One round arch of the undercroft, low enough for the strip under a floor. Vaults join in a row."""
    canvas = Canvas(48, 32)
    canvas.paint(canvas.everywhere, Ink.ASHLAR, 0.24)
    wedges = np.arctan2(canvas.y - 24, canvas.x - 23.5) * 11 / np.pi % 1 < 0.16
    canvas.carve(canvas.oval(24, 24, 24, 22), Ink.ASHLAR, 0.42 - wedges * 0.18, wear=0.03)
    opening = canvas.oval(24, 24, 18, 16) | canvas.box(6, 24, 36, 8)
    canvas.paint(opening, Ink.ASHLAR, 0.02 + shifted(opening, 3, 2) * 0.05)
    fill(canvas, opening)
    for x in (0, 48):
        canvas.carve(canvas.box(x - 5, 24, 10, 8), Ink.ASHLAR, 0.36, wear=0)
        canvas.carve(canvas.box(x - 7, 21, 14, 4), Ink.ASHLAR, 0.46, wear=0)
    canvas.paint(canvas.box(0, 0, 48, 2), Ink.ASHLAR, 0.44 - canvas.y * 0.2)
    return canvas


def _furnace(canvas: Canvas, opening: Mask) -> None:
    canvas.paint(opening, Ink.CRIMSON, 0.1 + fade(canvas.distance(24, 32), 26, 4) * 0.6)
    canvas.paint(opening & ((canvas.x % 6 // 2 == 1) | (canvas.y == 17)), Ink.ASHLAR, 0.06)


def _charnel(canvas: Canvas, opening: Mask) -> None:
    for x, y in ((9, 24), (19, 24), (29, 24), (14, 17), (24, 17)):
        canvas.sketch(SKULLS[x % 3], x, y, Ink.BONE, 0.7)


def _casks(canvas: Canvas, opening: Mask) -> None:
    for x in (16, 32):
        canvas.carve(canvas.oval(x, 24, 8, 8), Ink.ASHLAR, 0.34, wear=0)
        canvas.paint(canvas.oval(x, 24, 6, 6), Ink.WOOD, 0.42 - (canvas.x % 4 == 2) * 0.2)
        canvas.paint(canvas.box(x - 1, 25, 2, 3), Ink.GOLD, 0.4)


def carvings() -> dict[str, Canvas]:
    return {
        "traceried_arch": _bay(_tracery),
        "knights_arch": _bay(_knight),
        "relic_arch": _bay(_relics),
        "coat_of_arms": _arms(),
        "walled_up_bones": _walled_up(),
        "oculus": _oculus(),
        "furnace_vault": _vault(_furnace),
        "charnel_vault": _vault(_charnel),
        "cask_vault": _vault(_casks),
    }
