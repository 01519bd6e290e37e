"""What a repair can mend, and the place where each stops the hero."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

import numpy as np

from common.analysis.repair.cell_map import CellMap, Mask
from common.analysis.repair.crossings import Crossing, Digging, find_crossing
from common.analysis.routes.goals import places
from common.analysis.routes.ground import Ground, Target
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
    kind: Literal["goal", "thing", "trap"]
    ids: tuple[int, ...] = ()
    """Of what is out of reach. Any one will do."""
    point: tuple[int, int] = (0, 0)
    """On a trap's ground, in pixels."""

    def label(self, level: Level) -> Message:
        if self.kind == "trap":
            column, row = (at // side for at, side in zip(self.point, level.terrain.tile_size, strict=True))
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
    return things + [Flaw("trap", point=it) for it in reach.traps] if reach.route else []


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


def find_impasse(level: Level, balance: Balance, reach: Reach, flaw: Flaw) -> Impasse | None:
    if level.terrain.solid.size > MAX_REPAIR_CELLS:
        return None
    layout = Layout.of(level, balance)
    cells, ground = CellMap(layout.stage), Ground(layout.stage.terrain, layout.stage.physics)
    free = cells.standing_on(np.isin(reach.footing, _REACHED))
    trapped = cells.standing_on(reach.footing == Footing.TRAP)
    starts = known = (free | trapped) & _fits(cells)
    things = {it.id: it for it in level.things}
    ids, all_places = flaw.ids or reach.goals, places(layout, ground)
    targets = [all_places[it] for it in ids]
    if flaw.kind == "trap":
        x, y = map(subpixels, flaw.point)
        known, starts, ids = trapped, trapped & cells.within(Target(x, y, x, y)), ()
    elif not known.any() and layout.spawn:  # He falls from the start, with no ground under him.
        starts = known = cells.within(Target(*layout.spawn, *layout.spawn))

    barred, shut, impasse = np.zeros_like(known), None, None
    for _ in range(_MOST_DOORS):
        ends = np.logical_or.reduce([cells.within(it) for it in targets])
        crossings = tuple(_crossings(cells, starts, known, ends, barred))
        if not crossings:
            break
        own = tuple(things[it] for it in ids if it in things)
        door = _door_in(cells, crossings[0])
        if door is None:
            return Impasse(cells, known, crossings, tuple(targets), own, shut)
        openers, shut = _openers(cells, door), things.get(door.id)
        own = tuple(things[it.id] for it in openers if it.id in things)
        impasse = Impasse(cells, known, crossings[:1], tuple(targets), own, shut, is_at_door=True)
        missed = [it for it in openers if _is_missed(it, reach, all_places, cells, known, ground)]
        if not missed:
            break
        ids, targets = tuple(it.id for it in missed), [ground.touching(it.box) for it in missed]
        barred[cells.under(door.box)] = True
    return impasse


def _crossings(cells: CellMap, starts: Mask, known: Mask, ends: Mask, barred: Mask) -> Iterator[Crossing]:
    if likeliest := find_crossing(cells, starts, known, ends, digging=Digging.FAIRLY, barred=barred):
        yield likeliest
        digs = any(cells.is_wall(it) for cell in likeliest.path for it in cells.body(cell))
        digging = Digging.NEVER if digs else Digging.GLADLY
        if other := find_crossing(cells, starts, known, ends, digging=digging, barred=barred):
            yield other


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


def _is_missed(
    opener: Device, reach: Reach, asked: dict[int, Target], cells: CellMap, known: Mask, ground: Ground
) -> bool:
    """The finder says so of pickups. Anything else is taken to be in reach if it is a plain jump from him."""
    if opener.id in asked:
        return opener.id in reach.missed
    box = ground.touching(opener.box)
    below = box._replace(bottom=box.bottom + cells.arcs.both.peak)
    return not (cells.within(below) & known).any()
