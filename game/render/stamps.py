"""Pictures made ready to paint on a chunk: tinted, flipped, scaled and turned as Tiled does it.

Stamps and chunks hold colours premultiplied by alpha, as Qt's do. pygame's ordinary blit is right only where
one of the two pixels is opaque or clear, and resampling would let the colour of clear pixels bleed.
"""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import PIL.Image
import pygame
from pygame import Vector2

from common.tmx import FLIP_DIAGONAL, FLIP_X, FLIP_Y, Box, Colour, Layer, Tileset

OVER = pygame.BLEND_PREMULTIPLIED
_UNTINTED = (255, 255, 255, 255)
_TIE = 1e-4  # As in Qt, a pixel whose centre is exactly on an edge takes what is left of it or above.


class Tint(NamedTuple):
    colour: Colour = _UNTINTED
    opacity: float = 1.0

    @classmethod
    def of(cls, layer: Layer, opacity: float = 1.0) -> "Tint":
        return cls(layer.tint, layer.opacity * opacity)


def stamp_of(image: pygame.Surface, tint: Tint) -> pygame.Surface:
    """A premultiplied copy of an ordinary picture."""
    pixels = _channels(image, "RGBA").convert("RGBa")
    red, green, blue, alpha = tint.colour
    if tint.colour != _UNTINTED:
        # Tiled lays the picture over white to tint it, so translucent pixels come out paler.
        over_white = np.array(pixels)
        over_white[..., :3] += 255 - over_white[..., 3:]
        pixels = PIL.Image.frombytes("RGBA", image.size, over_white.tobytes())
        pixels = pixels.point(_times(blue, green, red, 255)).convert("RGBa").point(_times(*[alpha] * 4))
    if tint.opacity < 1:
        pixels = pixels.point(_times(*[255 * int(tint.opacity * 256) >> 8] * 4))
    return _surface(pixels)


def unpremultiplied(chunk: pygame.Surface) -> pygame.Surface:
    """An ordinary picture again."""
    return _surface(PIL.Image.frombytes("RGBa", chunk.size, _channels(chunk).tobytes()).convert("RGBA"))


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


def scaled(stamp: pygame.Surface, size: tuple[int, int], smooth: bool = False) -> pygame.Surface:
    """Crisp when enlarged, and averaged when shrunk so that thin lines do not flicker; or `smooth`."""
    if size == stamp.size:
        return stamp
    if smooth or size[0] >= stamp.width or size[1] >= stamp.height:
        return stretched(stamp, size, Vector2(), Vector2(size[0], 0), Vector2(0, size[1]), smooth)
    return _surface(_channels(stamp).resize(size, PIL.Image.Resampling.BOX))


def stretched(
    stamp: pygame.Surface,
    size: tuple[int, int],
    corner: Vector2,
    across: Vector2,
    down: Vector2,
    smooth: bool,
) -> pygame.Surface:
    """A surface of that size, with the stamp's top left at `corner` and its sides along two vectors."""
    area = across.cross(down)
    a, b = down[1] * stamp.width / area, -down[0] * stamp.width / area
    d, e = -across[1] * stamp.height / area, across[0] * stamp.height / area
    # A blend needs no tie broken unless an edge is between pixels, and Pillow would round its result down.
    x, y = (it + _TIE if it % 1 or not smooth else it for it in corner)
    inverse = a, b, -a * x - b * y, d, e, -d * x - e * y
    sampling = PIL.Image.Resampling.BILINEAR if smooth else PIL.Image.Resampling.NEAREST
    return _surface(_channels(stamp).transform(size, PIL.Image.Transform.AFFINE, inverse, sampling))


def _channels(image: pygame.Surface, mode: str = "RGBX") -> PIL.Image.Image:
    """Blue, green, red and alpha, whatever the mode calls them. In "RGBX" Pillow treats all four alike."""
    pixels = np.ascontiguousarray(pygame.surfarray.pixels2d(image).T)
    return PIL.Image.frombuffer(mode, image.size, pixels, "raw", mode, 0, 1)


def _surface(pixels: PIL.Image.Image) -> pygame.Surface:
    return pygame.image.frombytes(pixels.tobytes(), pixels.size, "BGRA")


@lru_cache(maxsize=64)
def _times(*factors: int) -> list[int]:
    """A table for `point` that multiplies each channel by its factor, out of 255."""
    return [(value * factor + 127) // 255 for factor in factors for value in range(256)]
