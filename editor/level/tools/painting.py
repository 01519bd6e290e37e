"""The tools that paint and erase tiles."""

from functools import cached_property
from typing import ClassVar

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from common.text import N_
from common.tmx import GID_MASK, Area, Autotiler, Box, Gids, TileLayer
from editor import theme
from editor.level import shapes
from editor.level.desk import Desk
from editor.level.materials import Ground, Mask, Stamp, erase, put_block, terrains_in
from editor.level.overlay import draw_frame
from editor.level.pictures import draw_stamp
from editor.level.shapes import Cell, Shape
from editor.level.targets import Target, outside, showing_target, terrain_target
from editor.level.tools.tool import Drag, Pointer, Tool
from editor.level.view import View, grown
from game.language import _

_GHOST_OPACITY = 0.7

Material = Ground | Stamp | None
"""`None` erases."""


class _Stroke(Drag):
    """One undo step of one material on one layer. `origin` is the cell first pressed."""

    def __init__(
        self, desk: Desk, text: str, target: Target[TileLayer], material: Material, origin: Cell
    ) -> None:
        self._desk, self._target, self._material, self._origin = desk, target, material, origin
        self._last: Cell | None = None
        self.gesture = self._gesture = desk.document.begin(text)

    def move(self, pointer: Pointer) -> None:
        cell = self._target.cell_at(self._desk.tmx, pointer.point)
        if cell != self._last:
            self._reach(cell)
            self._last = cell

    def finish(self) -> None:
        self._desk.follow_layer(self._target.layer or self._desk.tmx.find_layer(self._target.name, TileLayer))

    def _reach(self, cell: Cell) -> None:
        raise NotImplementedError

    @cached_property
    def _ink(self) -> Autotiler | Gids | None:
        material, tmx = self._material, self._desk.tmx
        if isinstance(material, Ground):
            return material.terrain_in(tmx)
        return material.gids_in(tmx) if material else None

    def _lay(self, parts: list[Shape], *, replace: bool = False) -> None:
        tmx = self._desk.tmx
        parts = [part for part in parts if tmx.infinite or part[0].intersection(tmx.bounds).size]
        with self._gesture.edit(replace=replace):
            if replace:
                vars(self).pop("_ink", None)  # Its tileset may have been taken back with the rest.
            for area, mask in parts if self._material or self._target.layer else ():
                layer, ink = self._target.layer_in(tmx), self._ink
                if ink is None:
                    erase(tmx, layer, area, mask)
                elif isinstance(ink, Autotiler):
                    ink.paint(layer, area.x, area.y, mask)
                else:
                    self._repeat(layer, ink, area, mask)

    def _repeat(self, layer: TileLayer, gids: Gids, area: Area, mask: Mask) -> None:
        """Cover a shape with copies of a stamp, side by side."""
        first = _footprint(self._material, self._origin)
        rows = (np.arange(area.y, area.bottom) - first.y) % first.height
        columns = (np.arange(area.x, area.right) - first.x) % first.width
        block = np.where(mask, gids[np.ix_(rows, columns)], np.uint32(0))
        if gids.size == 1:  # A single tile is laid as it is, which is how to overrule the automatic edges.
            layer.write(area.x, area.y, block, block != 0)
        else:
            put_block(self._desk.tmx, layer, area.x, area.y, block)

    def _trail(self, start: Cell, end: Cell) -> list[Shape]:
        """The cells between two, or for a large stamp, whole copies that do not overlap."""
        first = _footprint(self._material, self._origin)
        if first.size == 1:
            return [shapes.line(start, end)]
        copies = dict.fromkeys(self._copy_at(cell) for cell in shapes.cells_between(start, end))
        return [shapes.whole(area) for area in copies]

    def _copy_at(self, cell: Cell) -> Area:
        first = _footprint(self._material, self._origin)
        across = round((cell[0] - self._origin[0]) / first.width)
        down = round((cell[1] - self._origin[1]) / first.height)
        return first._replace(x=first.x + across * first.width, y=first.y + down * first.height)


class _Freehand(_Stroke):
    def _reach(self, cell: Cell) -> None:
        self._lay(self._trail(self._last or cell, cell))


class _Straight(_Stroke):
    def _reach(self, cell: Cell) -> None:
        self._lay(self._trail(self._origin, cell), replace=True)
        self.readout = size_text(shapes.span(self._origin, cell))


class _Rectangle(_Stroke):
    def _reach(self, cell: Cell) -> None:
        tmx = self._desk.tmx
        area = self._copy_at(self._origin).union(self._copy_at(cell))
        self._area = area if tmx.infinite else area.intersection(tmx.bounds)
        self._lay([shapes.whole(self._area)] if self._area.size else [], replace=True)
        self.readout = size_text(self._area)

    def paint(self, painter: QPainter, view: View) -> None:
        colour = theme.ACCENT if self._material else theme.ERROR
        draw_frame(painter, view.rect(*self._desk.box_of(self._area, self._target.offset)), colour)


class _Flood(_Stroke):
    def _reach(self, cell: Cell) -> None:
        tmx, layer = self._desk.tmx, self._target.layer
        if self._last or not tmx.bounds.contains(*cell):
            return
        gids = layer.read(tmx.bounds) if layer else np.zeros((tmx.bounds.height, tmx.bounds.width), np.uint32)
        pressed = layer.gid_at(*cell) if layer else 0
        terrain = next((it for it in terrains_in(tmx) if it.holds(pressed)), None)
        alike = terrain.holds(gids) if terrain else gids & GID_MASK == pressed & GID_MASK
        self._lay([shapes.flood(tmx.bounds, alike, cell)])


