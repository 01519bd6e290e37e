"""The results of a stage that is won: its marks, the best so far, and a rank."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from common.campaign_table import StageRow
from common.results import Result
from game.controls import Action, Controls
from game.language import _
from game.scene import SCREEN
from game.screen_stack import Screen
from game.screens.background import Background
from game.screens.menu_dialog import draw_panel, draw_prompts
from game.screens.navigator import Navigator
from game.ui import palette
from game.ui.menu import Item, Menu
from game.ui.route import RANK_COLOURS
from game.ui.text import draw_heading, draw_text
from game.wording import clock, name_of

_BOX = Rect(28, 24, 424, 204)
_LABELS, _VALUES, _BESTS, _RANK = 48, 224, 336, (394, 118)
_TOP, _ROW = 92, 18
_TICKS_A_MARK = 14


class Mark(NamedTuple):
    label: str
    value: str
    merit: float
    """More is better."""


def marks_of(result: Result) -> list[Mark]:
    """Those that the stage has."""
    length = (_("Rounds"), str(result.length)) if result.battle else (_("Time"), clock(result.length))
    counts = (_("Coins"), result.coins), (_("Secrets"), result.secrets), (_("Standing"), result.standing)
    return [
        Mark(*length, -result.length),
        *(Mark(label, f"{it.got}/{it.of}", it.share) for label, it in counts if it.of),
    ]


class Results(Screen):
    def __init__(
        self,
        flow: Navigator,
        row: StageRow,
        result: Result,
        best: Result | None,
        items: Sequence[Item],
        note: str = "",
        *,
        is_last: bool = False,
    ) -> None:
        """`best` is from before this play. The `note` takes the place of the par."""
        self._screens, self._name = flow.screens, name_of(row)
        context = flow.screens.context
        self.marks = marks_of(result)
        self.rank = "" if result.score is None else flow.balance.ranks.letter(result.score)
        self.note = note or _par(row, result)
        self._bests = {it.label: it for it in (marks_of(best) if best else ())}
        setting = flow.table.credits if is_last else flow.table.journey  # The ending follows the last.
        self._picture = Background(context.project.asset(setting.picture), -SCREEN[1], 0.55)
        rows = Rect(_BOX.centerx - 130, _BOX.bottom - 12 - 16 * len(items), 260, 16 * len(items))
        self.menu = Menu(context.audio, items, rows, centred=True)
        self._ticks = 0
        context.audio.music(setting.music or None)

    @property
    def is_told(self) -> bool:
        """Until then a press only hurries it, so that a player still hammering jump misses nothing."""
        return self._ticks >= self._length

    @property
    def _length(self) -> int:
        return _TICKS_A_MARK * (len(self.marks) + 2)

    def update(self, controls: Controls) -> None:
        if self.is_told:
            self._ticks += 1
            self.menu.update(controls)
            return
        hurries = Action.CONFIRM in controls.pressed or controls.pointer.pressed
        self._ticks += _TICKS_A_MARK - self._ticks % _TICKS_A_MARK if hurries else 1
        if self.is_told:
            self._screens.context.audio.play("level_up" if self.rank else "menu_confirm")
        elif self._ticks % _TICKS_A_MARK == 0 and self._ticks <= _TICKS_A_MARK * len(self.marks):
            self._screens.context.audio.play("coin")

    def draw(self, surface: Surface, blend: float) -> None:
        self._picture.draw(surface, self._ticks + blend)
        if self._screens.dialogs:
            return
        draw_panel(surface, self._screens.context, _BOX, self._name)
        if self._bests:
            draw_text(surface, _("Best"), (_BESTS, _TOP - 16), palette.MUTED, anchor="topright")
        for row, mark in enumerate(self.marks[: self._ticks // _TICKS_A_MARK]):
            self._draw_mark(surface, mark, _TOP + row * _ROW)
        if self.is_told:
            draw_text(
                surface,
                self.note,
                (_LABELS, _TOP + len(self.marks) * _ROW + 6),
                palette.MUTED,
                width=_BESTS - _LABELS,
            )
            self._draw_rank(surface)
            self.menu.draw(surface)
            draw_prompts(surface, self._screens.context, {Action.CONFIRM: _("Choose")})

    def _draw_mark(self, surface: Surface, mark: Mark, top: int) -> None:
        surface.fill(palette.EDGE, (_LABELS, top + 12, _BESTS - _LABELS, 1))
        draw_text(surface, mark.label, (_LABELS, top), palette.MUTED)
        draw_text(
            surface, mark.value, (_VALUES if self._bests else _BESTS, top), palette.WHITE, anchor="topright"
        )
        if best := self._bests.get(mark.label):
            words, colour = (
                (_("New best!"), palette.GOOD) if mark.merit > best.merit else (best.value, palette.MUTED)
            )
            draw_text(surface, words, (_BESTS, top), colour, anchor="topright")

    def _draw_rank(self, surface: Surface) -> None:
        if not self.rank:
            return
        colour = RANK_COLOURS[self.rank]
        draw_text(surface, _("Rank"), (_RANK[0], _TOP - 16), palette.MUTED, anchor="midtop")
        centre = _RANK[0], _RANK[1] + 4
        for radius, fill in (
            (33, palette.INK),
            (32, colour),
            (30, palette.INK),
            (29, palette.BRONZE),
            (28, palette.SELECTED),
        ):
            pygame.draw.circle(surface, fill, centre, radius)
        draw_heading(surface, self.rank, centre, colour, size=44)


def _par(row: StageRow, result: Result) -> str:
    length = result.par_length(row.par)
    if not length:
        return ""
    if result.battle:
        return _("Par: round {number}").format(number=length)
    return _("Par: {time}").format(time=clock(length))
