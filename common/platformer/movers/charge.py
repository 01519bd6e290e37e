"""It winds up and rushes at the hero, and is stunned if something stops it. A flier swoops and goes back."""

from collections.abc import Iterable
from typing import Literal

from common.measures import Box, per_tick, shifted, subpixels, ticks
from common.platformer.bearings import Vector, length, scaled
from common.platformer.enemy import AnyEnemy, EnemyWorld
from common.platformer.mover import Mover, WalkerRow, wait_time, windup
from common.platformer.threats import Sighting, Threat
from common.platformer.track import Track, fly, leash
from common.tables import PIXELS, PIXELS_A_SECOND, SECONDS, column
from common.terrain import Terrain
from common.text import N_

_RETURN_SLOWER = 3


class ChargeRow(WalkerRow):
    TITLE = N_("Charge")
    DESCRIPTION = N_("Winds up and rushes at the hero")
    PATROLS = True

    kind: Literal["charge"] = "charge"
    speed: float = column(N_("Speed"), N_("How fast it moves"), 10, 1200, PIXELS_A_SECOND, default=200)
    range: int = column(N_("Range"), N_("It attacks a hero this near"), 1, 2000, PIXELS, default=160)
    distance: int = column(N_("Distance"), N_("How far it rushes"), 1, 2000, PIXELS, default=240)
    wait_time: float = wait_time(1)
    windup: float = windup(0.6)
    stun_time: float = column(
        N_("Stunned for"),
        N_("The opening after a wall or a ledge has stopped it"),
        0,
        10,
        SECONDS,
        default=1.2,
    )
    opening: float = column(
        N_("Opening"), N_("The opening after a rush that nothing stopped"), 0, 10, SECONDS, default=0.4
    )

    @property
    def warning(self) -> float:
        return self.windup

    @property
    def leaves_opening(self) -> bool:
        return bool(ticks(self.stun_time) or ticks(self.opening))

    @property
    def rush_time(self) -> int:
        return -(-subpixels(self.distance) // per_tick(self.speed))

    def create(self) -> "Charge":
        return Charge(self)

    def velocity(self, middle: Vector, facing: int, target: Vector) -> Vector:
        way = target[0] - middle[0], target[1] - middle[1]
        return scaled(way if self.flies and any(way) else (facing, 0), per_tick(self.speed))

    def zone(self, body: Box, terrain: Terrain) -> Box | None:
        if not self.flies:
            return None
        (left, top, right, bottom), most = body, subpixels(self.distance)
        across = terrain.slide_x(body, -most), terrain.slide_x(body, most)
        return (
            left + across[0],
            top,
            right + across[1],
            bottom + terrain.slide_y(body, most, through_one_way=True),
        )

    def threats(self, seen: Sighting, body: Threat, terrain: Terrain) -> Iterable[Threat]:
        yield from super().threats(seen, body, terrain)
        if seen.pose == "windup" and seen.attack is None:
            wait = max(ticks(self.windup), 1) - seen.posing_for
            vx, vy = self.velocity((seen.x, (body.box[1] + seen.y) // 2), seen.facing, seen.target)
            start = shifted(body.box, -vx * wait, -vy * wait)
            yield body._replace(box=start, vx=vx, vy=vy, first=wait, last=wait + self.rush_time, enemy=None)


class Charge(Mover[ChargeRow]):
    def begin(self, enemy: AnyEnemy, terrain: Terrain) -> None:
        self.track = None if self.row.flies else Track(enemy, terrain, flies=False)
        self._ends, self._perch = leash(enemy, terrain), enemy.y
        self._timer, self._velocity = 0, (0, 0)

    def update(self, enemy: AnyEnemy, world: EnemyWorld) -> None:
        row = self.row
        if self.track and not self.track.has_footing(enemy, world):
            self.pose, self.is_busy = "idle", True
            return
        self._timer -= 1
        if self.pose == "attack":
            self._rush(enemy, world)
        elif self.pose in ("idle", "move"):
            self._watch(enemy, world)
        elif self._timer <= 0 and self.pose == "windup":
            self.pose, self._timer = "attack", row.rush_time
            self._velocity = row.velocity((enemy.x, enemy.y - enemy.height // 2), enemy.facing, enemy.target)
        elif self._timer <= 0:
            self.pose, self._timer = "idle", ticks(row.wait_time)
        self.is_busy = self.pose not in ("idle", "move")

    def _watch(self, enemy: AnyEnemy, world: EnemyWorld) -> None:
        row, hero = self.row, world.hero.motion
        enemy.face_hero(world)
        self.pose = "idle"
        if row.flies and enemy.y != self._perch:
            most = per_tick(row.speed) // _RETURN_SLOWER
            if fly(enemy, 0, max(-most, min(self._perch - enemy.y, most)), self._ends, world.terrain):
                self.pose = "move"
                return
        way = hero.x - enemy.x, hero.y - enemy.y
        is_in_line = row.flies or (abs(way[1]) <= abs(way[0]) + enemy.height and way[0] * enemy.facing >= 0)
        is_ready = self._timer <= 0 and not enemy.is_attacking
        if is_ready and is_in_line and length(way) <= subpixels(row.range) and world.in_sight(enemy):
            self.pose, self._timer = "windup", ticks(row.windup)
            enemy.take_aim(world)
            enemy.warn(world)

    def _rush(self, enemy: AnyEnemy, world: EnemyWorld) -> None:
        vx, vy = self._velocity
        is_free = self.track.go(enemy, vx) if self.track else fly(enemy, vx, vy, self._ends, world.terrain)
        if not is_free or self._timer <= 0:
            helpless = ticks(self.row.opening if is_free else self.row.stun_time)
            self.pose, self._timer = (
                ("stunned", helpless) if helpless else ("idle", ticks(self.row.wait_time))
            )
