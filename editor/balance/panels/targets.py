"""The project's targets, each met or missed as the table stands."""

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout

from common.analysis.predictions.targets.assessment import Assessment
from common.analysis.predictions.targets.plan import Plan
from common.analysis.predictions.targets.readings import Reading
from common.analysis.predictions.targets.subjects import Subject
from editor import theme
from editor.balance.panels.figure_table import Figure, FigureTable
from editor.balance.panels.panel import PredictionPanel, remark, row_of
from editor.balance.panels.ranking import RankingPane
from editor.balance.panels.target_dialog import TargetDialog
from editor.balance.panels.target_parts import Progress, verdict_figure
from editor.balance.prediction_inputs import PredictionInputs
from editor.balance.tables.model import GridModel
from editor.balance.target_jobs import PlanJob, TargetInputs
from editor.balance.target_wording import certainty, reading_text, reasons, target_name, wanted_text
from game.language import _, say


class TargetsPanel(PredictionPanel):
    def __init__(self, inputs: PredictionInputs, source: TargetInputs, model: GridModel) -> None:
        super().__init__(inputs)
        self._source, self._document = source, inputs.workspace.targets
        self._assessment: Assessment | None = None
        self.readings: list[Reading] = []
        self.job = PlanJob(self)
        self.add, self.change = QPushButton(_("Add a target…")), QPushButton(_("Change…"))
        self.delete, self.stop = QPushButton(_("Delete")), QPushButton()
        self.progress, self.note = Progress(), remark(muted=True)
        self.table = FigureTable(_("Targets"), choosable=True)
        self.ranking = RankingPane(source, model)
        left = QVBoxLayout()
        left.setSpacing(4)
        left.addLayout(row_of(self.add, self.change, self.delete, self.progress, self.stop))
        left.addWidget(self.table, 1)
        left.addWidget(self.note)
        beside = QHBoxLayout()
        beside.setSpacing(12)
        beside.addLayout(left, 3)
        beside.addWidget(self.ranking, 2)
        self.column.addLayout(beside, 1)
        self.add.clicked.connect(lambda: TargetDialog(self, inputs).open())
        self.change.clicked.connect(self._change)
        self.table.doubleClicked.connect(self._change)
        self.delete.clicked.connect(lambda: self._document.delete_target(self.table.currentRow()))
        self.stop.clicked.connect(lambda: self.job.cancel() if self.job.running else self.refresh())
        self.table.currentCellChanged.connect(self._show_chosen)
        self.job.changed.connect(self._draw)
        inputs.changed.disconnect(self.follow)
        source.changed.connect(self.follow)

    def follow(self) -> None:
        if self.isVisible():
            self.refresh()
        else:
            self.ranking.choose(None)

    def refresh(self) -> None:
        source = self._source
        if self.inputs.workspace.balance.gesture:  # Play waits for the end of a drag.
            self._assessment = None
        else:
            self._assessment = Assessment(source.subjects, source.seeds, source.results)
        self.job.start(Plan([self._assessment]) if self._assessment else None)

    def shut_down(self) -> None:
        self.job.cancel()
        self.ranking.job.cancel()

    def hideEvent(self, event: QHideEvent) -> None:
        self._assessment = None
        self.job.start(None)

    def _change(self) -> None:
        TargetDialog(self, self.inputs, self.table.currentRow()).open()

    def _draw(self) -> None:
        if not self.isVisible():
            return
        workspace, targets, assessment = self.inputs.workspace, self._source.targets, self._assessment
        self.readings = assessment.readings if assessment else [Reading(is_final=False)] * len(targets)
        rows = [
            (
                target_name(target, workspace.campaign.table, workspace.balance.table),
                [Figure(wanted_text(target)), Figure(reading_text(target, it)), verdict_figure(target, it)],
            )
            for target, it in zip(targets, self.readings, strict=True)
        ]
        self.table.blockSignals(True)
        self.table.show_figures([_("Wanted"), _("Figure"), _("State")], rows)
        self.table.blockSignals(False)
        done, total = assessment.progress if assessment else (0, 0)
        self.progress.show_share(done, total, running=done < total)
        self.stop.setText(_("Cancel") if self.job.running else _("Continue"))
        self.stop.setVisible(done < total)
        self.add.setEnabled(not self._document.error)
        for button in self.change, self.delete:
            button.setEnabled(bool(targets) and not self._document.error)
        self._show_chosen()

    def _show_chosen(self) -> None:
        at, targets = self.table.currentRow(), self._source.targets
        lines, subject = [_("Say how the game should play, such as how often novices win a battle.")], None
        if 0 <= at < len(targets):
            lines = reasons(targets[at], self.readings[at]) or [certainty(targets[at], self.readings[at])]
            subject = None if self.inputs.workspace.balance.gesture else self._source.subjects[at]
        lines = [say(self._document.error)] if self._document.error else lines
        self.note.setText(" · ".join(lines))
        self.note.setToolTip(theme.plain_tip("\n".join(lines)))
        self.ranking.choose(subject if isinstance(subject, Subject) else None)
