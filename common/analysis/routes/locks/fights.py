"""Shuts each boss room and arena round the hero, and proves a blow on every enemy that keeps it shut."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, zip_longest
from typing import NamedTuple

from common.analysis.routes.atlas import Atlas
from common.analysis.routes.explorer import Arrival, Explorer
from common.analysis.routes.ground import Target
from common.analysis.routes.locks.dead_end import Cause, DeadEnd, inputs_to
from common.analysis.routes.locks.haunts import Dummy, haunts
from common.analysis.routes.traps import traps
from common.measures import SUBPIXELS, Box, around, encloses, grown, overlap, ticks
from common.pieces import Piece
from common.platformer.buttons import Buttons
from common.platformer.enemy import Placement
from common.platformer.layout import Layout
from common.platformer.movement import Physics, standing
from common.platformer.room import Room
from common.platformer.stage import Stage
from common.platformer.state import StageState
from common.platformer.step import advance

_GLANCE, _LONG_WATCH = ticks(2), ticks(30)
_MOST_ENTRANCES = 6
_MOST_STANDS = 8
_BOXES_APART = 16 * SUBPIXELS
_BESIDE_A_LEG = 96 * SUBPIXELS
_TO_SPARE = 2 * SUBPIXELS


class Blow(NamedTuple):
    inputs: tuple[Buttons, ...]
    """From the spawn."""
    box: Box
    """Where the enemy is at times, and the blade is on the last tick."""


class Fights(NamedTuple):
    blows: dict[int, Blow]
    """By the id of the enemy."""
    dead_ends: list[DeadEnd]
    unwinnable: list[Room]

    def bars(self, path: Sequence[tuple[int, int]], physics: Physics) -> bool:
        """Whether a path of the feet, in pixels, enters a room that would never open again."""
        return any(
            encloses(room.box, physics.body(x * SUBPIXELS, y * SUBPIXELS))
            for room in self.unwinnable
            for x, y in path
        )


def fights(layout: Layout, explorer: Explorer, budget: int) -> Fights:
    """`explorer` has finished its spread. Raises `OutOfBudget`."""
    found, stage = Fights({}, [], []), explorer.atlas.stage
    guards: dict[Room, dict[int, Placement]] = {}
    spawned = (it for it in layout.spawners.items() if stage.devices[it[0]].signal in ("", *stage.signals))
    for key, foe in (*((it.id, it) for it in layout.enemies), *spawned):
        if foe.lair:
            guards.setdefault(foe.lair, {})[key] = foe
    for room, foes in guards.items():
        ring = _ShutRoom(stage, room, budget)
        starts = [it for entrance in _entrances(explorer, room) for it in ring.starts(entrance)]
        for key, foe in foes.items():
            blows = [ring.blow(foe, *start) for start in starts]
            failed = [start for (start, _), blow in zip(starts, blows, strict=True) if blow is None]
            if failed and len(failed) == len(starts):
                found.dead_ends.append(DeadEnd.at(failed[0], Cause.FOE, key))
                found.unwinnable.append(room)
            elif failed:
                found.dead_ends.append(DeadEnd.at(failed[0], Cause.FOE_FROM_HERE, key))
            if struck := [it for it in blows if it and it.inputs]:
                found.blows[key] = min(struck, key=lambda it: len(it.inputs))
    return found


def _entrances(explorer: Explorer, room: Room) -> list[Arrival]:
    """The ticks on which the room would shut: the first and last few that differ in place or gains."""
    stage, found = explorer.atlas.stage, dict[object, Arrival]()

    def is_inside(state: StageState) -> bool:
        return encloses(room.box, stage.physics.body(*state.motion[:2]))

    def may_enter(source: Arrival, arrival: Arrival) -> bool:
        """A leg may cross a room and end outside it."""
        ends = around([(*it.state.motion[:2], *it.state.motion[:2]) for it in (source, arrival)])
        return (
            overlap(grown(ends, _BESIDE_A_LEG), room.box)
            and room.id not in source.state.progress.done
            and not any(is_inside(it.state) for it in reversed(source.chain()))
        )

    for arrival in (it for arrivals in explorer.arrivals.values() for it in arrivals):
        source = arrival.source
        if source is None and is_inside(arrival.state):
            found[None] = arrival
        elif source and may_enter(source, arrival):
            before = source.state
            for count, buttons in enumerate(arrival.inputs, 1):
                if is_inside(state := advance(before, buttons, stage)):
                    # With no enemies, an arena has cleared itself on this tick.
                    state = state._replace(progress=before.progress)
                    key = *(it // (4 * stage.terrain.cell_width) for it in state.motion[:2]), source.gains
                    found.setdefault(key, replace(arrival, state=state, inputs=arrival.inputs[:count]))
                    break
                before = state
    listed = sorted(found.values(), key=lambda it: it.state.tick)
    return list(dict.fromkeys(listed[: _MOST_ENTRANCES // 2] + listed[-_MOST_ENTRANCES // 2 :]))


class _ShutRoom:
    def __init__(self, stage: Stage, room: Room, budget: int) -> None:
        self._room, self._budget = room, budget
        # `Progress.shut` stops the hero, and these walls tell the corridors so.
        (left, top, right, bottom), outer = room.box, grown(room.box, stage.terrain.cell_width)
        walls = [
            (outer[0], outer[1], left, bottom),
            (right, outer[1], outer[2], bottom),
            (left, outer[1], right, top),
        ]
        walls += [(outer[0], bottom, outer[2], outer[3])] * (bottom < stage.terrain.bounds[3])
        devices = [it for it in stage.devices.values() if not it.room]
        self._stage = Stage(stage.terrain.adding(map(Piece.of, walls)), stage.physics, stage.sword, devices)
        self._atlas = Atlas(self._stage, ())

    def starts(self, entrance: Arrival) -> Iterator[tuple[Arrival, list[Arrival]]]:
        """The entrance, and each pit from which he cannot get back to it. Each has the ground beyond it."""
        state = entrance.state
        entrance = replace(
            entrance, state=state._replace(progress=replace(state.progress, shut=self._room.box))
        )
        explorer = Explorer(self._atlas, self._budget, graded=False)
        ground = [it for it in explorer.spread(entrance.state) if it.stretch]
        yield entrance, ground
        for trap in islice(traps(explorer, ()), _MOST_ENTRANCES):
            pit = [explorer.arrivals[it][0] for it in trap]
            yield replace(pit[0], source=entrance, inputs=inputs_to(pit[0])), pit

    def blow(self, foe: Placement, start: Arrival, ground: Sequence[Arrival]) -> Blow | None:
        """The first, if he can land one in each of its phases. It has no inputs if the void takes the foe."""
        stands = [it.state for it in sorted(ground, key=lambda it: abs(it.state.motion.x - foe.x))] or [
            start.state
        ]
        blows: dict[int, Blow | None] = {}
        for watched, length in (
            (stands[:1], _GLANCE),
            ([*stands[: _MOST_STANDS - 1], stands[-1]], _LONG_WATCH),
        ):
            seen = [self._haunts(foe, stand, length, seed) for seed, stand in enumerate(watched)]
            for phase, lists in enumerate(zip_longest(*seen)):
                if None in lists:
                    blows.setdefault(phase, Blow((), self._room.box))
                elif not blows.get(phase):
                    blows[phase] = self._strike(start, [box for boxes in lists for box in boxes])
            if all(blows.values()):
                return blows.get(0, Blow((), self._room.box))
        return None

    def _haunts(self, foe: Placement, stand: StageState, length: int, seed: int) -> Iterator[list[Box]]:
        terrain, physics = self._stage.terrain_in(stand.progress), self._stage.physics
        return haunts(
            foe, terrain, Dummy(standing(*stand.motion[:2], terrain, physics), physics), length, seed
        )

    def _strike(self, start: Arrival, boxes: Sequence[Box]) -> Blow | None:
        sword, inside = self._stage.sword, self._atlas.ground.inside(self._room.box)
        reach = max(sword.reach - _TO_SPARE, 0)
        # Of boxes that are close together the lowest is kept, since he jumps from below.
        spaced = {
            (it[0] // _BOXES_APART, it[3] // _BOXES_APART): it for it in sorted(boxes, key=lambda it: it[3])
        }
        targets = {
            target: box
            for box in spaced.values()
            if overlap(
                (target := Target(box[0] - reach, box[1] + 1, box[2] + reach, box[3] + sword.above_feet - 1))[
                    :4
                ],
                grown(inside[:4], 1),
            )
        }
        explorer = Explorer(Atlas(self._stage, list(targets)), self._budget, graded=False)
        for arrival in explorer.spread(start.state) if targets else ():
            box = targets.get(arrival.place) if isinstance(arrival.place, Target) else None
            if box and (swing := self._swing(arrival.state, box)):
                return Blow((*inputs_to(start), *inputs_to(arrival), *swing), box)
        return None

    def _swing(self, state: StageState, box: Box) -> list[Buttons] | None:
        stage, inputs = self._stage, list[Buttons]()
        for _ in range(stage.sword.cooldown + stage.sword.swing_time):
            way, held = (box[0] + box[2]) // 2 - state.motion.x, state.buttons
            inputs.append(Buttons(way < 0, way > 0, held.jump, not held.attack))
            state = advance(state, inputs[-1], stage)
            if is_striking(state, box, stage):
                return inputs
        return None


def is_striking(state: StageState, box: Box, stage: Stage) -> bool:
    return state.since_swing < stage.sword.swing_time and overlap(stage.sword.blade(state), box)
