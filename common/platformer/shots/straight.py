"""A shot that flies straight until terrain stops it."""

from collections.abc import Iterable
from typing import Literal

from common.measures import Box, around, shifted
from common.platformer.bearings import Vector
from common.platformer.shot import Hazard, ProjectileRow
from common.platformer.threats import Threat
from common.terrain import Terrain
from common.text import N_


class StraightRow(ProjectileRow):
    TITLE = N_("Straight")
    DESCRIPTION = N_("Flies straight until terrain stops it")

    kind: Literal["straight"] = "straight"

    def moved(self, hazard: Hazard, tick: int, terrain: Terrain, hero: Vector) -> Hazard | None:
        return hazard.flown(terrain)

    def threats(self, hazard: Hazard, tick: int, terrain: Terrain, horizon: int) -> Iterable[Threat]:
        box, vx, vy, wait = hazard.box, hazard.vx, hazard.vy, max(hazard.born - tick, 0)
        if vx and vy:
            flight, flying = 0, hazard.flown(terrain)
            while flying and flight < horizon:
                flight, flying = flight + 1, flying.flown(terrain)
        else:
            flight = (
                terrain.slide_x(box, vx * horizon) // vx if vx else terrain.slide_y(box, vy * horizon) // vy
            )
        return [Threat(shifted(box, -vx * wait, -vy * wait), vx, vy, hazard.damage, wait, wait + flight)]

    def zone(self, hazard: Hazard, terrain: Terrain, hero: Vector) -> Box:
        box = hazard.box
        if not hazard.vy:
            left, right = terrain.room_across(box)
            return around((box, shifted(box, right if hazard.vx > 0 else -left, 0)))
        if not hazard.vx and hazard.vy > 0:
            fall = terrain.drop(box)
            return *box[:3], terrain.bounds[3] if fall is None else box[3] + fall
        return super().zone(hazard, terrain, hero)
