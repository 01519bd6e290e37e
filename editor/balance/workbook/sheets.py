"""The sheets of a workbook. Their names and headers are the file's keys, which no language changes."""

from collections.abc import Mapping

from editor.balance.tables.cells import BEHAVIOURS
from editor.balance.tables.grids import ROW_SECTIONS, VALUE_SECTIONS, platform_fields
from editor.documents import Key
from editor.forms.fields import Field, fields_of

PLATFORM = "platform"
SHEETS = ("units", PLATFORM, "abilities", "items", *VALUE_SECTIONS)
ID, KEY, VALUE = "id", "key", "value"


def fields_in(sheet: str) -> Mapping[str, Field]:
    if sheet == PLATFORM:
        return platform_fields(BEHAVIOURS.values())
    return fields_of((ROW_SECTIONS | VALUE_SECTIONS)[sheet])


def row_key(sheet: str, name: str) -> Key:
    return ("units", name, PLATFORM) if sheet == PLATFORM else (sheet, name)
