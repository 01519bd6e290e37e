"""The wolf patrols, and turns at its range, a wall or a ledge."""

from typing import Literal

from common.measures import Box, box_at, grown, overlap
from common.platformer.enemy import EnemyWorld, Placement
from common.platformer.patrol import Patroller, PatrolRow
from common.slopes import stride, walk_end
from common.terrain import Terrain


class WolfRow(PatrolRow):
    behaviour: Literal["wolf"]

    def create(self, placement: Placement, terrain: Terrain) -> "Wolf":
        return Wolf(placement, self, terrain)


class Wolf(Patroller[WolfRow]):
    """Its middle keeps to the floor, so on a slope its ends are in the air and in the ground."""

    def __init__(self, placement: Placement, row: WolfRow, terrain: Terrain) -> None:
        self._fall_speed: int | None = None
        self._has_ground = False
        self._is_on_the_level = True
        super().__init__(placement, row, terrain, usual_range=terrain.columns * terrain.cell_width)
        self.pose = "idle" if self.stands_still else "move"

    def update(self, world: EnemyWorld) -> None:
        if self._fall_speed is not None:
            self._fall(world, self._fall_speed)
            return
        x, y = self.x, self.y
        self.patrol(world)
        if not self._is_on_the_level:
            self.y += stride(self._terrain, box_at(x, y, 2, self.height), self.x - x, grounded=True)[1]

    @property
    def _middle(self) -> Box:
        return box_at(self.x, self.y, 2, self.height)

    def _find_ends(self) -> None:
        terrain, half = self._terrain, self.width // 2
        if self._has_ground and terrain.slide_y(self.box, 1) and terrain.slide_y(self._middle, 1):
            self._fall_speed, self.left_end, self.right_end = 0, self.x, self.x
            return
        self._has_ground = not terrain.slide_y(self.box, 1)
        super()._find_ends()
        left, right = terrain.floor_ends(self.x, self.y)
        way = min(left, self.x) - half, self.y - self.height, max(right, self.x) + half, self.y + 1
        if any(overlap(it.box, grown(way, 1)) for it in terrain.pieces_near(grown(way, 1))):
            if (to_floor := terrain.slide_y(self._middle, self.width)) < self.width:
                self.y += to_floor
            (self.left_end, self.right_end), middle = self._range, self._middle
            left, level_left = walk_end(terrain, middle, self.left_end - half - self.x)
            right, level_right = walk_end(terrain, middle, self.right_end + half - self.x)
            self._is_on_the_level, self._has_ground = (
                level_left and level_right,
                not terrain.slide_y(middle, 1),
            )
        self.left_end = min(self.x, max(self.left_end, left + half))
        self.right_end = max(self.x, min(self.right_end, right - half))

    def _fall(self, world: EnemyWorld, speed: int) -> None:
        physics, self._terrain = world.hero.physics, self._terrain.opening(world.terrain.open)
        self._fall_speed = min(speed + physics.fall_gravity, physics.fall_speed)
        step = self._terrain.slide_y(self.box, self._fall_speed)
        self.y += step
        if step < self._fall_speed:
            self._fall_speed = None
            self._find_ends()
