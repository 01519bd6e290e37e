"""Image files as surfaces, with or without a display."""

import io
from pathlib import Path

import pygame

from common.errors import InputError
from common.files import read_bytes
from common.text import msg


def load_image(path: Path) -> pygame.Surface:
    try:
        image = pygame.image.load(io.BytesIO(read_bytes(path)), path.name)
    except pygame.error as error:
        raise InputError(path, msg("not a readable image: {reason}", reason=str(error))) from None
    # `convert_alpha` needs a display, and the editor has none.
    return image.convert(pygame.Surface((1, 1), pygame.SRCALPHA, 32))
