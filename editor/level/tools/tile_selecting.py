"""The tools that take tiles from the map: to move or copy them, or to paint with them."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from common.level import is_solid
from common.text import N_
from common.tmx import Area, Box, TileLayer
from common.tmx.tiling import tiling_of
from editor import theme
from editor.level.edits.blocks import move_block
from editor.level.graphics.view import View
from editor.level.model import shapes
from editor.level.model.layer_targets import LayerTarget, refusal, showing_target
from editor.level.model.materials import Stamp, TerrainMaterial
from editor.level.model.session import MapSession, ToolName
from editor.level.model.shapes import size_text
from editor.level.overlays.overlay import draw_frame
from editor.level.tools.tool import Drag, MapPointer, Tool
from game.language import _


class SelectTiles(Tool):
    TITLE, ICON, SHORTCUT = N_("Select tiles"), "selection", "R"
    TIP = N_("Select a rectangle of tiles, to move, copy or delete it")

    def press(self, pointer: MapPointer) -> Drag | None:
        held = self._selection_under(pointer)
        if not held:
            self.session.document.select()
            return _Selecting(self.session, pointer)
        return None if self.session.refuses(refusal([held[0]])) else _Moving(self.session, *held, pointer)

    def hint(self, pointer: MapPointer) -> str:
        if held := self.session.selected_tiles:
            return _('Selected on "{layer}". Drag to move it, or cut, copy, flip or delete it').format(
                layer=held[0].name
            )
        return _("Drag a rectangle to select tiles")

    def cursor(self, pointer: MapPointer) -> Qt.CursorShape:
        return Qt.CursorShape.SizeAllCursor if self._selection_under(pointer) else Qt.CursorShape.CrossCursor

    def _selection_under(self, pointer: MapPointer) -> tuple[TileLayer, Area] | None:
        held = self.session.selected_tiles
        is_under = held and held[1].contains(
            *LayerTarget(TileLayer, held[0]).cell_at(self.session.tmx, pointer.point)
        )
        return held if is_under else None


class Pick(Tool):
    TITLE, ICON, SHORTCUT = N_("Pick"), "eyedropper", "I"
    TIP = N_("Take up what is under the mouse. The right button does this with any tool")

    def press(self, pointer: MapPointer) -> Drag:
        return _Picking(self.session, pointer)

    def hint(self, pointer: MapPointer) -> str:
        return _("Click a thing, terrain or a tile to take it up, or drag to take a block of tiles")


class _Marquee(Drag):
    """A rectangle of cells on whichever layer has tiles in it."""

    def __init__(self, session: MapSession, start: MapPointer) -> None:
        self._session, self._start = session, start

    def move(self, pointer: MapPointer) -> None:
        tmx, box = self._session.tmx, Box.around([self._start.point, pointer.point])
        corners = (box.x, box.y), (box.right, box.bottom)
        self._target = showing_target(tmx, self._session.document.layer, corners)
        self._area = shapes.span(*(self._target.cell_at(tmx, it) for it in corners)).intersection(tmx.bounds)
        self.readout = size_text(self._area) if self._area.size > 1 else ""

    def paint(self, painter: QPainter, view: View) -> None:
        box = self._session.box_of(self._area, self._target.offset)
        draw_frame(painter, view.rect(*box), theme.ACCENT, fill=50, dashed=True)


class _Picking(_Marquee):
    def finish(self) -> None:
        session, layer, area = self._session, self._target.layer, self._area
        if area.size <= 1:
            for item in session.object_index.at(self._start.point, self._start.slack):
                if item.placeable:
                    session.choose_thing(item.kind)
                    return
        if not (layer and (gids := layer.read(area)).any()):
            session.refused.emit(_("There is nothing there to pick"))
            return
        tiling = tiling_of(session.tmx.tilesets)
        terrain = tiling.terrain_of(int(gids[0, 0])) if area.size == 1 else None
        material = (
            terrain and (terrain.terrain or is_solid(layer)) and TerrainMaterial.of(session.tmx, terrain)
        )
        if material and material in session.terrain_materials:
            session.follow_layer(layer)
            session.choose_terrain(material)
            if tiling.are_slopes(gids).all():
                session.choose_tool(ToolName.SLOPE)
        else:
            session.choose_layer(layer, for_terrain=False)
            session.choose_stamp(Stamp(session.tmx, gids))


class _Selecting(_Marquee):
    def finish(self) -> None:
        layer = self._target.layer
        if layer and (self._area.size > 1 or layer.read(self._area).any()):
            self._session.choose_layer(layer, for_terrain=False)
            self._session.document.select(cells=self._area)


class _Moving(Drag):
    def __init__(self, session: MapSession, layer: TileLayer, area: Area, start: MapPointer) -> None:
        self._session, self._layer, self._area, self._start = session, layer, area, start
        self._shift = 0, 0
        self.gesture = self._gesture = session.document.begin(_("Move tiles"))

    def move(self, pointer: MapPointer) -> None:
        tmx = self._session.tmx
        (x, y), (first_x, first_y) = pointer.point, self._start.point
        shift = round((x - first_x) / tmx.tile_width), round((y - first_y) / tmx.tile_height)
        if shift != self._shift:
            self._shift = shift
            with self._gesture.edit(replace=True):
                moved = move_block(tmx, self._layer, self._area, shift)
            self._session.document.select(cells=moved)
            self.readout = f"{moved.x - self._area.x:+}, {moved.y - self._area.y:+}"

    def abandon(self) -> None:
        self._session.document.select(cells=self._area)
