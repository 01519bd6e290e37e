"""The ghost is a flying `patrol`, the `hiding` guard, and skulls on a `beat`."""

from typing import Literal

from common.platformer.assembly import Phase
from common.platformer.enemy import Placement
from common.platformer.guards.hiding import HidingRow
from common.platformer.hazards import SkullRow
from common.platformer.movers.patrol import PatrolMoverRow
from common.platformer.patrol import Patroller, PatrolRow
from common.tables import PIXELS, SECONDS, column
from common.terrain import Terrain
from common.text import N_


class GhostRow(SkullRow, PatrolRow):
    FLIES = True

    behaviour: Literal["ghost"]
    patrol: int = column(N_("Patrol"), N_("How far it flies each way, unless the map says"), 0, 4000, PIXELS)
    show_time: float = column(N_("Shows for"), N_("How long it stays in sight"), 0.1, 60, SECONDS)
    hide_time: float = column(
        N_("Hides for"), N_("How long it neither hurts nor can be hurt"), 0, 60, SECONDS
    )
    warning_time: float = column(
        N_("Warning"), N_("It is seen to gather itself this long before it acts"), 0, 5, SECONDS
    )

    def create(self, placement: Placement, terrain: Terrain) -> "Ghost":
        return Ghost(placement, self, terrain)

    def assemble(self) -> tuple[Phase, ...]:
        hiding = HidingRow(show_time=self.show_time, hide_time=self.hide_time, warning_time=self.warning_time)
        mover = PatrolMoverRow(speed=self.speed, flies=True, patrol=self.patrol)
        return (Phase(mover, (self.skull_attack(self.warning_time),), hiding),)


class Ghost(Patroller[GhostRow]):
    def __init__(self, placement: Placement, row: GhostRow, terrain: Terrain) -> None:
        super().__init__(placement, row, terrain, usual_range=None)
