"""What every guard shares. A guard says when the sword does nothing."""

from typing import ClassVar

from common.platformer.enemy import AnyEnemy, EnemyWorld
from common.platformer.threats import Sighting
from common.tables import Table


class GuardRow(Table):
    """A kind adds `kind`, which is its name."""

    TITLE: ClassVar[str]
    DESCRIPTION: ClassVar[str]

    @property
    def turn_ticks(self) -> int:
        """How long the hero is behind it before it turns."""
        return 0

    def sides(self, facing: int) -> tuple[int, ...]:
        """Those from which it blocks, outside an opening."""
        return ()

    def needs_opening(self, turns_to_hero: bool) -> bool:
        """Whether no blow can ever land, except in an opening."""
        return False

    def hides_at(self, age: int) -> bool:
        return False

    def hidden_pose(self, enemy: AnyEnemy, age: int, world: EnemyWorld) -> str:
        """On each tick on which it hides."""
        raise NotImplementedError

    def returns_in(self, seen: Sighting) -> int | None:
        """Ticks until one that is seen to be coming out of hiding is there."""
        return None
