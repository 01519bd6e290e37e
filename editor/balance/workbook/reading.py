"""A workbook's cells, with nothing yet made of them."""

import io
import unicodedata
import warnings
import zipfile
from pathlib import Path
from typing import NamedTuple

from openpyxl import load_workbook
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.worksheet import Worksheet

from common.errors import InputError
from common.files import read_bytes
from common.limits import MAX_WORKBOOK_BYTES
from common.text import Message, msg


class Entry(NamedTuple):
    sheet: str
    row: int
    column: int
    value: object = None
    is_uncalculated: bool = False
    """A formula whose result the file does not hold."""
    is_error: bool = False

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
        if unpacked <= MAX_WORKBOOK_BYTES:
            with warnings.catch_warnings(action="ignore"):  # Of styles and the like, which it drops.
                results, typed = (load_workbook(io.BytesIO(data), data_only=it) for it in (True, False))
            return {sheet.title: _rows(sheet, typed[sheet.title]) for sheet in results.worksheets}
    except Exception:  # openpyxl lets a damaged file raise almost anything.
        raise InputError(path, msg("not a workbook that can be read. Save it again as .xlsx")) from None
    raise InputError(path, msg("larger than the limit of {limit} MB", limit=MAX_WORKBOOK_BYTES >> 20))


def _rows(results: Worksheet, typed: Worksheet) -> list[Row]:
    # The public iterators would make every cell up to a stray one in the last row.
    stored = results._cells
    # What is merged downwards reads as the value of each of its rows.
    sources = {
        (row, it.min_col): (it.min_row, it.min_col)
        for it in results.merged_cells.ranges
        for row, _ in it.left
    }
    rows: dict[int, Row] = {}
    for row, column in sorted(stored):
        source = sources.get((row, column), (row, column))
        cell = results.cell(*source)
        is_uncalculated = (
            cell.value is None and cell.data_type == "n" and typed.cell(*source).data_type == "f"
        )
        entry = Entry(results.title, row, column, cell.value, is_uncalculated, cell.data_type == "e")
        if entry.text or is_uncalculated:
            rows.setdefault(row, {})[column] = entry
    return list(rows.values())
