"""Where two versions of a stage differ, as far as a search can tell."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from common.analysis.routes.ground import STRETCH_COLUMNS, Target
from common.measures import Box, around, grown, overlap
from common.platformer.device import Device
from common.platformer.stage import Stage
from common.terrain import Terrain

_MOST_BOXES = 32


class Changes(NamedTuple):
    boxes: tuple[Box, ...]

    def touch(self, box: Box) -> bool:
        return any(overlap(box, it) for it in self.boxes)

    def lie_between(self, left: int, right: int) -> bool:
        """At any height."""
        return any(it[0] < right and left < it[2] for it in self.boxes)

    def distance_from(self, x: int) -> int:
        return min((max(it[0] - x, x - it[2], 0) for it in self.boxes), default=0)


def changes_between(
    old: Stage, old_things: Iterable[Target], new: Stage, new_things: Iterable[Target]
) -> Changes | None:
    """`None` if they differ in what holds everywhere: the size, the hero's movement, or the wiring."""
    shared = old.devices.keys() & new.devices.keys()
    if _rules(old, shared) != _rules(new, shared):
        return None
    boxes = [*_cells(old.terrain, new.terrain), *(it[:4] for it in set(old_things) ^ set(new_things))]
    # A corridor minds the barriers for the length of a stretch beyond it.
    beyond = (STRETCH_COLUMNS + 2) * new.terrain.cell_width + 2 * new.physics.half_width
    for piece in set(old.terrain.pieces) ^ set(new.terrain.pieces):
        left, top, right, bottom = grown(piece.box, 1)
        wider = beyond * (piece.barrier is not None)
        boxes.append((left - wider, top, right + wider, bottom))
    same = {key for key in shared if _description(old.devices[key]) == _description(new.devices[key])}
    boxes += (it.area for stage in (old, new) for key, it in stage.devices.items() if key not in same)
    # What sends him elsewhere may work or not by what is there, and he need not go there to find out.
    near = Changes(
        tuple(grown(box, 2 * new.terrain.cell_width + new.physics.height) for box in _merged(boxes))
    )
    boxes += (
        it.area for it in new.devices.values() if any(near.touch((*end, *end)) for end in it.travel()[-1:])
    )
    return Changes(_merged(boxes))


def _rules(stage: Stage, shared: set[int]) -> tuple[object, ...]:
    terrain, devices = stage.terrain, stage.devices.values()
    return (
        *(stage.physics, stage.sword, terrain.bounds, terrain.tile_size),
        *(terrain.is_even, bool(terrain.pieces)),
        [(it.id, *wires) for it in devices if any(wires := (it.signal, it.sends, it.needs))],
        [it.id for it in devices if it.id in shared],  # They act in this order.
    )


def _description(device: Device) -> tuple[object, ...]:
    """All that its rule and its hints are made from."""
    made_from = getattr(device, "row", None), getattr(device, "patch", None)
    place = device.x, device.y, device.box, device.area, device.travel()
    return type(device), *made_from, *place, device.pieces, device.harms, device.gives


def _cells(old: Terrain, new: Terrain) -> Iterator[Box]:
    """A box for each run of columns that differ."""
    differs = old.solid != new.solid
    columns = np.flatnonzero(differs.any(axis=0))
    left, top, width, height = *new.bounds[:2], new.cell_width, new.cell_height
    for run in np.split(columns, np.flatnonzero(np.diff(columns) > 1) + 1) if columns.size else ():
        first, end = int(run[0]), int(run[-1]) + 1
        rows = np.flatnonzero(differs[:, first:end].any(axis=1)).tolist()
        yield left + first * width, top + rows[0] * height, left + end * width, top + (rows[-1] + 1) * height


def _merged(boxes: Iterable[Box]) -> tuple[Box, ...]:
    """Few enough to test one by one. Neighbours give way to a box that holds them."""
    ordered = sorted(set(boxes))
    size = -(-len(ordered) // _MOST_BOXES) or 1
    return tuple(around(ordered[first : first + size]) for first in range(0, len(ordered), size))
