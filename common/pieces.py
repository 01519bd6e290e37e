"""Terrain that is not a whole solid cell. Every shape is cut into pieces with upright sides."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple, Self

from common.measures import Box, shifted

Point = tuple[int, int]


class Piece(NamedTuple):
    """A trapezoid, in sub-pixels. A line is one with no height, or no width."""

    left: int
    right: int
    top_left: int
    top_right: int
    bottom_left: int
    bottom_right: int
    one_way: bool = False
    barrier: int | None = None
    """The id of the door or block that it belongs to, if it can open."""

    @classmethod
    def of(cls, box: Box, *, one_way: bool = False, barrier: int | None = None) -> Self:
        left, top, right, bottom = box
        return cls(left, right, top, top, bottom, bottom, one_way, barrier)

    @property
    def box(self) -> Box:
        return self.left, min(self[2:4]), self.right, max(self[4:6])

    @property
    def is_steep(self) -> bool:
        # A slope drawn by hand is rarely exactly 45°.
        return abs(self.top_right - self.top_left) * 16 > (self.right - self.left) * 17

    def moved(self, across: int, down: int) -> "Piece":
        left, right, *heights = self[:6]
        top_left, top_right, bottom_left, bottom_right = (y + down for y in heights)
        return Piece(left + across, right + across, top_left, top_right, bottom_left, bottom_right, *self[6:])

    def top_over(self, left: int, right: int) -> int:
        """Its highest point between two x."""
        start, end, first, last = self[:4]
        if first == last:
            return first
        x = max(left, start) if first < last else min(right, end)
        return first + (last - first) * (x - start) // (end - start)

    def bottom_over(self, left: int, right: int) -> int:
        start, end, _, _, first, last = self[:6]
        if first == last:
            return first
        x = max(left, start) if first > last else min(right, end)
        return first + (last - first) * (x - start) // (end - start)

    def overlaps(self, box: Box) -> bool:
        left, top, right, bottom = box
        return (
            left < self.right
            and self.left < right
            and self.top_over(left, right) < bottom
            and top < self.bottom_over(left, right)
        )

    def room_across(self, box: Box, distance: int) -> int:
        """How much of `distance` a box can go before it meets this. All of it, if it is already inside."""
        way = 1 if distance > 0 else -1

        def is_met(length: int) -> bool:
            moved = shifted(box, way * length, 0)
            return self.overlaps((min(box[0], moved[0]), box[1], max(box[2], moved[2]), box[3]))

        if not is_met(abs(distance)) or is_met(0):
            return distance
        to_side = self.left - box[2] if way > 0 else box[0] - self.right
        if to_side >= 0 and is_met(to_side + 1):
            return way * to_side
        return way * (bisect_left(range(abs(distance)), True, key=is_met) - 1)


def cut(points: Sequence[Point], *, closed: bool) -> Iterator[Piece]:
    """A polygon, filled by the even-odd rule, or else a polyline."""
    if closed:
        yield from _fill(points)
        return
    for ends in pairwise(points):
        (left, first), (right, last) = sorted(ends)
        if left < right:
            yield Piece(left, right, first, last, first, last)
        elif first < last:
            yield Piece.of((left, first, right, last))


def _fill(points: Sequence[Point]) -> Iterator[Piece]:
    xs = sorted({x for x, _ in points})
    crossings: list[list[tuple[int, int]]] = [[] for _ in xs]
    for ends in pairwise((*points, *points[:1])):
        (left, first), (right, last) = sorted(ends)
        for slab in range(bisect_left(xs, left), bisect_left(xs, right)):
            start, end = (first + (last - first) * (x - left) // (right - left) for x in xs[slab : slab + 2])
            crossings[slab].append((start, end))
    for (left, right), edges in zip(pairwise(xs), crossings, strict=False):
        edges.sort(key=sum)
        for top, bottom in zip(edges[::2], edges[1::2], strict=True):
            # Edges that cross each other within a slab would turn the piece inside out.
            (top_left, bottom_left), (top_right, bottom_right) = map(sorted, zip(top, bottom, strict=True))
            yield Piece(left, right, top_left, top_right, bottom_left, bottom_right)
