"""A row of samples and their meanings, along an edge of the canvas."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from editor import theme
from editor.level.graphics.view import View

STALE_OPACITY = 0.3
_SAMPLE_WIDTH, _SAMPLE_HEIGHT = 20, 9
_GAP = 6


class LegendItem(NamedTuple):
    text: str
    draw_sample: Callable[[QPainter, QRectF], None] | None = None


def draw_legend(painter: QPainter, view: View, entries: Sequence[LegendItem]) -> None:
    """From the top left, wrapping where the canvas is narrow."""
    metrics, corner = painter.fontMetrics(), QPointF(_GAP, _GAP)
    height = metrics.height() + _GAP
    for text, draw_sample in entries:
        indent = _GAP + (_SAMPLE_WIDTH + _GAP if draw_sample else 0)
        width = indent + metrics.horizontalAdvance(text) + _GAP
        if corner.x() > _GAP and corner.x() + width > view.visible.width * view.zoom:
            corner = QPointF(_GAP, corner.y() + height)
        plate = QRectF(corner.x(), corner.y(), width, height)
        painter.fillRect(plate, theme.faded(theme.CANVAS, 215))
        painter.setPen(theme.TEXT if draw_sample else theme.WARNING)
        painter.drawText(plate.adjusted(indent, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, text)
        if draw_sample:
            top = round(plate.center().y() - _SAMPLE_HEIGHT / 2)
            painter.save()
            draw_sample(painter, QRectF(plate.left() + _GAP, top, _SAMPLE_WIDTH, _SAMPLE_HEIGHT))
            painter.restore()
        corner = plate.topRight()
