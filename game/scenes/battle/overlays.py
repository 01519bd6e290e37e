"""Marks on the floor and over the units. Each has a shape of its own as well as a colour."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import Literal

import pygame
from pygame import Rect, Surface, Vector2

from common.tactics.ability import Forecast
from common.tactics.grid import Cell
from game.render.sprites import Sprites
from game.scenes.battle.board import Board
from game.scenes.battle.layout import BOARD, TEAM_COLOURS
from game.ui import palette
from game.ui.palette import Colour
from game.ui.text import draw_text, text_width

Pattern = Literal["grid", "dot", "hatch", "corner", "cross", "blast"]

_MOVE, _THREAT, _BLAST = TEAM_COLOURS["ally"], TEAM_COLOURS["enemy"], (255, 150, 60)
_SKULL = Rect(-7, -15, 14, 16)
"""The skull sprite without its flames, from its anchor."""
_COLOURS: dict[Pattern, Colour] = {"dot": _MOVE, "hatch": _THREAT, "cross": palette.GOLD, "blast": _BLAST}


def draw_region(surface: Surface, board: Board, cells: Collection[Cell], pattern: Pattern) -> None:
    """The pattern in each cell, and a line round the whole."""
    colour = _COLOURS.get(pattern)
    for x, y in cells:
        box = board.box((x, y))
        if not box.colliderect(BOARD):
            continue
        surface.blit(swatch(pattern, box.size), box)
        for neighbour, side in (
            ((x - 1, y), (box.left, box.top, 1, box.height)),
            ((x + 1, y), (box.right - 1, box.top, 1, box.height)),
            ((x, y - 1), (box.left, box.top, box.width, 1)),
            ((x, y + 1), (box.left, box.bottom - 1, box.width, 1)),
        ):
            if colour and neighbour not in cells:
                pygame.draw.rect(surface, colour, side)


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
        case "blast":
            tile.fill((*_BLAST, 96))
            pygame.draw.line(tile, _BLAST, (x - 5, y - 5), (x + 5, y + 5), 2)
            pygame.draw.line(tile, _BLAST, (x + 5, y - 5), (x - 5, y + 5), 2)
    return tile


def draw_path(surface: Surface, board: Board, path: Sequence[Cell]) -> None:
    points = [Vector2(board.box(cell).center) for cell in path]
    heading = (points[-1] - points[-2]).normalize()
    tip, points[-1] = points[-1] + heading * 5, points[-1] - heading * 4
    head = [tip, points[-1] + heading.rotate(90) * 7, points[-1] - heading.rotate(90) * 7]
    pygame.draw.polygon(surface, palette.INK, head, 3)
    for colour, width in ((palette.INK, 6), (palette.WHITE, 3)):
        pygame.draw.lines(surface, colour, False, points, width)
    pygame.draw.polygon(surface, palette.WHITE, head)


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


def draw_forecast(surface: Surface, board: Board, sprites: Sprites, forecast: Forecast) -> None:
    """Each unit's exact loss or gain, and a skull on whoever would fall."""
    for hit in forecast.hits:
        colour = (
            palette.MUTED if not hit.damage else palette.BAD if hit.target.team == "ally" else palette.GOLD
        )
        if hit.lethal:
            draw_lethal(surface, sprites, board.box(hit.target.cell), str(hit.damage))
        else:
            _draw_change(surface, board.box(hit.target.cell), str(-hit.damage), colour)
    for friend, amount in forecast.cures:
        _draw_change(surface, board.box(friend.cell), f"+{amount}", palette.GOOD)


def draw_lethal(surface: Surface, sprites: Sprites, cell: Rect, text: str = "") -> None:
    plate = _draw_plate(surface, cell, _SKULL.width + text_width(text) + 6, palette.HP, palette.WHITE)
    skull, anchor = sprites.animation("skull", "idle").frame(0)
    surface.blit(skull, (plate.left + 2, plate.top + 2), _SKULL.move(anchor))
    draw_text(surface, text, (plate.right - 2, plate.centery), palette.WHITE, anchor="midright")


def _draw_change(surface: Surface, cell: Rect, text: str, colour: Colour) -> None:
    size = 16 if text_width(text, 16) <= cell.width else 8
    plate = _draw_plate(surface, cell, max(text_width(text, size), 24), palette.INK, colour)
    draw_text(surface, text, (plate.centerx, plate.centery + 1), colour, size=size, anchor="center")


def _draw_plate(surface: Surface, cell: Rect, width: int, fill: Colour, rim: Colour) -> Rect:
    """Inside its cell, so that it hides neither a neighbour's plate nor its HP."""
    plate = Rect(cell.centerx - width // 2, cell.top + 2, width, 20)
    pygame.draw.rect(surface, fill, plate, border_radius=4)
    pygame.draw.rect(surface, rim, plate, 1, border_radius=4)
    return plate
