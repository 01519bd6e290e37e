"""It crouches, and leaps at where the hero is. It never leaps into the void."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Literal

from common.measures import Box, around, per_tick, shifted, subpixels, ticks
from common.platformer.enemy import AnyEnemy, EnemyWorld
from common.platformer.mover import Mover, MoverRow, speed, wait_time, windup
from common.platformer.threats import Sighting, Threat, along
from common.platformer.track import leash
from common.tables import PIXELS, SECONDS, column
from common.terrain import Terrain
from common.text import N_

_LONGEST_FALL = 180  # ticks
_Flight = tuple[Box, int, int]


class HopRow(MoverRow):
    TITLE = N_("Hop")
    DESCRIPTION = N_("Crouches, and leaps at the hero")
    PATROLS = True

    kind: Literal["hop"] = "hop"
    speed: float = speed(130)
    height: int = column(N_("Height"), N_("How high it leaps"), 4, 512, PIXELS, default=56)
    time: float = column(N_("Leap time"), N_("How long a level leap takes"), 0.2, 3, SECONDS, default=0.8)
    wait_time: float = wait_time(1)
    windup: float = windup(0.4)
    flies: Literal[False] = False

    @property
    def is_airborne(self) -> bool:
        return False

    @property
    def warning(self) -> float:
        return self.windup

    @property
    def gravity(self) -> int:
        return max(8 * subpixels(self.height) // ticks(self.time) ** 2, 1)

    def create(self) -> "Hop":
        return Hop(self)

    def take_off(self, box: Box, to_x: int, terrain: Terrain) -> tuple[int, int]:
        """Its speeds, for the longest leap towards `to_x` that has somewhere to land."""
        time, most = ticks(self.time), per_tick(self.speed)
        vx, vy = max(-most, min(int((to_x - (box[0] + box[2]) // 2) / time), most)), -self.gravity * time // 2
        for share in 4, 3, 2, 1:
            *_, last = box, *self.flight(box, vx * share // 4, vy, terrain)
            if not terrain.slide_y(last, 1):
                return vx * share // 4, vy
        return 0, vy

    def flight(self, box: Box, vx: int, vy: int, terrain: Terrain) -> Iterator[Box]:
        gravity = self.gravity
        for _ in range(ticks(self.time) + _LONGEST_FALL):
            box, vx, vy = _flown(box, vx, vy + gravity, terrain)
            yield box
            if vy >= 0 and not terrain.slide_y(box, 1):
                return

    def zone(self, body: Box, terrain: Terrain) -> Box:
        leaps = (self.take_off(body, to_x, terrain) for to_x in terrain.bounds[::2])
        return around((body, *(box for leap in leaps for box in self.flight(body, *leap, terrain))))

    def threats(self, seen: Sighting, body: Threat, terrain: Terrain) -> Iterable[Threat]:
        yield from super().threats(seen, body, terrain)
        if seen.pose == "jump":
            path, wait = self.flight(body.box, seen.vx, seen.vy, terrain), 1
        elif seen.pose == "windup" and seen.attack is None:
            path = self.flight(body.box, *self.take_off(body.box, seen.target[0], terrain), terrain)
            wait = max(ticks(self.windup), 1) - seen.posing_for + 1
        else:
            return
        yield from along(islice(path, seen.horizon), body.damage, wait)


class Hop(Mover[HopRow]):
    def begin(self, enemy: AnyEnemy, terrain: Terrain) -> None:
        self._ends, self._gravity = leash(enemy, terrain), self.row.gravity
        self._timer, self._vx, self._vy = ticks(self.row.wait_time), 0, 0

    def update(self, enemy: AnyEnemy, world: EnemyWorld) -> None:
        self._timer -= 1
        if self._vy < 0 or world.terrain.slide_y(enemy.box, 1):
            self._fly(enemy, world.terrain)
        elif self.pose == "jump":
            self.pose, self._timer, self._vx, self._vy = "idle", ticks(self.row.wait_time), 0, 0
        elif self.pose == "idle":
            enemy.face_hero(world)
            if self._timer <= 0 and not enemy.is_attacking and world.in_sight(enemy):
                self._crouch(enemy, world)
        elif self._timer <= 0:
            self.pose = "jump"
            self._vx, self._vy = self.row.take_off(enemy.box, enemy.target[0], world.terrain)
        self.is_busy = self.pose != "idle"

    def _crouch(self, enemy: AnyEnemy, world: EnemyWorld) -> None:
        self.pose, self._timer = "windup", ticks(self.row.windup)
        enemy.take_aim(world)
        enemy.target = max(self._ends[0], min(enemy.target[0], self._ends[1])), enemy.target[1]
        enemy.warn(world)

    def _fly(self, enemy: AnyEnemy, terrain: Terrain) -> None:
        across = max(self._ends[0] - enemy.x, min(self._vx, self._ends[1] - enemy.x))
        box, self._vx, self._vy = _flown(enemy.box, across, self._vy + self._gravity, terrain)
        enemy.x, enemy.y, self.pose = box[0] + enemy.width // 2, box[3], "jump"


def _flown(box: Box, vx: int, vy: int, terrain: Terrain) -> _Flight:
    """It keeps pressing on a wall, and so gets on to a ledge that it rises past."""
    box = shifted(box, terrain.slide_x(box, vx), 0)
    down = terrain.slide_y(box, vy)
    return shifted(box, 0, down), vx, vy if down == vy else 0
