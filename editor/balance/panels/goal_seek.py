"""Choose numbers and targets, and be offered values in the middle of the range that meets them."""

from PySide6.QtWidgets import QGridLayout, QPushButton

from common.analysis.predictions.targets.plan import Plan
from common.analysis.predictions.targets.subjects import Subject
from common.analysis.predictions.targets.tuning import Tuning
from common.errors import InputError
from common.target_table import TargetRow
from editor import theme
from editor.balance.panels.figure_table import Figure, FigureTable
from editor.balance.panels.goal_numbers import NumberTable
from editor.balance.panels.panel import PredictionPanel, remark, row_of
from editor.balance.panels.target_dialog import TargetDialog
from editor.balance.panels.target_parts import Progress, number_cells, reading_figure
from editor.balance.prediction_inputs import PredictionInputs
from editor.balance.tables.cells import Cell
from editor.balance.tables.model import GridModel
from editor.balance.target_jobs import PlanJob, TargetInputs
from editor.balance.target_wording import target_name, wanted_text
from editor.dialogs import plain_label
from game.language import _, say


class GoalSeekPanel(PredictionPanel):
    def __init__(self, inputs: PredictionInputs, source: TargetInputs, model: GridModel) -> None:
        super().__init__(inputs)
        self._source, self._model = source, model
        self._cell: Cell | None = None
        self._unticked: set[TargetRow] = set()
        self._seeds = source.seeds
        self.tuning: Tuning | None = None
        self.job = PlanJob(self)
        self.numbers, self.targets = NumberTable(model), FigureTable(_("Targets"))
        self.add, self.remove = QPushButton(_("Add the chosen cell")), QPushButton(_("Remove"))
        self.new_target, self.button = QPushButton(_("Add a target…")), QPushButton()
        self.offer, self.progress = QPushButton(_("Use these values")), Progress()
        self.answer, self.warning = plain_label(wrap=True), remark()
        self.warning.setStyleSheet(f"color: {theme.WARNING.name()}")
        self._lay_out()
        self.add.clicked.connect(lambda: self._cell and self.numbers.add(self._cell))
        self.remove.clicked.connect(self.numbers.remove_chosen)
        self.new_target.clicked.connect(lambda: TargetDialog(self, inputs).open())
        self.button.clicked.connect(self._start_or_stop)
        self.offer.clicked.connect(self._accept)
        self.numbers.edited.connect(self._forget)
        self.targets.cellChanged.connect(self._take_tick)
        self.job.changed.connect(self._draw)
        inputs.changed.disconnect(self.follow)
        source.changed.connect(self._follow_project)

    def choose(self, cell: Cell | None) -> None:
        """The current cell of the tables."""
        self._cell = cell if cell and cell.key in number_cells(self._model) else None
        self.add.setEnabled(self._cell is not None)

    def take_number(self, cell: Cell) -> None:
        """From another tab, so the status bar says how it went."""
        self.numbers.add(cell)
        done = _("{what} is in Goal seek").format(what=cell.title)
        self.inputs.workspace.told.emit(done if cell.key in self.numbers.cells else self.answer.text())

    def refresh(self) -> None:
        self.numbers.drop_missing()
        self._draw()

    def shut_down(self) -> None:
        self.job.cancel()

    def _lay_out(self) -> None:
        grid = QGridLayout()
        grid.setHorizontalSpacing(12)
        grid.addLayout(row_of(_("Move these numbers"), self.add, self.remove), 0, 0)
        grid.addLayout(row_of(_("to meet the ticked targets"), self.new_target), 0, 1)
        grid.addWidget(self.numbers, 1, 0)
        grid.addWidget(self.targets, 1, 1)
        grid.setColumnStretch(0, 4)
        grid.setColumnStretch(1, 5)
        self.column.addLayout(grid, 1)
        self.column.addWidget(self.warning)
        self.column.addLayout(row_of(self.button, self.offer, self.progress, self.answer))

    def _ticked(self) -> dict[int, Subject]:
        """By their places in the list. One that cannot be measured has no tick."""
        pairs = enumerate(zip(self._source.targets, self._source.subjects, strict=True))
        return {at: it for at, (row, it) in pairs if isinstance(it, Subject) and row not in self._unticked}

    def _take_tick(self, row: int) -> None:
        self._unticked ^= {self._source.targets[row]}
        self._forget()

    def _follow_project(self) -> None:
        tuning = self.tuning
        if tuning and (tuning.subjects, self._seeds) != ([*self._ticked().values()], self._source.seeds):
            self.tuning = None
            self.numbers.drop_missing()
            self.job.start(None)
        if not self.inputs.workspace.balance.gesture:
            self.follow()

    def _forget(self, refusal: str = "") -> None:
        self.tuning = None
        self.job.start(None)
        if refusal:
            self.answer.setText(refusal)

    def _start_or_stop(self) -> None:
        if self.job.running:
            self.job.cancel()
        elif self.job.cancelled:
            self.job.start(self.job.plan)
        else:
            subjects, self._seeds = [*self._ticked().values()], self._source.seeds
            self.tuning = Tuning(subjects, self.numbers.numbers, self._seeds, self._source.results)
            self.job.start(Plan(self.tuning.steps()))

    def _accept(self) -> None:
        assert self.tuning
        cells, changes = self.numbers.cells, self.tuning.changes
        done = "; ".join(f"{cells[key].title} = {cells[key].show(it)}" for key, it in changes.items())
        try:
            self._model.document.set_all(changes, _("Goal seek"))
        except InputError as error:
            self.answer.setText(say(error))
        else:
            self.answer.setText(_("The table now has {values}.").format(values=done))

    def _draw(self) -> None:
        if not self.isVisible():
            return
        tuning, job, ticked = self.tuning, self.job, self._ticked()
        self.numbers.draw(tuning)
        self._draw_targets(list(ticked))
        self.add.setEnabled(self._cell is not None)
        self.remove.setEnabled(bool(self.numbers.cells))
        self.button.setText(_("Cancel") if job.running else _("Continue") if job.cancelled else _("Find"))
        self.button.setEnabled(bool(ticked and self.numbers.cells and not self._model.document.error))
        self.offer.setVisible(bool(tuning and tuning.changes and not job.running))
        step = job.plan and job.plan.step
        self.progress.show_share(*(step.progress if step else (0, 0)), running=job.running)
        warnings = self.numbers.warnings
        self.warning.setText(" · ".join(warnings))
        self.warning.setToolTip(theme.plain_tip("\n".join(warnings)))
        self.warning.setVisible(bool(warnings))
        hint = _("Choose a cell in the tables and add it, for each number that may change.")
        if self.numbers.cells:
            hint = _("Type over a range to change it.") if ticked else _("Tick or add a target.")
        self.answer.setText(self._verdict(tuning) if tuning else hint)

    def _draw_targets(self, ticked: list[int]) -> None:
        workspace, tuning, rows = self.inputs.workspace, self.tuning, []
        found = dict(zip(ticked, tuning.readings, strict=True)) if tuning else {}
        fresh = dict(zip(ticked, tuning.check.readings, strict=True)) if tuning and tuning.check else {}
        for at, (target, subject) in enumerate(zip(self._source.targets, self._source.subjects, strict=True)):
            wanted = Figure(wanted_text(target), ticked=at in ticked)
            if isinstance(subject, InputError):
                wanted = Figure(wanted.text, theme.MUTED, tip=say(subject))
            figures = [reading_figure(target, it[at]) if at in it else Figure("") for it in (found, fresh)]
            rows.append(
                (target_name(target, workspace.campaign.table, workspace.balance.table), [wanted, *figures])
            )
        self.targets.blockSignals(True)
        self.targets.show_figures([_("Wanted"), _("Found"), _("On fresh seeds")], rows)
        self.targets.blockSignals(False)

    def _verdict(self, tuning: Tuning) -> str:
        if self.job.running:
            if tuning.check:
                return _("Checking the answer on fresh seeds…")
            return _("Trial {number}. The best values so far are on show.").format(number=tuning.trials + 1)
        if not (tuning.check and self.job.plan and self.job.plan.is_done):
            return _("Cancelled: these are the best values so far.")
        if not tuning.is_met:
            return _("Nothing tried meets every target. This came nearest: widen a range, or add a number.")
        checked = zip(tuning.subjects, tuning.check.readings, strict=True)
        if any(it.value is None or subject.target.miss(it.value) for subject, it in checked):
            return _("These values meet the targets, but not on fresh seeds. Try more playthroughs.")
        if not tuning.changes:
            return _("The present values meet the targets, and need no change.")
        if any(tuning.changes.get(it.key) in (it.low, it.high) for it in tuning.numbers):
            return _(
                "These values meet the targets, but one is at the end of its range. Widen that to be safe."
            )
        for at, number in enumerate(tuning.numbers):
            ends = tuning.working_range(at) or ()
            if number.key in tuning.changes and (number.low in ends or number.high in ends):
                return _(
                    "These values meet the targets. What works runs to the end of a range, "
                    "so its middle depends on that range."
                )
        return _("These values meet the targets, and lie in the middle of what works.")
