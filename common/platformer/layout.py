"""A platform map's things, checked and placed by the balance table's rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from common.balance import Balance, overrides
from common.level import Level, Thing
from common.limits import MAX_SPAWNS
from common.measures import SUBPIXELS, Box, box_at, shifted, subpixels
from common.platformer.bounty import Bounty
from common.platformer.device import Aim, Device, Named, Site
from common.platformer.device_row import DeviceRow, Placing
from common.platformer.enemy import Placement
from common.platformer.enemy_survey import FIRST_SPAWNED_ID, FIRST_SUMMONED_ID, EnemySurvey
from common.platformer.movement import Physics
from common.platformer.patches import Patches
from common.platformer.progress import Progress
from common.platformer.room import Room
from common.platformer.settling import Settler
from common.platformer.stage import Stage
from common.platformer.surface import Patch
from common.platformer.sword import Sword
from common.platformer.wiring import wiring_faults
from common.problems import Problem, Severity
from common.tables import keys_referring_to
from common.terrain import Terrain
from common.text import msg, plain_name
from common.vocabulary import (
    BOSS_ROOM,
    SPAWN,
    SignProperties,
)

_SUMMON_WITHIN = 3  # cells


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
    def of(cls, level: Level, balance: Balance, *, every_device: bool = False) -> Self:
        """With `every_device`, also those that are only on another difficulty. The problems are the same."""
        survey = _Survey(level, balance)
        devices = survey.devices()
        spawn, rooms = survey.spawn(), survey.foes.rooms()
        enemies = survey.foes.enemies(rooms, devices)
        spawners = survey.foes.spawners(devices)
        survey.check_goal(enemies, rooms, devices)
        survey.foes.check_waypoints((*enemies, *spawners.values()), rooms)
        bounties = survey.bounties(enemies, devices)
        survey.check_wiring(devices, bounties)
        devices = devices if every_device else _present(devices, balance)
        stage = survey.stage((*devices, *bounties))
        summonable = survey.foes.summonable((*enemies, *spawners.values()))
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
        if enemy >= FIRST_SUMMONED_ID:
            return self.summonable[(enemy - FIRST_SUMMONED_ID) % len(self.summonable)].unit
        first = self.spawners.get((enemy - FIRST_SPAWNED_ID) // MAX_SPAWNS)
        return (first or next(it for it in self.enemies if it.id == enemy)).unit

    def is_spawned(self, placement: Placement) -> bool:
        """Whether a spawner here, as it is now, would have brought that enemy."""
        return placement == self.spawned(*divmod(placement.id - FIRST_SPAWNED_ID, MAX_SPAWNS))


def fixture_box(kind: str, x: int, y: int, balance: Balance) -> Box:
    """Where the hero sets off a point object of a class."""
    physics = Physics.of(balance.movement)
    row = balance.device_rows.get(kind) or balance.pickup("potion")
    return row.box(Site(0, kind, "", x, y, (x, y, x, y), physics, Sword()))


def _present(devices: tuple[Device, ...], balance: Balance) -> tuple[Device, ...]:
    """On the difficulties in force. A door's key is on all of them, or a route could hold on one alone."""
    needed = {it.needs for it in devices if it.needs}
    return tuple(it for it in devices if not it.only_on or it.gives in needed or balance.is_on(it.only_on))


class _Survey:
    def __init__(self, level: Level, balance: Balance) -> None:
        self.level, self.balance = level, balance
        self.physics = Physics.of(balance.movement)
        self.sword = Sword.of(balance.combat, self.physics)
        self.patches = Patches(level, balance.terrain, balance.classes, self.physics, self.sword)
        self.problems = list(self.patches.problems)
        self._settler = Settler(level, self.patches.terrain, self.problems)
        self.foes = EnemySurvey(self._settler, balance)
        self._things = {thing.id: thing for thing in level.things}

    def spawn(self) -> tuple[int, int] | None:
        spawns = self.level.of_kind(SPAWN)
        if not spawns:
            cause = msg('no spawn. Add an object of the class "spawn" where the hero starts')
            self.problems.append(Problem(Severity.FATAL, self.level.path, cause, code="no_spawn"))
            return None
        for extra in spawns[1:]:
            self._settler.note(
                Severity.FATAL, extra, msg("a second spawn. A platform map has only one"), "second_spawn"
            )
        size = self.balance.movement.width, self.balance.movement.height
        x, y = self._settler.settle(spawns[0], Severity.FATAL, size)
        self._settler.warn_if_over_void(spawns[0], x, y, size)
        return x, y

    def devices(self) -> tuple[Device, ...]:
        level, table = self.level, self.balance.device_rows
        rows: dict[int, DeviceRow] = {}
        for thing in level.things:
            if usual := table.get(thing.kind):
                own = {key: thing.properties[key] for key in usual.object_keys if key in thing.properties}
                if off := {key: "" for key, value in own.items() if usual.is_switched_off(key, value)}:
                    own, usual = own | off, usual.model_copy(update=off)
                if row := level.read(replace(thing, properties=own), type(usual), self.problems, usual):
                    section = "devices" if thing.kind in self.balance.devices else "pickups"
                    rows[thing.id] = self.balance.scaled(row, overrides.of_device(section, thing.kind, own))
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
            place = thing.x * SUBPIXELS, thing.y * SUBPIXELS, self._settler.box(thing, on_grid=row.ON_GRID)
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
        self._settler.terrain = self._settler.terrain.adding(
            piece for device in placed for piece in device.pieces
        )
        return placed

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
            self._settler.note(fault.severity, self._things[device.id], fault.cause, fault.code)

    def stage(self, devices: tuple[Device, ...]) -> Stage:
        return Stage(self._settler.terrain, self.physics, self.sword, (*devices, *self.patches.surfaces))

    def check_goal(
        self, enemies: tuple[Placement, ...], rooms: tuple[Room, ...], devices: tuple[Device, ...]
    ) -> None:
        for room, thing in zip(rooms, self.level.of_kind(BOSS_ROOM), strict=True):
            if not any(enemy.room == room for enemy in enemies):
                self._settler.note(
                    Severity.ERROR, thing, msg("this boss room has no boss inside it"), "no_boss"
                )
        if not any(enemy.row.holds_key for enemy in enemies) and not any(
            it.aim is Aim.EXIT for it in devices
        ):
            cause = msg("no goal. Add a portal, a key, or a boss that always drops the key")
            self.problems.append(Problem(Severity.ERROR, self.level.path, cause, code="no_goal"))

    def _device(self, thing: Thing, row: DeviceRow, site: Site) -> Device | None:
        if row.PLACING is not Placing.RECTANGLE:
            x, y = self._settler.settle(thing, Severity.ERROR)
            site = replace(site, x=x, y=y)
        elif site.drawn[0] == site.drawn[2] or site.drawn[1] == site.drawn[3]:
            self._settler.note(
                Severity.ERROR, thing, msg("it must be a rectangle, so it is left out"), "not_a_rectangle"
            )
            return None
        device = row.create(site)
        if device.RESTARTS:
            size = self.balance.movement.width, self.balance.movement.height
            self._settler.warn_if_over_void(thing, site.x, site.y, size)
        for fault in device.faults(self._settler.terrain):
            self._settler.note(fault.severity, thing, fault.cause, fault.code)
        return device
