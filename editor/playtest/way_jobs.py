"""Measures the jumps of each map that has a route, in the background, after the route finder."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from common.analysis.routes.forgiving_way import Way, forgiving_way, jump_problems
from common.level import Level
from editor.jobs import Job
from editor.playtest.route_jobs import RouteJobs, RouteResult
from editor.problems.checker import ProblemChecker
from editor.workspace import Workspace

_SOURCE = "jumps"


@dataclass(slots=True)
class WayResult:
    way: Way | None
    is_current: bool = True


class WayJobs(QObject):
    changed = Signal()

    def __init__(
        self, workspace: Workspace, route_jobs: RouteJobs, checker: ProblemChecker, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._workspace, self._route_jobs, self._checker = workspace, route_jobs, checker
        self.of_map: dict[Path, WayResult] = {}
        self._asked: dict[Path, tuple[RouteResult, Job]] = {}
        route_jobs.changed.connect(self._follow)

    def stop(self) -> None:
        self._route_jobs.changed.disconnect(self._follow)
        for path in list(self._asked):
            self._withdraw(path)

    def _follow(self) -> None:
        for path, result in list(self._route_jobs.route_results.items()):
            if path in self._asked and self._asked[path][0] is not result:
                self._withdraw(path)
                self._checker.report(_SOURCE, path, [])
            if result.is_current and path not in self._asked:
                self._start(path, result)

    def _withdraw(self, path: Path) -> None:
        _, job = self._asked.pop(path)
        job.cancel()
        job.deleteLater()
        if path in self.of_map:
            self.of_map[path].is_current = False

    def _start(self, path: Path, result: RouteResult) -> None:
        self._asked[path] = result, (job := Job(self))
        if not (result.reach and result.reach.route):
            self.of_map.pop(path, None)
            return
        level = self._workspace.level(path)
        job.finished.connect(partial(self._receive, path, level))
        job.failed.connect(lambda _error: self._receive(path, level, [None]))
        job.start([partial(forgiving_way, level, self._workspace.balance.table)])
        self._checker.report(_SOURCE, path, None)

    def _receive(self, path: Path, level: Level, results: list[Way | None]) -> None:
        self.of_map[path] = WayResult(results[0])
        self._checker.report(_SOURCE, path, jump_problems(results[0], level))
        self.changed.emit()
