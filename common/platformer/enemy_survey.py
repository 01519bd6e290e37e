"""A platform map's enemies, their rooms and their waypoints, checked and placed."""

from dataclasses import replace

from common.balance import Balance, overrides
from common.balance.growth import grown
from common.level import Thing
from common.limits import MAX_SPAWNS
from common.measures import SUBPIXELS, subpixels
from common.platformer.device import Device
from common.platformer.enemy import BehaviourRow, Placement
from common.platformer.room import Room
from common.platformer.settling import Settler, holds
from common.problems import Severity
from common.text import msg, unknown_name
from common.vocabulary import (
    BOSS_ROOM,
    WAYPOINT,
    WAYPOINTS_IN_A_ROOM,
    EnemyProperties,
)

FIRST_SPAWNED_ID = 1 << 32  # Past any object's.
FIRST_SUMMONED_ID = 1 << 48
_WAYPOINT_RANGE = subpixels(240)  # For an enemy that is in no arena.


class EnemySurvey:
    def __init__(self, settler: Settler, balance: Balance) -> None:
        self._settler, self.level, self.balance = settler, settler.level, balance
        self._waypoints = self.level.of_kind(WAYPOINT)
        self._things = {thing.id: thing for thing in self.level.things}

    def rooms(self) -> tuple[Room, ...]:
        rooms, waypoints = [], self.level.of_kind(WAYPOINT)
        for thing in self.level.of_kind(BOSS_ROOM):
            box = self._settler.box(thing, on_grid=True)
            inside = [point for point in waypoints if holds(box, point)]
            for point in inside:
                self._settler.settle(point, Severity.ERROR)
            points = tuple(dict.fromkeys((point.x * SUBPIXELS, point.y * SUBPIXELS) for point in inside))
            units = (
                self.balance.units[it.kind]
                for it in self.level.of_kind(*self.balance.units)
                if holds(box, it)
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
                self._settler.note(Severity.FATAL, thing, cause, "waypoint_count")
            rooms.append(Room(thing.id, box, points))
        return tuple(rooms)

    def enemies(self, rooms: tuple[Room, ...], devices: tuple[Device, ...]) -> tuple[Placement, ...]:
        arenas = [it.room for it in devices if it.room]
        placed = (self._enemy(thing, rooms, arenas) for thing in self.level.of_kind(*self.balance.units))
        return tuple(filter(None, placed))

    def spawners(self, devices: tuple[Device, ...]) -> dict[int, Placement]:
        arenas, firsts = [it.room for it in devices if it.room], {}
        known = self.balance.summonable
        for device in devices:
            thing = self._things[device.id]
            if device.spawns and device.spawns[0] not in known:
                cause = unknown_name(msg("platform enemy"), device.spawns[0], known)
                self._settler.note(
                    Severity.ERROR, thing, msg("{key}: {cause}", key="unit", cause=cause), "unknown_unit"
                )
            elif device.spawns and (
                first := self._enemy(replace(thing, kind=device.spawns[0], name=""), (), arenas)
            ):
                firsts[device.id] = replace(first, id=FIRST_SPAWNED_ID + device.id * MAX_SPAWNS)
        return firsts

    def summonable(self, enemies: tuple[Placement, ...]) -> tuple[Placement, ...]:
        units = list(dict.fromkeys(name for it in enemies for name in it.row.summons))
        placements: list[Placement] = []
        for name in units:  # It grows as it is read: those that are called may call others.
            unit = self.balance.units[name]
            assert unit.platform
            units += [it for it in unit.platform.summons if it not in units]
            first = FIRST_SUMMONED_ID + len(placements)
            placements.append(
                Placement(
                    first, name, name, unit.sprite, unit.platform, 0, 0, unit.level, unit.hp, None, None
                )
            )
        return tuple(placements)

    def check_waypoints(self, enemies: tuple[Placement, ...], rooms: tuple[Room, ...]) -> None:
        used = {point for it in enemies for point in it.waypoints}.union(*(it.waypoints for it in rooms))
        for point in self.level.of_kind(WAYPOINT):
            if (point.x * SUBPIXELS, point.y * SUBPIXELS) not in used:
                cause = msg("this waypoint is outside every boss room, and no enemy goes to it")
                self._settler.note(Severity.WARNING, point, cause, "stray_waypoint")

    def _enemy(self, thing: Thing, rooms: tuple[Room, ...], arenas: list[Room]) -> Placement | None:
        unit = self.balance.units[thing.kind]
        row = unit.platform
        if row is None:
            self._settler.note(
                Severity.WARNING,
                thing,
                msg("this unit appears in battles only, so it is left out"),
                "wrong_mode",
            )
            return None
        is_boss = row.NEEDS_ROOM or unit.boss
        room = next((room for room in rooms if holds(room.box, thing)), None) if is_boss else None
        arena = None if room else next((arena for arena in arenas if holds(arena.box, thing)), None)
        if row.NEEDS_ROOM and not (room or arena):
            self._settler.note(
                Severity.FATAL, thing, msg("this boss is not inside a boss room"), "no_boss_room"
            )
            return None
        waypoints = self._waypoints_of(thing, room or arena) if row.uses_waypoints else ()
        if row.needs_waypoints and not room and len(waypoints) < 2:
            cause = msg(
                "it goes from waypoint to waypoint, and has fewer than two, so it will stay where it is"
            )
            self._settler.note(Severity.WARNING, thing, cause, "no_waypoints")
        own = self.level.read(thing, EnemyProperties, self._settler.problems)
        if own is None:
            return None
        own = self.balance.scaled(own, overrides.of_unit(thing.kind, in_battle=False))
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
        inside = (it for it in self._waypoints if holds(box, it))
        return tuple(dict.fromkeys((it.x * SUBPIXELS, it.y * SUBPIXELS) for it in inside))

    def _stand(self, thing: Thing, row: BehaviourRow) -> tuple[int, int]:
        x, y = self._settler.settle(
            thing, Severity.ERROR, None if row.NEEDS_ROOM else (row.width, row.height)
        )
        if row.starts_on_floor:
            y += self._settler.warn_if_over_void(thing, x, y, (row.width, row.height))
        return x, y
