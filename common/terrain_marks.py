"""The terrain that a map gives its cells and objects, by name. The table says what the names mean."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import cos, sin, tau
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from common.measures import subpixels
from common.terrain import Terrain
from common.text import plain_name
from common.tmx import (
    FLIP_DIAGONAL,
    FLIP_X,
    FLIP_Y,
    GID_MASK,
    Area,
    GroupLayer,
    Layer,
    MapObject,
    Point,
    Properties,
    TileLayer,
    Tileset,
    TmxMap,
)
from common.vocabulary import NO_TERRAIN, SOLID, TERRAIN, TERRAIN_LAYER

Names = tuple[str, ...]
"""What a thing and those that hold it ask to be, the nearest first."""
_ELLIPSE = [(0.5 + cos(tau * n / 16) / 2, 0.5 + sin(tau * n / 16) / 2) for n in range(16)]
_SQUARE = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)]


class Outline(NamedTuple):
    """In sub-pixels."""

    points: tuple[tuple[int, int], ...]
    closed: bool


class TileMark(NamedTuple):
    names: Names
    outlines: tuple[Outline, ...] = ()
    """From the cell's top left. None at all: the whole cell."""


class LayerMarks(NamedTuple):
    number: int
    """Its place in `TmxMap.tile_layers`."""
    marks: tuple[TileMark, ...]
    cells: NDArray[np.uint8 | np.uint32]
    """Indexes into `marks`, laid out like `Terrain.solid`."""


class ObjectMark(NamedTuple):
    id: int
    kind: str
    names: Names
    outlines: tuple[Outline, ...]


@dataclass(frozen=True, slots=True, eq=False)
class TerrainMarks:
    area: Area = Area(0, 0, 0, 0)  # noqa: RUF009 (a tuple)
    layers: tuple[LayerMarks, ...] = ()
    objects: tuple[ObjectMark, ...] = ()
    plain: Terrain | None = None
    """The solid cells alone, as they are with no table."""

    @classmethod
    def of(cls, tmx: TmxMap, area: Area, objects: Sequence[MapObject]) -> Self:
        special = [gid for tileset in tmx.tilesets for gid in _special_gids(tileset)]
        layers = (_layer_marks(tmx, *it, area, special) for it in enumerate(tmx.tile_layers))
        marks = cls(area, tuple(filter(None, layers)), tuple(_object_marks(objects)))
        tile_size = tmx.tile_width, tmx.tile_height
        return replace(marks, plain=Terrain(marks.cells_of(SOLID, (SOLID,)), tile_size, area[:2]))

    @classmethod
    def of_cells(cls, terrain: Terrain) -> Self:
        area = Area(terrain.first_column, terrain.first_row, terrain.columns, terrain.rows)
        layer = LayerMarks(0, (TileMark(()), TileMark((SOLID,))), terrain.solid.view(np.uint8))
        return cls(area, (layer,), (), terrain)

    def cells_of(self, name: str, known: Collection[str]) -> NDArray[np.bool_]:
        """The cells in which some tile has that terrain, whatever its shape."""
        cells = np.zeros((self.area.height, self.area.width), np.bool_)
        for layer in self.layers:
            wanted = np.array([terrain_among(mark.names, known) == name for mark in layer.marks])
            if wanted.any():
                cells |= wanted[layer.cells]
        return cells


def terrain_among(names: Names, known: Collection[str]) -> str:
    """The nearest name that means something, so an old map's own use of the property changes nothing."""
    return next((name for name in names if name in known or name == NO_TERRAIN), NO_TERRAIN)


def own_names(properties: Properties, *, solid_by_name: bool = False) -> Names:
    names = [plain_name(str(properties.get(TERRAIN, "")))]
    if solid_by_name or SOLID in properties:
        names.append(SOLID if solid_by_name or properties.flag(SOLID) else NO_TERRAIN)
    return tuple(filter(None, names))


def layer_names(layer: Layer | None) -> Names:
    if layer is None:
        return ()
    is_named = plain_name(layer.name) == TERRAIN_LAYER and not isinstance(layer, GroupLayer)
    return own_names(layer.properties, solid_by_name=is_named) + layer_names(layer.parent)


def tile_names(layer: Layer, tmx: TmxMap, gid: int) -> Names:
    return _tile_mark(tmx, gid, layer_names(layer)).names


def cell_offset(tmx: TmxMap, layer: TileLayer) -> tuple[int, int]:
    """How many whole cells from where its tiles are stored they collide."""
    return round(layer.offset[0] / tmx.tile_width), round(layer.offset[1] / tmx.tile_height)


