"""An animation, played as the game plays it, over the ground that its anchor stands on."""

from PySide6.QtCore import QElapsedTimer, QPoint, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QMouseEvent, QPainter, QPaintEvent, QShowEvent, QTransform
from PySide6.QtWidgets import QWidget

from common.measures import TICKS_A_SECOND
from editor import theme
from editor.assets.thumbnails import zoom_for
from editor.level.graphics.pictures import to_image
from game.render.animation import Animation

_FRAME_MS = 33
_MARGIN = 20
_REST_TICKS = 30  # On the last frame of one that does not loop, before it is shown again.
_CROSS = 6


class AnimationPlayer(QWidget):
    anchored = Signal(int, int)
    """The user has pointed at this place in the frame."""

    def __init__(self, *, anchors: bool = False) -> None:
        super().__init__()
        self._animation: Animation | None = None
        self._behind: Animation | None = None
        self._anchors = anchors
        self._clock, self._timer = QElapsedTimer(), QTimer(self, interval=_FRAME_MS)
        self._timer.timeout.connect(self.update)
        self.setMinimumSize(240, 200)
        if anchors:
            self.setCursor(Qt.CursorShape.CrossCursor)

    def play(self, animation: Animation, behind: Animation | None = None) -> None:
        """`behind` stands faintly on the same anchor, to line the two up."""
        self._animation, self._behind = animation, behind
        self._clock.start()
        self.update()

    def showEvent(self, event: QShowEvent) -> None:
        self._timer.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (animation := self._animation):
            return
        ticks = self._clock.elapsed() * TICKS_A_SECOND / 1000
        frame, anchor = animation.frame(
            ticks if animation.loop else ticks % (animation.duration + _REST_TICKS)
        )
        view = self._view(animation)
        feet = view.map(QPoint(*anchor))
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.BORDER)
            painter.fillRect(QRect(0, feet.y(), self.width(), self.height()), theme.BASE)
            painter.setTransform(view)
            if self._behind:
                still, (x, y) = self._behind.frame(0)
                painter.setOpacity(0.25)
                painter.drawImage(anchor[0] - x, anchor[1] - y, to_image(still))
                painter.setOpacity(1)
            painter.drawImage(0, 0, to_image(frame))
            painter.resetTransform()
            if self._anchors:
                painter.setPen(theme.WARNING)
                for arm in QPoint(_CROSS, 0), QPoint(0, _CROSS):
                    painter.drawLine(feet - arm, feet + arm)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._animation and self._anchors:
            point = self._view(self._animation).inverted()[0].map(event.position()).toPoint()
            self.anchored.emit(point.x(), point.y())

    def _view(self, animation: Animation) -> QTransform:
        size = QSize(*animation.frames[0].size)
        zoom = zoom_for(size, self.size() - QSize(2, 2) * _MARGIN)
        spare = self.size() - size * zoom
        return QTransform(zoom, 0, 0, zoom, spare.width() // 2, spare.height() // 2)
