"""Runs the route finder on every map, in the background, shortly after each edit."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from common.analysis.reachability import appraise
from common.analysis.routes.survey import Reach
from common.errors import InputError
from common.problems import Problem
from common.terrain import Terrain
from editor.jobs import Job
from editor.playtest.edition import Edition
from editor.problems.survey import Survey
from editor.workspace import Workspace

_PAUSE_MS = 120
_SOURCE = "routes"


@dataclass(slots=True)
class Finding:
    reach: Reach | None
    terrain: Terrain
    """The terrain that `reach` was found on."""
    is_current: bool = True


class Scout(QObject):
    changed = Signal()

    def __init__(self, workspace: Workspace, survey: Survey, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace, self._survey = workspace, survey
        self.findings: dict[Path, Finding] = {}
        self._asked: dict[Path, tuple[Edition, Job]] = {}
        self._timer = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._timer.timeout.connect(self._ask)
        workspace.changed.connect(self._withdraw_stale)
        survey.finished.connect(self._timer.start)  # It has now read the maps that are not open.
        self._timer.start()

    def stop(self) -> None:
        self._timer.timeout.disconnect()
        for path in list(self._asked):
            self._withdraw(path)

    def _withdraw_stale(self) -> None:
        for path, (edition, _) in list(self._asked.items()):
            if not edition.is_current(self._workspace):
                self._withdraw(path)
                self._survey.report(_SOURCE, path, None)
                self.changed.emit()
        self._timer.start()

    def _withdraw(self, path: Path) -> None:
        _, job = self._asked.pop(path)
        job.cancel()
        job.deleteLater()
        if path in self.findings:
            self.findings[path].is_current = False

    def _ask(self) -> None:
        workspace = self._workspace
        if any(document.gesture for document in workspace.documents):
            self._timer.start()
            return
        # The newest work is served first, so the map on show goes last.
        shown = [document.path for document in (*workspace.maps, workspace.current) if document]
        for path in reversed(dict.fromkeys(reversed([*workspace.map_paths(), *shown]))):
            if path not in self._asked and workspace.has_read(path):
                with suppress(InputError):  # Problems lists it already.
                    self._start(Edition.of(workspace, path))

    def _start(self, edition: Edition) -> None:
        level, job = self._workspace.level(edition.path), Job(self)
        self._asked[edition.path] = edition, job
        job.finished.connect(partial(self._receive, edition.path, level.terrain))
        job.start([partial(appraise, level, edition.balance)])

    def _receive(
        self, path: Path, terrain: Terrain, results: list[tuple[Reach | None, list[Problem]]]
    ) -> None:
        reach, problems = results[0]
        self.findings[path] = Finding(reach, terrain)
        self._survey.report(_SOURCE, path, problems)
        self.changed.emit()
