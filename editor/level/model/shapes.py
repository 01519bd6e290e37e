"""Sets of cells, each given as an area and a mask over it."""

import numpy as np
from numpy.typing import NDArray

from common.tmx import Area

Mask = NDArray[np.bool_]
Cell = tuple[int, int]
Shape = tuple[Area, Mask]


def span(a: Cell, b: Cell) -> Area:
    return Area(min(a[0], b[0]), min(a[1], b[1]), abs(a[0] - b[0]) + 1, abs(a[1] - b[1]) + 1)


def size_text(area: Area) -> str:
    return f"{area.width} × {area.height}"


def whole(area: Area) -> Shape:
    return area, np.ones((area.height, area.width), np.bool_)


def cells_between(a: Cell, b: Cell) -> list[Cell]:
    steps = max(abs(a[0] - b[0]), abs(a[1] - b[1]))
    return [(x, y) for x, y in np.rint(np.linspace(a, b, steps + 1)).astype(int).tolist()]


def line(a: Cell, b: Cell) -> Shape:
    area = span(a, b)
    mask = np.zeros((area.height, area.width), np.bool_)
    for x, y in cells_between(a, b):
        mask[y - area.y, x - area.x] = True
    return area, mask


def flood(area: Area, alike: Mask, start: Cell) -> Shape:
    """The cells joined to `start` by their sides, among those of `area` that are `alike`."""
    # A border of unlike cells lets a whole run be found and cleared with no test for the edge.
    bordered = np.pad(alike, 1)
    width, waiting = bordered.shape[1], bytearray(bordered.tobytes())
    seeds = [(start[1] - area.y + 1) * width + start[0] - area.x + 1]
    while seeds:
        if not waiting[seed := seeds.pop()]:
            continue
        first, end = waiting.rfind(0, 0, seed) + 1, waiting.find(0, seed)
        waiting[first:end] = bytes(end - first)
        for row in (-width, width):
            at = first + row
            while (at := waiting.find(1, at, end + row)) >= 0:
                seeds.append(at)
                at = waiting.find(0, at)
    reached = bordered & ~np.frombuffer(waiting, np.bool_).reshape(bordered.shape)
    rows, columns = (np.flatnonzero(reached[1:-1, 1:-1].any(axis)) for axis in (1, 0))
    found = span(
        (area.x + int(columns[0]), area.y + int(rows[0])), (area.x + int(columns[-1]), area.y + int(rows[-1]))
    )
    return found, reached[1:-1, 1:-1][found.within(area)]
