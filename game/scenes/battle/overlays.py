"""Marks on the floor and over the units. Each has a shape of its own as well as a colour."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from typing import Literal

import pygame
from pygame import Rect, Surface, Vector2

from common.tactics.grid import Cell
from game.render.sprites import Sprites
from game.scenes.battle.board import Board
from game.scenes.battle.layout import BOARD, TEAM_COLOURS
from game.ui import palette
from game.ui.palette import Colour
from game.ui.text import draw_text, line_height, text_width

Pattern = Literal["grid", "dot", "hatch", "corner", "cross", "blast", "goal"]
Mark = tuple[Pattern, tuple[Cell, ...]]
"""A pattern in a cell, and the sides on which its region ends."""

BLAST = (255, 150, 60)
_MOVE, _THREAT = TEAM_COLOURS["ally"], TEAM_COLOURS["enemy"]
_SIDES = (-1, 0), (1, 0), (0, -1), (0, 1)
_SKULL = Rect(-7, -15, 14, 16)
"""The skull sprite without its flames, from its anchor."""
_COLOURS: dict[Pattern, Colour] = {
    "dot": _MOVE,
    "hatch": _THREAT,
    "cross": palette.GOLD,
    "blast": BLAST,
    "goal": palette.GOOD,
}


def marks_of(pattern: Pattern, region: set[Cell], shown: Collection[Cell]) -> Iterator[tuple[Cell, Mark]]:
    for x, y in region.intersection(shown):
        yield (x, y), (pattern, tuple(it for it in _SIDES if (x + it[0], y + it[1]) not in region))


@lru_cache(maxsize=1024)
def marked_tile(marks: tuple[Mark, ...], size: tuple[int, int]) -> Surface:
    """All of a cell's marks in one picture: each pattern, and its part of the line round its region."""
    tile, (width, height) = Surface(size, pygame.SRCALPHA), size
    for pattern, sides in marks:
        tile.blit(swatch(pattern, size))
        for x, y in sides if pattern in _COLOURS else ():
            line = (x > 0) * (width - 1), (y > 0) * (height - 1), 1 if x else width, 1 if y else height
            tile.fill(_COLOURS[pattern], line)
    return tile


@lru_cache(maxsize=32)
def swatch(pattern: Pattern, size: tuple[int, int]) -> Surface:
    tile, (width, height) = Surface(size, pygame.SRCALPHA), size
    x, y = width // 2, height // 2
    match pattern:
        case "grid":
            pygame.draw.rect(tile, (*palette.WHITE, 14), tile.get_rect(), 1)
        case "dot":
            tile.fill((*_MOVE, 52), tile.get_rect().inflate(-2, -2))
            tile.fill((*_MOVE, 170), (x - 1, y - 1, 3, 3))
        case "hatch":
            for start in range(0, width + height, 8):
                pygame.draw.line(tile, (*_THREAT, 84), (start, 0), (start - height, height), 2)
        case "corner":
            pygame.draw.polygon(tile, _THREAT, [(width - 9, 2), (width - 3, 2), (width - 3, 8)])
        case "cross":
            tile.fill((*palette.GOLD, 22))
            tile.fill((*palette.GOLD, 190), (x - 3, y, 7, 1))
            tile.fill((*palette.GOLD, 190), (x, y - 3, 1, 7))
        case "goal":
            tile.fill((*palette.GOOD, 44))
        case "blast":
            tile.fill((*BLAST, 96))
            pygame.draw.line(tile, BLAST, (x - 5, y - 5), (x + 5, y + 5), 2)
            pygame.draw.line(tile, BLAST, (x + 5, y - 5), (x - 5, y + 5), 2)
    return tile


