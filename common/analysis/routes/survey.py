"""Spreads from the spawn to all that the hero can reach, then back from the goal to find the traps."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from enum import IntEnum
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from common.analysis.routes.atlas import Atlas
from common.analysis.routes.explorer import Arrival, Explorer
from common.analysis.routes.goals import exits, key_keepers, lairs, places
from common.analysis.routes.ground import Ground, Stretch, Target
from common.analysis.routes.leaps import OutOfBudget
from common.analysis.routes.locks.dead_end import Cause, DeadEnd, inputs_to
from common.analysis.routes.locks.fights import Fights, fights, is_striking
from common.analysis.routes.locks.soft_locks import SoftLocks
from common.analysis.routes.memory import Memory
from common.analysis.routes.traps import point_on, traps
from common.balance import Balance
from common.interruption import stop_if_unwanted
from common.level import Level
from common.measures import pixels
from common.platformer.buttons import NO_BUTTONS, Buttons
from common.platformer.layout import Layout
from common.platformer.movement import Inputs, standing
from common.platformer.state import StageState, Stance
from common.platformer.world import World
from common.problems import Severity

BUDGET = 3_000_000
"""Steps of the hero. A count and not a time, so that every machine gives the same answer."""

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
    """The exits, boss rooms, checkpoints and pickups to which no way was found."""
    traps: tuple[Point, ...]
    """A point, in pixels, on each piece of ground that leads neither to the goal nor to the void."""
    route: Route | None
    gave_up: bool
    """The budget ran out, so what was not found may yet be reachable."""
    behind: Mapping[int, tuple[tuple[int, int], ...]] = field(default_factory=dict)
    """For each door, block or stopped lift, by its id: the columns and rows that only it opens up."""
    replay_failed: bool = False
    """A way to the goal was found, and did not win when it was played."""
    dead_ends: tuple[DeadEnd, ...] = ()
    """The traps, and every other state found from which the stage cannot be finished."""
    locks_unchecked: bool = False
    """The budget ran out in the search for soft locks, after the route and the traps."""


def survey(
    level: Level,
    balance: Balance,
    budget: int = BUDGET,
    memory: Memory | None = None,
    *,
    buttons: bool = True,
    soft_locks: bool = True,
) -> Reach | None:
    """`None` if the hero has nowhere to start. A `memory` of earlier searches changes only the cost.

    Without `buttons`, they are not searched where the hints lead to no goal.
    Without `soft_locks`, the only dead ends are traps and enemies out of reach.
    """
    layout = Layout.of(level, balance, every_device=True)
    stage = layout.stage
    if layout.spawn is None or stage.terrain.blocks(stage.physics.body(*layout.spawn)):
        return None
    targets, goals = places(layout, Ground(stage.terrain, stage.physics)), (*exits(layout), *lairs(layout))
    explorer = Explorer(Atlas(stage, list(targets.values()), memory), budget)
    start = stage.begin(standing(*layout.spawn, stage.terrain, stage.physics))
    ends, trapped, dead_ends = [targets[goal] for goal in goals], list[list[Stretch]](), list[DeadEnd]()
    fought, gave_up, locks_unchecked = Fights({}, [], []), True, False
    with suppress(OutOfBudget):
        for _ in explorer.spread(start, ends if buttons else ()):
            pass
        trapped, fought, gave_up = traps(explorer, ends), fights(layout, explorer, budget), False
        locks = SoftLocks(layout, explorer, ends, trapped)
        dead_ends, locks_unchecked = locks.traps(), True
        dead_ends, locks_unchecked = locks.find() if soft_locks else dead_ends, False
    route, was_found = None, False
    if not any(problem.severity is Severity.FATAL for problem in layout.problems):
        for way in _ways(layout, explorer, targets, fought):
            played = replay(World(level, balance, peaceful=True), *way)
            if not (played and fought.bars(played.path, stage.physics)):
                route, was_found = played, True
            if route:
                break
    trap_points = tuple(it.position for it in dead_ends if it.cause is Cause.TRAP)
    trapped = [it for it in trapped if point_on(it[0]) in trap_points]
    footing, behind = _footing(explorer, [stretch for trap in trapped for stretch in trap])
    return Reach(
        footing,
        goals,
        tuple(key for key, target in targets.items() if target not in explorer.arrivals),
        trap_points,
        route,
        gave_up,
        behind=behind,
        replay_failed=was_found and not route,
        dead_ends=(*fought.dead_ends, *dead_ends),
        locks_unchecked=locks_unchecked,
    )


def _ways(
    layout: Layout, explorer: Explorer, targets: Mapping[int, Target], fought: Fights
) -> Iterator[tuple[Sequence[Buttons], Callable[[StageState], bool]]]:
    """Each with the test of its end: to an exit, else to a blow on a keeper of the key, else to his room."""

    def soonest(goals: Sequence[int]) -> Iterator[tuple[Sequence[Buttons], Callable[[StageState], bool]]]:
        if reached := [targets[it] for it in goals if targets[it] in explorer.arrivals]:
            goal = min(reached, key=lambda it: explorer.arrivals[it][0].state.tick)
            yield inputs_to(explorer.arrivals[goal][0]), lambda state: goal.holds(state.motion)

    yield from soonest(exits(layout))
    for keeper in key_keepers(layout):
        if blow := fought.blows.get(keeper.id):
            yield blow.inputs, partial(is_striking, box=blow.box, stage=layout.stage)
    # A blow that leans on the walls of a shut room does not replay with the room open.
    yield from soonest(lairs(layout))


def replay(world: World, inputs: Sequence[Buttons], is_done: Callable[[StageState], bool]) -> Route | None:
    inputs, path = inputs or [NO_BUTTONS], []
    for buttons in inputs:
        stop_if_unwanted()
        world.step(buttons)
        path.append((pixels(world.hero.motion.x), pixels(world.hero.motion.y)))
        if world.outcome == "won" or (world.outcome == "running" and is_done(world.state)):
            return Route(tuple(inputs[: len(path)]), tuple(path))
    return None


def _footing(
    explorer: Explorer, trapped: Sequence[Stretch]
) -> tuple[NDArray[np.uint8], dict[int, tuple[tuple[int, int], ...]]]:
    ground = explorer.atlas.ground
    terrain, surface = ground.terrain, ground.surface()
    cells = surface.astype(np.uint8)
    locks: dict[tuple[int, int], int | None] = {}
    for arrivals in reversed(explorer.arrivals.values()):
        if stretch := arrivals[0].stretch:
            double = all(it.needs_double_jump for it in arrivals)
            footing = (
                Footing.TRAP if stretch in trapped else Footing.DOUBLE_JUMP if double else Footing.ONE_JUMP
            )
            for column, row in ground.cells_under(stretch):
                # Ground that a broken block uncovers is no part of the surface as it is drawn.
                cells[row - terrain.first_row, column - terrain.first_column] = footing
                locks[column, row] = _lock_before(column, stretch, arrivals[0], ground)
        elif _stands_off_any_stretch(arrivals[0]):
            # He has headroom here only while something above him has crumbled.
            x, y = arrivals[0].state.motion[:2]
            column, row = x // terrain.cell_width, y // terrain.cell_height
            cell = row - terrain.first_row, column - terrain.first_column
            if terrain.is_solid(column, row) and cells[cell] <= Footing.NOT_FOUND:
                cells[cell] = Footing.ONE_JUMP
    behind: dict[int, list[tuple[int, int]]] = {}
    for cell, lock in locks.items():
        if lock is not None:
            behind.setdefault(lock, []).append(cell)
    return cells, {lock: tuple(sorted(cells)) for lock, cells in behind.items()}


def _stands_off_any_stretch(arrival: Arrival) -> bool:
    state = arrival.state
    return not isinstance(arrival.place, Target) and state.motion.grounded and state.stance is Stance.FREE


def _lock_before(column: int, stretch: Stretch, arrival: Arrival, ground: Ground) -> int | None:
    """Once a barrier is open, one stretch can run on both sides of it."""
    x, terrain = arrival.state.motion.x, ground.terrain
    middle = column * terrain.cell_width + terrain.cell_width // 2
    walk = min(x, middle), stretch.floor - ground.physics.height, max(x, middle), stretch.floor
    pieces = terrain.pieces_near(walk)
    passed = [it for it in pieces if it.barrier is not None and not it.one_way and it.overlaps(walk)]
    return min(passed, key=lambda it: abs(it.left - middle)).barrier if passed else arrival.behind
