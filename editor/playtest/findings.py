"""The route finder's result, with the shapes that the canvas draws. A worker makes it, so it has no Qt."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from common.analysis.reachability import appraise
from common.analysis.routes.memory import Memory
from common.analysis.routes.survey import Footing, Reach
from common.balance import Balance
from common.level import Level
from common.measures import SUBPIXELS
from common.platformer.layout import Layout
from common.platformer.stage import Stage
from common.problems import Problem
from common.terrain import Terrain
from common.tmx import Box, Point

_Cell = tuple[int, int]


class Ledge(NamedTuple):
    """A straight length of floor, in map pixels."""

    start: Point
    end: Point
    footing: Footing


class Lock(NamedTuple):
    box: Box
    behind: list[Ledge]


@dataclass(frozen=True, slots=True)
class Findings:
    reach: Reach | None
    problems: list[Problem]
    terrain: Terrain
    """All that collides."""
    level_footing: NDArray[np.uint8] = field(default_factory=lambda: np.zeros((0, 0), np.uint8))
    """`Reach.footing`, where the floor is the whole top of the cell."""
    ledges: list[Ledge] = field(default_factory=list)
    """The rest of it: slopes, and shapes that are off the grid."""
    locks: list[Lock] = field(default_factory=list)


def find(level: Level, balance: Balance, memory: Memory | None = None) -> Findings:
    reach, problems = appraise(level, balance, memory)
    if reach is None:
        return Findings(None, problems, level.terrain)
    stage = Layout.of(level, balance).stage
    terrain, footing = stage.terrain, _without_buried(reach.footing, stage)
    uneven: dict[_Cell, list[Ledge]] = {}
    for cell, ledge in _uneven_ledges(footing, terrain):
        uneven.setdefault(cell, []).append(ledge)
    locks = [
        Lock(_in_pixels(stage, lock), list(_ledges_of(cells, uneven, terrain)))
        for lock, cells in reach.behind.items()
        if lock in stage.devices
    ]
    for column, row in uneven:
        footing[row - terrain.first_row, column - terrain.first_column] = Footing.NO_GROUND
    return Findings(reach, problems, terrain, footing, [it for own in uneven.values() for it in own], locks)


def _without_buried(footing: NDArray[np.uint8], stage: Stage) -> NDArray[np.uint8]:
    """A solid cell under a slope or a door is no ledge that he has missed."""
    terrain, footing = stage.terrain, footing.copy()
    for row, column in (
        np.argwhere((footing == Footing.NOT_FOUND) & terrain.solid).tolist() if terrain.pieces else ()
    ):
        x = terrain.bounds[0] + column * terrain.cell_width + terrain.cell_width // 2
        y = terrain.bounds[1] + row * terrain.cell_height
        if terrain.blocks((x - 1, y - stage.physics.height, x + 1, y)):
            footing[row, column] = Footing.NO_GROUND
    return footing


def _uneven_ledges(footing: NDArray[np.uint8], terrain: Terrain) -> Iterator[tuple[_Cell, Ledge]]:
    width, bounds = terrain.cell_width, terrain.bounds
    for piece in terrain.pieces:
        first, last = max(piece.left, bounds[0]), min(piece.right, bounds[2])
        if (
            first >= last
            or piece.is_steep
            or (terrain.is_level(piece) and not (first % width or last % width))
        ):
            continue
        for column in range(first // width, (last - 1) // width + 1):
            left, right = max(first, column * width), min(last, (column + 1) * width)
            top = piece.top_over(left, right)
            row = top // terrain.cell_height
            if bounds[1] <= top < bounds[3] and not terrain.is_solid(column, row):
                start, end = ((x / SUBPIXELS, piece.top_over(x, x) / SUBPIXELS) for x in (left, right))
                if found := footing[row - terrain.first_row, column - terrain.first_column]:
                    yield (column, row), Ledge(start, end, Footing(found))


def _ledges_of(
    cells: tuple[_Cell, ...], uneven: dict[_Cell, list[Ledge]], terrain: Terrain
) -> Iterator[Ledge]:
    (width, height), level = terrain.tile_size, set(cells) - uneven.keys()
    for column, row in cells:
        yield from uneven.get((column, row), ())
        if (column, row) in level and (column - 1, row) not in level:
            end = column + 1
            while (end, row) in level:
                end += 1
            yield Ledge((column * width, row * height), (end * width, row * height), Footing.ONE_JUMP)


def _in_pixels(stage: Stage, device: int) -> Box:
    left, top, right, bottom = (side / SUBPIXELS for side in stage.devices[device].box)
    return Box(left, top, right - left, bottom - top)
