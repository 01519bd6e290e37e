"""An answer to the sword, whether the blow landed or its guard stopped it."""

from typing import Literal

from common.platformer.attack import AttackRow
from common.platformer.enemy import AnyEnemy, EnemyWorld
from common.text import N_


class StruckRow(AttackRow):
    TITLE = N_("Struck")
    DESCRIPTION = N_("When the sword hits it or its guard")
    URGENT = True

    trigger: Literal["struck"] = "struck"

    @property
    def reach(self) -> int:
        return 48

    def begins(self, enemy: AnyEnemy, world: EnemyWorld) -> bool:
        return enemy.was_struck
