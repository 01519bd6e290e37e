"""A chasm is a battle's pit whose tiles are clear, so it shows only where the floor is cut away."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from common.tmx import Area, Autotiler
from common.tmx.tiling import tiling_of
from editor.level.model.layer_targets import floor_layer, passable_layer, refusal
from editor.level.model.session import MapSession
from editor.level.model.shapes import Mask


@contextmanager
def floor_following_chasms(session: MapSession, area: Area) -> Iterator[None]:
    """After the edit, the floor is cut under each new chasm, and laid again where one has gone."""
    floor = floor_layer(session.tmx)
    if floor is None or refusal([floor]):
        yield
        return
    before = _chasms(session, area)
    yield
    after = _chasms(session, area)
    floor.write(area.x, area.y, 0, after & ~before)
    gids, counts = np.unique(floor.gids[floor.gids != 0], return_counts=True)
    if gids.size:
        floor.write(area.x, area.y, gids[counts.argmax()], before & ~after & (floor.read(area) == 0))


def _chasms(session: MapSession, area: Area) -> Mask:
    layer, tiling = passable_layer(session.tmx), tiling_of(session.tmx.tilesets)
    owners = tiling.terrains_of(layer.read(area)) if layer else np.full((area.height, area.width), -1)
    present = np.unique(owners[owners >= 0]).tolist()
    return np.isin(owners, [it for it in present if _is_chasm(session, tiling.terrains[it])])


def _is_chasm(session: MapSession, terrain: Autotiler) -> bool:
    row, tileset = session.balance.terrain.get(terrain.terrain), terrain.tileset
    tiles = (session.renderer.images.tile(tileset, int(gid) - tileset.first_gid) for gid in terrain.gids)
    return bool(row and row.pit) and any(it and not it.get_bounding_rect().width for it in tiles)
