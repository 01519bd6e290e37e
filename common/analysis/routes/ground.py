"""Where the hero's body fits and where it can stand. Lengths are in sub-pixels, and positions are feet."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from common.measures import Box
from common.platformer.movement import Motion, Physics
from common.terrain import Terrain

ENDLESS = 1 << 50
# Long ledges are cut up, so that no search walks the length of one for every platform above it.
_STRETCH_COLUMNS = 12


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

    def holds(self, motion: Motion) -> bool:
        return (
            self.top <= motion.y <= self.bottom
            and self.left <= motion.x <= self.right
            and (motion.grounded or self.columns is None)
        )


Stretch = Target


class Ground:
    """Columns are read as they are asked for, so a map's size costs nothing."""

    def __init__(self, terrain: Terrain, physics: Physics) -> None:
        self.terrain, self.physics = terrain, physics
        self.cell = terrain.cell_width
        self.body_columns = -(-2 * physics.half_width // self.cell)
        self.void = Target(-ENDLESS, terrain.bounds[3] + physics.height, ENDLESS, ENDLESS)
        self._spans: dict[int, list[Span]] = {}
        self._stretches: dict[Span, Stretch] = {}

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
        return [span for column in range(first, last + 1) if (span := self.span_at(column, y))]

    def span_under(self, x: int, y: int) -> Span | None:
        """The one on whose floor a body would land if it fell straight down."""
        floored = (span for span in self.spans_round(x, y) if span.floor < ENDLESS)
        return min(floored, key=lambda span: span.floor, default=None)

    def stretch_under(self, x: int, y: int) -> Stretch | None:
        span = self.span_under(x, y)
        return span and self.stretch_of(span)

    def stretch_of(self, span: Span) -> Stretch:
        if span not in self._stretches:
            before = span.column % _STRETCH_COLUMNS
            first = self.ledge_end(span, -1, before).column
            last = self.ledge_end(span, 1, _STRETCH_COLUMNS - 1 - before).column
            left, right = self.threshold(first, 1) + 1, self.threshold(last, -1) - 1
            self._stretches[span] = Target(left, span.floor, right, span.floor, range(first, last + 1))
        return self._stretches[span]

    def spans_of(self, stretch: Stretch) -> list[Span]:
        return [span for column in stretch.columns or () if (span := self.span_at(column, stretch.bottom))]

    def ledge_end(self, span: Span, direction: int, most: int) -> Span:
        """The furthest span, within `most` columns, to which he can walk on the level."""
        for _ in range(most):
            beside = self.span_at(span.column + direction, span.floor)
            if beside is None or beside.floor != span.floor:
                break
            span = beside
        return span

    def on_one_ledge(self, span: Span, other: Span) -> bool:
        gap = other.column - span.column
        return span.floor == other.floor and self.ledge_end(span, 1 if gap > 0 else -1, abs(gap)) == other

    def threshold(self, column: int, direction: int) -> int:
        """The x past which a hero going in `direction` begins to enter a span of `column`."""
        edge = column + self.body_columns - 1 if direction > 0 else column + 1
        return edge * self.cell - direction * self.physics.half_width

    def touching(self, box: Box) -> Target:
        left, top, right, bottom = box
        half_width = self.physics.half_width
        return Target(
            left - half_width + 1, top + 1, right + half_width - 1, bottom + self.physics.height - 1
        )

    def inside(self, box: Box) -> Target:
        left, top, right, bottom = box
        half_width = self.physics.half_width
        return Target(left + half_width, top + self.physics.height, right - half_width, bottom)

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
        """The solid cells with room for the hero's height above them."""
        solid = self.terrain.solid
        surface = solid.copy()
        for rows in range(1, min(-(-self.physics.height // self.terrain.cell_height) + 1, len(solid))):
            surface[rows:] &= ~solid[:-rows]
        return surface

    def _read(self, column: int) -> list[Span]:
        terrain, height = self.terrain, self.physics.height
        first = column - terrain.first_column
        if not 0 <= first <= terrain.columns - self.body_columns:
            return []
        blocked = np.zeros(terrain.rows + 2, np.bool_)
        blocked[1:-1] = terrain.solid[:, first : first + self.body_columns].any(axis=1)
        rows = np.flatnonzero(blocked[1:] != blocked[:-1]) + terrain.first_row
        edges = [-ENDLESS, *(rows * terrain.cell_height).tolist(), ENDLESS]
        return [
            Span(column, ceiling + height, floor)
            for ceiling, floor in zip(edges[::2], edges[1::2], strict=True)
            if ceiling + height <= floor
        ]
