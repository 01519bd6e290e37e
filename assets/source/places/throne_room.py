"""The throne room's battle tiles: chequered marble, stained glass and a throne on its dais."""

from functools import partial

import numpy as np

from assets.source.canvas import Canvas
from assets.source.fields import depth, fade, noise, relief
from assets.source.places import furnishings
from assets.source.places.battlefields import CELL, battlefield, wall
from assets.source.places.inks import Ink
from assets.source.places.tileset import Tileset


def _marble(tone: float, variant: int) -> Canvas:
    canvas = Canvas(CELL, CELL)
    slab = canvas.box(0, 0, CELL - 1, CELL - 1)
    veins = np.abs(
        np.sin((canvas.x + canvas.y) / 11 + noise(canvas.size, (13, 13), variant, 3) * 1.3 + variant)
    )
    canvas.paint(canvas.everywhere, Ink.DUSK, 0.08)
    canvas.paint(slab, Ink.DUSK, tone + (veins < 0.09) * 0.1 + ((canvas.x == 0) | (canvas.y == 0)) * 0.1)
    corner = np.minimum(canvas.x + 1, CELL - 1 - canvas.x) + np.minimum(canvas.y + 1, CELL - 1 - canvas.y)
    canvas.paint(corner < 4, Ink.GOLD, 0.5 - (corner == 3) * 0.3)
    return canvas


def _window_light() -> Canvas:
    """The moon, through a rose window."""
    canvas = Canvas(3 * CELL, 3 * CELL)
    window = furnishings.rose_window()
    window.erase(window.painted_with(Ink.STONE) | window.painted_with(Ink.IRON))
    canvas = window.resampled(64 + (canvas.x - 48 + (canvas.y - 48) * 0.3) * 1.3, 64 + (canvas.y - 48) * 1.6)
    canvas.light(canvas.everywhere, 0.4)
    canvas.alpha *= 0.27
    return canvas


def _dais() -> Canvas:
    """Three steps that rise to the right, under the end of the carpet."""
    canvas = Canvas(3 * CELL, 5 * CELL)
    for step in range(3):
        inset = step * 11
        tread = canvas.box(inset, inset, 96, 160 - inset * 2) & (
            canvas.x - inset + 80 - inset - np.abs(canvas.y - 79.5) > 14
        )
        canvas.light(depth(~tread, 4) < 4, -0.12)
        canvas.paint(tread, Ink.DUSK, 0.45 + step * 0.11 + relief(tread, 2) * 0.25)
    inward = depth(tread, 6)
    canvas.paint(
        inward > 3, Ink.CRIMSON, 0.36 + ((canvas.x + canvas.y) % 8 + (canvas.x - canvas.y) % 8 == 0) * 0.3
    )
    canvas.paint(inward == 5, Ink.GOLD, 0.55)
    canvas.light((canvas.x % CELL == CELL - 1) | (canvas.y % CELL == CELL - 1), -0.12)
    return canvas


def _throne() -> Canvas:
    """It stands in a recess of the wall on its right, between the horns of a silver moon."""
    canvas = Canvas(2 * CELL, 3 * CELL)
    canvas.carve(canvas.box(32, 0, 32, 96), Ink.DUSK, 0.66)
    canvas.paint(canvas.box(32, 6, 26, 84), Ink.GOLD, 0.55)
    canvas.paint(canvas.box(32, 7, 25, 82), Ink.CRIMSON, 0.36)
    canvas.carve(canvas.oval(40, 26, 21, 21) & ~canvas.oval(40, 19, 18, 18), Ink.SILVER, 0.65, bevel=2)
    canvas.paint(canvas.oval(40, 78, 20, 4), Ink.CRIMSON, 0.15)
    canvas.carve(canvas.arch(40, 14, 14, 70), Ink.GOLD, 0.62, bevel=2)
    buttons = (canvas.x % 6 == 1) & (canvas.y % 7 == 0)
    canvas.carve(
        canvas.arch(40, 22, 10, 62), Ink.CRIMSON, 0.8 - fade(canvas.y, 30, 62) * 0.3 - buttons * 0.3, 3
    )
    canvas.carve(canvas.box(26, 67, 28, 10), Ink.GOLD, 0.42 - (canvas.x % 5 == 0) * 0.2)
    canvas.carve(canvas.box(28, 59, 24, 9), Ink.CRIMSON, 0.85, bevel=3)
    for x in (25, 55):
        canvas.carve(canvas.strokes([(x, 28, 0.5), (x, 38, 2), (x, 54, 2)]), Ink.GOLD, 0.6)
        canvas.carve(canvas.box(x - 3, 56, 6, 23) | canvas.oval(x, 56, 4.5, 4), Ink.GOLD, 0.66, bevel=2)
    return canvas


def _lancet() -> Canvas:
    """It stands on a wall that faces the room."""
    canvas = Canvas(CELL, 2 * CELL)
    canvas.carve(canvas.arch(16, 6, 15, 62), Ink.DUSK, 0.62 - (canvas.y % 8 == 0) * 0.2, bevel=2)
    furnishings.stain(canvas, canvas.arch(16, 14, 10, 57), 16, 36, 5, 0.55)
    canvas.carve(canvas.box(0, 58, 32, 4), Ink.DUSK, 0.7)
    return canvas


def throne_room(name: str) -> Tileset:
    tiles = battlefield(
        name, Ink.MARBLE, Ink.FIRE, partial(wall, Ink.DUSK), partial(_marble, 0.22), _window_light()
    )
    tiles.add("dais", _dais())
    tiles.add("throne", _throne())
    tiles.add("stained_window", _lancet())
    for variant in range(4):
        tiles.add("pale_floor", _marble(0.44, variant + 8))
    return tiles
