"""Painting an image layer."""

import math
from functools import lru_cache

import numpy as np
import pygame

from common.tmx import (
    Area,
    ImageLayer,
    Point,
)
from game.render.images import clear_surface
from game.render.stamps import OVER, Tint, nearest_pixel, scaled, stamp_of
from game.render.tile_animation import Clock

_MIN_REPEAT = 64


class ImagePainter:
    def __init__(self, layer: ImageLayer, image: pygame.Surface, offset: Point) -> None:
        self._offset, self._repeat = offset, layer.repeat
        # A tiny repeating image would take a blit for every few pixels.
        counts = [
            -(-_MIN_REPEAT // side) if on else 1 for side, on in zip(image.size, self._repeat, strict=True)
        ]
        if counts != [1, 1]:
            pixels = np.tile(pygame.surfarray.pixels2d(image), counts)
            image = clear_surface((pixels.shape[0], pixels.shape[1]))
            pygame.surfarray.pixels2d(image)[:] = pixels
        self._image = stamp_of(image, Tint.of(layer))
        self._zoomed = lru_cache(2)(self._make_zoomed)

    def paint(self, chunk: pygame.Surface, area: Area, zoom: float, clock: Clock) -> None:
        image = self._zoomed(zoom)
        xs, ys = self._starts(0, area.x, area.width, zoom), self._starts(1, area.y, area.height, zoom)
        chunk.fblits([(image, (x, y)) for y in ys for x in xs], OVER)

    def _make_zoomed(self, zoom: float) -> pygame.Surface:
        return scaled(
            self._image, (math.ceil(self._image.width * zoom), math.ceil(self._image.height * zoom))
        )

    def _starts(self, axis: int, start: int, length: int, zoom: float) -> list[int]:
        origin, period = self._offset[axis] * zoom - start, max(self._image.size[axis] * zoom, 1)
        copies = range(math.floor(-origin / period), math.ceil((length - origin) / period))
        return [nearest_pixel(origin + copy * period) for copy in copies if self._repeat[axis] or copy == 0]
