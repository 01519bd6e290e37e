"""Selecting things and moving them."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from common.text import N_
from common.tmx import Box, Point
from editor import theme
from editor.actions import with_native_ctrl
from editor.level.catalogue import Rest
from editor.level.desk import Desk
from editor.level.figures import Figure
from editor.level.overlay import draw_frame
from editor.level.targets import refusal
from editor.level.things import settle, with_contents
from editor.level.tools.handles import handle_at
from editor.level.tools.tool import Drag, Pointer, Tool
from editor.level.view import View
from game.language import _


class Select(Tool):
    TITLE, ICON, SHORTCUT = N_("Select things"), "cursor-default-outline", "S"
    TIP = N_("Select, move and resize things")

    def press(self, pointer: Pointer) -> Drag | None:
        desk, document = self.desk, self.desk.document
        if handle := handle_at(desk, pointer):
            return handle.start(pointer)
        figure = self._figure_at(pointer)
        if figure is None or figure.is_locked:
            return _RubberBand(desk, pointer, figure)
        if pointer.shift:
            others = [thing for thing in document.selection if thing is not figure.thing]
            document.select(others if figure.thing in document.selection else [*others, figure.thing])
            return None
        if figure.thing not in document.selection:
            document.select([figure.thing])
        return _Move(desk, figure, pointer)

    def hint(self, pointer: Pointer) -> str:
        if handle := handle_at(self.desk, pointer):
            return handle.hint
        if figure := self._figure_at(pointer):
            text = _("{thing}: drag to move. Shift adds to the selection, Ctrl turns snapping off")
            return refusal([figure.thing.layer]) or with_native_ctrl(text).format(thing=figure.title)
        return _("Click a thing or drag round several. Space or the middle button pans")

    def cursor(self, pointer: Pointer) -> Qt.CursorShape:
        if handle := handle_at(self.desk, pointer):
            return handle.cursor
        figure = self._figure_at(pointer)
        return Qt.CursorShape.SizeAllCursor if figure and not figure.is_locked else Qt.CursorShape.ArrowCursor

    def paint(self, painter: QPainter, view: View, pointer: Pointer) -> None:
        figure = self._figure_at(pointer)
        if figure and not figure.is_locked and figure.thing not in self.desk.document.selection:
            draw_frame(painter, view.rect(*figure.frame(view)), theme.TEXT, dashed=True)

    def _figure_at(self, pointer: Pointer) -> Figure | None:
        under = self.desk.figures.at(pointer.point, pointer.slack)
        return min(under, key=lambda figure: figure.is_locked, default=None)


class _RubberBand(Drag):
    def __init__(self, desk: Desk, start: Pointer, locked: Figure | None) -> None:
        self._desk, self._start, self._locked = desk, start, locked
        self._kept = desk.document.selection if start.shift else ()

    def move(self, pointer: Pointer) -> None:
        self._box = box = Box.around([self._start.point, pointer.point])
        caught = [it for it in self._desk.figures.within(box) if it.is_touched_by(box) and not it.is_locked]
        self._desk.document.select([*self._kept, *(it.thing for it in caught)])

    def finish(self) -> None:
        if self._locked and not self._desk.document.selection:
            self._desk.refuses(refusal([self._locked.thing.layer]))

    def paint(self, painter: QPainter, view: View) -> None:
        draw_frame(painter, view.rect(*self._box), theme.ACCENT, fill=35, dashed=True)


class _Move(Drag):
    def __init__(self, desk: Desk, held: Figure, start: Pointer) -> None:
        self._desk, self._held, self._start = desk, held, start
        self._things = [it for it in with_contents(desk, desk.document.selection) if not refusal([it.layer])]
        self._origin = held.thing.centre if held.entry and held.entry.rest is Rest.CELL else held.thing.feet
        self._shift: Point | None = None
        self.gesture = self._gesture = desk.document.begin(_("Move things"))

    def move(self, pointer: Pointer) -> None:
        if self._shift is None and not pointer.has_left(self._start):
            return
        shift = self._shift_to(pointer)
        if shift != self._shift:
            self._shift = shift
            with self._gesture.edit(replace=True):
                for thing in self._things:
                    thing.move_by(*shift)
            tmx = self._desk.tmx
            steps = (1, 1) if pointer.control else (tmx.tile_width, tmx.tile_height)
            self.readout = f"{round(shift[0] / steps[0]):+}, {round(shift[1] / steps[1]):+}"

    def finish(self) -> None:
        if self._shift is None:
            self._desk.document.select([self._held.thing])

    def _shift_to(self, pointer: Pointer) -> Point:
        """One thing settles as it does when placed. Several keep their pattern, and move by whole cells."""
        tmx, entry, (x, y) = self._desk.tmx, self._held.entry, self._origin
        across, down = pointer.point[0] - self._start.point[0], pointer.point[1] - self._start.point[1]
        if entry and not self._held.is_shape and len(self._things) == 1:
            lift = 0 if pointer.control or entry.rest is Rest.CELL else tmx.tile_height / 2
            to = settle(self._desk, entry, (x + across, y + down - lift), snap=not pointer.control)
            return to[0] - x, to[1] - y
        width, height = (1, 1) if pointer.control else (tmx.tile_width, tmx.tile_height)
        return round(across / width) * width, round(down / height) * height
