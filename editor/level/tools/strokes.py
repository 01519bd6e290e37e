"""The drags that lay tiles: freehand, in a line, in a rectangle or in a flood."""

from functools import cached_property

import numpy as np
from PySide6.QtGui import QPainter

from common.tmx import GID_MASK, Area, Autotiler, Gids, TileLayer
from common.tmx.tiling import tiling_of
from common.vocabulary import SOLID
from editor import theme
from editor.level.edits.blocks import erase, lay, make_way, put_block
from editor.level.edits.chasms import floor_following_chasms
from editor.level.graphics.view import View
from editor.level.model import shapes
from editor.level.model.layer_targets import LayerTarget, passable_layer, refusal, terrain_target
from editor.level.model.materials import Stamp, TerrainMaterial
from editor.level.model.session import MapSession
from editor.level.model.shapes import Cell, Mask, Shape, size_text
from editor.level.overlays.overlay import draw_frame
from editor.level.tools.tool import Drag, MapPointer

Material = TerrainMaterial | Stamp | None
"""`None` erases."""


class Stroke(Drag):
    """One undo step of one material on one layer. `origin` is the cell first pressed."""

    def __init__(
        self, session: MapSession, text: str, target: LayerTarget[TileLayer], material: Material, origin: Cell
    ) -> None:
        self._session, self._target, self._material, self._origin = session, target, material, origin
        self._last: Cell | None = None
        self.gesture = self._gesture = session.document.begin(text)

    def move(self, pointer: MapPointer) -> None:
        cell = self._target.cell_at(self._session.tmx, pointer.point)
        if cell != self._last:
            self._extend_to(cell)
            self._last = cell

    def finish(self) -> None:
        self._session.follow_layer(
            self._target.layer or self._session.tmx.find_layer(self._target.name, TileLayer)
        )

    def _extend_to(self, cell: Cell) -> None:
        raise NotImplementedError

    @cached_property
    def _ink(self) -> Autotiler | Gids | None:
        material, tmx = self._material, self._session.tmx
        if isinstance(material, TerrainMaterial):
            return material.terrain_in(tmx)
        return material.gids_in(tmx) if material else None

    def _lay(self, parts: list[Shape], *, replace: bool = False) -> None:
        tmx = self._session.tmx
        parts = [part for part in parts if tmx.infinite or part[0].intersection(tmx.bounds).size]
        with self._gesture.edit(replace=replace):
            if replace:
                vars(self).pop("_ink", None)  # Its tileset may have been taken back with the rest.
            for area, mask in parts if self._material or self._target.layer else ():
                with floor_following_chasms(self._session, area):
                    self._lay_part(area, mask)

    def _lay_part(self, area: Area, mask: Mask) -> None:
        tmx, rows = self._session.tmx, self._session.balance.terrain
        layer, ink = self._target.layer_in(tmx), self._ink
        if ink is None:
            self._erase(layer, area, mask)
        elif isinstance(ink, Autotiler):
            if not self._target.is_scenery:
                make_way(tmx, rows, rows[ink.terrain or SOLID], area, mask)
            lay(tmx, layer, area, ink.gids[0], mask, tiles_all=self._target.is_scenery)
        else:
            self._repeat(layer, ink, area, mask)

    def _erase(self, layer: TileLayer, area: Area, mask: Mask) -> None:
        """To the designer, the passable layer is part of the terrain."""
        tmx = self._session.tmx
        lay(tmx, layer, area, 0, mask, tiles_all=self._target.is_scenery)
        passable = passable_layer(tmx)
        if passable and layer is terrain_target(tmx, None).layer and not refusal([passable]):
            erase(tmx, passable, area, mask)

    def _repeat(self, layer: TileLayer, gids: Gids, area: Area, mask: Mask) -> None:
        """Cover a shape with copies of a stamp, side by side."""
        first = footprint(self._material, self._origin)
        rows = (np.arange(area.y, area.bottom) - first.y) % first.height
        columns = (np.arange(area.x, area.right) - first.x) % first.width
        block = np.where(mask, gids[np.ix_(rows, columns)], np.uint32(0))
        if gids.size == 1:  # A single tile is laid as it is, which is how to overrule the automatic edges.
            layer.write(area.x, area.y, block, block != 0)
        else:
            put_block(self._session.tmx, layer, area.x, area.y, block)

    def _trail(self, start: Cell, end: Cell) -> list[Shape]:
        """The cells between two, or for a large stamp, whole copies that do not overlap."""
        first = footprint(self._material, self._origin)
        if first.size == 1:
            return [shapes.line(start, end)]
        copies = dict.fromkeys(self._copy_at(cell) for cell in shapes.cells_between(start, end))
        return [shapes.whole(area) for area in copies]

    def _copy_at(self, cell: Cell) -> Area:
        first = footprint(self._material, self._origin)
        across = round((cell[0] - self._origin[0]) / first.width)
        down = round((cell[1] - self._origin[1]) / first.height)
        return first._replace(x=first.x + across * first.width, y=first.y + down * first.height)


