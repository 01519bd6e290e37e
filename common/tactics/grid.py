"""A battle map's floor: steps, distances and lines of sight."""

import sys
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from common.terrain import Terrain

Cell = tuple[int, int]

# Straight steps come first, so that a path bends only where it has to.
_STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1))
_HORIZON = 20_000
"""The most cells that one search of distances visits, so that a huge map costs no more than a large one."""
_REMEMBERED = 500_000
_USUAL_MOVE = 6
CUT_OFF = 100_000


def distance(a: Cell, b: Cell) -> int:
    """Chebyshev distance, which every ability's range is measured in."""
    across, down = abs(a[0] - b[0]), abs(a[1] - b[1])
    return across if across > down else down


class Ground(NamedTuple):
    """What a row of `[terrain]` does to a cell that is not a wall."""

    id: str = ""
    cost: int = 1
    cover: int = 0
    damage: int = 0
    pit: bool = False


PLAIN = Ground()


class Walks(dict[Cell, int]):
    """What a walk from one cell costs to any other. It searches only as far as it is asked about.

    A cell with no way to it costs `CUT_OFF` and its distance, so that nearer is still better.
    """

    def __init__(
        self, start: Cell, neighbours: Callable[[Cell], Iterable[Cell]], costs: Mapping[Cell, int]
    ) -> None:
        super().__init__({start: 0})
        self._start, self._neighbours, self._costs, self._due = start, neighbours, costs, {0: [start]}

    def __missing__(self, cell: Cell) -> int:
        while self.grow():
            if cell in self:
                return self[cell]
        return CUT_OFF + distance(cell, self._start)

    def grow(self) -> bool:
        """Search one step further, if there is anywhere left."""
        due, neighbours, costs = self._due, self._neighbours, self._costs
        if not due:
            return False
        for cell in due.pop(spent := min(due)):
            for step in neighbours(cell):
                if step not in self and len(self) < _HORIZON:
                    self[step] = total = spent + costs.get(step, 1)
                    due.setdefault(total, []).append(step)
        return True


