"""A place's second terrain sheet: a set for each row of the terrain table, and slopes for its ground."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product, starmap
from random import Random

import numpy as np

from assets.source.canvas import Canvas
from assets.source.fields import Mask, coordinates, shifted
from assets.source.places import clockworks, obstacles
from assets.source.places.inks import Ink
from assets.source.places.obstacles import SPIKES_HIT_BOX, Joins
from assets.source.places.terrain import TILE, SlopingGround, castle_stone, grave_earth
from assets.source.places.tileset import Shape, Tileset, ground_tiles

Piece = Callable[[Joins, int], Canvas]

_MIDDLE = Joins(left=True, right=True)
_ROW = (Joins(), Joins(right=True), _MIDDLE, Joins(left=True))
_COLUMN = (Joins(), Joins(down=True), Joins(up=True, down=True), Joins(up=True))
_BLOCK = tuple(starmap(Joins, product((False, True), repeat=4)))
# The height of the ground at each slope's left and right edges.
_SLOPES = ((0, 16), (16, 0), (0, 8), (8, 16), (16, 8), (8, 0))


@dataclass(frozen=True)
class TerrainLook:
    """`place` is the name of the terrain set of its solid ground."""

    place: str
    ground: SlopingGround
    one_way: Piece
    ladder: Piece
    spikes: Piece
    breakable: Piece
    crumbling: Piece


CEMETERY = TerrainLook(
    "cemetery",
    grave_earth,
    obstacles.planks,
    partial(obstacles.ladder, Ink.WOOD, Ink.GOLD),
    partial(obstacles.spikes, Ink.EARTH),
    partial(obstacles.cracked_block, Ink.ASHLAR, 0.62),
    partial(obstacles.loose_stones, Ink.BONE, Ink.GOLD),
)
CASTLE = TerrainLook(
    "castle",
    castle_stone,
    obstacles.ledge,
    partial(obstacles.ladder, Ink.STONE, Ink.GOLD),
    partial(obstacles.spikes, Ink.IRON),
    partial(obstacles.cracked_block, Ink.BONE, 0.62),
    partial(obstacles.loose_stones, Ink.CRYPT, Ink.BONE),
)
CLOCKWORKS = TerrainLook(
    "clockworks",
    clockworks.plating,
    clockworks.catwalk,
    partial(obstacles.ladder, Ink.BRONZE, Ink.BRASS),
    partial(obstacles.spikes, Ink.IRON),
    partial(obstacles.cracked_block, Ink.PATINA, 0.66),
    partial(obstacles.loose_stones, Ink.BRONZE, Ink.BRASS),
)


def terrain_sheet(name: str, look: TerrainLook) -> Tileset:
    tiles = Tileset(name, TILE, columns=16, rows=12)
    _add_pieces(tiles, "one_way", look.one_way, (*_ROW, _MIDDLE, _MIDDLE))
    _add_pieces(tiles, "ladder", look.ladder, _COLUMN)
    _add_pieces(tiles, "crumbling", look.crumbling, (*_ROW, _MIDDLE, _MIDDLE))
    _add_pieces(tiles, "breakable", look.breakable, _BLOCK)
    secret = ground_tiles(
        lambda solid, variant: _with_tell(look.ground(solid, variant), solid, variant), TILE
    )
    for number in tiles.add_set("secret", "secret", "mixed", secret):
        tiles.describe(number, terrain="secret", joins=look.place)
    for left, right in _SLOPES:
        _add_slope(tiles, look, left, right)
    for number in _add_pieces(tiles, "spikes", look.spikes, _ROW):
        tiles.add_box(number, *SPIKES_HIT_BOX)
    _add_ceiling_spikes(tiles, look.spikes(_MIDDLE, 0))
    return tiles


def _add_pieces(tiles: Tileset, row: str, draw: Piece, pieces: Sequence[Joins]) -> list[int]:
    drawn = [(edge_shape(joins), draw(joins, variant)) for variant, joins in enumerate(pieces)]
    numbers = tiles.add_set(row, row, "edge", drawn)
    for number in numbers:
        tiles.describe(number, terrain=row)
    return numbers


def edge_shape(joins: Joins) -> Shape:
    return tuple(colour for side in joins for colour in (int(side), 0))


def _add_ceiling_spikes(tiles: Tileset, floor: Canvas) -> None:
    """A stamp: a terrain set sees only its own tiles, so it cannot tell a ceiling from a floor."""
    (number,) = tiles.add("ceiling_spikes", floor.resampled(floor.x, TILE - 1 - floor.y))
    left, top, width, height = SPIKES_HIT_BOX
    tiles.describe(number, terrain="spikes")
    tiles.add_box(number, left, TILE - top - height, width, height)


def _with_tell(canvas: Canvas, solid: Mask, variant: int) -> Canvas:
    """A hairline crack, for the player who looks twice."""
    x = TILE + Random(variant).randint(5, 9)
    crack = canvas.line((x + 2, 23), (x, 25), (x + 2, 27), (x - 1, 30))
    canvas.light(crack & solid, -0.2)
    canvas.light(shifted(crack, 1, 0) & ~crack & solid, 0.22)
    return canvas


def _add_slope(tiles: Tileset, look: TerrainLook, left: int, right: int) -> None:
    """The slope and, below it on the sheet, the tile into which its turf or coping runs."""
    x, y = coordinates((3 * TILE, 3 * TILE))
    surface = 2 * TILE - left - (right - left) * (x + 0.5 - TILE) / TILE
    pair = Canvas(TILE, 2 * TILE)
    for row in (0, 1):
        solid = y + 0.5 + row * TILE >= surface
        ground = look.ground(solid, row, sloping=True)
        ground.erase(np.logical_not(solid))
        pair.place(ground.crop(TILE, TILE, TILE, TILE), 0, row * TILE)
    slope, under = tiles.pack(pair)
    tiles.describe(slope, "slope", terrain="solid", joins=look.place)
    corners = ((0, TILE), (0, TILE - left), (TILE, TILE - right), (TILE, TILE))
    tiles.add_polygon(slope, list(dict.fromkeys(corners)))
    tiles.describe(under, "under_slope", terrain="solid", joins=look.place, slope=slope)
