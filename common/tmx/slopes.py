"""The slope tiles of a tileset, known by their collision shapes."""

from functools import lru_cache
from typing import NamedTuple

from common.text import plain_name
from common.tmx.tilesets import Tile, Tileset

JOINS = "joins"
"""A tile's property: the terrain set that runs on into it with no edge."""
FULL = 2
"""Heights are in halves of a cell."""
Heights = tuple[int, int]
"""At the left and at the right."""

_UNDER = "slope"  # A tile's property: the id of the slope that it lies under.
_SLACK = 0.1  # Of a tile's side. A shape drawn by hand is rarely exact.


class SlopeTile(NamedTuple):
    id: int
    heights: Heights
    joins: str
    under: int | None
    """The tile that carries its surface on into the cell below."""


@lru_cache(maxsize=256)
def slopes_in(tileset: Tileset) -> list[SlopeTile]:
    """One that does not say what it joins belongs to the tileset's first terrain set."""
    in_sets = {tile_id for it in tileset.terrain_sets for tile_id in it.tiles}
    first = tileset.terrain_sets[0].name if tileset.terrain_sets else ""
    tiles = [it for it in tileset.tiles.values() if it.id not in in_sets]
    unders = {plain_name(str(it.properties.get(_UNDER))): it.id for it in tiles}
    return [
        SlopeTile(it.id, heights, joins_of(it) or plain_name(first), unders.get(str(it.id)))
        for it in tiles
        if (heights := _heights(it, *tileset.tile_size(it.id)))
    ]


def joins_of(tile: Tile) -> str:
    return plain_name(str(tile.properties.get(JOINS, "")))


def _heights(tile: Tile, width: int, height: int) -> Heights | None:
    """`None` unless its one shape stands on the whole of its bottom edge, and has a straight, tilted top."""
    shapes = tile.shapes
    if len(shapes) != 1 or shapes[0][0] != "polygon" or not (width and height):
        return None
    sides: tuple[set[int], set[int]] = set(), set()
    for x, y in shapes[0][1]:
        across, up = x / width, (1 - y / height) * FULL
        side, level = round(across), round(up)
        is_near = abs(across - side) <= _SLACK and abs(up - level) <= _SLACK * FULL
        if not (is_near and side in (0, 1) and 0 <= level <= FULL):
            return None
        sides[side].add(level)
    left, right = (max(it, default=0) for it in sides)
    return (left, right) if left != right and all(0 in it for it in sides) else None
