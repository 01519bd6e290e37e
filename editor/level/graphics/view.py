"""Which part of a map is on screen."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QTransform

from common.tmx import Box, Point


@dataclass(frozen=True, slots=True)
class View:
    """Turns map pixels into the canvas's pixels and back."""

    visible: Box
    zoom: float
    cursor: Point | None = None
    """The map pixel under the mouse, while that is over the canvas."""

    @property
    def centre(self) -> Point:
        return self.visible.x + self.visible.width / 2, self.visible.y + self.visible.height / 2

    @property
    def transform(self) -> QTransform:
        return QTransform().scale(self.zoom, self.zoom).translate(-self.visible.x, -self.visible.y)

    def point(self, x: float, y: float) -> QPointF:
        return QPointF((x - self.visible.x) * self.zoom, (y - self.visible.y) * self.zoom)

    def rect(self, x: float, y: float, width: float, height: float) -> QRectF:
        return QRectF(self.point(x, y), self.point(x + width, y + height))

    def on_map(self, position: QPointF) -> Point:
        return self.visible.x + position.x() / self.zoom, self.visible.y + position.y() / self.zoom


def grown(box: Box, margin: float) -> Box:
    return Box(box.x - margin, box.y - margin, box.width + 2 * margin, box.height + 2 * margin)


def meet(a: Box, b: Box) -> bool:
    """Whether two boxes overlap or touch. Either may be a mere point."""
    return a.x <= b.right and b.x <= a.right and a.y <= b.bottom and b.y <= a.bottom


def around(boxes: list[Box]) -> Box:
    return Box.around([corner for box in boxes for corner in ((box.x, box.y), (box.right, box.bottom))])
