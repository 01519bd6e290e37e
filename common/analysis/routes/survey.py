"""Spreads from the spawn to all that the hero can reach, then back from the goal to find the traps."""

from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass
from enum import IntEnum
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from common.analysis.routes.corridors import Airways, Corridor
from common.analysis.routes.goals import exits, lairs, places
from common.analysis.routes.ground import Ground, Stretch, Target
from common.analysis.routes.leaps import Leaper, OutOfBudget
from common.balance import Balance
from common.level import Level
from common.measures import pixels
from common.platformer.layout import Layout
from common.platformer.movement import Inputs, Motion, Physics, standing
from common.platformer.world import World
from common.problems import Severity

BUDGET = 3_000_000
"""Steps of the hero. A count and not a time, so that every machine gives the same answer."""
_FINE_SEARCHES = 6  # For one target. A ledge just out of reach has dozens of hopeful corridors.
_JUMP_COST = 20  # ticks: a route walks where it can.

Point = tuple[int, int]


class Footing(IntEnum):
    """How the hero gets on to a ledge from the ground that he has already reached."""

    NO_GROUND = 0
    NOT_FOUND = 1
    ONE_JUMP = 2
    DOUBLE_JUMP = 3
    TRAP = 4


class Route(NamedTuple):
    """Buttons that a world without its enemies has replayed to the goal."""

    inputs: tuple[Inputs, ...]
    path: tuple[Point, ...]
    """The feet after each tick, in pixels."""


@dataclass(frozen=True, slots=True)
class Reach:
    footing: NDArray[np.uint8]
    """A `Footing` for each cell, indexed like `Terrain.solid`."""
    goals: tuple[int, ...]
    """Object ids, like `missed`. Any one of them will do."""
    missed: tuple[int, ...]
    """The portals, keys, boss rooms, checkpoints and potions to which no way was found."""
    traps: tuple[Point, ...]
    """A point, in pixels, on each piece of ground that leads neither to the goal nor to the void."""
    route: Route | None
    gave_up: bool
    """The budget ran out, so what was not found may yet be reachable."""


def survey(level: Level, balance: Balance, budget: int = BUDGET) -> Reach | None:
    """`None` if the hero has nowhere to start."""
    layout, physics = Layout.of(level, balance), Physics.of(balance.movement)
    if layout.spawn is None or level.terrain.blocks(physics.body(*layout.spawn)):
        return None
    ground = Ground(level.terrain, physics)
    targets, goals = places(layout, ground), (*exits(layout), *lairs(layout))
    explorer = _Explorer(ground, list(targets.values()), budget)
    trapped = None
    with suppress(OutOfBudget):
        explorer.spread(standing(*layout.spawn, level.terrain, physics))
        trapped = explorer.traps([targets[goal] for goal in goals])
    route = None
    if not any(problem.severity is Severity.FATAL for problem in layout.problems):
        for group in exits(layout), lairs(layout):
            reached = [targets[goal] for goal in group if targets[goal] in explorer.arrivals]
            if reached and not route:
                goal = min(reached, key=lambda target: explorer.arrivals[target].tick)
                route = _replay(World(level, balance, peaceful=True), explorer.inputs_to(goal), goal)
    return Reach(
        explorer.footing([stretch for trap in trapped or () for stretch in trap]),
        goals,
        tuple(key for key, target in targets.items() if target not in explorer.arrivals),
        tuple((pixels(trap[0].middle), pixels(trap[0].bottom)) for trap in trapped or ()),
        route,
        gave_up=trapped is None,
    )


def _replay(world: World, inputs: list[Inputs], goal: Target) -> Route | None:
    path = []
    for buttons in inputs or [Inputs()]:
        world.step(buttons)
        path.append((pixels(world.hero.motion.x), pixels(world.hero.motion.y)))
        if world.outcome == "won" or (world.outcome == "running" and goal.holds(world.hero.motion)):
            return Route(tuple(inputs[: len(path)] or [buttons]), tuple(path))
    return None


class _Arrival(NamedTuple):
    """The very state in which the hero first got somewhere, so that the legs of a route join exactly."""

    motion: Motion
    tick: int
    footing: Footing
    source: Target | None
    inputs: list[Inputs]


