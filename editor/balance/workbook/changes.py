"""What an import offers, as changes that can each be taken or left."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from common.balance import Balance
from common.text import Message
from editor.balance.tables.cells import Cell, values_of
from editor.balance.tables.schema import is_tag, value_at
from editor.balance.workbook.nested import NO_LINE, reshaped
from editor.balance.workbook.values import merged
from editor.documents import Key


class Proposed(NamedTuple):
    cell: Cell
    value: object
    """As the workbook has it. `None` is the default."""
    exported: object
    is_edited: bool
    """Whether it differs from what was exported. True of any that the export did not have."""


class Difference(NamedTuple):
    cell: Cell
    exported: object
    old: object
    new: object


class Change(NamedTuple):
    """One value, or those that only make sense together: a new row, a row of another kind, a shorter list."""

    key: Key
    cells: list[Proposed]
    differences: list[Difference]

    @property
    def is_edited(self) -> bool:
        """If not, it is the table that has changed since the export, and this would put that back."""
        return any(it.is_edited for it in self.cells)


@dataclass(frozen=True, slots=True)
class Proposal:
    balance: Balance
    changes: list[Change]
    remarks: list[Message]
    """What was passed over."""

    @property
    def values(self) -> dict[Key, object]:
        """Those of the changes that were made in the workbook."""
        return self.values_of(it for it in self.changes if it.is_edited)

    def values_of(self, changes: Iterable[Change]) -> dict[Key, object]:
        """What to write for just these. Raises `TableError` if they need one that is left out."""
        taken = {it.cell.key: it.value for change in changes for it in change.cells}
        table = merged(self.balance, taken)
        old, new, whole = values_of(self.balance), values_of(table), reshaped(self.balance, table)
        single = (key for key in taken if not any(key[: len(it)] == it for it in whole))
        return {key: new.get(key) for key in single if new.get(key) != old.get(key)} | whole


def changes_of(cells: Iterable[Proposed], balance: Balance, table: Balance) -> list[Change]:
    """`table` is `balance` with all of them in it."""
    proposed, old, new = list(cells), values_of(balance), values_of(table)
    wholes = set()
    for it in (it for it in proposed if is_tag(it.cell.key) and it.value != old.get(it.cell.key)):
        row = it.cell.key[:-1]
        wholes.add(row[:-1] if it.value == NO_LINE and row[-1].isdecimal() and len(row) > 3 else row)

    @cache
    def whole_of(row: Key) -> Key | None:
        above = (row[:length] for length in range(2, len(row) + 1))
        return next((it for it in above if it in wholes or value_at(balance, it) is None), None)

    groups: dict[Key, list[Proposed]] = {}
    for it in proposed:
        groups.setdefault(whole_of(it.cell.key[:-1]) or it.cell.key, []).append(it)
    changes = []
    for key, group in groups.items():
        found = (Difference(it.cell, it.exported, old.get(it.cell.key), new.get(it.cell.key)) for it in group)
        differences = [it for it in found if it.old != it.new]
        if differences or (key in wholes and value_at(balance, key) != value_at(table, key)):
            changes.append(Change(key, group, differences))
    return changes
