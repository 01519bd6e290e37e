"""The whole map in small: its terrain, its things, and a frame that is the canvas's view."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent

from common.tmx import Box
from editor import theme
from editor.level.canvas.canvas import Canvas
from editor.level.graphics.pictures import to_image
from editor.level.graphics.view import View
from editor.level.model.session import MapSession
from editor.level.overlays.marks import colour_of
from editor.level.overlays.overlay import draw_frame
from editor.level.panels.panel import Connections, LevelPanel

_REDRAW_AFTER_MS = 200
_MARGIN = 4
_DOT = 3
_TERRAIN_OPACITY = 0.6  # So that the things and the view's frame stand out.


class Minimap(LevelPanel):
    """It shows what the rules see, which reads better at this size than the art."""

    def __init__(self) -> None:
        super().__init__()
        self._canvas: Canvas | None = None
        self._picture: QPixmap | None = None
        self._redraw = QTimer(self, singleShot=True, interval=_REDRAW_AFTER_MS)
        self._redraw.timeout.connect(self.refresh)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMinimumHeight(48)

    def set_canvas(self, canvas: Canvas | None) -> None:
        self._canvas = canvas
        self.set_session(canvas.session if canvas else None)

    def sizeHint(self) -> QSize:
        return QSize(240, 90)

    def _show_session(self) -> None:
        self._picture = None
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.CANVAS)
            if canvas := self._canvas:
                view = self._view(canvas.session)
                self._picture = self._picture or self._draw(canvas.session, view)
                painter.drawPixmap(0, 0, self._picture)
                frame = view.rect(*canvas.view.visible).intersected(
                    QRectF(self.rect()).adjusted(0, 0, -1, -1)
                )
                draw_frame(painter, frame, theme.ACCENT, fill=30)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if canvas := self._canvas:
            x, y = self._view(canvas.session).on_map(event.position())
            canvas.look_at((x, y))

    def _signals_to_follow(self, session: MapSession) -> Connections:
        follows_view = [(self._canvas.view_changed, self.update)] if self._canvas else []
        return [
            (session.document.changed, self._redraw.start),
            (session.looks_changed, self._redraw.start),
            *follows_view,
        ]

    def _view(self, session: MapSession) -> View:
        x, y, width, height = session.tmx.pixel_bounds
        across, down = (max(side - 2 * _MARGIN, 1) for side in (self.width(), self.height()))
        zoom = min(across / max(width, 1), down / max(height, 1))
        seen = self.width() / zoom, self.height() / zoom
        return View(Box(x + (width - seen[0]) / 2, y + (height - seen[1]) / 2, *seen), zoom)

    def _draw(self, session: MapSession, view: View) -> QPixmap:
        ratio = self.devicePixelRatioF()
        picture = QPixmap(self.size() * ratio)
        picture.setDevicePixelRatio(ratio)
        picture.fill(theme.CANVAS)
        whole = view.rect(*session.tmx.pixel_bounds)
        size = (whole.size() * ratio).toSize().expandedTo(QSize(1, 1))
        collisions, bounds = session.collisions, session.tmx.bounds
        solid, rows = collisions.picture(bounds, collisions.cells_by_row(collisions.cell_level(bounds)))
        if not (rows or collisions.objects):  # Another game's map, most likely, with only its art to go by.
            solid = to_image(session.renderer.thumbnail((size.width(), size.height())))
        if solid.width() > size.width():
            solid = solid.scaled(
                size, Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation
            )
        with QPainter(picture) as painter:
            painter.fillRect(whole, theme.PANEL)
            painter.setOpacity(_TERRAIN_OPACITY if rows else 1)
            painter.drawImage(whole, solid)
            painter.setOpacity(1)
            for it in collisions.objects.values():
                painter.setPen(collisions.colours[it.row_id])
                painter.setBrush(collisions.colours[it.row_id])
                painter.drawPath(view.transform.map(it.path))
            for item in session.object_index.all():
                if item.placeable and item.placeable.picture:
                    box = item.box
                    corner = view.point(box.x + box.width / 2, box.y + box.height / 2) - QPointF(
                        _DOT / 2, _DOT / 2
                    )
                    painter.fillRect(QRectF(corner.x(), corner.y(), _DOT, _DOT), colour_of(session, item))
        return picture
