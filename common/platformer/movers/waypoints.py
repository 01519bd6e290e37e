"""It flies among its waypoints, through terrain, and waits at each."""

from math import isqrt
from typing import Literal

from common.events import Moved
from common.measures import per_tick, pixels, ticks
from common.platformer.bearings import Vector
from common.platformer.enemy import AnyEnemy, EnemyWorld
from common.platformer.mover import Mover, MoverRow, flee_time, wait_time
from common.tables import PIXELS_A_SECOND, column
from common.text import N_


class TourRow(MoverRow):
    """A kind that goes from one waypoint to another."""

    USES_WAYPOINTS = True

    wait_time: float = wait_time(2)
    flee_time: float = flee_time()
    order: Literal["random", "in_turn"] = column(
        N_("Order"), N_("It takes its waypoints at random, or in the map's order"), default="random"
    )
    flies: Literal[True] = True

    def next_stop(self, enemy: AnyEnemy, seed: int, trip: int) -> Vector | None:
        """Never the one that it is at. `None` if there is no other."""
        placement, here = enemy.placement, (enemy.x, enemy.y)
        points = placement.room.waypoints if placement.room else placement.waypoints
        others = [point for point in points if point != here]
        if not others:
            return None
        if self.order == "in_turn":
            return points[(points.index(here) + 1) % len(points) if here in points else 0]
        return others[int(enemy.dice(seed, f"flight {trip}").random() * len(others))]


class WaypointsRow(TourRow):
    TITLE = N_("Waypoints")
    DESCRIPTION = N_("Flies among the waypoints of its arena")
    NEEDS_WAYPOINTS = True

    kind: Literal["waypoints"] = "waypoints"
    speed: float = column(N_("Speed"), N_("How fast it moves"), 10, 1200, PIXELS_A_SECOND, default=120)

    def create(self) -> "Waypoints":
        return Waypoints(self)


class Waypoints(Mover[WaypointsRow]):
    def __init__(self, row: WaypointsRow) -> None:
        super().__init__(row)
        self.destination: Vector | None = None
        self.waiting = ticks(row.wait_time)
        self._trips = 0

    def update(self, enemy: AnyEnemy, world: EnemyWorld) -> None:
        if self.destination is None:
            self.wait(enemy, world)
        if self.destination is None:
            enemy.face_hero(world)
        else:
            self.fly(enemy, world, *self.destination)

    def on_struck(self) -> None:
        self.waiting = min(self.waiting, ticks(self.row.flee_time))

    def wait(self, enemy: AnyEnemy, world: EnemyWorld) -> None:
        self.waiting -= 1
        if self.waiting <= 0:
            self._trips += 1
            self.destination = self.row.next_stop(enemy, world.seed, self._trips)
            self.waiting = ticks(self.row.wait_time)
        self.pose = "move" if self.destination else "idle"

    def fly(self, enemy: AnyEnemy, world: EnemyWorld, to_x: int, to_y: int) -> None:
        across, down, speed = to_x - enemy.x, to_y - enemy.y, per_tick(self.row.speed)
        distance = isqrt(across**2 + down**2)
        if across:
            enemy.facing = 1 if across > 0 else -1
        if distance > speed:
            enemy.x += across * speed // distance
            enemy.y += down * speed // distance
            return
        enemy.x, enemy.y, self.destination = to_x, to_y, None
        self.waiting = ticks(self.row.wait_time)
        world.report(Moved(enemy.placement.name, pixels(to_x), pixels(to_y)))
