"""An attack that comes whenever it is due and the hero is in sight."""

from typing import Literal

from common.platformer.attack import AttackRow
from common.platformer.enemy import AnyEnemy, EnemyWorld
from common.text import N_


class TimedRow(AttackRow):
    READY_AT_ONCE = False

    def begins(self, enemy: AnyEnemy, world: EnemyWorld) -> bool:
        return world.in_sight(enemy)

    def goes_on(self, enemy: AnyEnemy, world: EnemyWorld) -> bool:
        return world.in_sight(enemy)


class TimerRow(TimedRow):
    TITLE = N_("Timer")
    DESCRIPTION = N_("Whenever it is due and the hero is in sight")

    trigger: Literal["timer"] = "timer"
