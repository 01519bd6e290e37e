"""Edits to a block of cells, after which terrain has mended its edges."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import ArrayLike

from common.balance.terrain import TerrainRow
from common.level import is_solid
from common.terrain_marks import terrain_among, tile_names
from common.tmx import Area, Autotiler, Gids, TileLayer, TmxMap
from common.tmx.tiling import tiling_of
from editor.level.model.layer_targets import is_passable, passable_layer, refusal, terrain_target
from editor.level.model.ramps import Ramp
from editor.level.model.shapes import Mask


def lay(
    tmx: TmxMap, layer: TileLayer, area: Area, gids: ArrayLike, where: Mask, *, tiles_all: bool = False
) -> None:
    """Ground on a layer that is not solid stays as it was arranged, unless a terrain tool `tiles_all`."""
    tiling_of(tmx.tilesets).lay(layer, area, gids, where, only_marked=not (tiles_all or is_solid(layer)))


def erase(tmx: TmxMap, layer: TileLayer, area: Area, where: Mask) -> None:
    lay(tmx, layer, area, 0, where)


def put_block(tmx: TmxMap, layer: TileLayer, x: int, y: int, gids: Gids) -> None:
    """Lay a block's tiles, leaving what is under its empty cells."""
    lay(tmx, layer, Area(x, y, gids.shape[1], gids.shape[0]), gids, gids != 0)


def make_way(tmx: TmxMap, rows: Mapping[str, TerrainRow], row: TerrainRow, area: Area, where: Mask) -> None:
    """Nobody can climb or walk inside a wall, so of the two, the one painted last takes the cell."""
    if is_passable(tmx, row):
        layer = terrain_target(tmx, None).layer
    else:
        layer = passable_layer(tmx) if row.blocks == "all" else None
    if layer is None or refusal([layer]):
        return
    gids = layer.read(area)
    there = {
        gid: rows.get(terrain_among(tile_names(layer, tmx, gid), rows))
        for gid in np.unique(gids[where]).tolist()
    }
    if in_the_way := [
        gid for gid, it in there.items() if gid and it and (is_passable(tmx, it) or it.blocks == "all")
    ]:
        erase(tmx, layer, area, where & np.isin(gids, in_the_way))


def put_ramp(tmx: TmxMap, layer: TileLayer, ground: Autotiler, ramp: Ramp) -> Mask:
    """Fill in under it, and cut away the ground that it runs through. Returns what it fills of its area."""
    tiling, area = tiling_of(tmx.tilesets), ramp.area._replace(height=ramp.area.height + 1)
    slopes, old = tiling.slopes_of(ground), layer.read(area)
    new, is_slope = old.copy(), tiling.are_slopes(old)
    grounds = [number for number, it in enumerate(tiling.terrains) if not it.terrain or it is ground]
    is_ground = np.isin(tiling.terrains_of(old), grounds)
    surface = np.array([row for row, _heights in ramp.surface])
    depth = np.arange(area.height)[:, None] - surface
    new[(depth > 0) & ((old == 0) | is_slope)] = ground.gids[0]
    # Only as far up as the ground goes without a gap, so that a platform overhead stays.
    cut = np.logical_and.accumulate((is_ground | (depth > 0))[::-1])[::-1]
    new[cut & (depth < 0)] = 0
    new[surface, np.arange(area.width)] = [slopes[heights] for _row, heights in ramp.surface]
    lay(tmx, layer, area, new, new != old, tiles_all=True)
    return np.asarray(depth[:-1] >= 0)


def move_block(tmx: TmxMap, layer: TileLayer, area: Area, shift: tuple[int, int]) -> Area:
    """Returns where it now is. It stops at the edge of the map, so that no tile is lost."""
    x, y = area.x + shift[0], area.y + shift[1]
    if not tmx.infinite:
        x, y = max(min(x, tmx.bounds.right - area.width), 0), max(min(y, tmx.bounds.bottom - area.height), 0)
    if (x, y) != area[:2]:
        gids = layer.read(area)
        erase(tmx, layer, area, gids != 0)
        put_block(tmx, layer, x, y, gids)
    return area._replace(x=x, y=y)


def retile_rim(tmx: TmxMap, area: Area) -> None:
    """Mend terrain along the sides of an area that was, or has become, the edge of the map."""
    rim = np.pad(
        np.zeros((max(area.height - 2, 0), max(area.width - 2, 0)), np.bool_), 1, constant_values=True
    )
    for layer in tmx.tile_layers if area.size else ():
        lay(tmx, layer, area, layer.read(area), rim[: area.height, : area.width])
