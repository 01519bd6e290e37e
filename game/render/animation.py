"""A run of frames, drawn by its anchor."""

import math
from collections.abc import Sequence

import pygame

from common.measures import TICKS_A_SECOND

Point = tuple[int, int]

_HEADINGS = 24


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
        self._turned: dict[tuple[pygame.Surface, int, int], tuple[pygame.Surface, Point]] = {}

    def frame(self, ticks: float, facing: int = 1, flash: bool = False) -> tuple[pygame.Surface, Point]:
        """The picture after `ticks` and its anchor: mirrored if `facing` is negative, white if `flash`."""
        index, count = int(ticks * self._fps / TICKS_A_SECOND) if ticks > 0 else 0, len(self.frames)
        if index >= count:
            index = index % count if self.loop else count - 1
        key = (index, facing < 0, flash)
        return self._variants.get(key) or self._variants.setdefault(key, self._variant(*key))

    def heading(self, ticks: float, across: int, down: int, pivot: int) -> tuple[pygame.Surface, Point]:
        """The picture pointing that way, and its anchor. It turns about the point `pivot` above that."""
        facing = -1 if across < 0 else 1
        image, (x, y) = self.frame(ticks, facing)
        step = facing * round(math.atan2(down, abs(across)) * _HEADINGS / math.tau)
        if (key := (image, step, pivot)) not in self._turned:
            degrees = step * 360 / _HEADINGS
            turned = pygame.transform.rotate(image, -degrees)
            middle = pygame.Vector2(x - image.width / 2, y - pivot - image.height / 2).rotate(degrees)
            anchor = round(turned.width / 2 + middle.x), round(turned.height / 2 + middle.y) + pivot
            self._turned[key] = turned, anchor
        return self._turned[key]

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

    def _variant(self, index: int, mirrored: bool, flash: bool) -> tuple[pygame.Surface, Point]:
        image, (x, y) = pygame.transform.flip(self.frames[index], mirrored, False), self.anchor
        if flash:
            image.fill("white", special_flags=pygame.BLEND_RGB_MAX)
        return image, (image.width - x if mirrored else x, y)
