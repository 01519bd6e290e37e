"""Painting the tile objects of an object layer."""

import math
from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache

import pygame
from pygame import Vector2

from common.tmx import FLIP_DIAGONAL, Area, Box, MapObject, ObjectLayer, Point, Tileset
from game.render.stamps import OVER, Tint, fitted, flipped, nearest_pixel, scaled, stamp_of, stretched
from game.render.tile_animation import Clock
from game.render.tilesets import TileImages, placeholder

_BUCKET = 1024
_PLACEHOLDER_SIDE = 256  # At most. A larger one is stretched.
_THINNEST = 1e-3


class ObjectPainter:
    """Keeps its tile objects in buckets by place, so that a chunk's cost does not grow with the map."""

    def __init__(
        self, layer: ObjectLayer, images: TileImages, skip: Callable[[MapObject], bool], smooth: bool
    ) -> None:
        self._layer, self._images, self._skip, self._smooth = layer, images, skip, smooth
        self._boxes: dict[MapObject, Box] = {}
        self._outlines: dict[MapObject, list[Point]] = {}
        self._buckets: defaultdict[Area | None, set[MapObject]] = defaultdict(set)
        self._order: dict[MapObject, int] = {}
        self._hidden: set[MapObject] = set()
        self._stamp = lru_cache(256)(self._make_stamp)
        for thing in layer.objects:
            self.update(thing)

    def update(self, thing: MapObject) -> list[Box]:
        """Take note of an edited object, and return the places to paint again."""
        stale = []
        if old := self._boxes.pop(thing, None):
            stale.append(old)
            del self._outlines[thing]
            for bucket in _buckets(old):
                self._buckets[bucket].discard(thing)
        if thing.tile and thing.layer is self._layer and thing.visible and not self._skip(thing):
            outline = self._outlines[thing] = thing.outline
            stale.append(box := Box.around(outline))
            self._boxes[thing] = box
            self._order.clear()
            for bucket in _buckets(box):
                self._buckets[bucket].add(thing)
        return stale

    def hide(self, thing: MapObject, hidden: bool) -> None:
        (self._hidden.add if hidden else self._hidden.discard)(thing)

    def box_of(self, thing: MapObject) -> Box:
        return self._boxes.get(thing, Box(0, 0, 0, 0))

    def paint(
        self, chunk: pygame.Surface, area: Area, zoom: float, clock: Clock, only: MapObject | None = None
    ) -> None:
        """All the objects that are not hidden, or `only` one, hidden or not."""
        if not self._boxes:
            return
        view = Box(*(part / zoom for part in area.grown(1)))
        buckets = _buckets(view)
        near = (
            self._boxes
            if None in buckets
            else {it for at in (None, *buckets) for it in self._buckets.get(at, ())}
        )
        wanted = (it for it in near if (it is only if only else it not in self._hidden))
        things = [thing for thing in wanted if self._boxes[thing].overlaps(view)]
        self._order = self._order or {thing: index for index, thing in enumerate(self._layer.objects)}
        by_y = self._layer.sorts_by_y
        for thing in sorted(things, key=lambda it: (it.position[1] * by_y, self._order[it])):
            if tile := thing.tile:
                tileset, tile_id, flips = tile
                animation = self._images.animation(tileset, tile_id)
                frame = clock.shown(animation) if animation else tile_id
                self._paint_tile(chunk, area, zoom, thing, (tileset, frame, flips))

    def _paint_tile(
        self, chunk: pygame.Surface, area: Area, zoom: float, thing: MapObject, tile: tuple[Tileset, int, int]
    ) -> None:
        tileset, frame, flips = tile
        corner, right, _, below = (Vector2(it) * zoom - (area.x, area.y) for it in self._outlines[thing])
        across, down = right - corner, below - corner
        room = across.length(), down.length()
        if min(room) < _THINNEST:
            return
        if image := self._images.tile(tileset, frame):
            size = image.size[::-1] if flips & FLIP_DIAGONAL else image.size
            x, y, width, height = fitted(tileset, (size[0], size[1]), room)
            corner += across * x / room[0] + down * y / room[1]
            across, down = across * width / room[0], down * height / room[1]
        else:
            size = min(math.ceil(room[0]), _PLACEHOLDER_SIDE), min(math.ceil(room[1]), _PLACEHOLDER_SIDE)
        shown = max(nearest_pixel(across.length()), 1), max(nearest_pixel(down.length()), 1)
        if shown[0] < size[0] and shown[1] < size[1] and not self._smooth:
            size = shown
        stamp = self._stamp(tileset, frame, flips, size, Tint.of(self._layer, thing.opacity))
        unchanged = across == Vector2(stamp.width, 0) and down == Vector2(0, stamp.height)
        if unchanged and not (flips and self._smooth):  # Tiled puts a flipped tile between pixels too.
            chunk.blit(stamp, (nearest_pixel(corner.x), nearest_pixel(corner.y)), special_flags=OVER)
            return
        # Only the part on this chunk is made, so an object may be of any size.
        box = Box.around(
            [(it.x, it.y) for it in (corner, corner + across, corner + down, corner + across + down)]
        )
        part = Area.around(box).intersection(Area(0, 0, *chunk.size))
        if part.size:
            piece = stretched(stamp, (part.width, part.height), corner - part[:2], across, down, self._smooth)
            chunk.blit(piece, (part.x, part.y), special_flags=OVER)

    def _make_stamp(
        self, tileset: Tileset, tile_id: int, flips: int, size: tuple[int, int], tint: Tint
    ) -> pygame.Surface:
        image = self._images.tile(tileset, tile_id)
        return (
            scaled(flipped(stamp_of(image, tint), flips), size)
            if image
            else stamp_of(placeholder(size), Tint())
        )


def _buckets(box: Box) -> list[Area] | list[None]:
    """A box too large for buckets goes in the one called None, which every chunk looks in."""
    if max(box.width, box.height) > 8 * _BUCKET:
        return [None]
    return Area.around(box).blocks(_BUCKET, _BUCKET)
