"""A run of frames, drawn by its anchor."""

import math
from collections.abc import Sequence

import pygame

from common.measures import TICKS_A_SECOND

Point = tuple[int, int]

_HEADINGS = 24
_HEADINGS_A_RADIAN = _HEADINGS / math.tau


class Animation:
    """Frames played against a count of ticks. One that does not loop holds its last frame."""

    def __init__(
        self, frames: Sequence[pygame.Surface], anchor: Point, fps: float, loop: bool, turns: bool = False
    ) -> None:
        self.frames = tuple(frames)
        self.anchor = anchor
        self.duration = max(1, round(len(frames) * TICKS_A_SECOND / fps))
        self.turns = turns
        """Whether a shot with this picture points the way that it flies."""
        self._fps = fps
        self.loop = loop
        self._variants: dict[tuple[int, bool, bool], tuple[pygame.Surface, Point]] = {}
        self._turned: dict[tuple[int, bool, int, int], tuple[pygame.Surface, Point]] = {}

    def frame(self, ticks: float, facing: int = 1, flash: bool = False) -> tuple[pygame.Surface, Point]:
        """The picture after `ticks` and its anchor: mirrored if `facing` is negative, white if `flash`."""
        key = self._index(ticks), facing < 0, flash
        return self._variants.get(key) or self._variants.setdefault(key, self._variant(*key))

    def heading(self, ticks: float, across: int, down: int, pivot: int) -> tuple[pygame.Surface, Point]:
        """The picture pointing that way, and its anchor. It turns about the point `pivot` above that."""
        # Hundreds of shots ask in each frame. A whole turn is added so that `int` rounds, which is quick.
        step = int(math.atan2(down, across) * _HEADINGS_A_RADIAN + (_HEADINGS + 0.5))
        key = self._index(ticks), across < 0, step, pivot
        return self._turned.get(key) or self._turned.setdefault(key, self._turn(*key))

    def draw(
        self,
        surface: pygame.Surface,
        position: tuple[float, float],
        ticks: float,
        facing: int = 1,
        alpha: int = 255,
        flash: bool = False,
    ) -> None:
        image, (x, y) = self.frame(ticks, facing, flash)
        corner = round(position[0]) - x, round(position[1]) - y
        if alpha == 255:
            surface.blit(image, corner)
        else:
            image.set_alpha(alpha)
            surface.blit(image, corner)
            image.set_alpha(255)

    def scaled(self, scale: float) -> "Animation":
        frames = [pygame.transform.smoothscale_by(frame, scale) for frame in self.frames]
        anchor = round(self.anchor[0] * scale), round(self.anchor[1] * scale)
        return Animation(frames, anchor, self._fps, self.loop, self.turns)

    def _index(self, ticks: float) -> int:
        index, count = int(ticks * self._fps / TICKS_A_SECOND) if ticks > 0 else 0, len(self.frames)
        return index if index < count else index % count if self.loop else count - 1

    def _turn(self, index: int, mirrored: bool, step: int, pivot: int) -> tuple[pygame.Surface, Point]:
        image, (x, y) = self._variant(index, mirrored, False)
        degrees = step * 360 / _HEADINGS - 180 * mirrored
        turned = pygame.transform.rotate(image, -degrees)
        middle = pygame.Vector2(x - image.width / 2, y - pivot - image.height / 2).rotate(degrees)
        return turned, (round(turned.width / 2 + middle.x), round(turned.height / 2 + middle.y) + pivot)

    def _variant(self, index: int, mirrored: bool, flash: bool) -> tuple[pygame.Surface, Point]:
        image, (x, y) = pygame.transform.flip(self.frames[index], mirrored, False), self.anchor
        if flash:
            image.fill("white", special_flags=pygame.BLEND_RGB_MAX)
        return image, (image.width - x if mirrored else x, y)
