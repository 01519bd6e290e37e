"""Image files as surfaces, with or without a display."""

import io
import struct
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import PIL.Image
import PIL.ImageSequence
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
    with _opened(data, path) as image:
        return _surface(image, path)


def frames_of(path: Path) -> Iterator[tuple[pygame.Surface, float]]:
    """Each frame of an animated image, or the one of a still, with its milliseconds or 0."""
    with _opened(read_bytes(path), path) as image:
        for frame in PIL.ImageSequence.Iterator(image):
            yield _surface(frame, path), frame.info.get("duration", 0)


def is_animated(path: Path) -> bool:
    with suppress(InputError), _opened(read_bytes(path), path) as image:
        return bool(getattr(image, "is_animated", False))
    return False


def allow_image(size: tuple[int, int], path: Path | None) -> None:
    if max(size) > MAX_IMAGE_SIDE:
        raise InputError(
            path, msg("an image larger than the limit of {limit:,} px a side", limit=MAX_IMAGE_SIDE)
        )


@contextmanager
def _opened(data: bytes, path: Path) -> Iterator[PIL.Image.Image]:
    try:
        # Not SDL: it cannot tell a size without decoding, and it clears every pixel of an indexed image that
        # has the colour of the transparent entry.
        yield PIL.Image.open(io.BytesIO(data), formats=_FORMATS)
    except PIL.UnidentifiedImageError:
        raise InputError(
            path, msg("not an image in one of these formats: {formats}", formats=", ".join(_FORMATS))
        ) from None
    except (OSError, ValueError, SyntaxError, EOFError, IndexError, struct.error) as error:
        raise InputError(path, msg("not a readable image: {reason}", reason=str(error))) from None


def _surface(image: PIL.Image.Image, path: Path) -> pygame.Surface:
    allow_image(image.size, path)
    if image.mode.startswith("I;16"):  # `convert` would clip these greys, not scale them.
        image = image.convert("I").point(lambda grey: grey / 256)
    return pygame.image.frombytes(image.convert("RGBA").tobytes("raw", "BGRA"), image.size, "BGRA")


def cropped(image: pygame.Surface) -> pygame.Surface:
    """Without its clear margins, unless it is all clear."""
    return image.subsurface(image.get_bounding_rect() or image.get_rect())


def resized(image: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    """Enlarged crisply, or shrunk smoothly."""
    if size[0] >= image.width and size[1] >= image.height:
        return pygame.transform.scale(image, size)
    whole = PIL.Image.frombytes("RGBA", image.size, pygame.image.tobytes(image, "RGBA"))
    small = whole.resize(size, PIL.Image.Resampling.BOX)  # Unlike SDL, it gives clear pixels no weight.
    return pygame.image.frombytes(small.tobytes("raw", "BGRA"), size, "BGRA")


def png_of(image: pygame.Surface) -> bytes:
    pygame.image.save(image, png := io.BytesIO(), "png")
    return png.getvalue()


def clear_surface(size: tuple[int, int]) -> pygame.Surface:
    return pygame.Surface(size, pygame.SRCALPHA, 32)
