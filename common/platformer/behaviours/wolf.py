"""The wolf patrols, and turns at its range, a wall or a ledge."""

from typing import TYPE_CHECKING, Literal

from common.platformer.enemy import Placement
from common.platformer.patrol import Patroller, PatrolRow
from common.terrain import Terrain

if TYPE_CHECKING:
    from common.platformer.world import World


class WolfRow(PatrolRow):
    behaviour: Literal["wolf"]

    def create(self, placement: Placement, terrain: Terrain) -> "Wolf":
        return Wolf(placement, self, terrain)


class Wolf(Patroller[WolfRow]):
    def __init__(self, placement: Placement, row: WolfRow, terrain: Terrain) -> None:
        super().__init__(placement, row, terrain, usual_range=terrain.columns * terrain.cell_width)
        floor_row, cell = self.y // terrain.cell_height, terrain.cell_width
        first = last = self.x // cell
        while first * cell > self.left_end - self.width and terrain.is_solid(first - 1, floor_row):
            first -= 1
        while last * cell < self.right_end + self.width and terrain.is_solid(last + 1, floor_row):
            last += 1
        self.left_end = min(self.x, max(self.left_end, first * cell + self.width // 2))
        self.right_end = max(self.x, min(self.right_end, (last + 1) * cell - self.width // 2))
        self.pose = "idle" if self.stands_still else "move"

    def update(self, world: "World") -> None:
        self.patrol(world)
