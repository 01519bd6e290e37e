"""Short messages that slide over the game and never stop it."""

from collections import deque
from dataclasses import dataclass

from pygame import Rect, Surface

from game.ui import palette
from game.ui.border import Border
from game.ui.text import draw_paragraph, draw_text, line_height, text_width, wrap

_TOP = 30
_WIDTH = 400
_MOST_LINES = 4
_SLIDE_TICKS = 10
_BASE_TICKS = 150
_TICKS_PER_LETTER = 2


@dataclass(frozen=True, slots=True)
class Notice:
    title: str
    text: str
    warning: bool = False


class Notices:
    """Shown one at a time, each long enough to read."""

    def __init__(self) -> None:
        self.waiting: deque[Notice] = deque()
        self._ticks = 0

    def add(self, notice: Notice) -> None:
        if notice not in self.waiting:
            self.waiting.append(notice)

    def keep_warnings(self) -> None:
        if self.waiting and not self.waiting[0].warning:
            self._ticks = 0
        self.waiting = deque(notice for notice in self.waiting if notice.warning)

    def update(self) -> None:
        if self.waiting:
            self._ticks += 1
            if self._ticks >= self._duration:
                self.waiting.popleft()
                self._ticks = 0

    def draw(self, surface: Surface, frame: Border) -> None:
        if not self.waiting:
            return
        notice = self.waiting[0]
        lines = wrap(notice.text, _WIDTH)[:_MOST_LINES]
        width = min(_WIDTH, max(map(text_width, [notice.title, *lines])))
        box = Rect(0, 0, width + 24, (len(lines) + 1) * line_height() + 16)
        shown = min(1, self._ticks / _SLIDE_TICKS, (self._duration - self._ticks) / _SLIDE_TICKS)
        box.midtop = surface.width // 2, round(_TOP - (1 - shown) ** 2 * (_TOP + box.height))
        frame.draw(surface, box)
        colour = palette.BAD if notice.warning else palette.GOLD
        draw_text(surface, notice.title, (box.centerx, box.top + 10), colour, anchor="midtop", width=width)
        text_box = Rect(box.left + 12, box.top + 22, width, len(lines) * line_height())
        draw_paragraph(surface, notice.text, text_box, centred=True)

    @property
    def _duration(self) -> int:
        return _BASE_TICKS + _TICKS_PER_LETTER * min(200, len(self.waiting[0].text))
