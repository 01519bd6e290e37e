"""A story scene, told a line at a time over the stage that waits behind it."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import Rect, Surface

from common.balance import Balance
from common.story import SceneLine, StoryScene
from common.text import plain_name
from game.controls import Action, Controls
from game.language import _, pick
from game.render.manifest import FALLBACK, PORTRAIT
from game.scene import SCREEN, Context, Scene
from game.screen_stack import Screen, ScreenStack
from game.screens.background import Background
from game.screens.menu_dialog import draw_prompts
from game.screens.portrait import PORTRAIT_SIDE, draw_portrait
from game.ui import palette
from game.ui.text import draw_text, line_height, pages_of, wrap
from game.wording import given_name_of, name_of

_PANEL = Rect(16, SCREEN[1] - 101, SCREEN[0] - 32, 80)
_PADDING = 14
_LINES = 4
_CALLING_WIDTH = 160
_LETTERS_A_TICK = 0.8
_DEAF_TICKS = 20
"""A player who was jumping as it began must not lose its first line."""


@dataclass(frozen=True, slots=True)
class Page:
    speaker: str
    calling: str
    """The name of the speaker's row, if a given name has taken its place."""
    portrait: str
    picture: str
    lines: tuple[str, ...]


class StoryDialog(Scene):
    """Making one raises `InputError` if a picture or a portrait cannot be used."""

    def __init__(
        self, screens: ScreenStack, scene: StoryScene, balance: Balance, done: Callable[[], None]
    ) -> None:
        self._screens, self._context, self._done = screens, screens.context, done
        self._by_line = [_pages_of(line, self._context, balance) for line in scene.lines]
        self._pages = [page for pages in self._by_line for page in pages]
        self._pictures = {
            name: Background(self._context.project.asset(name), SCREEN[1])
            for name in {page.picture for page in self._pages if page.picture}
        }
        self._index = self._ticks = 0
        self._letters = 0.0

    @property
    def page(self) -> Page:
        return self._pages[self._index]

    @property
    def is_written(self) -> bool:
        """Whether all of the page shows."""
        return self._letters >= sum(map(len, self.page.lines))

    def pages_in(self, line: int) -> int:
        return len(self._by_line[line])

    def turn_to(self, line: int, page: int, *, written: bool) -> None:
        self._index = sum(map(len, self._by_line[:line])) + page
        self._letters = sum(map(len, self.page.lines)) if written else 0

    def update(self, controls: Controls) -> None:
        self._ticks += 1
        self._letters += _LETTERS_A_TICK
        if Action.PAUSE in controls.pressed:
            self._close()
        elif self._ticks > _DEAF_TICKS and (Action.CONFIRM in controls.pressed or controls.pointer.pressed):
            self._go_on()

    def draw(self, surface: Surface, blend: float) -> None:
        page, context = self.page, self._context
        # Over the stage it goes at the top, clear of the hero.
        panel = _PANEL if page.picture else _PANEL.move_to(top=_PANEL.left)
        if page.picture:
            self._pictures[page.picture].draw(surface, self._ticks + blend)
        context.border.draw(surface, panel)
        left, top = _text_left(page.portrait), panel.top + 11
        if page.portrait:
            draw_portrait(surface, context, page.portrait, (panel.left + _PADDING, panel.top + _PADDING))
        right = panel.right - _PADDING
        calling = draw_text(
            surface, page.calling, (right, top), palette.MUTED, anchor="topright", width=_CALLING_WIDTH
        )
        draw_text(surface, page.speaker, (left, top), palette.GOLD, width=calling.left - left)
        letters = int(self._letters)
        for row, line in enumerate(page.lines, bool(page.speaker)):
            draw_text(surface, line[: max(letters, 0)], (left, top + 2 + row * line_height()))
            letters -= len(line)
        if self.is_written:
            corner = panel.right - 8, panel.bottom - 2 + self._ticks // 20 % 2
            draw_text(surface, "↓", corner, palette.GOLD, anchor="bottomright", outline=True)
        draw_prompts(surface, context, {Action.CONFIRM: _("Continue"), Action.PAUSE: _("Skip")})

    def _go_on(self) -> None:
        if not self.is_written:
            self._letters = sum(map(len, self.page.lines))
        elif self._index + 1 < len(self._pages):
            self._index, self._letters = self._index + 1, 0
            self._context.audio.play("menu_move")
        else:
            self._close()

    def _close(self) -> None:
        self._screens.close()
        self._done()


class StoryOverStage(ScreenStack):
    """A scene over a stage that stands still, or over darkness, for a host that has no screens."""

    def __init__(self, context: Context, stage: Scene | None, scene: StoryScene, balance: Balance) -> None:
        super().__init__(context)
        if stage:
            self.cut_to(_Still(stage))
        self.dialog = StoryDialog(self, scene, balance, lambda: None)
        self.open(self.dialog)

    @property
    def is_over(self) -> bool:
        return not self.dialogs


class _Still(Screen):
    def __init__(self, stage: Scene) -> None:
        self._stage, self.size = stage, stage.size

    def update(self, controls: Controls) -> None:
        """It waits."""

    def draw(self, surface: Surface, blend: float) -> None:
        self._stage.draw(surface, blend)


def _text_left(portrait: str) -> int:
    return _PANEL.left + _PADDING + (PORTRAIT_SIDE + 10 if portrait else 0)


def _pages_of(line: SceneLine, context: Context, balance: Balance) -> list[Page]:
    speaker, calling, portrait = pick(line.speaker, line.speaker_es), "", line.portrait
    if unit := balance.units.get(plain_name(line.speaker)):
        name, given = name_of(unit, line.speaker), given_name_of(unit)
        speaker, calling = pick(given or name, line.speaker_es), given and name
        portrait = portrait or (unit.sprite if context.sprites.has(unit.sprite, FALLBACK) else "")
    if portrait:
        context.sprites.animation(portrait, PORTRAIT)
    text = context.with_prompts(pick(line.text, line.text_es)).strip()
    pages = pages_of(wrap(text, _PANEL.right - _PADDING - _text_left(portrait)), _LINES)
    return [Page(speaker, calling, portrait, line.picture, lines) for lines in pages or [()]]
