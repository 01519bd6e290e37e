"""It goes to and fro, and turns at its range, a wall or a ledge."""

from typing import Literal

from common.measures import per_tick, subpixels
from common.platformer.enemy import AnyEnemy, EnemyWorld
from common.platformer.mover import Mover, WalkerRow, speed
from common.platformer.track import Track
from common.tables import PIXELS, column
from common.terrain import Terrain
from common.text import N_

USUAL_FLIGHT = 64  # pixels


class PatrolMoverRow(WalkerRow):
    TITLE = N_("Patrol")
    DESCRIPTION = N_("Goes to and fro, and turns at a wall or a ledge")
    PATROLS = True
    TURNS_TO_HERO = False

    kind: Literal["patrol"] = "patrol"
    speed: float = speed(50)
    patrol: float | None = column(
        N_("Patrol"),
        N_("How far it goes each way, unless the map says. Empty: its whole floor, or 64 px in the air"),
        0,
        4000,
        PIXELS,
        default=None,
    )

    def create(self) -> "Patrol":
        return Patrol(self)


class Patrol(Mover[PatrolMoverRow]):
    track: Track

    def begin(self, enemy: AnyEnemy, terrain: Terrain) -> None:
        row = self.row
        usual = USUAL_FLIGHT if row.patrol is None and row.flies else row.patrol
        self.track = Track(
            enemy, terrain, flies=row.flies, usual_range=None if usual is None else subpixels(usual)
        )
        self._speed = per_tick(row.speed)
        self.pose = "move" if self._speed and self.track.left_end != self.track.right_end else "idle"

    def update(self, enemy: AnyEnemy, world: EnemyWorld) -> None:
        self.is_busy = not self.track.has_footing(enemy, world)
        if not self.is_busy:
            self.pose = pace(enemy, self.track, self._speed, world)


def pace(enemy: AnyEnemy, track: Track, step: int, world: EnemyWorld) -> str:
    """One tick of going to and fro. Returns its pose."""
    if not step or track.left_end == track.right_end:
        enemy.face_hero(world)
        return "idle"
    x = enemy.x + enemy.facing * step
    if track.is_level and track.left_end < x < track.right_end:
        enemy.x = x
        return "move"
    track.go(enemy, enemy.facing * step)
    if enemy.x <= track.left_end:
        enemy.facing = 1
    elif enemy.x >= track.right_end:
        enemy.facing = -1
    return "move"
