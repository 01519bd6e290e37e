"""Loose frames, laid side by side as a sheet."""

from collections.abc import Sequence
from pathlib import Path

import pygame

from common.errors import InputError
from common.limits import MAX_IMAGE_SIDE, MAX_SPRITE_PIXELS
from common.text import msg
from editor.assets.sprites.draft import Sheet
from editor.assets.sprites.slicing import Size, without_background
from game.render.images import clear_surface
from game.render.manifest import FASTEST, SLOWEST

_LONGEST_HOLD = 8  # Times the shortest frame.
_USUAL_MS = 100


class Allowance:
    """The pixels that one import may still hold."""

    def __init__(self) -> None:
        self._left = MAX_SPRITE_PIXELS

    def spend(self, size: Size, source: Path | None) -> None:
        self._left -= size[0] * size[1]
        if self._left < 0:
            cause = msg("more than the limit of {limit:,} pixels in one sprite", limit=MAX_SPRITE_PIXELS)
            raise InputError(source, cause)


def allow_strip(width: int, source: Path | None) -> None:
    if width > MAX_IMAGE_SIDE:
        cause = msg(
            "an animation's frames, side by side, pass the limit of {limit:,} px", limit=MAX_IMAGE_SIDE
        )
        raise InputError(source, cause)


def joined(
    title: str, frames: Sequence[pygame.Surface], source: Path, milliseconds: Sequence[float] = ()
) -> Sheet:
    """A smaller frame stands in the middle of its cell's floor. One that lasts longer is repeated."""
    fps = None
    if times := [it or _USUAL_MS for it in milliseconds]:
        beat = max(min(times), max(times) / _LONGEST_HOLD)
        frames = [
            it for it, time in zip(frames, times, strict=True) for _copy in range(round(time / beat) or 1)
        ]
        fps = min(max(round(1000 * len(frames) / sum(times), 2), SLOWEST), FASTEST)
    width, height = max(it.width for it in frames), max(it.height for it in frames)
    allow_strip(width * len(frames), source)
    Allowance().spend((width * len(frames), height), source)
    strip = clear_surface((width * len(frames), height))
    for at, frame in enumerate(frames):
        strip.blit(frame, (at * width + (width - frame.width) // 2, height - frame.height))
    return Sheet(title, strip, (width, height), fps, without_background(strip))
