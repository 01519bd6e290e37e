"""A whole map as one picture, framed as Tiled 1.8's `tmxrasterizer` frames it."""

import io

import numpy as np
import pygame

from common.errors import InputError
from common.limits import MAX_IMAGE_SIDE
from common.text import msg
from common.tmx import Area, Box, GroupLayer, TmxMap
from game.render.images import clear_surface
from game.render.tilemap import Layers, MapRenderer

_TILED_CHUNK = 16
_PIECE = 2048


def map_picture(tmx: TmxMap) -> pygame.Surface:
    """Its tiles and images on a clear ground, with no parallax. A file that cannot be drawn is an error."""
    renderer = MapRenderer(tmx, smooth=True)
    if problems := renderer.problems():
        raise problems[0]
    frame = _frame(tmx)
    if frame.size > MAX_IMAGE_SIDE**2:
        cause = msg(
            "its picture would be {width:,}×{height:,} px, more than the limit of {limit:,}×{limit:,}",
            width=frame.width,
            height=frame.height,
            limit=MAX_IMAGE_SIDE,
        )
        raise InputError(tmx.path, cause)
    picture = clear_surface((max(frame.width, 1), max(frame.height, 1)))
    # Piece by piece, or the renderer would keep a second copy of it all.
    for piece in Area(0, 0, frame.width, frame.height).blocks(_PIECE, _PIECE):
        picture.set_clip(piece)
        renderer.draw(picture, (frame.x, frame.y), 0, ~Layers.COLOUR, parallax=False)
    picture.set_clip(None)
    return picture


def map_png(tmx: TmxMap) -> bytes:
    file = io.BytesIO()
    pygame.image.save(map_picture(tmx), file, "map.png")
    return file.getvalue()


def _frame(tmx: TmxMap) -> Area:
    """The map's cells, and wherever any layer's offset would put them."""
    cells = _painted_chunks(tmx) if tmx.infinite else tmx.bounds
    width, height = tmx.tile_width, tmx.tile_height
    frame = tiles = Area(cells.x * width, cells.y * height, cells.width * width, cells.height * height)
    for layer in tmx.all_layers:
        if not isinstance(layer, GroupLayer):
            x, y = layer.offset
            frame = frame.union(Area.around(Box(tiles.x + x, tiles.y + y, tiles.width, tiles.height)))
    return frame


def _painted_chunks(tmx: TmxMap) -> Area:
    """Tiled bounds an infinite map by its own chunks that hold a tile, however the file is cut."""
    cells = Area(0, 0, 0, 0)
    for layer in tmx.tile_layers:
        rows, columns = (np.flatnonzero(layer.gids.any(axis=axis)).tolist() for axis in (1, 0))
        if rows:
            for x, y in ((columns[0], rows[0]), (columns[-1], rows[-1])):
                cell = Area(layer.bounds.x + x, layer.bounds.y + y, 1, 1)
                cells = cells.union(cell.blocks(_TILED_CHUNK, _TILED_CHUNK)[0])
    return cells if cells.size else Area(0, 0, 1, 1)