class Freehand(Stroke):
    def _extend_to(self, cell: Cell) -> None:
        self._lay(self._trail(self._last or cell, cell))


class Straight(Stroke):
    def _extend_to(self, cell: Cell) -> None:
        self._lay(self._trail(self._origin, cell), replace=True)
        self.readout = size_text(shapes.span(self._origin, cell))


class Rectangle(Stroke):
    def _extend_to(self, cell: Cell) -> None:
        tmx = self._session.tmx
        area = self._copy_at(self._origin).union(self._copy_at(cell))
        self._area = area if tmx.infinite else area.intersection(tmx.bounds)
        self._lay([shapes.whole(self._area)] if self._area.size else [], replace=True)
        self.readout = size_text(self._area)

    def paint(self, painter: QPainter, view: View) -> None:
        colour = theme.ACCENT if self._material else theme.ERROR
        draw_frame(painter, view.rect(*self._session.box_of(self._area, self._target.offset)), colour)


class Flood(Stroke):
    def _extend_to(self, cell: Cell) -> None:
        tmx, layer = self._session.tmx, self._target.layer
        if self._last or not tmx.bounds.contains(*cell):
            return
        bounds, tiling = tmx.bounds, tiling_of(tmx.tilesets)
        alike, at = shapes.whole(bounds)[1], (cell[1] - bounds.y, cell[0] - bounds.x)
        layers = {layer}
        if isinstance(self._material, TerrainMaterial) or layer is passable_layer(tmx):
            layers.add(terrain_target(tmx, None).layer)  # Walls bound it, though they are on another layer.
        for each in filter(None, layers):
            gids = each.read(bounds)
            owners = tiling.terrains_of(gids)
            alike &= owners == owners[at] if owners[at] >= 0 else gids & GID_MASK == gids[at] & GID_MASK
        area, mask = shapes.flood(bounds, alike, cell)
        before = layer.read(area) if layer else None
        self._lay([(area, mask)])
        if layer and before is not None and (slopes := mask & tiling.are_slopes(before)).any():
            self._keep_slopes(layer, area, before, slopes)

    def _keep_slopes(self, layer: TileLayer, area: Area, before: Gids, where: Mask) -> None:
        """Ground that is filled with another place's keeps its outline."""
        tmx, material = self._session.tmx, self._session.slope_material
        if material and material.ground == self._material:
            with self._gesture.edit():
                ground = material.terrain_in(tmx)
                slopes = tiling_of(tmx.tilesets).slopes_like(before, ground)
                lay(tmx, layer, area, slopes, where & (slopes != 0), tiles_all=True)


def footprint(material: Material, cell: Cell) -> Area:
    """A stamp is held by the middle of its bottom row, since most props stand on something."""
    columns, rows = (material.columns, material.rows) if isinstance(material, Stamp) else (1, 1)
    return Area(cell[0] - (columns - 1) // 2, cell[1] - rows + 1, columns, rows)
