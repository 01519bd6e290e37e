"""A table of results, to read and to choose from."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QBrush, QColor, QResizeEvent
from PySide6.QtWidgets import QTableWidget, QTableWidgetItem

from editor import theme
from editor.balance.tables.view import make_dense

_NARROWEST = 48


class Figure(NamedTuple):
    text: str
    colour: QColor = theme.TEXT
    tint: QColor | None = None
    tip: str = ""


def beside_saved(text: str, saved: str) -> Figure:
    """A figure that has moved has its saved value in brackets."""
    return Figure(text) if text == saved else Figure(f"{text} ({saved})", theme.WARNING)


class FigureTable(QTableWidget):
    def __init__(self, name: str, *, choosable: bool = False) -> None:
        super().__init__()
        self.setAccessibleName(name)
        make_dense(self)
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setSelectionMode(
            self.SelectionMode.SingleSelection if choosable else self.SelectionMode.NoSelection
        )
        self._choosable = choosable
        self._headings: tuple[Sequence[str], Sequence[str]] = (), ()
        self._shown: dict[tuple[int, int], Figure] = {}

    def show_figures(self, columns: Sequence[str], rows: Sequence[tuple[str, Sequence[Figure]]]) -> None:
        """Only the cells that differ are touched."""
        names = [name for name, _ in rows]
        if (columns, names) != self._headings:
            self._headings, self._shown = (columns, names), {}
            self.setColumnCount(len(columns))
            self.setRowCount(len(rows))
            self.setHorizontalHeaderLabels(columns)
            self.setVerticalHeaderLabels(names)
            self._fit_columns()
        for row, (_, figures) in enumerate(rows):
            for column, figure in enumerate(figures):
                if self._shown.get((row, column)) != figure:
                    self._shown[row, column] = figure
                    self.setItem(row, column, _item(figure))
        if self._choosable and rows and self.currentRow() < 0:
            self.blockSignals(True)
            self.selectRow(0)
            self.blockSignals(False)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_columns()

    def _fit_columns(self) -> None:
        """Each has room for its heading, and they share what is left."""
        header = self.horizontalHeader()
        needs = [max(header.sectionSizeHint(column), _NARROWEST) for column in range(self.columnCount())]
        spare = max(self.viewport().width() - sum(needs), 0)
        for column, need in enumerate(needs):
            self.setColumnWidth(column, need + spare // len(needs))


def _item(figure: Figure) -> QTableWidgetItem:
    item = QTableWidgetItem(figure.text)
    item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
    item.setForeground(figure.colour)
    item.setBackground(figure.tint or QBrush())
    item.setToolTip(theme.plain_tip(figure.tip))
    return item