class Grid:
    """Walls never change in a battle, so every answer is remembered."""

    def __init__(self, terrain: Terrain, ground: Mapping[Cell, Ground] | None = None) -> None:
        """`ground` holds the cells that are neither plain floor nor wall."""
        self._ground = ground or {}
        self._pits = {cell for cell, it in self._ground.items() if it.pit}
        self._costs = {cell: it.cost for cell, it in self._ground.items() if it.cost > 1}
        self.has_ground = bool(self._ground)
        self.columns = range(terrain.first_column, terrain.first_column + terrain.columns)
        self.rows = range(terrain.first_row, terrain.first_row + terrain.rows)
        self._terrain = terrain
        searched = min(max(terrain.columns * terrain.rows, 1), _HORIZON)
        self.neighbours = lru_cache(_HORIZON)(self._neighbours)
        self.sees = lru_cache(_HORIZON)(self._sees)
        self._near = lru_cache(_HORIZON)(self._around)
        self.walks_from = lru_cache(_REMEMBERED // searched)(
            lambda start: Walks(start, self.neighbours, self._costs)
        )
        self._explored = lru_cache(_REMEMBERED // (2 * _USUAL_MOVE + 1) ** 2)(self.explore)

    def holds(self, cell: Cell) -> bool:
        return cell[0] in self.columns and cell[1] in self.rows

    def is_wall(self, cell: Cell) -> bool:
        """The map's edge is one too."""
        return not self.holds(cell) or self._terrain.is_solid(*cell)

    def is_floor(self, cell: Cell) -> bool:
        """Whether a unit can stand there."""
        return self.holds(cell) and not self._terrain.is_solid(*cell) and cell not in self._pits

    def ground(self, cell: Cell) -> Ground:
        return self._ground.get(cell, PLAIN)

    def around(self, centre: Cell, furthest: int, nearest: int = 0) -> list[Cell]:
        """The floor from `nearest` to `furthest` cells away."""
        return (
            list(self._near(centre, furthest, nearest))
            if furthest <= 1
            else self._around(centre, furthest, nearest)
        )

    def _around(self, centre: Cell, furthest: int, nearest: int) -> list[Cell]:
        x, y = centre
        return [
            (column, row)
            for row in range(max(y - furthest, self.rows.start), min(y + furthest + 1, self.rows.stop))
            for column in range(
                max(x - furthest, self.columns.start), min(x + furthest + 1, self.columns.stop)
            )
            if (abs(column - x) >= nearest or abs(row - y) >= nearest)
            and not self._terrain.is_solid(column, row)
            and (column, row) not in self._pits
        ]

    def explore(self, start: Cell, steps: int, blocked: Collection[Cell]) -> dict[Cell, Cell]:
        """Each cell within `steps` of `start`, nearest first, with the cell before it on a cheapest path."""
        # A step's cost is that of the cell entered, so the first way found to a cell is a cheapest one.
        came_from, due, costs = {start: start}, {0: [start]}, self._costs
        while due and (spent := min(due)) < steps:
            for cell in due.pop(spent):
                for step in self.neighbours(cell):
                    if (
                        step not in came_from
                        and step not in blocked
                        and (total := spent + costs.get(step, 1)) <= steps
                    ):
                        came_from[step] = cell
                        due.setdefault(total, []).append(step)
        return came_from

    def moves(self, start: Cell, steps: int, blocked: Iterable[Cell]) -> dict[Cell, Cell]:
        """`explore`, remembered for short moves. The answer is shared, so it must not be changed."""
        x, y = start
        near = frozenset(
            it for it in blocked if -steps <= it[0] - x <= steps and -steps <= it[1] - y <= steps
        )
        return (
            self._explored(start, steps, near) if steps <= _USUAL_MOVE else self.explore(start, steps, near)
        )

    def region(self, start: Cell, move: int) -> set[Cell]:
        """Where a unit with that move can get to in any number of turns."""
        too_rough = {cell for cell, cost in self._costs.items() if cost > move}
        return set(self.explore(start, sys.maxsize if move else 0, too_rough))

    def steps_from(self, start: Cell) -> Mapping[Cell, int]:
        """What a walk round the walls costs to each cell that it can reach, whoever stands in the way."""
        walks = self.walks_from(start)
        while walks.grow():
            pass
        return dict(walks)

    def _neighbours(self, cell: Cell) -> tuple[Cell, ...]:
        """The floor one step away. A diagonal step cuts no wall's corner."""
        x, y = cell
        clear = {(dx, dy) for dx, dy in (*_STEPS, (0, 0)) if not self.is_wall((x + dx, y + dy))}
        steps = (
            (x + dx, y + dy)
            for dx, dy in _STEPS
            if (dx, dy) in clear and (dx, 0) in clear and (0, dy) in clear
        )
        return tuple(step for step in steps if step not in self._pits)

    def _sees(self, a: Cell, b: Cell) -> bool:
        """Whether the line between two cells' centres is clear, which is the same from either end.

        It may graze one wall's corner, but not slip between two.
        """
        (x, y), across, down = a, abs(b[0] - a[0]), abs(b[1] - a[1])
        dx, dy = (1 if b[0] > x else -1), (1 if b[1] > y else -1)
        while (x, y) != b:
            lead = (1 + 2 * abs(x - a[0])) * down - (1 + 2 * abs(y - a[1])) * across
            if lead == 0 and self.is_wall((x + dx, y)) and self.is_wall((x, y + dy)):
                return False
            x, y = x + dx * (lead <= 0), y + dy * (lead >= 0)
            if (x, y) != b and self.is_wall((x, y)):
                return False
        return True


@lru_cache(maxsize=4)
def grid_of(terrain: Terrain) -> Grid:
    """One grid for all the battles of a batch, so that they share what it remembers."""
    return Grid(terrain)
