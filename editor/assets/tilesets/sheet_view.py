"""A sheet under its grid, on which the mouse marks tiles."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from editor import theme
from editor.assets.tilesets.brushes import draw_pattern
from editor.assets.tilesets.draft import TilesetDraft
from editor.assets.tilesets.layouts import toggled
from editor.assets.tilesets.marks import Mark
from editor.level.graphics.pictures import to_image
from editor.level.model import shapes
from editor.level.model.shapes import Cell

_SMALLEST_CELL, _LARGEST_CELL = 24, 96  # On screen.
_MOST_ZOOM = 8


class TileSheetView(QWidget):
    changed = Signal()

    def __init__(self, draft: TilesetDraft, colours: Mapping[str, QColor]) -> None:
        super().__init__()
        self._draft, self._colours, self._image = draft, colours, to_image(draft.image)
        self.brush: Mapping[Cell, Mark] = {}
        self._zoom = 1.0
        self._hovered: Cell | None = None
        self._pressed: Cell | None = None
        self._earlier: list[dict[Cell, Mark]] = []
        self.setMouseTracking(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def fit(self, room: QSize) -> None:
        """Fill the room, unless its tiles would then be tiny or huge."""
        side, size = max(self._draft.grid.tile), self._image.size()
        zoom = min(room.width() / size.width(), room.height() / size.height())
        zoom = min(max(zoom, _SMALLEST_CELL / side), _LARGEST_CELL / side, _MOST_ZOOM)
        self._zoom = int(zoom * 2) / 2 if zoom > 1 else zoom
        self.resize(size * self._zoom)
        self.update()

    def place_of(self, cell: Cell) -> QRectF:
        return QRectF(*(it * self._zoom for it in self._draft.grid.box(cell)))

    def undo(self) -> None:
        if self._earlier and not self._pressed:
            self._set_marks(self._earlier.pop())

    def paintEvent(self, event: QPaintEvent) -> None:
        grid, seen = self._draft.grid, QRectF(event.rect())
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.BORDER if grid.divides else theme.faded(theme.ERROR, 130))
            if grid.holds((0, 0)):
                whole = self.place_of((0, 0)).united(self.place_of((grid.columns - 1, grid.rows - 1)))
                painter.fillRect(whole, theme.BORDER)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, self._zoom < 1)
            painter.drawImage(self.rect(), self._image)
            painter.setPen(theme.faded(theme.TEXT, 45))
            area = shapes.span(self._cell_at(seen.topLeft()), self._cell_at(seen.bottomRight()))
            for cell in filter(grid.holds, ((it.x, it.y) for it in area.blocks(1, 1))):
                painter.drawRect(self.place_of(cell))
                if mark := self._draft.marks.get(cell):
                    self._draw(painter, cell, mark)
            painter.setPen(theme.TEXT)
            for cell, mark in self._stamped(self._hovered).items() if self._hovered else ():
                self._draw(painter, cell, mark)
                painter.drawRect(self.place_of(cell))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._pressed or not self._draft.grid.holds((0, 0)):
            return
        self._earlier.append(self._draft.marks)
        cell = self._cell_at(event.position())
        if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._toggle(cell, event.position())
        else:
            self._pressed = cell
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """A drag moves a layout, and spreads one piece, or the eraser, over a rectangle."""
        cell = self._cell_at(event.position())
        self._hovered = None if self._pressed else cell
        self.update()
        if not self._pressed:
            return
        before, swept = (
            self._earlier[-1],
            {(it.x, it.y) for it in shapes.span(self._pressed, cell).blocks(1, 1)},
        )
        if event.buttons() & Qt.MouseButton.RightButton:
            self._set_marks({at: it for at, it in before.items() if at not in swept})
        elif len(self.brush) == 1:
            self._set_marks(before | dict.fromkeys(swept, self.brush[0, 0]))
        else:
            self._set_marks(before | self._stamped(cell))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._pressed = None

    def leaveEvent(self, event: QEvent) -> None:
        self._hovered = None
        self.update()

    def _toggle(self, cell: Cell, point: QPointF) -> None:
        box, mark = self.place_of(cell), self._draft.marks.get(cell)
        shares = (point.x() - box.x()) / box.width(), (point.y() - box.y()) / box.height()
        dx, dy = ((it > 2 / 3) - (it < 1 / 3) for it in shares)
        if mark and mark.pattern is not None and (dx or dy):
            self._set_marks(self._draft.marks | {cell: Mark(mark.row, toggled(mark.pattern, (dx, dy)))})

    def _stamped(self, corner: Cell) -> dict[Cell, Mark]:
        """The brush, moved back where it would hang off the sheet."""
        grid = self._draft.grid
        left, top = (
            max(min(corner[axis], count - 1 - max(it[axis] for it in self.brush)), 0)
            for axis, count in enumerate((grid.columns, grid.rows))
        )
        return {
            (left + x, top + y): it for (x, y), it in self.brush.items() if grid.holds((left + x, top + y))
        }

    def _set_marks(self, marks: dict[Cell, Mark]) -> None:
        if marks != self._draft.marks:
            self._draft.marks = marks
            self.update()
            self.changed.emit()

    def _draw(self, painter: QPainter, cell: Cell, mark: Mark) -> None:
        colour = theme.faded(self._colours.get(mark.row, theme.TEXT), 120)
        draw_pattern(painter, self.place_of(cell), mark.pattern, colour)

    def _cell_at(self, point: QPointF) -> Cell:
        grid = self._draft.grid
        x, y = (
            max(min(int((at / self._zoom - grid.margin) // (side + grid.spacing)), count - 1), 0)
            for at, side, count in zip(
                (point.x(), point.y()), grid.tile, (grid.columns, grid.rows), strict=True
            )
        )
        return x, y
