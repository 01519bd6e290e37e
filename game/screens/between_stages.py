"""The screens between stages: a stage's name, Game Over, victory and the ending."""

from collections.abc import Callable, Sequence

from pygame import Rect, Surface

from common.campaign_table import Credits
from game.controls import Action, Controls
from game.language import _, pick
from game.scene import SCREEN
from game.screen_stack import Screen, ScreenStack
from game.screens.background import Background
from game.screens.menu_dialog import draw_prompts
from game.ui import palette
from game.ui.border import draw_rule
from game.ui.menu import Item, Menu
from game.ui.text import draw_heading, draw_text, line_height, wrap

_MIDDLE = SCREEN[0] // 2
_CARD_TICKS = 100
_DEAF_TICKS = 30
"""A player still hammering jump must not choose by accident."""
_CREDIT_LINES = 3
_CREDIT_TICKS = 240


def _skips(controls: Controls) -> bool:
    return bool(controls.pressed & {Action.CONFIRM, Action.BACK, Action.PAUSE}) or controls.pointer.pressed


class StageIntro(Screen):
    """Names the stage that is about to begin."""

    def __init__(self, screens: ScreenStack, above: str, name: str, stage: Screen) -> None:
        self._screens = screens
        self._above, self._name, self._stage = above, name, stage
        self._ticks = 0
        self._unfocused = False
        screens.context.audio.music(None)

    def update(self, controls: Controls) -> None:
        self._ticks += 1
        # A stage must not begin while the player is in another window.
        self._unfocused |= controls.interrupted
        if _skips(controls) or (self._ticks >= _CARD_TICKS and not self._unfocused):
            self._screens.fade_to(lambda: self._stage)

    def draw(self, surface: Surface, blend: float) -> None:
        surface.fill(palette.INK)
        draw_text(surface, self._above, (_MIDDLE, 98), palette.MUTED, anchor="midtop", width=SCREEN[0])
        draw_heading(surface, self._name, (_MIDDLE, 130), size=30)
        draw_rule(surface, (_MIDDLE, 156), min(320, 40 + 8 * self._ticks))
        if self._unfocused:
            _draw_continue(surface, self._screens)


class OutcomeScreen(Screen):
    """A heading over a picture, and what to do next."""

    def __init__(self, screens: ScreenStack, won: bool, items: Sequence[Item]) -> None:
        context = screens.context
        self._won = won
        self._picture = Background(
            context.project.asset(context.identity.picture if won else "pictures/game_over.png"), 170, 0.6
        )
        self.menu = Menu(context.audio, items, Rect(90, 200, 300, 64), centred=True)
        self._ticks = 0
        context.audio.music("ending" if won else "game_over")

    def update(self, controls: Controls) -> None:
        self._ticks += 1
        if self._ticks > _DEAF_TICKS:
            self.menu.update(controls)

    def draw(self, surface: Surface, blend: float) -> None:
        self._picture.draw(surface, self._ticks + blend)
        heading, colour = (_("Victory"), palette.GOLD) if self._won else (_("Game Over"), palette.BAD)
        draw_heading(surface, heading, (_MIDDLE, 40), colour, size=40)
        draw_rule(surface, (_MIDDLE, 66), 280)
        if self._ticks > _DEAF_TICKS:
            self.menu.draw(surface)


class Ending(Screen):
    """The creators' picture, with their lines a page at a time."""

    def __init__(self, screens: ScreenStack, credits: Credits, done: Callable[[], None]) -> None:
        self._screens, self._done = screens, done
        self._picture = Background(screens.context.project.asset(credits.picture), 190)
        lines = wrap(pick("\n".join(credits.lines), "\n".join(credits.lines_es)), SCREEN[0] - 32)
        self._pages = [lines[top : top + _CREDIT_LINES] for top in range(0, len(lines), _CREDIT_LINES)] or [
            []
        ]
        self._page = 0
        self._ticks = 0
        self._page_ticks = 0
        screens.context.audio.music(credits.music or None)

    def update(self, controls: Controls) -> None:
        self._ticks += 1
        self._page_ticks += 1
        skips = self._ticks > 2 * _DEAF_TICKS and _skips(controls)
        if self._page == len(self._pages) - 1:
            if skips:
                self._done()
        elif skips or self._page_ticks > _CREDIT_TICKS:
            self._page, self._page_ticks = self._page + 1, 0

    def draw(self, surface: Surface, blend: float) -> None:
        self._picture.draw(surface, self._ticks + blend)
        draw_heading(surface, _("The End"), (_MIDDLE, 24), size=28)
        alpha = min(255, 8 * self._page_ticks)
        for row, line in enumerate(self._pages[self._page]):
            colour = palette.TEXT if row or self._page else palette.GOLD
            position = _MIDDLE, 212 + row * line_height()
            draw_text(surface, line, position, colour, anchor="midtop", outline=True, alpha=alpha)
        if self._ticks > 2 * _DEAF_TICKS:
            _draw_continue(surface, self._screens)


def _draw_continue(surface: Surface, screens: ScreenStack) -> None:
    draw_prompts(surface, screens.context, {Action.CONFIRM: _("Continue")})
