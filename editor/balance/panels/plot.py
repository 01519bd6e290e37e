"""pyqtgraph in the editor's colours. Items are made once and given new data, which keeps a drag smooth."""

from collections.abc import Sequence
from html import escape
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPolygonF, QResizeEvent
from PySide6.QtWidgets import QGraphicsPolygonItem, QLabel, QSizePolicy, QVBoxLayout, QWidget

from editor import theme
from editor.dialogs import plain_label
from game.language import _

SERIES = (theme.ACCENT, QColor("#5cc8e8"), theme.WARNING)
Item = Any
"""One of pyqtgraph's, which have no types."""
Ticks = Sequence[tuple[float, str]]
Spans = Sequence[tuple[float, float, float]]
"""Each is an x, with a low y and a high one."""
_AXIS_WIDTH = 44


class Legend(QLabel):
    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.RichText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_entries(self, *entries: tuple[QColor, str], ghost: bool = True) -> None:
        parts = [f'<span style="color: {colour.name()}">■</span> {escape(text)}' for colour, text in entries]
        parts += ["╌ " + escape(_("Saved values"))] * ghost
        self.setText(f'<span style="color: {theme.MUTED.name()}">{" &nbsp; ".join(parts)}</span>')


class Band:
    """The area between a low curve and a high one."""

    def __init__(self, colour: QColor) -> None:
        self.item = QGraphicsPolygonItem()
        self.item.setPen(Qt.PenStyle.NoPen)
        self.item.setBrush(theme.faded(colour, 45))

    def show(self, spans: Spans) -> None:
        low, high = ([QPointF(it[0], it[edge]) for it in spans] for edge in (1, 2))
        self.item.setPolygon(QPolygonF(low + high[::-1]))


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
        self._titles: dict[str, str] = {}
        self._names: Sequence[str] = ()
        self._title, self._legend = plain_label(), Legend()
        self._title.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._title.setSizePolicy(self._legend.sizePolicy())
        for side, title in (("left", left), ("bottom", bottom)):
            self.show_axis(side, title)
        self.canvas.getAxis("left").setWidth(_AXIS_WIDTH + 14)
        self.canvas.showGrid(y=True, alpha=0.35)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        layout.addWidget(self._title)
        layout.addWidget(self.canvas, 1)
        layout.addWidget(self._legend)
        self._title.hide()
        self._legend.hide()

    def show_axis(self, side: str, title: str) -> None:
        if self._titles.get(side) == title:
            return
        self._titles[side] = title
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
        self._legend.show_entries(*entries, ghost=ghost)
        self._legend.show()

    def set_title(self, title: str) -> None:
        self._title.setText(title)
        self._title.setVisible(bool(title))

    def set_names(self, names: Sequence[str]) -> None:
        """One under each unit of the x axis, from 0."""
        if names != self._names:
            self._names = names
            self._fit_names()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._names:
            self._fit_names()

    def _fit_names(self) -> None:
        """A name that is too wide takes two lines, and is then cut short."""
        metrics = self.fontMetrics()
        room = (self.width() - 2 * _AXIS_WIDTH) // max(len(self._names), 1)
        lines = [[it] if metrics.horizontalAdvance(it) <= room else it.rsplit(" ", 1) for it in self._names]
        cut = [[metrics.elidedText(it, Qt.TextElideMode.ElideRight, room) for it in each] for each in lines]
        self.canvas.getAxis("bottom").setHeight(max(map(len, lines), default=1) * metrics.height() + 10)
        self.set_ticks("bottom", [(at + 0.5, "\n".join(each)) for at, each in enumerate(cut)])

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

    def intervals(self, colour: QColor) -> Item:
        return self.add(pg.PlotCurveItem(pen=pg.mkPen(colour)))

    def band(self, colour: QColor) -> Band:
        band = Band(colour)
        self.add(band.item)
        return band

    def bars(self, colour: QColor) -> Item:
        return self.add(pg.BarGraphItem(x=[], height=[], width=0.7, brush=colour, pen=pg.mkPen(None)))


def difficulty_colours(count: int) -> list[QColor]:
    """From green, for the first, to red."""
    if count <= len(SERIES):
        return [theme.ACCENT] if count == 1 else [theme.GOOD, theme.ACCENT, theme.ERROR][:count]
    return [QColor.fromHsv(140 + 215 * at // (count - 1), 130, 235) for at in range(count)]


def trace(item: Item, points: Sequence[tuple[float, float]], **options: str) -> None:
    """An item that has these points already is left alone, and so is not painted again."""
    if getattr(item, "traced", None) != points:
        item.traced = points
        item.setData([float(x) for x, _y in points], [float(y) for _x, y in points], **options)


def trace_intervals(item: Item, spans: Spans) -> None:
    """Each as an upright line with a bar at either end."""
    ends = [end for x, low, high in spans for end in ((x, low), (x, high))]
    trace(item, ends + [(x + side, y) for x, y in ends for side in (-0.03, 0.03)], connect="pairs")
