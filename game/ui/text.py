"""Lettering: Press Start 2P for text, crisp at multiples of 8 px, and Cinzel for headings."""

import textwrap
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Literal

import fontpkg_cinzel
import fontpkg_press_start_2p
import pygame
import pygame.freetype
from pygame import Rect, Surface

from game.ui import palette
from game.ui.palette import Colour

_Anchor = Literal[
    "topleft", "midtop", "topright", "midleft", "center", "midright", "bottomleft", "midbottom", "bottomright"
]

_TEXT_FONT = fontpkg_press_start_2p.ROOT / "files" / "PressStart2P-Regular.ttf"
_HEADING_FONT = fontpkg_cinzel.ROOT / "files" / "Cinzel[wght].ttf"
SIZE = 8
"""The width and height of a letter of ordinary text."""
_LONGEST_LINE = 240


@cache
def _font(heading: bool, size: int) -> pygame.Font:
    pygame.font.init()
    font = pygame.Font(_HEADING_FONT if heading else _TEXT_FONT, size)
    font.bold = heading
    return font


@cache
def _letter_table(heading: bool) -> pygame.freetype.Font:
    """`pygame.Font` measures a letter that it lacks as if it were the box that it draws for it."""
    pygame.freetype.init()
    return pygame.freetype.Font(_HEADING_FONT if heading else _TEXT_FONT, SIZE)


@lru_cache(maxsize=4096)
def _has_letter(letter: str, heading: bool) -> bool:
    return not letter.isprintable() or _letter_table(heading).get_metrics(letter)[0] is not None


def missing_letters(text: str, *, heading: bool = False) -> str:
    """Those that would be drawn as boxes, each once."""
    letters = dict.fromkeys(unicodedata.normalize("NFC", text))
    return "".join(letter for letter in letters if not _has_letter(letter, heading))


