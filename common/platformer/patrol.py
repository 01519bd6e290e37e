"""Going to and fro. The ends are found once, since terrain never changes during a stage."""

from typing import TYPE_CHECKING, TypeVar

from common.measures import per_tick
from common.platformer.enemy import BehaviourRow, Enemy, Placement
from common.tables import PIXELS_A_SECOND, column
from common.terrain import Terrain
from common.text import N_

if TYPE_CHECKING:
    from common.platformer.world import World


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
        room_left, room_right = terrain.room_across(self.box)
        self.left_end, self.right_end = self.x - min(left, room_left), self.x + min(right, room_right)
        self._speed = per_tick(row.speed)

    @property
    def stands_still(self) -> bool:
        return self.left_end == self.right_end or not self._speed

    def patrol(self, world: "World") -> None:
        if self.stands_still:
            self.face_hero(world)
            return
        self.x += self.facing * self._speed
        if self.x <= self.left_end:
            self.x, self.facing = self.left_end, 1
        elif self.x >= self.right_end:
            self.x, self.facing = self.right_end, -1
