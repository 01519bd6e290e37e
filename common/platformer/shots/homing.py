"""A shot that steers for the hero, through terrain, and then flies on."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Literal

from common.measures import Box, grown, per_tick, per_tick_squared, shifted, ticks
from common.platformer.bearings import Vector, scaled
from common.platformer.shot import LONGEST_FLIGHT, Hazard, ProjectileRow, lifetime
from common.platformer.threats import Threat, along
from common.tables import ACCELERATION, SECONDS, column
from common.terrain import Terrain
from common.text import N_


class HomingRow(ProjectileRow):
    TITLE = N_("Homing")
    DESCRIPTION = N_("Steers for the hero, through terrain")
    THROUGH_TERRAIN = True

    kind: Literal["homing"] = "homing"
    steering: float = column(N_("Steering"), N_("How sharply it turns"), 15, 2000, ACCELERATION, default=100)
    steer_time: float = column(
        N_("Steers for"), N_("After this long it flies straight"), 0, LONGEST_FLIGHT, SECONDS, default=2
    )
    time: float = lifetime(4)

    def moved(self, hazard: Hazard, tick: int, terrain: Terrain, hero: Vector) -> Hazard | None:
        age, vx, vy = tick - hazard.born, hazard.vx, hazard.vy
        time, steer_time, speed, most = _in_ticks(self.time, self.steer_time, self.speed, self.steering)
        if age >= time:
            return None
        if age <= steer_time:
            x, y = hazard.middle
            across, down = scaled((hero[0] - x, hero[1] - y), speed)
            vx = vx + most if across > vx + most else vx - most if across < vx - most else across
            vy = vy + most if down > vy + most else vy - most if down < vy - most else down
        return hazard.going(vx, vy)

    def threats(self, hazard: Hazard, tick: int, terrain: Terrain, horizon: int) -> Iterable[Threat]:
        wait = max(hazard.born - tick, 0)
        return along(self._reach(hazard, tick + wait - hazard.born, horizon), hazard.damage, wait)

    def _reach(self, hazard: Hazard, age: int, horizon: int) -> Iterator[Box]:
        """Wherever the hero leads it: a straight flight, widened by all the steering that it has left."""
        most, steer_time, swerve, stray = per_tick_squared(self.steering), ticks(self.steer_time), 0, 0
        for ahead in range(min(ticks(self.time) - age, horizon)):
            yield grown(shifted(hazard.box, hazard.vx * ahead, hazard.vy * ahead), stray)
            swerve += most * (age + ahead < steer_time)
            stray += swerve


@lru_cache
def _in_ticks(time: float, steer_time: float, speed: float, steering: float) -> tuple[int, int, int, int]:
    return ticks(time), ticks(steer_time), per_tick(speed), per_tick_squared(steering)
