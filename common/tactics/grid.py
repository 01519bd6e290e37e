"""A battle map's floor: steps, distances and lines of sight."""

from collections.abc import Collection, Mapping
from functools import lru_cache

from common.terrain import Terrain

Cell = tuple[int, int]

# Straight steps come first, so that a path bends only where it has to.
_STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1))
_HORIZON = 20_000
"""The most cells that one search of distances visits, so that a huge map costs no more than a large one."""
_REMEMBERED = 500_000


def distance(a: Cell, b: Cell) -> int:
    """Chebyshev distance, which every ability's range is measured in."""
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


class Grid:
    """Walls never change in a battle, so every answer is remembered."""

    def __init__(self, terrain: Terrain) -> None:
        self.columns = range(terrain.first_column, terrain.first_column + terrain.columns)
        self.rows = range(terrain.first_row, terrain.first_row + terrain.rows)
        self._terrain = terrain
        searched = min(max(terrain.columns * terrain.rows, 1), _HORIZON)
        self.neighbours = lru_cache(_HORIZON)(self._neighbours)
        self.sees = lru_cache(_HORIZON)(self._sees)
        self.steps_from = lru_cache(_REMEMBERED // searched)(self._steps_from)

    def holds(self, cell: Cell) -> bool:
        return cell[0] in self.columns and cell[1] in self.rows

    def is_floor(self, cell: Cell) -> bool:
        return self.holds(cell) and not self._terrain.is_solid(*cell)

    def around(self, centre: Cell, furthest: int, nearest: int = 0) -> list[Cell]:
        """The floor from `nearest` to `furthest` cells away."""
        x, y = centre
        return [
            (column, row)
            for row in range(max(y - furthest, self.rows.start), min(y + furthest + 1, self.rows.stop))
            for column in range(
                max(x - furthest, self.columns.start), min(x + furthest + 1, self.columns.stop)
            )
            if (abs(column - x) >= nearest or abs(row - y) >= nearest)
            and not self._terrain.is_solid(column, row)
        ]

    def explore(self, start: Cell, steps: int, blocked: Collection[Cell]) -> dict[Cell, Cell]:
        """Each cell within `steps` of `start`, nearest first, with the cell before it on a shortest path."""
        came_from, frontier = {start: start}, [start]
        for _ in range(steps):
            reached = []
            for cell in frontier:
                for step in self.neighbours(cell):
                    if step not in came_from and step not in blocked:
                        came_from[step] = cell
                        reached.append(step)
            frontier = reached
        return came_from

    def _neighbours(self, cell: Cell) -> tuple[Cell, ...]:
        """The floor one step away. A diagonal step cuts no wall's corner."""
        (x, y), floor = cell, self.is_floor
        return tuple(
            (x + dx, y + dy)
            for dx, dy in _STEPS
            if floor((x + dx, y + dy)) and floor((x + dx, y)) and floor((x, y + dy))
        )

    def _steps_from(self, start: Cell) -> Mapping[Cell, int]:
        """How far a walk round the walls is to each cell, whoever stands in the way."""
        steps, queue = {start: 0}, [start]
        for cell in queue:
            for step in self.neighbours(cell):
                if step not in steps and len(steps) < _HORIZON:
                    steps[step] = steps[cell] + 1
                    queue.append(step)
        return steps

    def _sees(self, a: Cell, b: Cell) -> bool:
        """Whether the line between two cells' centres is clear, which is the same from either end.

        It may graze one wall's corner, but not slip between two.
        """
        (x, y), across, down = a, abs(b[0] - a[0]), abs(b[1] - a[1])
        dx, dy = (1 if b[0] > x else -1), (1 if b[1] > y else -1)
        while (x, y) != b:
            lead = (1 + 2 * abs(x - a[0])) * down - (1 + 2 * abs(y - a[1])) * across
            if lead == 0 and not (self.is_floor((x + dx, y)) or self.is_floor((x, y + dy))):
                return False
            x, y = x + dx * (lead <= 0), y + dy * (lead >= 0)
            if (x, y) != b and not self.is_floor((x, y)):
                return False
        return True


@lru_cache(maxsize=4)
def grid_of(terrain: Terrain) -> Grid:
    """One grid for all the battles of a batch, so that they share what it remembers."""
    return Grid(terrain)
