"""The slider of the current cell. A whole drag is one undo step."""

from math import ceil

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QHBoxLayout, QSlider, QToolButton, QWidget

from common.errors import InputError
from editor import theme
from editor.balance.tables.cells import Cell, changing
from editor.balance.tables.model import GridModel
from editor.dialogs import plain_label
from editor.forms.fields import Field, Kind
from game.language import _, say

_WHOLE_RANGE_STEPS = 120
_LEAST_SPAN = 10
_TITLE_WIDTH, _VALUE_WIDTH = 200, 76
_KEYS_REST_MS = 600


class CellSlider(QWidget):
    refused = Signal(str)

    def __init__(self, model: GridModel) -> None:
        super().__init__()
        self._model = model
        self._cell: Cell | None = None
        self._step = 1.0
        self._title, self._value = plain_label(), plain_label()
        self._low, self._high = plain_label(muted=True), plain_label(muted=True)
        self._title.setFixedWidth(_TITLE_WIDTH)
        self._value.setFixedWidth(_VALUE_WIDTH)
        self._value.setStyleSheet("font-weight: bold")
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName(_("Value of the current cell"))
        self.revert = QToolButton()
        self.revert.setIcon(theme.icon("restore"))
        self.revert.setToolTip(_("Back to saved"))
        # A run of key presses or wheel clicks is one step too.
        self._rest = QTimer(self, singleShot=True, interval=_KEYS_REST_MS)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(8, 2, 4, 2)
        for widget in (self._title, self._value, self._low, self.slider, self._high, self.revert):
            layout.addWidget(widget, widget is self.slider)
        self.slider.valueChanged.connect(self._move)
        self.slider.sliderPressed.connect(self._rest.stop)
        self.slider.sliderReleased.connect(self._let_go)
        self._rest.timeout.connect(self._let_go)
        model.followed.connect(self._show)
        self._show()

    def attach(self, cell: Cell | None) -> None:
        self._cell = cell
        self._show(new_range=True)

    def slide_to(self, value: float) -> None:
        self.slider.setValue(round(value / self._step))

    def _show(self, *, new_range: bool = False) -> None:
        cell, model = self._cell, self._model
        value = cell and cell.value(model.values)
        slides = bool(cell and cell.is_number and not model.document.error and value is not None)
        self.slider.setEnabled(slides and not (cell and cell.why_unused(model.values)))
        self.revert.setEnabled(bool(cell and cell.key in model.saved and model.is_changed(cell)))
        title = cell.title if cell else ""
        self._title.setText(self.fontMetrics().elidedText(title, Qt.TextElideMode.ElideMiddle, _TITLE_WIDTH))
        self.slider.blockSignals(True)
        if cell and slides and isinstance(value, int | float):
            self._value.setText(f"{cell.field.show(value)} {cell.field.unit}")
            is_within = self.slider.minimum() <= value / self._step <= self.slider.maximum()
            if new_range or not is_within or not self._high.text():
                self._fit(cell, value)
            if not self.slider.isSliderDown():
                self.slide_to(value)
        else:
            self.slider.setValue(self.slider.minimum())
            for label in (self._value, self._low, self._high):
                label.clear()
        self.slider.blockSignals(False)

    def _fit(self, cell: Cell, value: float) -> None:
        low, high = _useful_range(cell.field, value)
        self._step = fine_step(cell.field, value)
        self.slider.setRange(ceil(round(low / self._step, 6)), round(high / self._step))
        self.slider.setPageStep(max((self.slider.maximum() - self.slider.minimum()) // 10, 1))
        self._low.setText(cell.field.show(low))
        self._high.setText(cell.field.show(high))

    def _move(self, position: int) -> None:
        assert self._cell
        value = float(self._cell.field.clamp(round(position * self._step, 9)))
        try:
            number = int(value) if value.is_integer() else value
            self._model.document.set(self._cell.key, number, changing(self._cell), dragging=True)
        except InputError as error:
            self.refused.emit(say(error.without_file()))
        if not self.slider.isSliderDown():
            self._rest.start()

    def _let_go(self) -> None:
        self._model.document.finish_gesture()
        self._show(new_range=self.slider.value() in (self.slider.minimum(), self.slider.maximum()))


def fine_step(field: Field, value: float) -> float:
    """The least change worth making to a number of this size."""
    return min(field.step, 0.1) if field.kind is Kind.NUMBER and abs(value) < _LEAST_SPAN else field.step


def _useful_range(field: Field, value: float) -> tuple[float, float]:
    """A range of 1 to 9999 would give a wolf's 2 HP no travel. Letting go at an end widens this one."""
    low, high = field.column.low or 0, field.column.high or 0
    if (high - low) / field.step <= _WHOLE_RANGE_STEPS and high <= _LEAST_SPAN * 3:
        return low, high
    span = max(ceil(3 * abs(value)), _LEAST_SPAN)
    return max(low, -span), min(high, span)
