"""A shot that falls, and bounces off floors and walls for a while."""

from typing import Literal

from common.measures import per_tick_squared, shifted, ticks
from common.platformer.bearings import Vector
from common.platformer.shot import Hazard, ProjectileRow, gravity, lifetime
from common.tables import TIMES, column
from common.terrain import Terrain
from common.text import N_


class BouncingRow(ProjectileRow):
    TITLE = N_("Bouncing")
    DESCRIPTION = N_("Falls, and bounces off floors and walls")

    kind: Literal["bouncing"] = "bouncing"
    gravity: float = gravity()
    bounce: float = column(
        N_("Bounce"), N_("The share of its fall's speed that a bounce keeps"), 0, 1, TIMES, default=0.9
    )
    time: float = lifetime(3)

    def moved(self, hazard: Hazard, tick: int, terrain: Terrain, hero: Vector) -> Hazard | None:
        if tick - hazard.born >= ticks(self.time):
            return None
        vx, vy = hazard.vx, hazard.vy + per_tick_squared(self.gravity)
        across = terrain.slide_x(hazard.box, vx)
        down = terrain.slide_y(shifted(hazard.box, across, 0), vy)
        moved = hazard.going(across, down)
        if across != vx:
            moved = moved._replace(vx=-vx, facing=-hazard.facing)
        return moved if down == vy else moved._replace(vy=-int(vy * self.bounce))
