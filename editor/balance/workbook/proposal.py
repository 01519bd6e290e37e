"""What a workbook would change, however it has been rearranged. Nothing is applied here."""

from collections.abc import Container, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from common.balance import Balance
from common.errors import InputError
from common.tables import RuleError, TableError
from common.text import Message, msg, nearest, plain_name, unknown_name
from editor.balance.tables.cells import Cell, values_of
from editor.balance.tables.edits import usual_abilities
from editor.balance.tables.schema import (
    BEHAVIOUR,
    KINDS,
    NO_BEHAVIOUR,
    PLATFORM,
    ROW_SECTIONS,
    VALUE_SECTIONS,
    Variants,
    is_tag,
    nests_of,
    row_at,
    variants_at,
)
from editor.balance.workbook.changes import Proposal, Proposed, changes_of
from editor.balance.workbook.nested import NESTED, NO_LINE, NestedSheet
from editor.balance.workbook.reading import Entry, Row, read_sheets
from editor.balance.workbook.sheets import (
    EXPORTED,
    ID,
    KEY,
    SHEETS,
    VALUE,
    fields_in,
    folded,
    moved_cells,
    row_key,
    sheets_by_title,
    shipped_default,
)
from editor.balance.workbook.summaries import is_summary
from editor.balance.workbook.values import as_typed, merged
from editor.documents import Key
from editor.forms.choices import Choices
from editor.forms.fields import Field
from game.language import in_every_language

_ALIKE = 0.8


def propose(path: Path, balance: Balance) -> Proposal:
    """Raises `InputError`, naming the sheet and cell, unless the whole of it makes a valid table."""
    reader = _Reader(path, balance)
    sheets = read_sheets(path)
    record = {row[1].text: row.get(2) for row in sheets.pop(EXPORTED, []) if 1 in row}
    for title, rows in sheets.items():
        reader.take_sheet(title, rows)
    return reader.proposal(record)


