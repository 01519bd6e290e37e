"""The sheets of a workbook. Their names and headers are the file's keys, which no language changes."""

import re
from collections.abc import Mapping
from functools import cache

from common.balance import Balance
from common.project import Project
from common.tables import columns
from editor.balance.tables.cells import BEHAVIOURS
from editor.balance.tables.grids import ROW_SECTIONS, VALUE_SECTIONS, grids_of, platform_fields
from editor.documents import Key
from editor.forms.fields import Field, fields_of
from game.language import in_every_language

PLATFORM = "platform"
SHEETS = ("units", PLATFORM, "abilities", "items", *VALUE_SECTIONS)
ID, KEY, VALUE = "id", "key", "value"


def fields_in(sheet: str) -> Mapping[str, Field]:
    if sheet == PLATFORM:
        return platform_fields(BEHAVIOURS.values())
    return fields_of((ROW_SECTIONS | VALUE_SECTIONS)[sheet])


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
        titles |= {folded(title): sheets for title in in_every_language(grid.title) if sheets}
    return titles | {sheet: (sheet,) for sheet in SHEETS}


def row_key(sheet: str, name: str) -> Key:
    return ("units", name, PLATFORM) if sheet == PLATFORM else (sheet, name)


def shipped_default(key: Key, behaviour: object) -> object:
    """For a number of a behaviour or of a section of values. `None` where the schema has a default itself."""
    shipped = _shipped()
    if key[0] in VALUE_SECTIONS:
        holder = getattr(shipped, key[0])
    else:
        alike = (
            it.platform
            for it in shipped.units.values()
            if type(it.platform) is BEHAVIOURS.get(str(behaviour))
        )
        holder = next(alike, None)
    is_required = holder and columns(type(holder))[key[-1]][1].is_required()
    return holder.model_dump(by_alias=True)[key[-1]] if is_required else None


@cache
def _shipped() -> Balance:
    return Balance.load(Project.bundled().balance_file)
