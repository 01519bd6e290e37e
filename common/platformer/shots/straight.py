"""A shot that flies straight until terrain stops it."""

from typing import Literal

from common.platformer.shot import Hazard, ShotRow
from common.platformer.threats import Threat, projectile
from common.tables import Colour, column
from common.terrain import Terrain
from common.text import N_


class StraightRow(ShotRow):
    kind: Literal["straight"]
    break_sound: str = column(
        N_("Break sound"), N_("What it plays when terrain stops it"), refers_to="sound", default=""
    )
    debris: Colour = column(N_("Debris"), N_("The colour of its bits, as #rrggbb"), default="#ffffff")

    def moved(self, hazard: Hazard, tick: int, terrain: Terrain) -> Hazard | None:
        return hazard.flown(terrain)

    def threat(self, hazard: Hazard, tick: int, terrain: Terrain) -> Threat:
        return projectile(hazard.box, hazard.vx, hazard.vy, hazard.damage, 0, terrain)

    @property
    def ending(self) -> tuple[str, str]:
        return self.break_sound, self.debris
