"""Where the hero's body fits and where it can stand. Lengths are in sub-pixels, and positions are feet."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from copy import copy
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from common.measures import SUBPIXELS, Box, overlap
from common.pieces import Piece
from common.platformer.movement import Motion, Physics
from common.platformer.stage import Stage
from common.terrain import Terrain

ENDLESS = 1 << 50
# Long ledges are cut up, so that no search walks the length of one for every platform above it.
STRETCH_COLUMNS = 12
_FAR_ABOVE = 1024 * SUBPIXELS
_LIP = 2 * SUBPIXELS


class Span(NamedTuple):
    """The heights, between a ceiling and a floor, at which a body fits with its left side in a column."""

    column: int
    top: int
    floor: int
    """`ENDLESS` over the void."""


class Target(NamedTuple):
    """A box for the feet to enter, edges included."""

    left: int
    top: int
    right: int
    bottom: int
    columns: range | None = None
    """If it is a stretch of ground, which he must stand on: the columns of its spans."""

    @property
    def middle(self) -> int:
        return (self.left + self.right) // 2

    @property
    def floor(self) -> int:
        """Of a stretch. One that slopes reaches above this by half as much as it does below."""
        return (2 * self.top + self.bottom) // 3

    def holds(self, motion: Motion) -> bool:
        return (
            self.top <= motion.y <= self.bottom
            and self.left <= motion.x <= self.right
            and (motion.grounded or self.columns is None)
        )


Stretch = Target


class Ground:
    """Columns are read as they are asked for, so a map's size costs nothing."""

    def __init__(self, terrain: Terrain, physics: Physics, stage: Stage | None = None) -> None:
        """With a `stage`, what hurts there is in the way too, and is no floor."""
        self.terrain, self.physics = terrain, physics
        self.stage = stage or Stage(terrain, physics)
        self.cell = terrain.cell_width
        while terrain.pieces and self.cell > max(2 * physics.half_width, 8 * SUBPIXELS) and not self.cell % 2:
            self.cell //= 2  # Shapes within a large tile would be lost in a whole column.
        self.body_columns = -(-2 * physics.half_width // self.cell)
        self.void = Target(-ENDLESS, terrain.bounds[3] + physics.height, ENDLESS, ENDLESS)
        self._spans: dict[int, list[Span]] = {}
        self._stretches: dict[Span, Stretch] = {}
        self._unsafe: set[Span] = set()
        self._sloped: set[Span] = set()
        self._above: dict[Span, Span] = {}
        self._barriers: dict[int, set[int]] = defaultdict(set)
        for piece in terrain.pieces:
            if piece.barrier is not None:
                left, right = max(piece.left, terrain.bounds[0]), min(piece.right, terrain.bounds[2])
                for column in range(left // self.cell - self.body_columns, right // self.cell + 1):
                    self._barriers[column].add(piece.barrier)

    def opening(self, barriers: frozenset[int]) -> Self:
        """The same ground with those barriers open. What is known of columns far from any is kept."""
        other = copy(self)
        other.terrain, other._stretches = self.terrain.opening(barriers), {}
        other._spans = {key: spans for key, spans in self._spans.items() if key not in self._barriers}
        other._above = {
            span: above for span, above in self._above.items() if span.column not in self._barriers
        }
        return other

    def barriers_between(self, first: int, last: int) -> frozenset[int]:
        """Those that could change a corridor through these columns, or the stretch that it ends on."""
        columns = range(first - STRETCH_COLUMNS, last + STRETCH_COLUMNS + 1) if self._barriers else ()
        return frozenset(barrier for column in columns for barrier in self._barriers.get(column, ()))

    def extent_of(self, first: int, last: int) -> tuple[int, int]:
        """The left and right of all that a corridor through these columns was made from."""
        first, last, beyond = first - 1, last + 1, self.body_columns + 2
        first = min(first - beyond, first - first % STRETCH_COLUMNS)
        last = max(last + beyond, last - last % STRETCH_COLUMNS + STRETCH_COLUMNS - 1)
        return first * self.cell, (last + self.body_columns) * self.cell

    def is_floored(self, span: Span) -> bool:
        """Whether he can land in it."""
        return span.floor < ENDLESS and span not in self._unsafe

    def above(self, span: Span) -> Span | None:
        """The span whose one-way floor is this one's top."""
        return self._above.get(span)

    def ceiling(self, span: Span) -> int:
        """Its top, or beyond if he can rise through that."""
        while above := self._above.get(span):
            span = above
        return span.top

    def spans(self, column: int) -> list[Span]:
        if column not in self._spans:
            self._spans[column] = self._read(column)
        return self._spans[column]

    def span_at(self, column: int, y: int) -> Span | None:
        return next((span for span in self.spans(column) if span.top <= y <= span.floor), None)

    def spans_round(self, x: int, y: int) -> list[Span]:
        """The one or two spans that a body is in."""
        half_width = self.physics.half_width
        first, last = (x - half_width) // self.cell, (x + half_width - 1) // self.cell - self.body_columns + 1
        found = (self._slope_at(column, y) or self.span_at(column, y) for column in range(first, last + 1))
        return list(filter(None, found))

    def span_under(self, x: int, y: int) -> Span | None:
        """The one on whose floor a body would land if it fell straight down."""
        floored = filter(self.is_floored, self.spans_round(x, y))
        return min(floored, key=lambda span: span.floor, default=None)

    def stretch_under(self, x: int, y: int) -> Stretch | None:
        span = self.span_under(x, y)
        return span and self.stretch_of(span)

    def stretch_of(self, span: Span) -> Stretch:
        if span not in self._stretches:
            before = span.column % STRETCH_COLUMNS
            first = self.ledge_end(span, -1, before).column
            last = self.ledge_end(span, 1, STRETCH_COLUMNS - 1 - before).column
            left, right = self.threshold(first, 1) + 1, self.threshold(last, -1) - 1
            give = self.cell // 2 * (span in self._sloped)
            top, bottom = span.floor - give, span.floor + 2 * give
            self._stretches[span] = Target(left, top, right, bottom, range(first, last + 1))
        return self._stretches[span]

    def spans_of(self, stretch: Stretch) -> list[Span]:
        return [span for column in stretch.columns or () if (span := self.span_at(column, stretch.floor))]

    def ledge_end(self, span: Span, direction: int, most: int) -> Span:
        """The furthest span, within `most` columns, to which he can walk on the level."""
        for _ in range(most):
            beside = self.span_at(span.column + direction, span.floor)
            if (
                beside is None
                or beside.floor != span.floor
                or (self._sloped and self._sloped & {span, beside})
            ):
                break
            span = beside
        return span

    def next_on_foot(self, span: Span, direction: int) -> Span | None:
        """The span in the next column to which he walks, on the level, over a lip or along a slope."""
        beside = [it for it in self.spans(span.column + direction) if self.is_floored(it)]
        for other in sorted(beside, key=lambda it: abs(it.floor - span.floor))[:1]:
            is_ramp = span in self._sloped or other in self._sloped
            if abs(other.floor - span.floor) <= _LIP * (not self.terrain.is_even) + self.cell * is_ramp:
                return other
        return None

    def rest(self, x: int, stretch: Stretch) -> int:
        """The y of feet that stand on a stretch."""
        high = stretch.floor - self.cell * (stretch.top != stretch.bottom)
        return high + self.terrain.slide_y(self.physics.body(x, high), stretch.bottom - high)

    def on_one_ledge(self, span: Span, other: Span) -> bool:
        gap = other.column - span.column
        return span.floor == other.floor and self.ledge_end(span, 1 if gap > 0 else -1, abs(gap)) == other

    def threshold(self, column: int, direction: int) -> int:
        """The x past which a hero going in `direction` begins to enter a span of `column`."""
        edge = column + self.body_columns - 1 if direction > 0 else column + 1
        return edge * self.cell - direction * self.physics.half_width

    def touching(self, box: Box) -> Target:
        return Target(*self.physics.feet_touching(box))

    def inside(self, box: Box) -> Target:
        return Target(*self.physics.feet_inside(box))

    def by_column(self, targets: Iterable[Target]) -> dict[int, list[Target]]:
        """For each column, the targets that a body in one of its spans may be level with."""
        filed, half_width, bounds = defaultdict(list), self.physics.half_width, self.terrain.bounds
        for target in targets:
            first = (max(target.left, bounds[0]) - half_width) // self.cell
            last = (min(target.right, bounds[2]) + half_width - 1) // self.cell - self.body_columns + 1
            for column in range(first, last + 1):
                filed[column].append(target)
        return dict(filed)

    def surface(self) -> NDArray[np.bool_]:
        """The cells that hold a floor with room for the hero's height above them."""
        solid = self.terrain.solid
        surface = solid.copy()
        for rows in range(1, min(-(-self.physics.height // self.terrain.cell_height) + 1, len(solid))):
            surface[rows:] &= ~solid[:-rows]
        terrain = self.terrain
        for piece in terrain.pieces:
            for column, row in self._cells_topped_by(piece):
                x = max(piece.left, min((column * 2 + 1) * terrain.cell_width // 2, piece.right))
                y = piece.top_over(x - 1, x + 1)
                has_room = not terrain.blocks((x - 1, y - self.physics.height, x + 1, y))
                surface[row - terrain.first_row, column - terrain.first_column] |= has_room
        return surface

    def cells_under(self, stretch: Stretch) -> Iterator[tuple[int, int]]:
        """The columns and rows of the map that hold its floor."""
        terrain, columns = self.terrain, stretch.columns or range(0)
        left, right = columns.start * self.cell, (columns.stop + self.body_columns - 1) * self.cell
        row = stretch.floor // terrain.cell_height
        band = left, stretch.floor - 1, right, stretch.floor + 1
        pieces = (it for it in terrain.pieces_near(band) if overlap(it.box, band))
        topped = {cell for piece in pieces for cell in self._cells_topped_by(piece, left, right)}
        for column in range(left // terrain.cell_width, (right - 1) // terrain.cell_width + 1):
            is_bare = terrain.is_solid(column, row) and not stretch.floor % terrain.cell_height
            if is_bare or (column, row) in topped:
                yield column, row

    def _cells_topped_by(
        self, piece: Piece, left: int = -ENDLESS, right: int = ENDLESS
    ) -> Iterator[tuple[int, int]]:
        width, bounds = self.terrain.cell_width, self.terrain.bounds
        left, right = max(left, piece.left, bounds[0]), min(right, piece.right, bounds[2])
        for column in (
            range(left // width, (right - 1) // width + 1) if left < right and not piece.is_steep else ()
        ):
            if bounds[1] <= (y := piece.top_over(column * width, (column + 1) * width)) < bounds[3]:
                yield column, y // self.terrain.cell_height

    def _slope_at(self, column: int, y: int) -> Span | None:
        """A span's floor is the top of its slope, so feet on that slope may be below it."""
        spans = self.spans(column)
        return (
            next((it for it in spans if it in self._sloped and 0 < y - it.floor < self.cell), None)
            if self._sloped
            else None
        )

    def _read(self, column: int) -> list[Span]:
        terrain, height = self.terrain, self.physics.height
        left, right = column * self.cell, (column + self.body_columns) * self.cell
        if left < terrain.bounds[0] or right > terrain.bounds[2]:
            return []
        first, last = ((x // terrain.cell_width) - terrain.first_column for x in (left, right - 1))
        blocked = np.zeros(terrain.rows + 2, np.bool_)
        blocked[1:-1] = terrain.solid[:, first : last + 1].any(axis=1)
        edges = (
            (np.flatnonzero(blocked[1:] != blocked[:-1]) + terrain.first_row) * terrain.cell_height
        ).tolist()
        obstacles = [_Obstacle(top, bottom) for top, bottom in zip(edges[::2], edges[1::2], strict=True)]
        spans: list[Span] = []
        top, above = -ENDLESS + height, None
        for obstacle in (*sorted(obstacles + self._pieces_in(left, right)), _Obstacle(ENDLESS, ENDLESS)):
            span = Span(column, top, obstacle.top) if top <= obstacle.top else None
            if span:
                spans.append(span)
                if above:
                    self._above[span] = above
                if obstacle.hurts:
                    self._unsafe.add(span)
                if obstacle.slopes:
                    self._sloped.add(span)
            if not obstacle.one_way:
                top, above = max(top, obstacle.bottom + height), None
            elif span:
                top, above = obstacle.top + 1, span
        return spans

    def _pieces_in(self, left: int, right: int) -> list["_Obstacle"]:
        window = left, self.terrain.bounds[1] - _FAR_ABOVE, right, self.terrain.bounds[3]
        harms = [piece for device in self.stage.everywhere.within(window) for piece in device.harms]
        obstacles = []
        for pieces, hurts in (self.terrain.pieces_near(window), False), (harms, True):
            for it in pieces:
                if it.left < right and (left < it.right or left == it.left) and it.box[1] < window[3]:
                    # Raised a little, so that what hurts is never one ledge with the ground beside it.
                    top, bottom = it.top_over(left, right) - hurts, it.bottom_over(left, right)
                    slopes = it.top_left != it.top_right and not it.is_steep
                    obstacles.append(_Obstacle(top, bottom, it.one_way, hurts, slopes and not hurts))
        return obstacles


class _Obstacle(NamedTuple):
    top: int
    bottom: int
    one_way: bool = False
    hurts: bool = False
    slopes: bool = False
