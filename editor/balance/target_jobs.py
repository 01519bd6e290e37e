"""What the project's targets are measured in, and the running of their plans in worker processes."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from common.analysis.predictions.targets.assessment import Results
from common.analysis.predictions.targets.plan import Order, Plan, attempt_each
from common.analysis.predictions.targets.subjects import Subject
from common.errors import InputError
from common.target_table import TargetRow
from editor.balance.playthrough_jobs import PlaythroughJobs
from editor.jobs import Job
from editor.workers import usual_worker_count
from editor.workspace import Workspace

_QUICK_TASKS_AT_ONCE = 8
_BUNDLES_A_WORKER = 2
"""In each round, after which the figures are refined."""


class TargetInputs(QObject):
    """The playthroughs are those of the other tabs: the same seeds, from the same cache."""

    changed = Signal()

    def __init__(self, workspace: Workspace, jobs: PlaythroughJobs) -> None:
        super().__init__(jobs)
        self.workspace, self._jobs = workspace, jobs
        self.results = Results(jobs.cache)
        self.seeds = range(jobs.count)
        self._subjects: list[Subject | InputError] | None = None
        workspace.changed.connect(self._invalidate)
        workspace.balance.gesture_ended.connect(self._invalidate)
        jobs.changed.connect(self._follow_count)

    @property
    def targets(self) -> tuple[TargetRow, ...]:
        return self.workspace.targets.table.targets

    @property
    def subjects(self) -> list[Subject | InputError]:
        if self._subjects is None:
            self._subjects = self.workspace.subjects_of(self.targets)
        return self._subjects

    def _invalidate(self) -> None:
        self._subjects = None
        self.changed.emit()

    def _follow_count(self) -> None:
        if len(self.seeds) != self._jobs.count:
            self.seeds = range(self._jobs.count)
            self.changed.emit()


class PlanJob(QObject):
    changed = Signal()
    """The plan has got further, or has stopped."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.plan: Plan | None = None
        self._bundles: list[list[Order]] = []
        self._job = Job(self)
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._advance)
        self._job.result.connect(self._keep)
        self._job.finished.connect(self._advance)
        self._job.failed.connect(self.cancel)

    @property
    def running(self) -> bool:
        return self._job.running or self._timer.isActive()

    @property
    def cancelled(self) -> bool:
        return bool(self.plan and not (self.plan.is_done or self.running))

    def start(self, plan: Plan | None) -> None:
        """In place of the last. The same plan again goes on from where it stopped."""
        self._job.cancel()
        self._timer.stop()
        self.plan = plan
        if plan:
            self._timer.start()
        self.changed.emit()

    def cancel(self) -> None:
        self._job.cancel()
        self._timer.stop()
        self.changed.emit()

    def _advance(self) -> None:
        assert self.plan
        self._bundles = _bundled(self.plan.waiting(), _BUNDLES_A_WORKER * usual_worker_count())
        if self._bundles:
            self._job.start([partial(attempt_each, [it.task for it in each]) for each in self._bundles])
        elif not self.plan.is_done:
            self._timer.start()  # That step was all in the cache. The window gets a turn before the next.
        self.changed.emit()

    def _keep(self, number: int, results: list[object]) -> None:
        for order, result in zip(self._bundles[number], results, strict=True):
            order.keep(result)


def _bundled(orders: list[Order], most: int) -> list[list[Order]]:
    quick = [it for it in orders if it.is_quick]
    bundles = [quick[at : at + _QUICK_TASKS_AT_ONCE] for at in range(0, len(quick), _QUICK_TASKS_AT_ONCE)]
    return [*bundles, *([it] for it in orders if not it.is_quick)][:most]
