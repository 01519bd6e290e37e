"""A shot that burns in place for a while, through terrain, and hits once."""

from collections.abc import Iterable
from typing import Literal

from common.measures import shifted, ticks
from common.platformer.bearings import Vector
from common.platformer.shot import Hazard, ShotRow, lifetime
from common.platformer.threats import Threat
from common.tables import column
from common.terrain import Terrain
from common.text import N_


class FlameRow(ShotRow):
    TITLE = N_("Flame")
    DESCRIPTION = N_("Burns in place, through terrain, and hits once")
    THROUGH_TERRAIN = True

    kind: Literal["flame"] = "flame"
    time: float = lifetime(0.5)
    grounded: bool = column(N_("Grounded"), N_("It burns on the floor under where it is shot"), default=False)

    def launched(self, hazard: Hazard, way: Vector, distance: int | None, terrain: Terrain) -> Hazard:
        box, (x, y) = hazard.box, hazard.middle
        if self.grounded and (fall := terrain.drop((x - 1, y - 1, x + 1, y))) is not None:
            box = shifted(box, 0, y + fall - box[3])
        return hazard._replace(box=box, burn_time=ticks(self.time))

    def moved(self, hazard: Hazard, tick: int, terrain: Terrain, hero: Vector) -> Hazard | None:
        return hazard if tick - hazard.born < hazard.burn_time else None

    def after_hit(self, hazard: Hazard) -> Hazard:
        return hazard._replace(spent=True)

    def threats(self, hazard: Hazard, tick: int, terrain: Terrain, horizon: int) -> Iterable[Threat]:
        wait = hazard.born - tick
        return [Threat(hazard.box, 0, 0, hazard.damage, max(wait, 0), wait + hazard.burn_time)]
