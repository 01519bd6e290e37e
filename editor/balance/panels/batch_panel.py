"""A panel whose figures come from worker processes, and are made again shortly after each change."""

from collections.abc import Sequence

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QProgressBar, QPushButton

from common.errors import InputError
from editor import theme
from editor.balance.panels.panel import Panel, remark
from editor.balance.prospects import Prospects
from editor.jobs import Job
from editor.workers import Task
from game.language import _, say

_PAUSE_MS = 200
_PROGRESS_WIDTH = 130


class BatchPanel(Panel):
    def __init__(self, prospects: Prospects) -> None:
        super().__init__(prospects)
        self.job = Job(self)
        self.button = QPushButton(_("Run"))
        self.progress = QProgressBar()
        self.progress.setFixedWidth(_PROGRESS_WIDTH)
        self.flags = remark()
        self.flags.setStyleSheet(f"color: {theme.WARNING.name()}")
        self._question: object = None
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self.run)
        self.button.clicked.connect(lambda: self.job.cancel() if self.job.running else self.run())
        self.job.running_changed.connect(
            lambda running: self.button.setText(_("Cancel") if running else _("Run"))
        )
        self.job.progress.connect(self._show_progress)
        self.job.result.connect(self.take)

    def question(self) -> object:
        """All that the figures depend on."""
        raise NotImplementedError

    def tasks(self) -> Sequence[Task[object]]:
        """Forget the last results. Raises `InputError` if the stage cannot be played."""
        raise NotImplementedError

    def take(self, number: int, result: object) -> None:
        raise NotImplementedError

    def show_results(self, *, stale: bool = False) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        if (question := self.question()) != self._question:
            is_first, self._question = self._question is None, question
            self.job.cancel()
            self.progress.reset()
            self.flags.clear()
            self.show_results(stale=True)
            self._pause.start(0 if is_first else _PAUSE_MS)

    def run(self) -> None:
        self._pause.stop()
        try:
            tasks, refusal = self.tasks(), ""
        except InputError as error:
            tasks, refusal = [], say(InputError(None, error.cause, error.place))
        self.show_results()
        self.flags.setText(refusal)
        if tasks:
            self.job.start(tasks)

    def shut_down(self) -> None:
        if self.job.running or self._pause.isActive():
            self._question = None
        self._pause.stop()
        self.job.cancel()

    def hideEvent(self, event: QHideEvent) -> None:
        self.shut_down()

    def _show_progress(self, done: int, total: int) -> None:
        self.progress.setRange(0, total)
        self.progress.setValue(done)
