"""The table as a workbook."""

import io
from collections.abc import Iterable, Mapping, Sequence

from openpyxl import Workbook
from openpyxl.comments import Comment
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter
from openpyxl.utils.exceptions import IllegalCharacterError
from openpyxl.worksheet.worksheet import Worksheet

from common.balance import Balance
from common.errors import InputError
from common.tables import CHANCE
from common.text import msg, verbatim
from editor.balance.tables.cells import Cell, Values, values_of
from editor.balance.tables.schema import PLATFORM, VALUE_SECTIONS, is_tag, variants_at
from editor.balance.workbook.nested import NESTED, NO_LINE
from editor.balance.workbook.sheets import EXPORTED, ID, KEY, SHEETS, VALUE, fields_in, row_key
from editor.documents import Key
from editor.forms.fields import Field
from game.language import _

_WIDEST = 70


def workbook_of(balance: Balance) -> bytes:
    book, values = Workbook(), values_of(balance)
    book.remove(book.worksheets[0])
    written: list[Cell] = []
    for name in SHEETS:
        sheet, fields = book.create_sheet(name), fields_in(name)
        if name in VALUE_SECTIONS:
            rows = [
                [key, Cell((name, key), it), it.unit, _(it.column.description)] for key, it in fields.items()
            ]
            written += _fill(sheet, [KEY, VALUE, "unit", "description"], rows, values)
        else:
            places = NESTED[name].places if name in NESTED else []
            lines = [
                [key[1], *numbers, *_cells(key, fields, values)] for key, numbers in _rows(name, balance)
            ]
            written += _fill(sheet, [ID, *(it.key for it in places), *fields], lines, values)
            for column, field in enumerate((*places, *fields.values()), 2):
                sheet.cell(1, column).comment = Comment(
                    f"{field.title}\n{field.tooltip}", "Moonspire", width=260
                )
    record = book.create_sheet(EXPORTED)
    record.sheet_state = "hidden"
    _fill(record, [KEY, VALUE], [[".".join(it.key), it] for it in written], values)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def _rows(sheet: str, balance: Balance) -> Iterable[tuple[Key, Iterable[int]]]:
    if sheet in NESTED:
        return [(key, numbers.values()) for key, numbers in NESTED[sheet].rows(balance)]
    ids = (
        [it for it, row in balance.units.items() if row.platform]
        if sheet == PLATFORM
        else getattr(balance, sheet)
    )
    return [(row_key(sheet, it), ()) for it in ids]


def _cells(row: Key, fields: Mapping[str, Field], values: Values) -> list[Cell | str]:
    """Blank in the columns of other kinds."""
    variants = variants_at(row)
    if variants and (*row, variants.tag.key) not in values:
        return [Cell((*row, variants.tag.key), variants.tag)]
    own = variants.fields([values[*row, variants.tag.key]]) if variants else fields
    return [Cell((*row, key), own[key]) if key in own else "" for key in fields]


def _fill(
    sheet: Worksheet, header: list[str], rows: Sequence[Sequence[object]], values: Values
) -> list[Cell]:
    """Returns the table's cells among them."""
    for y, row in enumerate([header, *rows], 1):
        for x, content in enumerate(row, 1):
            _write(sheet, y, x, content, values)
    for x, cells in enumerate(sheet.columns, 1):
        cells[0].font = Font(bold=True)
        widest = max(len(str(it.value or "")) for it in cells)
        sheet.column_dimensions[get_column_letter(x)].width = min(widest + 3, _WIDEST)
    sheet.freeze_panes = "B2"
    return [it for row in rows for it in row if isinstance(it, Cell)]


def _write(sheet: Worksheet, row: int, column: int, content: object, values: Values) -> None:
    value = (
        values.get(content.key, NO_LINE if is_tag(content.key) else None)
        if isinstance(content, Cell)
        else content
    )
    if isinstance(value, int | float):
        written = sheet.cell(row, column, value)
        if isinstance(content, Cell) and content.field.column.unit == CHANCE:
            written.number_format = "0.0%"
    elif text := content.show(value) if isinstance(content, Cell) else str(value):
        try:
            written = sheet.cell(row, column, text)
        except IllegalCharacterError:
            place = verbatim(".".join(content.key)) if isinstance(content, Cell) else None
            raise InputError(None, msg("a workbook cannot hold its control characters"), place) from None
        # Text stays text, now and when it is next edited, even if it starts with "=".
        written.data_type, written.number_format = "s", "@"
