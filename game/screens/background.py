"""A full-screen picture with drifting embers, behind the title, Game Over and the ending."""

import math
import random
from pathlib import Path

import pygame
from pygame import Surface

from game.hosting import Fit
from game.render.images import load_image
from game.scene import SCREEN
from game.ui import palette

_EMBERS = 36
_EMBER_COLOURS = (palette.GOLD, palette.BRONZE, palette.HP)


def fitted_picture(path: Path) -> Surface:
    image, picture = load_image(path), Surface(SCREEN)
    box = pygame.Rect(Fit.of(image.size, SCREEN, fills=True).box)
    scale = pygame.transform.smoothscale if box.width < image.width else pygame.transform.scale
    picture.fill(palette.INK)
    picture.blit(scale(image, box.size), box)
    return picture


class Background:
    def __init__(self, path: Path, dark_from: int, darkest: float = 0.85) -> None:
        """Below the row `dark_from` the picture darkens, so that text reads on any team's own."""
        self._image = fitted_picture(path)
        veil = Surface(SCREEN, pygame.SRCALPHA)
        for y in range(dark_from, SCREEN[1]):
            veil.fill(
                (*palette.INK, round(255 * darkest * min(1, (y - dark_from) / 48))), (0, y, SCREEN[0], 1)
            )
        self._image.blit(veil)
        rng = random.Random(0)
        self._embers = [(rng.random(), rng.random(), rng.uniform(0.1, 0.35)) for _ember in range(_EMBERS)]

    def draw(self, surface: Surface, ticks: float) -> None:
        surface.blit(self._image)
        width, height = SCREEN
        for index, (across, phase, speed) in enumerate(self._embers):
            risen = (phase + ticks * speed / height) % 1
            x = int(across * width + ticks * speed / 2 + 8 * math.sin(ticks / 50 + index)) % width
            point = x, int((height - 1) * (1 - 0.8 * risen))
            glow = (1 - risen) * (0.7 + 0.3 * math.sin(ticks / 9 + index))
            surface.set_at(point, surface.get_at(point).lerp(_EMBER_COLOURS[index % 3], glow))
