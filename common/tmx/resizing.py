"""Changing a finite map's size in any direction."""

from typing import TYPE_CHECKING

from common.errors import InputError
from common.text import msg
from common.tmx.geometry import Area
from common.tmx.layers import GroupLayer, ImageLayer, TileLayer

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
    distant = [it for it in tmx.all_layers if it.parallax != (1, 1) and not isinstance(it, GroupLayer)]
    # Distant layers must look the same from the same tile. Versions of Tiled disagree on the sign of the
    # parallax origin, so it moves only if they hold tiles or things, whose offsets would change play.
    moves_origin = not all(isinstance(layer, ImageLayer) for layer in distant)
    if moves_origin and (dx or dy):
        x, y = tmx.parallax_origin
        tmx.set_parallax_origin(x + dx, y + dy)
    for layer in tmx.all_layers:
        if isinstance(layer, TileLayer):
            layer._reframe(area)
        elif isinstance(layer, ImageLayer) and (dx or dy):
            (x, y), speed = layer.own_offset, (1, 1) if moves_origin else layer.parallax
            layer.set_offset(x + round(dx * speed[0]), y + round(dy * speed[1]))  # pytmx takes no fractions.
    for thing in tmx.objects:
        thing.move_by(dx, dy)
