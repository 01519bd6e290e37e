"""Straight down."""

from common.platformer.aim import Aiming
from common.platformer.bearings import UNIT, Vector
from common.text import N_


class Down(Aiming):
    TITLE = N_("Down")

    def way(self, facing: int, to_hero: Vector) -> Vector:
        return 0, UNIT
