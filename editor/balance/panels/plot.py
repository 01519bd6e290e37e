"""pyqtgraph in the editor's colours. Items are made once and given new data, which keeps a drag smooth."""

from collections.abc import Sequence
from html import escape
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QLabel, QSizePolicy, QVBoxLayout, QWidget

from editor import theme
from game.language import _

SERIES = (theme.ACCENT, QColor("#5cc8e8"), theme.WARNING)
Item = Any
"""One of pyqtgraph's, which have no types."""
Ticks = Sequence[tuple[float, str]]
_AXIS_WIDTH = 44


class Plot(QWidget):
    def __init__(self, left: str, bottom: str = "") -> None:
        super().__init__()
        self.canvas = pg.PlotWidget(background=theme.BASE, enableMenu=False)
        self.canvas.setAccessibleName(left)
        self.canvas.setMouseEnabled(False, False)
        self.canvas.hideButtons()
        self.canvas.disableAutoRange()
        self.canvas.getPlotItem().setContentsMargins(2, 6, 10, 2)
        self._ticks: dict[str, Ticks] = {}
        self._legend = QLabel(textFormat=Qt.TextFormat.RichText)
        self._legend.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        for side, title in (("left", left), ("bottom", bottom)):
            self.show_axis(side, title)
        self.canvas.getAxis("left").setWidth(_AXIS_WIDTH + 14)
        self.canvas.showGrid(y=True, alpha=0.35)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        layout.addWidget(self.canvas, 1)
        layout.addWidget(self._legend)

    def show_axis(self, side: str, title: str) -> None:
        self.canvas.showAxis(side)
        axis = self.canvas.getAxis(side)
        axis.setPen(theme.BORDER)
        axis.setTextPen(theme.MUTED)
        axis.setStyle(maxTickLevel=0)
        axis.setTickDensity(1.6)
        axis.enableAutoSIPrefix(False)
        if title:
            axis.setLabel(escape(title), color=theme.MUTED.name())

    def set_legend(self, *entries: tuple[QColor, str], ghost: bool = True) -> None:
        parts = [f'<span style="color: {colour.name()}">■</span> {escape(text)}' for colour, text in entries]
        parts += ["╌ " + escape(_("Saved values"))] * ghost
        self._legend.setText(f'<span style="color: {theme.MUTED.name()}">{" &nbsp; ".join(parts)}</span>')

    def set_ticks(self, side: str, ticks: Ticks) -> None:
        if self._ticks.get(side) != ticks:
            self._ticks[side] = ticks
            self.canvas.getAxis(side).setTicks([list(ticks)])

    def frame(self, x: tuple[float, float], y: tuple[float, float]) -> None:
        if self.canvas.viewRange() != [list(x), list(y)]:
            self.canvas.setRange(xRange=x, yRange=y, padding=0)

    def add(self, item: Item) -> Item:
        self.canvas.addItem(item, ignoreBounds=True)
        return item

    def line(self, colour: QColor) -> Item:
        return self.add(pg.PlotCurveItem(pen=pg.mkPen(colour, width=2), antialias=True))

    def ghost(self, colour: QColor = theme.TEXT) -> Item:
        pen = pg.mkPen(theme.faded(colour, 170), style=Qt.PenStyle.DashLine)
        return self.add(pg.PlotCurveItem(pen=pen, antialias=True))

    def dots(self, colour: QColor, size: int = 7) -> Item:
        return self.add(pg.ScatterPlotItem(pen=None, brush=colour, size=size))

    def bars(self, colour: QColor) -> Item:
        return self.add(pg.BarGraphItem(x=[], height=[], width=0.7, brush=colour, pen=pg.mkPen(None)))


def trace(item: Item, points: Sequence[tuple[float, float]]) -> None:
    item.setData([float(x) for x, _y in points], [float(y) for _x, y in points])
