"""Measures the jumps of each map that has a route, in the background, after the route finder."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject

from common.analysis.routes.forgiving_way import Way, forgiving_way, jump_problems
from common.level import Level
from editor.playtest.map_jobs import MapJobs
from editor.playtest.revision import Revision
from editor.playtest.route_jobs import RouteJobs, RouteResult
from editor.problems.checker import ProblemChecker
from editor.workspace import Workspace


@dataclass(slots=True)
class WayResult:
    way: Way | None
    is_current: bool = True

    def outdate(self) -> None:
        self.is_current = False


class WayJobs(MapJobs[WayResult]):
    SOURCE = "jumps"

    def __init__(
        self, workspace: Workspace, route_jobs: RouteJobs, checker: ProblemChecker, parent: QObject
    ) -> None:
        super().__init__(workspace, checker, parent)
        self._route_jobs = route_jobs
        route_jobs.changed.connect(self._ask)

    def stop(self) -> None:
        self._route_jobs.changed.disconnect(self._ask)
        super().stop()

    def _ask(self) -> None:
        for path, result in list(self._route_jobs.of_map.items()):
            if result.is_current and path not in self.asked:
                self._start(self._route_jobs.asked[path][0], result)

    def _start(self, revision: Revision, result: RouteResult) -> None:
        path, job = revision.path, self._new_job(revision)
        if not (result.reach and result.reach.route):
            self.of_map.pop(path, None)
            return
        level = self._workspace.level(path)
        job.finished.connect(partial(self._receive, path, level))
        job.failed.connect(lambda _error: self._receive(path, level, [None]))
        job.start([partial(forgiving_way, level, revision.balance)])
        self._report(path, None)

    def _receive(self, path: Path, level: Level, results: list[Way | None]) -> None:
        self.of_map[path] = WayResult(results[0])
        self._report(path, jump_problems(results[0], level))
        self.changed.emit()
