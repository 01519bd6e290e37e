"""Plays, in worker processes, what the panels on show ask about. They all read the same playthroughs."""

from collections import deque
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from common.analysis.predictions.outlook import Outlook, Stage
from common.analysis.predictions.playthroughs.figures import CampaignFigures, StageFigures
from common.analysis.predictions.playthroughs.series import VisitCache
from common.analysis.predictions.playthroughs.stage_play import StagePlay, play_each
from common.analysis.predictions.playthroughs.study import Question, Study
from common.analysis.predictions.playthroughs.visits import Visit
from common.errors import InputError
from common.skills import Skill
from editor.balance.prediction_inputs import PredictionInputs
from editor.jobs import Job
from editor.workers import usual_worker_count

_USUAL_COUNT = 30
_REFINE_MS = 200
_QUICK_TASKS_AT_ONCE = 5


class _Order(NamedTuple):
    key: bytes
    task: StagePlay
    study: Study


class PlaythroughJobs(QObject):
    changed = Signal()
    """The figures or the progress."""

    def __init__(self, inputs: PredictionInputs, parent: QObject) -> None:
        super().__init__(parent)
        self.cache = VisitCache()
        self.count = _USUAL_COUNT
        self.progress = 0, 0
        """Stages played, and in all."""
        self.cancelled = False
        self._inputs = inputs
        self._questions: dict[QObject, Sequence[Question]] = {}
        self._studies: dict[int, Study] = {}
        """By their outlooks' identity."""
        self._is_dragging = False
        self._queue: deque[_Order] = deque()
        # A stage waits for the one before it, so each worker gets its next task as it finishes the last.
        self._orders: dict[Job, list[_Order]] = {Job(self): [] for _ in range(usual_worker_count())}
        for job in self._orders:
            job.finished.connect(partial(self._take, job))
            job.failed.connect(self.cancel)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._plan)
        inputs.changed.connect(self._start_over)
        inputs.workspace.balance.gesture_ended.connect(self._start_over)

    @property
    def running(self) -> bool:
        return self._timer.isActive() or any(job.running for job in self._orders)

    @property
    def refusals(self) -> list[tuple[Stage, InputError]]:
        return [it for study in self._studies.values() for it in study.refusals.values()]

    def campaign(self, outlook: Outlook, skill: Skill) -> CampaignFigures:
        return CampaignFigures(skill, (), {}) if self._is_dragging else self._study(outlook).campaign(skill)

    def stage(self, outlook: Outlook, question: Question) -> StageFigures | None:
        return None if self._is_dragging else self._study(outlook).stage(question)

    def ask(self, asker: QObject, questions: Sequence[Question]) -> None:
        """In place of what it asked before. Each is played on every difficulty on show."""
        self._questions[asker] = questions
        self.resume()

    def set_count(self, count: int) -> None:
        self.count, self._studies = count, {}
        self.resume()

    def resume(self) -> None:
        self.cancelled = False
        self._queue.clear()
        if self._is_dragging:  # The quick estimates follow a drag, and play waits for its end.
            self._timer.stop()
        else:
            self._timer.start(0)

    def cancel(self) -> None:
        self.cancelled = True
        self.shut_down()
        self.changed.emit()

    def shut_down(self) -> None:
        self._timer.stop()
        for job in self._orders:
            job.cancel()

    def _study(self, outlook: Outlook) -> Study:
        if id(outlook) not in self._studies:
            self._studies[id(outlook)] = Study(outlook, range(self.count), self.cache)
        return self._studies[id(outlook)]

    def _start_over(self) -> None:
        """The cache stays, so only what the change can reach is played again."""
        self._studies, self._is_dragging = {}, bool(self._inputs.workspace.balance.gesture)
        self.resume()

    def _plan(self) -> None:
        wanted: dict[bytes, _Order] = {}
        left = total = 0
        for question in (it for questions in self._questions.values() for it in questions):
            for study in (self._study(it.now) for it in self._inputs.shown):
                work = study.work(question)
                wanted |= {key: _Order(key, task, study) for key, task in work.tasks.items()}
                left, total = left + work.left, total + work.total
        self.progress = max(total - left, 0), total
        for job, orders in self._orders.items():
            if not any(it.key in wanted for it in orders):
                job.cancel()
        begun = {it.key for job, orders in self._orders.items() if job.running for it in orders}
        waiting = (it for it in wanted.values() if it.key not in begun)
        # In the seeds' order, so that early figures do not favour playthroughs that end early.
        self._queue = deque(sorted(waiting, key=lambda it: (not it.task.is_quick, it.task.seed)))
        for job in self._orders:
            if not job.running:
                self._feed(job)
        self.changed.emit()

    def _feed(self, job: Job) -> None:
        queue = self._queue
        orders = self._orders[job] = [queue.popleft()] if queue else []
        while queue and queue[0].task.is_quick and len(orders) < _QUICK_TASKS_AT_ONCE:
            orders.append(queue.popleft())
        if orders:
            job.start([partial(play_each, [it.task for it in orders])])

    def _take(self, job: Job, results: list[list[Visit | InputError]]) -> None:
        for order, result in zip(self._orders[job], results[0], strict=True):
            order.study.take(order.task, result)
        self._feed(job)
        if not self._is_dragging and not (job.running and self._timer.isActive()):
            # More playthroughs take longer to sum up, so they are summed up less often.
            self._timer.start(_REFINE_MS + self.count if job.running else 0)
