"""An open TOML table, edited through tomlkit so that its comments, order and line ends survive."""

import tomllib
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from common.balance import Balance
from common.balance.migration import VERSION
from common.campaign_table import VERSION as CAMPAIGN_VERSION
from common.campaign_table import CampaignTable, outgrows_version_1
from common.errors import InputError
from common.files import decode_text, read_bytes
from common.project import Project
from common.story import SceneTable
from common.tables import parse_toml, validate
from common.target_table import TargetTable
from editor.documents.baseline import Baseline
from editor.documents.document import Document, Gesture, Step
from editor.documents.number_slot import NumberSlot
from editor.documents.references import Key
from editor.documents.row_change import RowChange, RowChanges, way_between
from editor.documents.toml_edits import put, spelt_in
from editor.documents.upgrade import first_key, needs_upgrade, upgraded

if TYPE_CHECKING:
    from tomlkit import TOMLDocument

_T = TypeVar("_T", Balance, CampaignTable, SceneTable, TargetTable)


class TableDocument(Document, Generic[_T]):
    """An edit that would make a sound table invalid raises its `InputError` and changes nothing."""

    _schema: type[_T]
    _when_absent = b""
    """What it holds if the file is optional and the project has none."""

    def __init__(self, path: Path) -> None:
        super().__init__(None)
        self._path = path
        self.text = ""
        self.row_changes: RowChanges = ()
        """The renames and deletions that maps must follow. Undo and redo take them off and put them back."""
        self.saved_row_changes: RowChanges = ()
        """Those that the maps on disk have followed."""
        self.error: InputError | None = None
        """Why `text` is not a valid table. A `TableError` has the key."""
        self._valid: _T | None = None
        self._toml: TOMLDocument | None = None
        self._mark, self._newline = b"", "\n"
        self._drag: tuple[Gesture, Key, object, str] | None = None
        self._slot: NumberSlot | None = None
        self._slot_key: Key = ()
        self.slid: tuple[Key, float] | None = None
        """While a step of a drag is announced: the one number that it changed, if that is known."""
        try:
            self.stored = None if self._when_absent and not path.exists() else read_bytes(path)
            self.load(self._when_absent if self.stored is None else self.stored)
        except InputError as error:
            self.error = error
        self.saved_table: _T = self.table

    @property
    def path(self) -> Path:
        return self._path

    @property
    def table(self) -> _T:
        """The last valid snapshot, or the shipped one if the file has been broken all along."""
        if self._valid is None:
            self._valid = self._schema.load(Project.bundled().levels / self._path.name)
        return self._valid

    @property
    def modified(self) -> bool:
        return self.edited or self.row_changes != self.saved_row_changes

    def move_to(self, path: Path) -> None:
        self._path = path
        self._take(self.text)

    def get(self, key: Key) -> object:
        """The value as the file has it, or `None` where it leaves it to the default."""
        text = self.text_for([key])
        value: Any = self._parsed() if text == self.text else tomllib.loads(text)
        for part in self.file_key(key):
            if isinstance(value, list) and part.isdecimal() and int(part) < len(value):
                value = value[int(part)]
            elif isinstance(value, dict) and (part := spelt_in(value, part)) in value:
                value = value[part]
            else:
                return None
        return value.unwrap() if hasattr(value, "unwrap") else value

    def text_for(self, keys: Iterable[Key]) -> str:
        """The text, in a version of the format that has these keys."""
        return self.text

    def file_key(self, key: Key) -> Key:
        """Where the file, in its version of the format, keeps the table's value at `key`."""
        return key

    def set(self, key: Key, value: object, text: str, *, dragging: bool = False) -> None:
        """`None` removes the key. While `dragging`, changes to one key merge until `finish_gesture`."""
        value = list(value) if isinstance(value, tuple) else value
        if not (self._drag and self._drag[0].active and self._drag[1] == key):
            self._drag, self._slot = (self.begin(text), key, self.get(key), self.text), None
        gesture, _, first_value, first_text = self._drag
        try:
            with gesture.edit():
                if value == first_value:  # However the file spelt it.
                    self._restore(first_text)
                elif dragging and isinstance(value, int | float) and not isinstance(value, bool):
                    self._slide(key, value)
                else:
                    self._put({key: value})
        finally:
            self.slid = None
            if not dragging:
                gesture.finish()

    def set_all(self, values: Mapping[Key, object], text: str) -> None:
        """As one undo step, checked at the end."""
        with self._step(text):
            self._put(values)

    def remove(self, key: Key, text: str) -> None:
        self.set(key, None, text)

    @contextmanager
    def edit(self, text: str) -> Iterator["TOMLDocument"]:
        """Any number of changes to the tomlkit document, checked at the end, as one undo step."""
        with self._step(text), self._rewriting() as toml:
            yield toml

    def rewrite(
        self, text: str, content: str, change: RowChange | None = None, along: Step | None = None
    ) -> None:
        """Take `content`, which must be valid, in place of the whole file, as one undo step.

        `along` is something else that has just been done, and is undone and redone with it.
        """
        self._schema.parse(content, self._path)
        self.finish_gesture()
        changes = self.row_changes + ((change,) if change else ())
        if rewrite := _Rewrite(self, (self.text, self.row_changes), (content, changes), along):
            self._restore(content)
            self.row_changes = changes
            self._push(text, rewrite)
            if along:
                self.share_last_step()
            self._announce()

    def to_bytes(self) -> bytes:
        return self._mark + self.text.replace("\n", self._newline).encode()

    def validate(self, data: bytes) -> None:
        decode_text(data, self._path)

    def load(self, data: bytes) -> None:
        text = decode_text(data, self._path)
        self.forget_history()
        self._mark = BOM_UTF8 if data.startswith(BOM_UTF8) else b""
        self._newline = "\r\n" if 0 < text.count("\r\n") == text.count("\n") else "\n"
        self._toml = None
        if (text := text.replace(self._newline, "\n")) != self.text or not text:
            self._take(text)
            self.row_changes = self._changes_that_hold()
        self.changed.emit()

    def mark_saved(self, data: bytes) -> None:
        self.saved_table = self.table
        super().mark_saved(data)
        self.changed.emit()

    @contextmanager
    def _record(self) -> Iterator["_Rewrite"]:
        rewrite = _Rewrite(self, (self.text, self.row_changes), (self.text, self.row_changes))
        yield rewrite
        rewrite.after = self.text, self.row_changes

    def _changes_that_hold(self) -> RowChanges:
        """The unsaved ones go with the text that made them, unless the new text has made them too."""
        held, never_made = self.saved_row_changes, set()
        for change in way_between(held, self.row_changes)[1] if not self.error else ():
            if (
                change.old in getattr(self.table, change.section)
                or (change.section, change.old) in never_made
            ):
                never_made.add((change.section, change.new))
            else:
                held += (change,)
        return held

    def _put(self, values: Mapping[Key, object]) -> None:
        before = self.text
        self._restore(self.text_for(values))
        try:
            with self._rewriting() as toml:
                for key, value in values.items():
                    put(toml, self.file_key(key), value)
        except InputError:
            self._restore(before)
            raise

    def _slide(self, key: Key, number: float) -> None:
        """As `_put`, which the first step of a drag uses. The rest only fill in its slot."""
        if self._slot and self._toml is not None:
            with suppress(InputError):  # `_put` says why, in the file's terms.
                self._valid = self._from_data(self._slot.data_with(number))
                self.text = self._slot.text_with(number)
                put(self._toml, self._slot_key, number)
                self.slid = (key, number) if key == self._slot_key else None
                return
        self._put({key: number})
        if not (self._slot or self.error):
            toml, self._slot_key = self._parsed(), self.file_key(key)
            put(toml, self._slot_key, NumberSlot.MARK)
            self._slot = NumberSlot(toml.as_string())
            put(toml, self._slot_key, number)

    @contextmanager
    def _rewriting(self) -> Iterator["TOMLDocument"]:
        toml, self._toml = self._parsed(), None  # A failure leaves it half changed.
        yield toml
        text = toml.as_string()
        if self.error:
            self._take(text)
        else:
            self._valid, self.text = self._schema.parse(text, self._path), text
        self._toml = toml

    def _from_data(self, data: Mapping[str, Any]) -> _T:
        return validate(self._schema, data)

    def _parsed(self) -> "TOMLDocument":
        import tomlkit  # Slow to import, and not needed until a table is edited.

        if self._toml is None:
            if self.error and not self.text:
                raise self.error
            try:
                self._toml = tomlkit.parse(self.text)
            except (tomlkit.exceptions.TOMLKitError, RecursionError):
                if self.error:
                    raise self.error from None
                raise
        return self._toml

    def _restore(self, text: str) -> None:
        if text != self.text:
            self._toml = self._slot = None
            self._take(text)

    def _take(self, text: str) -> None:
        self.text = text
        try:
            self._valid, self.error = self._schema.parse(text, self._path), None
        except InputError as error:
            self.error = error


