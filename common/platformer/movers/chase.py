"""It makes for a hero in sight. A walker stops at a wall or a ledge."""

from typing import Literal

from common.measures import per_tick, subpixels
from common.platformer.bearings import length, scaled
from common.platformer.enemy import AnyEnemy, EnemyWorld, middle_of_hero
from common.platformer.mover import Mover, WalkerRow, speed
from common.platformer.track import Track, fly, leash
from common.tables import PIXELS, column
from common.terrain import Terrain
from common.text import N_

_SLACK = subpixels(16)


class ChaseRow(WalkerRow):
    TITLE = N_("Chase")
    DESCRIPTION = N_("Makes for a hero in sight")
    PATROLS = True

    kind: Literal["chase"] = "chase"
    speed: float = speed(50)
    distance: int = column(N_("Distance"), N_("It stops this far from the hero"), 0, 1000, PIXELS, default=0)
    retreats: bool = column(N_("Retreats"), N_("It backs away from a hero who is nearer"), default=False)

    def create(self) -> "Chase":
        return Chase(self)


class Chase(Mover[ChaseRow]):
    def begin(self, enemy: AnyEnemy, terrain: Terrain) -> None:
        self.track = None if self.row.flies else Track(enemy, terrain, flies=False)
        self._ends = leash(enemy, terrain)
        self._speed, self._distance = per_tick(self.row.speed), subpixels(self.row.distance)

    def update(self, enemy: AnyEnemy, world: EnemyWorld) -> None:
        track, was = self.track, (enemy.x, enemy.y)
        self.is_busy = track is not None and not track.has_footing(enemy, world)
        if not self.is_busy and world.in_sight(enemy):
            x, y = middle_of_hero(world)
            way = x - enemy.x, 0 if track else y - enemy.y + enemy.height // 2
            if abs(way[0]) > self._speed:
                enemy.face_hero(world)
            step = self._step(length(way))
            if track is None:
                fly(enemy, *scaled(way, step), self._ends, world.terrain)
            elif way[0] * enemy.facing > 0:
                track.go(enemy, enemy.facing * step)
        self.pose = "idle" if was == (enemy.x, enemy.y) else "move"

    def _step(self, apart: int) -> int:
        if apart >= self._distance:
            return min(self._speed, apart - self._distance)
        return -self._speed if self.row.retreats and apart < self._distance - _SLACK else 0
