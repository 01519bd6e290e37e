"""Dragging where a device goes: its own handles, and the points of its path."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from common.limits import MAX_SHAPE_POINTS
from common.measures import SUBPIXELS, subpixels
from common.platformer import device as rules
from common.tmx import MapObject, Point
from editor.actions import with_native_ctrl
from editor.forms.fields import fields_of
from editor.level.model.devices import MapDevice
from editor.level.model.layer_targets import refusal
from editor.level.model.object_items import ObjectItem
from editor.level.model.session import MapSession
from editor.level.overlays.device_marks import TRAVEL
from editor.level.tools.handle import Handle, Symbol
from editor.level.tools.tool import Drag, MapPointer
from game.language import _

_SHORTEST_TO_BEND = 2  # cells


def travel_handles(session: MapSession, item: ObjectItem) -> list[Handle]:
    thing, it = item.thing, session.devices.of(item.thing)
    if it is None or (it.path and refusal([it.path.layer])):
        return []
    made = []
    for handle in it.device.handles():
        if set(handle.values(0, 0)) <= set(it.of_class.row.object_keys):
            titles = (fields_of(type(it.of_class.row))[key].title for key in handle.values(0, 0))
            hint = _("Drag to set: {properties}. Ctrl turns snapping off")
            made.append(
                Handle(
                    (handle.point[0] / SUBPIXELS, handle.point[1] / SUBPIXELS),
                    Symbol.DOT,
                    TRAVEL,
                    with_native_ctrl(hint).format(properties=", ".join(titles)),
                    partial(_SetValues, session, thing, it, handle),
                    (0, 0) if handle.across else (0, 1),
                )
            )
    return made + (_path_handles(session, thing, it) if it.of_class.path_key else [])


def _path_handles(session: MapSession, thing: MapObject, it: MapDevice) -> list[Handle]:
    points, made = it.travel, []
    for index, point in list(enumerate(points))[1:] if it.path else ():
        hint = _("Drag to move this point of its path, or double-click to remove it")
        drag = partial(_MovePoint, session, thing, it, points, index)
        remove = partial(_remove_point, session, thing, it, index) if len(points) > 2 else None
        made.append(Handle(point, Symbol.DOT, TRAVEL, hint, drag, remove=remove))
    for index, ((x, y), (to_x, to_y)) in enumerate(pairwise(points), 1):
        is_long = max(abs(to_x - x), abs(to_y - y)) >= _SHORTEST_TO_BEND * session.tmx.tile_width
        if is_long and len(points) < MAX_SHAPE_POINTS:
            middle = (x + to_x) / 2, (y + to_y) / 2
            drag = partial(_MovePoint, session, thing, it, [*points[:index], middle, *points[index:]], index)
            made.append(Handle(middle, Symbol.PLUS, TRAVEL, _("Drag to bend its path here"), drag))
    return made


def _remove_point(session: MapSession, thing: MapObject, it: MapDevice, index: int) -> None:
    own = session.devices.own_path(thing)
    with session.document.edit(_("Remove point")):
        _set_path(thing, it, own, it.travel[:index] + it.travel[index + 1 :])


def _set_path(thing: MapObject, it: MapDevice, line: MapObject | None, points: Sequence[Point]) -> None:
    """`line` is the polyline that is its alone. A straight way needs none, if properties can say it."""
    key, layer = it.of_class.path_key, thing.layer
    end = next(iter(it.of_class.sample.handles()), None)
    if end and len(points) == 2 and not getattr(it.of_class.row, key):
        across, down = (subpixels(b - a) for a, b in zip(*points, strict=True))
        _set_values(thing, it, end.values(end.origin[0] + across, end.origin[1] + down))
        thing.remove_property(key)
        if line:
            line.remove()
    elif layer:
        line = line or layer.add_object("", points[0])
        line.set_points(points)
        thing.set_reference(key, line)
        for unused in it.of_class.handle_keys:
            thing.remove_property(unused)


def _set_values(thing: MapObject, it: MapDevice, values: dict[str, int]) -> dict[str, float]:
    """Each within its column's range."""
    fields = fields_of(type(it.of_class.row))
    allowed = {key: fields[key].clamp(value) for key, value in values.items()}
    for key, value in allowed.items():
        if key in thing.properties or value != getattr(it.of_class.row, key):
            thing.set_property(key, float(value))
    return allowed


class _TravelDrag(Drag):
    """A point moves by half cells from where the travel starts."""

    def __init__(
        self, session: MapSession, text: str, point: Point, origin: Point, start: MapPointer
    ) -> None:
        self._session, self._point, self._origin, self._start = session, point, origin, start
        self._last: Point | None = None
        self.gesture = self._gesture = session.document.begin(text)

    def move(self, pointer: MapPointer) -> None:
        if self._last is None and not pointer.has_left(self._start):
            return
        tmx = self._session.tmx
        steps = (1, 1) if pointer.control else (tmx.tile_width / 2, tmx.tile_height / 2)
        sides = zip(self._point, self._origin, self._start.point, pointer.point, steps, strict=True)
        x, y = (
            origin + round((at + to - start - origin) / step) * step for at, origin, start, to, step in sides
        )
        if (x, y) != self._last:
            self._last = x, y
            with self._gesture.edit(replace=True):
                self._put(x, y)

    def _put(self, x: float, y: float) -> None:
        raise NotImplementedError


class _SetValues(_TravelDrag):
    def __init__(
        self, session: MapSession, thing: MapObject, it: MapDevice, handle: rules.Handle, start: MapPointer
    ) -> None:
        point, origin = ((x / SUBPIXELS, y / SUBPIXELS) for x, y in (handle.point, handle.origin))
        super().__init__(session, _("Set travel"), point, origin, start)
        self._thing, self._device, self._handle = thing, it, handle

    def _put(self, x: float, y: float) -> None:
        values = _set_values(self._thing, self._device, self._handle.values(subpixels(x), subpixels(y)))
        self.readout = _("{pixels} px").format(pixels=", ".join(f"{it:g}" for it in values.values()))


class _MovePoint(_TravelDrag):
    """One that is dropped on its neighbour is removed."""

    def __init__(
        self,
        session: MapSession,
        thing: MapObject,
        it: MapDevice,
        points: list[Point],
        index: int,
        start: MapPointer,
    ) -> None:
        super().__init__(session, _("Bend path"), points[index], points[0], start)
        self._thing, self._device, self._line = thing, it, session.devices.own_path(thing)
        self._before, self._after = points[:index], points[index + 1 :]

    def _put(self, x: float, y: float) -> None:
        before, after = self._before, self._after
        is_merged = (x, y) in (before[-1], *after[:1]) and len(before + after) > 1
        _set_path(self._thing, self._device, self._line, [*before, *([] if is_merged else [(x, y)]), *after])
        self.readout = _("{pixels} px").format(pixels=f"{x - before[0][0]:g}, {y - before[0][1]:g}")
