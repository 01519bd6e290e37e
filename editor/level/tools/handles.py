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
from editor.level.desk import Desk
from editor.level.figures import Figure
from editor.level.overlay import pen
from editor.level.targets import refusal
from editor.level.things import PATROL_KEYS, in_room, resize
from editor.level.tools.tool import Drag, Pointer
from editor.level.view import View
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
    start: Callable[[Pointer], Drag]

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


def handles(desk: Desk) -> list[Handle]:
    if len(desk.document.selection) > _MOST_WITH_HANDLES:
        return []
    editable = [figure for figure in desk.selected if not refusal([figure.thing.layer])]
    return [handle for figure in editable for handle in _patrol_ends(desk, figure) + _sides(desk, figure)]


def handle_at(desk: Desk, pointer: Pointer) -> Handle | None:
    def distance(handle: Handle) -> float:
        return max(abs(a - b) for a, b in zip(handle.point, pointer.point, strict=True)) * pointer.zoom

    return min(
        (it for it in handles(desk) if distance(it) <= (_PATROL_GRIP if it.is_patrol else _GRIP)),
        key=distance,
        default=None,
    )


def patrol_length(desk: Desk, distance: float, pointer: Pointer) -> int:
    step = 1 if pointer.control else desk.tmx.tile_width / 2
    return max(round(round(distance / step) * step), 0)


def patrol_readout(length: int) -> str:
    return _("{pixels} px").format(pixels=length)


def _patrol_ends(desk: Desk, figure: Figure) -> list[Handle]:
    reach = desk.reaches.of(figure) if figure.entry and figure.entry.patrols else None
    if not (reach and reach.patrol):
        return []
    # At its nose, so that the two stay apart and off the sprite when the patrol is nothing.
    nose, y = reach.body.width / 2, reach.body.y + reach.body.height / 2
    return [
        Handle(
            (end + way * nose, y),
            (way, 0),
            True,
            partial(_Patrol, desk, figure.thing, way, way * (end - reach.feet[0])),
        )
        for way, end in zip((-1, 1), reach.patrol, strict=True)
    ]


def _sides(desk: Desk, figure: Figure) -> list[Handle]:
    x, y, width, height = figure.box
    if not figure.is_resizable:
        return []
    return [
        Handle(
            (x + width * (side[0] + 1) / 2, y + height * (side[1] + 1) / 2),
            side,
            False,
            partial(_Resize, desk, figure, side),
        )
        for side in product((-1, 0, 1), (-1, 0, 1))
        if any(side)
    ]


class _Patrol(Drag):
    def __init__(self, desk: Desk, thing: MapObject, way: int, length: float, start: Pointer) -> None:
        self._desk, self._thing, self._way, self._length, self._start = desk, thing, way, length, start
        self.gesture = self._gesture = desk.document.begin(_("Set patrol"))

    def move(self, pointer: Pointer) -> None:
        if self.readout or pointer.has_left(self._start):
            pulled = self._way * (pointer.point[0] - self._start.point[0])
            length = patrol_length(self._desk, self._length + pulled, pointer)
            with self._gesture.edit(replace=True):
                self._thing.set_property(PATROL_KEYS[self._way > 0], length)
            self.readout = patrol_readout(length)


class _Resize(Drag):
    def __init__(self, desk: Desk, figure: Figure, side: tuple[int, int], start: Pointer) -> None:
        self._desk, self._figure, self._side, self._start = desk, figure, side, start
        self._contents = in_room(desk, figure)
        self.gesture = self._gesture = desk.document.begin(_("Resize"))

    def move(self, pointer: Pointer) -> None:
        if not (self.readout or pointer.has_left(self._start)):
            return
        tmx, old = self._desk.tmx, self._figure.box
        steps = (1, 1) if pointer.control else (tmx.tile_width, tmx.tile_height)
        left, right = _pulled(old.x, old.right, self._side[0], pointer.point[0], steps[0])
        top, bottom = _pulled(old.y, old.bottom, self._side[1], pointer.point[1], steps[1])
        box = Box(left, top, right - left, bottom - top)
        with self._gesture.edit(replace=True):
            resize(self._figure, box, self._contents)
        self.readout = f"{box.width / steps[0]:.0f} × {box.height / steps[1]:.0f}"


def _pulled(low: float, high: float, side: int, to: float, step: int) -> tuple[float, float]:
    edge = round(to / step) * step
    return (min(edge, high - step) if side < 0 else low), (max(edge, low + step) if side > 0 else high)
