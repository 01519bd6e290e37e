"""Selecting things and moving them."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from common.text import N_
from common.tmx import Box, Point
from editor import theme
from editor.actions import with_native_ctrl
from editor.level.edits import wiring
from editor.level.edits.placement import no_footing, settle, unit_points, with_contents
from editor.level.graphics.view import View
from editor.level.model.catalogue import Rest
from editor.level.model.devices import Carries, Wire
from editor.level.model.layer_targets import refusal
from editor.level.model.object_items import ObjectItem
from editor.level.model.session import MapSession
from editor.level.overlays.overlay import draw_frame
from editor.level.tools.backdrop import MoveBackdrop, movable_backdrop
from editor.level.tools.handles import handle_at
from editor.level.tools.tool import Drag, MapPointer, Tool
from editor.level.tools.wires import wire_at, wire_text, wire_to
from game.language import _


class Select(Tool):
    TITLE, ICON, SHORTCUT = N_("Select things"), "cursor-default-outline", "S"
    TIP = N_("Select, move and resize things")

    def press(self, pointer: MapPointer) -> Drag | None:
        session, document = self.session, self.session.document
        if handle := handle_at(session, pointer):
            return handle.start(pointer)
        item = self._item_at(pointer)
        if item is None and (wire := wire_at(session, pointer)):
            document.select([wire.source])
            return None
        if item is None and (backdrop := movable_backdrop(session, pointer)):
            return MoveBackdrop(session, backdrop, pointer)
        if item is None or item.is_locked:
            return _RubberBand(session, pointer, item)
        if pointer.shift:
            others = [thing for thing in document.selection if thing is not item.thing]
            document.select(others if item.thing in document.selection else [*others, item.thing])
            return None
        if item.thing not in document.selection:
            document.select([item.thing])
        return _Move(session, item, pointer)

    def hint(self, pointer: MapPointer) -> str:
        if handle := handle_at(self.session, pointer):
            return handle.hint
        if item := self._item_at(pointer):
            text = _("{thing}: drag to move. Shift adds to the selection, Ctrl turns snapping off")
            return refusal([item.thing.layer]) or with_native_ctrl(text).format(thing=item.title)
        if wire := wire_at(self.session, pointer):
            return _("{wire}. Click it, then its cross, to remove it").format(
                wire=wire_text(self.session, wire)
            )
        if backdrop := movable_backdrop(self.session, pointer):
            return _('Drag to move the backdrop "{name}". Shift+drag selects things').format(
                name=backdrop.name
            )
        return _("Click a thing or drag round several. Space or the middle button pans")

    def cursor(self, pointer: MapPointer) -> Qt.CursorShape:
        if handle := handle_at(self.session, pointer):
            return handle.cursor
        item = self._item_at(pointer)
        return Qt.CursorShape.SizeAllCursor if item and not item.is_locked else Qt.CursorShape.ArrowCursor

    def paint(self, painter: QPainter, view: View, pointer: MapPointer) -> None:
        item = self._item_at(pointer)
        if item and not item.is_locked and item.thing not in self.session.document.selection:
            draw_frame(painter, view.rect(*item.frame(view)), theme.TEXT, dashed=True)

    def _item_at(self, pointer: MapPointer) -> ObjectItem | None:
        under = self.session.object_index.at(pointer.point, pointer.slack)
        item = min(under, key=lambda item: item.is_locked, default=None)
        return item and _owner(self.session, item)


def _owner(session: MapSession, item: ObjectItem) -> ObjectItem:
    """A path is edited through the device that follows it."""
    followers = session.devices.followers(item.thing) if item.thing.shape == "polyline" else ()
    return next(iter(session.object_index.of(followers)), item)


class _RubberBand(Drag):
    def __init__(self, session: MapSession, start: MapPointer, locked: ObjectItem | None) -> None:
        self._session, self._start, self._locked = session, start, locked
        self._kept = session.document.selection if start.shift else ()

    def move(self, pointer: MapPointer) -> None:
        self._box = box = Box.around([self._start.point, pointer.point])
        caught = [
            it for it in self._session.object_index.within(box) if it.is_touched_by(box) and not it.is_locked
        ]
        self._session.document.select([*self._kept, *(_owner(self._session, it).thing for it in caught)])

    def finish(self) -> None:
        if self._locked and not self._session.document.selection:
            self._session.refuses(refusal([self._locked.thing.layer]))

    def paint(self, painter: QPainter, view: View) -> None:
        draw_frame(painter, view.rect(*self._box), theme.ACCENT, fill=35, dashed=True)


class _Move(Drag):
    def __init__(self, session: MapSession, held: ObjectItem, start: MapPointer) -> None:
        self._session, self._held, self._start = session, held, start
        self._things = [
            it for it in with_contents(session, session.document.selection) if not refusal([it.layer])
        ]
        self._origin = (
            held.thing.centre if held.placeable and held.placeable.rest is Rest.CELL else held.thing.feet
        )
        self._units = unit_points(session, self._things)
        self._shift: Point | None = None
        self._lock: Wire | None = None
        self.gesture = self._gesture = session.document.begin(_("Move things"))

    def move(self, pointer: MapPointer) -> None:
        if self._shift is None and not pointer.has_left(self._start):
            return
        if self._locks(pointer):
            return
        shift = self._shift_to(pointer)
        if shift != (0, 0) and (reason := no_footing(self._session, self._units, shift, self._things)):
            self._shift, self.readout = self._shift or (0, 0), reason
            return
        if self._lock or shift != self._shift:
            self._shift, self._lock = shift, None
            with self._gesture.edit(replace=True):
                for thing in self._things:
                    thing.move_by(*shift)
        tmx = self._session.tmx
        steps = (1, 1) if pointer.control else (tmx.tile_width, tmx.tile_height)
        self.readout = f"{round(shift[0] / steps[0]):+}, {round(shift[1] / steps[1]):+}"

    def finish(self) -> None:
        if self._shift is None:
            self._session.document.select([self._held.thing])

    def _locks(self, pointer: MapPointer) -> bool:
        """A key that is dropped on what can need it stays where it was, and locks that."""
        session = self._session
        found = wire_to(session, self._held.thing, pointer) if len(self._things) == 1 else None
        if not (found and found[0][:2] == (Carries.PICKUP, self._held.thing) and not found[1].is_locked):
            return False
        if found[0] != self._lock:
            self._lock, self._shift, changes = found[0], (0, 0), wiring.joining(session.devices, found[0])
            with self._gesture.edit(replace=True):
                wiring.apply(changes)
            self.readout = wire_text(session, found[0])
        return True

    def _shift_to(self, pointer: MapPointer) -> Point:
        """One thing settles as it does when placed. Several keep their pattern, and move by whole cells."""
        tmx, placeable, (x, y) = self._session.tmx, self._held.placeable, self._origin
        across, down = pointer.point[0] - self._start.point[0], pointer.point[1] - self._start.point[1]
        if placeable and not self._held.is_shape and len(self._things) == 1:
            lift = 0 if pointer.control or placeable.rest is Rest.CELL else tmx.tile_height / 2
            to = settle(self._session, placeable, (x + across, y + down - lift), snap=not pointer.control)
            return to[0] - x, to[1] - y
        width, height = (1, 1) if pointer.control else (tmx.tile_width, tmx.tile_height)
        return round(across / width) * width, round(down / height) * height
