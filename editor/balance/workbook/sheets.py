"""The sheets of a workbook. Their names and headers are the file's keys, which no language changes."""

import re
from collections.abc import Mapping

from common.balance import Balance
from common.balance.migration import MOVED
from common.tables import columns
from editor.balance.tables.cells import Cell
from editor.balance.tables.grids import grids_of
from editor.balance.tables.schema import (
    PLATFORM,
    ROW_SECTIONS,
    VALUE_SECTIONS,
    cell_fields,
    example_of,
    row_at,
    shipped_table,
    variants_at,
)
from editor.balance.workbook.nested import NESTED
from editor.documents import Key
from editor.forms.fields import Field, fields_of
from game.language import in_every_language

SHEETS = tuple(dict.fromkeys(("units", PLATFORM, *NESTED, *ROW_SECTIONS, *VALUE_SECTIONS)))
EXPORTED = "as exported"
"""A hidden sheet of every value as it was written, by which an import knows what has been edited."""
ID, KEY, VALUE = "id", "key", "value"


def fields_in(sheet: str) -> Mapping[str, Field]:
    if sheet in VALUE_SECTIONS:
        return fields_of(VALUE_SECTIONS[sheet])
    if sheet in NESTED:
        return NESTED[sheet].fields
    variants = variants_at(row_key(sheet, ""))
    return variants.fields(variants.rows) if variants else cell_fields(ROW_SECTIONS[sheet][0])


def moved_cells(name: str) -> list[Cell]:
    """Where a key of version 1's `things` sheet is now."""
    rows = ((key, row_at(shipped_table(), key[:-1])) for key in MOVED.get(name, ()))
    return [Cell(key, cell_fields(type(row))[key[-1]]) for key, row in rows if row]


def folded(text: str) -> str:
    """`Drop chance` is `drop_chance`."""
    return "_".join(re.findall(r"[^\W_]+", text.casefold()))


def sheets_by_title(balance: Balance) -> dict[str, tuple[str, ...]]:
    """A sheet may also bear the title of the editor's tab, which can hold more than one section."""
    titles: dict[str, tuple[str, ...]] = {}
    for grid in grids_of(balance):
        keys = [cell.key for row in grid.cells for cell in row if cell]
        held = [PLATFORM if key[2:3] == (PLATFORM,) else key[0] for key in keys]
        sheets = (
            (grid.section,) if grid.section else (PLATFORM,) if PLATFORM in held else (*dict.fromkeys(held),)
        )
        sheets = (grid.name,) if grid.name in NESTED else sheets
        titles |= {folded(title): sheets for title in in_every_language(grid.title) if sheets}
    return titles | {folded(sheet): (sheet,) for sheet in SHEETS}


def row_key(sheet: str, name: str) -> Key:
    return ("units", name, PLATFORM) if sheet == PLATFORM else (sheet, name)


def shipped_default(key: Key, kind: object) -> object:
    """For a number of a kind, a behaviour or a section of values. `None` leaves it to the schema."""
    if any(key in places for places in MOVED.values()):
        return getattr(row_at(shipped_table(), key[:-1]), key[-1])
    variants = variants_at(key[:-1])
    row = variants.rows.get(str(kind)) if variants else VALUE_SECTIONS.get(key[0])
    if row is None:
        return None
    info = columns(row)[key[-1]][1]
    # A blank drop chance is the shipped wolf's, and not the certainty that a file would mean by none.
    is_enemys = PLATFORM in key[2:3] and type(info.default) in (int, float)
    return example_of(row, shipped_table()).get(key[-1]) if info.is_required() or is_enemys else None
