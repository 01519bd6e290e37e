"""Level, the way that it faces."""

from common.platformer.aim import Aiming
from common.platformer.bearings import UNIT, Vector
from common.text import N_


class Forward(Aiming):
    TITLE = N_("Forward")

    def way(self, facing: int, to_hero: Vector) -> Vector:
        return facing * UNIT, 0
