"""Blocks of cells as a spreadsheet copies them, with or without ids and headers."""

import csv
import io
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import dropwhile

from common.balance import Balance
from common.errors import InputError
from common.limits import MAX_ROWS
from common.text import msg, plain_name, unknown_name
from editor.balance.tables.cells import Cell
from editor.balance.tables.edits import new_row, with_rows
from editor.balance.tables.grids import TableGrid, grids_of
from editor.balance.tables.schema import KINDS
from editor.documents import Key
from editor.forms.choices import Choices

Block = list[list[str]]
ID = "id"
_FORMULA_MARKS = ("=", "+", "-", "@", "'")


def guarded(text: str) -> str:
    """A spreadsheet takes a leading apostrophe to mean that the rest is text."""
    return f"'{text}" if text.startswith(_FORMULA_MARKS) else text


def text_of(block: Block) -> str:
    text = io.StringIO()
    csv.writer(text, "excel-tab", lineterminator="\n").writerows(it if it != [""] else [] for it in block)
    return text.getvalue().removesuffix("\n")


def block_of(text: str) -> Block:
    try:
        rows = list(csv.reader(io.StringIO(text, newline=""), "excel-tab"))
    except csv.Error:
        raise InputError(None, msg("The clipboard does not hold a block of cells.")) from None
    while len(rows) > 1 and not any(rows[-1]):
        rows.pop()
    return [list(map(_unguarded, row or [""])) for row in rows]


def headers_of(grid: TableGrid) -> list[str]:
    """The columns' titles, made unique: a unit has a Move, and may have the ability Move."""
    counts, seen, headers = Counter(it.text for it in grid.columns), Counter[str](), []
    for at, heading in enumerate(grid.columns):
        cell, text = _first_cell(grid, at), heading.text
        if counts[text] > 1 and cell and cell.member:
            text = f"{cell.field.title}: {text}"
        seen[text] += 1
        headers.append(text if seen[text] == 1 else f"{text} ({seen[text]})")
    return headers


def from_headers(block: Block) -> Block:
    """From its line of headers down, less any titles above that. Empty if it has none."""
    rest = list(dropwhile(lambda line: sum(map(bool, line)) < 2, block))
    return rest if len(rest) > 1 and plain_name(rest[0][0]) == ID else []


class NamedBlock:
    """A block that goes where its ids and headers say. An id that is new adds a row. Raises `InputError`."""

    def __init__(self, block: Block, grid: TableGrid, balance: Balance) -> None:
        if len(block) > MAX_ROWS + 1:
            raise InputError(None, msg("more rows than the limit of {limit}", limit=MAX_ROWS))
        self._headers, self._lines = block[0][1:], _by_id(block[1:])
        self.new_rows = dict(self._new_rows(grid, balance))
        if self.new_rows:  # They may bring columns of their own.
            grid = next(it for it in grids_of(with_rows(balance, self.new_rows)) if it.name == grid.name)
        self._grid = grid

    def texts(self) -> Iterator[tuple[Cell, str]]:
        grid = self._grid
        rows = {plain_name(it.text): cells for it, cells in zip(grid.rows, grid.cells, strict=True)}
        columns = self._columns()
        for name, line in self._lines.items():
            is_new = (grid.section, name) in self.new_rows
            for (column, is_list), header, text in zip(columns, self._headers, line[1:], strict=False):
                cell = None if column is None else rows[name][column]
                if cell and (text.strip() or not is_new):
                    yield cell._replace(member=None) if is_list else cell, text
                elif text.strip():
                    raise InputError(None, msg('"{row}" has no cell under "{name}"', row=name, name=header))

    def _new_rows(self, grid: TableGrid, balance: Balance) -> Iterator[tuple[Key, object]]:
        known = [plain_name(it.text) for it in grid.rows]
        for name, line in self._lines.items():
            if name in known:
                continue
            if not grid.section:
                raise InputError(None, unknown_name(msg("row"), line[0], known))
            kind = self._kind(grid.section, line, balance) if grid.section in KINDS else ""
            yield (grid.section, name), new_row(balance, grid.section, line[0].strip(), kind)

    def _kind(self, section: str, line: Sequence[str], balance: Balance) -> str:
        tag = KINDS[section].tag
        for header, text in zip(self._headers, line[1:], strict=False):
            if plain_name(header) in (tag.key, plain_name(tag.title)):
                return str(Cell((section, line[0], tag.key), tag).read(text, Choices(balance)))
        raise InputError(
            None, msg('the new row "{row}" needs a column "{name}"', row=line[0], name=tag.title)
        )

    def _columns(self) -> list[tuple[int | None, bool]]:
        """For each header: its column, and whether it holds the whole list that checkboxes show."""
        known: dict[str, tuple[int | None, bool]] = {}
        for at in range(len(self._grid.columns)) if self._grid.section else ():
            if cell := _first_cell(self._grid, at):  # By its key, as a workbook has it.
                known[".".join(cell.key[2:])] = at, cell.member is not None
        known |= {plain_name(it): (at, False) for at, it in enumerate(headers_of(self._grid))}
        names = list(map(plain_name, self._headers))
        for at, name in enumerate(names):
            if name and name not in known:
                raise InputError(None, unknown_name(msg("column"), self._headers[at], known))
            if name and known[name] in map(known.get, names[:at]):
                raise InputError(None, msg('a second column "{name}"', name=self._headers[at]))
        return [known.get(name, (None, False)) for name in names]


def _by_id(lines: Block) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for line in filter(any, lines):
        if not (name := plain_name(line[0])):
            raise InputError(None, msg("a row needs an id"))
        if found.setdefault(name, line) is not line:
            raise InputError(None, msg('a second row "{name}"', name=line[0]))
    return found


def _first_cell(grid: TableGrid, column: int) -> Cell | None:
    return next(filter(None, (row[column] for row in grid.cells)), None)


def _unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and text[1:].startswith(_FORMULA_MARKS) else text
