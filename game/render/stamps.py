"""Tiles made ready to blit: flipped, scaled, turned and tinted as Tiled does it."""

import math
from bisect import bisect_right
from itertools import accumulate

import PIL.Image
import pygame

from common.measures import TICKS_A_SECOND
from common.tmx import FLIP_DIAGONAL, FLIP_X, FLIP_Y, Box, Colour, Layer, Tileset

_UNTINTED = (255, 255, 255, 255)


class Clock:
    """Tells which frame each animated tile shows, and notes when the first of those asked about changes."""

    def __init__(self, tick: int) -> None:
        self._now = tick * 1000 // TICKS_A_SECOND
        self.first_tick = float("-inf")
        self.end_tick = float("inf")
        self.frames: dict[tuple[Tileset, int], int] = {}  # What each animated tile was told to show.

    def shown(self, tileset: Tileset, tile_id: int) -> int:
        tile = tileset.tiles.get(tile_id)
        if not (tile and tile.frames):
            return tile_id
        ends = list(accumulate(frame.milliseconds for frame in tile.frames))
        if not ends[-1]:
            return tile.frames[0].tile_id
        into = self._now % ends[-1]
        index = bisect_right(ends, into)
        end = self._now - into + ends[index]
        self.first_tick = max(
            self.first_tick, (end - tile.frames[index].milliseconds) * TICKS_A_SECOND / 1000
        )
        self.end_tick = min(self.end_tick, end * TICKS_A_SECOND / 1000)
        self.frames[tileset, tile_id] = tile.frames[index].tile_id
        return tile.frames[index].tile_id


def colour_of(layer: Layer, opacity: float = 1.0) -> Colour:
    """The layer's tint with its opacity, as one colour to multiply by."""
    red, green, blue, alpha = layer.tint
    return red, green, blue, round(alpha * layer.opacity * opacity)


def nearest_pixel(position: float) -> int:
    """`round` sends halves to the even side, which would make tiles uneven."""
    return math.floor(position + 0.5)


def fitted(tileset: Tileset, size: tuple[int, int], room: tuple[float, float]) -> Box:
    """Where an image goes in the room given to it: over all of it, or centred in proportion."""
    if not tileset.keeps_aspect:
        return Box(0, 0, *room)
    scale = min(room[0] / size[0], room[1] / size[1])
    return Box(
        (room[0] - size[0] * scale) / 2, (room[1] - size[1] * scale) / 2, size[0] * scale, size[1] * scale
    )


def flipped(image: pygame.Surface, flips: int) -> pygame.Surface:
    if flips & FLIP_DIAGONAL:
        image = pygame.transform.flip(pygame.transform.rotate(image, 90), False, True)
    if flips & (FLIP_X | FLIP_Y):
        image = pygame.transform.flip(image, bool(flips & FLIP_X), bool(flips & FLIP_Y))
    return image


def scaled(image: pygame.Surface, size: tuple[int, int], smooth: bool = False) -> pygame.Surface:
    """Crisp when enlarged, unless `smooth`. Averaged when shrunk, so that thin lines do not flicker."""
    if size == image.size:
        return image
    if not smooth and (size[0] >= image.width or size[1] >= image.height):
        return pygame.transform.scale(image, size)
    # pygame's `smoothscale` makes opaque pixels slightly clear, and lets the colour of clear ones bleed.
    pixels = PIL.Image.frombytes("RGBA", image.size, pygame.image.tobytes(image, "RGBA"))
    pixels = pixels.resize(size, PIL.Image.Resampling.BILINEAR if smooth else PIL.Image.Resampling.BOX)
    return pygame.image.frombytes(pixels.tobytes(), size, "RGBA").convert(image)


def tinted(image: pygame.Surface, colour: Colour) -> pygame.Surface:
    if colour == _UNTINTED:
        return image
    image = image.copy()
    image.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return image
