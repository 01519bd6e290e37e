"""A shot that burns in place for a while, through terrain, and hits once."""

from typing import Literal

from common.platformer.shot import Hazard, ShotRow
from common.platformer.threats import Threat
from common.terrain import Terrain


class FlameRow(ShotRow):
    kind: Literal["flame"]

    def moved(self, hazard: Hazard, tick: int, terrain: Terrain) -> Hazard | None:
        return hazard if tick - hazard.born < hazard.burn_time else None

    def threat(self, hazard: Hazard, tick: int, terrain: Terrain) -> Threat:
        return Threat(hazard.box, 0, 0, hazard.damage, last=hazard.born + hazard.burn_time - tick)
