"""What is solid on a map, and boxes moving through it. Lengths are in sub-pixels."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from copy import copy
from typing import TYPE_CHECKING, Self

from common.districts import Districts
from common.measures import SUBPIXELS, Box, grown
from common.pieces import Piece

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_FAR = 1 << 60
_MARGIN = 32 * SUBPIXELS


class Terrain:
    """Solid cells, and `pieces` for all else. Immutable. Its sides are walls, and below it is the void."""

    def __init__(
        self,
        solid: NDArray[np.bool_],
        tile_size: tuple[int, int],
        origin: tuple[int, int] = (0, 0),
    ) -> None:
        """`solid` is indexed [row, column]. `origin` is its first cell, negative on some infinite maps."""
        self.rows, self.columns = int(solid.shape[0]), int(solid.shape[1])
        self.first_column, self.first_row = origin
        self.tile_size = tile_size
        self.cell_width, self.cell_height = tile_size[0] * SUBPIXELS, tile_size[1] * SUBPIXELS
        left, top = self.first_column * self.cell_width, self.first_row * self.cell_height
        self.bounds: Box = (
            left,
            top,
            left + self.columns * self.cell_width,
            top + self.rows * self.cell_height,
        )
        self._limits: Box = (left, -_FAR, self.bounds[2], _FAR)
        # Stored both ways, so that one `bytes.find` tests either edge of a box.
        self._by_row = solid.astype(bool, copy=False).tobytes()
        self._by_column = solid.astype(bool, copy=False).tobytes(order="F")
        self.pieces: tuple[Piece, ...] = ()
        self.open: frozenset[int] = frozenset()
        """The barriers whose pieces are not there."""
        self.room: Box | None = None
        """The one that is shut."""
        self.is_even = True
        """Whether every floor is level and on the grid."""
        self._filed: Districts[Piece] | None = None
        self._platforms: tuple[Piece, ...] = ()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Terrain) and self._identity == other._identity

    def __hash__(self) -> int:
        """By content, so that what a worker remembers of a map serves the next copy that it is sent."""
        return hash(self._identity)

    @property
    def _identity(self) -> tuple[object, ...]:
        cells = self.bounds, self._limits, self.tile_size, self._by_row
        return *cells, self.open, self._platforms, self.pieces

    @property
    def solid(self) -> NDArray[np.bool_]:
        import numpy as np  # The balance table imports this module, and the title screen waits for the table.

        return np.frombuffer(self._by_row, np.bool_).reshape(self.rows, self.columns)

    def is_solid(self, column: int, row: int) -> bool:
        """Whether a map cell holds a solid tile. Cells off the map do not."""
        column, row = column - self.first_column, row - self.first_row
        return (
            0 <= column < self.columns
            and 0 <= row < self.rows
            and self._by_row[row * self.columns + column] > 0
        )

    def shut(self, room: Box) -> Self:
        """The same terrain with the outline of `room` solid, except where that is open to the void."""
        closed = copy(self)
        closed.room = room
        left, _, right, bottom = self.bounds
        closed._limits = (
            max(room[0], left),
            room[1],
            min(room[2], right),
            room[3] if room[3] < bottom else _FAR,
        )
        return closed

    def adding(self, pieces: Iterable[Piece]) -> Self:
        added = tuple(pieces)
        if not added:
            return self
        more = copy(self)
        more.pieces = self.pieces + added
        more.is_even = self.is_even and all(map(self.is_level, added))
        more._filed = Districts(((it.box, it) for it in more.pieces), self.bounds, _MARGIN)
        return more

    def opening(self, barriers: frozenset[int]) -> Self:
        """The same terrain with just those barriers open."""
        opened = copy(self)
        opened.open = barriers
        return opened

    def with_platforms(self, boxes: Iterable[Box]) -> Self:
        """With a few more one-way floors. Cheap enough for those that move every tick."""
        more = object.__new__(type(self))
        more.__dict__.update(self.__dict__)
        more._platforms = tuple(Piece.of(box, one_way=True) for box in boxes)
        more._filed = self._filed or Districts((), self.bounds, _MARGIN)
        return more

    def is_level(self, piece: Piece) -> bool:
        return piece.top_left == piece.top_right and not piece.top_left % self.cell_height

    def pieces_near(self, box: Box) -> Sequence[Piece]:
        """Those that are there now and touch `box`, and perhaps a few more."""
        if self._filed is None:
            return ()
        left, top, right, bottom = box
        if right - left < 2 * _MARGIN and bottom - top < 2 * _MARGIN:
            near = self._filed.near((left + right) // 2, (top + bottom) // 2) + self._platforms
        else:
            near = self._filed.within(box) + self._platforms
        return [it for it in near if it.barrier not in self.open] if near and self.open else near

    def blocks(self, box: Box) -> bool:
        """Whether any of `box` is inside terrain."""
        left, top, right, bottom = box
        limits = self._limits
        if left < limits[0] or top < limits[1] or right > limits[2] or bottom > limits[3]:
            return True
        if any(not it.one_way and it.overlaps(box) for it in self.pieces_near(box)):
            return True
        first = left // self.cell_width - self.first_column
        last = (right - 1) // self.cell_width - self.first_column
        rows = self._rows_of(top, bottom)
        return any(
            self._by_row.find(1, row * self.columns + first, row * self.columns + last + 1) >= 0
            for row in rows
        )

    def slide_x(self, box: Box, distance: int) -> int:
        """How much of `distance` the box can move sideways. Every cell on the way is tested."""
        # Searches call these two millions of times, and `min` and `max` would be a third of the cost.
        left, top, right, bottom = box
        width = self.cell_width
        if distance > 0:
            if distance > (room := self._limits[2] - right):
                distance = room if room > 0 else 0
            here, there, way = (right - 1) // width, (right + distance - 1) // width, 1
        else:
            if distance < (room := self._limits[0] - left):
                distance = room if room < 0 else 0
            here, there, way = left // width, (left + distance) // width, -1
        if here != there and (rows := self._rows_of(top, bottom)):
            for column in range(here + way, there + way, way):
                start = (column - self.first_column) * self.rows
                if start >= 0 and self._by_column.find(1, start + rows.start, start + rows.stop) >= 0:
                    distance = column * width - right if way > 0 else (column + 1) * width - left
                    break
        if self._filed and distance and not self._is_clear(box, distance, self._filed):
            return self._slide_x_among_pieces(box, distance)
        return distance

    def slide_y(self, box: Box, distance: int, through_one_way: bool = False) -> int:
        """How much of `distance` the box can move down, or up if it is negative."""
        left, top, right, bottom = box
        height = self.cell_height
        if distance > 0:
            if distance > (room := self._limits[3] - bottom):
                distance = room if room > 0 else 0
            here, there, way = (bottom - 1) // height, (bottom + distance - 1) // height, 1
        else:
            if distance < (room := self._limits[1] - top):
                distance = room if room < 0 else 0
            here, there, way = top // height, (top + distance) // height, -1
        if here != there:
            columns, first = self.columns, left // self.cell_width - self.first_column
            end = (right - 1) // self.cell_width - self.first_column + 1
            first, end = first if first > 0 else 0, end if end < columns else columns
            while here != there and first < end:
                here += way
                start = (here - self.first_row) * columns
                if start >= 0 and self._by_row.find(1, start + first, start + end) >= 0:
                    distance = here * height - bottom if way > 0 else (here + 1) * height - top
                    break
        if self._filed and distance and not self._is_clear(box, distance, self._filed):
            return self._slide_y_among_pieces(box, distance, through_one_way)
        return distance

    def room_across(self, box: Box) -> tuple[int, int]:
        """How far `box` can go left and right: `slide_x` with no limit, at no cost for the distance."""
        left, top, right, bottom = box
        width, columns, origin = self.cell_width, self.columns, self.bounds[0]
        first, end = max((left - origin) // width, 0), max((right - 1 - origin) // width + 1, 0)
        left_wall, right_wall = self._limits[0], self._limits[2]
        for row in self._rows_of(top, bottom):
            start = row * columns
            if (wall := self._by_row.rfind(1, start, start + min(first, columns))) >= 0:
                left_wall = max(left_wall, origin + (wall - start + 1) * width)
            if (wall := self._by_row.find(1, start + end, start + columns)) >= 0:
                right_wall = min(right_wall, origin + (wall - start) * width)
        slide = self._slide_x_among_pieces
        return -slide(box, min(left_wall - left, 0)), slide(box, max(right_wall - right, 0))

    def floor_ends(self, x: int, y: int) -> tuple[int, int]:
        """Where the unbroken row of solid cells under a point ends, to the left and to the right."""
        column, row = x // self.cell_width, y // self.cell_height
        if not self.is_solid(column, row):
            return x, x
        start = (row - self.first_row) * self.columns
        here, end = start + column - self.first_column, start + self.columns
        first = max(self._by_row.rfind(0, start, here) + 1, start)
        gap = self._by_row.find(0, here, end)
        left, right = first - start, (end if gap < 0 else gap) - start
        return self.bounds[0] + left * self.cell_width, self.bounds[0] + right * self.cell_width

    def drop(self, box: Box) -> int | None:
        """How far `box` falls before it lands, or `None` if it falls into the void."""
        skipped = max(self.bounds[1] - box[3], 0)
        box = (box[0], box[1] + skipped, box[2], box[3] + skipped)
        to_void = self.bounds[3] - box[3] + 1
        fall = self.slide_y(box, to_void) if to_void > 0 else to_void
        return skipped + fall if fall < to_void else None

    def way_out(self, box: Box, cells: float) -> tuple[int, int] | None:
        """The shortest shift, of at most so many cells each way, that frees `box` from terrain."""
        if not self.blocks(box):
            return 0, 0
        across = _shifts(box[0], box[2], self.cell_width, cells)
        down = _shifts(box[1], box[3], self.cell_height, cells)
        most_across, most_down = cells * self.cell_width, cells * self.cell_height
        for piece in self.pieces_near(grown(box, int(max(most_across, most_down)))):
            sideways = piece.left - box[2], piece.right - box[0]
            across.update(shift for shift in sideways if abs(shift) <= most_across)
            if piece.left < box[2] and box[0] < piece.right:
                upright = piece.top_over(box[0], box[2]) - box[3], piece.bottom_over(box[0], box[2]) - box[1]
                down.update(shift for shift in upright if abs(shift) <= most_down)
        for x, y in sorted(
            ((x, y) for x in across for y in down), key=lambda s: (s[0] ** 2 + s[1] ** 2, s[::-1])
        ):
            if not self.blocks((box[0] + x, box[1] + y, box[2] + x, box[3] + y)):
                return x, y
        return None

    def _is_clear(self, box: Box, distance: int, filed: Districts[Piece]) -> bool:
        """A quick answer for a short move far from any piece."""
        left, top, right, bottom = box
        side = 2 * (_MARGIN - abs(distance))
        is_short = right - left < side and bottom - top < side and not self._platforms
        return is_short and not filed.near((left + right) >> 1, (top + bottom) >> 1)

    def _slide_x_among_pieces(self, box: Box, distance: int) -> int:
        left, top, right, bottom = box
        left, right = (left, right + distance) if distance > 0 else (left + distance, right)
        for piece in self.pieces_near((left, top, right, bottom)):
            if distance and left < piece.right and piece.left < right and not piece.one_way:
                distance = piece.room_across(box, distance)
        return distance

    def _slide_y_among_pieces(self, box: Box, distance: int, through_one_way: bool) -> int:
        left, top, right, bottom = box
        swept = (
            (left, top, right, bottom + distance) if distance > 0 else (left, top + distance, right, bottom)
        )
        for piece in self.pieces_near(swept):
            if left >= piece.right or piece.left >= right:
                continue
            if distance > 0 and not (through_one_way and piece.one_way):
                if 0 <= (gap := piece.top_over(left, right) - bottom) < distance:
                    distance = gap
            elif distance < 0 and not piece.one_way and distance < piece.bottom_over(left, right) - top <= 0:
                distance = piece.bottom_over(left, right) - top
        return distance

    def _rows_of(self, top: int, bottom: int) -> range:
        first, last = (
            top // self.cell_height - self.first_row,
            (bottom - 1) // self.cell_height - self.first_row,
        )
        return range(max(first, 0), min(last + 1, self.rows))


def _shifts(start: int, end: int, cell: int, cells: float) -> set[int]:
    """No shift, and those that put either edge of a span on a grid line."""
    steps = range(int(cells) + 1)
    aligned = [-start % cell + step * cell for step in steps] + [
        -(end % cell) - step * cell for step in steps
    ]
    return {0, *(shift for shift in aligned if abs(shift) <= cells * cell)}
