"""Putting down things from the palette."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from common.text import N_
from common.tmx import Box, MapObject, ObjectLayer, Point
from common.vocabulary import BOSS_ROOM, WAYPOINT
from editor import theme
from editor.actions import with_native_ctrl
from editor.level.edits import placement
from editor.level.graphics.view import View
from editor.level.model import shapes
from editor.level.model.catalogue import Placeable, Rest
from editor.level.model.layer_targets import LayerTarget, refusal, things_target
from editor.level.model.object_items import ObjectItem, feet_in_cell
from editor.level.model.session import MapSession
from editor.level.model.shapes import size_text
from editor.level.overlays.marks import draw_marker
from editor.level.overlays.overlay import draw_frame
from editor.level.tools.handles import handle_at, patrol_length, patrol_readout
from editor.level.tools.tool import Drag, MapPointer, Tool
from editor.level.tools.wires import edit_wires
from game.language import _

_GHOST_OPACITY = 0.65
_SMALLEST_ROOM = 3


class Place(Tool):
    TITLE, ICON, SHORTCUT = N_("Place things"), "ghost", "O"
    TIP = N_("Put down the thing chosen in the palette")

    @property
    def _placeable(self) -> Placeable:
        return self.session.catalogue[self.session.kind]

    def press(self, pointer: MapPointer) -> Drag | None:
        if handle := handle_at(self.session, pointer):
            return handle.start(pointer)
        return self.put_down(pointer)

    def put_down(self, pointer: MapPointer) -> Drag | None:
        if lock := self._lock_at(pointer):
            edit_wires(self.session, _("Wire"), [(lock[0].thing, lock[1], self._placeable.kind)])
            return None
        moved = placement.existing(self.session, self._placeable)
        if self.session.refuses(self._objection(pointer) or refusal([moved.layer if moved else None])):
            return None
        return _Placing(self.session, self._placeable, self._target(), moved, pointer)

    def hint(self, pointer: MapPointer) -> str:
        if handle := handle_at(self.session, pointer):
            return handle.hint
        placeable = self._placeable
        if lock := self._lock_at(pointer):
            return _("Click to lock {thing} with {key}").format(thing=lock[0].title, key=placeable.name)
        if placeable.kind == BOSS_ROOM:
            text = _("{thing}: click for a room the size of the screen, or drag its rectangle. Esc when done")
        elif placeable.is_rectangle:
            text = _("{thing}: click for the usual size, or drag its rectangle. Esc when done")
        elif placeable.patrols:
            text = _(
                "{thing}: click to place, or drag along its patrol. Ctrl turns snapping off. Esc when done"
            )
        elif placeable.rest is Rest.CELL:
            text = _("{thing}: click a cell. Esc when done")
        else:
            text = _("{thing}: click to place. Ctrl turns snapping off. Esc when done")
        return self._objection(pointer) or with_native_ctrl(text).format(thing=placeable.name)

    def cursor(self, pointer: MapPointer) -> Qt.CursorShape:
        if handle := handle_at(self.session, pointer):
            return handle.cursor
        return Qt.CursorShape.ForbiddenCursor if self._objection(pointer) else Qt.CursorShape.CrossCursor

    def paint(self, painter: QPainter, view: View, pointer: MapPointer) -> None:
        session, placeable = self.session, self._placeable
        if handle_at(session, pointer) or self._objection(pointer):
            return
        if lock := self._lock_at(pointer):
            draw_frame(painter, view.rect(*lock[0].frame(view)), theme.GOOD, fill=90)
            return
        feet = placement.settle(session, placeable, pointer.point, snap=not pointer.control)
        painter.setOpacity(_GHOST_OPACITY)
        if placeable.is_rectangle:
            box = placement.usual_box(session, placeable, pointer.point, snap=not pointer.control)
            draw_frame(painter, view.rect(*box), theme.WARNING, fill=25)
            if placeable.sample and placeable.device and box[2:] == placeable.device.row.USUAL_SIZE:
                painter.drawImage(
                    view.rect(*placeable.sample.box_at((box.x + box.width / 2, box.bottom))),
                    placeable.sample.image,
                )
            for point in _waypoints(placeable, box):
                draw_marker(painter, view.point(*point), theme.WARNING)
        elif placeable.picture:
            feet = feet_in_cell(session.tmx, feet) if placeable.rest is Rest.CELL else feet
            painter.drawImage(view.rect(*placeable.picture.box_at(feet)), placeable.picture.image)
        else:
            draw_marker(painter, view.point(*feet), theme.WARNING)

    def _lock_at(self, pointer: MapPointer) -> tuple[ObjectItem, str] | None:
        """What the pickup in hand would lock, and the property that says so."""
        device = self._placeable.device
        for item in self.session.object_index.at(pointer.point, 0) if device and device.sample.gives else ():
            if item.placeable and item.placeable.device and item.placeable.device.needs_key:
                return item, item.placeable.device.needs_key
        return None

    def _target(self) -> LayerTarget[ObjectLayer]:
        return things_target(self.session.tmx, self.session.document.layer)

    def _objection(self, pointer: MapPointer) -> str:
        point = placement.settle(self.session, self._placeable, pointer.point, snap=not pointer.control)
        return self._target().refusal or placement.objection(self.session, self._placeable, point)


class _Placing(Drag):
    """Dragging on from the press draws a rectangle, marks out a patrol, or else carries the thing."""

    def __init__(
        self,
        session: MapSession,
        placeable: Placeable,
        target: LayerTarget[ObjectLayer],
        moved: MapObject | None,
        start: MapPointer,
    ) -> None:
        self._session, self._placeable, self._target, self._moved, self._start = (
            session,
            placeable,
            target,
            moved,
            start,
        )
        self._dragged = False
        self._supplied: list[MapObject] = []
        self._things = [moved] if moved else []
        self._placed: tuple[Point | Box, dict[str, int]] | None = None
        self.gesture = self._gesture = session.document.begin(_("Place {thing}").format(thing=placeable.name))

    def move(self, pointer: MapPointer) -> None:
        self._dragged = self._dragged or pointer.has_left(self._start)
        wanted = self._rectangle(pointer) if self._placeable.is_rectangle else self._spot(pointer)
        if wanted is None or wanted == self._placed:
            return
        self._placed = place, properties = wanted
        # A new thing is added once and then changed, so that it stays selected and in the inspector.
        with self._gesture.edit(replace=bool(self._moved)):
            self._things = self._things or self._add(place)
            if isinstance(place, Box):
                self._things[0].set_box(place)
                for waypoint, point in zip(self._things[1:], _waypoints(self._placeable, place), strict=True):
                    waypoint.move_to(point)
            else:
                self._things[0].move_to(place)
            device = self._placeable.device
            for name in (
                device.handle_keys if device else placement.PATROL_KEYS if self._placeable.patrols else ()
            ):
                if name in properties:
                    self._things[0].set_property(name, properties[name])
                else:
                    self._things[0].remove_property(name)
        self._supply_waypoints()
        self._session.document.select(self._things[:1])

    def _supply_waypoints(self) -> None:
        wanted = placement.missing_waypoints(self._session, self._things[0], self._supplied)
        if wanted != [it.feet for it in self._supplied]:
            with self._gesture.edit():
                for waypoint in self._supplied:
                    waypoint.remove()
                layer = self._target.layer_in(self._session.tmx)
                self._supplied = [layer.add_object(WAYPOINT, it) for it in wanted]

    def _add(self, place: Point | Box) -> list[MapObject]:
        layer = self._target.layer_in(self._session.tmx)
        waypoints = _waypoints(self._placeable, place) if isinstance(place, Box) else []
        return [
            layer.add_object(self._placeable.kind, place),
            *(layer.add_object(WAYPOINT, it) for it in waypoints),
        ]

    def _spot(self, pointer: MapPointer) -> tuple[Point, dict[str, int]] | None:
        session, placeable = self._session, self._placeable
        held = self._start if placeable.patrols or not self._dragged else pointer
        point = placement.settle(session, placeable, held.point, snap=not held.control)
        if self._placed and point != self._placed[0] and placement.objection(session, placeable, point):
            return None
        pulled = pointer.point[0] - point[0]
        if not (placeable.patrols and self._dragged and abs(pulled) >= session.tmx.tile_width):
            self.readout = ""
            return point, {}
        length = patrol_length(session, abs(pulled), pointer)
        self.readout = patrol_readout(length)
        return point, dict(
            zip(placement.PATROL_KEYS, (length, 0) if pulled < 0 else (0, length), strict=True)
        )

    def _rectangle(self, pointer: MapPointer) -> tuple[Box, dict[str, int]]:
        session, placeable, start = self._session, self._placeable, self._start
        if self._dragged:
            grid, device = LayerTarget(ObjectLayer, None), placeable.device
            first, last = (grid.cell_at(session.tmx, it.point) for it in (start, pointer))
            is_floor = device and device.is_floor
            smallest = _SMALLEST_ROOM if placeable.kind == BOSS_ROOM else 1
            cells = shapes.span(first, (last[0], first[1]) if is_floor else last)
            cells = cells._replace(width=max(cells.width, smallest), height=max(cells.height, smallest))
            self.readout, box = size_text(cells), session.box_of(cells)
            box = box._replace(height=device.row.USUAL_SIZE[1]) if device and is_floor else box
        else:
            box = placement.usual_box(session, placeable, start.point, snap=not start.control)
        return box, placement.first_travel(session, placeable, box)


def _waypoints(placeable: Placeable, box: Box) -> list[Point]:
    return placement.waypoints_for(box) if placeable.kind == BOSS_ROOM else []
