"""A tileset laid out as a grid, from which a click or a drag takes a stamp."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize, Signal
from PySide6.QtGui import QImage, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from common.limits import MAX_IMAGE_SIDE
from common.tmx import Area, Gids, Tileset
from editor import theme
from editor.level.graphics.pictures import to_image
from editor.level.model import shapes
from editor.level.overlays.overlay import draw_frame
from game.render.tilesets import TileImages

_SMALLEST_SIDE, _LARGEST_SIDE = 16, 48
_COLLECTION_COLUMNS = 4
_MOST_SHOWN = 1 << 18  # A tileset may declare any number of tiles, whatever its image holds.


class TilesetView(QWidget):
    picked = Signal(object)
    """The block's gids."""

    def __init__(self) -> None:
        super().__init__()
        self._source: tuple[Tileset, TileImages] | None = None
        self._gids: Gids = np.zeros((0, 0), np.uint32)
        self._images: dict[int, QImage | None] = {}
        self._cell = QSize(_SMALLEST_SIDE, _SMALLEST_SIDE)
        self._pressed: shapes.Cell | None = None
        self._marked: Area | None = None

    def show_tileset(self, source: tuple[Tileset, TileImages] | None, room: int) -> None:
        """The sheet fills a width of `room` if its tiles are then neither tiny nor huge."""
        if source != self._source:
            self._source, self._images, self._marked = source, {}, None
            self._gids = gid_grid(source[0]) if source else np.zeros((0, 0), np.uint32)
            if source and source[0].image:
                size = QSize(source[0].tile_width, source[0].tile_height)
                longest = max(size.width(), size.height(), 1)
                side = min(max(room // max(self._gids.shape[1], 1), _SMALLEST_SIDE), _LARGEST_SIDE)
                self._cell = size * (side / longest)
            else:
                self._cell = QSize(_LARGEST_SIDE, _LARGEST_SIDE)
            self._cell = self._cell.expandedTo(QSize(1, 1))
            self.resize(self.rect_of(Area(0, 0, *self._gids.shape[::-1])).size().toSize())
            self.update()

    def rect_of(self, area: Area) -> QRectF:
        width, height = self._cell.width(), self._cell.height()
        return QRectF(area.x * width, area.y * height, area.width * width, area.height * height)

    def unmark(self) -> None:
        self._marked = None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), theme.RAISED)
            seen = QRectF(event.rect())
            area = shapes.span(self._cell_at(seen.topLeft()), self._cell_at(seen.bottomRight()))
            for cell in area.blocks(1, 1) if self._gids.size else ():
                if image := self._image(int(self._gids[cell.y, cell.x])):
                    room = self.rect_of(cell)
                    scale = min(room.width() / image.width(), room.height() / image.height())
                    target = QRectF(0, 0, image.width() * scale, image.height() * scale)
                    target.moveCenter(room.center())
                    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, scale < 1)
                    painter.drawImage(target, image)
            if self._marked:
                draw_frame(painter, self.rect_of(self._marked).adjusted(0, 0, -1, -1), theme.ACCENT, fill=70)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = self._cell_at(event.position())
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed:
            self._marked = shapes.span(self._pressed, self._cell_at(event.position()))
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        marked, self._pressed = self._marked, None
        if marked and (gids := self._gids[marked.within(Area(0, 0, 0, 0))]).any():
            self.picked.emit(gids)
            self._marked = marked

    def _cell_at(self, position: QPointF) -> shapes.Cell:
        rows, columns = self._gids.shape
        x, y = int(position.x() // self._cell.width()), int(position.y() // self._cell.height())
        return max(min(x, columns - 1), 0), max(min(y, rows - 1), 0)

    def _image(self, gid: int) -> QImage | None:
        if self._source and gid and gid not in self._images:
            tileset, images = self._source
            tile = images.tile(tileset, gid - tileset.first_gid)
            self._images[gid] = to_image(tile) if tile else None
        return self._images.get(gid)


def gid_grid(tileset: Tileset) -> Gids:
    """Its tiles by row and column, as its sheet has them."""
    columns = min((tileset.columns if tileset.image else 0) or _COLLECTION_COLUMNS, MAX_IMAGE_SIDE)
    gids = np.array(tileset.tile_ids[:_MOST_SHOWN], np.uint32) + np.uint32(tileset.first_gid)
    return np.pad(gids, (0, -len(gids) % columns)).reshape(-1, columns)
