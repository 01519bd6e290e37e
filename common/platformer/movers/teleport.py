"""It vanishes, and appears at a waypoint. With none to go to, it appears beside the hero."""

from collections.abc import Iterable
from typing import Literal

from common.events import Moved
from common.measures import box_at, pixels, subpixels, ticks
from common.platformer.bearings import Vector
from common.platformer.enemy import AnyEnemy, EnemyWorld
from common.platformer.mover import Mover, windup
from common.platformer.movers.waypoints import TourRow
from common.platformer.threats import Sighting, Threat
from common.platformer.track import leash
from common.tables import PIXELS, SECONDS, column
from common.terrain import Terrain
from common.text import N_


class TeleportRow(TourRow):
    TITLE = N_("Teleport")
    DESCRIPTION = N_("Vanishes, and appears at a waypoint or beside the hero")

    kind: Literal["teleport"] = "teleport"
    hide_time: float = column(
        N_("Hides for"), N_("How long it neither hurts nor can be hurt"), 0, 60, SECONDS, default=0.5
    )
    windup: float = windup(0.4)
    distance: int = column(
        N_("Distance"),
        N_("With no waypoints, it appears this far from the hero"),
        0,
        1000,
        PIXELS,
        default=96,
    )

    @property
    def warning(self) -> float:
        return self.windup

    def create(self) -> "Teleport":
        return Teleport(self)

    def threats(self, seen: Sighting, body: Threat, terrain: Terrain) -> Iterable[Threat]:
        still = body._replace(vx=0, vy=0)
        if seen.pose == "appear":
            return [still._replace(first=ticks(self.windup) - seen.posing_for)]
        return super().threats(seen, still, terrain)


class Teleport(Mover[TeleportRow]):
    def __init__(self, row: TeleportRow) -> None:
        super().__init__(row)
        self._timer, self._trips = ticks(row.wait_time), 0

    def update(self, enemy: AnyEnemy, world: EnemyWorld) -> None:
        row = self.row
        self._timer -= 1
        enemy.face_hero(world)
        if self._timer > 0:
            return
        if self.pose == "vanish":
            self._trips += 1
            enemy.x, enemy.y = row.next_stop(enemy, world.seed, self._trips) or self._beside_hero(
                enemy, world
            )
            self.pose, self._timer = "appear", ticks(row.windup)
            world.report(Moved(enemy.placement.name, pixels(enemy.x), pixels(enemy.y)))
        elif self.pose == "appear":
            self.pose, self._timer = "idle", ticks(row.wait_time)
        elif not enemy.is_attacking and (enemy.placement.waypoints or world.in_sight(enemy)):
            self.pose, self._timer = "vanish", ticks(row.hide_time)
            world.cue("teleport", enemy.x, enemy.y)
        self.is_busy = self.is_hidden = self.pose != "idle"

    def on_struck(self) -> None:
        self._timer = min(self._timer, ticks(self.row.flee_time))

    def _beside_hero(self, enemy: AnyEnemy, world: EnemyWorld) -> Vector:
        hero, (left, right) = world.hero.motion, leash(enemy, world.terrain)
        side = enemy.dice(world.seed, f"flight {self._trips}").choice((-1, 1))
        for x in (hero.x + way * subpixels(self.row.distance) for way in (side, -side)):
            if left <= x <= right and not world.terrain.blocks(box_at(x, hero.y, enemy.width, enemy.height)):
                return x, hero.y
        return enemy.x, enemy.y
