"""An answer to a hero who leaps over it."""

from typing import Literal

from common.measures import SUBPIXELS
from common.platformer.attack import AttackRow
from common.platformer.enemy import AnyEnemy, EnemyWorld
from common.tables import PIXELS, column
from common.text import N_


class OverheadRow(AttackRow):
    TITLE = N_("Overhead")
    DESCRIPTION = N_("When the hero is in the air above its head")
    URGENT = True

    trigger: Literal["overhead"] = "overhead"
    range: int = column(N_("Range"), N_("He sets it off this far to either side"), 0, 512, PIXELS, default=40)
    ceiling: int = column(
        N_("Ceiling"), N_("He is safe this far above its feet"), 2, 1024, PIXELS, default=156
    )

    @property
    def reach(self) -> int:
        return self.range

    def begins(self, enemy: AnyEnemy, world: EnemyWorld) -> bool:
        hero = world.hero.motion
        return (
            not hero.grounded
            and enemy.height <= enemy.y - hero.y < self.ceiling * SUBPIXELS
            and abs(hero.x - enemy.x) <= self.range * SUBPIXELS
        )
