"""Common arrangements of tiles. A pattern has a bit for each way `AROUND` that ground goes on."""

from common.tmx.autotile import AROUND
from editor.level.model.shapes import Cell

Layout = dict[Cell, int]
"""Patterns, by column and row."""
MIDDLE = 0b1111_1111


def _drawn(picture: str) -> Layout:
    """Each tile is three marks by three."""
    rows = ["".join(line.split()) for line in picture.strip().splitlines()]
    return {
        (x // 3, y // 3): sum((rows[y + dy][x + dx] == "#") << side for side, (dx, dy) in enumerate(AROUND))
        for y in range(1, len(rows), 3)
        for x in range(1, len(rows[0]), 3)
        if rows[y][x] == "#"
    }


def ways(pattern: int) -> list[int]:
    """As in a Tiled wangid."""
    return [pattern >> side & 1 for side in range(len(AROUND))]


def possible_corners(pattern: int) -> int:
    """Those that lie between two of its sides."""
    sides = ways(pattern)
    return sum((sides[it - 1] & sides[(it + 1) % 8]) << it for it in range(1, 8, 2))


def toggled(pattern: int, way: Cell) -> int:
    """A corner brings its two sides, and a side takes its corners away with it."""
    side = AROUND.index(way)
    if side % 2 and not pattern >> side & 1:
        return pattern | 1 << side - 1 | 1 << side | 1 << (side + 1) % 8
    pattern ^= 1 << side
    return pattern & (0b0101_0101 | possible_corners(pattern))


SIXTEEN = _drawn("""
    ... ... ... ...
    .## ### ##. .#.
    .## ### ##. .#.
    .## ### ##. .#.
    .## ### ##. .#.
    .## ### ##. .#.
    .## ### ##. .#.
    .## ### ##. .#.
    ... ... ... ...
    ... ... ... ...
    .## ### ##. .#.
    ... ... ... ...
""")
NINE = {cell: it for cell, it in SIXTEEN.items() if max(cell) < 3}
INNER_CORNERS = _drawn("""
    ### ###
    ### ###
    ##. .##
    ##. .##
    ### ###
    ### ###
""")
GODOT = _drawn("""
    ... ... ... ... ##. ... ... .## ... .#. ... ...
    .#. .## ### ##. ### ### ### ### .## ### ### ##.
    .#. .#. .#. .#. .#. .## ##. .#. .## ### ### ##.
    .#. .#. .#. .#. .#. .## ##. .#. .## .## ... ##.
    .#. .## ### ##. .## ### ### ##. .## ### ... ###
    .#. .#. .#. .#. .## ### ### ##. .## ##. ... ##.
    .#. .#. .#. .#. .## ### ### ##. .## ### ##. ##.
    .#. .## ### ##. .## ### ### ##. ### ### ### ##.
    ... ... ... ... .#. .## ##. .#. .## ### .## ##.
    ... ... ... ... .#. .## ##. .#. .## ### ### ##.
    .#. .## ### ##. ### ### ### ### .## ### ### ##.
    ... ... ... ... ##. ... ... .## ... ... .#. ...
""")
SHIPPED = {(at % 10, at // 10): it for at, it in enumerate(sorted(GODOT.values(), key=ways))}
