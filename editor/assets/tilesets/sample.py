"""A scrap of a map in a draft's tiles, chosen as the platform tool would choose them."""

from pathlib import Path

import numpy as np
import pygame

from common.tmx import Autotiler, TileLayer, TmxMap
from common.vocabulary import SOLID
from editor.assets.tilesets.draft import TilesetDraft
from editor.assets.tilesets.grid import Size
from editor.assets.tilesets.marks import FLOOR_MARK
from game.render.images import clear_surface, resized

_PICTURE = """
    ..........................
    ..####...ooo...#..####..o.
    ..............###.#..#..o.
    .......####....#..####..o.
    .###...####.............o.
    .###oo######...###..ooo...
    .###########...###..ooo.#.
    ..........................
"""
_CELLS = np.array([list(line) for line in _PICTURE.split()])


def sample(draft: TilesetDraft, other_row: str, tile: Size) -> pygame.Surface:
    """Its ground and one other terrain, over its floor, with tiles of that size."""
    rows, columns = _CELLS.shape
    layer = TmxMap.create(Path("sample.tmx"), columns, rows, 1).add_layer(TileLayer, "sample")
    for terrain in Autotiler.all_in(draft.tileset()):
        if (row := terrain.terrain or SOLID) in (SOLID, other_row):
            terrain.paint(layer, 0, 0, np.char.equal(_CELLS, "#" if row == SOLID else "o"))
    floors = [at for at, it in draft.by_id.items() if it == FLOOR_MARK]
    picture = clear_surface((columns * tile[0], rows * tile[1]))
    for (y, x), gid in np.ndenumerate(layer.gids):
        under = [floors[(x + 2 * y) % len(floors)]] if floors else []
        for tile_id in [*under, int(gid) - 1] if gid else under:
            picture.blit(resized(draft.tile(tile_id), tile), (x * tile[0], y * tile[1]))
    return picture
