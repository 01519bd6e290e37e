"""A platform map's things, checked and placed by the balance table's rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from common.balance import Balance
from common.balance.growth import grown
from common.level import Level, Thing
from common.limits import MAX_SPAWNS
from common.measures import SUBPIXELS, Box, box_at, shifted, subpixels
from common.platformer.bounty import Bounty
from common.platformer.device import Aim, Device, Named, Site
from common.platformer.device_row import DeviceRow, Placing
from common.platformer.enemy import BehaviourRow, Placement
from common.platformer.movement import Physics
from common.platformer.patches import Patches
from common.platformer.progress import Progress
from common.platformer.room import Room
from common.platformer.stage import Stage
from common.platformer.surface import Patch
from common.platformer.sword import Sword
from common.platformer.wiring import wiring_faults
from common.problems import Problem, Severity
from common.tables import keys_referring_to
from common.terrain import Terrain
from common.text import Message, msg, plain_name, unknown_name
from common.vocabulary import (
    BOSS_ROOM,
    SPAWN,
    WAYPOINT,
    WAYPOINTS_IN_A_ROOM,
    EnemyProperties,
    SignProperties,
)

# Things placed by hand are a little off. In cells: how deep feet may sink, and how far a body is eased out.
_SINK_ALLOWED = 0.4
_EASE_ALLOWED = 1.25
_SUMMON_WITHIN = 3
_FIRST_SPAWNED_ID = 1 << 32  # Past any object's.
_FIRST_SUMMONED_ID = 1 << 48
_WAYPOINT_RANGE = subpixels(240)  # For an enemy that is in no arena.


class Fixture(NamedTuple):
    """A device or a pickup on the map, as plain data. `box` is where the hero sets it off."""

    id: int
    kind: str
    name: str
    x: int
    y: int
    box: Box
    sign: SignProperties | None = None

    @classmethod
    def of(cls, device: Device) -> Self:
        return cls(device.id, device.row_id, device.name, device.x, device.y, device.box, device.sign)


@dataclass(frozen=True, slots=True)
class Layout:
    """Positions are feet, in sub-pixels. A thing with a fatal problem is left out."""

    spawn: tuple[int, int] | None
    enemies: tuple[Placement, ...]
    fixtures: tuple[Fixture, ...]
    rooms: tuple[Room, ...]
    """The boss rooms."""
    problems: tuple[Problem, ...]
    devices: tuple[Device, ...] = field(default=(), compare=False)
    """Those that are objects. `stage` has the special terrain too."""
    patches: tuple[Patch, ...] = ()
    spawners: Mapping[int, Placement] = field(default_factory=dict, compare=False)
    """The first enemy that each brings."""
    _stage: Stage | None = field(default=None, compare=False)
    summonable: tuple[Placement, ...] = field(default=(), compare=False)
    """One of each unit that the enemies here can call, as yet nowhere."""
    bounties: tuple[Bounty, ...] = field(default=(), compare=False)

    @classmethod
    def of(cls, level: Level, balance: Balance) -> Self:
        survey = _Survey(level, balance)
        devices = survey.devices()
        spawn, rooms = survey.spawn(), survey.rooms()
        enemies = survey.enemies(rooms, devices)
        spawners = survey.spawners(devices)
        survey.check_goal(enemies, rooms, devices)
        survey.check_waypoints((*enemies, *spawners.values()), rooms)
        bounties = survey.bounties(enemies, devices)
        survey.check_wiring(devices, bounties)
        stage = survey.stage((*devices, *bounties))
        summonable = survey.summonable((*enemies, *spawners.values()))
        fixtures, problems = tuple(map(Fixture.of, devices)), (*level.problems, *survey.problems)
        return cls(
            spawn,
            enemies,
            fixtures,
            rooms,
            problems,
            devices,
            tuple(survey.patches.patches),
            spawners,
            stage,
            summonable,
            bounties,
        )

    @property
    def stage(self) -> Stage:
        assert self._stage, "only `Layout.of` makes a stage"
        return self._stage

    def spawned(self, spawner: int, number: int) -> Placement | None:
        first = self.spawners.get(spawner)
        return first and replace(first, id=first.id + number)

    def summoned(
        self, unit: str, number: int, by: Placement, x: int, y: int, terrain: Terrain
    ) -> Placement | None:
        """As near to a position as it fits. `None` if it does not, or if a walker would have no floor."""
        first = next(it for it in self.summonable if it.unit == unit)
        box = box_at(x, y, subpixels(first.row.width), subpixels(first.row.height))
        shift = terrain.way_out(box, _SUMMON_WITHIN)
        if shift is None or not (first.row.FLIES or terrain.drop(shifted(box, *shift)) is not None):
            return None
        return replace(
            first,
            id=first.id + number * len(self.summonable),
            x=x + shift[0],
            y=y + shift[1],
            arena=by.lair,
            waypoints=by.waypoints,
            summoner=by.summoner or by.id,
        )

    def with_keepers_back(self, progress: Progress) -> Progress:
        """An arena is fought again after a restart, if the hero left in it what he cannot do without."""
        keepers = [it for it in self.enemies if it.arena and it.row.holds_key]
        keepers += [it.owner for it in self.bounties if it.id not in progress.done]
        return replace(progress, done=progress.done - {it.arena.id for it in keepers if it.arena})

    def unit_of(self, enemy: int) -> str:
        if enemy >= _FIRST_SUMMONED_ID:
            return self.summonable[(enemy - _FIRST_SUMMONED_ID) % len(self.summonable)].unit
        first = self.spawners.get((enemy - _FIRST_SPAWNED_ID) // MAX_SPAWNS)
        return (first or next(it for it in self.enemies if it.id == enemy)).unit

    def is_spawned(self, placement: Placement) -> bool:
        """Whether a spawner here, as it is now, would have brought that enemy."""
        return placement == self.spawned(*divmod(placement.id - _FIRST_SPAWNED_ID, MAX_SPAWNS))


def fixture_box(kind: str, x: int, y: int, balance: Balance) -> Box:
    """Where the hero sets off a point object of a class."""
    physics = Physics.of(balance.movement)
    row = balance.device_rows.get(kind) or balance.pickup("potion")
    return row.box(Site(0, kind, "", x, y, (x, y, x, y), physics, Sword()))


class _Survey:
    def __init__(self, level: Level, balance: Balance) -> None:
        self.level, self.balance = level, balance
        self.physics = Physics.of(balance.movement)
        self.sword = Sword.of(balance.combat, self.physics)
        self.patches = Patches(level, balance.terrain, balance.classes, self.physics, self.sword)
        self.terrain: Terrain = self.patches.terrain
        self.problems = list(self.patches.problems)
        self._waypoints = level.of_kind(WAYPOINT)
        self._things = {thing.id: thing for thing in level.things}

    def spawn(self) -> tuple[int, int] | None:
        spawns = self.level.of_kind(SPAWN)
        if not spawns:
            cause = msg('no spawn. Add an object of the class "spawn" where the hero starts')
            self.problems.append(Problem(Severity.FATAL, self.level.path, cause, code="no_spawn"))
            return None
        for extra in spawns[1:]:
            self._note(
                Severity.FATAL, extra, msg("a second spawn. A platform map has only one"), "second_spawn"
            )
        size = self.balance.movement.width, self.balance.movement.height
        x, y = self._settle(spawns[0], Severity.FATAL, size)
        self._warn_if_over_void(spawns[0], x, y, size)
        return x, y

    def rooms(self) -> tuple[Room, ...]:
        rooms, waypoints = [], self.level.of_kind(WAYPOINT)
        for thing in self.level.of_kind(BOSS_ROOM):
            box = self._box(thing, on_grid=True)
            inside = [point for point in waypoints if _holds(box, point)]
            for point in inside:
                self._settle(point, Severity.ERROR)
            points = tuple(dict.fromkeys((point.x * SUBPIXELS, point.y * SUBPIXELS) for point in inside))
            units = (
                self.balance.units[it.kind]
                for it in self.level.of_kind(*self.balance.units)
                if _holds(box, it)
            )
            needs = {
                it.platform.NEEDS_ROOM for it in units if it.platform and (it.boss or it.platform.NEEDS_ROOM)
            }
            if len(points) != WAYPOINTS_IN_A_ROOM and needs != {False}:
                cause = msg(
                    "a boss room needs {needed} separate waypoints inside it, and this has {count}",
                    needed=WAYPOINTS_IN_A_ROOM,
                    count=len(points),
                )
                self._note(Severity.FATAL, thing, cause, "waypoint_count")
            rooms.append(Room(thing.id, box, points))
        return tuple(rooms)

    def devices(self) -> tuple[Device, ...]:
        level, table = self.level, self.balance.device_rows
        rows: dict[int, DeviceRow] = {}
        for thing in level.things:
            if usual := table.get(thing.kind):
                own = {key: thing.properties[key] for key in usual.object_keys if key in thing.properties}
                if row := level.read(replace(thing, properties=own), type(usual), self.problems, usual):
                    rows[thing.id] = row
        referred = {
            getattr(row, key) for row in rows.values() for key in keys_referring_to(type(row), "object")
        }
        objects = {
            name: Named(
                getattr(rows.get(it.id), "kind", ""),
                (it.x * SUBPIXELS, it.y * SUBPIXELS),
                tuple((x * SUBPIXELS, y * SUBPIXELS) for x, y in it.points),
            )
            for it in reversed((*level.things, *level.lines))
            for name in (plain_name(it.name), str(it.id))
            if name and name in referred
        }
        carried = frozenset(name for name, row in self.balance.pickups.items() if row.CARRIED)
        needed = frozenset(getattr(it, "needs", "") for it in rows.values())
        devices = []
        for key, row in rows.items():
            thing = self._things[key]
            place = thing.x * SUBPIXELS, thing.y * SUBPIXELS, self._box(thing, on_grid=row.ON_GRID)
            is_referred_to = plain_name(thing.name) in objects or str(key) in objects
            site = Site(
                key,
                thing.kind,
                thing.name,
                *place,
                self.physics,
                self.sword,
                objects,
                carried,
                is_referred_to,
                needed,
            )
            devices.append(self._device(thing, row, site))
        placed = tuple(filter(None, devices))
        self.terrain = self.terrain.adding(piece for device in placed for piece in device.pieces)
        return placed

    def enemies(self, rooms: tuple[Room, ...], devices: tuple[Device, ...]) -> tuple[Placement, ...]:
        arenas = [it.room for it in devices if it.room]
        placed = (self._enemy(thing, rooms, arenas) for thing in self.level.of_kind(*self.balance.units))
        return tuple(filter(None, placed))

    def spawners(self, devices: tuple[Device, ...]) -> dict[int, Placement]:
        arenas, firsts = [it.room for it in devices if it.room], {}
        known = [
            name for name, it in self.balance.units.items() if it.platform and not it.platform.NEEDS_ROOM
        ]
        for device in devices:
            thing = self._things[device.id]
            if device.spawns and device.spawns[0] not in known:
                cause = unknown_name(msg("platform enemy"), device.spawns[0], known)
                self._note(
                    Severity.ERROR, thing, msg("{key}: {cause}", key="unit", cause=cause), "unknown_unit"
                )
            elif device.spawns and (
                first := self._enemy(replace(thing, kind=device.spawns[0], name=""), (), arenas)
            ):
                firsts[device.id] = replace(first, id=_FIRST_SPAWNED_ID + device.id * MAX_SPAWNS)
        return firsts

    def summonable(self, enemies: tuple[Placement, ...]) -> tuple[Placement, ...]:
        units = list(dict.fromkeys(name for it in enemies for name in it.row.summons))
        placements: list[Placement] = []
        for name in units:  # It grows as it is read: those that are called may call others.
            unit = self.balance.units[name]
            assert unit.platform
            units += [it for it in unit.platform.summons if it not in units]
            first = _FIRST_SUMMONED_ID + len(placements)
            placements.append(
                Placement(
                    first, name, name, unit.sprite, unit.platform, 0, 0, unit.level, unit.hp, None, None
                )
            )
        return tuple(placements)

    def bounties(self, enemies: tuple[Placement, ...], devices: tuple[Device, ...]) -> tuple[Bounty, ...]:
        needed = {it.needs for it in devices if it.needs}
        return tuple(
            Bounty(enemy, roll, self.physics, self.sword)
            for enemy in (enemies if needed else ())
            for roll in enemy.row.rolls
            if roll.chance == 1 and roll.item in needed and self.balance.pickup(roll.item).CARRIED
        )

    def check_wiring(self, devices: tuple[Device, ...], bounties: tuple[Bounty, ...]) -> None:
        for device, fault in wiring_faults((*devices, *bounties), self.balance):
            self._note(fault.severity, self._things[device.id], fault.cause, fault.code)

    def check_waypoints(self, enemies: tuple[Placement, ...], rooms: tuple[Room, ...]) -> None:
        used = {point for it in enemies for point in it.waypoints}.union(*(it.waypoints for it in rooms))
        for point in self.level.of_kind(WAYPOINT):
            if (point.x * SUBPIXELS, point.y * SUBPIXELS) not in used:
                cause = msg("this waypoint is outside every boss room, and no enemy goes to it")
                self._note(Severity.WARNING, point, cause, "stray_waypoint")

    def stage(self, devices: tuple[Device, ...]) -> Stage:
        return Stage(self.terrain, self.physics, self.sword, (*devices, *self.patches.surfaces))

    def check_goal(
        self, enemies: tuple[Placement, ...], rooms: tuple[Room, ...], devices: tuple[Device, ...]
    ) -> None:
        for room, thing in zip(rooms, self.level.of_kind(BOSS_ROOM), strict=True):
            if not any(enemy.room == room for enemy in enemies):
                self._note(Severity.ERROR, thing, msg("this boss room has no boss inside it"), "no_boss")
        if not any(enemy.row.holds_key for enemy in enemies) and not any(
            it.aim is Aim.EXIT for it in devices
        ):
            cause = msg("no goal. Add a portal, a key, or a boss that always drops the key")
            self.problems.append(Problem(Severity.ERROR, self.level.path, cause, code="no_goal"))

    def _device(self, thing: Thing, row: DeviceRow, site: Site) -> Device | None:
        if row.PLACING is not Placing.RECTANGLE:
            x, y = self._settle(thing, Severity.ERROR)
            site = replace(site, x=x, y=y)
        elif site.drawn[0] == site.drawn[2] or site.drawn[1] == site.drawn[3]:
            self._note(
                Severity.ERROR, thing, msg("it must be a rectangle, so it is left out"), "not_a_rectangle"
            )
            return None
        device = row.create(site)
        if device.RESTARTS:
            size = self.balance.movement.width, self.balance.movement.height
            self._warn_if_over_void(thing, site.x, site.y, size)
        for fault in device.faults(self.terrain):
            self._note(fault.severity, thing, fault.cause, fault.code)
        return device

    def _box(self, thing: Thing, *, on_grid: bool) -> Box:
        width, height = self.terrain.tile_size if on_grid else (1, 1)
        left, top, right, bottom = thing.box
        left, top, right, bottom = (
            left - left % width,
            top - top % height,
            right + -right % width,
            bottom + -bottom % height,
        )
        return left * SUBPIXELS, top * SUBPIXELS, right * SUBPIXELS, bottom * SUBPIXELS

    def _enemy(self, thing: Thing, rooms: tuple[Room, ...], arenas: list[Room]) -> Placement | None:
        unit = self.balance.units[thing.kind]
        row = unit.platform
        if row is None:
            self._note(
                Severity.WARNING,
                thing,
                msg("this unit appears in battles only, so it is left out"),
                "wrong_mode",
            )
            return None
        is_boss = row.NEEDS_ROOM or unit.boss
        room = next((room for room in rooms if _holds(room.box, thing)), None) if is_boss else None
        arena = None if room else next((arena for arena in arenas if _holds(arena.box, thing)), None)
        if row.NEEDS_ROOM and not (room or arena):
            self._note(Severity.FATAL, thing, msg("this boss is not inside a boss room"), "no_boss_room")
            return None
        waypoints = self._waypoints_of(thing, room or arena) if row.uses_waypoints else ()
        if row.needs_waypoints and not room and len(waypoints) < 2:
            cause = msg(
                "it goes from waypoint to waypoint, and has fewer than two, so it will stay where it is"
            )
            self._note(Severity.WARNING, thing, cause, "no_waypoints")
        own = self.level.read(thing, EnemyProperties, self.problems)
        if own is None:
            return None
        x, y = self._stand(thing, row)
        left, right = (
            None if side is None else subpixels(side) for side in (own.patrol_left, own.patrol_right)
        )
        level = own.level or unit.level
        gained = max(level - unit.level, 0)
        hp = own.hp or grown(unit.hp, unit.growth.hp, gained)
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
            arena,
            is_boss,
            waypoints,
            1 + unit.growth.damage * gained,
        )

    def _waypoints_of(self, thing: Thing, lair: Room | None) -> tuple[tuple[int, int], ...]:
        x, y, reach = thing.x * SUBPIXELS, thing.y * SUBPIXELS, _WAYPOINT_RANGE
        box = lair.box if lair else (x - reach, y - reach, x + reach, y + reach)
        inside = (it for it in self._waypoints if _holds(box, it))
        return tuple(dict.fromkeys((it.x * SUBPIXELS, it.y * SUBPIXELS) for it in inside))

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
                Severity.ERROR if left <= x <= right and y < top else severity,
                thing,
                msg("off the map"),
                "off_map",
            )
            return x, y
        shift = self.terrain.way_out(box_at(x, y, 2, 1), _SINK_ALLOWED)
        if shift and size:
            shift = self.terrain.way_out(box_at(x, y, subpixels(size[0]), subpixels(size[1])), _EASE_ALLOWED)
        if shift is None:
            self._note(severity, thing, msg("inside a wall"), "inside_wall")
            return x, y
        return x + shift[0], y + shift[1]

    def _warn_if_over_void(self, thing: Thing, x: int, y: int, size: tuple[int, int]) -> int:
        """Returns how far below the ground is."""
        fall = self.terrain.drop(box_at(x, y, subpixels(size[0]), subpixels(size[1])))
        if fall is None and not (self.problems and self.problems[-1].object_id == thing.id):
            self._note(Severity.WARNING, thing, msg("there is no ground under it"), "no_ground")
        return fall or 0

    def _note(self, severity: Severity, thing: Thing, cause: Message, code: str = "") -> None:
        self.problems.append(self.level.problem(severity, thing, cause, code))


def _holds(box: Box, thing: Thing) -> bool:
    return box[0] <= thing.x * SUBPIXELS <= box[2] and box[1] <= thing.y * SUBPIXELS <= box[3]
