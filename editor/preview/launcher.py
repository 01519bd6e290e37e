"""The real game, in a window of its own."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QObject, QProcess
from PySide6.QtWidgets import QWidget

from common.project import Project
from common.tmx import TmxMap
from editor import dialogs
from editor.documents import MapDocument
from editor.files.project_copy import copy_project
from editor.files.transaction import write_file
from editor.workspace import Workspace
from game.language import _, language

_TIME_TO_SAVE_MS = 2000


class Launcher(QObject):
    """One game at a time: starting another ends the last."""

    def __init__(self, workspace: Workspace, window: QWidget) -> None:
        super().__init__(window)
        self._workspace, self._window = workspace, window
        self.process = QProcess(self)
        self.process.finished.connect(self._finished)
        self._copy: TemporaryDirectory[str] | None = None

    def play_map(self, document: MapDocument) -> None:
        """As it stands. Unsaved edits go to a temporary copy of the project."""
        self.stop()
        workspace = self._workspace
        project, path = workspace.project, document.path
        if any(it.modified for it in (document, workspace.balance, workspace.campaign, workspace.scenes)):
            self._copy = TemporaryDirectory(prefix="moonspire-", ignore_cleanup_errors=True)
            project = copy_project(project, Path(self._copy.name))
            path = _write_unsaved(workspace, document, project)
        self._start(project, "--level", str(path))

    def play_project(self) -> None:
        """From the title screen, as it is on disk."""
        self.stop()
        self._start(self._workspace.project)

    def stop(self) -> None:
        if self.process.state() != QProcess.ProcessState.NotRunning:
            self.process.blockSignals(True)
            self.process.terminate()
            if not self.process.waitForFinished(_TIME_TO_SAVE_MS):
                self.process.kill()
                self.process.waitForFinished()
            self.process.blockSignals(False)
        if self._copy:
            self._copy.cleanup()
            self._copy = None

    def _start(self, project: Project, *options: str) -> None:
        skin = ["--skin", str(self._workspace.skin.folder)] if self._workspace.skin else []
        # -P: a "game" folder where the editor was started is not ours.
        arguments = [
            "-P",
            "-X",
            "utf8",
            "-m",
            "game",
            "--project",
            str(project.root),
            "--lang",
            language(),
            *skin,
            *options,
        ]
        self.process.start(sys.executable, arguments)
        self._workspace.told.emit(_("Starting the game…"))

    def _finished(self, status: int) -> None:
        said = bytes(self.process.readAllStandardError().data()).decode(errors="replace").strip()
        self.stop()
        if status:
            dialogs.warn(
                self._window,
                _("The game has stopped"),
                said.rpartition("\n")[2],
                said if "\n" in said else "",
            )


def _write_unsaved(workspace: Workspace, played: MapDocument, copy: Project) -> Path:
    """Returns where `played` is in the copy. The other maps go too, since they follow the table's ids."""
    root, files = workspace.project.root, workspace.unsaved_tilesets()
    files |= {it.path: it.to_bytes() for it in workspace.unsaved()}
    for path, data in files.items():
        if path.is_relative_to(root):
            write_file(copy.root / path.relative_to(root), data)
    tmx = TmxMap.parse(played.to_bytes(), played.path)
    tmx.follow_copy(root, copy.root)
    path = tmx.path if played.path.is_relative_to(root) else copy.levels / played.path.name
    write_file(path, tmx.to_bytes(path))
    return path
