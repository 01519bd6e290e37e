"""Backdrops for a view that is taller than the game's, in which their edges would show."""

import numpy as np
import pygame
from numpy.typing import NDArray

from common.tmx import Area, ImageLayer, Point
from game.render.images import clear_surface
from game.render.painters import ImagePainter
from game.render.stamps import OVER
from game.render.tile_animation import Clock

_FADE = 96
_MIRRORED = 16
_BLUR = 48


class EndlessPainter(ImagePainter):
    """An edge with no gap in it fades to its own average colour, which then goes on for ever."""

    def __init__(self, layer: ImageLayer, image: pygame.Surface, offset: Point) -> None:
        pixels = np.frombuffer(pygame.image.tobytes(image, "RGBA"), np.uint8).reshape(image.height, -1, 4)
        rows = np.concatenate([_beyond(pixels)[::-1], pixels, _beyond(pixels[::-1])])
        taller = pygame.image.frombytes(rows.tobytes(), (image.width, len(rows)), "RGBA")
        super().__init__(layer, taller.convert(clear_surface((1, 1))), (offset[0], offset[1] - _FADE))

    @staticmethod
    def suits(layer: ImageLayer) -> bool:
        """Whether it is a band that follows the camera up and down, so that players never see it end."""
        return layer.repeat == (True, False) and layer.parallax[1] < 1

    def paint(self, chunk: pygame.Surface, area: Area, zoom: float, clock: Clock) -> None:
        super().paint(chunk, area, zoom, clock)
        (top,) = self._starts(1, area.y, area.height, zoom) or [round(self._offset[1] * zoom) - area.y]
        bottom = top + self._zoomed(zoom).height
        for row, start, end in ((0, 0, top), (self._image.height - 1, bottom, area.height)):
            start, end, colour = max(start, 0), min(end, area.height), self._image.get_at((0, row))
            if colour.a and start < end:
                band = clear_surface((area.width, end - start))
                band.fill(colour)
                chunk.blit(band, (0, start), special_flags=OVER)


def _beyond(pixels: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """The rows that continue a picture past its first: its reflection, then a blur, then one colour."""
    edge = pixels[0].astype(np.float32)
    if not edge[:, 3].all():
        return np.zeros((_FADE, *edge.shape), np.uint8)
    blurred = np.mean([np.roll(edge, shift, 0) for shift in range(-_BLUR, _BLUR + 1)], 0)
    reflection = pixels[np.minimum(np.arange(_FADE), min(_MIRRORED, len(pixels) - 1))]
    distance = np.arange(1, _FADE + 1, dtype=np.float32)[:, None, None]
    faded = edge.mean(0) + (blurred - edge.mean(0)) * (1 - distance / _FADE)
    rows = faded + (reflection - faded) * np.maximum(1 - distance / _MIRRORED, 0)
    return np.asarray(rows.round(), np.uint8)
