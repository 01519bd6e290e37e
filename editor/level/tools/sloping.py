"""The tool that makes a slope of solid ground."""

from math import floor

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QPainter

from common.text import N_
from common.tmx import Area, TileLayer
from editor import theme
from editor.level.edits.blocks import make_way, put_ramp
from editor.level.graphics.view import View
from editor.level.model.layer_targets import LayerTarget, outside
from editor.level.model.materials import SlopeMaterial
from editor.level.model.ramps import Ramp
from editor.level.model.session import MapSession
from editor.level.model.shapes import Cell, size_text
from editor.level.overlays.marks import draw_marker
from editor.level.overlays.overlay import pen
from editor.level.tools.tool import Drag, MapPointer, Tool
from game.language import _


class SlopeTool(Tool):
    TITLE, ICON, SHORTCUT = N_("Slope"), "slope-uphill", "U"
    TIP = N_("Drag diagonally to make a slope of solid ground, steep or gentle")

    def press(self, pointer: MapPointer) -> Drag | None:
        session, material = self.session, self.session.slope_material
        if session.refuses(self._objection()) or not material:
            return None
        return _Sloping(session, material, self._target, pointer)

    def hint(self, pointer: MapPointer) -> str:
        reason = self._objection() or outside(self.session.tmx, pointer.point)
        return reason or _("Drag from one end of the slope to the other. A flatter drag makes it gentle")

    def cursor(self, pointer: MapPointer) -> Qt.CursorShape:
        return Qt.CursorShape.ForbiddenCursor if self._objection() else Qt.CursorShape.CrossCursor

    def paint(self, painter: QPainter, view: View, pointer: MapPointer) -> None:
        corner = _corner_at(self.session, self._target, pointer)
        draw_marker(painter, _on_screen(self.session, self._target, view, corner), theme.ACCENT)

    @property
    def _target(self) -> LayerTarget[TileLayer]:
        return self.session.terrain_target(None)

    def _objection(self) -> str:
        return self._target.refusal if self.session.slope_material else _("This ground has no slope tiles")


class _Sloping(Drag):
    def __init__(
        self, session: MapSession, material: SlopeMaterial, target: LayerTarget[TileLayer], start: MapPointer
    ) -> None:
        self._session, self._material, self._target = session, material, target
        corner = _corner_at(session, target, start)
        self._ramp = Ramp(corner, corner)
        self.gesture = self._gesture = session.document.begin(_("Slope"))

    def move(self, pointer: MapPointer) -> None:
        session, tmx, material = self._session, self._session.tmx, self._material
        ramp = Ramp.toward(self._ramp.start, _corner_at(session, self._target, pointer), material.runs)
        area = ramp.area
        self.readout = _readout(ramp)
        if ramp == self._ramp:
            return
        self._ramp, rows = ramp, session.balance.terrain
        with self._gesture.edit(replace=True):
            if area.size and (tmx.infinite or area.intersection(tmx.bounds).size):
                filled = put_ramp(tmx, self._target.layer_in(tmx), material.terrain_in(tmx), ramp)
                if not self._target.is_scenery:
                    make_way(tmx, rows, rows[material.ground.row_id], area, filled)

    def finish(self) -> None:
        self._session.follow_layer(self._session.terrain_target(None).layer)

    def paint(self, painter: QPainter, view: View) -> None:
        ends = [_on_screen(self._session, self._target, view, corner) for corner in self._ramp]
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(pen(theme.ACCENT))
        painter.drawLine(QLineF(*ends))
        for end in ends:
            draw_marker(painter, end, theme.ACCENT)


def _readout(ramp: Ramp) -> str:
    if not ramp.area.size:
        return _("Drag up or down as well")
    return f"{'45°' if ramp.run == 1 else f'1:{ramp.run}'} · {size_text(ramp.area)}"


def _corner_at(session: MapSession, target: LayerTarget[TileLayer], pointer: MapPointer) -> Cell:
    """The nearest corner of the grid, so that a press just above a floor or just inside it starts on it."""
    (x, y), (left, top), tmx = pointer.point, target.offset, session.tmx
    return floor((x - left) / tmx.tile_width + 0.5), floor((y - top) / tmx.tile_height + 0.5)


def _on_screen(session: MapSession, target: LayerTarget[TileLayer], view: View, corner: Cell) -> QPointF:
    return view.point(*session.box_of(Area(*corner, 0, 0), target.offset)[:2])