def heading_font(text: str, size: int) -> pygame.Font:
    """Cinzel has no Cyrillic or Greek, and the text's font has both."""
    if len(missing_letters(text, heading=True)) <= len(missing_letters(text)):
        return _font(True, size)
    return _font(False, max(size * 3 // 4 // SIZE, 1) * SIZE)  # Its letters are wider, and fill their height.


def _one_line(text: str) -> str:
    composed = unicodedata.normalize("NFC", text[:_LONGEST_LINE])  # macOS file names keep accents apart.
    return "".join(letter if letter.isprintable() else " " for letter in composed)


def text_width(text: str, size: int = SIZE) -> int:
    return len(text) * size


def line_height() -> int:
    return SIZE * 3 // 2


def elide(text: str, width: int, size: int = SIZE) -> str:
    """Cut text that is too long for its box, as a designer's may be."""
    letters = width // size
    return text if len(text) <= letters else text[: max(0, letters - 1)].rstrip() + "…"


def wrap(text: str, width: int) -> list[str]:
    letters = max(1, width // SIZE)
    return [line for paragraph in text.splitlines() for line in textwrap.wrap(paragraph, letters) or [""]]


@lru_cache(maxsize=32)
def wrap_evenly(text: str, width: int) -> tuple[str, ...]:
    """In as few lines as `wrap` makes, but of like lengths, so that no word is left alone on the last."""
    lines = wrap(text, width)
    for narrower in range(width, width // 2, -SIZE):
        tighter = wrap(text, narrower)
        if len(tighter) > len(lines) or len(" ".join(tighter).split()) > len(" ".join(lines).split()):
            break
        lines = tighter
    return tuple(lines)


def pages_of(lines: Sequence[str], most: int) -> list[tuple[str, ...]]:
    """As few pages as hold the lines, of like lengths."""
    count = -(-len(lines) // most)
    each = -(-len(lines) // count) if count else 1
    return [tuple(lines[top : top + each]) for top in range(0, len(lines), each)]


@lru_cache(maxsize=512)
def render_text(text: str, colour: Colour = palette.TEXT, size: int = SIZE, outline: bool = False) -> Surface:
    """One line, with a drop shadow or an outline. The surface is shared: copy it before changing it."""
    font, dot = _font(False, size), size // SIZE
    line = _one_line(text).replace("f", "f\N{ZERO WIDTH NON-JOINER}")  # The font squeezes "fi" into one cell.
    face, dark = _face_and_shadow(font, line, False, colour)
    if outline:
        return _outlined(face, dark, dot)
    image = Surface(face.get_size(), pygame.SRCALPHA)
    image.blits([(dark, (dot, dot)), (face, (0, 0))])
    return image


def _face_and_shadow(font: pygame.Font, line: str, smooth: bool, colour: Colour) -> tuple[Surface, Surface]:
    line = line if font.size(line)[0] else ""  # SDL refuses letters that have no width.
    return font.render(line, smooth, colour), font.render(line, smooth, palette.INK)


def _outlined(face: Surface, dark: Surface, dot: int) -> Surface:
    image = Surface((face.width + 2 * dot, face.height + 2 * dot), pygame.SRCALPHA)
    image.blits([(dark, (x * dot, y * dot)) for x in range(3) for y in range(3)])
    image.blit(face, (dot, dot))
    return image


@lru_cache(maxsize=32)
def _render_heading(text: str, colour: Colour, size: int) -> Surface:
    face, dark = _face_and_shadow(heading_font(text, size), _one_line(text), True, colour)
    for y in range(face.height // 2, face.height):  # Darker towards the foot, like cast metal.
        depth = (y - face.height // 2) * 300 // face.height
        face.fill((255 - depth // 3, 255 - depth, 255 - depth), (0, y, face.width, 1), pygame.BLEND_RGB_MULT)
    return _outlined(face, dark, 1)


def _place(surface: Surface, image: Surface, position: tuple[int, int], anchor: _Anchor, alpha: int) -> Rect:
    box = image.get_rect(**{anchor: position})
    image.set_alpha(alpha)
    surface.blit(image, box)
    image.set_alpha(255)
    return box


def draw_text(
    surface: Surface,
    text: str,
    position: tuple[int, int],
    colour: Colour = palette.TEXT,
    *,
    size: int = SIZE,
    anchor: _Anchor = "topleft",
    width: int | None = None,
    outline: bool = False,
    alpha: int = 255,
) -> Rect:
    """Draw one line, cut to `width` if one is given, and return its box."""
    line = text if width is None else elide(text, width, size)
    return _place(surface, render_text(line, colour, size, outline), position, anchor, alpha)


def draw_paragraph(
    surface: Surface,
    text: str,
    box: Rect,
    colour: Colour = palette.TEXT,
    *,
    centred: bool = False,
) -> int:
    """Wrap text into `box`, cutting what does not fit, and return the y below its last line."""
    lines, step = list((wrap_evenly if centred else wrap)(text, box.width)), line_height()
    most = max(1, (box.height + step - SIZE) // step)
    if len(lines) > most:
        lines[most - 1 :] = [" ".join(lines[most - 1 : most + 1]).ljust(box.width // SIZE + 1)]
    x = box.centerx if centred else box.left
    for row, line in enumerate(lines):
        position = (x, box.top + row * step)
        draw_text(surface, line, position, colour, anchor="midtop" if centred else "topleft", width=box.width)
    return box.top + len(lines) * step


def draw_heading(
    surface: Surface,
    text: str,
    position: tuple[int, int],
    colour: Colour = palette.GOLD,
    *,
    size: int = 24,
    anchor: _Anchor = "center",
    width: int | None = None,
    alpha: int = 255,
) -> Rect:
    """Draw a heading, smaller if it is wider than `width` or the surface, and return its box."""
    while size > 10 and heading_font(text, size).size(_one_line(text))[0] > (width or surface.width - 16):
        size -= 2
    return _place(surface, _render_heading(text, colour, size), position, anchor, alpha)