def _footprint(material: Material, cell: Cell) -> Area:
    """A stamp is held by the middle of its bottom row, since most props stand on something."""
    columns, rows = (material.columns, material.rows) if isinstance(material, Stamp) else (1, 1)
    return Area(cell[0] - (columns - 1) // 2, cell[1] - rows + 1, columns, rows)


def size_text(area: Area) -> str:
    return f"{area.width} × {area.height}"


class _Painter(Tool):
    """Control erases instead, and Shift makes a brush draw a rectangle."""

    STROKE: ClassVar[type[_Stroke]] = _Freehand
    HINT: ClassVar[str]

    def press(self, pointer: Pointer) -> Drag | None:
        desk, target = self.desk, self._target(pointer)
        if desk.refuses(self._objection(pointer)):
            return None
        erases = self._erases(pointer)
        stroke = _Rectangle if pointer.shift and self.STROKE is _Freehand else self.STROKE
        text = _("Erase") if erases else _(self.TITLE)
        return stroke(
            desk, text, target, None if erases else self._material(), target.cell_at(desk.tmx, pointer.point)
        )

    def hint(self, pointer: Pointer) -> str:
        reason = self._objection(pointer) or outside(self.desk.tmx, pointer.point)
        return reason or _(self.HINT).format(layer=self._target(pointer).name)

    def cursor(self, pointer: Pointer) -> Qt.CursorShape:
        return Qt.CursorShape.ForbiddenCursor if self._objection(pointer) else Qt.CursorShape.CrossCursor

    def paint(self, painter: QPainter, view: View, pointer: Pointer) -> None:
        target = self._target(pointer)
        material = None if self._erases(pointer) else self._material()
        box = self.desk.box_of(
            _footprint(material, target.cell_at(self.desk.tmx, pointer.point)), target.offset
        )
        if material:
            stamp = material.sample if isinstance(material, Ground) else material
            drawn = Area.around(grown(Box(0, 0, box.width, box.height), stamp.overhang))
            seen = Area.around(view.visible._replace(x=view.visible.x - box.x, y=view.visible.y - box.y))
            painter.setOpacity(_GHOST_OPACITY)
            draw_stamp(painter, view, stamp.renderer, Box(*drawn.intersection(seen)), (box.x, box.y))
            painter.setOpacity(1)
        draw_frame(
            painter, view.rect(*box), theme.ACCENT if material else theme.ERROR, fill=0 if material else 60
        )

    def _uses_stamp(self) -> bool:
        return self.desk.prefers_stamp

    def _erases(self, pointer: Pointer) -> bool:
        return pointer.control

    def _material(self) -> Material:
        """On a map with no terrain set, the terrain tools lay the chosen tiles as they are."""
        return self.desk.stamp if self._uses_stamp() else self.desk.ground or self.desk.stamp

    def _target(self, pointer: Pointer) -> Target[TileLayer]:
        desk = self.desk
        return desk.stamp_target() if self._uses_stamp() else terrain_target(desk.tmx, desk.document.layer)

    def _objection(self, pointer: Pointer) -> str:
        if not (self._erases(pointer) or self._material()):
            return _("Choose a prop or a tile in the palette first")
        return self._target(pointer).refusal


class Platform(_Painter):
    TITLE, ICON, SHORTCUT = N_("Platform"), "shape-rectangle-plus", "P"
    TIP = N_("Drag a rectangle of solid ground or wall")
    HINT = N_('Drag a rectangle on "{layer}". Ctrl erases')
    STROKE = _Rectangle


class TerrainBrush(_Painter):
    TITLE, ICON, SHORTCUT = N_("Terrain brush"), "brush", "T"
    TIP = N_("Paint solid ground or wall. Its edges tile themselves")
    HINT = N_('Paint on "{layer}". Ctrl erases, Shift draws a rectangle')


class StampBrush(_Painter):
    TITLE, ICON, SHORTCUT = N_("Stamp brush"), "stamper", "B"
    TIP = N_("Paint props and tiles from the palette")
    HINT = N_('Stamp on "{layer}". X and Y flip, Ctrl erases, Shift fills a rectangle')


class Line(_Painter):
    TITLE, ICON, SHORTCUT = N_("Line"), "vector-line", "L"
    TIP = N_("Drag a straight line of the terrain or tiles last chosen")
    HINT = N_('Drag a line on "{layer}". Ctrl erases')
    STROKE = _Straight


class Fill(_Painter):
    TITLE, ICON, SHORTCUT = N_("Fill"), "format-color-fill", "F"
    TIP = N_("Fill an area with the terrain or tiles last chosen")
    HINT = N_('Click to fill an area of "{layer}". Ctrl erases')
    STROKE = _Flood


class Eraser(_Painter):
    TITLE, ICON, SHORTCUT = N_("Eraser"), "eraser", "E"
    TIP = N_("Erase tiles from the layer that the stroke starts on")
    HINT = N_('Erase from "{layer}". Shift erases a rectangle')

    def _erases(self, pointer: Pointer) -> bool:
        return True

    def _target(self, pointer: Pointer) -> Target[TileLayer]:
        return showing_target(self.desk.tmx, self.desk.document.layer, (pointer.point, pointer.point))