class BalanceDocument(TableDocument[Balance]):
    """A table of version 1 stays one until an edit needs version 2, and is upgraded in that edit's step."""

    _schema = Balance

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.baseline = Baseline(self.saved_table)
        self.changed.connect(self._follow_renames)

    @property
    def is_old(self) -> bool:
        return _version_of(self.text) == 1

    def text_for(self, keys: Iterable[Key]) -> str:
        return upgraded(self.text) if needs_upgrade(keys) and not self.error and self.is_old else self.text

    def file_key(self, key: Key) -> Key:
        old = first_key(key, shared=bool(self.error))
        return old if old != key and self.is_old else key

    def recover(self, data: bytes, row_changes: RowChanges) -> None:
        """As `load`, for a text that had these unsaved changes to its rows."""
        self.load(data)
        self.row_changes = self.saved_row_changes + row_changes
        self.changed.emit()

    def _from_data(self, data: Mapping[str, Any]) -> Balance:
        return Balance.of_data(data)

    def _follow_renames(self) -> None:
        self.baseline.follow(self.saved_table, self.table)


class CampaignDocument(TableDocument[CampaignTable]):
    """A table of version 1 stays one until an edit gives it a later key, and is upgraded in that step."""

    _schema = CampaignTable

    @contextmanager
    def _rewriting(self) -> Iterator["TOMLDocument"]:
        with super()._rewriting() as toml:
            yield toml
            if outgrows_version_1(toml):
                put(toml, ("version",), CAMPAIGN_VERSION)


@lru_cache(1)
def _version_of(text: str) -> object:
    try:
        return parse_toml(text, None, VERSION).get("version")
    except InputError:
        return None


@dataclass(slots=True)
class _Rewrite:
    document: TableDocument[Any]
    before: tuple[str, RowChanges]
    after: tuple[str, RowChanges]
    along: Step | None = None

    def __bool__(self) -> bool:
        return self.before != self.after or self.along is not None

    def undo(self) -> None:
        self._go_to(*self.before)
        if self.along:
            self.along.undo()

    def redo(self) -> None:
        self._go_to(*self.after)
        if self.along:
            self.along.redo()

    def extend(self, later: "_Rewrite") -> None:
        self.after = later.after

    def _go_to(self, text: str, row_changes: RowChanges) -> None:
        self.document._restore(text)
        self.document.row_changes = row_changes
