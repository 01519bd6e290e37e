"""The roads and the marks of a journey's map. The editor draws them too."""

import math
from collections.abc import Sequence

import pygame
from pygame import Surface

from common.journey import Access, Place, Stop
from game.ui import palette
from game.ui.palette import Colour
from game.ui.text import draw_text

MARK_RADIUS = 8
MAP_PANEL_TOP = 208
"""Below it the game covers the picture."""
RANK_COLOURS = {"S": palette.GOLD, "A": palette.GOOD, "B": palette.TEXT, "C": palette.MUTED}
_DOT_EVERY = 6
_LOOKS = {
    Access.LOCKED: (5, palette.MUTED, palette.PANEL),
    Access.OPEN: (7, palette.TEXT, palette.EDGE),
    Access.NEXT: (7, palette.GOLD, palette.HP),
    Access.WON: (7, palette.GOLD, palette.SELECTED),
}


def draw_route(surface: Surface, stops: Sequence[Stop], ranks: Sequence[str] = ()) -> None:
    """`ranks` has a letter, or nothing, for each stop."""
    for stop in stops:
        if stop.after is not None:
            colour = palette.DISABLED if stop.access is Access.LOCKED else palette.GOLD
            _draw_road(surface, stops[stop.after].place, stop.place, colour)
    for stop, rank in zip(stops, ranks or [""] * len(stops), strict=True):
        (x, y), (radius, rim, fill) = stop.place, _LOOKS[stop.access]
        for size, colour in ((radius + 1, palette.INK), (radius, rim), (radius - 1, fill)):
            pygame.draw.circle(surface, colour, stop.place, size)
        if rank and stop.access is Access.WON:
            draw_text(surface, rank, (x - 3, y - 4), RANK_COLOURS[rank])
        elif stop.access is Access.WON:
            pygame.draw.lines(
                surface, palette.GOLD, False, [(x - 4, y - 1), (x - 2, y + 1), (x + 2, y - 3)], 2
            )


def _draw_road(surface: Surface, start: Place, end: Place, colour: Colour) -> None:
    dots = round(math.dist(start, end) / _DOT_EVERY)
    for dot in range(1, dots):
        x, y = (round(a + (b - a) * dot / dots) for a, b in zip(start, end, strict=True))
        surface.fill(palette.INK, (x - 2, y - 2, 4, 4))
        surface.fill(colour, (x - 1, y - 1, 2, 2))
