"""What a game exported for play-testing tells its player, each time that it opens."""

from collections.abc import Callable, Sequence
from pathlib import Path

from pygame import Rect, Surface

from game.controls import Action, Controls
from game.language import _
from game.scene import SCREEN, Scene
from game.screen_stack import ScreenStack
from game.screens.menu_dialog import draw_panel, draw_prompts
from game.ui import palette
from game.ui.menu import Item, Menu
from game.ui.text import SIZE, draw_paragraph, draw_text, line_height

_BOX = Rect(16, 30, SCREEN[0] - 32, 196)
_TEXT = Rect(_BOX.left + 16, _BOX.top + 44, _BOX.width - 32, 2 * line_height())
_PATH_LINES = 3
_MENU = Rect(_BOX.centerx - 128, _BOX.bottom - 44, 256, 32)


class PlayTestNotice(Scene):
    def __init__(self, screens: ScreenStack, folder: Path, agree: Callable[[], None]) -> None:
        self._screens, self._folder, self._agree = screens, str(folder), agree
        self.menu = Menu(screens.context.audio, self._items(), _MENU, centred=True)

    def update(self, controls: Controls) -> None:
        self.menu.update(controls)

    def draw(self, surface: Surface, blend: float) -> None:
        context = self._screens.context
        draw_panel(surface, context, _BOX, _("Play-test"))
        kept = _("This game keeps a recording of each try: only your moves in it. They go in this folder:")
        top = draw_paragraph(surface, kept, _TEXT, centred=True) + 8
        # Cut by letters, not by words, so that no space of the path is lost.
        letters, path = _TEXT.width // SIZE, self._folder
        if len(path) > letters * _PATH_LINES:
            path = "…" + path[1 - letters * _PATH_LINES :]
        for at in range(0, len(path), letters):
            draw_text(surface, path[at : at + letters], (_BOX.centerx, top), palette.GOLD, anchor="midtop")
            top += line_height()
        sent = _("Nothing is sent anywhere. If you wish, give that folder to whoever made the game.")
        draw_paragraph(surface, sent, _TEXT.move(0, top + 8 - _TEXT.top), centred=True)
        self.menu.draw(surface)
        draw_prompts(surface, context, {Action.CONFIRM: _("Choose")})

    def _items(self) -> Sequence[Item]:
        return [
            Item(_("Play and record"), self._record),
            Item(_("Play without recording"), self._screens.close),
        ]

    def _record(self) -> None:
        self._screens.close()
        self._agree()
