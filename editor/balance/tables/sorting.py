"""A grid's rows in the order of one column. The file keeps its own order, which abilities' ids depend on."""

from dataclasses import replace
from typing import NamedTuple

from common.text import plain_name
from editor.balance.tables.cells import Values
from editor.balance.tables.grids import Heading, TableGrid


class Order(NamedTuple):
    column: Heading
    descending: bool


def can_sort(grid: TableGrid) -> bool:
    """Not one whose rows are fields."""
    return not grid.notes and len(grid.rows) > 1


def in_order(grid: TableGrid, order: Order | None, values: Values) -> TableGrid:
    """Empty cells come last either way, and ties keep the file's order."""
    if not order or order.column not in grid.columns:
        return grid
    column, ranks = grid.columns.index(order.column), {}
    for row, cells in enumerate(grid.cells):
        if (cell := cells[column]) and (text := cell.show(value := cell.value(values))):
            ranks[row] = (value, "") if isinstance(value, int | float) else (0, plain_name(text))
    rows = sorted(ranks, key=ranks.__getitem__, reverse=order.descending)
    rows += [it for it in range(len(grid.rows)) if it not in ranks]
    return replace(grid, rows=[grid.rows[it] for it in rows], cells=[grid.cells[it] for it in rows])
