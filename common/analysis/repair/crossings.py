"""The way to a place that asks least of what the hero cannot do, and the first part of it that does."""

from enum import Enum
from heapq import heappop, heappush
from itertools import count, pairwise
from typing import NamedTuple

import numpy as np

from common.analysis.repair.cell_map import Cell, CellMap, Mask
from common.interruption import stop_if_unwanted

# A way costs one `_BEYOND` for each cell of flight that no jump covers. Steps in the air only break ties.
_BEYOND = 1 << 16
_LINTEL_DISCOUNT = 3  # An opening that is too low was probably meant as the way on.
_IN_FLIGHT = 3  # Times the cost of a wall that he walks into: a hole high up is seldom what was meant.
_MOST_VISITS = 600_000
_BARRED = 1 << 40
_FLIGHT_TABLE = 64


class Crossing(NamedTuple):
    path: tuple[Cell, ...]
    """From a foothold that he has, through air or walls, to one that he has not, or to the place itself."""
    is_last: bool
    """It ends at the place."""


class Digging(Enum):
    """What a cell of wall costs."""

    GLADLY = _BEYOND // 16
    FAIRLY = 2 * _BEYOND
    NEVER = _BARRED


class _Flight(NamedTuple):
    cost: int
    order: int
    cell: int
    is_beyond: bool
    """He has stood on ground that he was never found to reach."""
    take_off_row: int
    flown: int
    has_fallen: bool
    before: "_Flight | None"


def find_crossing(
    cells: CellMap, starts: Mask, known: Mask, ends: Mask, *, digging: Digging, barred: Mask | None = None
) -> Crossing | None:
    """`known` is the ground that he may have. `None` if there is no way, even so."""
    search = _Search(cells, known, digging, barred)
    way = search.run(starts, ends)
    if not way:
        return None
    stops = [at for at, it in enumerate(way) if search.is_foothold(it) or at in (0, len(way) - 1)]
    legs = [it for it in pairwise(stops) if not way[it[0]].is_beyond]
    if not legs:
        return None
    # Up to the first new ground, the hardest leg is the one that stops him.
    first, last = max(reversed(legs), key=lambda it: (way[it[1]].cost - way[it[0]].cost) // _BEYOND)
    path = tuple(cells.cell(*divmod(it.cell, search.width)) for it in way[first : last + 1])
    return Crossing(path, last == len(way) - 1)


class _Search:
    """Dijkstra's, over cells by number. A cell keeps only the cheapest flight through it."""

    def __init__(self, cells: CellMap, known: Mask, digging: Digging, barred: Mask | None) -> None:
        self._cells, (self._height, self.width) = cells, cells.walls.shape
        costs = cells.walls * np.int64(digging.value)
        costs = costs if barred is None else np.where(barred, _BARRED, costs)
        padded = np.pad(costs, ((cells.body_rows, 0), (0, cells.body_columns)))
        # What it costs for a side of the body, or for its top or bottom, to enter the cells there.
        sides = sum(padded[up + 1 : up + 1 + self._height, : self.width] for up in range(cells.body_rows))
        ends = sum(padded[cells.body_rows :, it : it + self.width] for it in range(cells.body_columns))
        is_opening = cells.standing_on(cells.floors) & ~cells.walls & (sides < _BARRED)
        self._sides = np.where(is_opening, sides // _LINTEL_DISCOUNT, sides).ravel().tolist()
        self._ends = np.ravel(ends * cells.body_rows).tolist()  # As dear as a wall of that thickness.
        ground = cells.standing_on(cells.floors) & (cells.floors | ~cells.walls)  # Not among spikes.
        self._ground, self._holds, self._known = ground.tobytes(), cells.holds.tobytes(), known.tobytes()
        self._order = count(cells.walls.size)
        self._rise = [cells.rise(it) for it in range(_FLIGHT_TABLE)]
        self._rides = {self._number(it): list(map(self._number, to)) for it, to in cells.rides.items()}

    def is_foothold(self, flight: _Flight) -> bool:
        """One inside a wall is not, though he goes on from it as if it were."""
        cells = self._cells
        if flight.flown or flight.take_off_row != flight.cell // self.width:
            return False
        is_held = self._ground[flight.cell] or self._holds[flight.cell]
        return bool(is_held) and not cells.walls_in([cells.cell(*divmod(flight.cell, self.width))])

    def run(self, starts: Mask, ends: Mask) -> list[_Flight]:
        width, is_end, seen = self.width, ends.tobytes(), set[int]()
        heap = [
            _Flight(0, it, it, False, it // width, 0, False, None) for it in np.flatnonzero(starts).tolist()
        ]
        while heap and len(seen) < _MOST_VISITS:
            flight = heappop(heap)
            if (key := 2 * flight.cell + flight.is_beyond) in seen:
                continue
            seen.add(key)
            if not len(seen) % 4096:
                stop_if_unwanted()
            if is_end[flight.cell]:
                way = [flight]
                while before := way[-1].before:
                    way.append(before)
                return way[::-1]
            self._go_on(flight, heap, seen)
        return []

    def _go_on(self, flight: _Flight, heap: list[_Flight], seen: set[int]) -> None:
        cost, _, cell, is_beyond, take_off_row, flown, has_fallen, _ = flight
        width, (body_columns, body_rows) = self.width, (self._cells.body_columns, self._cells.body_rows)
        row, column = divmod(cell, width)
        moves = [(it, 0) for it in self._rides.get(cell, ())]
        ridden, dearer = len(moves), 1 if self._ground[cell] else _IN_FLIGHT
        if column > 0:
            moves.append((cell - 1, self._sides[cell - 1] * dearer))
        if column + body_columns < width:
            moves.append((cell + 1, self._sides[cell + body_columns] * dearer))
        if row >= body_rows:
            moves.append((cell - width, self._ends[cell - body_rows * width]))
        if row + 1 < self._height:
            moves.append((cell + width, self._ends[cell + width]))
        for number, (to, price) in enumerate(moves):
            if price >= _BARRED or 2 * to + is_beyond in seen:
                continue
            to_row = to // width
            further = flown + (to_row == row)
            if number >= ridden and to_row <= row:
                is_covered = further < _FLIGHT_TABLE and take_off_row - to_row <= self._rise[further]
                price += _BEYOND * (not is_covered or (has_fallen and to_row < row))
            # The floor that he has just dug up through is gone.
            stands = self._ground[to] and not (to_row < row and self._ends[cell])
            if stands or self._holds[to]:
                is_new = bool(stands and not self._known[to])
                onward = is_beyond or is_new, to_row, 0, False
            else:
                price, onward = price + 1, (is_beyond, take_off_row, further, has_fallen or to_row > row)
            heappush(heap, _Flight(cost + price, next(self._order), to, *onward, flight))

    def _number(self, cell: Cell) -> int:
        row, column = self._cells.index(cell)
        return int(row * self.width + column)
