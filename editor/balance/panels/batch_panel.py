"""A panel whose figures come from worker processes, and are made again shortly after each change."""

from collections.abc import Sequence
from typing import ClassVar

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QPushButton

from common.analysis.checks import stage_problems
from common.analysis.predictions.confidence import Rate
from common.analysis.predictions.outlook import Stage
from common.errors import InputError
from common.problems import refuse_fatal
from common.vocabulary import Mode
from editor import theme
from editor.balance.panels.figure_table import Figure, FigureTable
from editor.balance.panels.panel import Chooser, PredictionPanel, remark, row_of, spin_box
from editor.balance.panels.rate_plot import RatePlot
from editor.balance.prediction_inputs import PredictionInputs
from editor.jobs import Job
from editor.workers import Task
from game.language import _, say
from game.wording import name_of

_PAUSE_MS = 200
_PROGRESS_WIDTH = 160
_MOST_RUNS = 100_000


class BatchPanel(PredictionPanel):
    """A summary with a row for each kind of player, their rates as a plot, and the details of one of them."""

    KIND: ClassVar[Mode]

    def __init__(self, inputs: PredictionInputs, rate_title: str, runs: int, caveat: str) -> None:
        super().__init__(inputs)
        self.job = Job(self)
        self.stage: Chooser[str] = Chooser(self.follow)
        self.runs = spin_box(1, _MOST_RUNS, runs, self.follow)
        self.button, self.progress = QPushButton(_("Run")), QProgressBar()
        self.progress.setFixedWidth(_PROGRESS_WIDTH)
        self.summary, self.details = FigureTable(rate_title, choosable=True), FigureTable(_("Damage"))
        self.plot = RatePlot(rate_title)
        self.flags = remark()
        self.flags.setStyleSheet(f"color: {theme.WARNING.name()}")
        self.controls = row_of(_("Stage"), self.stage, _("Runs"), self.runs, self.button, self.progress)
        beside = QHBoxLayout()
        for widget, share in ((self.summary, 15), (self.plot, 10), (self.details, 7)):
            beside.addWidget(widget, share)
        self.column.addLayout(self.controls)
        self.column.addLayout(beside, 1)
        self.column.addLayout(row_of(remark(caveat, muted=True), self.flags))
        self._question: object = None
        self._rates: Sequence[Rate] = ()
        self._saved: dict[object, Sequence[Rate]] = {}
        """The rates last found with nothing unsaved, for each stage and setting."""
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self.run)
        self.button.clicked.connect(self._run_or_cancel)
        self.summary.itemSelectionChanged.connect(self.show_results)
        self.job.running_changed.connect(self._show_running)
        self.job.progress.connect(self._show_progress)
        self.job.result.connect(self._take)
        self.job.finished.connect(self.conclude)

    def tasks(self, stage: Stage) -> Sequence[Task[object]]:
        raise NotImplementedError

    def take(self, number: int, result: object) -> None:
        raise NotImplementedError

    def forget(self) -> None:
        raise NotImplementedError

    def show_results(self) -> None:
        raise NotImplementedError

    def setting(self) -> object:
        """What else the figures depend on, besides the table and the maps."""
        return self.stage.count() and self.stage.value, self.inputs.mode

    def conclude(self) -> None:
        if self.inputs.now == self.inputs.saved:
            self._saved[self.setting()] = self._rates

    def refresh(self) -> None:
        stages = self.inputs.stages(self.KIND)
        self.stage.offer({key: name_of(it.row) for key, it in stages.items()})
        question = self.inputs.now, stages, self.setting(), self.runs.value()
        if question != self._question:
            self._pause.start(_PAUSE_MS if self._question else 0)
            self._question = question
            self._clear()

    def run(self) -> None:
        self._pause.stop()
        self._clear()
        if not self.stage.count():
            self.flags.setText(_("The project has no map of this kind."))
            return
        stage = self.inputs.stages(self.KIND)[self.stage.value]
        try:
            refuse_fatal(stage_problems(stage.level, self.inputs.now.balance))
        except InputError as error:
            self.flags.setText(say(error.without_file()))
        else:
            self.job.start(self.tasks(stage))
            self.show_results()

    def show_rates(
        self, columns: list[str], rows: Sequence[tuple[str, list[str]]], rates: Sequence[Rate]
    ) -> None:
        """A row with no texts is yet to come."""
        figures = [(name, list(map(Figure, texts or ["…"] * len(columns)))) for name, texts in rows]
        self.summary.show_figures(columns, figures)
        self._rates = rates
        self.plot.show_rates([name for name, _texts in rows], rates, self._saved.get(self.setting(), ()))

    def shut_down(self) -> None:
        if self.job.running or self._pause.isActive():
            self._question = None
        self._pause.stop()
        self.job.cancel()

    def hideEvent(self, event: QHideEvent) -> None:
        self.shut_down()

    def _clear(self) -> None:
        self.job.cancel()
        self.progress.reset()
        self.flags.clear()
        self.forget()
        self.show_results()

    def _run_or_cancel(self) -> None:
        if self.job.running:
            self.job.cancel()
            self.flags.setText(_("Cancelled: these figures are from the runs so far."))
        else:
            self.run()

    def _take(self, number: int, result: object) -> None:
        self.take(number, result)
        self.show_results()

    def _show_running(self, running: bool) -> None:
        self.button.setText(_("Cancel") if running else _("Run"))

    def _show_progress(self, done: int, total: int) -> None:
        self.progress.setRange(0, total)
        self.progress.setValue(done)
