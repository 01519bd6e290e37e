"""A boss room: it shuts round the hero and opens when its boss dies."""

from dataclasses import dataclass

from common.measures import Box
from common.terrain import Terrain


@dataclass(frozen=True, slots=True)
class Room:
    id: int
    box: Box
    """The drawn rectangle, grown to whole cells."""
    waypoints: tuple[tuple[int, int], ...]

    def gate_cells(self, terrain: Terrain) -> list[tuple[int, int]]:
        """The cells just outside the room through which the hero could leave it if it were open."""
        map_left, map_top, map_right, map_bottom = terrain.bounds
        left, right = (
            max(self.box[0], map_left) // terrain.cell_width,
            min(self.box[2], map_right) // terrain.cell_width,
        )
        top, bottom = (
            max(self.box[1], map_top) // terrain.cell_height,
            min(self.box[3], map_bottom) // terrain.cell_height,
        )
        doorways = [((left - 1, row), (left, row)) for row in range(top, bottom)]
        doorways += [((right, row), (right - 1, row)) for row in range(top, bottom)]
        doorways += [((column, top - 1), (column, top)) for column in range(left, right)]
        if self.box[3] < map_bottom:
            doorways += [((column, bottom), (column, bottom - 1)) for column in range(left, right)]
        return [
            outer
            for outer, inner in doorways
            if not terrain.is_solid(*outer) and not terrain.is_solid(*inner)
        ]
