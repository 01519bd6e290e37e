"""Doors and lifts: pieces that the game repeats over a rectangle of any size."""

from assets.source.actors.painter import Painter
from assets.source.actors.palette import (
    BASE,
    DEEP,
    GOLD,
    LEATHER,
    LIGHT,
    OUTLINE,
    SHADOW,
    SHINE,
    SLATE,
    STEEL,
    TAN,
)
from assets.source.actors.shapes import box
from assets.source.actors.sheet import Clip, Clips

_SIZE = 16
_MARGIN = 4
_LOCK = """
..4555554..
.454444433.
45444444332
54440004332
54400000332
54400000332
54440004332
54440004332
54400000332
.443333332.
..3333322..
....222....
"""
_LIFT = (
    "5555555555555555",
    "4444444444444444",
    "2222222222222222",
    "bccccccbbccccccb",
    "cddyxddccddyxddc",
    "cddxwddccddxwddc",
    "bccccccbbccccccb",
    "3333333333333333",
    "2221..1221..1222",
    "121....11....121",
)
_LIFT_CAP = (
    ".zzzzzz",
    "zyyyyyx",
    "yxwwwwv",
    "yxxxxxw",
    "yxwzyxw",
    "yxwyxxw",
    "yxxwwxw",
    ".xxxxwv",
    "..xxwv.",
    "...xv..",
)


def door() -> Clips:
    """A portcullis, closer and heavier than the bars of a boss's room."""
    painter = _piece(_SIZE)
    for left in range(1, _SIZE, 4):
        for column, tone in enumerate((LIGHT, SHADOW)):
            painter.flat(box(left + column + 4j, left + column + 1 - 20j), STEEL, tone)
    for brace in ([-3.5 + 3.5j, 19.5 - 19.5j], [19.5 + 3.5j, -3.5 - 19.5j]):
        painter.line([point - 1j for point in brace], STEEL, DEEP)
        painter.line(brace, STEEL, BASE)
    painter.stamp(".43. 4532 3322 .21.", {"012345": GOLD}, 8 - 8j)
    return {"idle": _clip(painter)}


def locked_door() -> Clips:
    painter = _piece(_SIZE)
    painter.flat(box(-4 + 4j, 20 - 20j), TAN, SHADOW)
    for left, width in ((0, 5), (5, 6), (11, 5)):
        painter.flat(box(left + 4j, left + 1 - 20j), TAN, BASE)
        painter.flat(box(left + width - 1 + 4j, left + width - 20j), TAN, OUTLINE)
    for across, top, length in ((2.5, 0.5, 3), (7.5, 12.5, 3), (8.5, 1.5, 2), (13.5, 11.5, 2)):
        painter.line([across - top * 1j, across - (top + length) * 1j], LEATHER, SHADOW)
    painter.shade(painter.mask(box(-4 - 10j, 20 - 11j)), -1)
    for row, tone in enumerate((LIGHT, BASE, BASE, DEEP), 6):
        painter.flat(box(-4 - row * 1j, 20 - (row + 1) * 1j), SLATE, tone)
    for across in (2.5, 7.5, 13.5):
        painter.line([across - 7.5j], STEEL, SHINE)
        painter.line([across - 8.5j], STEEL, DEEP)
    plate = Painter(-10 - 10j, 10 + 10j)
    plate.stamp(_LOCK, {"012345": STEEL}, 0)
    return {"idle": _clip(painter), "lock": Clip([plate])}


def lift() -> Clips:
    left = [cap + row[len(cap) :] for cap, row in zip(_LIFT_CAP, _LIFT, strict=True)]
    # Each piece is drawn with the start of its neighbours, so that no outline falls on a join.
    rows = {
        "idle": [row[-_MARGIN:] + row + row[:_MARGIN] for row in _LIFT],
        "left": ["." * _MARGIN + row + row[-_MARGIN:][::-1] for row in left],
    }
    rows["right"] = [row[::-1] for row in rows["left"]]
    clips = {}
    for name, grid in rows.items():
        painter = _piece(_SIZE)  # A whole square, since it is repeated over one.
        legend = {"012345": STEEL, "abcdef": SLATE, "uvwxyz": GOLD}
        painter.stamp(" ".join(grid), legend, complex(_SIZE / 2, -(len(grid) // 2)))
        clips[name] = _clip(painter)
    return clips


def _piece(height: int) -> Painter:
    """Its origin is the piece's top left corner."""
    return Painter(complex(-_MARGIN, -height - _MARGIN), complex(_SIZE + _MARGIN, _MARGIN))


def _clip(painter: Painter) -> Clip:
    return Clip([painter], exact=True, margin=_MARGIN)
