"""A sheet under its grid, on which a drag chooses an animation's frames."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QImage, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from editor import theme
from editor.assets.sprites.draft import Clip
from editor.assets.thumbnails import zoom_for
from editor.level.graphics.pictures import to_image

_MARGIN = 10
_SMALLEST_CELL = 3  # On screen. A finer grid would hide the art.


class SheetView(QWidget):
    chosen = Signal(range)

    def __init__(self) -> None:
        super().__init__()
        self._clip: Clip | None = None
        self._image = QImage()
        self._shown: object = None
        self._pressed = 0
        self.setMinimumSize(480, 130)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def sizeHint(self) -> QSize:
        return QSize(820, 230)

    def show_clip(self, clip: Clip) -> None:
        self._clip = clip
        if self._shown is not clip.sheet.image:
            self._shown, self._image = clip.sheet.image, to_image(clip.sheet.image)
        self.update()

    def place_of(self, cell: int) -> QRectF:
        assert self._clip
        (x, y, width, height), whole = self._clip.sheet.box(cell), self._place()
        zoom = whole.width() / self._image.width()
        return QRectF(whole.x() + x * zoom, whole.y() + y * zoom, width * zoom, height * zoom)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (clip := self._clip):
            return
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.CANVAS)
            painter.fillRect(whole := self._place(), theme.faded(theme.ERROR, 130))  # What no frame covers.
            painter.fillRect(self.place_of(0).united(self.place_of(clip.sheet.count - 1)), theme.BORDER)
            painter.setRenderHint(
                QPainter.RenderHint.SmoothPixmapTransform, whole.width() < self._image.width()
            )
            painter.drawImage(whole, self._image)
            if min(self.place_of(0).width(), self.place_of(0).height()) >= _SMALLEST_CELL:
                self._draw_grid(painter, clip)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = self._cell_at(event.position())
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        first, last = sorted((self._pressed, self._cell_at(event.position())))
        self.chosen.emit(range(first, last + 1))

    def _draw_grid(self, painter: QPainter, clip: Clip) -> None:
        painter.setPen(theme.DISABLED)
        for cell in range(clip.sheet.count):
            if cell not in clip.cells:
                painter.fillRect(self.place_of(cell), theme.faded(theme.CANVAS, 150))
                painter.drawRect(self.place_of(cell))
        painter.setPen(QPen(theme.ACCENT))
        for cell in clip.cells:
            painter.drawRect(box := self.place_of(cell))
            if box.width() > 2 * self.fontMetrics().height():
                painter.drawText(box.adjusted(3, 0, 0, 0), str(cell + 1))

    def _place(self) -> QRectF:
        size = self._image.size().toSizeF() * zoom_for(
            self._image.size(), self.size() - QSize(2, 2) * _MARGIN
        )
        return QRectF(QPointF((self.width() - size.width()) // 2, (self.height() - size.height()) // 2), size)

    def _cell_at(self, point: QPointF) -> int:
        assert self._clip
        sheet, first = self._clip.sheet, self.place_of(0)
        column = min(max(int((point.x() - first.x()) // first.width()), 0), sheet.columns - 1)
        row = min(max(int((point.y() - first.y()) // first.height()), 0), sheet.count // sheet.columns - 1)
        return row * sheet.columns + column
