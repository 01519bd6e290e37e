"""What a repair can mend, and the place where each stops the hero."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

import numpy as np

from common.analysis.repair.cell_map import CellMap, Mask
from common.analysis.repair.crossings import Crossing, Digging, find_crossing
from common.analysis.routes.goals import places
from common.analysis.routes.ground import Ground, Target
from common.analysis.routes.locks.dead_end import Cause
from common.analysis.routes.survey import Footing, Reach
from common.balance import Balance
from common.level import Level, Thing
from common.limits import MAX_REPAIR_CELLS
from common.measures import overlap, subpixels
from common.platformer.device import Device
from common.platformer.layout import Layout
from common.text import Message, msg

_MOST_DOORS = 4  # In a row, each with what opens it behind the next.
_REACHED = Footing.ONE_JUMP, Footing.DOUBLE_JUMP


class Flaw(NamedTuple):
    kind: Literal["goal", "thing", "trap", "drop"]
    """A drop is one that he can take without a key or a switch, and then not get back to that."""
    ids: tuple[int, ...] = ()
    """Of what is out of reach. Any one will do."""
    point: tuple[int, int] = (0, 0)
    """On the ground of a trap or under a drop, in pixels."""

    def label(self, level: Level) -> Message:
        column, row = (at // side for at, side in zip(self.point, level.terrain.tile_size, strict=True))
        if self.kind == "drop":
            return msg("the soft lock at {column}, {row}", column=column, row=row)
        if self.kind == "trap":
            return msg("the trap at {column}, {row}", column=column, row=row)
        thing = next(it for it in level.things if it.id in self.ids)
        return msg("no route to {thing}", thing=thing.label)


def flaws_of(reach: Reach | None) -> list[Flaw]:
    """The goal comes alone, since a fix counts only if the stage can then be won."""
    if reach is None or reach.gave_up or not reach.goals:
        return []
    if set(reach.missed).issuperset(reach.goals):
        return [Flaw("goal", reach.goals)]
    things = [Flaw("thing", (it,)) for it in reach.missed]
    traps = [Flaw("trap", point=it) for it in reach.traps]
    drops = [
        Flaw("drop", (it.thing,), it.position)
        for it in reach.dead_ends
        if it.cause is Cause.LEFT_BEHIND and it.thing
    ]
    return things + traps + drops if reach.route else []


class Impasse(NamedTuple):
    """Where a flaw stops the hero."""

    cells: CellMap
    known: Mask
    """Where he can stand."""
    crossings: tuple[Crossing, ...]
    """The likeliest, and then the best that goes through a wall if that does not, or round if it does."""
    targets: tuple[Target, ...]
    things: tuple[Thing, ...]
    """What the crossings lead to."""
    door: Thing | None = None
    """It is in his way. `things` are then what would open it."""
    is_at_door: bool = False
    """They are within reach or there are none, so the door itself is what stops him."""
    has_passed: bool = False
    """He has been able to get to `things`, and now cannot get back."""


def find_impasse(level: Level, balance: Balance, reach: Reach, flaw: Flaw) -> Impasse | None:
    """A shut door is not it, if he cannot get to what opens it: then the way to that is."""
    if level.terrain.solid.size > MAX_REPAIR_CELLS:
        return None
    layout = Layout.of(level, balance, every_device=True)
    cells, ground = CellMap(layout.stage), Ground(layout.stage.terrain, layout.stage.physics)
    starts, known = _standing_room(cells, layout, reach, flaw)
    things, asked = {it.id: it for it in level.things}, places(layout, ground)
    boxes = {it.id: ground.touching(it.box) for it in layout.stage.devices.values() if it.id in flaw.ids}
    targets = tuple(filter(None, map((boxes | asked).get, flaw.ids or reach.goals)))
    if not targets:
        return None
    wanted = tuple(things[it] for it in flaw.ids if it in things)

    def is_missed(opener: Device) -> bool:
        """The finder says so of pickups, but not from a trap. Else a plain jump is taken to reach it."""
        if opener.id in asked and flaw.kind != "trap":
            return opener.id in reach.missed
        box = ground.touching(opener.box)
        return not (cells.within(box._replace(bottom=box.bottom + cells.arcs.both.peak)) & known).any()

    barred, shut, impasse = np.zeros_like(known), None, None
    for _ in range(_MOST_DOORS):
        ends = np.logical_or.reduce([cells.within(it) for it in targets])
        if not (crossings := tuple(_crossings(cells, starts, known, ends, barred))):
            break
        door = _door_in(cells, crossings[0])
        openers = _openers(cells, door) if door else []
        missed = list(filter(is_missed, openers))
        if door is None or (openers and not missed and not _is_easy(cells, crossings[0])):
            return Impasse(cells, known, crossings, targets, wanted, shut, has_passed=flaw.kind == "drop")
        shut, wanted = (
            things.get(door.id),
            tuple(things[it.id] for it in missed or openers if it.id in things),
        )
        impasse = Impasse(cells, known, crossings[:1], targets, wanted, shut, is_at_door=True)
        if not missed:
            break
        targets = tuple(ground.touching(it.box) for it in missed)
        barred[cells.under(door.box)] = True
    return impasse


def _standing_room(cells: CellMap, layout: Layout, reach: Reach, flaw: Flaw) -> tuple[Mask, Mask]:
    """Where a way on may start, and all the ground that he may have from there."""
    trapped = cells.standing_on(reach.footing == Footing.TRAP) & _fits(cells)
    known = trapped | cells.standing_on(np.isin(reach.footing, _REACHED)) & _fits(cells)
    known = trapped if flaw.kind == "trap" else known
    if not known.any() and layout.spawn:  # He falls from the start, with no ground under him.
        known = cells.within(Target(*layout.spawn, *layout.spawn))
    if flaw.kind in ("goal", "thing") or not known.any():
        return known, known
    starts, stands = np.zeros_like(known), np.argwhere(known)
    away = np.abs(stands - cells.index(cells.cell_at(*map(subpixels, flaw.point)))).sum(axis=1)
    starts[tuple(stands[away.argmin()])] = True
    return starts, known


def _crossings(cells: CellMap, starts: Mask, known: Mask, ends: Mask, barred: Mask) -> Iterator[Crossing]:
    if likeliest := find_crossing(cells, starts, known, ends, digging=Digging.FAIRLY, barred=barred):
        yield likeliest
        digging = Digging.NEVER if cells.walls_in(likeliest.path) else Digging.GLADLY
        if other := find_crossing(cells, starts, known, ends, digging=digging, barred=barred):
            yield other


def _is_easy(cells: CellMap, crossing: Crossing) -> bool:
    (column, row), (far_column, far_row) = crossing.path[0], crossing.path[-1]
    return row - far_row <= cells.rise(abs(far_column - column)) and not cells.walls_in(crossing.path)


def _fits(cells: CellMap) -> Mask:
    (rows, columns), up, across = cells.walls.shape, cells.body_rows, cells.body_columns
    walls = np.pad(cells.walls, ((up - 1, 0), (0, across - 1)))
    parts = [walls[y : y + rows, x : x + columns] for y in range(up) for x in range(across)]
    return np.asarray(~np.logical_or.reduce(parts))


def _door_in(cells: CellMap, crossing: Crossing) -> Device | None:
    bodies = [cells.physics.body(*cells.feet(it)) for it in crossing.path[1:]]
    return next((it for it in cells.doors if any(overlap(it.box, body) for body in bodies)), None)


def _openers(cells: CellMap, door: Device) -> list[Device]:
    return [
        it
        for it in cells.stage.devices.values()
        if (door.signal and it.sends == door.signal) or (door.needs and it.gives == door.needs)
    ]
