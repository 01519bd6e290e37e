"""At where the hero was when it took aim."""

from common.platformer.aim import Aiming
from common.platformer.bearings import UNIT, Vector, scaled
from common.text import N_


class AtHero(Aiming):
    TITLE = N_("At the hero")
    HAS_TARGET = True

    def way(self, facing: int, to_hero: Vector) -> Vector:
        return scaled(to_hero, UNIT) if any(to_hero) else (facing * UNIT, 0)
