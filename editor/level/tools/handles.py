"""The grips on a selected thing: the ends of its patrol, and the corners and sides of its rectangle."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import product

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPolygonF

from common.tmx import Box, MapObject, Point
from editor import theme
from editor.actions import with_native_ctrl
from editor.level.edits.placement import PATROL_KEYS, in_room, resize
from editor.level.graphics.view import View
from editor.level.model.layer_targets import refusal
from editor.level.model.object_items import ObjectItem
from editor.level.model.session import MapSession
from editor.level.overlays.overlay import pen
from editor.level.tools.tool import Drag, MapPointer
from game.language import _

_RADIUS = 5
_GRIP = 9
_PATROL_GRIP = 15
_MOST_WITH_HANDLES = 12
_CURSORS = {
    (1, 0): Qt.CursorShape.SizeHorCursor,
    (0, 1): Qt.CursorShape.SizeVerCursor,
    (1, 1): Qt.CursorShape.SizeFDiagCursor,
    (1, -1): Qt.CursorShape.SizeBDiagCursor,
}


@dataclass(frozen=True, slots=True)
class Handle:
    point: Point
    side: tuple[int, int]
    """Which way it faces, across and down."""
    is_patrol: bool
    start: Callable[[MapPointer], Drag]

    @property
    def cursor(self) -> Qt.CursorShape:
        return _CURSORS[max(self.side, (-self.side[0], -self.side[1]))]

    @property
    def hint(self) -> str:
        if self.is_patrol:
            return with_native_ctrl(_("Drag to set where its patrol turns. Ctrl turns snapping off"))
        return with_native_ctrl(_("Drag to resize. Ctrl turns snapping off"))

    def paint(self, painter: QPainter, view: View) -> None:
        centre = view.point(*self.point)
        painter.setPen(pen(theme.CANVAS))
        painter.setBrush(theme.GOOD if self.is_patrol else theme.TEXT)
        if self.is_patrol:
            corners = ((-4, -10), (11, 0), (-4, 10))
            painter.drawPolygon(QPolygonF([centre + QPointF(x * self.side[0], y) for x, y in corners]))
        else:
            painter.drawRect(QRectF(centre.x() - _RADIUS, centre.y() - _RADIUS, 2 * _RADIUS, 2 * _RADIUS))


def handles(session: MapSession) -> list[Handle]:
    if len(session.document.selection) > _MOST_WITH_HANDLES:
        return []
    editable = [item for item in session.selected if not refusal([item.thing.layer])]
    return [handle for item in editable for handle in _patrol_ends(session, item) + _sides(session, item)]


def handle_at(session: MapSession, pointer: MapPointer) -> Handle | None:
    def distance(handle: Handle) -> float:
        return max(abs(a - b) for a, b in zip(handle.point, pointer.point, strict=True)) * pointer.zoom

    return min(
        (it for it in handles(session) if distance(it) <= (_PATROL_GRIP if it.is_patrol else _GRIP)),
        key=distance,
        default=None,
    )


def patrol_length(session: MapSession, distance: float, pointer: MapPointer) -> int:
    step = 1 if pointer.control else session.tmx.tile_width / 2
    return max(round(round(distance / step) * step), 0)


def patrol_readout(length: int) -> str:
    return _("{pixels} px").format(pixels=length)


def _patrol_ends(session: MapSession, item: ObjectItem) -> list[Handle]:
    enemy_range = session.enemy_ranges.of(item) if item.placeable and item.placeable.patrols else None
    if not (enemy_range and enemy_range.patrol):
        return []
    # At its nose, so that the two stay apart and off the sprite when the patrol is nothing.
    nose, y = enemy_range.body.width / 2, enemy_range.body.y + enemy_range.body.height / 2
    return [
        Handle(
            (end + way * nose, y),
            (way, 0),
            True,
            partial(_Patrol, session, item.thing, way, way * (end - enemy_range.feet[0])),
        )
        for way, end in zip((-1, 1), enemy_range.patrol, strict=True)
    ]


def _sides(session: MapSession, item: ObjectItem) -> list[Handle]:
    x, y, width, height = item.box
    if not item.is_resizable:
        return []
    return [
        Handle(
            (x + width * (side[0] + 1) / 2, y + height * (side[1] + 1) / 2),
            side,
            False,
            partial(_Resize, session, item, side),
        )
        for side in product((-1, 0, 1), (-1, 0, 1))
        if any(side)
    ]


class _Patrol(Drag):
    def __init__(
        self, session: MapSession, thing: MapObject, way: int, length: float, start: MapPointer
    ) -> None:
        self._session, self._thing, self._way, self._length, self._start = session, thing, way, length, start
        self.gesture = self._gesture = session.document.begin(_("Set patrol"))

    def move(self, pointer: MapPointer) -> None:
        if self.readout or pointer.has_left(self._start):
            pulled = self._way * (pointer.point[0] - self._start.point[0])
            length = patrol_length(self._session, self._length + pulled, pointer)
            with self._gesture.edit(replace=True):
                self._thing.set_property(PATROL_KEYS[self._way > 0], length)
            self.readout = patrol_readout(length)


class _Resize(Drag):
    def __init__(
        self, session: MapSession, item: ObjectItem, side: tuple[int, int], start: MapPointer
    ) -> None:
        self._session, self._item, self._side, self._start = session, item, side, start
        self._contents = in_room(session, item)
        self.gesture = self._gesture = session.document.begin(_("Resize"))

    def move(self, pointer: MapPointer) -> None:
        if not (self.readout or pointer.has_left(self._start)):
            return
        tmx, old = self._session.tmx, self._item.box
        steps = (1, 1) if pointer.control else (tmx.tile_width, tmx.tile_height)
        left, right = _pulled(old.x, old.right, self._side[0], pointer.point[0], steps[0])
        top, bottom = _pulled(old.y, old.bottom, self._side[1], pointer.point[1], steps[1])
        box = Box(left, top, right - left, bottom - top)
        with self._gesture.edit(replace=True):
            resize(self._item, box, self._contents)
        self.readout = f"{box.width / steps[0]:.0f} × {box.height / steps[1]:.0f}"


def _pulled(low: float, high: float, side: int, to: float, step: int) -> tuple[float, float]:
    edge = round(to / step) * step
    return (min(edge, high - step) if side < 0 else low), (max(edge, low + step) if side > 0 else high)
