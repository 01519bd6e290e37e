"""A ring that closes on a place, to draw the eye there."""

from PySide6.QtCore import QObject, Qt, QVariantAnimation
from PySide6.QtGui import QPainter

from common.tmx import Point
from editor import theme
from editor.level.graphics.view import View
from editor.level.overlays.overlay import Overlay, pen

_MILLISECONDS = 700
_RADIUS = 70


class Flash(Overlay):
    def __init__(self, parent: QObject) -> None:
        self.animation = QVariantAnimation(parent, startValue=1.0, endValue=0.0, duration=_MILLISECONDS)
        self._point: Point = 0, 0

    def start(self, point: Point) -> None:
        self._point = point
        self.animation.stop()
        self.animation.start()

    def paint(self, painter: QPainter, view: View) -> None:
        if self.animation.state() is QVariantAnimation.State.Running:
            left = self.animation.currentValue()
            radius = _RADIUS * (0.2 + left**2)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(pen(theme.faded(theme.ACCENT, round(255 * min(2 * left, 1))), 3))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(view.point(*self._point), radius, radius)
