"""A battle map's walls and ground: the terrain that the map names, as the table's rows define it."""

from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from common.balance import Balance
from common.balance.terrain import TerrainRow
from common.level import Level
from common.tactics.grid import Cell, Grid, Ground, grid_of
from common.terrain import Terrain
from common.terrain_marks import Outline, TerrainMarks, terrain_among
from common.vocabulary import GOAL

_Rows = tuple[tuple[str, TerrainRow], ...]


def battle_grid(level: Level, balance: Balance) -> Grid:
    return _marked_grid(level.terrain, level.marks, tuple(balance.terrain.items()), (GOAL, *balance.classes))


@lru_cache(maxsize=4)
def _marked_grid(terrain: Terrain, marks: TerrainMarks, rows: _Rows, not_ground: tuple[str, ...]) -> Grid:
    """Walls win, and of other terrain in one cell the last: the higher layer, and then objects."""
    table, walls = dict(rows), terrain.solid.copy()
    ground: dict[Cell, Ground] = {}
    for name, cells in painted_cells(terrain, marks, table, not_ground):
        row = table[name]
        if row.blocks == "all":
            walls |= cells
        elif row.is_battle_ground:
            it = Ground(name, row.cost, row.cover, row.battle_damage, row.pit)
            for y, x in np.argwhere(cells).tolist():
                ground[x + terrain.first_column, y + terrain.first_row] = it
    walled = Terrain(walls, terrain.tile_size, (terrain.first_column, terrain.first_row))
    return _shared_grid(walled, tuple(ground.items())) if ground else grid_of(walled)


@lru_cache(maxsize=4)
def _shared_grid(walls: Terrain, ground: tuple[tuple[Cell, Ground], ...]) -> Grid:
    """By content, so that what a worker remembers serves the next copy of the map that it is sent."""
    return Grid(walls, {cell: it for cell, it in ground if not walls.is_solid(*cell)})


def painted_cells(
    terrain: Terrain, marks: TerrainMarks, table: Mapping[str, TerrainRow], not_ground: Collection[str]
) -> Iterator[tuple[str, NDArray[np.bool_]]]:
    for layer in marks.layers:
        names = [terrain_among(mark.names, table) for mark in layer.marks]
        for name in dict.fromkeys(filter(table.__contains__, names)):
            yield name, np.array([it == name for it in names])[layer.cells]
    # Version 1 has no row but `solid`, and no object was ever a wall there, even in a solid group.
    for mark in marks.objects if len(table) > 1 else ():
        if mark.kind not in not_ground and (name := terrain_among(mark.names, table)) in table:
            yield from ((name, _inside(outline, terrain)) for outline in mark.outlines if outline.closed)


def _inside(outline: Outline, terrain: Terrain) -> NDArray[np.bool_]:
    """The cells whose centres it encloses: a ray from each crosses an odd number of its edges."""
    xs = (np.arange(terrain.columns) + terrain.first_column + 0.5) * terrain.cell_width
    ys = (np.arange(terrain.rows) + terrain.first_row + 0.5) * terrain.cell_height
    inside = np.zeros((terrain.rows, terrain.columns), np.bool_)
    for (x1, y1), (x2, y2) in zip(outline.points, (*outline.points[1:], outline.points[0]), strict=True):
        if (rows := (y1 <= ys) != (y2 <= ys)).any():
            inside[rows] ^= xs < (x1 + (ys[rows, None] - y1) * (x2 - x1) / (y2 - y1))
    return inside
