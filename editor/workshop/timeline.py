"""When an enemy winds up, attacks, shoots, and is open to a blow."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from common.measures import TICKS_A_SECOND
from common.text import N_
from editor import theme
from editor.forms.numbers import show_number
from editor.workshop.practice import SHOWN_TICKS, Practice
from editor.workshop.stage_view import GUARD
from game.language import _

_LANES = N_("Wind-up"), N_("Attack"), N_("Opening"), N_("Guard"), N_("Hidden"), N_("Blows")
_SPANS = {
    "windup": (0, theme.WARNING),
    "attack": (1, theme.ERROR),
    "opening": (2, theme.GOOD),
    "guard": (3, GUARD),
    "hidden": (4, theme.MUTED),
}
_LANE_HEIGHT = 20
_MARGIN = 10


class Timeline(QWidget):
    tick_chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__(accessibleName=_("Timeline"))
        self.practice: Practice | None = None
        self.setFixedHeight((len(_LANES) + 1) * _LANE_HEIGHT + _MARGIN)
        self._left = 2 * _MARGIN + max(self.fontMetrics().horizontalAdvance(_(it)) for it in _LANES)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.practice and self.practice.is_dummy:
            tick = round((event.position().x() - self._left) / self._scale)
            self.tick_chosen.emit(min(max(tick, 0), SHOWN_TICKS - 1))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.BASE)
            painter.setPen(theme.MUTED)
            for lane, title in enumerate(_LANES):
                place = QRectF(_MARGIN, _top(lane), self._left, _LANE_HEIGHT)
                painter.drawText(place, Qt.AlignmentFlag.AlignVCenter, _(title))
            if self.practice:
                painter.setClipRect(self._left - 4, 0, self.width(), self.height())
                self._paint_seconds(painter)
                self._paint_bout(painter, self.practice)

    @property
    def _scale(self) -> float:
        return max(self.width() - self._left - _MARGIN, 1) / SHOWN_TICKS

    @property
    def _now(self) -> int:
        practice = self.practice
        return 0 if practice is None else practice.result.tick if practice.result else practice.world.tick

    def _x(self, tick: int) -> float:
        return self._left + (tick - max(self._now - SHOWN_TICKS, 0)) * self._scale

    def _paint_seconds(self, painter: QPainter) -> None:
        first = max(self._now - SHOWN_TICKS, 0) // TICKS_A_SECOND
        for second in range(first, first + SHOWN_TICKS // TICKS_A_SECOND + 1):
            x = self._x(second * TICKS_A_SECOND)
            painter.setPen(theme.RAISED)
            painter.drawLine(QPointF(x, _top(0)), QPointF(x, _top(len(_LANES))))
            if second % 2 == 0 and x + 2 * _MARGIN < self.width():
                painter.setPen(theme.MUTED)
                painter.drawText(QPointF(x, _top(0) - 5), f"{second} {_('s')}")

    def _paint_bout(self, painter: QPainter, practice: Practice) -> None:
        font = painter.font()
        font.setPointSizeF(font.pointSizeF() * 0.85)
        painter.setFont(font)
        painter.setPen(theme.CANVAS)
        for span in (it for it in (*practice.seen.timeline, *practice.seen.guarded) if it.activity in _SPANS):
            lane, colour = _SPANS[span.activity]
            length = span.last + 1 - span.first
            bar = self._bar(painter, lane, span.first, length * self._scale, colour)
            text = show_number(round(length / TICKS_A_SECOND, 1))
            if painter.fontMetrics().horizontalAdvance(text) + 2 < bar.width():
                painter.drawText(bar, Qt.AlignmentFlag.AlignCenter, text)
        for tick in {it.born for it in practice.seen.paths}:
            self._bar(painter, _SPANS["attack"][0], tick, 2, theme.TEXT)
        for tick, on_hero in practice.blows:
            self._bar(painter, len(_LANES) - 1, tick, 3, theme.ERROR if on_hero else theme.GOOD)
        painter.fillRect(QRectF(self._x(self._now), _top(0), 2, len(_LANES) * _LANE_HEIGHT), theme.ACCENT)

    def _bar(self, painter: QPainter, lane: int, tick: int, width: float, colour: QColor) -> QRectF:
        bar = QRectF(self._x(tick), _top(lane) + 3, max(width, 1), _LANE_HEIGHT - 6)
        painter.fillRect(bar, colour)
        return bar


def _top(lane: int) -> int:
    return (lane + 1) * _LANE_HEIGHT + 2
