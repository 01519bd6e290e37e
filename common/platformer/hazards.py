"""How a behaviour shoots, and the skulls that two of them drop."""

from typing import ClassVar

from common.measures import Box, box_at, per_tick, subpixels
from common.platformer.enemy import AnyEnemy, BehaviourRow, EnemyWorld
from common.platformer.shot import Hazard as Hazard
from common.platformer.threats import Threat, projectile
from common.tables import HP, PIXELS, PIXELS_A_SECOND, SECONDS, column
from common.terrain import Terrain
from common.text import N_


def shoot(
    enemy: AnyEnemy,
    world: EnemyWorld,
    kind: str,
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

    SHOTS: ClassVar[tuple[tuple[str, str], ...]] = (("skull", "straight"),)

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

    def drop_skull(self, enemy: AnyEnemy, world: EnemyWorld) -> None:
        shoot(
            enemy,
            world,
            "skull",
            self.skull_damage,
            self._skull_at(enemy.x, enemy.y),
            vy=per_tick(self.skull_speed),
        )

    def skull_threat(self, x: int, y: int, wait: int, terrain: Terrain) -> Threat:
        return projectile(
            self._skull_at(x, y), 0, per_tick(self.skull_speed), self.skull_damage, wait, terrain
        )

    def _skull_at(self, x: int, y: int) -> Box:
        return box_at(x, y, subpixels(self.skull_width), subpixels(self.skull_height))
