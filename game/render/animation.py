"""A run of frames, drawn by its anchor."""

from collections.abc import Sequence

import pygame

from common.measures import TICKS_A_SECOND

Point = tuple[int, int]


class Animation:
    """Frames played against a count of ticks. One that does not loop holds its last frame."""

    def __init__(self, frames: Sequence[pygame.Surface], anchor: Point, fps: float, loop: bool) -> None:
        self.frames = tuple(frames)
        self.anchor = anchor
        self.duration = max(1, round(len(frames) * TICKS_A_SECOND / fps))
        self._fps = fps
        self._loop = loop
        self._variants: dict[tuple[int, bool, bool], tuple[pygame.Surface, Point]] = {}

    def frame(self, ticks: float, facing: int = 1, flash: bool = False) -> tuple[pygame.Surface, Point]:
        """The picture after `ticks` and its anchor: mirrored if `facing` is negative, white if `flash`."""
        index, count = int(ticks * self._fps / TICKS_A_SECOND) if ticks > 0 else 0, len(self.frames)
        if index >= count:
            index = index % count if self._loop else count - 1
        key = (index, facing < 0, flash)
        return self._variants.get(key) or self._variants.setdefault(key, self._variant(*key))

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
        return Animation(frames, anchor, self._fps, self._loop)

    def _variant(self, index: int, mirrored: bool, flash: bool) -> tuple[pygame.Surface, Point]:
        image, (x, y) = pygame.transform.flip(self.frames[index], mirrored, False), self.anchor
        if flash:
            image.fill("white", special_flags=pygame.BLEND_RGB_MAX)
        return image, (image.width - x if mirrored else x, y)
