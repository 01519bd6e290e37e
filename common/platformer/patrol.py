"""What the wolf and the ghost share: a row with one speed, and the `patrol` mover."""

from typing import TypeVar

from common.measures import SUBPIXELS
from common.platformer.assembly import AssembledEnemy, AssembledRow, Phase
from common.platformer.enemy import EnemyWorld, Placement
from common.platformer.movers.patrol import PatrolMoverRow
from common.tables import PIXELS_A_SECOND, column
from common.terrain import Terrain
from common.text import N_


class PatrolRow(AssembledRow):
    PATROLS = True

    speed: float = column(N_("Speed"), N_("How fast it moves"), 0, 1200, PIXELS_A_SECOND)

    def assemble(self) -> tuple[Phase, ...]:
        return (Phase(PatrolMoverRow(speed=self.speed, flies=self.FLIES)),)


Row_co = TypeVar("Row_co", bound=PatrolRow, covariant=True)


class Patroller(AssembledEnemy[Row_co]):
    """For a behaviour that is written in Python: its `update` can call `patrol`."""

    def __init__(self, placement: Placement, row: Row_co, terrain: Terrain, usual_range: int | None) -> None:
        super().__init__(placement, row)
        if usual_range is not None:
            self.mover = self.mover.row.model_copy(update={"patrol": usual_range / SUBPIXELS}).create()
        self.mover.begin(self, terrain)
        self.pose = self.mover.pose

    @property
    def left_end(self) -> int:
        return self.ends[0] if self.ends else self.x

    @property
    def right_end(self) -> int:
        return self.ends[1] if self.ends else self.x

    @property
    def stands_still(self) -> bool:
        return self.mover.pose == "idle"

    def patrol(self, world: EnemyWorld) -> None:
        self.mover.update(self, world)
