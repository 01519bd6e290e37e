"""Choose one number and a target, and be offered the value that gets there."""

import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QHBoxLayout, QLineEdit, QProgressBar, QPushButton, QVBoxLayout

from common.analysis.predictions.goal_seek import RELATIONS, Dial, Goal, Seek
from common.errors import InputError
from common.tables import CHANCE
from editor import theme
from editor.balance.panels.goal_options import GoalOption, goal_options
from editor.balance.panels.panel import Chooser, PredictionPanel, row_of
from editor.balance.panels.plot import Plot, trace
from editor.balance.played_wording import ESTIMATE
from editor.balance.prediction_inputs import PredictionInputs
from editor.balance.tables.cells import Cell, changing
from editor.balance.tables.model import GridModel
from editor.balance.tables.slider import fine_step
from editor.dialogs import listed, plain_label, shortened
from editor.forms.fields import Field
from editor.jobs import Job
from game.language import _, say

_TARGET_WIDTH = 80


class GoalSeekPanel(PredictionPanel):
    def __init__(self, inputs: PredictionInputs, model: GridModel) -> None:
        super().__init__(inputs)
        self._model = model
        self._cells: dict[str, Cell] = {}
        self._options: dict[str, GoalOption] = {}
        self._seek: Seek | None = None
        self._asked: object = None
        self.number: Chooser[str] = Chooser(self._forget)
        self.option: Chooser[str] = Chooser(self._suggest)
        self.relation = Chooser(self._forget, RELATIONS)
        self.target = QLineEdit()
        self.target.setMaximumWidth(_TARGET_WIDTH)
        self.target.setAccessibleName(_("Target"))
        self.button, self.offer = QPushButton(_("Find")), QPushButton()
        self.progress = QProgressBar(maximum=0)
        self.answer = plain_label(wrap=True)
        self.plot = Plot(_("Figure"), _("Value tried"))
        self.plot.set_legend((theme.ACCENT, _("Value tried")), (theme.GOOD, _("Target")), ghost=False)
        self._goal_line = self.plot.add(
            pg.InfiniteLine(angle=0, pen=pg.mkPen(theme.GOOD, style=Qt.PenStyle.DashLine))
        )
        self._curve, self._dots = self.plot.ghost(theme.ACCENT), self.plot.dots(theme.ACCENT)
        self._best = self.plot.dots(theme.TEXT, 11)
        self.job = Job(self)
        self._lay_out()
        self.button.clicked.connect(lambda: self._forget() if self.job.running else self.find_value())
        self.target.returnPressed.connect(self.find_value)
        self.target.textEdited.connect(self._forget)
        self.offer.clicked.connect(self._accept)
        self.job.finished.connect(self._advance)
        inputs.changed.connect(self._invalidate)

    def choose(self, cell: Cell | None) -> None:
        """The current cell of the tables is the number to change."""
        self.refresh()
        if (
            cell
            and not self.job.running
            and (key := ".".join(cell.key)) in self._cells
            and key != self.number.value
        ):
            self.number.select(key)
            self._forget()

    def refresh(self) -> None:
        cells = (
            (grid, it)
            for grid in self._model.grids
            for row in grid.cells
            for it in row
            if it and it.is_number and not it.why_unused(self._model.values)
        )
        numbers = {
            ".".join(it.key): (grid, it) for grid, it in cells if self._model.values[it.key] is not None
        }
        self._cells = {key: cell for key, (_grid, cell) in numbers.items()}
        self.number.offer({key: f"{_(grid.title)} · {cell.title}" for key, (grid, cell) in numbers.items()})
        is_first, self._options = (
            not self._options,
            {option.name: option for option in goal_options(self.inputs)},
        )
        self.option.offer({name: name for name in self._options})
        self.button.setEnabled(not self._model.document.error)
        if is_first:
            self._suggest()

    def shut_down(self) -> None:
        self.job.cancel()

    def find_value(self) -> None:
        self._forget()
        option, cell = self._options[self.option.value], self._cells[self.number.value]
        try:
            target = option.field.read(self.target.text())
        except InputError as error:
            self.answer.setText(_("Target") + f": {say(error)}")
            return
        value, column = self._model.values[cell.key], cell.field.column
        assert isinstance(value, int | float)
        dial = Dial(cell.key, value, column.low or 0, column.high or 0, fine_step(cell.field, value))
        self._asked = self._question()
        self._seek = Seek(
            self.inputs.now, dial, Goal(option.measure, self.relation.value, target or 0, option.tolerance)
        )
        self.job.start(self._seek.tasks())
        self._show()

    def _lay_out(self) -> None:
        form = QFormLayout()
        form.addRow(_("Change"), self.number)
        form.addRow(_("so that"), self.option)
        form.addRow("", row_of(self.relation, self.target, self.button, self.progress))
        left = QVBoxLayout()
        left.addLayout(form)
        left.addWidget(self.answer)
        left.addLayout(row_of(self.offer))
        left.addStretch(1)
        about = _("Levels and win rates here are quick estimates. Campaign shows how the answer plays.")
        left.addWidget(plain_label(ESTIMATE + about, muted=True, wrap=True))
        beside = QHBoxLayout()
        beside.setContentsMargins(0, 6, 0, 0)
        beside.addLayout(left, 2)
        beside.addWidget(self.plot, 3)
        self.column.addLayout(beside, 1)

    def _suggest(self) -> None:
        option = self._options[self.option.value]
        self.relation.select(option.relation)
        self.target.setText(_shown(option.field, option.target))
        self._forget()

    def _question(self) -> object:
        return self.inputs.now, self.inputs.stages("battle"), self.inputs.stages("platform")

    def _invalidate(self) -> None:
        if self._seek and self._asked != self._question():
            self._forget()

    def _forget(self) -> None:
        self.job.cancel()
        self._seek = None
        self._show()

    def _advance(self, figures: list[float | None]) -> None:
        assert self._seek
        self._seek.record(figures)
        if tasks := self._seek.tasks():
            self.job.start(tasks)
        self._show()

    def _accept(self) -> None:
        cell, finding = self._cells[self.number.value], self._seek and self._seek.finding
        assert finding
        self._model.document.set(cell.key, finding.value, changing(cell))
        self.answer.setText(
            _("{what} is now {value}.").format(what=cell.title, value=cell.show(finding.value))
        )

    def _show(self) -> None:
        seek, running = self._seek, self.job.running
        finding = seek.finding if seek and not running else None
        self.button.setText(_("Cancel") if running else _("Find"))
        self.progress.setVisible(running)
        self.offer.setVisible(bool(seek and finding and finding.value != seek.dial.value))
        hint = _("Choose a cell in the tables, or a number from the list, and then a target.")
        answer = _("Trying values…") if running else self._verdict(seek) if seek else hint
        self.answer.setText(answer + self._unmoved())
        if finding:
            cell = self._cells[self.number.value]
            self.offer.setText(_("Set it to {value}").format(value=cell.show(finding.value)))
        self._draw()

    def _unmoved(self) -> str:
        own = [it.label for it in self._model.overrides.of(self._cells[self.number.value].key)]
        return "\n" + _("These keep a value of their own:") + listed(shortened(own)) if own else ""

    def _verdict(self, seek: Seek) -> str:
        finding, cell, option = seek.finding, self._cells[self.number.value], self._options[self.option.value]
        if finding is None:
            return _("There is no such figure: the mode has no boss, or the stage cannot be played.")
        words = {
            "value": cell.show(finding.value),
            "figure": _shown(option.field, finding.figure),
            "what": cell.title,
        }
        stays = finding.value == seek.dial.value
        if finding.met:
            return (_("It already is: {figure}.") if stays else _("{what} = {value} gives {figure}.")).format(
                **words
            )
        refusal = _("No value from {range} gets there.").format(range=cell.field.range)
        nearest = (
            _("None comes nearer than the present {figure}.")
            if stays
            else _("The nearest is {value}, which gives {figure}.")
        )
        return f"{refusal} {nearest.format(**words)}"

    def _draw(self) -> None:
        seek = self._seek
        self._goal_line.setVisible(seek is not None)
        across, up = (
            _scale(self._cells[self.number.value].field),
            _scale(self._options[self.option.value].field),
        )
        points = sorted(
            (across * at, up * it) for at, it in (seek.figures if seek else {}).items() if it is not None
        )
        best = seek and seek.finding
        trace(self._curve, points)
        trace(self._dots, points)
        trace(self._best, [(across * best.value, up * best.figure)] if best else [])
        if seek and points:
            self._goal_line.setValue(up * seek.goal.target)
            xs, ys = zip(*points, strict=True)
            self.plot.frame(_around(xs), _around((*ys, up * seek.goal.target)))


def _scale(field: Field) -> int:
    return 100 if field.column.unit == CHANCE else 1


def _shown(field: Field, number: float) -> str:
    return Cell((), field).show(round(number, 3 if field.column.unit == CHANCE else 2))


def _around(numbers: tuple[float, ...]) -> tuple[float, float]:
    margin = 0.08 * (max(numbers) - min(numbers)) or 1
    return min(numbers) - margin, max(numbers) + margin
