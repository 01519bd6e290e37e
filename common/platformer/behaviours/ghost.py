"""The ghost flies to and fro, shows and hides, and drops skulls while it shows."""

from collections.abc import Iterator
from typing import Literal

from common.measures import subpixels, ticks
from common.platformer.enemy import EnemyWorld, Placement
from common.platformer.hazards import SkullRow
from common.platformer.patrol import Patroller, PatrolRow
from common.platformer.threats import Sighting, Threat
from common.tables import PIXELS, SECONDS, column
from common.terrain import Terrain
from common.text import N_


class GhostRow(SkullRow, PatrolRow):
    FLIES = True

    behaviour: Literal["ghost"]
    patrol: int = column(N_("Patrol"), N_("How far it flies each way, unless the map says"), 0, 4000, PIXELS)
    show_time: float = column(N_("Shows for"), N_("How long it stays in sight"), 0.1, 60, SECONDS)
    hide_time: float = column(
        N_("Hides for"), N_("How long it neither hurts nor can be hurt"), 0, 60, SECONDS
    )
    warning_time: float = column(
        N_("Warning"), N_("It is seen to gather itself this long before it acts"), 0, 5, SECONDS
    )

    def create(self, placement: Placement, terrain: Terrain) -> "Ghost":
        return Ghost(placement, self, terrain)

    def threats(self, seen: Sighting, terrain: Terrain) -> Iterator[Threat]:
        yield from super().threats(seen, terrain)
        wait = ticks(self.warning_time) - seen.posing_for
        if seen.pose == "appear":
            yield self._body_threat(seen, wait)
        elif seen.pose == "windup":
            yield self.skull_threat(seen.x + seen.vx * wait, seen.y, wait, terrain)


class Ghost(Patroller[GhostRow]):
    def __init__(self, placement: Placement, row: GhostRow, terrain: Terrain) -> None:
        super().__init__(placement, row, terrain, usual_range=subpixels(row.patrol))
        self._age = 0
        self._show_time = ticks(row.show_time)
        self._cycle = self._show_time + ticks(row.hide_time)
        self._skull_every = ticks(row.skull_every)
        self._warning_time = ticks(row.warning_time)

    def update(self, world: EnemyWorld) -> None:
        self.patrol(world)
        self._age += 1
        self.tangible = self._shows_at(self._age)
        if self.tangible:
            self._haunt(world)
        else:
            self._hide(world)

    def _shows_at(self, age: int) -> bool:
        return age % self._cycle < self._show_time

    def _haunt(self, world: EnemyWorld) -> None:
        until_skull = -self._age % self._skull_every
        if (
            until_skull <= self._warning_time
            and self._shows_at(self._age + until_skull)
            and world.in_sight(self)
        ):
            self.take_pose("windup" if until_skull else "attack", world)
            if not until_skull:
                self.row.drop_skull(self, world)
        elif self.pose != "attack" or world.tick - self.pose_since > self._warning_time:
            self.take_pose("idle" if self.stands_still else "move", world)

    def _hide(self, world: EnemyWorld) -> None:
        returning = self._shows_at(self._age + self._warning_time)
        pose = "appear" if returning else "vanish"
        if pose != self.pose:
            self.take_pose(pose, world)
            world.cue("ghost_appear" if returning else "ghost_vanish", self.x, self.y)
