"""Image files as surfaces, with or without a display."""

import io
from pathlib import Path

import PIL.Image
import pygame

from common.errors import InputError
from common.files import read_bytes
from common.limits import MAX_IMAGE_SIDE
from common.text import msg

_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF", "TGA")

PIL.Image.MAX_IMAGE_PIXELS = None  # Pillow only reads headers here, and the limit is ours.


def load_image(path: Path) -> pygame.Surface:
    return decode_image(read_bytes(path), path)


def decode_image(data: bytes, path: Path) -> pygame.Surface:
    """`path` names the image in errors."""
    try:
        # SDL cannot tell an image's size without decoding it.
        header = PIL.Image.open(io.BytesIO(data), formats=_FORMATS)
        if max(header.size) > MAX_IMAGE_SIDE:
            raise InputError(
                path, msg("an image larger than the limit of {limit:,} px a side", limit=MAX_IMAGE_SIDE)
            )
        image = pygame.image.load(io.BytesIO(data), f"image.{header.format}")
    except PIL.UnidentifiedImageError:
        raise InputError(
            path, msg("not an image in one of these formats: {formats}", formats=", ".join(_FORMATS))
        ) from None
    except (pygame.error, OSError, ValueError) as error:
        raise InputError(path, msg("not a readable image: {reason}", reason=str(error))) from None
    # `convert_alpha` needs a display, and the editor has none.
    return image.convert(clear_surface((1, 1)))


def clear_surface(size: tuple[int, int]) -> pygame.Surface:
    return pygame.Surface(size, pygame.SRCALPHA, 32)