@lru_cache(maxsize=64)
def _special_gids(tileset: Tileset) -> list[int]:
    """The tiles with a terrain or shapes. Kept, since the editor asks about small areas many times a drag."""
    described = (it for it in tileset.tiles.values() if it.element.children)
    return [tileset.first_gid + it.id for it in described if own_names(it.properties) or it.shapes]


def _layer_marks(
    tmx: TmxMap, number: int, layer: TileLayer, area: Area, special: list[int]
) -> LayerMarks | None:
    names = layer_names(layer)
    if not (names or special):
        return None
    across, down = cell_offset(tmx, layer)
    gids = layer.read(area._replace(x=area.x - across, y=area.y - down))
    ids = gids & GID_MASK
    marks = [TileMark(()), TileMark(names)]
    cells: NDArray[np.uint8 | np.uint32] = (ids != 0).view(np.uint8)
    if special and (is_special := np.isin(ids, special)).any():
        used, which = np.unique(gids[is_special], return_inverse=True)
        marks += [_tile_mark(tmx, gid, names) for gid in used.tolist()]
        cells = cells.astype(np.uint8 if len(marks) < 256 else np.uint32)
        cells[is_special] = which + 2
    return LayerMarks(number, tuple(marks), cells) if any(mark.names for mark in marks) else None


def _tile_mark(tmx: TmxMap, gid: int, inherited: Names) -> TileMark:
    tileset = tmx.tileset_of(gid & GID_MASK)
    tile = tileset and tileset.tiles.get((gid & GID_MASK) - tileset.first_gid)
    if not (tileset and tile):
        return TileMark(inherited)
    width, height = (tmx.tile_width, tmx.tile_height) if tileset.fits_grid else tileset.tile_size(tile.id)
    if gid & FLIP_DIAGONAL:
        width, height = height, width
    left, top = tileset.offset[0], tileset.offset[1] + tmx.tile_height - height
    corners = [(left + x * width, top + y * height) for x, y in _SQUARE]
    outlines = _tile_outlines(tileset, tile.id, gid, corners)
    cell = _outline([(x * tmx.tile_width, y * tmx.tile_height) for x, y in _SQUARE])
    is_whole = any(it.closed and sorted(it.points) == sorted(cell.points) for it in outlines)
    return TileMark(own_names(tile.properties) + inherited, () if is_whole else outlines)


def _tile_outlines(tileset: Tileset, tile_id: int, flips: int, corners: list[Point]) -> tuple[Outline, ...]:
    """A tile's collision shapes, when it is drawn between `corners`."""
    tile, (width, height) = tileset.tiles.get(tile_id), tileset.tile_size(tile_id)

    def flipped(x: float, y: float) -> Point:
        x, y = (y, x) if flips & FLIP_DIAGONAL else (x, y)
        return 1 - x if flips & FLIP_X else x, 1 - y if flips & FLIP_Y else y

    shapes = (_drawn(*shape) for shape in (tile.shapes if tile and width and height else ()))
    return tuple(
        _outline(_between(corners, [flipped(x / width, y / height) for x, y in points]), closed)
        for points, closed in shapes
        if len(points) > 1
    )


def _object_marks(objects: Sequence[MapObject]) -> Iterator[ObjectMark]:
    inherited: dict[Layer | None, Names] = {}
    for it in objects:
        layer = it.layer
        if layer not in inherited:
            inherited[layer] = layer_names(layer)
        names = own_names(it.properties)
        names = (own_names(it.own_properties) + names if names else ()) + inherited[layer]
        if names and it.shape not in ("point", "text"):
            corners, tile = it.outline, it.tile
            outlines = (tile and _tile_outlines(*tile, corners)) or (_outline(*_drawn(it.shape, corners)),)
            yield ObjectMark(it.id, it.kind, names, outlines)


def _drawn(shape: str, outline: list[Point]) -> tuple[list[Point], bool]:
    return _between(outline, _ELLIPSE) if shape == "ellipse" else outline, shape != "polyline"


def _between(corners: list[Point], shares: list[Point]) -> list[Point]:
    """Points given as shares of a rectangle's sides. It may be rotated."""
    (x, y), (right_x, right_y), _, (low_x, low_y) = corners
    return [
        (x + (right_x - x) * a + (low_x - x) * b, y + (right_y - y) * a + (low_y - y) * b) for a, b in shares
    ]


def _outline(points: list[Point], closed: bool = True) -> Outline:
    return Outline(tuple((subpixels(x), subpixels(y)) for x, y in points), closed)
