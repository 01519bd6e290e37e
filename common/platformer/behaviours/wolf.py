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
        left_ledge, right_ledge = terrain.floor_ends(self.x, self.y)
        self.left_end = min(self.x, max(self.left_end, left_ledge + self.width // 2))
        self.right_end = max(self.x, min(self.right_end, right_ledge - self.width // 2))
        self.pose = "idle" if self.stands_still else "move"

    def update(self, world: "World") -> None:
        self.patrol(world)
