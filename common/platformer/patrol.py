"""Going to and fro. The ends are found again only when a door or a block opens or shuts."""

from typing import TypeVar

from common.measures import per_tick
from common.platformer.enemy import BehaviourRow, Enemy, EnemyWorld, Placement
from common.tables import PIXELS_A_SECOND, column
from common.terrain import Terrain
from common.text import N_


class PatrolRow(BehaviourRow):
    PATROLS = True

    speed: float = column(N_("Speed"), N_("How fast it moves"), 0, 1200, PIXELS_A_SECOND)


Row_co = TypeVar("Row_co", bound=PatrolRow, covariant=True)


class Patroller(Enemy[Row_co]):
    def __init__(self, placement: Placement, row: Row_co, terrain: Terrain, usual_range: int) -> None:
        super().__init__(placement, row)
        left, right = (
            usual_range if side is None else side for side in (placement.patrol_left, placement.patrol_right)
        )
        self._range = self.x - left, self.x + right
        self._terrain = terrain.shut(placement.arena.box) if placement.arena else terrain
        self._speed = per_tick(row.speed)
        self._find_ends()

    @property
    def stands_still(self) -> bool:
        return self.left_end == self.right_end or not self._speed

    def patrol(self, world: EnemyWorld) -> None:
        if world.terrain.open is not self._terrain.open:
            self._terrain = self._terrain.opening(world.terrain.open)
            self._find_ends()
        if self.stands_still:
            self.face_hero(world)
            return
        self.x += self.facing * self._speed
        if self.x <= self.left_end:
            self.x, self.facing = self.left_end, 1
        elif self.x >= self.right_end:
            self.x, self.facing = self.right_end, -1

    def _find_ends(self) -> None:
        room_left, room_right = self._terrain.room_across(self.box)
        self.left_end = max(self._range[0], self.x - room_left)
        self.right_end = min(self._range[1], self.x + room_right)
