"""Image files as surfaces, with or without a display."""

import io
from pathlib import Path

import PIL.Image
import pygame

from common.errors import InputError
from common.files import read_bytes
from common.limits import MAX_IMAGE_SIDE
from common.text import msg

IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".tif", ".tiff", ".tga")
_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF", "TGA")

PIL.Image.MAX_IMAGE_PIXELS = None  # The limit is ours.


def load_image(path: Path) -> pygame.Surface:
    return decode_image(read_bytes(path), path)


def decode_image(data: bytes, path: Path) -> pygame.Surface:
    """`path` names the image in errors."""
    try:
        # Not SDL: it cannot tell a size without decoding, and it clears every pixel of an indexed image that
        # has the colour of the transparent entry.
        image: PIL.Image.Image = PIL.Image.open(io.BytesIO(data), formats=_FORMATS)
        if max(image.size) > MAX_IMAGE_SIDE:
            raise InputError(
                path, msg("an image larger than the limit of {limit:,} px a side", limit=MAX_IMAGE_SIDE)
            )
        if image.mode.startswith("I;16"):  # `convert` would clip these greys, not scale them.
            image = image.convert("I").point(lambda grey: grey / 256)
        pixels = image.convert("RGBA").tobytes("raw", "BGRA")
    except PIL.UnidentifiedImageError:
        raise InputError(
            path, msg("not an image in one of these formats: {formats}", formats=", ".join(_FORMATS))
        ) from None
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise InputError(path, msg("not a readable image: {reason}", reason=str(error))) from None
    return pygame.image.frombytes(pixels, image.size, "BGRA")


def clear_surface(size: tuple[int, int]) -> pygame.Surface:
    return pygame.Surface(size, pygame.SRCALPHA, 32)
