"""The title screen. It imports little, so that it is up before the rules have loaded."""

from collections.abc import Callable, Sequence

from pygame import Rect, Surface

from game.controls import Controls
from game.scene import SCREEN
from game.screen_stack import Screen, ScreenStack
from game.screens.background import Background
from game.ui import palette
from game.ui.emblems import logo_of
from game.ui.menu import Item, Menu
from game.ui.text import draw_text

_LOGO_CENTRE = (SCREEN[0] // 2, 52)
_MENU = Rect(140, 152, 200, 96)


class Title(Screen):
    def __init__(self, screens: ScreenStack) -> None:
        self._screens = screens
        project, identity = screens.context.project, screens.context.identity
        self._picture = Background(project.asset(identity.picture), _MENU.top - 32, darkest=0.25)
        self._logo = logo_of(project, identity)
        self._items: Callable[[], Sequence[Item]] = list
        self.menu: Menu | None = None
        self._ticks = 0

    def offer(self, items: Callable[[], Sequence[Item]]) -> None:
        self._items = items
        self.menu = Menu(self._screens.context.audio, items(), _MENU, centred=True)

    def update(self, controls: Controls) -> None:
        self._ticks += 1
        self._screens.context.audio.music(self._screens.context.identity.music or None)
        if self.menu:
            self.menu.items = self._items()
            self.menu.update(controls)

    def draw(self, surface: Surface, blend: float) -> None:
        self._picture.draw(surface, self._ticks + blend)
        if self._screens.dialogs:
            return
        surface.blit(self._logo, self._logo.get_rect(center=_LOGO_CENTRE))
        if self.menu:
            self.menu.draw(surface)
            foot, hint = (SCREEN[0] // 2, SCREEN[1] - 14), self.menu.selected.hint
            draw_text(surface, hint, foot, palette.MUTED, anchor="midtop", width=SCREEN[0] - 16, outline=True)
