"""Background work for a panel: results stream in on the window's thread, and stale ones never arrive."""

from collections.abc import Hashable, Sequence
from functools import cache, partial

from PySide6.QtCore import QCoreApplication, QObject, QTimer, Signal

from editor.workers import Batch, Pool, Reply, Task, usual_worker_count

_COLLECT_EVERY_MS = 4


class Job(QObject):
    """One kind of work, kept for as long as its panel. Each `start` supersedes the last.

    A task's exception ends the run and is raised on the window's thread, like that of any slot.
    """

    result = Signal(int, object)
    """A task's place in the list and what it returned, in the order in which they end."""
    progress = Signal(int, int)
    """Tasks done and in all."""
    finished = Signal(object)
    """The list of every result, in the tasks' order. Not sent for a run that was cancelled."""
    failed = Signal(object)
    """The exception that ended the run, just before it is raised."""
    running_changed = Signal(bool)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._current: list[Batch] = []
        """At most one. A list, so that it can be cancelled once Qt has deleted this object."""
        self._total = 0
        self._results: dict[int, object] = {}
        _poller().replied.connect(self._receive)
        self.destroyed.connect(partial(_cancel, self._current))

    @property
    def running(self) -> bool:
        return bool(self._current)

    def start(self, tasks: Sequence[Task[object]], topic: Hashable = None) -> None:
        """`Pool.submit` says what a `topic` does."""
        was_running = self.running
        _cancel(self._current)
        self._total, self._results = len(tasks), {}
        batch = _poller().submit(tasks, topic)
        self._current.append(batch)
        if not was_running:
            self.running_changed.emit(True)
        self._announce(batch)

    def cancel(self) -> None:
        if self.running:
            _cancel(self._current)
            self.running_changed.emit(False)

    def _receive(self, batch: Batch, reply: Reply) -> None:
        if batch not in self._current:
            return
        if reply.error:
            self.cancel()
            self.failed.emit(reply.error)
            raise reply.error
        self._results[reply.number] = reply.value
        self.result.emit(reply.number, reply.value)
        self._announce(batch)

    def _announce(self, batch: Batch) -> None:
        # Any listener may cancel the run or start another.
        results = self._results
        if batch in self._current:
            self.progress.emit(len(results), self._total)
        if batch in self._current and len(results) == self._total:
            self.cancel()
            self.finished.emit([results[number] for number in sorted(results)])


class _ReplyPoller(QObject):
    """Carries the replies of the one pool that every job shares."""

    replied = Signal(object, object)

    def __init__(self) -> None:
        application = QCoreApplication.instance()
        assert application
        super().__init__(application)
        self._pool = Pool(usual_worker_count())
        self._timer = QTimer(self, interval=_COLLECT_EVERY_MS)
        self._timer.timeout.connect(self._collect)
        application.aboutToQuit.connect(self._pool.close)

    def submit(self, tasks: Sequence[Task[object]], topic: Hashable) -> Batch:
        self._timer.start()
        return self._pool.submit(tasks, topic)

    def _collect(self) -> None:
        for batch, reply in self._pool.collect(timeout=0):
            self.replied.emit(batch, reply)
        if not self._pool.busy:
            self._timer.stop()


def _cancel(current: list[Batch], *_sender: object) -> None:
    while current:
        current.pop().cancel()


@cache
def _poller() -> _ReplyPoller:
    return _ReplyPoller()
