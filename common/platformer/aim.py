"""What every aim shares. An aim says which way each shot of a volley goes."""

from typing import ClassVar

from common.platformer.bearings import Vector, turned


class Aiming:
    TITLE: ClassVar[str]
    HAS_TARGET: ClassVar[bool] = False
    """A lobbed shot comes down on the hero, and not at a distance of its own."""

    def way(self, facing: int, to_hero: Vector) -> Vector:
        raise NotImplementedError

    def ways(self, facing: int, to_hero: Vector, count: int, spread: int) -> list[Vector]:
        """A fan that is `spread` degrees from its first shot to its last."""
        middle, gaps = self.way(facing, to_hero), max(count - 1, 1)
        return [turned(middle, round(spread * (2 * at - count + 1) / (2 * gaps))) for at in range(count)]
