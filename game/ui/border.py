"""The one frame that every panel has, and the bars and shades drawn with it."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from common.project import Project
from game.render.images import load_image
from game.ui import palette
from game.ui.palette import Colour

CORNER = 8


class Border:
    """The project's nine-slice, `ui/frame.png`. Keep content `CORNER` × `scale` inside its edge."""

    def __init__(self, project: Project) -> None:
        self._image = load_image(project.asset("ui/frame.png"))

    def draw(self, surface: Surface, box: Rect, scale: int = 1) -> None:
        surface.blit(_panel(self._image, box.size, scale), box)


@lru_cache(maxsize=32)
def _panel(image: Surface, size: tuple[int, int], scale: int) -> Surface:
    source = pygame.transform.scale(image, (3 * CORNER * scale,) * 2)
    panel, piece = Surface(size, pygame.SRCALPHA), CORNER * scale
    columns, rows = (
        [(0, piece), (piece, max(0, length - 2 * piece)), (length - piece, piece)] for length in size
    )
    for column, (left, width) in enumerate(columns):
        for row, (top, height) in enumerate(rows):
            tile = source.subsurface(column * piece, row * piece, piece, piece)
            panel.set_clip((left, top, width, height))
            panel.blits(
                [(tile, (left + x, top + y)) for x in range(0, width, piece) for y in range(0, height, piece)]
            )
    return panel


def draw_bar(surface: Surface, box: Rect, fraction: float, colour: Colour) -> None:
    """A gauge with a dark rim. Anything above nothing shows, and anything below full shows too."""
    surface.fill(palette.INK, box)
    inside = box.inflate(-2, -2)
    surface.fill(pygame.Color(colour).lerp(palette.INK, 0.78), inside)
    if fraction > 0:
        inside.width = max(1, int(inside.width * min(1, fraction)))
        surface.fill(colour, inside)
        surface.fill(pygame.Color(colour).lerp(palette.WHITE, 0.4), (*inside.topleft, inside.width, 1))


def shade(surface: Surface, amount: float, box: Rect | None = None, colour: Colour = palette.INK) -> None:
    """Veil the surface, or a box of it: 0 is clear and 1 opaque."""
    if amount > 0:
        box = box if box is not None else surface.get_rect()
        veil = Surface(box.size)
        veil.fill(colour)
        veil.set_alpha(round(255 * min(1, amount)))
        surface.blit(veil, box)


def draw_rule(surface: Surface, centre: tuple[int, int], width: int) -> None:
    """An ornamental line that fades to its ends, with a lozenge in the middle."""
    ornament = _rule(width)
    surface.blit(ornament, ornament.get_rect(center=centre))


@lru_cache(maxsize=8)
def _rule(width: int) -> Surface:
    line, middle = Surface((width | 1, 5), pygame.SRCALPHA), width // 2
    for x in range(line.width):
        if abs(x - middle) > 4:
            line.set_at((x, 2), (*palette.BRONZE, 255 - 255 * abs(x - middle) // (middle + 1)))
    pygame.draw.polygon(line, palette.GOLD, [(middle - 2, 2), (middle, 0), (middle + 2, 2), (middle, 4)])
    return line
