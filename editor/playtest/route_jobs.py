"""Runs the route finder on every map, in the background, shortly after each edit.

The verdict on an edited map comes first, where its last route can be kept. All else follows.
"""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from common.analysis.routes.survey import Reach
from common.errors import InputError
from common.level import Level
from common.problems import Problem, Severity
from common.text import msg
from editor.jobs import Job
from editor.playtest.findings import Findings
from editor.playtest.map_searches import search, still_has_route
from editor.playtest.revision import Revision
from editor.problems.checker import ProblemChecker
from editor.workspace import Workspace

_PAUSE_MS = 30
_SOURCE = "routes"


@dataclass(slots=True)
class RouteResult:
    findings: Findings
    is_current: bool = True
    still_has_route: bool = False
    """It is out of date, but the map as it is now has been proved to have a route."""

    @property
    def reach(self) -> Reach | None:
        return self.findings.reach


class RouteJobs(QObject):
    changed = Signal()

    def __init__(self, workspace: Workspace, checker: ProblemChecker, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace, self._checker = workspace, checker
        self.route_results: dict[Path, RouteResult] = {}
        self._asked: dict[Path, tuple[Revision, Job]] = {}
        self._timer = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._timer.timeout.connect(self._ask)
        workspace.changed.connect(self._withdraw_stale)
        checker.finished.connect(self._timer.start)  # It has now read the maps that are not open.
        self._timer.start()

    def stop(self) -> None:
        self._timer.timeout.disconnect()
        for path in list(self._asked):
            self._withdraw(path)

    def _withdraw_stale(self) -> None:
        for path, (revision, _) in list(self._asked.items()):
            if not revision.is_current(self._workspace):
                self._withdraw(path)
                self._checker.report(_SOURCE, path, None)
                self.changed.emit()
        self._timer.start()

    def _withdraw(self, path: Path) -> None:
        _, job = self._asked.pop(path)
        job.cancel()
        job.deleteLater()
        if path in self.route_results:
            self.route_results[path] = RouteResult(self.route_results[path].findings, is_current=False)

    def _ask(self) -> None:
        workspace = self._workspace
        if any(document.gesture for document in workspace.documents):
            self._timer.start()
            return
        # The newest work is served first, so the map on show goes last.
        shown = [document.path for document in (*workspace.maps, workspace.current) if document]
        # Closed maps take turns, or a long campaign would keep every worker from the map in hand.
        is_busy = any(job.running for path, (_, job) in self._asked.items() if path not in shown)
        for path in reversed(dict.fromkeys(reversed([*workspace.map_paths(), *shown]))):
            if path in self._asked:
                continue
            if is_busy and path not in shown:
                self._checker.report(_SOURCE, path, None)
            elif workspace.has_read(path):
                try:
                    self._start(Revision.of(workspace, path))
                except InputError:  # Problems lists it already.
                    self._checker.report(_SOURCE, path, [])
                else:
                    is_busy |= path not in shown

    def _ask_soon(self, is_running: bool) -> None:
        if not is_running:
            self._timer.start()

    def _start(self, revision: Revision) -> None:
        level, job = self._workspace.level(revision.path), Job(self)
        self._asked[revision.path] = revision, job
        job.finished.connect(partial(self._receive, level, revision))
        job.failed.connect(partial(self._give_up, revision.path))
        job.running_changed.connect(self._ask_soon)
        task = still_has_route if revision.path in self.route_results else search
        job.start([partial(task, level, revision.balance)], topic=revision.path)

    def _give_up(self, path: Path, _error: Exception) -> None:
        cause = msg("the search for routes failed. It runs again after the next edit")
        self._checker.report(_SOURCE, path, [Problem(Severity.WARNING, path, cause, code="gave_up")])

    def _receive(self, level: Level, revision: Revision, results: list[Findings | bool]) -> None:
        path, [result] = revision.path, results
        if isinstance(result, Findings):
            self.route_results[path] = RouteResult(result)
            self._checker.report(_SOURCE, path, result.problems)
        else:
            self.route_results[path].still_has_route = result
            self._asked[path][1].start([partial(search, level, revision.balance)], topic=path)
        self.changed.emit()
