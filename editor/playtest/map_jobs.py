"""One job and its latest result for each map. An edit cancels the job and marks the result out of date."""

from pathlib import Path
from typing import ClassVar, Generic, Protocol, TypeVar

from PySide6.QtCore import QObject, Signal

from common.problems import Problem
from editor.jobs import Job
from editor.playtest.revision import Revision
from editor.problems.checker import ProblemChecker
from editor.workspace import Workspace


class _Result(Protocol):
    def outdate(self) -> None: ...


R = TypeVar("R", bound=_Result)


class MapJobs(QObject, Generic[R]):
    changed = Signal()

    SOURCE: ClassVar[str]
    """What the checker files its problems under."""

    def __init__(self, workspace: Workspace, checker: ProblemChecker, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace, self._checker = workspace, checker
        self.of_map: dict[Path, R] = {}
        self.asked: dict[Path, tuple[Revision, Job]] = {}
        workspace.changed.connect(self._withdraw_stale)

    def stop(self) -> None:
        for path in list(self.asked):
            self._withdraw(path)

    def _new_job(self, revision: Revision) -> Job:
        job = Job(self)
        self.asked[revision.path] = revision, job
        return job

    def _report(self, path: Path, problems: list[Problem] | None) -> None:
        """`None` says that they are being sought."""
        self._checker.report(self.SOURCE, path, problems)

    def _report_stale(self, path: Path) -> None:
        self._report(path, [])

    def _withdraw_stale(self) -> None:
        for path, (revision, _) in list(self.asked.items()):
            if not revision.is_current(self._workspace):
                self._withdraw(path)
                self._report_stale(path)
                self.changed.emit()

    def _withdraw(self, path: Path) -> None:
        _, job = self.asked.pop(path)
        job.cancel()
        job.deleteLater()
        if path in self.of_map:
            self.of_map[path].outdate()
