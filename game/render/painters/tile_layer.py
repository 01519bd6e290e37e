"""Painting a tile layer."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from common.tmx import (
    FLIP_DIAGONAL,
    GID_MASK,
    Area,
    Box,
    Gids,
    TileLayer,
    Tileset,
    TmxMap,
)
from game.render.images import clear_surface
from game.render.stamps import OVER, Tint, fitted, flipped, nearest_pixel, scaled, stamp_of
from game.render.tile_animation import Clock
from game.render.tilesets import TileImages, placeholder

_SMALL_CELL = 6  # Below this many pixels, looking pixels up is quicker than blitting cells.
_STAMPS_KEPT = 8192
_BUCKET = 32  # Cells.

_Indices = NDArray[np.int_]


class _Stamp(NamedTuple):
    image: pygame.Surface
    x: int  # From the top left of the cell.
    y: int
    cell_pixels: bytes | None  # If it is tiny and exactly fills its cell.


class TilePainter:
    def __init__(self, tmx: TmxMap, layer: TileLayer, images: TileImages, smooth: bool) -> None:
        self._tmx, self._layer, self._images, self._smooth = tmx, layer, images, smooth
        self._cell = tmx.tile_width, tmx.tile_height
        self._offset = layer.offset
        self._tint = Tint.of(layer)
        self._still: dict[tuple[int, float], _Stamp] = {}
        self._stamp = lru_cache(_STAMPS_KEPT)(self._make_stamp)
        self._reach = (0, 0, 0, 0)
        self._overhanging = {it: reach for it in tmx.tilesets if any(reach := _reach(it, *self._cell))}
        self._widen_reach(layer.gids)
        self._hidden: dict[Area, set[Area]] = {}

    def update(self, cells: Area) -> Box:
        """Take note of edited cells, and return the map pixels that their tiles may cover."""
        self._widen_reach(self._layer.read(cells))
        return self.box_of(cells)

    def hide(self, cells: Area, hidden: bool) -> None:
        for bucket in cells.blocks(_BUCKET, _BUCKET):
            areas = self._hidden.setdefault(bucket, set())
            (areas.add if hidden else areas.discard)(cells)

    def box_of(self, cells: Area) -> Box:
        (width, height), (x, y), (left, up, right, down) = self._cell, self._offset, self._reach
        return Box(
            x + (cells.x - left) * width,
            y + (cells.y - up) * height,
            (cells.width + left + right) * width,
            (cells.height + up + down) * height,
        )

    def paint(
        self, chunk: pygame.Surface, area: Area, zoom: float, clock: Clock, only: Area | None = None
    ) -> None:
        """All the cells that are not hidden, or `only` some, hidden or not."""
        width, height = self._cell[0] * zoom, self._cell[1] * zoom
        x, y = area.x - nearest_pixel(self._offset[0] * zoom), area.y - nearest_pixel(self._offset[1] * zoom)
        left, up, right, down = self._reach
        first_column, first_row = math.floor(x / width) - right, math.floor(y / height) - down
        columns = math.ceil((x + area.width) / width) + left - first_column
        rows = math.ceil((y + area.height) / height) + up - first_row
        cells = Area(first_column, first_row, columns, rows).intersection(self._layer.bounds)
        cells = cells.intersection(only) if only else cells
        gids = self._layer.gids[cells.within(self._layer.bounds)]
        if self._hidden and cells.size and not only:
            gids = self._without_hidden(gids, cells)
        if not (cells.size and gids.any()):
            return
        lefts = np.floor(np.arange(cells.x, cells.right + 1) * width + 0.5).astype(int) - x
        tops = np.floor(np.arange(cells.y, cells.bottom + 1) * height + 0.5).astype(int) - y
        if max(width, height) < _SMALL_CELL:
            gids = self._look_up(chunk, gids, lefts, tops, zoom, clock)
        step_x, step_y = (-1 if side in self._tmx.render_order else 1 for side in ("left", "up"))
        gids, lefts, tops = gids[::step_y, ::step_x], lefts[:-1][::step_x], tops[:-1][::step_y]
        at_rows, at_columns = np.nonzero(gids)
        present = gids[at_rows, at_columns].tolist()
        stamps = {gid: self._shown(gid, zoom, clock) for gid in set(present)}
        places = zip(
            map(stamps.__getitem__, present), lefts[at_columns].tolist(), tops[at_rows].tolist(), strict=True
        )
        chunk.fblits([(image, (left + dx, top + dy)) for (image, dx, dy, _), left, top in places], OVER)

    def _without_hidden(self, gids: Gids, cells: Area) -> Gids:
        gids = gids.copy()
        for bucket in cells.blocks(_BUCKET, _BUCKET):
            for hidden in self._hidden.get(bucket, ()):
                if (part := hidden.intersection(cells)).size:
                    gids[part.within(cells)] = 0
        return gids

    def _widen_reach(self, gids: Gids) -> None:
        """A tileset of large images, kept for objects, must not slow a layer that has none of them."""
        for tileset, reach in list(self._overhanging.items()):
            later = (it.first_gid for it in self._tmx.tilesets if it.first_gid > tileset.first_gid)
            ids = gids & GID_MASK
            if ((ids >= tileset.first_gid) & (ids < min(later, default=GID_MASK))).any():
                left, up, right, down = map(max, self._reach, reach)
                self._reach = left, up, right, down
                del self._overhanging[tileset]

    def _look_up(
        self, chunk: pygame.Surface, gids: Gids, lefts: _Indices, tops: _Indices, zoom: float, clock: Clock
    ) -> Gids:
        """Paint tiny cells pixel by pixel, all at once. Returns the odd-sized ones, left to blit."""
        xs = np.arange(max(lefts[0], 0), min(lefts[-1], chunk.width))
        ys = np.arange(max(tops[0], 0), min(tops[-1], chunk.height))
        columns, rows = np.searchsorted(lefts, xs, "right") - 1, np.searchsorted(tops, ys, "right") - 1
        (seen_columns, by_x), (seen_rows, by_y) = (
            np.unique(it, return_inverse=True) for it in (columns, rows)
        )
        seen = gids.take(seen_rows, 0).take(seen_columns, 1)
        distinct = np.unique(seen)
        stamps = {gid: self._shown(gid, zoom, clock) for gid in distinct.tolist()}
        width, height = (math.ceil(side * zoom) for side in self._cell)
        if seen.size:
            blank = bytes(4 * width * height)
            atlas = np.frombuffer(
                b"".join(stamp.cell_pixels or blank for stamp in stamps.values()), np.uint32
            )
            places = (np.searchsorted(distinct, seen) * (width * height)).take(by_x, 1)
            places += (xs - lefts[columns]).clip(max=width - 1)
            places = places.take(by_y, 0)
            places += ((ys - tops[rows]).clip(max=height - 1) * width)[:, None]
            pixels = pygame.image.frombuffer(atlas.take(places).data, (len(xs), len(ys)), "BGRA")
            chunk.blit(pixels, (int(xs[0]), int(ys[0])), special_flags=OVER)
        if width == height == 1:
            return gids[:0]
        if seen.shape != gids.shape and any(self._reach):  # Cells just outside may reach in.
            stamps = {gid: self._shown(gid, zoom, clock) for gid in np.unique(gids).tolist()}
        others = [gid for gid, stamp in stamps.items() if gid and not stamp.cell_pixels]
        return np.where(np.isin(gids, others), gids, 0) if others else gids[:0]

    def _shown(self, gid: int, zoom: float, clock: Clock) -> _Stamp:
        if stamp := self._still.get((gid, zoom)):
            return stamp
        tileset = self._tmx.tileset_of(gid)
        tile_id = (gid & GID_MASK) - (tileset.first_gid if tileset else 0)
        if tileset and (animation := self._images.animation(tileset, tile_id)):
            return self._stamp(tileset, tile_id, clock.shown(animation), gid & ~GID_MASK, zoom)
        if len(self._still) >= _STAMPS_KEPT:
            self._still.clear()
        stamp = self._still[gid, zoom] = self._make_stamp(tileset, tile_id, tile_id, gid & ~GID_MASK, zoom)
        return stamp

    def _make_stamp(
        self, tileset: Tileset | None, tile_id: int, frame: int, flips: int, zoom: float
    ) -> _Stamp:
        cell = math.ceil(self._cell[0] * zoom), math.ceil(self._cell[1] * zoom)
        image = tileset and self._images.tile(tileset, frame)
        if not (tileset and image):
            # Flip bits on no tile at all leave the cell empty.
            return _cell_stamp(
                stamp_of(placeholder(cell), Tint()) if tileset or tile_id else clear_surface(cell)
            )
        own = self._images.tile(tileset, tile_id)  # Every frame is stretched to the size of the tile itself.
        room = own.size if own and not tileset.fits_grid else self._cell
        x, y, width, height = fitted(tileset, image.size, room)
        x, y = x + tileset.offset[0] * width / image.width, y + tileset.offset[1] * height / image.height
        if flips & FLIP_DIAGONAL:
            room, width, height = room[::-1], height, width
        y += self._cell[1] - room[1]
        fills_cell = (x, y, width, height) == (0, 0, *self._cell) or cell == (1, 1)
        size = cell if fills_cell else (math.ceil(width * zoom), math.ceil(height * zoom))
        image = scaled(flipped(stamp_of(image, self._tint), flips), size, self._smooth)
        return (
            _cell_stamp(image)
            if fills_cell
            else _Stamp(image, nearest_pixel(x * zoom), nearest_pixel(y * zoom), None)
        )


def _cell_stamp(image: pygame.Surface) -> _Stamp:
    return _Stamp(
        image, 0, 0, pygame.image.tobytes(image, "BGRA") if max(image.size) <= _SMALL_CELL else None
    )


def _reach(tileset: Tileset, width: int, height: int) -> tuple[int, int, int, int]:
    """How many cells of that size one of its tiles may overhang its own: left, up, right and down."""
    sizes = [(tileset.tile_width, tileset.tile_height), *map(tileset.tile_size, tileset.tiles)]
    sides = [side for size in sizes for side in size]
    # A diagonal flip swaps a tile's sides.
    side = max(*sides, width, height) if tileset.fits_grid else max(sides)
    # A tile or a frame that is stretched has its offset stretched too.
    stretch = side / max(min(sides), 1) if tileset.fits_grid or not tileset.image else 1
    (left, right), (up, down) = (sorted((offset, offset * stretch)) for offset in tileset.offset)
    overhangs = -left / width, (side - up) / height - 1, (right + side) / width - 1, down / height
    cells = [max(math.ceil(it), 0) for it in overhangs]
    return cells[0], cells[1], cells[2], cells[3]
