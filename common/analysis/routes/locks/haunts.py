"""Where an enemy can be hurt. It is watched as it really behaves, against a hero who stands still."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from common.events import Event
from common.measures import Box, box_at, hundredths, ticks
from common.platformer.assembly import AssembledEnemy, AssembledRow
from common.platformer.enemy import AnyEnemy, Placement
from common.platformer.movement import Motion, Physics
from common.platformer.room import Room
from common.platformer.shot import Hazard
from common.terrain import Terrain

_SETTLING = ticks(6)  # Where it is only as the fight begins does not count.


class Dummy(NamedTuple):
    motion: Motion
    physics: Physics


@dataclass(slots=True)
class _Ring:
    """An `EnemyWorld` in which nothing comes of an attack."""

    terrain: Terrain
    shut_room: Room | None
    hero: Dummy
    seed: int
    tick: int = 0
    enemies: list[AnyEnemy] = field(default_factory=list)

    def in_sight(self, enemy: AnyEnemy) -> bool:
        return True

    def report(self, *events: Event) -> None: ...
    def cue(self, kind: str, x: int, y: int) -> None: ...
    def add_hazard(self, hazard: Hazard) -> None: ...
    def put_out_flames(self, enemy: AnyEnemy) -> None: ...
    def summon(self, summoner: AnyEnemy, unit: str, x: int, y: int) -> None: ...


def haunts(foe: Placement, terrain: Terrain, hero: Dummy, length: int, seed: int = 0) -> Iterator[list[Box]]:
    """For each phase that it lives to see, its boxes in `length` ticks. `terrain` has its room shut."""
    enemy = foe.row.create(foe, terrain)
    ring = _Ring(terrain, foe.lair, hero, seed, enemies=[enemy])
    shares = [it.below for it in foe.row.parts[1:]] if isinstance(foe.row, AssembledRow) else []
    for hp in enemy.hp, *(max(hundredths(share * foe.hp) - 1, 1) for share in shares):
        enemy.hp = hp
        boxes: dict[tuple[int, int], None] = {}
        for age in range(-_SETTLING, length):
            ring.tick += 1
            enemy.was_struck |= bool(enemy.guarded)  # Some leave an opening only in answer to a blow.
            enemy.update(ring)
            if enemy.y - enemy.height >= terrain.bounds[3]:
                return
            if age >= 0 and enemy.tangible and len(enemy.guarded) < 2:
                boxes[enemy.x, enemy.y] = None
        if boxes and isinstance(enemy, AssembledEnemy) and enemy.mover.row.USES_WAYPOINTS:
            boxes |= dict.fromkeys(foe.room.waypoints if foe.room else foe.waypoints)
        yield [box_at(x, y, enemy.width, enemy.height) for x, y in boxes]
