"""A table of results, to read and to choose from."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QBrush, QColor, QPalette, QResizeEvent
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QTableWidget, QTableWidgetItem

from editor import theme
from editor.balance.tables.view import make_dense

_NARROWEST = 48
_PADDING = 14
_CHOSEN_ALPHA = 150


class Figure(NamedTuple):
    text: str
    colour: QColor = theme.TEXT
    tint: QColor | None = None
    tip: str = ""
    editable: bool = False
    ticked: bool | None = None
    """`None` has no tick box."""


def beside_saved(text: str, saved: str) -> Figure:
    """A figure that has moved has its saved value in brackets."""
    return Figure(text) if text == saved else Figure(f"{text} ({saved})", theme.WARNING)


class _OwnColours(QStyledItemDelegate):
    """A figure's colour says met, missed or changed, so the chosen row keeps it."""

    def initStyleOption(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        super().initStyleOption(option, index)
        option.palette.setBrush(QPalette.ColorRole.HighlightedText, option.palette.text())
        option.palette.setColor(QPalette.ColorRole.Highlight, theme.faded(theme.SELECTED, _CHOSEN_ALPHA))


class FigureTable(QTableWidget):
    def __init__(self, name: str, *, choosable: bool = False) -> None:
        super().__init__()
        self.setAccessibleName(name)
        make_dense(self)
        self.setItemDelegate(_OwnColours(self))
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setSelectionMode(
            self.SelectionMode.SingleSelection if choosable else self.SelectionMode.NoSelection
        )
        self._choosable = choosable
        self._headings: tuple[Sequence[str], Sequence[str]] = (), ()
        self._widths: list[int] = []
        """That of the widest text that each column has held, so that columns do not jitter."""
        self._shown: dict[tuple[int, int], Figure] = {}

    def show_figures(self, columns: Sequence[str], rows: Sequence[tuple[str, Sequence[Figure]]]) -> None:
        """Only the cells that differ are touched."""
        names = [name for name, _ in rows]
        if (columns, names) != self._headings:
            self._headings, self._shown, self._widths = (columns, names), {}, [_NARROWEST] * len(columns)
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
                    self._make_room(column, figure.text)
        if self._choosable and rows and self.currentRow() < 0:
            self.blockSignals(True)
            self.selectRow(0)
            self.blockSignals(False)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_columns()

    def _make_room(self, column: int, text: str) -> None:
        width = max(map(self.fontMetrics().horizontalAdvance, text.split("\n"))) + _PADDING
        self._widths[column] = max(self._widths[column], width)
        if width > self.columnWidth(column):
            self._fit_columns()

    def _fit_columns(self) -> None:
        """Each has room for its heading and its texts, and they share what is left."""
        header = self.horizontalHeader()
        needs = [max(header.sectionSizeHint(column), width) for column, width in enumerate(self._widths)]
        spare = max(self.viewport().width() - sum(needs), 0)
        for column, need in enumerate(needs):
            self.setColumnWidth(column, need + spare // len(needs))


def _item(figure: Figure) -> QTableWidgetItem:
    item = QTableWidgetItem(figure.text)
    item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
    item.setForeground(figure.colour)
    item.setBackground(figure.tint or QBrush())
    item.setToolTip(theme.plain_tip(figure.tip))
    if not figure.editable:
        item.setFlags(item.flags() & ~Qt.ItemFlag.ItemIsEditable)
    if figure.ticked is not None:
        item.setCheckState(Qt.CheckState.Checked if figure.ticked else Qt.CheckState.Unchecked)
    return item
