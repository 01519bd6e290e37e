"""The text of the sign that the hero is at. A long one turns its pages."""

from pygame import Rect, Surface

from common.measures import SUBPIXELS
from common.platformer.layout import Fixture
from game.controls import Action
from game.language import pick
from game.scene import Context
from game.ui import palette
from game.ui.border import CORNER
from game.ui.text import draw_text, line_height, pages_of, text_width, wrap_evenly

_MARGIN = 8
_WIDTH = 272
_LINES = 6
_CLEARANCE = 62
_PAGE_TICKS, _TICKS_A_LETTER = 90, 4


class SignReader:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._sign: Fixture | None = None
        self._page = self._ticks = 0

    @property
    def lines(self) -> tuple[str, ...]:
        """Those on show."""
        pages = self._pages()
        return pages[self._page % len(pages)] if pages else ()

    def update(self, sign: Fixture | None, *, turns: bool = False) -> None:
        """A page turns when the player asks, or has had time to read it."""
        if sign != self._sign:
            self._sign, self._page, self._ticks = sign, 0, 0
        elif sign:
            self._ticks += 1
            if turns or self._ticks > _PAGE_TICKS + _TICKS_A_LETTER * sum(map(len, self.lines)):
                self._page, self._ticks = self._page + 1, 0

    def draw(self, surface: Surface, camera: tuple[int, int]) -> Rect | None:
        """Returns its panel, if it shows one."""
        sign, pages = self._sign, self._pages()
        if not (sign and pages):
            return None
        footer = f"{self._page % len(pages) + 1}/{len(pages)} [{self._context.prompt(Action.UP)}]"
        footer = footer if len(pages) > 1 else ""
        # One size for every page, so that the panel keeps still.
        width = max(text_width(footer), *(text_width(line) for page in pages for line in page))
        words = Rect(0, 0, width, (len(pages[0]) + bool(footer)) * line_height() - 4)
        panel = words.inflate(2 * CORNER + 6, 2 * CORNER + 4)
        panel.midbottom = sign.x // SUBPIXELS - camera[0], sign.y // SUBPIXELS - camera[1] - _CLEARANCE
        panel.clamp_ip(surface.get_rect().inflate(-2 * _MARGIN, -2 * _MARGIN))
        words.center = panel.center
        self._context.border.draw(surface, panel)
        for row, line in enumerate(self.lines):
            draw_text(surface, line, (words.centerx, words.top + row * line_height()), anchor="midtop")
        if footer:
            draw_text(surface, footer, (words.right, words.bottom + 2), palette.MUTED, anchor="bottomright")
        return panel

    def _pages(self) -> list[tuple[str, ...]]:
        if not (self._sign and (words := self._sign.sign)):
            return []
        text = self._context.with_prompts(pick(words.text, words.text_es))
        return pages_of(wrap_evenly(text.strip(), _WIDTH), _LINES)
