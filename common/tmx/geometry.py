"""Places on a map, and the bits of a tile's global id."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Point = tuple[float, float]
Gids = NDArray[np.uint32]

FLIP_X = 0x8000_0000
FLIP_Y = 0x4000_0000
FLIP_DIAGONAL = 0x2000_0000
GID_MASK = 0x0FFF_FFFF


class Area(NamedTuple):
    """A rectangle of whole cells or pixels. `right` and `bottom` are just outside it."""

    x: int
    y: int
    width: int
    height: int

    @classmethod
    def around(cls, box: "Box") -> "Area":
        x, y = math.floor(box.x), math.floor(box.y)
        return cls(x, y, math.ceil(box.right) - x, math.ceil(box.bottom) - y)

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def size(self) -> int:
        return self.width * self.height

    def contains(self, x: int, y: int) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def grown(self, margin: int) -> "Area":
        return Area(self.x - margin, self.y - margin, self.width + 2 * margin, self.height + 2 * margin)

    def intersection(self, other: "Area") -> "Area":
        x, y = max(self.x, other.x), max(self.y, other.y)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Area(x, y, max(right - x, 0), max(bottom - y, 0))

    def union(self, other: "Area") -> "Area":
        if not (self.size and other.size):
            return self if self.size else other
        x, y = min(self.x, other.x), min(self.y, other.y)
        return Area(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)

    def blocks(self, columns: int, rows: int) -> list["Area"]:
        """The blocks that this area touches, in a grid of blocks of that size."""
        return [
            Area(x, y, columns, rows)
            for y in range(self.y - self.y % rows, self.bottom, rows)
            for x in range(self.x - self.x % columns, self.right, columns)
            if self.size
        ]

    def within(self, outer: "Area") -> tuple[slice, slice]:
        """This area as an index into an array that covers `outer`."""
        x, y = self.x - outer.x, self.y - outer.y
        return slice(y, y + self.height), slice(x, x + self.width)


class Box(NamedTuple):
    """A rectangle in map pixels."""

    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, points: list[Point]) -> "Box":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def overlaps(self, other: "Box") -> bool:
        return (
            self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom
        )


def placed(points: list[Point], position: Point, rotation: float) -> list[Point]:
    """Points turned clockwise about the origin by so many degrees, then moved."""
    if rotation:
        # Rounding keeps quarter turns exact.
        cos, sin = (round(part(math.radians(rotation)), 12) for part in (math.cos, math.sin))
        points = [(dx * cos - dy * sin, dx * sin + dy * cos) for dx, dy in points]
    return [(position[0] + dx, position[1] + dy) for dx, dy in points]


def cut(gids: Gids, bounds: Area, area: Area) -> Gids:
    """A copy of `area` from an array that covers `bounds`, empty where it lies outside."""
    block = np.zeros((area.height, area.width), np.uint32)
    shared = area.intersection(bounds)
    if shared.size:
        block[shared.within(area)] = gids[shared.within(bounds)]
    return block
