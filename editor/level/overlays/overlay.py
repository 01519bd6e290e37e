"""The seam through which anything paints on the canvas and takes its clicks, and the marks they share."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from common.tmx import Point
from editor import theme
from editor.level.graphics.view import View

_LONGEST_LABEL = 260


class Overlay:
    """Add one with `Canvas.add_overlay`. It is painted over the map and under the tool."""

    def paint(self, painter: QPainter, view: View) -> None:
        """The painter is in the canvas's pixels, and `view` finds map pixels in them."""

    def hint(self, point: Point, view: View) -> str | None:
        """What a click at a map pixel would do. Unless this is `None`, the tool does not get the click."""
        return None

    def click(self, point: Point, view: View) -> None:
        """A click that `hint` has claimed."""


def pen(colour: QColor, width: float = 1, *, dashed: bool = False) -> QPen:
    made = QPen(colour, width, Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine)
    made.setJoinStyle(Qt.PenJoinStyle.MiterJoin)
    return made


def draw_frame(
    painter: QPainter, rect: QRectF, colour: QColor, *, fill: int = 0, dashed: bool = False
) -> None:
    """`fill` is the opacity of its inside, from 0 to 255."""
    rect = rect.intersected(QRectF(painter.window()).adjusted(-2, -2, 2, 2)) if rect.isValid() else rect
    if rect.isNull():
        return
    if fill:
        painter.fillRect(rect, theme.faded(colour, fill))
    painter.setPen(pen(colour, dashed=dashed))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(rect)


def draw_label(painter: QPainter, foot: QPointF, text: str, colour: QColor = theme.TEXT) -> None:
    """A line of plain text on a dark plate, with the middle of its bottom edge at `foot`."""
    metrics = painter.fontMetrics()
    text = metrics.elidedText(" ".join(text.split()), Qt.TextElideMode.ElideRight, _LONGEST_LABEL)
    width, height = metrics.horizontalAdvance(text) + 8, metrics.height() + 2
    plate = QRectF(round(foot.x() - width / 2), round(foot.y() - height), width, height)
    painter.fillRect(plate, theme.faded(theme.CANVAS, 215))
    painter.setPen(colour)
    painter.drawText(plate, Qt.AlignmentFlag.AlignCenter, text)
