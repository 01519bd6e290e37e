"""Who is on the board: at the start, after the map is edited, and as reinforcements arrive."""

from collections.abc import Collection, Sequence

from common.balance import Balance
from common.tactics.grid import Cell, Grid
from common.tactics.placement import Placement
from common.tactics.stats import Stats
from common.tactics.unit import Unit
from common.text import plain_name

ARRIVAL_RANGE = 3
"""A reinforcement whose cell is taken arrives at the nearest free one within this walk."""


def muster(
    in_play: Sequence[Unit], placements: Sequence[Placement], balance: Balance, grid: Grid
) -> tuple[list[Unit], list[Unit]]:
    """The units on the board and those still to come. Any in play whose objects are still there are kept."""
    known = {(unit.placement.id, unit.kind): unit for unit in in_play if unit.placement}
    placed: dict[Unit, Cell] = {}
    coming = []
    for placement in placements:
        unit = known.get((placement.id, placement.kind))
        is_new = unit is None
        if unit is None:
            stats = Stats.of(placement.kind, balance, placement.own)
            unit = Unit("", placement.kind, placement.team, placement.cell, stats, stats.hp, stats.mp)
        elif (unit.placement and unit.placement.cell != placement.cell) or not grid.is_floor(unit.cell):
            unit.cell = placement.cell
        unit.name, unit.team, unit.placement = placement.name, placement.team, placement
        if is_new and placement.round > 1:
            coming.append(unit)
        else:
            placed[unit] = placement.cell
    standing = [unit for unit in placed if unit.standing]
    if len({unit.cell for unit in standing}) < len(standing):
        taken: set[Cell] = set()
        for unit in standing:
            unit.cell = free_cell(grid, placed[unit], taken) or placed[unit]
            taken.add(unit.cell)
    cells, names = {unit.cell for unit in standing}, {plain_name(it.name) for it in placements}
    summons = [
        unit
        for unit in in_play
        if unit.summoner in placed
        and unit.kind in balance.units
        and unit.name not in names
        and unit.cell not in cells
        and grid.is_floor(unit.cell)
    ]
    return [*placed, *summons], coming


def free_cell(grid: Grid, wanted: Cell, taken: Collection[Cell]) -> Cell | None:
    return next((cell for cell in grid.explore(wanted, ARRIVAL_RANGE, ()) if cell not in taken), None)
