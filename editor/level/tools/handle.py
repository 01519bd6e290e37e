"""A grip on a selected thing: where it is, how it looks, and the drag that it starts."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from common.tmx import Point
from editor import theme
from editor.level.graphics.view import View
from editor.level.overlays.overlay import draw_label, pen
from editor.level.tools.tool import Drag, MapPointer

_RADIUS = 5
_BADGE = 8
_GRIP = 9
_CURSORS = {
    (0, 0): Qt.CursorShape.PointingHandCursor,
    (1, 0): Qt.CursorShape.SizeHorCursor,
    (0, 1): Qt.CursorShape.SizeVerCursor,
    (1, 1): Qt.CursorShape.SizeFDiagCursor,
    (1, -1): Qt.CursorShape.SizeBDiagCursor,
}


class Symbol(Enum):
    SQUARE = auto()
    ARROW = auto()
    DOT = auto()
    PLUS = auto()
    CROSS = auto()
    SOCKET = auto()


_GRIPS = {Symbol.ARROW: 15, Symbol.SQUARE: 7}


@dataclass(frozen=True, slots=True)
class Handle:
    point: Point
    symbol: Symbol
    colour: QColor
    hint: str
    start: Callable[[MapPointer], Drag | None]
    side: tuple[int, int] = (0, 0)
    """Which way it faces, across and down."""
    offset: Point = (0, 0)
    """From `point`, in the canvas's pixels, so that it keeps clear of other handles at any zoom."""
    label: str = ""
    remove: Callable[[], None] | None = None
    """What a double click does."""

    @property
    def cursor(self) -> Qt.CursorShape:
        return _CURSORS[max(self.side, (-self.side[0], -self.side[1]))]

    def distance(self, pointer: MapPointer) -> float:
        """In the canvas's pixels."""
        sides = zip(self.point, pointer.point, self.offset, strict=True)
        return max(abs((own - other) * pointer.zoom + offset) for own, other, offset in sides)

    def is_under(self, pointer: MapPointer) -> bool:
        return self.distance(pointer) <= _GRIPS.get(self.symbol, _GRIP)

    def paint(self, painter: QPainter, view: View) -> None:
        centre = view.point(*self.point) + QPointF(*self.offset)
        painter.setPen(pen(theme.CANVAS))
        painter.setBrush(self.colour)
        if self.symbol is Symbol.ARROW:
            corners = ((-4, -10), (11, 0), (-4, 10))
            painter.drawPolygon(QPolygonF([centre + QPointF(x * self.side[0], y) for x, y in corners]))
        elif self.symbol is Symbol.SQUARE:
            painter.drawRect(QRectF(centre.x() - _RADIUS, centre.y() - _RADIUS, 2 * _RADIUS, 2 * _RADIUS))
        else:
            self._paint_round(painter, centre)

    def _paint_round(self, painter: QPainter, centre: QPointF) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self.symbol is Symbol.DOT:
            painter.drawEllipse(centre, _RADIUS + 1, _RADIUS + 1)
        else:
            painter.setPen(pen(self.colour, 1.5))
            painter.setBrush(theme.CANVAS)
            radius = _BADGE - 2 * (self.symbol is Symbol.PLUS)
            painter.drawEllipse(centre, radius, radius)
            painter.setBrush(self.colour)
        if self.symbol is Symbol.SOCKET:
            painter.drawEllipse(centre, 3, 3)
        strokes = {Symbol.PLUS: ((3, 0), (0, 3)), Symbol.CROSS: ((3, 3), (3, -3))}.get(self.symbol, ())
        for stroke in strokes:
            painter.drawLine(QLineF(centre - QPointF(*stroke), centre + QPointF(*stroke)))
        if self.label:
            draw_label(painter, centre - QPointF(0, _BADGE + 3), self.label, self.colour)
        painter.restore()
