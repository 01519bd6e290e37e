"""The stretch along which an enemy can go. Its ends are found again only when the terrain changes."""

from common.measures import Box, box_at, grown, overlap
from common.platformer.enemy import AnyEnemy, EnemyWorld
from common.slopes import stride, walk_end
from common.terrain import Terrain

_UNBURY_WITHIN = 4  # cells


class Track:
    """A walker's middle keeps to the floor, so on a slope its ends are in the air and in the ground."""

    def __init__(
        self, enemy: AnyEnemy, terrain: Terrain, *, flies: bool, usual_range: int | None = None
    ) -> None:
        self._range = leash(enemy, terrain, usual_range)
        lair = enemy.placement.lair
        self._terrain = terrain.shut(lair.box) if lair else terrain
        self._flies = flies
        self._fall_speed: int | None = None
        self._has_ground = not flies and bool(terrain.drop(enemy.box))  # So that one in mid-air falls.
        self.is_level = True
        self._find_ends(enemy)

    def has_footing(self, enemy: AnyEnemy, world: EnemyWorld) -> bool:
        """Once a tick: it takes note of doors and blocks, and a walker whose floor has gone falls."""
        if world.terrain.open is not self._terrain.open:
            self._terrain = self._terrain.opening(world.terrain.open)
            if self._fall_speed is None:
                self._find_ends(enemy)
        if self._fall_speed is None:
            return True
        self._fall_speed = fall(enemy, self._fall_speed, world, self._terrain)
        if self._fall_speed is None:
            self._find_ends(enemy)
        return False

    def go(self, enemy: AnyEnemy, across: int) -> bool:
        """Returns whether it went all that way."""
        was = enemy.x
        x = was + across
        enemy.x = x = self.left_end if x < self.left_end else self.right_end if x > self.right_end else x
        if not self.is_level:
            enemy.y += stride(self._terrain, box_at(was, enemy.y, 2, enemy.height), x - was, grounded=True)[1]
        return x - was == across

    def _find_ends(self, enemy: AnyEnemy) -> None:
        terrain, x = self._terrain, enemy.x
        if self._has_ground and terrain.slide_y(enemy.box, 1) and terrain.slide_y(_middle(enemy), 1):
            self._fall_speed, self.left_end, self.right_end = 0, x, x
            return
        room_left, room_right = terrain.room_across(enemy.box)
        self.left_end, self.right_end = (
            max(self._range[0], x - room_left),
            min(self._range[1], x + room_right),
        )
        if not self._flies:
            self._has_ground = not terrain.slide_y(enemy.box, 1)
            self._keep_to_floor(enemy)

    def _keep_to_floor(self, enemy: AnyEnemy) -> None:
        terrain, x, half = self._terrain, enemy.x, enemy.width // 2
        left, right = terrain.floor_ends(x, enemy.y)
        way = grown((min(left, x) - half, enemy.y - enemy.height, max(right, x) + half, enemy.y + 1), 1)
        if any(overlap(it.box, way) for it in terrain.pieces_near(way)):
            if (to_floor := terrain.slide_y(_middle(enemy), enemy.width)) < enemy.width:
                enemy.y += to_floor
            (self.left_end, self.right_end), middle = self._range, _middle(enemy)
            left, level_left = walk_end(terrain, middle, self.left_end - half - x)
            right, level_right = walk_end(terrain, middle, self.right_end + half - x)
            self.is_level, self._has_ground = level_left and level_right, not terrain.slide_y(middle, 1)
        self.left_end = min(x, max(self.left_end, left + half))
        self.right_end = max(x, min(self.right_end, right - half))


def leash(enemy: AnyEnemy, terrain: Terrain, usual_range: int | None = None) -> tuple[int, int]:
    """How far left and right its object's properties and its lair let it go."""
    placement, lair = enemy.placement, enemy.placement.lair
    usual = terrain.columns * terrain.cell_width if usual_range is None else usual_range
    left = placement.x - (usual if placement.patrol_left is None else placement.patrol_left)
    right = placement.x + (usual if placement.patrol_right is None else placement.patrol_right)
    if lair:
        left, right = max(left, lair.box[0] + enemy.width // 2), min(right, lair.box[2] - enemy.width // 2)
    return min(left, enemy.x), max(right, enemy.x)


def fall(enemy: AnyEnemy, speed: int, world: EnemyWorld, terrain: Terrain) -> int | None:
    """One tick of a fall, as fast as the hero's. Returns its new speed, or `None` once it stands."""
    physics = world.hero.physics
    speed = min(speed + physics.fall_gravity, physics.fall_speed)
    step = terrain.slide_y(enemy.box, speed)
    enemy.y += step
    return speed if step == speed else None


def fly(enemy: AnyEnemy, across: int, down: int, ends: tuple[int, int], terrain: Terrain) -> bool:
    """As far as terrain and `ends` allow. Returns whether it went all that way."""
    x, y = enemy.x, enemy.y
    enemy.x += terrain.slide_x(enemy.box, max(ends[0] - x, min(across, ends[1] - x)))
    enemy.y += terrain.slide_y(enemy.box, min(down, max(terrain.bounds[3] - y, 0)), through_one_way=True)
    return enemy.x - x == across and enemy.y - y == down


def unbury(enemy: AnyEnemy, terrain: Terrain) -> None:
    """Out of the slope that it walked on, or the wall that it flew through."""
    across, down = terrain.way_out(enemy.box, _UNBURY_WITHIN) or (0, 0)
    enemy.x += across
    enemy.y += down


def _middle(enemy: AnyEnemy) -> Box:
    return box_at(enemy.x, enemy.y, 2, enemy.height)
