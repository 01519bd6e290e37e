"""All the grips on the selected things, and the drags of a patrol's ends and a rectangle's sides."""

from functools import partial
from itertools import product

from common.tmx import Box, MapObject
from editor import theme
from editor.actions import with_native_ctrl
from editor.level.edits.placement import PATROL_KEYS, contents_of, resize
from editor.level.model.layer_targets import refusal
from editor.level.model.object_items import ObjectItem
from editor.level.model.session import MapSession, ToolName
from editor.level.tools.handle import Handle, Symbol
from editor.level.tools.tool import Drag, MapPointer
from editor.level.tools.travel import travel_handles
from editor.level.tools.wires import wire_handles
from game.language import _

_MOST_WITH_HANDLES = 12


def handles(session: MapSession) -> list[Handle]:
    if len(session.document.selection) > _MOST_WITH_HANDLES:
        return []
    editable = [item for item in session.selected if not refusal([item.thing.layer])]
    if session.tool is ToolName.PLACE:  # Those of the last kind must not be in the way of the next.
        editable = [item for item in editable if item.kind == session.kind]
    kinds = _patrol_ends, travel_handles, _sides
    own = [handle for item in editable for kind in kinds for handle in kind(session, item)]
    return own + wire_handles(session, editable)


def handle_at(session: MapSession, pointer: MapPointer) -> Handle | None:
    under = (it for it in handles(session) if it.is_under(pointer))
    return min(under, key=lambda it: it.distance(pointer), default=None)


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
    noses = enemy_range.patrol_line[0], enemy_range.patrol_line[-1]
    return [
        Handle(
            nose,
            Symbol.ARROW,
            theme.GOOD,
            with_native_ctrl(_("Drag to set where its patrol turns. Ctrl turns snapping off")),
            partial(_Patrol, session, item.thing, way, way * (end - enemy_range.feet[0])),
            (way, 0),
        )
        for way, end, nose in zip((-1, 1), enemy_range.patrol, noses, strict=True)
    ]


def _sides(session: MapSession, item: ObjectItem) -> list[Handle]:
    x, y, width, height = item.box
    if not item.is_resizable:
        return []
    # A thin thing has fewer, or there would be nowhere left to take hold of it.
    device = item.placeable and item.placeable.device
    has_corners = width > session.tmx.tile_width and height > session.tmx.tile_height
    return [
        Handle(
            (x + width * (side[0] + 1) / 2, y + height * (side[1] + 1) / 2),
            Symbol.SQUARE,
            theme.TEXT,
            with_native_ctrl(_("Drag to resize. Ctrl turns snapping off")),
            partial(_Resize, session, item, side),
            side,
        )
        for side in product((-1, 0, 1), (0,) if device and device.is_floor else (-1, 0, 1))
        if any(side) and (has_corners or not all(side))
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
        self._contents = contents_of(session, item)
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
