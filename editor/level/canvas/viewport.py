"""A window on a map that scrolls, pans and zooms."""

import math
from bisect import bisect_left, bisect_right

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QMouseEvent, QNativeGestureEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from common.tmx import Area, Box, Point
from editor.level.graphics.view import View
from game.scene import SCREEN

_ZOOMS = (1 / 32, 1 / 16, 1 / 8, 1 / 4, 1 / 3, 1 / 2, 3 / 4, 1, 1.5, 2, 3, 4, 6, 8, 12, 16)
_WHEEL_NOTCH = 120
_PINCH_A_STEP = 0.2
_SCROLL_STEP = 24
_EDGE_SCROLL_MS = 30
_FASTEST_EDGE_SCROLL = 40
_KEPT_IN_VIEW = 48  # However far it is scrolled, this much of the map stays on screen.
_FIT_MARGIN = 32
_LONGEST_SCROLL = 2**30
_ROOMY = 1.25
_HEADROOM = 1 / 6


class Viewport(QAbstractScrollArea):
    view_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.zoom = 1.0
        self._mouse: QPointF | None = None
        self._pan_from: QPointF | None = None
        self._space_held = False
        self._zoom_owed = 0.0
        self._edge_scroll = QTimer(self, interval=_EDGE_SCROLL_MS)
        """While it runs, a mouse held past an edge scrolls that way."""
        self._edge_scroll.timeout.connect(self._scroll_at_edge)

    @property
    def view(self) -> View:
        size, zoom = self.viewport().size(), self.zoom
        left, top = self.horizontalScrollBar().value() / zoom, self.verticalScrollBar().value() / zoom
        cursor = (
            None if self._mouse is None else (left + self._mouse.x() / zoom, top + self._mouse.y() / zoom)
        )
        return View(Box(left, top, size.width() / zoom, size.height() / zoom), zoom, cursor)

    @property
    def cursor_position(self) -> Point | None:
        return self.view.cursor

    @property
    def view_centre(self) -> Point:
        return self.view.centre

    def update(self, *_: object) -> None:
        self.viewport().update()

    def centre_on(self, point: Point) -> None:
        """Even if it is further from the map than the scroll bars usually go."""
        self._set_ranges(point)
        self._pin(point, QRectF(self.viewport().rect()).center())

    def look_at(self, point: Point) -> None:
        """As near the middle as it can be while the map still fills the view."""
        bounds, seen = self._bounds(), self.view.visible
        x = _within(point[0], seen.width, bounds.x, bounds.right)
        self.centre_on((x, _within(point[1], seen.height, bounds.y, bounds.bottom)))

    def set_zoom(self, zoom: float) -> None:
        """About the mouse, or the middle if the mouse is elsewhere."""
        pivot = QRectF(self.viewport().rect()).center() if self._mouse is None else self._mouse
        point = self.view.on_map(pivot)
        self.zoom = zoom
        self._set_ranges()
        self._pin(point, pivot)
        self.scrollContentsBy(0, 0)

    def step_zoom(self, steps: int) -> None:
        """From between two steps, as after `zoom_to_fit`, the first step is to the next one that way."""
        start = bisect_right(_ZOOMS, self.zoom) - 1 if steps > 0 else bisect_left(_ZOOMS, self.zoom)
        self.set_zoom(_ZOOMS[min(max(start + steps, 0), len(_ZOOMS) - 1)])

    def zoom_to_fit(self) -> None:
        x, y, width, height = self._bounds()
        self.set_zoom(self._fitting_zoom(width, height))
        self.centre_on((x + width / 2, y + height / 2))

    def close_in_on(self, point: Point) -> None:
        """Show a place with a little more round it than the player would see, or the whole of a small map."""
        self.zoom_to_fit()
        roomy = max(self._fitting_zoom(_ROOMY * SCREEN[0], _ROOMY * SCREEN[1]), 1)
        if self.zoom < roomy:
            self.set_zoom(roomy)
            self.look_at((point[0], point[1] - self.view.visible.height * _HEADROOM))

    def scroll_by(self, distance: QPointF) -> None:
        for bar, pixels in (
            (self.horizontalScrollBar(), distance.x()),
            (self.verticalScrollBar(), distance.y()),
        ):
            bar.setValue(bar.value() + round(pixels))

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self.viewport().update()
        self.view_changed.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The middle of the view stays in the middle, except under a drag."""
        middle = self.view.on_map(QPointF(event.oldSize().width(), event.oldSize().height()) / 2)
        self._set_ranges()
        if not self._edge_scroll.isActive():
            self._mouse = None  # The canvas has moved under it.
            if event.oldSize().isValid():
                self.look_at(middle)
        self.view_changed.emit()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pan_from is not None:
            distance, self._pan_from = (self._pan_from - event.position()).toPoint(), self._pan_from
            self._pan_from -= QPointF(distance)
            self.scroll_by(QPointF(distance))

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._mouse = event.position()
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._zoom_by(event.angleDelta().y() / _WHEEL_NOTCH)
            return
        distance = QPointF(event.pixelDelta() or event.angleDelta() * 3 * _SCROLL_STEP / _WHEEL_NOTCH)
        # A level that already shows its whole height has only one way worth scrolling.
        is_flat = self._bounds().height * self.zoom <= self.viewport().height()
        is_long = self._bounds().width * self.zoom > self.viewport().width()
        turned = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier) != (is_flat and is_long)
        self.scroll_by(-(distance.transposed() if turned and not distance.x() else distance))

    def viewportEvent(self, event: QEvent) -> bool:
        if (
            isinstance(event, QNativeGestureEvent)
            and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture
        ):
            self._zoom_by(event.value() / _PINCH_A_STEP)
            return True
        return super().viewportEvent(event)

    def _bounds(self) -> Area:
        """Of the map, in its pixels."""
        raise NotImplementedError

    def _is_panning(self) -> bool:
        return self._space_held or self._pan_from is not None

    def _panning_cursor(self) -> Qt.CursorShape:
        return Qt.CursorShape.OpenHandCursor if self._pan_from is None else Qt.CursorShape.ClosedHandCursor

    def _fitting_zoom(self, width: float, height: float) -> float:
        size = self.viewport().size()
        room = min(
            (size.width() - _FIT_MARGIN) / max(width, 1), (size.height() - _FIT_MARGIN) / max(height, 1)
        )
        # Enlarged pixels must keep to the steps to stay even. Shrunk ones are blended, so any size will do.
        return max(room, _ZOOMS[0]) if room < 1 else _ZOOMS[bisect_right(_ZOOMS, room) - 1]

    def _scroll_at_edge(self) -> None:
        if self._mouse is not None:
            inside, x, y = QRectF(self.viewport().rect()), self._mouse.x(), self._mouse.y()
            past = (x - min(max(x, 0), inside.width()), y - min(max(y, 0), inside.height()))
            self.scroll_by(
                QPointF(*(min(max(it / 2, -_FASTEST_EDGE_SCROLL), _FASTEST_EDGE_SCROLL) for it in past))
            )

    def _zoom_by(self, steps: float) -> None:
        """A touchpad sends fractions of a step."""
        self._zoom_owed, whole = math.modf(self._zoom_owed + steps)
        if whole:
            self.step_zoom(int(whole))

    def _pin(self, point: Point, at: QPointF) -> None:
        self.horizontalScrollBar().setValue(_scrollable(point[0] * self.zoom - at.x()))
        self.verticalScrollBar().setValue(_scrollable(point[1] * self.zoom - at.y()))

    def _set_ranges(self, reaching: Point | None = None) -> None:
        bounds, size = self._bounds(), self.viewport().size()
        for axis, bar, first, last, page in (
            (0, self.horizontalScrollBar(), bounds.x, bounds.right, size.width()),
            (1, self.verticalScrollBar(), bounds.y, bounds.bottom, size.height()),
        ):
            low, high = first * self.zoom - page + _KEPT_IN_VIEW, last * self.zoom - _KEPT_IN_VIEW
            if reaching:
                wanted = reaching[axis] * self.zoom - page / 2
                low, high = min(low, wanted), max(high, wanted)
            bar.setRange(_scrollable(low), _scrollable(high))
            bar.setPageStep(page)
            bar.setSingleStep(_SCROLL_STEP)


def _within(middle: float, length: float, low: float, high: float) -> float:
    """The middle of a span, moved so that the span lies between two limits, or evenly over them."""
    if length >= high - low:
        return (low + high) / 2
    return min(max(middle, low + length / 2), high - length / 2)


def _scrollable(pixels: float) -> int:
    return round(min(max(pixels, -_LONGEST_SCROLL // 2), _LONGEST_SCROLL // 2))
