"""The edits that a repair is made of, as plain data. Terrain mends its edges round each, as under a brush."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from common.analysis.repair.cell_map import Cell
from common.level import is_solid
from common.terrain_marks import cell_offset
from common.tmx import Area, Layer, TileLayer, TmxMap
from common.tmx.tiling import tiling_of
from common.vocabulary import CLIMBING_LAYER


@dataclass(frozen=True, slots=True)
class Fill:
    cells: tuple[Cell, ...]
    layer: int
    """Its place in `TmxMap.tile_layers`."""
    gid: int

    def apply(self, tmx: TmxMap) -> None:
        _lay(tmx, tmx.tile_layers[self.layer], self.cells, self.gid)

    def layers_in(self, tmx: TmxMap) -> list[Layer | None]:
        return [tmx.tile_layers[self.layer]]


@dataclass(frozen=True, slots=True)
class Clear:
    cells: tuple[Cell, ...]
    layers: tuple[tuple[int, tuple[Cell, ...]], ...]
    """Those of the cells in which each layer has terrain."""

    def apply(self, tmx: TmxMap) -> None:
        for layer, cells in self.layers:
            _lay(tmx, tmx.tile_layers[layer], cells, 0)

    def layers_in(self, tmx: TmxMap) -> list[Layer | None]:
        return [tmx.tile_layers[layer] for layer, _ in self.layers]


@dataclass(frozen=True, slots=True)
class AddLadder:
    cells: tuple[Cell, ...]
    tileset: Path | int
    """A file that the map may not use yet, or the first id of one that is embedded in it."""
    tile: int

    def apply(self, tmx: TmxMap) -> None:
        first_gid = self.tileset if isinstance(self.tileset, int) else tmx.add_tileset(self.tileset).first_gid
        layer = tmx.find_layer(CLIMBING_LAYER, TileLayer)
        if layer is None:
            walls = [at for at, it in enumerate(tmx.layers, 1) if isinstance(it, TileLayer) and is_solid(it)]
            layer = tmx.add_layer(TileLayer, CLIMBING_LAYER, max(walls, default=None))
        _lay(tmx, layer, self.cells, first_gid + self.tile)

    def layers_in(self, tmx: TmxMap) -> list[Layer | None]:
        return [tmx.find_layer(CLIMBING_LAYER, TileLayer)]


@dataclass(frozen=True, slots=True)
class Move:
    """In map pixels."""

    object_id: int
    start: tuple[int, int]
    end: tuple[int, int]

    def apply(self, tmx: TmxMap) -> None:
        if found := tmx.find_object(self.object_id):
            found.move_by(self.end[0] - self.start[0], self.end[1] - self.start[1])

    def layers_in(self, tmx: TmxMap) -> list[Layer | None]:
        return [found.layer] if (found := tmx.find_object(self.object_id)) else []


MapEdit = Fill | Clear | AddLadder | Move


def area_of(cells: Sequence[Cell]) -> Area:
    columns, rows = zip(*cells, strict=True)
    return Area(min(columns), min(rows), max(columns) - min(columns) + 1, max(rows) - min(rows) + 1)


def _lay(tmx: TmxMap, layer: TileLayer, cells: Sequence[Cell], gid: int) -> None:
    area, (across, down) = area_of(cells), cell_offset(tmx, layer)
    where: NDArray[np.bool_] = np.zeros((area.height, area.width), np.bool_)
    for column, row in cells:
        where[row - area.y, column - area.x] = True
    stored = area._replace(x=area.x - across, y=area.y - down)
    tiling_of(tmx.tilesets).lay(layer, stored, gid, where, only_marked=not is_solid(layer))
