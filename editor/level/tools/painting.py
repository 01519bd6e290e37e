"""The tools that paint and erase tiles."""

from typing import ClassVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from common.text import N_
from common.tmx import Area, Box, TileLayer
from editor import theme
from editor.actions import with_native_ctrl
from editor.level.graphics.pictures import draw_stamp
from editor.level.graphics.view import View, grown
from editor.level.model.layer_targets import LayerTarget, outside, showing_target
from editor.level.model.materials import TerrainMaterial
from editor.level.overlays.overlay import draw_frame
from editor.level.tools.sloping import SlopeTool
from editor.level.tools.strokes import Flood, Freehand, Material, Rectangle, Straight, Stroke, footprint
from editor.level.tools.tool import Drag, MapPointer, Tool
from game.language import _

_GHOST_OPACITY = 0.7
_SCENERY_HINT = N_('Paints "{layer}", which is not solid. For solid ground, choose the terrain in Layers')


class _Painter(Tool):
    """Control erases instead, and Shift makes a brush draw a rectangle."""

    STROKE: ClassVar[type[Stroke]] = Freehand
    HINT: ClassVar[str]

    def press(self, pointer: MapPointer) -> Drag | None:
        session, target = self.session, self._target(pointer)
        if session.refuses(self._objection(pointer)):
            return None
        erases = self._erases(pointer)
        stroke = Rectangle if pointer.shift and self.STROKE is Freehand else self.STROKE
        text = _("Erase") if erases else _(self.TITLE)
        return stroke(
            session,
            text,
            target,
            None if erases else self._material(),
            target.cell_at(session.tmx, pointer.point),
        )

    def hint(self, pointer: MapPointer) -> str:
        reason = self._objection(pointer) or outside(self.session.tmx, pointer.point)
        target = self._target(pointer)
        hint = _(_SCENERY_HINT) if target.is_scenery else _(self.HINT)
        return reason or with_native_ctrl(hint).format(layer=target.name)

    def cursor(self, pointer: MapPointer) -> Qt.CursorShape:
        return Qt.CursorShape.ForbiddenCursor if self._objection(pointer) else Qt.CursorShape.CrossCursor

    def paint(self, painter: QPainter, view: View, pointer: MapPointer) -> None:
        target = self._target(pointer)
        material = None if self._erases(pointer) else self._material()
        box = self.session.box_of(
            footprint(material, target.cell_at(self.session.tmx, pointer.point)), target.offset
        )
        if material:
            stamp = material.sample if isinstance(material, TerrainMaterial) else material
            drawn = Area.around(grown(Box(0, 0, box.width, box.height), stamp.overhang))
            seen = Area.around(view.visible._replace(x=view.visible.x - box.x, y=view.visible.y - box.y))
            painter.setOpacity(_GHOST_OPACITY)
            draw_stamp(painter, view, stamp.renderer, Box(*drawn.intersection(seen)), (box.x, box.y))
            painter.setOpacity(1)
        draw_frame(
            painter, view.rect(*box), theme.ACCENT if material else theme.ERROR, fill=0 if material else 60
        )

    def _uses_stamp(self) -> bool:
        return self.session.prefers_stamp

    def _erases(self, pointer: MapPointer) -> bool:
        return pointer.control

    def _material(self) -> Material:
        """On a map with no terrain set, the terrain tools lay the chosen tiles as they are."""
        return (
            self.session.stamp if self._uses_stamp() else self.session.terrain_material or self.session.stamp
        )

    def _target(self, pointer: MapPointer) -> LayerTarget[TileLayer]:
        session, material = self.session, self.session.terrain_material
        if self._uses_stamp():
            return session.stamp_target()
        row = session.balance.terrain[material.row_id] if material else None
        return session.terrain_target(row)

    def _objection(self, pointer: MapPointer) -> str:
        if not (self._erases(pointer) or self._material()):
            return _("Choose a prop or a tile in the palette first")
        return self._target(pointer).refusal


class Platform(_Painter):
    TITLE, ICON, SHORTCUT = N_("Platform"), "shape-rectangle-plus", "P"
    TIP = N_("Drag a rectangle of the terrain chosen in the palette")
    HINT = N_('Drag a rectangle on "{layer}". Ctrl erases')
    STROKE = Rectangle

    def press(self, pointer: MapPointer) -> Drag | None:
        return SlopeTool(self.session).press(pointer) if self._slopes(pointer) else super().press(pointer)

    def hint(self, pointer: MapPointer) -> str:
        if self._slopes(pointer):
            return SlopeTool(self.session).hint(pointer)
        is_barred = self._objection(pointer) or outside(self.session.tmx, pointer.point)
        if self._can_slope() and not (is_barred or self._target(pointer).is_scenery):
            hint = _('Drag a rectangle on "{layer}". Shift drags a slope, Ctrl erases')
            return with_native_ctrl(hint).format(layer=self._target(pointer).name)
        return super().hint(pointer)

    def paint(self, painter: QPainter, view: View, pointer: MapPointer) -> None:
        if self._slopes(pointer):
            SlopeTool(self.session).paint(painter, view, pointer)
        else:
            super().paint(painter, view, pointer)

    def _can_slope(self) -> bool:
        slope = self.session.slope_material
        return bool(slope and slope.ground == self.session.terrain_material)

    def _slopes(self, pointer: MapPointer) -> bool:
        return pointer.shift and not pointer.control and self._can_slope()


class TerrainBrush(_Painter):
    TITLE, ICON, SHORTCUT = N_("Terrain brush"), "brush", "T"
    TIP = N_("Paint the terrain chosen in the palette. Its edges tile themselves")
    HINT = N_('Paint on "{layer}". Ctrl erases, Shift draws a rectangle')


class StampBrush(_Painter):
    TITLE, ICON, SHORTCUT = N_("Stamp brush"), "stamper", "B"
    TIP = N_("Paint props and tiles from the palette")
    HINT = N_('Stamp on "{layer}". X and Y flip, Ctrl erases, Shift fills a rectangle')


class LineTool(_Painter):
    TITLE, ICON, SHORTCUT = N_("Line"), "vector-line", "L"
    TIP = N_("Drag a straight line of the terrain or tiles last chosen")
    HINT = N_('Drag a line on "{layer}". Ctrl erases')
    STROKE = Straight


class Fill(_Painter):
    TITLE, ICON, SHORTCUT = N_("Fill"), "format-color-fill", "F"
    TIP = N_("Fill an area with the terrain or tiles last chosen")
    HINT = N_('Click to fill an area of "{layer}". Ctrl erases')
    STROKE = Flood


class Eraser(_Painter):
    TITLE, ICON, SHORTCUT = N_("Eraser"), "eraser", "E"
    TIP = N_("Erase tiles from the layer that the stroke starts on")
    HINT = N_('Erase from "{layer}". Shift erases a rectangle')

    def _erases(self, pointer: MapPointer) -> bool:
        return True

    def _target(self, pointer: MapPointer) -> LayerTarget[TileLayer]:
        return showing_target(self.session.tmx, self.session.document.layer, (pointer.point, pointer.point))
