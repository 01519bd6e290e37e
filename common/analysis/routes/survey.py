"""Spreads from the spawn to all that the hero can reach, then back from the goal to find the traps."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from common.analysis.routes.atlas import Atlas
from common.analysis.routes.explorer import Arrival, Explorer
from common.analysis.routes.goals import exits, lairs, places
from common.analysis.routes.ground import Ground, Stretch, Target
from common.analysis.routes.leaps import OutOfBudget
from common.analysis.routes.memory import Memory
from common.analysis.routes.traps import traps
from common.balance import Balance
from common.interruption import stop_if_unwanted
from common.level import Level
from common.measures import pixels
from common.platformer.buttons import NO_BUTTONS
from common.platformer.layout import Layout
from common.platformer.movement import Inputs, standing
from common.platformer.state import Stance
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


def survey(
    level: Level,
    balance: Balance,
    budget: int = BUDGET,
    memory: Memory | None = None,
    *,
    buttons: bool = True,
) -> Reach | None:
    """`None` if the hero has nowhere to start. A `memory` of earlier searches changes only the cost.

    Without `buttons`, they are not searched where the hints lead to no goal.
    """
    layout = Layout.of(level, balance)
    stage = layout.stage
    if layout.spawn is None or stage.terrain.blocks(stage.physics.body(*layout.spawn)):
        return None
    targets, goals = places(layout, Ground(stage.terrain, stage.physics)), (*exits(layout), *lairs(layout))
    explorer = Explorer(Atlas(stage, list(targets.values()), memory), budget)
    start = stage.begin(standing(*layout.spawn, stage.terrain, stage.physics))
    trapped = None
    with suppress(OutOfBudget):
        for _ in explorer.spread(start, [targets[goal] for goal in goals if buttons]):
            pass
        trapped = traps(explorer, [targets[goal] for goal in goals])
    route, was_found = None, False
    if not any(problem.severity is Severity.FATAL for problem in layout.problems):
        for group in exits(layout), lairs(layout):
            reached = [
                explorer.arrivals[targets[goal]][0] for goal in group if targets[goal] in explorer.arrivals
            ]
            if reached and not route:
                was_found = True
                route = _replay(
                    World(level, balance, peaceful=True), min(reached, key=lambda it: it.state.tick)
                )
    footing, behind = _footing(explorer, [stretch for trap in trapped or () for stretch in trap])
    return Reach(
        footing,
        goals,
        tuple(key for key, target in targets.items() if target not in explorer.arrivals),
        tuple((pixels(trap[0].middle), pixels(trap[0].floor)) for trap in trapped or ()),
        route,
        gave_up=trapped is None,
        behind=behind,
        replay_failed=was_found and not route,
    )


def _replay(world: World, goal: Arrival) -> Route | None:
    assert isinstance(goal.place, Target)
    inputs, path = [buttons for leg in goal.chain() for buttons in leg.inputs] or [NO_BUTTONS], []
    for buttons in inputs:
        stop_if_unwanted()
        world.step(buttons)
        path.append((pixels(world.hero.motion.x), pixels(world.hero.motion.y)))
        if world.outcome == "won" or (world.outcome == "running" and goal.place.holds(world.hero.motion)):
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
