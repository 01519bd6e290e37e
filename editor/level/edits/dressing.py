"""Drawing the terrain that a map has in another place's art."""

from collections.abc import Iterable

import numpy as np

from common.level import is_solid
from common.tmx import GID_MASK, TileLayer, Tileset, TmxMap
from common.tmx.tiling import tiling_of
from common.vocabulary import SOLID
from editor.level.edits.blocks import lay
from editor.level.model.materials import TerrainMaterial, floor_gids
from editor.level.model.session import MapSession
from editor.level.model.terrain_choices import goes_with
from game.language import _


def dress_map(session: MapSession, ground: TerrainMaterial) -> None:
    """One undo step. What the place has no tiles for stays, as do props and locked layers."""
    session.choose_place(ground)
    materials = [it for it in session.terrain_materials if goes_with(it.terrain.tileset, ground)]
    slopes = session.slope_material
    with session.document.edit(_("Dress the map")) as tmx:
        tileset = (slopes or ground).terrain_in(tmx).tileset
        layers = [it for it in tmx.tile_layers if not it.locked]
        count = sum(_dress(tmx, layers, it) for it in materials if it == ground or not it.is_ground)
        count += _lay_floor(tmx, layers, tileset)
    text = _("Cells dressed in {name}: {count}").format(name=ground.terrain.tileset.name, count=count)
    session.workspace.told.emit(text)


def _dress(tmx: TmxMap, layers: Iterable[TileLayer], material: TerrainMaterial) -> int:
    count = 0
    for layer in layers:
        if material.is_ground and not is_solid(layer):
            continue
        tiling, old = tiling_of(tmx.tilesets), layer.gids.copy()
        alike = [at for at, it in enumerate(tiling.terrains) if (it.terrain or SOLID) == material.row_id]
        where, is_slope = np.isin(tiling.terrains_of(old), alike), tiling.are_slopes(old)
        if where.any():
            terrain = material.terrain_in(tmx)
            new = np.where(is_slope, tiling_of(tmx.tilesets).slopes_like(old, terrain), terrain.gids[0])
            lay(tmx, layer, layer.bounds, new, where & (new != 0))
            count += int((layer.gids != old).sum())
    return count


def _lay_floor(tmx: TmxMap, layers: Iterable[TileLayer], tileset: Tileset) -> int:
    count, others = (
        0,
        [gid for it in tmx.tilesets if it.first_gid != tileset.first_gid for gid in floor_gids(it)],
    )
    slabs = floor_gids(tileset)
    for layer in layers if slabs else ():
        where = np.isin(layer.gids & GID_MASK, others)
        layer.write(
            layer.bounds.x, layer.bounds.y, np.random.default_rng(0).choice(slabs, where.shape), where
        )
        count += int(where.sum())
    return count
