"""The frame round every menu: a nine-slice with 8 px corners."""

import numpy as np

from assets.source.canvas import Canvas
from assets.source.places.inks import Ink

_CORNER = """
    00000000
    09870888
    08005333
    07070000
    00507...
    0830....
    0830....
    0830....
"""


def menu_frame() -> Canvas:
    corner = Canvas(8, 8)
    corner.paint(corner.everywhere, Ink.TOMB, 0.15)
    corner.paint((corner.x == 4) | (corner.y == 4), Ink.TOMB, 0.42)
    corner.sketch(_CORNER, 0, 0, Ink.GOLD, 0.95)
    corner.paint(corner.box(2, 2, 2, 1) | corner.box(2, 2, 1, 2), Ink.CRIMSON, 1)
    whole = Canvas(24, 24)
    x, y = (np.minimum(np.minimum(along, 23 - along), 7) for along in (whole.x, whole.y))
    return corner.resampled(x, y)
