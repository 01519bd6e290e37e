"""Guesses about a sheet: the size of its frames, where their feet are, and its background."""

from collections.abc import Sequence

import numpy as np
import pygame
from numpy.typing import NDArray

Size = tuple[int, int]
Mask = NDArray[np.bool_]

_SMALLEST_FRAME = 8
_MOST_CROSSING = 0.25  # Of the art that an average line through the sheet crosses.
_LEAST_LIKENESS = 0.2
_SLENDEREST = 5  # One side of a frame over the other.


def divisors(length: int) -> list[int]:
    return [it for it in range(1, length + 1) if length % it == 0]


def guess_frame(sheet: pygame.Surface) -> Size:
    """The smallest frame that cuts through no art, and leaves figures that are like their neighbours."""
    drawn = _drawn(sheet)
    height = _period(drawn.T, _SMALLEST_FRAME)
    return _period(drawn, max(_SMALLEST_FRAME, height // _SLENDEREST)), height


def guess_anchor(frames: Sequence[pygame.Surface]) -> Size:
    """Under the middle of its weight, which a sword or a tail hardly moves."""
    weight = np.sum([_drawn(it) for it in frames], axis=0)
    if not weight.any():
        return frames[0].width // 2, frames[0].height
    across = weight.sum(axis=1).cumsum()
    return int(np.searchsorted(across, across[-1] / 2)) + 1, int(np.flatnonzero(weight.any(axis=0))[-1]) + 1


def without_background(sheet: pygame.Surface) -> pygame.Surface | None:
    """For a sheet with nothing clear, and one colour in its four corners: a copy with that colour clear."""
    corners = {tuple(sheet.get_at((x, y))) for x in (0, sheet.width - 1) for y in (0, sheet.height - 1)}
    if len(corners) > 1 or not _drawn(sheet).all():
        return None
    cleared = sheet.copy()
    background = (pygame.surfarray.array3d(sheet) == corners.pop()[:3]).all(axis=2)
    pygame.surfarray.pixels_alpha(cleared)[background] = 0
    return None if background.all() else cleared


def _drawn(image: pygame.Surface) -> Mask:
    """By x, then y."""
    return np.asarray(pygame.surfarray.array_alpha(image) > 0)


def _period(drawn: Mask, shortest: int) -> int:
    length = len(drawn)
    crossing = (drawn[1:] & drawn[:-1]).sum(axis=1)
    for side in divisors(length)[:-1]:
        if side >= shortest and crossing[side - 1 :: side].mean() <= _MOST_CROSSING * crossing.mean():
            cells = drawn.reshape(length // side, -1)
            shared, covered = (cells[1:] & cells[:-1]).sum(), (cells[1:] | cells[:-1]).sum()
            if cells[:2].any(axis=1).all() and shared >= _LEAST_LIKENESS * covered:
                return side
    return length
