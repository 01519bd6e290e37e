"""How a behaviour shoots, and the skulls that two of them drop."""

from dataclasses import replace
from typing import ClassVar

from common.measures import Box, box_at, per_tick, subpixels, ticks
from common.platformer.assembly import AssembledRow
from common.platformer.attack import Attack
from common.platformer.enemy import AnyEnemy, EnemyWorld
from common.platformer.shot import Hazard as Hazard
from common.platformer.shots.straight import StraightRow
from common.platformer.triggers.beat import BeatRow
from common.tables import HP, PIXELS, PIXELS_A_SECOND, SECONDS, column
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
    damage *= enemy.placement.power
    world.add_hazard(
        Hazard(box, kind, enemy.placement.name, enemy.id, damage, enemy.facing, world.tick, vx, vy, burn_time)
    )


class SkullRow(AssembledRow):
    """The numbers of an enemy that drops skulls."""

    SHOTS: ClassVar[tuple[tuple[str, str], ...]] = (("skull", "straight"),)

    skull_every: float = column(N_("Skull every"), N_("Time between skulls"), 0.05, 60, SECONDS)
    skull_damage: float = column(N_("Skull damage"), N_("What a skull takes"), 0, 999, HP)
    skull_speed: float = column(N_("Skull speed"), N_("How fast a skull falls"), 10, 2000, PIXELS_A_SECOND)
    skull_width: int = column(N_("Skull width"), N_("The width of a skull's hit box"), 2, 128, PIXELS)
    skull_height: int = column(N_("Skull height"), N_("The height of a skull's hit box"), 2, 128, PIXELS)

    def skull_attack(self, windup: float = 0) -> Attack:
        skull = StraightRow(
            damage=self.skull_damage, speed=self.skull_speed, width=self.skull_width, height=self.skull_height
        )
        row = BeatRow(shot="skull", windup=windup, aim="down", lift=0, halts=False)
        return replace(Attack.of(row, skull, self.height), every=ticks(self.skull_every))

    def drop_skull(self, enemy: AnyEnemy, world: EnemyWorld) -> None:
        box = box_at(enemy.x, enemy.y, subpixels(self.skull_width), subpixels(self.skull_height))
        shoot(enemy, world, "skull", self.skull_damage, box, vy=per_tick(self.skull_speed))
