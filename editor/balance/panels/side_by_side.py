"""One plot for each difficulty on show, over one legend."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from editor.balance.panels.plot import Legend, Plot
from editor.balance.prediction_inputs import OnDifficulty

_P = TypeVar("_P", bound=Plot)


class SideBySide(QWidget, Generic[_P]):
    def __init__(self, make: Callable[[], _P]) -> None:
        super().__init__()
        self._make = make
        self.plots: list[_P] = []
        self.legend = Legend()
        self._row = QHBoxLayout()
        self._row.setSpacing(4)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(2)
        column.addLayout(self._row, 1)
        column.addWidget(self.legend)

    def plots_for(self, shown: Sequence[OnDifficulty]) -> list[_P]:
        """The caller gives them all one scale."""
        while len(self.plots) < len(shown):
            self.plots.append(self._make())
            self._row.addWidget(self.plots[-1], 1)
        for at, plot in enumerate(self.plots):
            plot.setVisible(at < len(shown))
            plot.set_title(shown[at].name if at < len(shown) > 1 else "")
        return self.plots[: len(shown)]
