"""Where the party went and where it fell, drawn on the canvas."""

from collections import deque

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from common.tmx import Point
from editor import theme
from editor.level.graphics.view import View
from editor.level.overlays.overlay import Overlay

_PIECE = 32  # Points. Only the pieces in view are drawn.
_MOST_PIECES = 1000
_MOST_DEATHS = 200
_LEAST_STEP = 3  # Pixels.
_LINE = QColor("#7fe3ff")
_OUTLINE = QColor(0, 0, 0, 170)
_MARK = 5


class PreviewTrail(Overlay):
    def __init__(self) -> None:
        self.pieces: deque[list[Point]] = deque(maxlen=_MOST_PIECES)
        self.deaths: deque[Point] = deque(maxlen=_MOST_DEATHS)
        self.hero: Point | None = None
        """Where he is while the preview runs."""
        self._growing: dict[str, list[Point]] = {}

    def extend(self, walker: str, point: Point) -> None:
        piece = self._growing.get(walker)
        if piece and abs(point[0] - piece[-1][0]) + abs(point[1] - piece[-1][1]) < _LEAST_STEP:
            return
        if not piece or len(piece) == _PIECE:
            piece = self._growing[walker] = piece[-1:] if piece else []
            self.pieces.append(piece)
        piece.append(point)

    def add_death(self, point: Point) -> None:
        self.deaths.append(point)

    def end_line(self) -> None:
        """The next attempt starts a new line."""
        self._growing.clear()

    def clear(self) -> None:
        self.pieces.clear()
        self.deaths.clear()
        self.end_line()

    def paint(self, painter: QPainter, view: View) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        seen = view.visible
        painter.setPen(QPen(_LINE, 1.5))
        for piece in self.pieces:
            across = [x for x, _y in piece]
            if min(across) <= seen.right and max(across) >= seen.x:
                painter.drawPolyline([view.point(*point) for point in piece])
        for colour, width in ((_OUTLINE, 6), (theme.ERROR, 3)):
            painter.setPen(QPen(colour, width, c=Qt.PenCapStyle.RoundCap))
            for death in self.deaths:
                centre = view.point(*death) - QPointF(0, _MARK)
                for arm in (QPointF(_MARK, _MARK), QPointF(_MARK, -_MARK)):
                    painter.drawLine(centre - arm, centre + arm)
        if self.hero:
            painter.setPen(QPen(_OUTLINE, 2))
            painter.setBrush(_LINE)
            painter.drawEllipse(view.point(*self.hero), _MARK, _MARK)
        painter.restore()
