"""Runs the route finder on every map, in the background, shortly after each edit.

The verdict on an edited map comes first, where its last route can be kept. All else follows.
"""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer

from common.analysis.routes.survey import Reach
from common.errors import InputError
from common.level import Level
from common.problems import Problem, Severity
from common.text import msg
from editor.playtest.findings import Findings
from editor.playtest.map_jobs import MapJobs
from editor.playtest.map_searches import search, still_has_route
from editor.playtest.revision import Revision
from editor.problems.checker import ProblemChecker
from editor.workspace import Workspace

_PAUSE_MS = 30


@dataclass(slots=True)
class RouteResult:
    findings: Findings
    is_current: bool = True
    still_has_route: bool = False
    """It is out of date, but the map as it is now has been proved to have a route."""

    @property
    def reach(self) -> Reach | None:
        return self.findings.reach

    def outdate(self) -> None:
        self.is_current = self.still_has_route = False


class RouteJobs(MapJobs[RouteResult]):
    SOURCE = "routes"

    def __init__(self, workspace: Workspace, checker: ProblemChecker, parent: QObject) -> None:
        super().__init__(workspace, checker, parent)
        self._timer = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._timer.timeout.connect(self._ask)
        workspace.changed.connect(self._timer.start)
        checker.finished.connect(self._timer.start)  # It has now read the maps that are not open.
        self._timer.start()

    def stop(self) -> None:
        self._timer.timeout.disconnect()
        super().stop()

    def _report_stale(self, path: Path) -> None:
        self._report(path, None)  # Every map is searched again.

    def _ask(self) -> None:
        workspace = self._workspace
        if any(document.gesture for document in workspace.documents):
            self._timer.start()
            return
        # The newest work is served first, so the map on show goes last.
        shown = [document.path for document in (*workspace.maps, workspace.current) if document]
        # Closed maps take turns, or a long campaign would keep every worker from the map in hand.
        is_busy = any(job.running for path, (_, job) in self.asked.items() if path not in shown)
        for path in reversed(dict.fromkeys(reversed([*workspace.map_paths(), *shown]))):
            if path in self.asked:
                continue
            if is_busy and path not in shown:
                self._report(path, None)
            elif workspace.has_read(path):
                try:
                    self._start(Revision.of(workspace, path))
                except InputError:  # Problems lists it already.
                    self._report(path, [])
                else:
                    is_busy |= path not in shown

    def _ask_soon(self, is_running: bool) -> None:
        if not is_running:
            self._timer.start()

    def _start(self, revision: Revision) -> None:
        level, job = self._workspace.level(revision.path), self._new_job(revision)
        job.finished.connect(partial(self._receive, level, revision))
        job.failed.connect(partial(self._give_up, revision.path))
        job.running_changed.connect(self._ask_soon)
        task = still_has_route if revision.path in self.of_map else search
        job.start([partial(task, level, revision.balance)], topic=revision.path)

    def _give_up(self, path: Path, _error: Exception) -> None:
        cause = msg("the search for routes failed. It runs again after the next edit")
        self._report(path, [Problem(Severity.WARNING, path, cause, code="gave_up")])

    def _receive(self, level: Level, revision: Revision, results: list[Findings | bool]) -> None:
        path, [result] = revision.path, results
        if isinstance(result, Findings):
            self.of_map[path] = RouteResult(result)
            self._report(path, result.problems)
        else:
            self.of_map[path].still_has_route = result
            self.asked[path][1].start([partial(search, level, revision.balance)], topic=path)
        self.changed.emit()
