"""An attack on a hero who is near enough, and not too near."""

from typing import Literal, Self

from pydantic import model_validator

from common.measures import SUBPIXELS
from common.platformer.attack import AttackRow
from common.platformer.enemy import AnyEnemy, EnemyWorld
from common.tables import PIXELS, RuleError, column
from common.text import N_, msg


class RangeRow(AttackRow):
    TITLE = N_("Range")
    DESCRIPTION = N_("When the hero is within its range")

    trigger: Literal["range"] = "range"
    range: int = column(N_("Range"), N_("It attacks a hero this near"), 1, 2000, PIXELS, default=64)
    min_range: int = column(
        N_("Min range"), N_("It leaves alone a hero this near"), 0, 2000, PIXELS, default=0
    )

    @model_validator(mode="after")
    def _has_room(self) -> Self:
        if self.min_range >= self.range:
            raise RuleError(msg("must be less than range"), "min_range")
        return self

    @property
    def reach(self) -> int:
        return self.range

    def begins(self, enemy: AnyEnemy, world: EnemyWorld) -> bool:
        hero = world.hero.motion
        squared = ((hero.x - enemy.x) ** 2 + (hero.y - enemy.y) ** 2) // SUBPIXELS**2
        return self.min_range**2 <= squared <= self.range**2 and world.in_sight(enemy)
