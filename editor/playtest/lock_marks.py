"""What lies behind each lock: a glow over that ground, in the colour of the padlock on what bars the way."""

from collections.abc import Sequence
from itertools import cycle

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from editor import theme
from editor.level.graphics.view import View, meet
from editor.level.overlays.overlay import draw_frame, pen
from editor.playtest.findings import Lock
from editor.playtest.legend import LegendItem
from editor.playtest.reach_marks import band_along, in_view
from game.language import _

_COLOURS = tuple(map(QColor, ("#d58cff", "#ffd75e", "#5ee6d0", "#ff9a6b")))
_GLOW_HEIGHT = 12  # In map pixels.
_GLOW_OPACITY = 110
_BESIDE = 13


def draw_locks(painter: QPainter, view: View, locks: Sequence[Lock]) -> None:
    for lock, colour in zip(locks, cycle(_COLOURS)):
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.faded(colour, _GLOW_OPACITY))
        for ledge in in_view(lock.behind, view):
            painter.drawPolygon(band_along(ledge, view, -max(_GLOW_HEIGHT * view.zoom, 4)))
        if meet(lock.box, view.visible):
            rect = view.rect(*lock.box)
            draw_frame(painter, rect, colour)
            _draw_padlock(painter, rect.topRight() + QPointF(_BESIDE, _BESIDE), colour)


def locks_legend(locks: Sequence[Lock]) -> list[LegendItem]:
    return [LegendItem(_("Behind the lock of its colour"), _draw_sample)] if locks else []


def _draw_sample(painter: QPainter, box: QRectF) -> None:
    painter.fillRect(box, theme.faded(_COLOURS[0], _GLOW_OPACITY))
    _draw_padlock(painter, box.center(), _COLOURS[0])


def _draw_padlock(painter: QPainter, centre: QPointF, colour: QColor) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(centre)
    painter.setPen(pen(colour, 2))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(QRectF(-3, -7, 6, 10), 3, 3)
    painter.setPen(pen(theme.CANVAS))
    painter.setBrush(colour)
    painter.drawRect(QRectF(-6, -2, 12, 9))
    painter.restore()
