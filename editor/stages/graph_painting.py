"""How the graph's nodes and arrows look."""

import math

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen

from common.text import N_
from editor import theme
from editor.stages.graph import Card, Kind, Node, Way
from editor.stages.panel import MODE_ICONS
from editor.stages.summaries import MapSummary

WAYS = {
    Way.NEXT: (N_("Next"), theme.MUTED, Qt.PenStyle.SolidLine),
    Way.EXIT: (N_("Second exit"), theme.WARNING, Qt.PenStyle.SolidLine),
    Way.RETURN: (N_("Back to the mode"), theme.MUTED, Qt.PenStyle.DashLine),
    Way.TRIGGER: (N_("Trigger or round"), theme.GOOD, Qt.PenStyle.DotLine),
}
_ICONS = {Kind.MODE: "play-circle-outline", Kind.SCENE: "message-text-outline", Kind.END: "flag-checkered"}
_PICTURE = 89, 50
_ICON = 16
_HEAD = 7
_WIDEST_LOOP = 50


def draw_card(
    painter: QPainter, node: Node, card: Card, summary: MapSummary | None, *, chosen: bool, faulty: bool
) -> None:
    box, is_pill = card.box, node.kind in (Kind.SCENE, Kind.END)
    if node.kind is not Kind.HEADING:
        painter.setPen(QPen(theme.ACCENT if chosen else theme.ERROR if faulty else theme.BORDER, 1 + chosen))
        painter.setBrush(
            theme.SELECTED if node.kind is Kind.MODE else theme.RAISED if is_pill else theme.PANEL
        )
        radius = box.height() / 2 if is_pill else 6
        painter.drawRoundedRect(box, radius, radius)
    room = box.adjusted(10, 0, -8, 0)
    if node.path:
        picture = QRect(box.x() + 6, box.y() + 6, *_PICTURE)
        painter.fillRect(picture, theme.CANVAS)
        if summary:
            painter.drawImage(picture, summary.picture)
            corner = QRect(picture.x(), picture.bottom() - _ICON - 1, _ICON + 2, _ICON + 2)
            painter.fillRect(corner, theme.faded(theme.CANVAS, 200))
            theme.icon(MODE_ICONS[summary.level.mode]).paint(painter, corner.adjusted(1, 1, -1, -1))
        room.setLeft(picture.right() + 9)
    elif icon := _ICONS.get(node.kind):
        theme.icon(icon, theme.ACCENT).paint(
            painter, room.x(), box.center().y() - _ICON // 2 + 1, _ICON, _ICON
        )
        room.setLeft(room.x() + _ICON + 7)
    if faulty:
        theme.icon("alert-circle", theme.ERROR).paint(painter, box.right() - 11, box.y() - 5, _ICON, _ICON)
    pitch = painter.fontMetrics().height() + 1
    line = QRect(room.x(), box.center().y() + 1 - (pitch if card.note else pitch // 2), room.width(), pitch)
    _draw_line(painter, line, card.title, theme.TEXT, bold=not is_pill)
    note_colour = theme.TEXT if node.kind is Kind.MODE else theme.MUTED
    _draw_line(painter, line.translated(0, pitch), card.note, note_colour, bold=False)


def draw_arrow(painter: QPainter, start: QRect, end: QRect, way: Way, *, on_right: bool) -> None:
    """One that skips along a column loops out of its left side, or its right."""
    points = _curve(start, end, way, on_right)
    path = QPainterPath(points[0])
    path.cubicTo(*points[1:])
    _title, colour, style = WAYS[way]
    painter.strokePath(path, QPen(colour, 1.6, style))
    tip, back = points[3], points[2] - points[3]
    back *= _HEAD / math.hypot(back.x(), back.y())
    across = QPointF(-back.y(), back.x()) * 0.6
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawPolygon([tip, tip + back + across, tip + back - across])


def _curve(start: QRect, end: QRect, way: Way, on_right: bool) -> list[QPointF]:
    if way is Way.NEXT:
        first, last = QPointF(start.center().x(), start.bottom() + 1), QPointF(end.center().x(), end.top())
        return [first, first, first, last]
    if abs(start.center().x() - end.center().x()) < start.width() // 2:
        sides = (1, 1) if on_right else (-1, -1)
        reach = min(24 + abs(end.y() - start.y()) // 14, _WIDEST_LOOP)
    else:
        sides, reach = (1, -1) if start.x() < end.x() else (-1, 1), 40
    # Arrows leave a little below the middle and arrive above it, so that two never share a point.
    first, last = (
        QPointF(box.right() + 1 if side > 0 else box.left(), box.center().y() + shift * box.height())
        for box, side, shift in zip((start, end), sides, (0.15, -0.15), strict=True)
    )
    return [first, first + QPointF(sides[0] * reach, 0), last + QPointF(sides[1] * reach, 0), last]


def _draw_line(painter: QPainter, box: QRect, text: str, colour: QColor, *, bold: bool) -> None:
    font = QFont(painter.font())
    font.setBold(bold)
    painter.setFont(font)
    painter.setPen(colour)
    shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, box.width())
    painter.drawText(box, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, shown)
