"""The project's `assets/` folder, with an undo history.

The game and the paint programs read assets from the disk, so each step is written at once, without Save.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from common.errors import InputError
from common.files import allow_file_size, unwritable
from common.text import msg
from editor.assets.kinds import Asset, AssetKind, assets_of
from editor.documents import Document
from editor.documents.tileset_document import TilesetDocument
from editor.files.transaction import read_file, write_together
from editor.workspace import Workspace
from game.language import _, say

Files = Mapping[str, bytes | None]
"""By their paths under `assets/`. `None` is no file."""


class AssetLibrary(Document):
    def __init__(self, workspace: Workspace, leave_template: Callable[[], bool] = lambda: False) -> None:
        super().__init__(None)
        self.workspace = workspace
        self._leave_template = leave_template
        self._removed_tilesets: list[TilesetDocument] = []
        self.last_folder = Path.home()
        """Where the file chooser opens."""

    @property
    def path(self) -> Path:
        return self.workspace.project.assets

    def of(self, kind: AssetKind) -> list[Asset]:
        return assets_of(self.workspace.project, kind)

    def find(self, kind: AssetKind, name: str) -> Asset | None:
        return next((it for it in self.of(kind) if it.name == name), None)

    def asset(self, kind: AssetKind, file: str) -> Asset:
        return Asset(kind, file, self.path / file)

    def make_writable(self) -> None:
        """Nothing is written to the template, so this asks where to copy it. May raise `InputError`."""
        if self.workspace.is_template and not self._leave_template():
            raise InputError(None, msg("Assets need a project of your own to be copied into."))

    def add(self, text: str, files: Mapping[str, bytes]) -> None:
        """New files, as one undo step called `text`. Raises `InputError`, and overwrites nothing."""
        self.make_writable()
        for file in files:
            path = self.path / file
            if other := next(
                (it for it in path.parent.glob("*") if it.name.lower() == path.name.lower()), None
            ):
                raise InputError(other, msg("already exists"))
        self.change(text, files)

    def change(self, text: str, files: Files) -> None:
        """As `add`, but it replaces and deletes files too."""
        self.make_writable()
        before = self.read(files)
        if before != files:
            self.perform(text, lambda: self.swap(before, files), lambda: self.swap(files, before))

    def perform(self, text: str, do: Callable[[], None], undo: Callable[[], None]) -> None:
        """Any step. Each function raises `InputError`, having changed nothing, if it cannot go ahead."""
        do()
        self._push(text, _AssetStep(self.workspace, do, undo))
        self._announce()

    def read(self, files: Files) -> dict[str, bytes | None]:
        return {it: read_file(self.path / it) if (self.path / it).exists() else None for it in files}

    def swap(self, old: Files, new: Files) -> None:
        """All or nothing, with no undo step. Work that another program has saved since `old` is not lost."""
        found = self.read(new)
        for file, data in found.items():
            if data not in (old[file], new[file], None):
                raise InputError(self.path / file, msg("has been changed by another program, so it stays"))
        try:
            self._write(new)
        except InputError:
            with suppress(InputError):
                self._write(
                    {file: data for file, data in found.items() if self.read({file: None})[file] != data}
                )
            raise
        self._follow_in_tilesets({self.path / file: data for file, data in new.items()})

    def _follow_in_tilesets(self, files: Mapping[Path, bytes | None]) -> None:
        """An open tileset goes and comes back with its file. Else Save would write a deleted one again."""
        shown, removed = self.workspace.tilesets, self._removed_tilesets
        for document in [it for it in (*removed, *shown) if it.path in files]:
            if document in shown and files[document.path] is None:
                shown.remove(document)
                removed.append(document)
            elif document in removed and files[document.path] == document.stored:
                removed.remove(document)
                shown.append(document)

    def _write(self, files: Files) -> None:
        written = {self.path / file: data for file, data in files.items() if data is not None}
        for path, data in written.items():
            allow_file_size(len(data), path)
            with _writing(path):
                path.parent.mkdir(parents=True, exist_ok=True)
        if written:
            write_together(written, self.workspace.project.levels)
        for path in (self.path / file for file, data in files.items() if data is None):
            with _writing(path):
                path.unlink(missing_ok=True)
            with suppress(OSError):  # An empty `tiles` would hide the shipped one.
                path.parent.rmdir()

    def _announce(self) -> None:
        self.workspace.set_skin(self.workspace.skin)
        self.workspace.forget_files()
        super()._announce()


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise unwritable(path, error) from None


@dataclass(frozen=True, slots=True)
class _AssetStep:
    workspace: Workspace
    do: Callable[[], None]
    take_back: Callable[[], None]

    def undo(self) -> None:
        self._try(self.take_back)

    def redo(self) -> None:
        self._try(self.do)

    def extend(self, later: "_AssetStep") -> None:
        raise NotImplementedError  # Only gestures ask.

    def __bool__(self) -> bool:
        return True

    def _try(self, turn: Callable[[], None]) -> None:
        try:
            turn()
        except InputError as error:
            self.workspace.told.emit(_("The files are as they were. {reason}").format(reason=say(error)))
