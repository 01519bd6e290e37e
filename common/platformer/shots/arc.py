"""A shot that is lobbed, so that it comes down on what it was aimed at."""

from math import isqrt
from typing import Literal

from common.measures import per_tick, per_tick_squared, subpixels
from common.platformer.bearings import Vector, scaled
from common.platformer.shot import Hazard, ProjectileRow, gravity, is_clear
from common.tables import PIXELS, column
from common.terrain import Terrain
from common.text import N_


class ArcRow(ProjectileRow):
    TITLE = N_("Arc")
    DESCRIPTION = N_("Is lobbed, and comes down on its target")

    kind: Literal["arc"] = "arc"
    gravity: float = gravity()
    distance: int = column(
        N_("Distance"),
        N_("How far it is thrown, unless it is aimed at the hero"),
        0,
        1000,
        PIXELS,
        default=96,
    )
    least_height: int = column(
        N_("Least height"), N_("Even a short throw rises this far"), 0, 500, PIXELS, default=32
    )

    def launched(self, hazard: Hazard, way: Vector, distance: int | None, terrain: Terrain) -> Hazard:
        pull = per_tick_squared(self.gravity)
        distance = subpixels(self.distance) if distance is None else distance
        flight = max(distance // per_tick(self.speed), isqrt(8 * subpixels(self.least_height) // pull), 1)
        vx, vy = scaled(way, distance // flight)
        return (
            super().launched(hazard, way, distance, terrain)._replace(vx=vx, vy=vy - pull * (flight + 1) // 2)
        )

    def moved(self, hazard: Hazard, tick: int, terrain: Terrain, hero: Vector) -> Hazard | None:
        box, vx, vy = hazard.box, hazard.vx, hazard.vy + per_tick_squared(self.gravity)
        return hazard.going(vx, vy) if is_clear(box, vx, vy, terrain) else None
