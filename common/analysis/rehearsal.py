"""What an enemy does to a hero who only stands there, by the real rules. For the editor to draw."""

from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Literal, NamedTuple, Self

import numpy as np

from common.balance import HERO, Balance
from common.level import Level, Thing
from common.measures import Box, hundredths, ticks
from common.platformer.assembly import AssembledEnemy
from common.platformer.enemy import AnyEnemy, middle_of_hero
from common.platformer.movement import Inputs
from common.platformer.world import World
from common.progression import Allocation, Party, Sheet
from common.terrain import Terrain
from common.vocabulary import BOSS_ROOM, SPAWN, WAYPOINT

Activity = Literal["entrance", "windup", "attack", "opening", "guard", "hidden"]
_TILE, _COLUMNS, _ROWS = 16, 30, 17
_FLOOR = (_ROWS - 2) * _TILE
_WAYPOINTS = (80, 0), (400, 0), (240, 48), (144, 24), (336, 24)
_FLYING_HEIGHT = 40
_UNDYING = Allocation(hp=900_000)


class Span(NamedTuple):
    activity: Activity
    first: int
    last: int
    """Ticks, both included."""


class ShotPath(NamedTuple):
    shot: str
    born: int
    boxes: tuple[Box, ...]
    """Its hit box on each tick of its life, in sub-pixels."""


def practice_level(balance: Balance, unit: str) -> Level:
    """One walled screen, with the hero on the left, the enemy on the right, and waypoints if it uses them."""
    row = balance.units[unit].platform
    assert row, "a unit that appears on platform stages"
    solid = np.ones((_ROWS, _COLUMNS), bool)
    solid[: _FLOOR // _TILE, 1:-1] = False
    places = [(SPAWN, 176, 0), (unit, 304, _FLYING_HEIGHT * row.FLIES)]
    places += [(WAYPOINT, *it) for it in _WAYPOINTS if row.uses_waypoints]
    things = [_thing(at, kind, (x, _FLOOR - up) * 2) for at, (kind, x, up) in enumerate(places, 1)]
    if row.NEEDS_ROOM or balance.units[unit].boss:
        things.append(_thing(len(things) + 1, BOSS_ROOM, (_TILE, 0, (_COLUMNS - 1) * _TILE, _FLOOR)))
    return Level(Path(f"{unit}.tmx"), "platform", Terrain(solid, (_TILE, _TILE)), tuple(things), ())


@dataclass(frozen=True, slots=True)
class Rehearsal:
    timeline: tuple[Span, ...]
    """What is between two spans is neither a danger nor a chance."""
    paths: tuple[ShotPath, ...]
    bodies: tuple[Box, ...]
    """Its hit box on each tick, from tick 1."""

    @classmethod
    def of(cls, balance: Balance, unit: str, phase: int = 0, seconds: float = 10, seed: int = 0) -> Self:
        """`phase` is a place in the row's `parts`. Attacks that answer the hero's moves do not come."""
        party = Party({HERO: Sheet(allocation=_UNDYING)})
        world = World(practice_level(balance, unit), balance, party, seed=seed)
        (enemy,) = world.enemies
        if phase and isinstance(enemy, AssembledEnemy):
            enemy.hp = max(hundredths(enemy.row.parts[phase].below * enemy.placement.hp) - 1, 1)
        activities, bodies, paths = [], [], []
        for _ in range(ticks(seconds)):
            world.hero.since_hurt = 0  # So that nothing throws him about, or ends on him.
            world.step(Inputs())
            activities.append((world.tick, activity_of(enemy)))
            bodies.append(enemy.box)
            for it in world.hazards:
                if it.born == world.tick and it.source_id == enemy.id:
                    boxes = balance.shots[it.kind].path(it, it.born, world.terrain, middle_of_hero(world))
                    paths.append(ShotPath(it.kind, it.born, tuple(boxes)))
        runs = ((name, [tick for tick, _ in run]) for name, run in groupby(activities, key=lambda it: it[1]))
        return cls(
            tuple(Span(name, run[0], run[-1]) for name, run in runs if name), tuple(paths), tuple(bodies)
        )


def activity_of(enemy: AnyEnemy) -> Activity | None:
    """What it is doing now, as a timeline shows it."""
    pose = enemy.pose
    if pose.endswith("windup") or pose == "appear":
        return "windup"
    if not enemy.tangible:
        return "hidden"
    if pose in ("idle", "move", "guard"):
        return "guard" if enemy.guarded else None
    return "opening" if pose == "stunned" else "entrance" if pose == "entrance" else "attack"


def _thing(id_: int, kind: str, box: tuple[int, int, int, int]) -> Thing:
    x, y = (box[0] + box[2]) // 2, box[3]
    return Thing(id_, kind, "", x, y, box, (x // _TILE, y // _TILE), {})
