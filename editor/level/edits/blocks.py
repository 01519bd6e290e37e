"""Edits to a block of cells, after which solid terrain has mended its edges."""

import numpy as np

from common.level import is_solid
from common.tmx import (
    Area,
    Gids,
    TileLayer,
    TmxMap,
)
from editor.level.model.materials import terrains_in
from editor.level.model.shapes import Mask


def erase(tmx: TmxMap, layer: TileLayer, area: Area, where: Mask) -> None:
    """Empty cells. Solid terrain mends its edges round the hole."""
    erased = layer.read(area)[where]
    layer.write(area.x, area.y, 0, where)
    for terrain in terrains_in(tmx) if is_solid(layer) else ():
        if terrain.holds(erased).any():
            terrain.erase(layer, area.x, area.y, where)


def put_block(tmx: TmxMap, layer: TileLayer, x: int, y: int, gids: Gids) -> None:
    """Lay a block's tiles, leaving what is under its empty cells. Solid terrain joins its new neighbours."""
    layer.write(x, y, gids, gids != 0)
    for terrain in terrains_in(tmx) if is_solid(layer) else ():
        if (held := terrain.holds(gids)).any():
            terrain.paint(layer, x, y, held)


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
    """Mend solid terrain along the sides of an area that was, or has become, the edge of the map."""
    rim = np.pad(
        np.zeros((max(area.height - 2, 0), max(area.width - 2, 0)), np.bool_), 1, constant_values=True
    )
    for layer in filter(is_solid, tmx.tile_layers if area.size else ()):
        for terrain in terrains_in(tmx):
            if (held := terrain.holds(layer.read(area)) & rim[: area.height, : area.width]).any():
                terrain.paint(layer, area.x, area.y, held)
