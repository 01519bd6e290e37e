"""From a workbook's cells to values, and from those to a table."""

import re
from collections.abc import Mapping

from common.balance import Balance
from common.errors import InputError
from common.tables import RuleError, TableError, validate
from common.text import msg
from editor.balance.tables.cells import Cell
from editor.balance.tables.schema import is_tag, keys_of, variants_at
from editor.balance.workbook.nested import as_lists, by_position
from editor.balance.workbook.reading import Entry
from editor.documents import Key
from editor.forms.numbers import show_number

_SPACE_IN_THOUSANDS = re.compile(r"(?<=\d)\s(?=\d{3}(?!\d))")
_THOUSANDS_OR_DECIMALS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}(?!\d)\D*")


def as_typed(cell: Cell, entry: Entry) -> str:
    """A spreadsheet's value, as a designer would type it in the editor."""
    value = entry.value
    if entry.is_uncalculated:
        raise InputError(
            None, msg("a formula with no result. Open the workbook in a spreadsheet and save it")
        )
    if entry.is_error or not isinstance(value, str | int | float | None):
        raise InputError(None, msg('an error or a date ("{value}") is not a value of the game', value=value))
    if isinstance(value, int | float) and not isinstance(value, bool):
        return cell.from_spreadsheet(show_number(value))
    if cell.is_number and _THOUSANDS_OR_DECIMALS.fullmatch(entry.text):
        raise InputError(
            None, msg('"{value}" may be thousands or decimals. Enter it as a number', value=entry.text)
        )
    return cell.from_spreadsheet(_SPACE_IN_THOUSANDS.sub("", entry.text)) if cell.is_number else entry.text


def merged(balance: Balance, new: Mapping[Key, object]) -> Balance:
    """`None` leaves a value to its default. Raises `TableError`."""
    data = by_position(balance.model_dump(by_alias=True))
    for key, value in sorted(new.items(), key=lambda it: (not is_tag(it[0]), len(it[0]))):
        holder = section = data
        for part in key[:-1]:
            section[part] = section.get(part) or {}
            holder, section = section, section[part]
        if is_tag(key) and (variants := variants_at(key[:-1])):
            if value in variants.rows:
                for name in section.keys() - keys_of(variants.rows[str(value)]):
                    del section[name]
                section[key[-1]] = value
            else:  # No behaviour, or no line.
                holder[key[-2]] = None
        elif value is None:
            section.pop(key[-1], None)
        else:
            section[key[-1]] = value
    try:
        return validate(Balance, as_lists(data))
    except RuleError as error:
        raise TableError(None, error.cause, error.key) from None
