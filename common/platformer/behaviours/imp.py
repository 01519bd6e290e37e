"""The imp stands still, spits fireballs, and raises a column of fire under a hero who leaps over it."""

from collections.abc import Iterator
from typing import Literal

from common.measures import Box, box_at, per_tick, subpixels, ticks
from common.platformer.enemy import BehaviourRow, Enemy, EnemyWorld, Placement
from common.platformer.hazards import shoot
from common.platformer.threats import Sighting, Threat, projectile
from common.tables import HP, PIXELS, PIXELS_A_SECOND, SECONDS, column
from common.terrain import Terrain
from common.text import N_


class ImpRow(BehaviourRow):
    SHOTS = (("fireball", "straight"), ("column", "flame"))

    behaviour: Literal["imp"]
    fireball_every: float = column(N_("Fireball every"), N_("Time between fireballs"), 0.05, 60, SECONDS)
    fireball_damage: float = column(N_("Fireball damage"), N_("What a fireball takes"), 0, 999, HP)
    fireball_speed: float = column(N_("Fireball speed"), N_("How fast it flies"), 10, 2000, PIXELS_A_SECOND)
    fireball_width: int = column(N_("Fireball width"), N_("The width of its hit box"), 2, 128, PIXELS)
    fireball_height: int = column(N_("Fireball height"), N_("The height of its hit box"), 2, 128, PIXELS)
    fireball_lift: int = column(N_("Fireball lift"), N_("How far above the ground it flies"), 0, 512, PIXELS)
    windup_time: float = column(N_("Wind-up"), N_("The warning before its fire"), 0, 5, SECONDS)
    column_damage: float = column(N_("Column damage"), N_("What the column of fire takes"), 0, 999, HP)
    column_width: int = column(N_("Column width"), N_("The same as its sprite's"), 2, 512, PIXELS)
    column_height: int = column(N_("Column height"), N_("The same as its sprite's"), 2, 1024, PIXELS)
    column_trigger: int = column(
        N_("Column trigger"), N_("A hero in the air above its head sets it off this near"), 0, 512, PIXELS
    )
    column_time: float = column(N_("Column time"), N_("How long the column burns"), 0.05, 10, SECONDS)
    rest_time: float = column(N_("Rest"), N_("After a column it does nothing for this long"), 0, 60, SECONDS)

    def create(self, placement: Placement, terrain: Terrain) -> "Imp":
        return Imp(placement, self)

    def attacks(self) -> dict[str, float]:
        return {**super().attacks(), "fireball": self.fireball_damage, "column": self.column_damage}

    def danger_zones(self, x: int, y: int, terrain: Terrain) -> dict[str, Box]:
        left, top, right, bottom = ball = self.fireball_at(x, y)
        room_left, room_right = terrain.room_across(ball)
        line = (left - room_left, top, right + room_right, bottom)
        return {"fireball": line, "column": self.column_at(x, y)}

    def threats(self, seen: Sighting, terrain: Terrain) -> Iterator[Threat]:
        yield from super().threats(seen, terrain)
        x, y, wait = seen.x, seen.y, ticks(self.windup_time) - seen.posing_for
        if seen.pose == "column_windup":
            yield Threat(self.column_at(x, y), 0, 0, self.column_damage, wait, wait + ticks(self.column_time))
        elif seen.pose == "windup":
            speed = seen.facing * per_tick(self.fireball_speed)
            yield projectile(self.fireball_at(x, y), speed, 0, self.fireball_damage, wait, terrain)

    def fireball_at(self, x: int, y: int) -> Box:
        return box_at(
            x,
            y - subpixels(self.fireball_lift),
            subpixels(self.fireball_width),
            subpixels(self.fireball_height),
        )

    def column_at(self, x: int, y: int) -> Box:
        return box_at(x, y, subpixels(self.column_width), subpixels(self.column_height))


class Imp(Enemy[ImpRow]):
    def __init__(self, placement: Placement, row: ImpRow) -> None:
        super().__init__(placement, row)
        self._windup_time = ticks(row.windup_time)
        self._until_fireball = ticks(row.fireball_every)
        self._column_age: int | None = None
        """Ticks since the column was set off, through its wind-up and its burning."""
        self._resting = 0

    def update(self, world: EnemyWorld) -> None:
        if self._column_age is None and not self._resting and self._is_leapt_over(world):
            self._column_age = 0
            self.take_pose("column_windup", world)
            world.cue("column_windup", self.x, self.y)
        if self._column_age is not None:
            self._burn(world, self._column_age)
            return
        self._resting = max(self._resting - 1, 0)
        self.face_hero(world)
        self._spit(world)

    @property
    def tell(self) -> tuple[str, str] | None:
        return ("column", "windup") if self.pose == "column_windup" else None

    def _is_leapt_over(self, world: EnemyWorld) -> bool:
        hero = world.hero.motion
        return (
            not hero.grounded
            and self.height <= self.y - hero.y < subpixels(self.row.column_height)
            and abs(hero.x - self.x) <= subpixels(self.row.column_trigger)
        )

    def _burn(self, world: EnemyWorld, age: int) -> None:
        row, burn_time = self.row, ticks(self.row.column_time)
        self._column_age = age + 1
        if age == self._windup_time:
            self.take_pose("column", world)
            shoot(
                self, world, "column", row.column_damage, row.column_at(self.x, self.y), burn_time=burn_time
            )
        elif age == self._windup_time + burn_time:
            self.take_pose("idle", world)
            self._column_age, self._resting = None, ticks(row.rest_time)
            self._until_fireball = max(self._resting, self._windup_time + 1)

    def _spit(self, world: EnemyWorld) -> None:
        row = self.row
        self._until_fireball -= 1
        if self._until_fireball <= self._windup_time and not world.in_sight(self):
            self._until_fireball = (
                self._windup_time + 1
            )  # A hero who comes into sight still gets the warning.
        if self._until_fireball <= 0:
            self._until_fireball = ticks(row.fireball_every)
            self.take_pose("attack", world)
            speed = self.facing * per_tick(row.fireball_speed)
            shoot(self, world, "fireball", row.fireball_damage, row.fireball_at(self.x, self.y), vx=speed)
        elif self._until_fireball <= self._windup_time:
            self.take_pose("windup", world)
        elif self.pose != "attack" or world.tick - self.pose_since > self._windup_time:
            self.take_pose("idle", world)
