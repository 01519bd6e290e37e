"""Which numbers move one target's figure most."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QVBoxLayout, QWidget

from common.analysis.predictions.targets.plan import Plan
from common.analysis.predictions.targets.ranking import Effect, Ranking
from common.analysis.predictions.targets.subjects import Subject
from editor import theme
from editor.balance.panels.figure_table import Figure, FigureTable
from editor.balance.panels.panel import remark, row_of
from editor.balance.panels.target_parts import Progress, hidden_by, number_cells, number_in
from editor.balance.tables.cells import Cell
from editor.balance.tables.model import GridModel
from editor.balance.target_jobs import PlanJob, TargetInputs
from editor.balance.target_wording import value_text
from editor.documents import Key
from game.language import _

_DEEPEST_TINT = 80


class RankingPane(QWidget):
    number_chosen = Signal(object)
    """The `Cell` to add to the goal seek."""

    def __init__(self, source: TargetInputs, model: GridModel) -> None:
        super().__init__()
        self._source, self._model = source, model
        self._subject: Subject | None = None
        self._seeds = source.seeds
        self._cells: dict[Key, Cell] = {}
        self._listed: list[Effect] = []
        self.ranking: Ranking | None = None
        self.job = PlanJob(self)
        self.button, self.send = QPushButton(), QPushButton(_("Add to goal seek"))
        self.progress, self.note = Progress(), remark(muted=True)
        self.table = FigureTable(_("Numbers that move the figure"), choosable=True)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(4)
        column.addLayout(row_of(self.button, self.send, self.progress))
        column.addWidget(self.table, 1)
        column.addWidget(self.note)
        self.button.clicked.connect(self._start_or_stop)
        self.send.clicked.connect(self._send)
        self.table.doubleClicked.connect(self._send)
        self.job.changed.connect(self._draw)
        self._draw()

    def choose(self, subject: Subject | None) -> None:
        """A ranking stays for as long as it holds."""
        if (subject, self._source.seeds) != (self._subject, self._seeds):
            self._subject, self._seeds, self.ranking = subject, self._source.seeds, None
            self.job.start(None)

    def _start_or_stop(self) -> None:
        if self.job.running:
            self.job.cancel()
        elif self.job.cancelled:
            self.job.start(self.job.plan)
        elif self._subject:
            self._cells = number_cells(self._model)
            numbers = [number_in(it, self._model) for it in self._cells.values()]
            self.ranking = Ranking(self._subject, numbers, self._seeds, self._source.results)
            self.job.start(Plan(self.ranking.steps()))

    def _send(self) -> None:
        if self._listed:
            self.number_chosen.emit(self._cells[self._listed[self.table.currentRow()].number.key])

    def _draw(self) -> None:
        ranking, job = self.ranking, self.job
        effects = ranking.effects if ranking else []
        hidden = (it for it in effects if not it.swing and self._model.overrides.of(it.number.key))
        self._listed = [*(it for it in effects if it.swing), *hidden]
        rows = [(self._cells[it.number.key].title, self._figures(it)) for it in self._listed]
        self.table.show_figures([_("Lowered"), _("Raised"), _("Own values")], rows)
        self.button.setText(
            _("Cancel") if job.running else _("Continue") if job.cancelled else _("Rank the numbers")
        )
        self.button.setEnabled(self._subject is not None)
        self.send.setEnabled(bool(rows))
        self.progress.show_share(len(effects), len(ranking.numbers) if ranking else 0, running=job.running)
        note = _("Lowers and raises each number by a fifth, to see which move the chosen figure most.")
        if ranking:
            note = _("Tried {tried} of {count} numbers. Those that change nothing are left out.").format(
                tried=len(effects), count=len(ranking.numbers) + ranking.left_out
            )
        self.note.setText(note)
        self.note.setToolTip(note)

    def _figures(self, effect: Effect) -> list[Figure]:
        assert self.ranking
        cell, target = self._cells[effect.number.key], self.ranking.subject.target
        share = effect.swing / (self.ranking.effects[0].swing or 1)
        tint = theme.faded(theme.WARNING, round(_DEEPEST_TINT * share))
        tried = zip(effect.values, effect.readings, strict=True)
        own = len(self._model.overrides.of(cell.key))
        return [
            *(Figure(f"{cell.show(value)} → {value_text(target, it)}", tint=tint) for value, it in tried),
            Figure(str(own or ""), theme.WARNING, tip=hidden_by(cell, self._model)),
        ]
