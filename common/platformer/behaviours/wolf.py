"""The wolf is the `patrol` mover and nothing else."""

from typing import Literal

from common.platformer.enemy import Placement
from common.platformer.patrol import Patroller, PatrolRow
from common.terrain import Terrain


class WolfRow(PatrolRow):
    behaviour: Literal["wolf"]

    def create(self, placement: Placement, terrain: Terrain) -> "Wolf":
        return Wolf(placement, self, terrain)


class Wolf(Patroller[WolfRow]):
    def __init__(self, placement: Placement, row: WolfRow, terrain: Terrain) -> None:
        super().__init__(placement, row, terrain, usual_range=None)
