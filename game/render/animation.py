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
        self._variants: dict[tuple[int, bool, bool], pygame.Surface] = {}

    def frame(self, ticks: float, facing: int = 1, flash: bool = False) -> tuple[pygame.Surface, Point]:
        """The picture after `ticks` and its anchor: mirrored if `facing` is negative, white if `flash`."""
        step = int(max(0, ticks) * self._fps / TICKS_A_SECOND)
        index = step % len(self.frames) if self._loop else min(step, len(self.frames) - 1)
        mirrored = facing < 0
        key = (index, mirrored, flash)
        if key not in self._variants:
            image = pygame.transform.flip(self.frames[index], mirrored, False)
            if flash:
                image.fill("white", special_flags=pygame.BLEND_RGB_MAX)
            self._variants[key] = image
        image = self._variants[key]
        x, y = self.anchor
        return image, (image.width - x if mirrored else x, y)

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
        image.set_alpha(alpha)
        surface.blit(image, (round(position[0]) - x, round(position[1]) - y))
        image.set_alpha(255)
