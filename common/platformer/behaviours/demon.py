"""The demon is the `waypoints` mover. It drops skulls as it flies, and breathes fire where it waits.

Its flights time both attacks and cut its breath short, as no trigger does, so it sets them off itself.
"""

from collections.abc import Iterator
from typing import Literal

from common.measures import Box, subpixels, ticks
from common.platformer.assembly import AssembledEnemy, Phase
from common.platformer.enemy import EnemyWorld, Placement
from common.platformer.hazards import SkullRow, shoot
from common.platformer.movers.waypoints import Waypoints, WaypointsRow
from common.platformer.threats import FOR_EVER, Sighting, Threat
from common.tables import HP, PIXELS, PIXELS_A_SECOND, SECONDS, column
from common.terrain import Terrain
from common.text import N_


class DemonRow(SkullRow):
    FLIES = True
    NEEDS_ROOM = True
    SHOTS = (*SkullRow.SHOTS, ("breath", "flame"))

    behaviour: Literal["demon"]
    speed: float = column(N_("Speed"), N_("How fast it moves"), 10, 1200, PIXELS_A_SECOND)
    entrance_time: float = column(
        N_("Entrance"), N_("It roars this long when its room shuts"), 0, 10, SECONDS
    )
    wait_time: float = column(N_("Wait"), N_("How long it stays at a waypoint"), 0.05, 60, SECONDS)
    flee_time: float = column(
        N_("Flees after"), N_("Once struck, it leaves within this time"), 0, 60, SECONDS
    )
    windup_time: float = column(N_("Wind-up"), N_("The warning before its fire"), 0, 5, SECONDS)
    breath_every: float = column(N_("Breath every"), N_("Time between breaths"), 0.05, 60, SECONDS)
    breath_damage: float = column(N_("Breath damage"), N_("What its breath takes"), 0, 999, HP)
    breath_range: int = column(N_("Breath range"), N_("It breathes at a hero this near"), 0, 2000, PIXELS)
    breath_time: float = column(N_("Breath time"), N_("How long its breath burns"), 0.05, 10, SECONDS)
    breath_width: int = column(N_("Breath width"), N_("How far forward its breath reaches"), 2, 1024, PIXELS)
    breath_height: int = column(N_("Breath height"), N_("How far down its breath reaches"), 2, 1024, PIXELS)
    mouth_forward: int = column(N_("Mouth forward"), N_("Its breath starts this far ahead"), 0, 512, PIXELS)
    mouth_height: int = column(
        N_("Mouth height"), N_("Its breath starts this far above its feet"), 0, 512, PIXELS
    )

    def create(self, placement: Placement, terrain: Terrain) -> "Demon":
        return Demon(placement, self)

    def assemble(self) -> tuple[Phase, ...]:
        mover = WaypointsRow(speed=self.speed, wait_time=self.wait_time, flee_time=self.flee_time)
        return (Phase(mover, (self.skull_attack(),)),)

    @property
    def entrance_ticks(self) -> int:
        return ticks(self.entrance_time)

    def attacks(self) -> dict[str, float]:
        return {**super().attacks(), "breath": self.breath_damage}

    def danger_zones(self, x: int, y: int, terrain: Terrain) -> dict[str, Box]:
        left, right = self.breath_at(x, y, -1), self.breath_at(x, y, 1)
        return {**super().danger_zones(x, y, terrain), "breath": (left[0], left[1], right[2], right[3])}

    def threats(self, seen: Sighting, terrain: Terrain) -> Iterator[Threat]:
        if seen.tangible or seen.pose == "entrance":
            yield self.body_threat(seen)
        breath, burn_time = self.breath_at(seen.x, seen.y, seen.facing), ticks(self.breath_time)
        if seen.pose == "windup":
            wait = ticks(self.windup_time) - seen.posing_for
            yield Threat(breath, 0, 0, self.breath_damage, wait, wait + burn_time)
        elif seen.pose in ("idle", "entrance"):
            # Its rhythm can be learnt: one at rest that has not breathed lately is about to.
            wait = max(ticks(self.breath_every) - seen.since.get("windup", FOR_EVER), 0) + ticks(
                self.windup_time
            )
            yield Threat(breath, 0, 0, self.breath_damage, wait, wait + seen.age + burn_time)

    def breath_at(self, x: int, y: int, facing: int) -> Box:
        mouth, top = x + facing * subpixels(self.mouth_forward), y - subpixels(self.mouth_height)
        tip = mouth + facing * subpixels(self.breath_width)
        return min(mouth, tip), top, max(mouth, tip), top + subpixels(self.breath_height)


class Demon(AssembledEnemy[DemonRow]):
    mover: Waypoints

    def __init__(self, placement: Placement, row: DemonRow) -> None:
        super().__init__(placement, row)
        self._flight_age = 0
        self._since_windup = ticks(row.breath_every)
        self._breathing = False

    @property
    def destination(self) -> tuple[int, int] | None:
        return self.mover.destination

    def update(self, world: EnemyWorld) -> None:
        if (self.is_unseen and world.shut_room is None) or world.shut_room != self.placement.lair:
            return
        if self._entering:
            self._enter(world)
            return
        self._since_windup += 1
        mover = self.mover
        if mover.destination is None:
            mover.wait(self, world)
            if mover.destination is None:
                self._breathe(world)
                return
            self._flight_age, self._breathing = 0, False
            self.take_pose("move", world)
            world.put_out_flames(self)
        if self._flight_age % ticks(self.row.skull_every) == 0:
            self.row.drop_skull(self, world)
        self._flight_age += 1
        mover.fly(self, world, *mover.destination)

    def _breathe(self, world: EnemyWorld) -> None:
        row, windup_time, burn_time = self.row, ticks(self.row.windup_time), ticks(self.row.breath_time)
        if not self._breathing:
            self.face_hero(world)
            self.take_pose("idle", world)
            if (
                self._since_windup >= ticks(row.breath_every)
                and self.mover.waiting > windup_time
                and self._is_near(world)
            ):
                self._breathing, self._since_windup = True, 0
                self.take_pose("windup", world)
                world.cue("breath_windup", self.x, self.y)
        if self._breathing and self._since_windup == windup_time:
            self.take_pose("attack", world)
            shoot(
                self,
                world,
                "breath",
                row.breath_damage,
                row.breath_at(self.x, self.y, self.facing),
                burn_time=burn_time,
            )
        elif self._since_windup >= windup_time + burn_time:
            self._breathing = False

    def _is_near(self, world: EnemyWorld) -> bool:
        hero = world.hero.motion
        return (hero.x - self.x) ** 2 + (hero.y - self.y) ** 2 <= subpixels(self.row.breath_range) ** 2
