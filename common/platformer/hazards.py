"""What enemies shoot. The sword stops none of it."""

from typing import TYPE_CHECKING, NamedTuple

from common.measures import Box, box_at, per_tick, subpixels
from common.platformer.enemy import AnyEnemy, BehaviourRow
from common.platformer.events import ShotKind
from common.tables import HP, PIXELS, PIXELS_A_SECOND, SECONDS, column
from common.terrain import Terrain
from common.text import N_

if TYPE_CHECKING:
    from common.platformer.world import World


class Hazard(NamedTuple):
    """A projectile, which flies until terrain stops it, or a flame, which burns in place through terrain."""

    box: Box
    kind: ShotKind
    source: str
    source_id: int
    damage: float
    facing: int
    born: int
    vx: int = 0
    vy: int = 0
    burn_time: int = 0
    """Ticks that a flame lasts. 0 for a projectile."""
    spent: bool = False
    """A flame hits once, then burns out harmlessly."""

    def flown(self, terrain: Terrain) -> "Hazard | None":
        """One tick further on, or `None` if terrain is in the way."""
        left, top, right, bottom = box = self.box
        vx, vy = self.vx, self.vy
        if (vx and terrain.slide_x(box, vx) != vx) or (vy and terrain.slide_y(box, vy) != vy):
            return None
        return Hazard((left + vx, top + vy, right + vx, bottom + vy), *self[1:])


def shoot(
    enemy: AnyEnemy,
    world: "World",
    kind: ShotKind,
    damage: float,
    box: Box,
    vx: int = 0,
    vy: int = 0,
    burn_time: int = 0,
) -> None:
    world.add_hazard(
        Hazard(box, kind, enemy.placement.name, enemy.id, damage, enemy.facing, world.tick, vx, vy, burn_time)
    )


class SkullRow(BehaviourRow):
    """The numbers of an enemy that drops skulls."""

    skull_every: float = column(N_("Skull every"), N_("Time between skulls"), 0.05, 60, SECONDS)
    skull_damage: float = column(N_("Skull damage"), N_("What a skull takes"), 0, 999, HP)
    skull_speed: float = column(N_("Skull speed"), N_("How fast a skull falls"), 10, 2000, PIXELS_A_SECOND)
    skull_width: int = column(N_("Skull width"), N_("The width of a skull's hit box"), 2, 128, PIXELS)
    skull_height: int = column(N_("Skull height"), N_("The height of a skull's hit box"), 2, 128, PIXELS)

    def attacks(self) -> dict[str, float]:
        return {**super().attacks(), "skull": self.skull_damage}

    def danger_zones(self, x: int, y: int, terrain: Terrain) -> dict[str, Box]:
        left, top, right, bottom = skull = self._skull_at(x, y)
        fall = terrain.drop(skull)
        lane = (left, top, right, terrain.bounds[3] if fall is None else bottom + fall)
        return {**super().danger_zones(x, y, terrain), "skull": lane}

    def drop_skull(self, enemy: AnyEnemy, world: "World") -> None:
        shoot(
            enemy,
            world,
            "skull",
            self.skull_damage,
            self._skull_at(enemy.x, enemy.y),
            vy=per_tick(self.skull_speed),
        )

    def _skull_at(self, x: int, y: int) -> Box:
        return box_at(x, y, subpixels(self.skull_width), subpixels(self.skull_height))
