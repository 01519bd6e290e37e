"""What the panels share: following the table only while on show, and their small controls."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLabel, QSizePolicy, QSpinBox, QVBoxLayout, QWidget

from editor.balance.prediction_inputs import PredictionInputs
from editor.dialogs import plain_label
from game.language import _

_T = TypeVar("_T", bound=str)


class PredictionPanel(QWidget):
    def __init__(self, inputs: PredictionInputs) -> None:
        super().__init__()
        self.inputs = inputs
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(8, 4, 8, 4)
        self.column.setSpacing(4)
        inputs.changed.connect(self.follow)

    def refresh(self) -> None:
        raise NotImplementedError

    def shut_down(self) -> None:
        """Stop any work in the background."""

    def follow(self) -> None:
        if self.isVisible():
            self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()


class Chooser(QComboBox, Generic[_T]):
    """`chosen` is called when the user chooses, and not when the options change."""

    def __init__(self, chosen: Callable[[], object], options: Mapping[_T, str] | None = None) -> None:
        super().__init__(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setMaximumWidth(420)
        self._options: dict[_T, str] = {}
        self.offer({key: _(label) for key, label in (options or {}).items()})
        self.activated.connect(lambda: chosen())

    @property
    def value(self) -> _T:
        """There must be an option."""
        return list(self._options)[self.currentIndex()]

    def offer(self, options: Mapping[_T, str]) -> None:
        if list(options.items()) != list(self._options.items()):
            before = self.value if self._options else None
            self._options = dict(options)
            self.clear()
            self.addItems(list(options.values()))
            if before is not None:
                self.select(before)

    def select(self, key: _T) -> None:
        if key in self._options:
            self.setCurrentIndex(list(self._options).index(key))


def spin_box(low: int, high: int, value: int, changed: Callable[[], object]) -> QSpinBox:
    box = QSpinBox(minimum=low, maximum=high, value=value)
    box.setKeyboardTracking(False)
    box.valueChanged.connect(lambda: changed())
    return box


def remark(text: str = "", *, muted: bool = False) -> QLabel:
    """A line that is cut short, and never widens the window."""
    label = plain_label(text, muted=muted)
    label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return label


def row_of(*parts: QWidget | str) -> QHBoxLayout:
    """A string labels the control after it. The last part takes the spare room, if it is a label."""
    row = QHBoxLayout()
    row.setSpacing(6)
    for before, part in zip((None, *parts), parts, strict=False):
        if isinstance(part, str):
            row.addSpacing(6 if before else 0)
            row.addWidget(plain_label(part, muted=True))
        else:
            row.addWidget(part, isinstance(part, QLabel))
            if isinstance(before, str):
                part.setAccessibleName(before)
    if not isinstance(parts[-1], QLabel):
        row.addStretch(1)
    return row
