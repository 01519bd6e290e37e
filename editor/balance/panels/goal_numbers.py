"""The numbers that a goal seek may move, each with the range to try and what was found."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTableWidgetItem

from common.analysis.predictions.targets.numbers import Number
from common.analysis.predictions.targets.tuning import Tuning
from common.errors import InputError
from common.limits import MAX_TUNED_NUMBERS
from common.text import msg
from editor import theme
from editor.balance.panels.figure_table import Figure, FigureTable
from editor.balance.panels.target_parts import hidden_by, number_cells, number_in
from editor.balance.tables.cells import Cell
from editor.balance.tables.model import GridModel
from editor.documents import Key
from game.language import _, say

_LIMITS = {1: "low", 2: "high"}
"""The columns that can be typed in."""


class NumberTable(FigureTable):
    edited = Signal(str)
    """With why an edit was refused, if it was."""

    def __init__(self, model: GridModel) -> None:
        super().__init__(_("Numbers to move"), choosable=True)
        self._model = model
        self.cells: dict[Key, Cell] = {}
        self._typed: dict[Key, dict[str, float]] = {}
        triggers = self.EditTrigger
        self.setEditTriggers(triggers.DoubleClicked | triggers.EditKeyPressed | triggers.AnyKeyPressed)
        self.itemChanged.connect(self._take)

    @property
    def numbers(self) -> list[Number]:
        usual = (number_in(it, self._model) for it in self.cells.values())
        return [self._with_limits(it, self._typed.get(it.key, {})) for it in usual]

    @property
    def warnings(self) -> list[str]:
        return list(filter(None, (hidden_by(it, self._model) for it in self.cells.values())))

    def add(self, cell: Cell) -> None:
        if cell.key not in self.cells and len(self.cells) >= MAX_TUNED_NUMBERS:
            self.edited.emit(_("A goal seek moves at most {most} numbers.").format(most=MAX_TUNED_NUMBERS))
        else:
            self.cells[cell.key] = cell
            self.edited.emit("")

    def remove_chosen(self) -> None:
        key = list(self.cells)[self.currentRow()]
        del self.cells[key]
        self._typed.pop(key, None)
        self.edited.emit("")

    def drop_missing(self) -> None:
        """Those whose rows have gone."""
        known = number_cells(self._model) if self.cells else {}
        self.cells = {key: known[key] for key in self.cells if key in known}

    def draw(self, tuning: Tuning | None) -> None:
        rows = []
        for at, (cell, it) in enumerate(zip(self.cells.values(), self.numbers, strict=True)):
            limits = [Figure(cell.show(end), theme.ACCENT, editable=True) for end in (it.low, it.high)]
            found = _found(cell, tuning, at) if tuning else [Figure("")] * 2
            rows.append((cell.title, [Figure(cell.show(it.value)), *limits, *found]))
        self.blockSignals(True)
        self.show_figures([_("Now"), _("Try from"), _("Up to"), _("Found"), _("What works")], rows)
        self.blockSignals(False)

    def _with_limits(self, number: Number, typed: dict[str, float]) -> Number:
        """A limit that was not typed gives way to one that was."""
        low = typed.get("low", min(number.low, typed.get("high", number.low)))
        return number._replace(low=low, high=typed.get("high", max(number.high, low)))

    def _take(self, item: QTableWidgetItem) -> None:
        cell, refusal = list(self.cells.values())[item.row()], ""
        try:
            value = cell.read(item.text(), self._model.choices)
            if not isinstance(value, int | float):
                raise InputError(None, msg('must be a number, not "{value}"', value=item.text()))
            typed = self._typed.get(cell.key, {}) | {_LIMITS[item.column()]: value}
            if typed.get("low", value) > typed.get("high", value) and len(typed) == len(_LIMITS):
                raise InputError(None, msg("the least value is above the greatest"))
            self._typed[cell.key] = typed
        except InputError as error:
            refusal = f"{cell.title}: {say(error)}"
        self.blockSignals(True)
        item.setText(cell.show(getattr(self.numbers[item.row()], _LIMITS[item.column()])))
        self.blockSignals(False)
        self.edited.emit(refusal)


def _found(cell: Cell, tuning: Tuning, at: int) -> list[Figure]:
    value = Figure(
        cell.show(tuning.values[cell.key]), theme.WARNING if cell.key in tuning.changes else theme.TEXT
    )
    if tuning.makes_no_difference(at):
        return [value, Figure(_("No effect in this range"), theme.MUTED)]
    ends = tuning.working_range(at)
    return [value, Figure(" – ".join(map(cell.show, dict.fromkeys(ends))) if ends else "")]
