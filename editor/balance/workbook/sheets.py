"""The sheets of a workbook. Their names and headers are the file's keys, which no language changes."""

from editor.balance.tables.cells import BEHAVIOURS, fields_of
from editor.balance.tables.grids import ROW_SECTIONS, VALUE_SECTIONS, platform_fields
from editor.documents import Key
from editor.forms.fields import Field

PLATFORM = "platform"
SHEETS = ("units", PLATFORM, "abilities", "items", *VALUE_SECTIONS)
ID, KEY, VALUE = "id", "key", "value"


def fields_in(sheet: str) -> dict[str, Field]:
    if sheet == PLATFORM:
        return platform_fields(BEHAVIOURS.values())
    return fields_of((ROW_SECTIONS | VALUE_SECTIONS)[sheet])


def row_key(sheet: str, name: str) -> Key:
    return ("units", name, PLATFORM) if sheet == PLATFORM else (sheet, name)
