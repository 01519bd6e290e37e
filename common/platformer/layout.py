"""A platform map's things, checked and placed by the balance table's rules."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from common.balance import Balance
from common.level import Level, Thing
from common.measures import SUBPIXELS, Box, box_at, subpixels
from common.platformer.enemy import BehaviourRow, Placement
from common.platformer.room import Room
from common.problems import Problem, Severity
from common.text import Message, msg
from common.vocabulary import (
    BOSS_ROOM,
    CHECKPOINT,
    KEY,
    PORTAL,
    POTION,
    SIGN,
    SPAWN,
    WAYPOINT,
    WAYPOINTS_IN_A_ROOM,
    EnemyProperties,
    SignProperties,
)

# Things placed by hand are a little off. In cells: how deep feet may sink, and how far a body is eased out.
_SINK_ALLOWED = 0.4
_EASE_ALLOWED = 1.25


class Fixture(NamedTuple):
    """A checkpoint, portal, potion, key or sign. `box` is where the hero sets it off."""

    id: int
    kind: str
    name: str
    x: int
    y: int
    box: Box
    sign: SignProperties | None = None


@dataclass(frozen=True, slots=True)
class Layout:
    """Positions are feet, in sub-pixels. A thing with a fatal problem is left out."""

    spawn: tuple[int, int] | None
    enemies: tuple[Placement, ...]
    fixtures: tuple[Fixture, ...]
    rooms: tuple[Room, ...]
    problems: tuple[Problem, ...]

    @classmethod
    def of(cls, level: Level, balance: Balance) -> Self:
        survey = _Survey(level, balance)
        spawn, rooms, fixtures = survey.spawn(), survey.rooms(), survey.fixtures()
        enemies = survey.enemies(rooms)
        survey.check_goal(enemies, rooms)
        return cls(spawn, enemies, fixtures, rooms, (*level.problems, *survey.problems))


def fixture_box(kind: str, x: int, y: int, balance: Balance) -> Box:
    things = balance.things
    width, height = {
        CHECKPOINT: (things.checkpoint_width, things.checkpoint_height),
        PORTAL: (things.portal_width, things.portal_height),
        SIGN: (2 * things.sign_range, things.sign_range),
    }.get(kind, (things.pickup_size, things.pickup_size))
    return box_at(x, y, subpixels(width), subpixels(height))


class _Survey:
    def __init__(self, level: Level, balance: Balance) -> None:
        self.level, self.terrain, self.balance = level, level.terrain, balance
        self.problems: list[Problem] = []

    def spawn(self) -> tuple[int, int] | None:
        spawns = self.level.of_kind(SPAWN)
        if not spawns:
            cause = msg('no spawn. Add an object of the class "spawn" where the hero starts')
            self.problems.append(Problem(Severity.FATAL, self.level.path, cause))
            return None
        for extra in spawns[1:]:
            self._note(Severity.FATAL, extra, msg("a second spawn. A platform map has only one"))
        size = self.balance.movement.width, self.balance.movement.height
        x, y = self._settle(spawns[0], Severity.FATAL, size)
        self._warn_if_over_void(spawns[0], x, y, size)
        return x, y

    def rooms(self) -> tuple[Room, ...]:
        rooms, waypoints = [], self.level.of_kind(WAYPOINT)
        width, height = self.terrain.tile_size
        for thing in self.level.of_kind(BOSS_ROOM):
            left, top, right, bottom = thing.box
            cells = (
                left // width * width,
                top // height * height,
                -(-right // width) * width,
                -(-bottom // height) * height,
            )
            box = (cells[0] * SUBPIXELS, cells[1] * SUBPIXELS, cells[2] * SUBPIXELS, cells[3] * SUBPIXELS)
            inside = [point for point in waypoints if _holds(box, point)]
            for point in inside:
                self._settle(point, Severity.ERROR)
            points = tuple(dict.fromkeys((point.x * SUBPIXELS, point.y * SUBPIXELS) for point in inside))
            if len(points) != WAYPOINTS_IN_A_ROOM:
                cause = msg(
                    "a boss room needs {needed} separate waypoints inside it, and this has {count}",
                    needed=WAYPOINTS_IN_A_ROOM,
                    count=len(points),
                )
                self._note(Severity.FATAL, thing, cause)
            rooms.append(Room(thing.id, box, points))
        for point in waypoints:
            if not any(_holds(room.box, point) for room in rooms):
                self._note(Severity.WARNING, point, msg("this waypoint is outside every boss room"))
        return tuple(rooms)

    def fixtures(self) -> tuple[Fixture, ...]:
        fixtures = []
        for thing in self.level.of_kind(CHECKPOINT, PORTAL, POTION, KEY, SIGN):
            x, y = self._settle(thing, Severity.ERROR)
            if thing.kind == CHECKPOINT:
                self._warn_if_over_void(
                    thing, x, y, (self.balance.movement.width, self.balance.movement.height)
                )
            sign = self.level.read(thing, SignProperties, self.problems) if thing.kind == SIGN else None
            if sign and not sign.text.strip():
                self._note(Severity.WARNING, thing, msg("this sign has no text"))
            box = fixture_box(thing.kind, x, y, self.balance)
            fixtures.append(Fixture(thing.id, thing.kind, thing.name, x, y, box, sign))
        return tuple(fixtures)

    def enemies(self, rooms: tuple[Room, ...]) -> tuple[Placement, ...]:
        placed = (self._enemy(thing, rooms) for thing in self.level.of_kind(*self.balance.units))
        return tuple(filter(None, placed))

    def check_goal(self, enemies: tuple[Placement, ...], rooms: tuple[Room, ...]) -> None:
        for room, thing in zip(rooms, self.level.of_kind(BOSS_ROOM), strict=True):
            if not any(enemy.room == room for enemy in enemies):
                self._note(Severity.ERROR, thing, msg("this boss room has no boss inside it"))
        holds_key = any(enemy.row.holds_key for enemy in enemies)
        if not holds_key and not self.level.of_kind(PORTAL, KEY):
            cause = msg("no goal. Add a portal, a key, or a boss that always drops the key")
            self.problems.append(Problem(Severity.ERROR, self.level.path, cause))

    def _enemy(self, thing: Thing, rooms: tuple[Room, ...]) -> Placement | None:
        unit = self.balance.units[thing.kind]
        row = unit.platform
        if row is None:
            self._note(Severity.WARNING, thing, msg("this unit appears in battles only, so it is left out"))
            return None
        room = next((room for room in rooms if _holds(room.box, thing)), None) if row.NEEDS_ROOM else None
        if row.NEEDS_ROOM and room is None:
            self._note(Severity.FATAL, thing, msg("this boss is not inside a boss room"))
            return None
        own = self.level.read(thing, EnemyProperties, self.problems)
        if own is None:
            return None
        x, y = self._stand(thing, row)
        left, right = (
            None if side is None else subpixels(side) for side in (own.patrol_left, own.patrol_right)
        )
        level, hp = own.level or unit.level, own.hp or unit.hp
        return Placement(
            thing.id,
            thing.name or thing.kind,
            thing.kind,
            unit.sprite,
            row,
            x,
            y,
            level,
            hp,
            left,
            right,
            room,
        )

    def _stand(self, thing: Thing, row: BehaviourRow) -> tuple[int, int]:
        x, y = self._settle(thing, Severity.ERROR, None if row.NEEDS_ROOM else (row.width, row.height))
        if row.PATROLS and not row.FLIES:
            y += self._warn_if_over_void(thing, x, y, (row.width, row.height))
        return x, y

    def _settle(
        self, thing: Thing, severity: Severity, size: tuple[int, int] | None = None
    ) -> tuple[int, int]:
        """A thing's position, eased out of any terrain that it grazes. One that is buried is a problem."""
        x, y = thing.x * SUBPIXELS, thing.y * SUBPIXELS
        left, top, right, bottom = self.terrain.bounds
        if not (left <= x <= right and top <= y <= bottom):
            # The top is open, so a hero can drop in from above it.
            self._note(
                Severity.ERROR if left <= x <= right and y < top else severity, thing, msg("off the map")
            )
            return x, y
        shift = self.terrain.way_out(box_at(x, y, 2, 1), _SINK_ALLOWED)
        if shift and size:
            shift = self.terrain.way_out(box_at(x, y, subpixels(size[0]), subpixels(size[1])), _EASE_ALLOWED)
        if shift is None:
            self._note(severity, thing, msg("inside a wall"))
            return x, y
        return x + shift[0], y + shift[1]

    def _warn_if_over_void(self, thing: Thing, x: int, y: int, size: tuple[int, int]) -> int:
        """Returns how far below the ground is."""
        fall = self.terrain.drop(box_at(x, y, subpixels(size[0]), subpixels(size[1])))
        if fall is None and not (self.problems and self.problems[-1].object_id == thing.id):
            self._note(Severity.WARNING, thing, msg("there is no ground under it"))
        return fall or 0

    def _note(self, severity: Severity, thing: Thing, cause: Message) -> None:
        self.problems.append(self.level.problem(severity, thing, cause))


def _holds(box: Box, thing: Thing) -> bool:
    return box[0] <= thing.x * SUBPIXELS <= box[2] and box[1] <= thing.y * SUBPIXELS <= box[3]
