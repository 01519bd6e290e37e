"""A stage as whole cells. It is coarse, so it only ever suggests."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from common.analysis.routes.arcs import Arcs
from common.analysis.routes.ground import Target
from common.measures import Box
from common.platformer.device import Device
from common.platformer.stage import Stage
from common.platformer.surface import Surface

Cell = tuple[int, int]
"""A column and a row of the map. The hero is in the cell that holds the bottom left of his body."""
Mask = NDArray[np.bool_]


class CellMap:
    """Its arrays are indexed by `index`, and have rows of open sky above the map's."""

    def __init__(self, stage: Stage) -> None:
        self.stage, self.physics = stage, stage.physics
        self.terrain = terrain = stage.terrain
        self.body_columns = -(-2 * self.physics.half_width // terrain.cell_width)
        self.body_rows = -(-self.physics.height // terrain.cell_height)
        self.arcs = Arcs.of(self.physics)
        self.sky = self.body_rows + 1
        self.walls = np.pad(terrain.solid, ((self.sky, 0), (0, 0)))
        """All that is in his way for good, and what hurts."""
        self.floors = self.walls.copy()
        self.holds = np.zeros_like(self.walls)
        """Where a device carries him, so that he can jump from there."""
        self.rides: dict[Cell, list[Cell]] = {}
        self.doors = [it for it in stage.devices.values() if it.pieces and not isinstance(it, Surface)]
        for piece in terrain.pieces:
            left, top, right, bottom = piece.box
            cells = self.under((left, top, max(right, left + 1), max(bottom, top + 1)))
            self.floors[cells] = True
            self.walls[cells] |= not piece.one_way and piece.barrier is None
        for device in stage.devices.values():
            self._add(device)

    def rise(self, across: int, effort: float = 1) -> int:
        """The rows that a jump gains over so many columns, with room for error. Less `effort` leaves more."""
        envelope, terrain = self.arcs.both, self.terrain
        height = envelope.height(int(max(across, 0) * terrain.cell_width * 9 / 8 / effort))
        return int(height - envelope.peak * (1 - effort * 7 / 8)) // terrain.cell_height

    def index(self, cell: Cell) -> tuple[int, int]:
        return cell[1] - self.terrain.first_row + self.sky, cell[0] - self.terrain.first_column

    def cell(self, row: int, column: int) -> Cell:
        return column + self.terrain.first_column, row + self.terrain.first_row - self.sky

    def is_on_map(self, cell: Cell) -> bool:
        row, column = self.index(cell)
        return self.sky <= row < len(self.walls) and 0 <= column < self.terrain.columns

    def is_wall(self, cell: Cell) -> bool:
        return self.is_on_map(cell) and bool(self.walls[self.index(cell)])

    def is_floor(self, cell: Cell) -> bool:
        return self.is_on_map(cell) and bool(self.floors[self.index(cell)])

    def hurts(self, cell: Cell) -> bool:
        return self.is_wall(cell) and not self.is_floor(cell)

    def is_standing(self, cell: Cell) -> bool:
        return any(self.is_floor((cell[0] + across, cell[1] + 1)) for across in range(self.body_columns))

    def body(self, cell: Cell) -> Iterator[Cell]:
        for across in range(self.body_columns):
            for up in range(self.body_rows):
                yield cell[0] + across, cell[1] - up

    def walls_in(self, path: Iterable[Cell]) -> set[Cell]:
        """Those that his body would be in, in any of these cells."""
        return {it for cell in path for it in self.body(cell) if self.is_wall(it)}

    def standing_on(self, floors: Mask) -> Mask:
        """Where he stands on any of these cells of the map, or of `floors`, whether or not he fits."""
        floors = np.pad(floors, ((len(self.walls) - len(floors), 1), (0, self.body_columns)))[1:]
        width = self.terrain.columns
        return np.asarray(
            np.logical_or.reduce([floors[:, it : it + width] for it in range(self.body_columns)])
        )

    def feet(self, cell: Cell) -> tuple[int, int]:
        width = self.terrain.cell_width
        return cell[0] * width + self.body_columns * width // 2, (cell[1] + 1) * self.terrain.cell_height

    def cell_at(self, x: int, y: int) -> Cell:
        """Of feet."""
        width = self.terrain.cell_width
        return (x - (self.body_columns - 1) * width // 2) // width, (y - 1) // self.terrain.cell_height

    def within(self, target: Target) -> Mask:
        """Where he is at a target. One that is too small to hold the feet of any cell has the nearest."""
        (width, height), mask = (self.terrain.cell_width, self.terrain.cell_height), np.zeros_like(self.walls)
        left = self.cell_at(target.left + width // 2, 0)[0]
        right = self.cell_at(target.right - width // 2, 0)[0]
        (left, right), top = sorted((left, right)), (target.top - 1) // height
        bottom = max(target.bottom // height - 1, top)
        mask[self.under((left * width, top * height, (right + 1) * width, (bottom + 1) * height))] = True
        return mask

    def under(self, box: Box) -> tuple[slice, slice]:
        """The cells that a box overlaps."""
        width, height = self.terrain.cell_width, self.terrain.cell_height
        top, left = self.index((box[0] // width, box[1] // height))
        bottom, right = self.index(((box[2] - 1) // width, (box[3] - 1) // height))
        return slice(max(top, 0), max(bottom + 1, 0)), slice(max(left, 0), max(right + 1, 0))

    def _add(self, device: Device) -> None:
        for harm in device.harms:
            self.walls[self.under(harm.box)] = True
        if not device.MOVES_HERO:
            return
        if device.STEERS and not device.travel():
            self.holds[self.under(device.box)] = True
        stops = [self.cell_at(*point) for point in device.travel()]
        stops = [(column, max(row, self.terrain.first_row - 1)) for column, row in stops]
        for ends in pairwise(it for it in stops if self.is_on_map(it) or self.is_on_map((it[0], it[1] + 1))):
            for start, end in (ends, ends[::-1]) if device.STEERS else (ends,):
                self.holds[self.index(start)] = self.holds[self.index(end)] = True
                self.rides.setdefault(start, []).append(end)
