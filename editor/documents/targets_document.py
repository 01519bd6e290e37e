"""`targets.toml`, open. A project that has none gains the file with the first target that is saved."""

from pathlib import Path

from common.errors import InputError
from common.limits import MAX_TARGETS
from common.target_table import TargetRow, TargetTable
from common.text import msg
from editor.documents.row_change import RowChanges, renames_between
from editor.documents.table_document import BalanceDocument, TableDocument
from editor.documents.toml_edits import insert_table, remove_table
from game.language import _

_KEYS = {"units": "unit", "difficulties": "difficulty"}
"""A target's key that names a row of each section."""


class TargetsDocument(TableDocument[TargetTable]):
    """Like a map, it is its own steps plus the balance table's renames, which `row_changes` records."""

    _schema = TargetTable
    _when_absent = b"version = 1\n"

    def __init__(self, path: Path, balance: BalanceDocument) -> None:
        self._balance = balance
        super().__init__(path)
        balance.changed.connect(self._follow_balance)

    @property
    def table(self) -> TargetTable:
        """The last valid snapshot, which is empty if the file has been broken all along."""
        return self._valid or TargetTable(version=1)

    @property
    def modified(self) -> bool:
        """A rename changes its text, with no step of its own."""
        return self.edited or (bool(self.table.targets) and self.to_bytes() != self.stored)

    def put_target(self, at: int | None, target: TargetRow) -> None:
        """In place of another, or with `None` at the end. Raises `InputError` if the file cannot take it."""
        if self.error:
            raise self.error
        values = target.model_dump(mode="json", exclude_defaults=True)
        if at is not None:
            self.set_all({("targets", str(at)): values}, _("Change a target"))
            return
        if (count := len(self.table.targets)) >= MAX_TARGETS:
            raise InputError(None, msg("A project has at most {most} targets.", most=MAX_TARGETS))
        with self.edit(_("Add a target")) as toml:
            if count:
                insert_table(toml["targets"], count - 1, values)
            else:
                toml.pop("targets", None)
                toml["targets"] = [values]

    def delete_target(self, at: int) -> None:
        with self.edit(_("Delete a target")) as toml:
            if len(self.table.targets) > 1:
                remove_table(toml["targets"], at)
            else:
                del toml["targets"]

    def reload(self, data: bytes) -> None:
        super().reload(data)
        self.row_changes = self._balance.saved_row_changes
        self._follow_balance()

    def _changes_that_hold(self) -> RowChanges:
        """Recovered text has made them all."""
        return self._balance.row_changes

    def _announce(self) -> None:
        self._rename()  # Undo brings back a text from before some renames.
        super()._announce()

    def _follow_balance(self) -> None:
        if self.row_changes != self._balance.row_changes:
            self._announce()
            self.status_changed.emit()

    def _rename(self) -> None:
        renames = renames_between(self.row_changes, self._balance.row_changes)
        self.row_changes = self._balance.row_changes
        for change in (it for it in renames if it.section in _KEYS and not self.error):
            key = _KEYS[change.section]
            places = [at for at, it in enumerate(self.table.targets) if getattr(it, key) == change.old]
            if places:
                self._put({("targets", str(at), key): change.new for at in places})
