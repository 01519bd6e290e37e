"""Following the changes that other programs make to the project's files."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from common.errors import InputError
from editor import dialogs
from editor.dialogs import Role
from editor.documents import Document, MapDocument
from editor.files.snapshot import Snapshot
from editor.files.tiled_project import keep_in_step
from editor.files.transaction import read_file
from editor.workspace import Workspace
from game.language import _, say

_EVERY_MS = 400
_ASSET_FOLDERS = ("sprites", "tiles", "backgrounds", "pictures", "ui", "sounds", "music")
_Stamp = tuple[int, int, int] | None


class Watcher(QObject):
    """It polls, since Qt's watcher loses a file that is replaced, as Tiled and git replace them."""

    def __init__(self, workspace: Workspace, window: QWidget, snapshot: Snapshot | None = None) -> None:
        super().__init__(window)
        self._snapshot = snapshot
        self._workspace, self._window = workspace, window
        self._known: dict[Path, _Stamp] = {}
        self._seen: dict[Path, _Stamp] = {}
        self._linked: dict[MapDocument, tuple[int, list[Path]]] = {}
        self._timer = QTimer(self, interval=_EVERY_MS)
        self._timer.timeout.connect(self.poll)
        self._timer.start()
        workspace.moved.connect(self._start_afresh)
        workspace.saved.connect(self._refresh_snapshot)
        workspace.map_opened.connect(self._note_new)
        self._start_afresh()

    def stop(self) -> None:
        self._timer.stop()

    def poll(self) -> None:
        workspace = self._workspace
        if QApplication.activeModalWidget() or any(it.gesture for it in workspace.documents):
            return
        self._note_new()
        before, self._seen = self._seen, _stamps({*self._known, *self._listed()})
        if self._seen != before:  # Another program is still writing, or has only just stopped.
            return
        changed = {path for path, stamp in self._seen.items() if stamp != self._known.get(path)}
        self._known = dict(self._seen)
        if changed:
            self._follow(changed)
            self._refresh_snapshot()

    def _start_afresh(self) -> None:
        self._linked.clear()
        self._known = _stamps(self._listed())
        self._note_new()
        self._update_tiled_project()
        self._refresh_snapshot()

    def _refresh_snapshot(self) -> None:
        if self._snapshot and not self._workspace.is_template:
            self._snapshot.refresh(self._workspace.project)

    def _note_new(self) -> None:
        """Start to watch the files that an open document has come to use."""
        workspace = self._workspace
        self._linked = {
            it: found
            if (found := self._linked.get(it)) and found[0] == it.tmx.revision
            else (it.tmx.revision, it.tmx.dependencies())
            for it in workspace.maps
        }
        used = [it.path for it in workspace.documents] + [
            it for _, paths in self._linked.values() for it in paths
        ]
        self._known |= _stamps(path for path in used if path not in self._known)

    def _listed(self) -> list[Path]:
        project = self._workspace.project
        assets = (it for folder in _ASSET_FOLDERS for it in (project.assets / folder).rglob("[!.]*"))
        return [*project.maps(), *assets]

    def _follow(self, changed: set[Path]) -> None:
        workspace = self._workspace
        documents = [it for it in workspace.documents if it.path in changed]
        for open_map, (_revision, paths) in self._linked.items():
            if changed.intersection(paths):
                open_map.tmx.reread_links()
                open_map.refresh()
        for document in documents:
            self._reload(document)
        self._linked.clear()
        if any(path.is_relative_to(workspace.project.assets / "sprites") for path in changed):
            workspace.set_skin(workspace.skin)
        if workspace.balance in documents:
            self._update_tiled_project()
        if changed.difference(it.path for it in documents):
            workspace.forget_files()

    def _reload(self, document: Document) -> None:
        told, name = self._workspace.told, document.path.name
        try:
            data = read_file(document.path)
            document.note_disk_fault(None)
            is_edited = document.edited and document.to_bytes() != document.stored
            if data == document.stored:
                if not is_edited:  # As when git removes a file and brings it back.
                    document.undo_stack.setClean()
            elif is_edited and data != document.to_bytes() and not self._ask_to_reload(document, data):
                document.stored = data
                document.undo_stack.resetClean()
            else:
                document.reload(read_file(document.path))  # It may have changed again during the question.
                told.emit(_("Reloaded {file}, which changed on disk").format(file=name))
        except InputError as error:
            if document.stored is not None:
                document.undo_stack.resetClean()  # The only good copy is now the one here.
                document.note_disk_fault(error)
            told.emit(_("Not reloaded: {reason}").format(reason=say(error)))

    def _ask_to_reload(self, document: Document, data: bytes) -> bool:
        document.validate(data)  # There is nothing to offer in a file that is half merged.
        answers = {False: (_("Keep my changes"), Role.RejectRole), True: (_("Reload"), Role.DestructiveRole)}
        question = _("{file} has changed on disk").format(file=document.path.name)
        explanation = _("You have unsaved changes to it here. Reload it and lose them, or keep them?")
        return dialogs.ask(self._window, question, explanation, answers)

    def _update_tiled_project(self) -> None:
        workspace = self._workspace
        if not (workspace.is_template or workspace.balance.error):
            with suppress(InputError):  # A read-only project can still be looked at.
                keep_in_step(workspace.project, workspace.balance.saved_table)


def _stamps(paths: Iterable[Path]) -> dict[Path, _Stamp]:
    return {path: _stamp(path) for path in paths}


def _stamp(path: Path) -> _Stamp:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
