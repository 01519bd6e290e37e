"""Unsaved work, kept in the user's folder in case the editor never gets to ask about it.

A recovery file is a zip of the unsaved documents, with the renames and deletions of rows that the other maps
have yet to follow. Its editor holds a lock beside it while it lives.
"""

import io
import json
import secrets
import time
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from pydantic import TypeAdapter
from PySide6.QtCore import QLockFile, QObject, QTimer

from common.errors import InputError
from common.files import reason_for, write_atomic
from common.project import Project
from common.tmx import TmxMap
from common.user import user_folder
from editor.documents import Document
from editor.documents.row_change import RowChanges, way_between
from editor.files.saving import on_disk
from editor.files.snapshot import Snapshot, is_gone
from editor.files.transaction import finish_interrupted_save
from editor.location import Location
from editor.workspace import Workspace
from game.language import _

_DELAY_MS = 5000
_MANIFEST = "recovery.json"
_VERSION = 2


class Recovery(QObject):
    def __init__(self, workspace: Workspace, parent: QObject, snapshot: Snapshot | None = None) -> None:
        super().__init__(parent)
        self._workspace, self._snapshot = workspace, snapshot or Snapshot()
        self.file = _folder() / f"{secrets.token_hex(8)}.zip"
        self._lock = _lock_of(self.file)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.write)
        workspace.changed.connect(self._schedule)
        workspace.saving.connect(self._catch_up)
        workspace.map_opened.connect(self._watch)
        workspace.tileset_opened.connect(self._watch)
        workspace.map_closed.connect(self._drop_stale)
        for document in workspace.documents:
            self._watch(document)

    def write(self) -> bool:
        """Returns whether the unsaved work, if there is any, is safe."""
        workspace = self._workspace
        try:
            if any(it.modified or it.gesture for it in workspace.documents):
                self.file.parent.mkdir(parents=True, exist_ok=True)
                self._lock.tryLock(0)
                write_atomic(self.file, _pack(workspace, self._snapshot), time.sleep)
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

    def _catch_up(self) -> None:
        """A save that is cut short may yet be finished, and what is here must then be no older than it."""
        if self.file.exists():
            self.write()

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
    row_changes: RowChanges
    project_files: dict[Path, bytes]
    """The whole project, if its folder went while the editor ran."""

    @property
    def has_lost_folder(self) -> bool:
        return is_gone(self.location.project)

    def moved_to(self, project: Project) -> "LostWork":
        return _unpack(self.file, project) or self

    def restore(self, workspace: Workspace) -> list[InputError]:
        """Open it as unsaved edits, and return why any file could not be."""
        faults = []
        # The table first: the other maps follow its rows, and these have done so already.
        for path, data in sorted(self.files.items(), key=lambda file: file[0] != workspace.balance.path):
            document = next((it for it in workspace.documents if it.path == path), None)
            try:
                if document is workspace.balance:
                    workspace.balance.recover(data, self.row_changes)
                elif document:
                    document.load(data)
                elif path.suffix.lower() == ".tsx":
                    (document := workspace.tileset_document(path)).load(data)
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


def _pack(workspace: Workspace, snapshot: Snapshot) -> bytes:
    packed, root, balance = io.BytesIO(), workspace.project.root, workspace.balance
    undone, done = way_between(balance.saved_row_changes, balance.row_changes)
    changes = [*(it.reversed() for it in undone if it.new), *done]
    documents = [it for it in workspace.documents if it.edited or it.gesture or (it is balance and changes)]
    if not all(it.new for it in undone):  # Only the maps themselves hold what an undone deletion put back.
        documents = list(dict.fromkeys([*documents, *workspace.unsaved()]))
    entries, whole = [], snapshot.files if is_gone(workspace.project) else {}
    with ZipFile(packed, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for number, document in enumerate(documents):
            # From the project's folder, because the template's moves when Moonspire is installed again.
            path = document.path.relative_to(root) if document.path.is_relative_to(root) else document.path
            entries.append(
                {"path": str(path), "entry": f"{number}/{path.name}", "was": _checksum(document.stored)}
            )
            archive.writestr(f"{number}/{path.name}", document.to_bytes())
        for name, data in whole.items():
            archive.writestr(f"project/{name.as_posix()}", data, ZIP_STORED)
        project = None if workspace.is_template else str(root)
        manifest = {
            "version": _VERSION,
            "project": project,
            "files": entries,
            "rows": [*map(asdict, changes)],
        }
        archive.writestr(_MANIFEST, json.dumps(manifest))
    return packed.getvalue()


def _unpack(file: Path, project: Project | None = None) -> LostWork | None:
    """`None`, and the file stays, if it is damaged or from a later version."""
    files, overtaken = {}, []
    try:
        with ZipFile(file) as archive:
            manifest = json.loads(archive.read(_MANIFEST))
            if manifest["version"] > _VERSION:
                return None
            if folder := manifest["project"]:
                location = Location(project or Project(Path(folder)))
                finish_interrupted_save(location.project.levels)  # Or its files would seem to be unsaved.
            else:
                location = Location.template()
            for entry in manifest["files"]:
                path, data = location.project.root / entry["path"], archive.read(entry["entry"])
                if (stored := on_disk(path)) != data:
                    files[path] = data
                    overtaken += [path] if stored and _checksum(stored) != entry["was"] else []
            changes = TypeAdapter(RowChanges).validate_python(manifest.get("rows", ()))
            inside = [
                it for it in archive.namelist() if it.startswith("project/") and ".." not in Path(it).parts
            ]
            whole = {Path(it).relative_to("project"): archive.read(it) for it in inside}
    except (OSError, BadZipFile, zlib.error, LookupError, ValueError, TypeError, InputError):
        return None
    return LostWork(file, location, files, overtaken, changes, whole)


def _checksum(data: bytes | None) -> int | None:
    return None if data is None else zlib.crc32(data)


def _lock_of(file: Path) -> QLockFile:
    lock = QLockFile(str(file.with_suffix(".lock")))
    lock.setStaleLockTime(0)  # Stale only once its process is gone, however old.
    return lock


def _folder() -> Path:
    return user_folder() / "recovery"
