"""Where devices go, and the wires between them."""

import math
from collections.abc import Collection

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from common.tmx import Box, MapObject, Point
from editor import theme
from editor.level.graphics.looks import Emblem, draw_looks
from editor.level.graphics.view import View, grown, meet
from editor.level.model.devices import Carries, MapDevice, Wire
from editor.level.model.session import MapSession
from editor.level.overlays.overlay import pen

TRAVEL = QColor("#7fe0e8")

_COLOURS = {Carries.SIGNAL: QColor("#ff9de1"), Carries.PICKUP: QColor("#ffe27a"), Carries.HERO: TRAVEL}
_GHOST_OPACITY = 0.4
_MOST_BOW = 24
_ARROW = 9


def draw_travels(painter: QPainter, view: View, session: MapSession, selected: Collection[MapObject]) -> None:
    left, right = view.visible.x, view.visible.right
    for thing, it in session.devices.travelling.items():
        if it.left <= right and left <= it.right and session.object_index.of([thing]):
            _draw_travel(painter, view, it, thing in selected)


def draw_wires(painter: QPainter, view: View, session: MapSession, selected: Collection[MapObject]) -> None:
    for wire, curve in curves(session, view.visible):
        is_selected = wire.source in selected or wire.target in selected
        colour = wire_colour(session, wire)
        draw_wire(
            painter, view, curve, colour if is_selected else theme.faded(colour, 200), 1.5 + is_selected
        )
        if emblem := _emblem(session, wire):
            rect = QRectF(QPointF(), emblem.image.size().toSizeF() * min(max(round(view.zoom), 1), 2))
            rect.moveCenter(view.transform.map(curve.pointAtPercent(0.5)))
            painter.drawImage(rect.toRect(), emblem.image)


def curves(session: MapSession, area: Box) -> list[tuple[Wire, QPainterPath]]:
    """The wires that may cross an area, between things that are shown."""
    found = []
    for wire in session.devices.wires_across(area.x, area.right):
        ends = [middle_of(it.box) for it in session.object_index.of((wire.source, wire.target))]
        if len(ends) == 2 and meet(grown(Box.around(ends), _MOST_BOW), area):
            found.append((wire, curve_between(*ends)))
    return found


def middle_of(box: Box) -> Point:
    return box.x + box.width / 2, box.y + box.height / 2


def curve_between(start: Point, end: Point) -> QPainterPath:
    """It bows, so that it is not taken for a line of travel, and it is the same from either end."""
    (x, y), (to_x, to_y) = sorted((start, end))
    length = math.dist(start, end) or 1
    bow = 2 * min(length / 8, _MOST_BOW) / length
    curve = QPainterPath(QPointF(*start))
    curve.quadTo(QPointF((x + to_x) / 2 + (to_y - y) * bow, (y + to_y) / 2 - (to_x - x) * bow), QPointF(*end))
    return curve


def wire_colour(session: MapSession, wire: Wire) -> QColor:
    emblem = _emblem(session, wire)
    return emblem.colour if emblem else _COLOURS[wire.carries]


def _emblem(session: MapSession, wire: Wire) -> Emblem | None:
    devices = session.devices
    return devices.emblem(devices.wired[wire.source].device.sends) if wire.carries is Carries.SIGNAL else None


def draw_wire(painter: QPainter, view: View, curve: QPainterPath, colour: QColor, width: float) -> None:
    shown = view.transform.map(curve)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.strokePath(shown, pen(theme.faded(theme.CANVAS, 140), width + 2))
    painter.strokePath(shown, pen(colour, width))
    _draw_arrowhead(painter, shown.pointAtPercent(0.98), shown.pointAtPercent(1), colour)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)


def _draw_travel(painter: QPainter, view: View, it: MapDevice, is_selected: bool) -> None:
    (x, y), (to_x, to_y) = it.travel[0], it.travel[-1]
    if it.of_class.is_floor:
        painter.setOpacity(_GHOST_OPACITY)
        draw_looks(painter, view, it.images, (to_x - x, to_y - y))
        painter.setOpacity(1)
    points, colour = [view.point(*at) for at in it.travel], theme.faded(TRAVEL, 255 if is_selected else 200)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for stroke in pen(theme.faded(theme.CANVAS, 140), 4), pen(colour, 1.5 + is_selected / 2, dashed=True):
        painter.setPen(stroke)
        painter.drawPolyline(points)
    if len(points) > 1:
        _draw_arrowhead(painter, points[-2], points[-1], colour)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)


def _draw_arrowhead(painter: QPainter, behind: QPointF, tip: QPointF, colour: QColor) -> None:
    if behind != tip:
        angle = QLineF(tip, behind).angle()
        barbs = (tip + QLineF.fromPolar(_ARROW, angle + turn).p2() for turn in (-25, 25))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawPolygon(QPolygonF([tip, *barbs]))