class _Explorer:
    def __init__(self, ground: Ground, things: list[Target], budget: int) -> None:
        self._ground, self._airways = ground, Airways(ground)
        self._leaper = Leaper(self._airways, budget)
        self._things = ground.by_column(things)
        self.arrivals: dict[Target, _Arrival] = {}
        self._ways_into: dict[Target, list[tuple[Stretch, Corridor]]] = defaultdict(list)
        self._tries: list[tuple[int, int, int, Target, Corridor, bool]] = []
        self._order = count()

    def spread(self, start: Motion) -> None:
        """One jump is tried everywhere, and with care, before any ledge is said to need two."""
        under = self._ground.stretch_under(start.x, start.y)
        origin = under if under and start.grounded else Target(start.x, start.y, start.x, start.y)
        self.arrivals[origin] = _Arrival(start, 0, Footing.ONE_JUMP, None, [])
        if origin == under:
            self._look_round(origin)
        else:
            for corridor in self._airways.from_air(start, self._things):
                self._plan(origin, corridor, thorough=False)
        fine_searches: Counter[tuple[Target, bool]] = Counter()
        while self._tries:
            *_, source, corridor, thorough = heappop(self._tries)
            if corridor.target in self.arrivals:
                continue
            fine_searches[corridor.target, corridor.double] += thorough
            if thorough and fine_searches[corridor.target, corridor.double] > _FINE_SEARCHES:
                continue
            if arrival := self._try(source, corridor, thorough):
                self.arrivals[corridor.target] = arrival
                if corridor.target.columns:
                    self._look_round(corridor.target)

    def traps(self, goals: list[Target]) -> list[list[Stretch]]:
        """Each is a group of stretches. With no goal in reach, the way back to the start will do."""
        stretches = [target for target in self.arrivals if target.columns]
        free = {self._ground.void}
        for way_out in self._ground.void, *([it for it in goals if it in self.arrivals] or stretches[:1]):
            self._set_free(way_out, free)
        while self._tries:
            *_, source, corridor, thorough = heappop(self._tries)
            if source not in free and self._try(source, corridor, thorough):
                self._set_free(source, free)
        return self._grouped([stretch for stretch in stretches if stretch not in free])

    def inputs_to(self, target: Target) -> list[Inputs]:
        legs = [self.arrivals[target]]
        while source := legs[-1].source:
            legs.append(self.arrivals[source])
        return [buttons for leg in reversed(legs) for buttons in leg.inputs]

    def footing(self, trapped: list[Stretch]) -> NDArray[np.uint8]:
        terrain, surface = self._ground.terrain, self._ground.surface()
        cells = surface.astype(np.uint8)
        footings = {target: arrival.footing for target, arrival in self.arrivals.items()}
        for stretch, footing in (footings | dict.fromkeys(trapped, Footing.TRAP)).items():
            if stretch.columns:
                first = stretch.columns.start - terrain.first_column
                under = slice(first, first + len(stretch.columns) + self._ground.body_columns - 1)
                row = stretch.bottom // terrain.cell_height - terrain.first_row
                cells[row, under] = surface[row, under] * footing
        return cells

    def _look_round(self, stretch: Stretch) -> None:
        for corridor in self._airways.from_ground(stretch, self._things):
            self._ways_into[corridor.target].append((stretch, corridor))
            if corridor.target not in self.arrivals and corridor.target != self._ground.void:
                self._plan(stretch, corridor, thorough=False)
        self._leaper.spend(0)

    def _set_free(self, way_out: Target, free: set[Target]) -> None:
        """Frees a place and all that is already known to lead to it, and plans to try the rest."""
        freed = [way_out]
        while freed:
            target = freed.pop()
            free.add(target)
            came_from = self.arrivals[target].source if target in self.arrivals else None
            for source, corridor in self._ways_into[target]:
                if source in free:
                    continue
                if corridor.is_walk or source == came_from:
                    free.add(source)
                    freed.append(source)
                else:
                    self._plan(source, corridor, thorough=False, any_jump=True)

    def _plan(self, source: Target, corridor: Corridor, *, thorough: bool, any_jump: bool = False) -> None:
        arrival, run_speed = self.arrivals[source], self._ground.physics.run_speed
        way = abs(arrival.motion.x - corridor.way_in) + abs(corridor.way_in - corridor.aim)
        tick = arrival.tick + way // run_speed + _JUMP_COST * len(corridor.gates)
        # Only ground has a footing to get right, so the rest leaves its costly tries until last.
        graded = corridor.target.columns and not any_jump
        rank = 2 * corridor.double + thorough if graded else corridor.double + 4 * thorough
        heappush(self._tries, (rank, tick, next(self._order), source, corridor, thorough))

    def _try(self, source: Target, corridor: Corridor, thorough: bool) -> _Arrival | None:
        start = self.arrivals[source]
        trail = next(self._leaper.leaps(start.motion, corridor, thorough=thorough), None)
        if trail is None:
            if not thorough:
                self._plan(source, corridor, thorough=True, any_jump=corridor.target in self.arrivals)
            return None
        ticks = trail.whole()
        double = any(motion.jumped == 2 for _, motion in ticks)
        footing = start.footing if corridor.is_walk else Footing.DOUBLE_JUMP if double else Footing.ONE_JUMP
        return _Arrival(trail.motions[-1], start.tick + len(ticks), footing, source, [it for it, _ in ticks])

    def _grouped(self, trapped: list[Stretch]) -> list[list[Stretch]]:
        """Ground that is entered from a trap is part of that trap."""
        groups: dict[Target | None, list[Stretch]] = {}
        traps: list[list[Stretch]] = []
        for stretch in trapped:
            group = groups.get(self.arrivals[stretch].source)
            if group is None:
                traps.append(group := [])
            group.append(stretch)
            groups[stretch] = group
        return traps
