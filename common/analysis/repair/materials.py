"""The tiles and layers that a repair uses: those of the ground beside it."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path

import numpy as np

from common.analysis.repair.cell_map import Cell
from common.analysis.repair.edits import AddLadder, Clear, Fill
from common.balance import Balance
from common.balance.terrain import TerrainRow
from common.errors import InputError
from common.level import Level
from common.platformer.surfaces import SURFACES
from common.terrain_marks import TileMark, cell_offset, terrain_among
from common.tmx import GID_MASK, Autotiler, TmxMap
from common.tmx.tiling import tiling_of


class Materials:
    """Each edit is `None` if the map has nothing to make it with."""

    def __init__(self, tmx: TmxMap, level: Level, balance: Balance, tilesets: Sequence[Path]) -> None:
        """`tilesets` are the project's, for a ladder that the map's own lack."""
        self._tmx, self._marks, self._rows, self._spare = tmx, level.marks, balance.terrain, tilesets

    def fill(self, cells: Iterable[Cell]) -> Fill | None:
        own = tuple(sorted(set(cells)))
        ground = own and self._ground_near(own[0])
        return Fill(own, *ground) if ground else None

    def clear(self, cells: Iterable[Cell]) -> Clear | None:
        area, own, layers = self._marks.area, tuple(sorted(set(cells))), []
        for layer in self._marks.layers:
            rows = {(x, y): self._row(layer.marks[layer.cells[y - area.y, x - area.x]]) for x, y in own}
            if held := tuple(it for it, row in rows.items() if row and (row.blocks == "all" or row.damage)):
                layers.append((layer.number, held))
        cleared = tuple(sorted({it for _, held in layers for it in held}))
        return Clear(cleared, tuple(layers)) if layers else None

    def ladder(self, cells: Iterable[Cell]) -> AddLadder | None:
        own = tuple(cells)
        near = self._ground_near(own[0])
        ground = near and tiling_of(self._tmx.tilesets).terrain_of(near[1])

        def suits(ladder: Autotiler) -> bool:
            """A sheet that has anything to join this ground was drawn to go with it."""
            return bool(ground and any(ground.is_named(it.joins) for it in Autotiler.all_in(ladder.tileset)))

        if ladder := max(self._ladders, key=suits, default=None):
            tileset = ladder.tileset
            return AddLadder(own, tileset.path or tileset.first_gid, int(ladder.gids[0]) - tileset.first_gid)
        return None

    @cached_property
    def _ladders(self) -> list[Autotiler]:
        def among(tmx: TmxMap) -> list[Autotiler]:
            terrains = tiling_of(tmx.tilesets).terrains
            return [it for it in terrains if (row := self._rows.get(it.terrain)) and row.climb_speed]

        if own := among(self._tmx):
            return own
        size = self._tmx.tile_width, self._tmx.tile_height
        holder = TmxMap.create(self._tmx.path, 1, 1, *size)
        for path in self._spare:
            with suppress(InputError):  # Problems lists a broken one once a map uses it.
                holder.add_tileset(path)
        return [it for it in among(holder) if (it.tileset.tile_width, it.tileset.tile_height) == size]

    def _ground_near(self, cell: Cell) -> tuple[int, int] | None:
        """The layer and tile of the nearest plain solid cell that is the top of some ground."""
        area, found = self._marks.area, []
        for layer in self._marks.layers:
            plain = np.array([self._is_plain(it) for it in layer.marks])[layer.cells]
            tops = plain & ~np.roll(plain, 1, axis=0)
            rows, columns = np.nonzero(tops if tops.any() else plain)
            if rows.size:
                away = np.abs(columns + area.x - cell[0]) + np.abs(rows + area.y - cell[1])
                at, tiles = int(away.argmin()), self._tmx.tile_layers[layer.number]
                across, down = cell_offset(self._tmx, tiles)
                gid = tiles.gid_at(int(columns[at]) + area.x - across, int(rows[at]) + area.y - down)
                is_tiled = tiling_of(self._tmx.tilesets).terrain_of(gid) is not None
                found.append((not is_tiled, int(away[at]), layer.number, gid & GID_MASK))
        return min(found)[2:] if found else None

    def _row(self, mark: TileMark) -> TerrainRow | None:
        return self._rows.get(terrain_among(mark.names, self._rows))

    def _is_plain(self, mark: TileMark) -> bool:
        row = self._row(mark)
        return bool(
            row and row.blocks == "all" and not (mark.outlines or any(it.is_in(row) for it in SURFACES))
        )