class _Reader:
    def __init__(self, path: Path, balance: Balance) -> None:
        self._path, self._balance, self._old = path, balance, values_of(balance)
        self._remarks: list[Message] = []
        self._cells: list[tuple[Cell, Entry]] = []
        self._rows: dict[Key, Entry] = {}
        """The cell that names each row."""
        self._sheets: set[str] = set()
        self._titles = sheets_by_title(balance)

    def take_sheet(self, title: str, rows: list[Row]) -> None:
        sheets = self._titles.get(folded(title))
        if not sheets or not rows:
            self._remarks += [msg('The sheet "{sheet}" is not one of the tables.', sheet=title)] * bool(rows)
            return
        self._sheets.update(sheets)
        has_values = sheets[0] in VALUE_SECTIONS
        header, body = self._split(title, rows, (KEY, VALUE) if has_values else (ID,))
        nested = NESTED.get(sheets[0])
        fields = {**fields_in(sheets[0]), **{it.key: it for it in (nested.places if nested else ())}}
        places = self._columns(
            header, {KEY: KEY, VALUE: VALUE} if has_values else {ID: ID, **_spellings(fields)}
        )
        for row in body:
            number = next(iter(row.values())).row
            entries = {key: row.get(column, Entry(title, number, column)) for key, column in places.items()}
            if has_values:
                self._take_value(sheets, entries[KEY], entries[VALUE])
            else:
                self._take_row(sheets[0], entries.pop(ID), entries)

    def proposal(self, record: Mapping[str, Entry | None]) -> Proposal:
        """`record` has the cells as they were exported, by key. `None` was blank."""
        if not self._sheets:
            cause = msg("none of its sheets is named for a table: {names}", names=", ".join(SHEETS))
            raise InputError(self._path, cause)
        choices = self._choices()
        self._leave_out_strays()
        self._give_usual_abilities(record)
        new = self._new_values(choices)
        table = self._validated(new)
        values, cells = values_of(table), {}
        for cell, entry in self._cells:
            old = self._old.get(cell.key)
            if old not in (None, values.get(cell.key)) and (unused := cell.why_unused(values)):
                self._remarks.append(msg("{place}: {cause}.", place=entry.place, cause=unused))
            exported, is_edited = None, True
            if (name := ".".join(cell.key)) in record:
                with suppress(InputError):  # It names a row that is no more, so it has been edited.
                    exported = self._read(cell, record[name] or entry._replace(value=None), choices)
                    is_edited = exported != self._read(cell, entry, choices)
            cells[cell.key] = Proposed(cell, new[cell.key], exported, is_edited)
        self._remark_on_missing_rows()
        return Proposal(self._balance, changes_of(cells.values(), self._balance, table), self._remarks)

    def _give_usual_abilities(self, exported: Container[str]) -> None:
        """To each unit that was added in the workbook with none listed."""
        field, listed = fields_in("units")["abilities"], {it.key for it, entry in self._cells if entry.text}
        for row, name in self._rows.items():
            key = "units", row[1], field.key
            is_new = row[1] not in self._balance.units and ".".join(key) not in exported
            if row == key[:2] and is_new and key not in listed:
                usual = name._replace(value=", ".join(usual_abilities(self._balance)))
                self._cells = [*(it for it in self._cells if it[0].key != key), (Cell(key, field), usual)]

    def _new_values(self, choices: Choices) -> dict[Key, object]:
        new: dict[Key, object] = {}
        firsts: dict[Key, Entry] = {}
        for cell, entry in self._cells:
            value, first = self._read(cell, entry, choices), firsts.setdefault(cell.key, entry)
            if new.setdefault(cell.key, value) != value:
                raise self._error(entry, msg("{place} gives it another value", place=first.place))
        return new | self._shipped_for_blanks(new, firsts)

    def _shipped_for_blanks(
        self, new: Mapping[Key, object], entries: Mapping[Key, Entry]
    ) -> dict[Key, object]:
        """Where a file may not leave a number out, its default is the shipped one."""
        filled = {}
        for key in (key for key, value in new.items() if value is None):
            variants = variants_at(key[:-1])
            tag = (*key[:-1], variants.tag.key if variants else "")
            filled[key] = shipped_default(key, new.get(tag) or self._old.get(tag))
            if filled[key] is not None:
                self._remarks.append(
                    msg("{place} is blank, and takes the default.", place=entries[key].place)
                )
        return filled

    def _split(self, title: str, rows: list[Row], needed: tuple[str, ...]) -> tuple[Row, list[Row]]:
        """The header, under any titles, and the rows below it, less any repeat of it."""
        headers = [at for at, row in enumerate(rows) if len(row) > 1 and {*needed} <= {*_words(row).values()}]
        if not headers:
            raise self._error(Entry(title, 1, 1), msg("no header row with {names}", names=", ".join(needed)))
        header = rows[headers[0]]
        return header, [row for row in rows[headers[0] :] if _words(row) != _words(header)]

    def _columns(self, header: Row, known: Mapping[str, str]) -> dict[str, int]:
        places: dict[str, int] = {}
        for column, word in _words(header).items():
            entry, key = header[column], known.get(word)
            if key in places:
                raise self._error(entry, msg('a second column "{name}"', name=entry.text))
            if key:
                places[key] = column
        absent = [word for word, key in known.items() if key not in places]
        for column, entry in header.items():
            if column in places.values() or (KEY in known and folded(entry.text) in ("unit", "description")):
                continue
            if nearest(entry.text, absent, _ALIKE):
                raise self._error(entry, unknown_name(msg("column"), entry.text, absent))
            self._remarks.append(
                msg('{place}: "{name}" is not a column of the table.', place=entry.place, name=entry.text)
            )
        return places

    def _take_value(self, sheets: tuple[str, ...], name: Entry, value: Entry) -> None:
        homes = {key: sheet for sheet in sheets for key in fields_in(sheet)}
        fields = {key: fields_in(sheet)[key] for key, sheet in homes.items()}
        if key := _spellings(fields).get(folded(name.text)):
            self._claim((homes[key], key), name)
            self._cells.append((Cell((homes[key], key), fields[key]), value))
        elif "things" in sheets and (cells := moved_cells(folded(name.text))):
            self._claim(("things", folded(name.text)), name)
            self._cells += [(cell, value) for cell in cells]
        elif is_summary([name, value]):
            self._remark_on_summary(name)
        elif value.text:
            raise self._error(name, unknown_name(msg("key"), name.text, fields))

    def _take_row(self, sheet: str, name: Entry, entries: dict[str, Entry]) -> None:
        nested, fields = NESTED.get(sheet), fields_in(sheet)
        key = row_key(nested.section if nested else sheet, plain_name(name.text))
        is_known = key[1] in getattr(self._balance, key[0])
        if not is_known and key[:2] not in self._rows and is_summary([name, *entries.values()]):
            self._remark_on_summary(name)
            return
        if not is_known and sum(bool(it.text) for it in (name, *entries.values())) <= 1:
            notes = (it for it in (name, *entries.values()) if it.text)
            self._remarks += [
                msg('{place}: "{name}" is taken for a note.', place=it.place, name=it.text) for it in notes
            ]
            return
        if not name.text:
            raise self._error(name, msg("a row needs an id"))
        if nested:
            key = self._nested_key(nested, name, entries)
        self._claim(key, name)
        if variants := variants_at(key):
            fields = self._fields_of_kind(key, variants, name, entries)
        self._cells += [
            (Cell((*key, it), fields[it]), entry) for it, entry in entries.items() if it in fields
        ]

    def _nested_key(self, sheet: NestedSheet, name: Entry, entries: dict[str, Entry]) -> Key:
        """It takes the numbers that place the row out of `entries`."""
        numbers = {}
        for field in sheet.places:
            entry = entries.pop(field.key, name._replace(value=None))
            number = self._read(Cell((field.key,), field), entry, Choices(self._balance))
            numbers[field.key] = number if isinstance(number, int) else 1
        try:
            return sheet.key(plain_name(name.text), **numbers)
        except RuleError as error:
            raise self._error(name, error.cause) from None

    def _leave_out_strays(self) -> None:
        """The parts of a row that is, or is to be, of a kind that has none such."""
        kinds = {
            it.key: self._read(it, entry, Choices(self._balance))
            for it, entry in self._cells
            if is_tag(it.key)
        }
        strays = set()
        for key, name in self._rows.items():
            owner = key[: 2 + (key[2:3] == (PLATFORM,))]
            if key != owner and (variants := variants_at(owner)):
                tag = *owner, variants.tag.key
                row = variants.rows.get(str(kinds.get(tag, self._old.get(tag))))
                if row is None or key[len(owner)] not in nests_of(row):
                    strays.add(key)
                    remark = msg(
                        '{place}: "{name}" has no such part, so it is left out.',
                        place=name.place,
                        name=name.text,
                    )
                    self._remarks.append(remark)
        self._cells = [it for it in self._cells if it[0].key[:-1] not in strays]

    def _fields_of_kind(
        self, key: Key, variants: Variants, name: Entry, entries: dict[str, Entry]
    ) -> dict[str, Field]:
        cell, entry = Cell((*key, variants.tag.key), variants.tag), entries.get(variants.tag.key)
        if len(key) > 3:  # A part is of the first kind unless it says, and a line may be taken out.
            usual = self._old.get(cell.key, next(iter(variants.rows)))
            entry = entry if entry and entry.text else name._replace(value=usual)
            entries[cell.field.key] = entry
            if key[-1].isdecimal() and plain_name(entry.text) == NO_LINE:
                return {cell.field.key: replace(cell.field, options=(NO_LINE,))}
        kind = self._read(cell, entry, Choices(self._balance)) if entry else self._old.get(cell.key)
        if kind is None and variants.tag is not BEHAVIOUR:
            raise self._error(name, msg("the key {key} is missing", key=variants.tag.key))
        fields = variants.fields([kind])
        for entry in (it for column, it in entries.items() if it.text and column not in fields):
            if variants.tag is BEHAVIOUR:
                cause = msg('the behaviour "{name}" has no such number', name=kind or NO_BEHAVIOUR)
            else:
                cause = msg('the kind "{name}" has no such column', name=kind)
            raise self._error(entry, cause)
        return fields

    def _claim(self, key: Key, name: Entry) -> None:
        first, self._rows[key] = self._rows.get(key), name
        if first and first.sheet == name.sheet:
            raise self._error(name, msg('"{name}" is also in row {row}', name=name.text, row=first.row))

    def _choices(self) -> Choices:
        """The table's rows and the workbook's new ones, since any row may name either."""
        sections = {section: dict(getattr(self._balance, section)) for section in ROW_SECTIONS}
        for key in self._rows:
            if key[0] in sections and len(key) == 2 and key[0] not in KINDS:
                sections[key[0]].setdefault(key[1], ROW_SECTIONS[key[0]][0].model_construct())
        for cell, entry in (it for it in self._cells if it[0].key[0] in KINDS and is_tag(it[0].key)):
            section, row_id, _tag = cell.key
            row = KINDS[section].rows[str(self._read(cell, entry, Choices(self._balance)))]
            if type(sections[section].get(row_id)) is not row:
                sections[section][row_id] = row.model_construct()
        for key, name in self._rows.items():
            if len(key) > 2 and key[1] not in sections[key[0]]:
                noun = msg("unit") if key[0] == "units" else msg("device")
                raise self._error(name, unknown_name(noun, name.text, sections[key[0]]))
            if (
                len(key) > 5
                and key[3] == "phases"
                and not (key[:5] in self._rows or row_at(self._balance, key[:5]))
            ):
                raise self._error(name, msg('this phase needs a row in the sheet "phases"'))
        return Choices(self._balance.model_copy(update=sections))

    def _read(self, cell: Cell, entry: Entry, choices: Choices) -> object:
        """`None` leaves it to the default."""
        try:
            text = as_typed(cell, entry)
            has_default = cell.is_number or cell.is_checkbox or len(cell.key) > 4
            return None if not text and has_default else cell.read(text, choices)
        except InputError as error:
            raise self._error(entry, error.cause) from None

    def _validated(self, new: Mapping[Key, object]) -> Balance:
        try:
            return merged(self._balance, new)
        except TableError as error:
            entries = self._rows | {cell.key: entry for cell, entry in self._cells}
            entry = next((entries[it] for it in _upwards(error.key) if it in entries), None)
            cause = msg("{key}: {cause}", key=".".join(error.key), cause=error.cause)
            raise InputError(self._path, cause, entry and entry.place) from None

    def _remark_on_summary(self, name: Entry) -> None:
        self._remarks.append(msg("{place}: this row sums up the others, and is left out.", place=name.place))

    def _remark_on_missing_rows(self) -> None:
        for section in ROW_SECTIONS:
            missing = [name for name in getattr(self._balance, section) if (section, name) not in self._rows]
            if missing and section in self._sheets:
                self._remarks.append(msg("Not in the workbook, and kept: {names}.", names=", ".join(missing)))

    def _error(self, entry: Entry, cause: Message) -> InputError:
        return InputError(self._path, cause, entry.place)


def _upwards(key: Key) -> Iterator[Key]:
    return (key[:length] for length in range(len(key), 0, -1))


def _spellings(fields: Mapping[str, Field]) -> dict[str, str]:
    """A field goes by its key, or by the title that the editor gives it if no other has that title."""
    titles = {
        (folded(it), key) for key, field in fields.items() for it in in_every_language(field.column.title)
    }
    words = [word for word, _key in titles]
    return {word: key for word, key in titles if words.count(word) == 1} | {key: key for key in fields}


def _words(row: Row) -> dict[int, str]:
    return {column: folded(entry.text) for column, entry in row.items()}
