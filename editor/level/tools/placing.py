"""Putting down things from the palette."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from common.text import N_
from common.tmx import Box, MapObject, ObjectLayer, Point
from common.vocabulary import BOSS_ROOM, WAYPOINT
from editor import theme
from editor.actions import with_native_ctrl
from editor.level import shapes, things
from editor.level.catalogue import Entry, Rest
from editor.level.desk import Desk
from editor.level.figures import feet_in_cell
from editor.level.marks import draw_marker
from editor.level.overlay import draw_frame
from editor.level.shapes import size_text
from editor.level.targets import Target, refusal, things_target
from editor.level.tools.handles import handle_at, patrol_length, patrol_readout
from editor.level.tools.tool import Drag, Pointer, Tool
from editor.level.view import View
from game.language import _

_GHOST_OPACITY = 0.65
_SMALLEST_ROOM = 3


class Place(Tool):
    TITLE, ICON, SHORTCUT = N_("Place things"), "ghost", "O"
    TIP = N_("Put down the thing chosen in the palette")

    @property
    def _entry(self) -> Entry:
        return self.desk.catalogue[self.desk.kind]

    def press(self, pointer: Pointer) -> Drag | None:
        if handle := handle_at(self.desk, pointer):
            return handle.start(pointer)
        return self.put_down(pointer)

    def put_down(self, pointer: Pointer) -> Drag | None:
        moved = things.existing(self.desk, self._entry)
        if self.desk.refuses(self._objection(pointer) or refusal([moved.layer if moved else None])):
            return None
        return _Placing(self.desk, self._entry, self._target(), moved, pointer)

    def hint(self, pointer: Pointer) -> str:
        if handle := handle_at(self.desk, pointer):
            return handle.hint
        entry = self._entry
        if entry.kind == BOSS_ROOM:
            text = _("{thing}: click for a room the size of the screen, or drag its rectangle. Esc when done")
        elif entry.patrols:
            text = _(
                "{thing}: click to place, or drag along its patrol. Ctrl turns snapping off. Esc when done"
            )
        elif entry.rest is Rest.CELL:
            text = _("{thing}: click a cell. Esc when done")
        else:
            text = _("{thing}: click to place. Ctrl turns snapping off. Esc when done")
        return self._objection(pointer) or with_native_ctrl(text).format(thing=entry.name)

    def cursor(self, pointer: Pointer) -> Qt.CursorShape:
        if handle := handle_at(self.desk, pointer):
            return handle.cursor
        return Qt.CursorShape.ForbiddenCursor if self._objection(pointer) else Qt.CursorShape.CrossCursor

    def paint(self, painter: QPainter, view: View, pointer: Pointer) -> None:
        desk, entry = self.desk, self._entry
        if handle_at(desk, pointer) or self._objection(pointer):
            return
        feet = things.settle(desk, entry, pointer.point, snap=not pointer.control)
        painter.setOpacity(_GHOST_OPACITY)
        if entry.kind == BOSS_ROOM:
            room = things.usual_room(desk, pointer.point)
            draw_frame(painter, view.rect(*room), theme.WARNING, fill=25)
            for point in things.waypoints_for(room):
                draw_marker(painter, view.point(*point), theme.WARNING)
        elif entry.picture:
            feet = feet_in_cell(desk.tmx, feet) if entry.rest is Rest.CELL else feet
            painter.drawImage(view.rect(*entry.picture.box_at(feet)), entry.picture.image)
        else:
            draw_marker(painter, view.point(*feet), theme.WARNING)

    def _target(self) -> Target[ObjectLayer]:
        return things_target(self.desk.tmx, self.desk.document.layer)

    def _objection(self, pointer: Pointer) -> str:
        point = things.settle(self.desk, self._entry, pointer.point, snap=not pointer.control)
        return self._target().refusal or things.objection(self.desk, self._entry, point)


class _Placing(Drag):
    """Dragging on from the press draws a room, marks out a patrol, or else carries the thing."""

    def __init__(
        self, desk: Desk, entry: Entry, target: Target[ObjectLayer], moved: MapObject | None, start: Pointer
    ) -> None:
        self._desk, self._entry, self._target, self._moved, self._start = desk, entry, target, moved, start
        self._dragged = False
        self._things = [moved] if moved else []
        self._placed: tuple[Point | Box, dict[str, int]] | None = None
        self.gesture = self._gesture = desk.document.begin(_("Place {thing}").format(thing=entry.name))

    def move(self, pointer: Pointer) -> None:
        self._dragged = self._dragged or pointer.has_left(self._start)
        wanted = (self._room(pointer), {}) if self._entry.kind == BOSS_ROOM else self._spot(pointer)
        if wanted is None or wanted == self._placed:
            return
        self._placed = place, properties = wanted
        # A new thing is added once and then changed, so that it stays selected and in the inspector.
        with self._gesture.edit(replace=bool(self._moved)):
            self._things = self._things or self._add(place)
            if isinstance(place, Box):
                self._things[0].set_box(place)
                for waypoint, point in zip(self._things[1:], things.waypoints_for(place), strict=True):
                    waypoint.move_to(point)
            else:
                self._things[0].move_to(place)
            for name in things.PATROL_KEYS if self._entry.patrols else ():
                if name in properties:
                    self._things[0].set_property(name, properties[name])
                else:
                    self._things[0].remove_property(name)
        self._desk.document.select(self._things[:1])

    def _add(self, place: Point | Box) -> list[MapObject]:
        layer = self._target.layer_in(self._desk.tmx)
        waypoints = things.waypoints_for(place) if isinstance(place, Box) else []
        return [
            layer.add_object(self._entry.kind, place),
            *(layer.add_object(WAYPOINT, it) for it in waypoints),
        ]

    def _spot(self, pointer: Pointer) -> tuple[Point, dict[str, int]] | None:
        desk, entry = self._desk, self._entry
        held = self._start if entry.patrols or not self._dragged else pointer
        point = things.settle(desk, entry, held.point, snap=not held.control)
        if self._placed and point != self._placed[0] and things.objection(desk, entry, point):
            return None
        pulled = pointer.point[0] - point[0]
        if not (entry.patrols and self._dragged and abs(pulled) >= desk.tmx.tile_width):
            self.readout = ""
            return point, {}
        length = patrol_length(desk, abs(pulled), pointer)
        self.readout = patrol_readout(length)
        return point, dict(zip(things.PATROL_KEYS, (length, 0) if pulled < 0 else (0, length), strict=True))

    def _room(self, pointer: Pointer) -> Box:
        desk, grid = self._desk, Target(ObjectLayer, None)
        cells = shapes.span(grid.cell_at(desk.tmx, self._start.point), grid.cell_at(desk.tmx, pointer.point))
        if not self._dragged:
            return things.usual_room(desk, self._start.point)
        cells = cells._replace(
            width=max(cells.width, _SMALLEST_ROOM), height=max(cells.height, _SMALLEST_ROOM)
        )
        self.readout = size_text(cells)
        return desk.box_of(cells)
