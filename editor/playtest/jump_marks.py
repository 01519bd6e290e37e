"""The route's jumps, by how many ticks of timing each forgives: a colour, a thickness and the number."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from common.analysis.routes.forgiving_way import MeasuredJump, Way
from editor import theme
from editor.level.graphics.view import View
from editor.playtest.legend import LegendItem
from game.language import _, ngettext

_THICKNESS = {theme.GOOD.rgb(): 2, theme.WARNING.rgb(): 3, theme.ERROR.rgb(): 4}
_LABEL_GAP = 5


def jump_colour(window: int, way: Way) -> QColor:
    return theme.GOOD if window >= way.easy else theme.WARNING if window >= way.tight else theme.ERROR


def jump_text(jump: MeasuredJump, way: Way) -> str:
    if jump.window >= way.easy:
        return _("A jump that forgives {count} ticks or more").format(count=way.easy)
    text = ngettext("A jump that forgives {count} tick", "A jump that forgives {count} ticks", jump.window)
    return text.format(count=jump.window)


def draw_jumps(painter: QPainter, view: View, way: Way) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for jump in way.jumps:
        points = way.route.path[max(jump.ticks.start - 1, 0) : jump.ticks.stop + 1]
        if min(points)[0] <= view.visible.right and max(points)[0] >= view.visible.x:
            shown, colour = [view.point(x, y - 2) for x, y in points], jump_colour(jump.window, way)
            painter.setPen(_pen(colour))
            painter.drawPolyline(shown)
            if jump.window < way.easy:
                _draw_label(painter, min(shown, key=QPointF.y), str(jump.window), colour)


def jumps_legend(way: Way) -> list[LegendItem]:
    names = {
        way.easy: _("Forgives {count}+ ticks").format(count=way.easy),
        way.easy - 1: _("Under {count}").format(count=way.easy),
    }
    if way.tight_jumps:
        names[0] = _("Tight: under {count}").format(count=way.tight)
    return [LegendItem(name, partial(_draw_sample, jump_colour(it, way))) for it, name in names.items()]


def _pen(colour: QColor) -> QPen:
    return QPen(colour, _THICKNESS[colour.rgb()], c=Qt.PenCapStyle.RoundCap)


def _draw_label(painter: QPainter, top: QPointF, text: str, colour: QColor) -> None:
    metrics = painter.fontMetrics()
    plate = QRectF(0, 0, metrics.horizontalAdvance(text) + 2 * _LABEL_GAP, metrics.height())
    plate.moveCenter(top - QPointF(0, plate.height() / 2 + _LABEL_GAP))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawRoundedRect(plate, 3, 3)
    painter.setPen(theme.CANVAS)
    painter.drawText(plate, Qt.AlignmentFlag.AlignCenter, text)


def _draw_sample(colour: QColor, painter: QPainter, box: QRectF) -> None:
    painter.setPen(_pen(colour))
    painter.drawLine(QPointF(box.left(), box.center().y()), QPointF(box.right(), box.center().y()))
