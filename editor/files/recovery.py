"""Unsaved work, kept in the user's folder in case the editor never gets to ask about it.

A recovery file is a zip of the unsaved documents. Its editor holds a lock beside it while it lives.
"""

import io
import json
import secrets
import time
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from PySide6.QtCore import QLockFile, QObject, QTimer

from common.errors import InputError
from common.files import reason_for, write_atomic
from common.project import Project
from common.tmx import TmxMap
from common.user import user_folder
from editor.documents import Document
from editor.files.saving import on_disk
from editor.location import Location
from editor.workspace import Workspace
from game.language import _

_DELAY_MS = 5000
_MANIFEST = "recovery.json"


class Recovery(QObject):
    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self.file = _folder() / f"{secrets.token_hex(8)}.zip"
        self._lock = _lock_of(self.file)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.write)
        workspace.changed.connect(self._schedule)
        workspace.map_opened.connect(self._watch)
        workspace.map_closed.connect(self._drop_stale)
        for document in workspace.documents:
            self._watch(document)

    def write(self) -> bool:
        """Returns whether the unsaved work, if there is any, is safe."""
        workspace = self._workspace
        unsaved = [it for it in workspace.documents if it.modified or it.gesture]
        try:
            if unsaved:
                self.file.parent.mkdir(parents=True, exist_ok=True)
                self._lock.tryLock(0)
                write_atomic(self.file, _pack(workspace, unsaved), time.sleep)
            else:
                self.file.unlink(missing_ok=True)
        except OSError as error:
            workspace.told.emit(
                _("Could not write the recovery file: {reason}").format(reason=reason_for(error))
            )
            self._schedule()
            return False
        return True

    def close(self) -> None:
        """The work is saved, or the user has let it go."""
        self._timer.stop()
        self._timer.timeout.disconnect()
        with suppress(OSError):
            self.file.unlink()
        self._lock.unlock()

    def _watch(self, document: Document) -> None:
        document.status_changed.connect(self._drop_stale)

    def _drop_stale(self) -> None:
        """At once, or a crash just after a save would offer older work in place of what was saved."""
        if self.file.exists():
            self._timer.start(0)
        else:
            self._schedule()

    def _schedule(self) -> None:
        # Never put off, or steady work would never be written.
        if not self._timer.isActive():
            self._timer.start(_DELAY_MS)


@dataclass(frozen=True, slots=True)
class LostWork:
    """What an editor that is no longer running left unsaved."""

    file: Path
    location: Location
    files: dict[Path, bytes]
    overtaken: list[Path]
    """Those that have changed on disk since."""

    def restore(self, workspace: Workspace) -> list[InputError]:
        """Open it as unsaved edits, and return why any file could not be."""
        faults = []
        for path, data in self.files.items():
            document = next((it for it in workspace.documents if it.path == path), None)
            try:
                if document:
                    document.load(data)
                else:
                    document = workspace.add_map(TmxMap.parse(data, path), on_disk(path))
            except InputError as fault:
                faults.append(fault)
            else:
                document.undo_stack.resetClean()
                workspace.set_current(workspace.find_map(path) or workspace.current)
        return faults

    def discard(self) -> None:
        with suppress(OSError):
            self.file.unlink()


def lost_work() -> Iterator[LostWork]:
    """The newest first. A file that holds nothing but what is on disk anyway is cleared away."""
    for file in sorted(_folder().glob("*.zip"), key=lambda file: -file.stat().st_mtime):
        lock = _lock_of(file)
        if lock.tryLock(0):
            lock.unlock()
            work = _unpack(file)
            if work and work.files:
                yield work
            elif work:
                work.discard()


def _pack(workspace: Workspace, documents: list[Document]) -> bytes:
    packed, root = io.BytesIO(), workspace.project.root
    entries = []
    with ZipFile(packed, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for number, document in enumerate(documents):
            # From the project's folder, because the template's moves when Moonspire is installed again.
            path = document.path.relative_to(root) if document.path.is_relative_to(root) else document.path
            entries.append(
                {"path": str(path), "entry": f"{number}/{path.name}", "was": _checksum(document.stored)}
            )
            archive.writestr(f"{number}/{path.name}", document.to_bytes())
        project = None if workspace.is_template else str(root)
        archive.writestr(_MANIFEST, json.dumps({"version": 1, "project": project, "files": entries}))
    return packed.getvalue()


def _unpack(file: Path) -> LostWork | None:
    """`None`, and the file stays, if it is damaged or its project is out of reach just now."""
    files, overtaken = {}, []
    try:
        with ZipFile(file) as archive:
            manifest = json.loads(archive.read(_MANIFEST))
            folder = manifest["project"]
            location = Location(Project.open(Path(folder))) if folder else Location.template()
            for entry in manifest["files"]:
                path, data = location.project.root / entry["path"], archive.read(entry["entry"])
                if (stored := on_disk(path)) != data:
                    files[path] = data
                    overtaken += [path] if _checksum(stored) != entry["was"] else []
    except (OSError, BadZipFile, zlib.error, LookupError, ValueError, TypeError, InputError):
        return None
    return LostWork(file, location, files, overtaken)


def _checksum(data: bytes | None) -> int | None:
    return None if data is None else zlib.crc32(data)


def _lock_of(file: Path) -> QLockFile:
    lock = QLockFile(str(file.with_suffix(".lock")))
    lock.setStaleLockTime(0)  # Stale only once its process is gone, however old.
    return lock


def _folder() -> Path:
    return user_folder() / "recovery"
