"""Evenly round a circle, starting the way that it faces."""

from common.platformer.aim import Aiming
from common.platformer.bearings import UNIT, Vector, turned
from common.text import N_


class Around(Aiming):
    TITLE = N_("All around")

    def ways(self, facing: int, to_hero: Vector, count: int, spread: int) -> list[Vector]:
        return [turned((facing * UNIT, 0), 360 * at // count) for at in range(count)]
