"""The tools that take tiles from the map: to move or copy them, or to paint with them."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from common.level import is_solid
from common.text import N_
from common.tmx import Area, Box, TileLayer
from editor import theme
from editor.level import shapes
from editor.level.blocks import move_block
from editor.level.desk import Desk
from editor.level.materials import Ground, Stamp, terrains_in
from editor.level.overlay import draw_frame
from editor.level.shapes import size_text
from editor.level.targets import Target, refusal, showing_target
from editor.level.tools.tool import Drag, Pointer, Tool
from editor.level.view import View
from game.language import _


class SelectTiles(Tool):
    TITLE, ICON, SHORTCUT = N_("Select tiles"), "selection", "R"
    TIP = N_("Select a rectangle of tiles, to move, copy or delete it")

    def press(self, pointer: Pointer) -> Drag | None:
        held = self._selection_under(pointer)
        if not held:
            self.desk.document.select()
            return _Selecting(self.desk, pointer)
        return None if self.desk.refuses(refusal([held[0]])) else _Moving(self.desk, *held, pointer)

    def hint(self, pointer: Pointer) -> str:
        if held := self.desk.selected_tiles:
            return _('Selected on "{layer}". Drag to move it, or cut, copy, flip or delete it').format(
                layer=held[0].name
            )
        return _("Drag a rectangle to select tiles")

    def cursor(self, pointer: Pointer) -> Qt.CursorShape:
        return Qt.CursorShape.SizeAllCursor if self._selection_under(pointer) else Qt.CursorShape.CrossCursor

    def _selection_under(self, pointer: Pointer) -> tuple[TileLayer, Area] | None:
        held = self.desk.selected_tiles
        is_under = held and held[1].contains(
            *Target(TileLayer, held[0]).cell_at(self.desk.tmx, pointer.point)
        )
        return held if is_under else None


class Pick(Tool):
    TITLE, ICON, SHORTCUT = N_("Pick"), "eyedropper", "I"
    TIP = N_("Take up what is under the mouse. The right button does this with any tool")

    def press(self, pointer: Pointer) -> Drag:
        return _Picking(self.desk, pointer)

    def hint(self, pointer: Pointer) -> str:
        return _("Click a thing, terrain or a tile to take it up, or drag to take a block of tiles")


class _Marquee(Drag):
    """A rectangle of cells on whichever layer has tiles in it."""

    def __init__(self, desk: Desk, start: Pointer) -> None:
        self._desk, self._start = desk, start

    def move(self, pointer: Pointer) -> None:
        tmx, box = self._desk.tmx, Box.around([self._start.point, pointer.point])
        corners = (box.x, box.y), (box.right, box.bottom)
        self._target = showing_target(tmx, self._desk.document.layer, corners)
        self._area = shapes.span(*(self._target.cell_at(tmx, it) for it in corners)).intersection(tmx.bounds)
        self.readout = size_text(self._area) if self._area.size > 1 else ""

    def paint(self, painter: QPainter, view: View) -> None:
        box = self._desk.box_of(self._area, self._target.offset)
        draw_frame(painter, view.rect(*box), theme.ACCENT, fill=50, dashed=True)


class _Picking(_Marquee):
    def finish(self) -> None:
        desk, layer, area = self._desk, self._target.layer, self._area
        if area.size <= 1:
            for figure in desk.figures.at(self._start.point, self._start.slack):
                if figure.entry:
                    desk.take_thing(figure.kind)
                    return
        if not (layer and (gids := layer.read(area)).any()):
            desk.told.emit(_("There is nothing there to pick"))
            return
        terrain = next((it for it in terrains_in(desk.tmx) if it.holds(gids).all()), None)
        if terrain and area.size == 1 and is_solid(layer):
            desk.follow_layer(layer)
            desk.take_ground(Ground.of(desk.tmx, terrain))
        else:
            desk.choose_layer(layer)
            desk.take_stamp(Stamp(desk.tmx, gids))


class _Selecting(_Marquee):
    def finish(self) -> None:
        layer = self._target.layer
        if layer and (self._area.size > 1 or layer.read(self._area).any()):
            self._desk.choose_layer(layer)
            self._desk.document.select(cells=self._area)


class _Moving(Drag):
    def __init__(self, desk: Desk, layer: TileLayer, area: Area, start: Pointer) -> None:
        self._desk, self._layer, self._area, self._start = desk, layer, area, start
        self._shift = 0, 0
        self.gesture = self._gesture = desk.document.begin(_("Move tiles"))

    def move(self, pointer: Pointer) -> None:
        tmx = self._desk.tmx
        (x, y), (first_x, first_y) = pointer.point, self._start.point
        shift = round((x - first_x) / tmx.tile_width), round((y - first_y) / tmx.tile_height)
        if shift != self._shift:
            self._shift = shift
            with self._gesture.edit(replace=True):
                moved = move_block(tmx, self._layer, self._area, shift)
            self._desk.document.select(cells=moved)
            self.readout = f"{moved.x - self._area.x:+}, {moved.y - self._area.y:+}"

    def abandon(self) -> None:
        self._desk.document.select(cells=self._area)
