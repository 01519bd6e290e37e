"""Edits that might get the hero past an impasse. Each kind of fix is one function, listed in `_KINDS`."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np

from common.analysis.repair.cell_map import Cell, CellMap
from common.analysis.repair.crossings import Crossing
from common.analysis.repair.edits import MapEdit, Move
from common.analysis.repair.flaws import Impasse
from common.analysis.repair.materials import Materials
from common.level import Thing
from common.limits import MAX_FIX_CELLS
from common.measures import pixels
from common.platformer.device import Aim
from common.text import Message, msg

_EFFORTS = 1.0, 0.9, 0.8, 0.7, 0.6, 0.5
_STONE_COLUMNS = 2
_THIN_WALL = 3  # Columns. One that is no thicker is lowered whole, and a step is cut in any other.
_SHORTEST_LADDER = 3
_FURTHEST_GOAL_MOVE = 8  # Cells. Any further, and it is another level.


class Proposal(NamedTuple):
    kind: str
    title: Message
    edits: tuple[MapEdit, ...]
    size: int
    """The cells that it changes, or that it moves a thing by."""
    crossing: Crossing | None = None
    """What it should let him cross."""


_Ideas = Iterator[tuple[Message, Sequence[MapEdit | None]]]


def proposals(impasse: Impasse, materials: Materials) -> list[Proposal]:
    """The smallest first and, of one size, the likeliest."""
    found = list(_moves(impasse))
    for crossing in () if impasse.is_at_door else impasse.crossings:
        for kind, ideas in _KINDS.items():
            for title, wanted in ideas(impasse.cells, crossing.path, materials):
                if len(edits := tuple(filter(None, wanted))) == len(wanted):
                    size = sum(len(it.cells) for it in edits if not isinstance(it, Move))
                    if size <= MAX_FIX_CELLS:
                        found.append(Proposal(kind, title, edits, size, crossing))
    return sorted({it.edits: it for it in found}.values(), key=lambda it: it.size)


def _stones(cells: CellMap, path: Sequence[Cell], materials: Materials) -> _Ideas:
    for stones in () if cells.walls_in(path) else _stone_sets(cells, path, set()):
        title = msg("Add a stepping stone") if len(stones) == 1 else msg("Add stepping stones")
        yield title, [materials.fill(it for stone in stones for it in stone)]


def _longer_ledge(cells: CellMap, path: Sequence[Cell], materials: Materials) -> _Ideas:
    (column, row), (far_column, far_row) = path[0], path[-1]
    way, across = _sign(far_column - column), abs(far_column - column)
    if cells.walls_in(path) or not cells.is_standing(path[0]):
        return
    lengths = [it for it in range(1, across) if row - far_row <= cells.rise(across - it)]
    brink = column + (cells.body_columns - 1) * (way < 0)
    for length in lengths[:5:2]:
        ledge = [(brink + way * it, row + 1) for it in range(1, length + 1)]
        if all(cells.is_on_map(it) and not cells.is_wall(it) for it in ledge):
            yield msg("Narrow the gap"), [materials.fill(ledge)]


def _shorter_hazard(cells: CellMap, path: Sequence[Cell], materials: Materials) -> _Ideas:
    under = [(x, y + 1) for x, y in reversed(path) if cells.hurts((x, y + 1))]
    rise, across = path[0][1] - path[-1][1], abs(path[-1][0] - path[0][0])
    for length in [it for it in range(1, len(under) + 1) if rise <= cells.rise(across - it)][:5:2]:
        yield msg("Shorten the hazard"), [materials.clear(under[:length])]


def _lower_wall(cells: CellMap, path: Sequence[Cell], materials: Materials) -> _Ideas:
    (column, row), (far_column, far_row) = path[0], path[-1]
    way = _sign(far_column - column)
    if not way or cells.walls_in(path) or not cells.is_standing(path[-1]):
        return
    face = far_column + (cells.body_columns - 1) * (way > 0)
    top = [(face + way * it, far_row + 1) for it in range(_THIN_WALL + 1)]
    thickness = next((at for at, it in enumerate(top) if not cells.is_wall(it)), None)
    least = max(row - far_row - cells.rise(1), 1)
    for depth in range(least, min(least + 3, row - far_row + 1)):
        steps = [cells.body_columns + 1] * (depth <= cells.rise(1))
        for width in [thickness] if thickness else steps:
            cut = [(face + way * x, far_row + 1 + y) for x in range(width) for y in range(depth)]
            if cells.is_wall((face, far_row + 1 + depth)):
                title = msg("Lower the wall") if width == thickness else msg("Cut a step in the wall")
                yield title, [materials.clear(filter(cells.is_wall, cut))]


def _opening(cells: CellMap, path: Sequence[Cell], materials: Materials) -> _Ideas:
    """Just his size and then larger, since a hole in a floor is hard to hit and a jump wants headroom."""
    walls = cells.walls_in(path)
    upright = [after for it, after in pairwise(path) if after[0] == it[0] and cells.walls_in([after])]
    columns = [column for column, _ in groupby(it[0] for it in path)]
    is_lintel = not any(map(cells.is_wall, path))
    if walls and all(map(cells.hurts, walls)):
        title = msg("Clear the way")
    elif upright and not any(cells.is_wall((x - 1, y)) and cells.is_wall((x + 1, y)) for x, y in walls):
        title = msg("Cut back the edge")
    elif upright:
        title = msg("Open the ceiling") if path[-1][1] < path[0][1] else msg("Open the floor")
    elif len(set(columns)) < len(columns):  # He goes into the wall and comes out on the same side.
        title = msg("Cut a step in the wall")
    else:
        title = msg("Raise the ceiling") if is_lintel else msg("Open the wall")
    if upright:
        ways = [[*path, *((x + side, y) for x, y in upright)] for side in (1, -1)]
    else:
        ways = [[(x, y - up) for x, y in path for up in range(higher + 1)] for higher in range(4)]
    for cleared in filter(None, (cells.walls_in(it) for it in ways)):
        yield title, [materials.clear(cleared)]
        for stones in list(_stone_sets(cells, path, cleared))[:3] if walls else ():
            filled = materials.fill(it for stone in stones for it in stone)
            yield msg("{fix}, with a step", fix=title), [materials.clear(cleared), filled]


def _ladder(cells: CellMap, path: Sequence[Cell], materials: Materials) -> _Ideas:
    """From the top of the climb down to the ground, or else to the level that he leaves. Never in mid-air."""
    steps = groupby(pairwise(path), key=lambda it: it[1][1] < it[0][1])
    climbs = [[after for _, after in run] for is_up, run in steps if is_up]
    if not climbs or path[0][1] - path[-1][1] < _SHORTEST_LADDER:
        return
    walls, beside = cells.walls_in(path), path[-2][0]
    for column in dict.fromkeys((beside, max(climbs, key=len)[0][0])):
        rungs = [(column, row) for row in range(min(it[1] for it in path) + 1, path[0][1] + 1)]
        rests = (column - 1, rungs[0][1]), (column + 1, rungs[0][1]), (column, rungs[-1][1] + 1)
        is_free = all(cells.is_on_map(it) and (it in walls or not cells.is_wall(it)) for it in rungs)
        if is_free and any(map(cells.is_floor, rests)):
            yield msg("Add a ladder"), [*([materials.clear(walls)] if walls else ()), materials.ladder(rungs)]


_KINDS: dict[str, Callable[[CellMap, Sequence[Cell], Materials], _Ideas]] = {
    "stones": _stones,
    "lower": _lower_wall,
    "ledge": _longer_ledge,
    "hazard": _shorter_hazard,
    "opening": _opening,
    "ladder": _ladder,
}


def _moves(impasse: Impasse) -> Iterator[Proposal]:
    """To the nearest ground that he has: to where he is stuck, if he already gets to the thing."""
    cells = impasse.cells
    stands = np.array([cells.cell(*it) for it in np.argwhere(impasse.known).tolist()]).reshape(-1, 2)
    for thing in impasse.things[:3] if stands.size else ():
        device = cells.stage.devices.get(thing.id)
        if device is None or device.room or not _is_small(thing, cells):
            continue
        here = cells.cell_at(device.x, device.y)
        is_reached = impasse.is_at_door or impasse.has_passed
        away = np.hypot(*(stands - (impasse.crossings[0].path[0] if is_reached else here)).T)
        # Not on the very brink, nor against the wall, if there is ground to either side a little further off.
        nearest = [(x, y) for x, y in stands[np.argsort(away, kind="stable")[:8]].tolist()]
        x, y = min(nearest, key=lambda it: not {(it[0] - 1, it[1]), (it[0] + 1, it[1])} <= set(nearest))
        size = max(abs(x - here[0]), abs(y - here[1]), 1)
        if device.aim is not Aim.EXIT or (impasse.crossings[0].is_last and size <= _FURTHEST_GOAL_MOVE):
            end_x, end_y = map(pixels, cells.feet((x, y)))
            move = Move(thing.id, (thing.x, thing.y), (end_x, end_y))
            yield Proposal("move", msg("Move {thing}", thing=thing.label), (move,), size)


def _is_small(thing: Thing, cells: CellMap) -> bool:
    """An area, such as a trigger, belongs to the place that it was drawn round."""
    left, top, right, bottom = thing.box
    return max(right - left, bottom - top) <= 2 * pixels(cells.physics.height)


def _stone_sets(cells: CellMap, path: Sequence[Cell], cleared: set[Cell]) -> Iterator[list[list[Cell]]]:
    """For each number of stones, the most evenly spaced first. On a climb, every other one stands off."""
    way = _sign(path[-1][0] - path[0][0]) or 1
    spacings = dict.fromkeys(_stops(cells, path, effort) for effort in reversed(_EFFORTS))
    for stops in sorted(filter(None, spacings), key=len):
        is_climb = any(it[0] == after[0] for it, after in pairwise((path[0], *stops)))
        off = cells.body_columns + _STONE_COLUMNS
        for first, second in ((0, -off), (-off, 0), (0, off), (off, 0)) if is_climb else ((0, 0),):
            shifts = (way * (second if at % 2 else first) for at in range(len(stops)))
            stones = [
                _stone(cells, (x + by, y), way, cleared)
                for (x, y), by in zip(stops[::-1], shifts, strict=True)
            ]
            if all(stones):
                yield stones


def _stops(cells: CellMap, path: Sequence[Cell], effort: float) -> tuple[Cell, ...]:
    """Each is the furthest along that a jump from the last would reach."""
    stops, at = [], 0
    while at < len(path) - 1:
        (column, row), furthest = path[at], at + 1
        for ahead, (x, y) in enumerate(path[at + 1 :], at + 1):
            if row - y > cells.rise(abs(x - column), effort):
                break
            furthest = ahead
        stops.append(path[at := furthest])
    return tuple(stops[:-1]) or ((path[len(path) // 2],) if len(path) > 2 else ())


def _stone(cells: CellMap, stand: Cell, way: int, cleared: set[Cell]) -> list[Cell]:
    """The free cells that make a floor there, or just above any spikes, if he has room on it."""
    column, row = stand
    row -= cells.hurts((column, row + 1))
    if cells.walls_in([(column, row)]) - cleared:
        return []
    for side in -way, way:
        stone = [(column + side * it, row + 1) for it in range(_STONE_COLUMNS)]
        if all(cells.is_on_map(it) and not cells.is_wall(it) for it in stone):
            return stone
    return []


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
