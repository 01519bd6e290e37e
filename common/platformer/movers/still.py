"""It stays where it is, and turns to the hero."""

from typing import Literal

from common.platformer.enemy import AnyEnemy, EnemyWorld
from common.platformer.mover import Mover, WalkerRow
from common.platformer.track import fall
from common.text import N_


class StillRow(WalkerRow):
    TITLE = N_("Still")
    DESCRIPTION = N_("Stays where it is, and turns to the hero")

    kind: Literal["still"] = "still"

    def create(self) -> "Still":
        return Still(self)


class Still(Mover[StillRow]):
    _fall_speed: int | None = None

    def update(self, enemy: AnyEnemy, world: EnemyWorld) -> None:
        enemy.face_hero(world)
        if not self.row.flies:
            self._fall_speed = fall(enemy, self._fall_speed or 0, world, world.terrain)
            self.is_busy = self._fall_speed is not None
