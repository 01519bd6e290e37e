"""The outermost scene: one screen, the dialogs stacked on it, notices, and the fades between screens."""

from collections.abc import Callable
from dataclasses import replace

import pygame
from pygame import Surface

from common.files import reason_for
from game.controls import Controls
from game.language import _
from game.scene import SCREEN, Context, Scene
from game.settings import Settings, save_settings
from game.ui import palette
from game.ui.border import shade
from game.ui.notices import Notice, Notices

_FADE_TICKS = 14
_BEHIND_DIALOG = 0.62


class Screen(Scene):
    """A scene that fills the window."""

    slows = False
    """Whether the game speed option applies."""

    @property
    def in_battle(self) -> bool:
        """Whether it shows a battle that is still being fought."""
        return False

    def leave(self) -> None:
        """Called when another screen follows or the game closes."""


class _Blank(Screen):
    def update(self, controls: Controls) -> None:
        """Nothing moves before the first screen."""

    def draw(self, surface: Surface, blend: float) -> None:
        surface.fill(palette.INK)


class ScreenStack(Scene):
    def __init__(self, context: Context) -> None:
        self.context = context
        self.screen: Screen = _Blank()
        self.dialogs: list[Scene] = []
        self.notices = Notices()
        self.running = True
        self._next: Callable[[], Screen] | None = None
        self._darkness = 0
        self._interrupted = False
        self._closing = False
        self._layer = Surface(SCREEN, pygame.SRCALPHA)

    @property
    def speed(self) -> float:
        return self.context.settings.speed / 100 if self.screen.slows and not self.dialogs else 1

    @property
    def fading(self) -> bool:
        return bool(self._next or self._darkness)

    def cut_to(self, screen: Screen) -> None:
        self.screen, self.size = screen, screen.size
        self.dialogs.clear()

    def fade_to(self, make: Callable[[], Screen]) -> None:
        """The next screen is made in the dark, where the time that it takes does not show."""
        self._next = make

    def open(self, dialog: Scene) -> None:
        self.dialogs.append(dialog)
        self.notices.keep_warnings()

    def close(self) -> None:
        self.dialogs.pop()

    def warn(self, title: str, text: str) -> None:
        self.notices.add(Notice(title, text, warning=True))

    def change_settings(self, settings: Settings) -> None:
        self.context.apply(settings)
        try:
            save_settings(settings)
        except OSError as error:
            self.warn(_("The options could not be saved"), reason_for(error))

    def quit(self) -> None:
        """The window stays for as long as it takes to read why the last save failed, if it did."""
        if not self._closing:
            self._closing, self.running, self.notices = True, False, Notices()
            self.screen.leave()
            self.running = bool(self.notices.waiting)

    def update(self, controls: Controls) -> None:
        if not self.running:
            return
        self.notices.update()
        if self._closing:
            self.running = bool(self.notices.waiting) and not controls.pressed
            return
        if self._next:
            self._interrupted |= controls.interrupted
            self._fade_out(self._next)
            return
        self._darkness = max(0, self._darkness - 1)
        if self._interrupted:  # Focus was lost in the dark: the new screen must hear of it.
            controls, self._interrupted = replace(controls, interrupted=True), False
        if self.dialogs:
            x, y = (axis // self._zoom for axis in controls.pointer.position)
            self.dialogs[-1].update(replace(controls, pointer=replace(controls.pointer, position=(x, y))))
        else:
            self.screen.update(controls)

    def draw(self, surface: Surface, blend: float) -> None:
        self.screen.draw(surface, 1 if self.dialogs or self._next else blend)
        if self.dialogs or self.notices.waiting:
            self._layer.fill((*palette.INK, round(255 * _BEHIND_DIALOG) if self.dialogs else 0))
            if self.dialogs:
                self.dialogs[-1].draw(self._layer, blend)
            self.notices.draw(self._layer, self.context.border)
            surface.blit(pygame.transform.scale_by(self._layer, self._zoom))
        shade(surface, self._darkness / _FADE_TICKS)

    @property
    def _zoom(self) -> int:
        """Dialogs are laid out once, for the small screen, and doubled over a battle."""
        return self.size[0] // SCREEN[0]

    def _fade_out(self, make: Callable[[], Screen]) -> None:
        if self._darkness < _FADE_TICKS:
            self._darkness += 1
            return
        self._next = None
        self.screen.leave()
        self.cut_to(_Blank())  # So that nothing is left twice if the next screen cannot be made.
        self.cut_to(make())
