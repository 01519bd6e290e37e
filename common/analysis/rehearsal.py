"""What an enemy does to a hero who only stands there, by the real rules. For the editor to draw."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from common.balance import Balance
from common.level import Level, Thing
from common.measures import HUNDREDTHS, Box, hundredths, ticks
from common.platformer.assembly import AssembledEnemy
from common.platformer.devices.arena import ArenaRow
from common.platformer.enemy import AnyEnemy, middle_of_hero
from common.platformer.hero import Hero
from common.platformer.movement import Inputs
from common.platformer.world import World
from common.progression import Party
from common.terrain import Terrain
from common.vocabulary import BOSS_ROOM, SPAWN, WAYPOINT

Activity = Literal["entrance", "windup", "attack", "opening", "guard", "hidden"]
_TILE, _COLUMNS, _ROWS = 16, 30, 17
_FLOOR = (_ROWS - 2) * _TILE
_WAYPOINTS = (80, 0), (400, 0), (240, 48), (144, 24), (336, 24)
_FLYING_HEIGHT = 40
_ARENA = "(arena)"  # No row can have this id, and an old table has no arena of its own.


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


def practice_cells() -> NDArray[np.bool_]:
    """The solid cells of one walled screen."""
    solid = np.ones((_ROWS, _COLUMNS), bool)
    solid[: _FLOOR // _TILE, 1:-1] = False
    return solid


def practice_level(balance: Balance, unit: str) -> Level:
    """The hero is on the left, and the enemy on the right, with waypoints if it uses them."""
    row = balance.units[unit].platform
    assert row, "a unit that appears on platform stages"
    places = [(SPAWN, 176, 0), (unit, 304, _FLYING_HEIGHT * row.FLIES)]
    places += [(WAYPOINT, *it) for it in _WAYPOINTS if row.uses_waypoints]
    things = [_thing(at, kind, (x, _FLOOR - up) * 2) for at, (kind, x, up) in enumerate(places, 1)]
    room = BOSS_ROOM if row.NEEDS_ROOM or balance.units[unit].boss else _ARENA
    things.append(_thing(len(things) + 1, room, (_TILE, 0, (_COLUMNS - 1) * _TILE, _FLOOR)))
    return Level(
        Path(f"{unit}.tmx"), "platform", Terrain(practice_cells(), (_TILE, _TILE)), tuple(things), ()
    )


def practice_world(
    balance: Balance, unit: str, phase: int = 0, seed: int = 0, party: Party | None = None
) -> World:
    """`phase` is a place in the row's `parts`. The room shuts, so a bot has nothing to do but fight."""
    devices = {**balance.devices, _ARENA: ArenaRow(kind="arena")}
    level = practice_level(balance, unit)
    world = World(level, balance.model_copy(update={"devices": devices}), party, seed=seed)
    for enemy in world.enemies:
        if phase and isinstance(enemy, AssembledEnemy):
            top, *later = (hundredths(it.below * enemy.placement.hp) for it in enemy.row.parts[phase:])
            whole = (top - 1) // HUNDREDTHS * HUNDREDTHS  # As a hero's plain blows would leave it.
            enemy.hp = whole if whole >= max([*later, 1]) else max(top - 1, 1)
    return world


@contextmanager
def as_dummy(hero: Hero) -> Iterator[None]:
    """For one tick, in which nothing throws him about, or ends on him."""
    since_hurt, hero.since_hurt = hero.since_hurt, 0
    yield
    hero.since_hurt = since_hurt


@dataclass(slots=True)
class Rehearsal:
    """What a world's first enemy has been seen to do."""

    timeline: tuple[Span, ...] = ()
    """What is between two spans is neither a danger nor a chance."""
    paths: tuple[ShotPath, ...] = ()
    guarded: tuple[Span, ...] = ()
    """When its guard is up, whatever else it is doing."""

    @classmethod
    def of(cls, balance: Balance, unit: str, phase: int = 0, seconds: float = 10, seed: int = 0) -> Self:
        return cls.ahead(practice_world(balance, unit, phase, seed), ticks(seconds))

    @classmethod
    def ahead(cls, start: World, length: int) -> Self:
        """Against a dummy, so attacks that answer the hero's moves do not come. `start` is left as it is."""
        rehearsal, world = cls(), start.copy()
        for _ in range(length):
            with as_dummy(world.hero):
                world.step(Inputs())
            rehearsal.watch(world)
        return rehearsal

    def watch(self, world: World) -> None:
        """Call it after each tick. A shot's path is the one that it takes if the hero stays where he is."""
        enemy, tick = practising(world), world.tick
        if enemy and (activity := activity_of(enemy)):
            self.timeline = _extended(self.timeline, activity, tick)
        if enemy and enemy.guarded:
            self.guarded = _extended(self.guarded, "guard", tick)
        for it in world.hazards:
            if it.born == tick and enemy and it.source_id == enemy.id:
                boxes = world.balance.shots[it.kind].path(it, tick, world.terrain, middle_of_hero(world))
                self.paths += (ShotPath(it.kind, tick, tuple(boxes)),)

    def forget_before(self, tick: int) -> None:
        self.timeline = tuple(it for it in self.timeline if it.last >= tick)
        self.guarded = tuple(it for it in self.guarded if it.last >= tick)
        self.paths = tuple(it for it in self.paths if it.born + len(it.boxes) >= tick)


def practising(world: World) -> AnyEnemy | None:
    """The enemy that a practice world was made for, while it lives."""
    return next((it for it in world.enemies if it.placement.summoner is None), None)


def activity_of(enemy: AnyEnemy) -> Activity | None:
    """What it is doing now, as a timeline shows it."""
    pose = enemy.pose
    if pose.endswith("windup") or pose == "appear":
        return "windup"
    if not enemy.tangible:
        return "hidden"
    if pose in ("idle", "move", "guard"):
        return None
    return "opening" if pose == "stunned" else "entrance" if pose == "entrance" else "attack"


def _extended(spans: tuple[Span, ...], activity: Activity, tick: int) -> tuple[Span, ...]:
    if spans and (spans[-1].activity, spans[-1].last) == (activity, tick - 1):
        return *spans[:-1], spans[-1]._replace(last=tick)
    return *spans, Span(activity, tick, tick)


def _thing(id_: int, kind: str, box: tuple[int, int, int, int]) -> Thing:
    x, y = (box[0] + box[2]) // 2, box[3]
    return Thing(id_, kind, "", x, y, box, (x // _TILE, y // _TILE), {})