def draw_path(surface: Surface, board: Board, path: Sequence[Cell], ink: Colour = palette.WHITE) -> None:
    points = [Vector2(board.box(cell).center) for cell in path]
    heading = (points[-1] - points[-2]).normalize()
    tip, points[-1] = points[-1] + heading * 5, points[-1] - heading * 4
    head = [tip, points[-1] + heading.rotate(90) * 7, points[-1] - heading.rotate(90) * 7]
    pygame.draw.polygon(surface, palette.INK, head, 3)
    for colour, width in ((palette.INK, 6), (ink, 3)):
        pygame.draw.lines(surface, colour, False, points, width)
    pygame.draw.polygon(surface, ink, head)


def draw_aim(surface: Surface, start: tuple[int, int], end: tuple[int, int], ticks: int) -> None:
    """Dots that run from a unit to what it aims at."""
    origin = Vector2(start)
    for travelled in range(12 + ticks // 3 % 8, round(origin.distance_to(end)) - 8, 8):
        spot = origin.move_towards(end, travelled)
        pygame.draw.circle(surface, palette.INK, spot, 3)
        pygame.draw.circle(surface, palette.GOLD, spot, 2)


def draw_brackets(surface: Surface, box: Rect, colour: Colour, thickness: int = 2) -> None:
    arm = max(box.width // 4, thickness)
    for ink, shift in ((palette.INK, 1), (colour, 0)):
        for x in (box.left, box.right - arm):
            for y in (box.top, box.bottom - thickness):
                pygame.draw.rect(surface, ink, (x + shift, y + shift, arm, thickness))
        for x in (box.left, box.right - thickness):
            for y in (box.top, box.bottom - arm):
                pygame.draw.rect(surface, ink, (x + shift, y + shift, thickness, arm))


def draw_pointer(surface: Surface, tip: tuple[int, int], direction: tuple[int, int], colour: Colour) -> None:
    back, side = Vector2(tip) - Vector2(direction) * 7, Vector2(direction).rotate(90) * 6
    corners = [Vector2(tip), back + side, back - side]
    pygame.draw.polygon(surface, palette.INK, corners, 3)
    pygame.draw.polygon(surface, colour, corners)


def draw_notes(surface: Surface, notes: Sequence[str], cursor: Rect) -> None:
    """At the foot of the board, or at its head while the cursor is near the foot."""
    width = min(max(map(text_width, notes)) + 12, BOARD.width - 8)
    box = Rect(BOARD.left + 4, BOARD.top + 4, width, len(notes) * line_height() + 6)
    if cursor.bottom < BOARD.bottom - box.height - 16:
        box.bottom = BOARD.bottom - 4
    pygame.draw.rect(surface, palette.INK, box, border_radius=3)
    pygame.draw.rect(surface, palette.BRONZE, box, 1, border_radius=3)
    for row, note in enumerate(notes):
        draw_text(surface, note, (box.left + 6, box.top + 5 + row * line_height()), width=width - 12)


def draw_lethal(surface: Surface, sprites: Sprites, cell: Rect, text: str = "") -> None:
    plate = _draw_blank(surface, cell, _SKULL.width + text_width(text) + 6, palette.HP, palette.WHITE)
    skull, anchor = sprites.animation("skull", "idle").frame(0)
    surface.blit(skull, (plate.left + 2, plate.top + 2), _SKULL.move(anchor))
    draw_text(surface, text, (plate.right - 2, plate.centery), palette.WHITE, anchor="midright")


def draw_plate(surface: Surface, cell: Rect, text: str, colour: Colour) -> None:
    size = 16 if text_width(text, 16) <= cell.width else 8
    plate = _draw_blank(surface, cell, max(text_width(text, size), 24), palette.INK, colour)
    draw_text(surface, text, (plate.centerx, plate.centery + 1), colour, size=size, anchor="center")


def _draw_blank(surface: Surface, cell: Rect, width: int, fill: Colour, rim: Colour) -> Rect:
    """Inside its cell, so that it hides neither a neighbour's plate nor its HP."""
    plate = Rect(cell.centerx - width // 2, cell.top + 2, width, 20)
    pygame.draw.rect(surface, fill, plate, border_radius=4)
    pygame.draw.rect(surface, rim, plate, 1, border_radius=4)
    return plate
