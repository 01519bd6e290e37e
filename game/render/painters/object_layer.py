"""Painting the tile objects of an object layer."""

import math
from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache

import pygame

from common.limits import MAX_IMAGE_SIDE
from common.tmx import (
    FLIP_X,
    FLIP_Y,
    Area,
    Box,
    Colour,
    MapObject,
    ObjectLayer,
    Tileset,
)
from game.render.images import clear_surface
from game.render.stamps import Clock, colour_of, fitted, flipped, nearest_pixel, scaled, tinted
from game.render.tilesets import TileImages, placeholder

_BUCKET = 1024
_MAX_STAMP_PIXELS = 32_000_000


class ObjectPainter:
    """Keeps its tile objects in buckets by place, so that a chunk's cost does not grow with the map."""

    def __init__(
        self, layer: ObjectLayer, images: TileImages, skip: Callable[[MapObject], bool], smooth: bool
    ) -> None:
        self._layer, self._images, self._skip, self._smooth = layer, images, skip, smooth
        self._boxes: dict[MapObject, Box] = {}
        self._buckets: defaultdict[Area | None, set[MapObject]] = defaultdict(set)
        self._order: dict[MapObject, int] = {}
        self._stamp = lru_cache(256)(self._make_stamp)
        for thing in layer.objects:
            self.update(thing)

    def update(self, thing: MapObject) -> list[Box]:
        """Take note of an edited object, and return the places to paint again."""
        stale = []
        if old := self._boxes.pop(thing, None):
            stale.append(old)
            for bucket in _buckets(old):
                self._buckets[bucket].discard(thing)
        if thing.tile and thing.layer is self._layer and thing.visible and not self._skip(thing):
            stale.append(box := thing.box)
            self._boxes[thing] = box
            self._order.clear()
            for bucket in _buckets(box):
                self._buckets[bucket].add(thing)
        return stale

    def paint(self, chunk: pygame.Surface, area: Area, zoom: float, clock: Clock) -> None:
        if not self._boxes:
            return
        view = Box(*(part / zoom for part in area.grown(1)))
        buckets = _buckets(view)
        near = (
            self._boxes
            if None in buckets
            else {it for at in (None, *buckets) for it in self._buckets.get(at, ())}
        )
        things = [thing for thing in near if self._boxes[thing].overlaps(view)]
        self._order = self._order or {thing: index for index, thing in enumerate(self._layer.objects)}
        by_y = self._layer.sorts_by_y
        for thing in sorted(things, key=lambda it: (it.position[1] * by_y, self._order[it])):
            if tile := thing.tile:
                width, height = thing.size
                size = abs(width * zoom), abs(height * zoom)
                flips = tile[2] ^ FLIP_X * (width < 0) ^ FLIP_Y * (height < 0)
                colour = colour_of(self._layer, thing.opacity)
                image = self._stamp(tile[0], clock.shown(*tile[:2]), flips, size, thing.rotation, colour)
                box = self._boxes[thing]
                x, y = (box.x + box.width / 2) * zoom, (box.y + box.height / 2) * zoom
                chunk.blit(
                    image,
                    (
                        nearest_pixel(x - image.width / 2) - area.x,
                        nearest_pixel(y - image.height / 2) - area.y,
                    ),
                )

    def _make_stamp(
        self,
        tileset: Tileset,
        tile_id: int,
        flips: int,
        room: tuple[float, float],
        rotation: float,
        colour: Colour,
    ) -> pygame.Surface:
        pixels = sum(room) ** 2 / 2 if rotation else math.prod(room)
        if pixels > _MAX_STAMP_PIXELS or max(room) > MAX_IMAGE_SIDE:
            return clear_surface((0, 0))
        image = self._images.tile(tileset, tile_id)
        _, _, width, height = fitted(tileset, image.size, room) if image else (0, 0, *room)
        size = max(nearest_pixel(width), 1), max(nearest_pixel(height), 1)
        image = (
            tinted(flipped(scaled(image, size, self._smooth), flips), colour) if image else placeholder(size)
        )
        return pygame.transform.rotate(image, -rotation) if rotation else image


def _buckets(box: Box) -> list[Area] | list[None]:
    """A box too large for buckets goes in the one called None, which every chunk looks in."""
    if max(box.width, box.height) > 8 * _BUCKET:
        return [None]
    return Area.around(box).blocks(_BUCKET, _BUCKET)
