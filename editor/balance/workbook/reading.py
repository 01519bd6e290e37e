"""A workbook's cells, with nothing yet made of them."""

import io
import unicodedata
import warnings
import zipfile
from bisect import bisect
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from openpyxl import load_workbook
from openpyxl.utils import get_column_letter
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser
from openpyxl.worksheet.cell_range import CellRange

from common.errors import InputError
from common.files import read_bytes
from common.limits import MAX_WORKBOOK_BYTES, MAX_WORKBOOK_CELLS
from common.text import Message, msg


class Entry(NamedTuple):
    sheet: str
    row: int
    column: int
    value: object = None
    is_uncalculated: bool = False
    """A formula whose result the file does not hold."""
    is_error: bool = False
    formula: str | None = None

    @property
    def text(self) -> str:
        return "" if self.value is None else unicodedata.normalize("NFC", str(self.value)).strip()

    @property
    def place(self) -> Message:
        cell = f"{get_column_letter(self.column)}{self.row}"
        return msg('sheet "{sheet}", cell {cell}', sheet=self.sheet, cell=cell)


Row = dict[int, Entry]
"""The cells that are not blank, by column."""


def read_sheets(path: Path) -> dict[str, list[Row]]:
    """Each sheet's rows that are not blank. A formula gives its result."""
    data = read_bytes(path)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            unpacked = sum(it.file_size for it in archive.infolist())
        if unpacked > MAX_WORKBOOK_BYTES:
            raise InputError(path, msg("larger than the limit of {limit} MB", limit=MAX_WORKBOOK_BYTES >> 20))
        with warnings.catch_warnings(action="ignore"):  # Of styles and the like, which it drops.
            book = load_workbook(io.BytesIO(data), read_only=True)
            return {sheet.title: _rows(sheet, path) for sheet in book.worksheets}
    except InputError:
        raise
    except Exception:  # openpyxl lets a damaged file raise almost anything.
        raise InputError(path, msg("not a workbook that can be read. Save it again as .xlsx")) from None


class _Parser(WorkSheetParser):
    """openpyxl's public ways make a cell for every place in a merged range, or up to a stray one far away."""

    def parse_cell(self, element: Element) -> dict[str, Any]:
        return {**super().parse_cell(element), "formula": element.findtext(FORMULA_TAG)}


def _rows(sheet: Any, path: Path) -> list[Row]:
    book = sheet.parent
    rows: dict[int, Row] = {}
    with sheet._get_source() as source:
        parser = _Parser(source, sheet._shared_strings, True, book.epoch, book._date_formats)
        for cell in (cell for _number, cells in parser.parse() for cell in cells):
            value, kind, formula = cell["value"], cell["data_type"], cell["formula"]
            is_uncalculated = value is None and kind == "n" and formula is not None
            entry = Entry(
                sheet.title, cell["row"], cell["column"], value, is_uncalculated, kind == "e", formula
            )
            if entry.text or is_uncalculated:
                rows.setdefault(entry.row, {})[entry.column] = entry
    _fill_merged(rows, parser.merged_cells.mergeCell if parser.merged_cells else (), path)
    return [dict(sorted(rows[number].items())) for number in sorted(rows)]


def _fill_merged(rows: dict[int, Row], ranges: Iterable[CellRange], path: Path) -> None:
    """What is merged downwards reads as the value of each of its rows."""
    in_use, count = sorted(rows), sum(map(len, rows.values()))
    for merged in ranges:
        if entry := rows.get(merged.min_row, {}).get(merged.min_col):
            below = in_use[bisect(in_use, merged.min_row) : bisect(in_use, merged.max_row)]
            count += len(below)
            if count > MAX_WORKBOOK_CELLS:
                raise InputError(path, msg("more cells than the limit of {limit}", limit=MAX_WORKBOOK_CELLS))
            for number in below:
                rows[number][entry.column] = entry._replace(row=number)
