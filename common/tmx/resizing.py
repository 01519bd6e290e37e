"""Changing a finite map's size in any direction."""

from typing import TYPE_CHECKING

from common.errors import InputError
from common.text import msg
from common.tmx.geometry import Area
from common.tmx.layers import ImageLayer, TileLayer

if TYPE_CHECKING:
    from common.tmx.document import TmxMap


def resize(tmx: "TmxMap", area: Area) -> None:
    if tmx.infinite or area == tmx.bounds:
        return
    if area.width < 1 or area.height < 1:
        raise InputError(tmx.path, msg("a map needs at least one cell"))
    tmx._allow_cells(sum(area.size - layer.bounds.size for layer in tmx.tile_layers), area)
    dx, dy = -area.x * tmx.tile_width, -area.y * tmx.tile_height
    tmx._set(width=area.width, height=area.height)
    for layer in tmx.all_layers:
        if isinstance(layer, TileLayer):
            layer._reframe(area)
        elif isinstance(layer, ImageLayer) and (dx or dy):
            x, y = layer.own_offset
            layer.set_offset(x + dx, y + dy)
    if (dx or dy) and any(layer.parallax != (1, 1) for layer in tmx.all_layers):
        # So that distant layers look the same from the same tile.
        x, y = tmx.parallax_origin
        tmx.set_parallax_origin(x + dx, y + dy)
    for thing in tmx.objects:
        thing.move_by(dx, dy)
