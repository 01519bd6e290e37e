"""A TSX file whose tiles are being edited. Every map that uses it sees the edits before they are saved."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from common.files import read_bytes
from common.tmx.tile_properties import EditableTile, edit_tiles
from common.tmx.xml_reader import read_xml
from editor.documents.document import Document
from editor.documents.row_change import RowChanges
from editor.documents.table_document import BalanceDocument
from editor.documents.tileset_files import followed

_Content = tuple[bytes, RowChanges]
"""The file, and the table's row changes as of which its tiles name rows."""


class TilesetDocument(Document):
    def __init__(self, path: Path, balance: BalanceDocument) -> None:
        """Raises `InputError` if the file cannot be read."""
        super().__init__(stored := read_bytes(path))
        self._path, self._balance = path, balance
        self._content: _Content = stored, balance.saved_row_changes

    @property
    def path(self) -> Path:
        return self._path

    def move_to(self, path: Path) -> None:
        self._path = path

    def edit_tiles(self, text: str, ids: Collection[int], edit: Callable[[EditableTile], None]) -> None:
        """One undo step called `text`."""
        self.rewrite(text, edit_tiles(self.to_bytes(), self.path, edit, ids))

    def rewrite(self, text: str, data: bytes) -> None:
        with self._step(text):
            if data != self.to_bytes():
                self._content = data, self._balance.row_changes

    def to_bytes(self) -> bytes:
        data, changes = self._content
        return followed(data, self.path, changes, self._balance.row_changes)

    def validate(self, data: bytes) -> None:
        read_xml(data, self.path)

    def load(self, data: bytes) -> None:
        self._load(data, self._balance.row_changes)

    def reload(self, data: bytes) -> None:
        self._load(data, self._balance.saved_row_changes)
        self.mark_saved(data)

    def _load(self, data: bytes, changes: RowChanges) -> None:
        self.validate(data)
        self.forget_history()
        self._content = data, changes
        self.changed.emit()

    @contextmanager
    def _record(self) -> Iterator["_Rewrite"]:
        yield (step := _Rewrite(self, self._content, self._content))
        step.after = self._content


@dataclass(slots=True)
class _Rewrite:
    document: TilesetDocument
    before: _Content
    after: _Content

    def __bool__(self) -> bool:
        return self.before != self.after

    def undo(self) -> None:
        self.document._content = self.before

    def redo(self) -> None:
        self.document._content = self.after

    def extend(self, later: "_Rewrite") -> None:
        self.after = later.after
