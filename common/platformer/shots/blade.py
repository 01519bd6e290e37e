"""A shot that flies out, stays spinning where it stops, and cuts as often as it is touched."""

from typing import Literal

from common.measures import per_tick, subpixels, ticks
from common.platformer.bearings import Vector
from common.platformer.shot import Hazard, ProjectileRow, lifetime
from common.tables import PIXELS, column
from common.terrain import Terrain
from common.text import N_


class BladeRow(ProjectileRow):
    TITLE = N_("Blade")
    DESCRIPTION = N_("Flies out, stays where it stops, and cuts again and again")

    kind: Literal["blade"] = "blade"
    distance: int = column(
        N_("Distance"), N_("How far it flies before it stays"), 0, 1000, PIXELS, default=96
    )
    time: float = lifetime(3)

    def moved(self, hazard: Hazard, tick: int, terrain: Terrain, hero: Vector) -> Hazard | None:
        age = tick - hazard.born
        if age >= ticks(self.time):
            return None
        if not (hazard.vx or hazard.vy):
            return hazard
        has_further = age * per_tick(self.speed) <= subpixels(self.distance)
        return (has_further and hazard.flown(terrain)) or hazard.going(0, 0)

    def after_hit(self, hazard: Hazard) -> Hazard:
        return hazard
