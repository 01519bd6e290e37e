"""A framed menu over the screen: the shape that most dialogs share."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect, Surface

from game.controls import Action, Controls
from game.language import _
from game.scene import SCREEN, Context, Scene
from game.screen_stack import ScreenStack
from game.ui import palette
from game.ui.border import draw_rule
from game.ui.menu import Item, Menu
from game.ui.text import draw_heading, draw_paragraph, draw_text, line_height

_HEAD = 40
_MARGIN = 12
_TALLEST = 246


class MenuDialog(Scene):
    width = 256
    centred = True
    row_height = 16
    value_letters = 0
    hint_lines = 0

    def __init__(self, screens: ScreenStack) -> None:
        self.screens = screens
        self.context = screens.context
        items = self.items()
        around = _HEAD + _MARGIN + (self.hint_lines * line_height() + 6 if self.hint_lines else 0)
        rows = min(len(items), (_TALLEST - around) // self.row_height)
        self.box = Rect(0, 0, self.width, around + rows * self.row_height)
        self.box.center = SCREEN[0] // 2, SCREEN[1] // 2 - 7
        self.menu = Menu(
            self.context.audio,
            items,
            Rect(
                self.box.left + _MARGIN,
                self.box.top + _HEAD,
                self.width - 2 * _MARGIN,
                rows * self.row_height,
            ),
            centred=self.centred,
            row_height=self.row_height,
            value_letters=self.value_letters,
        )

    @abstractmethod
    def heading(self) -> str: ...

    @abstractmethod
    def items(self) -> Sequence[Item]:
        """Asked for at every tick, so values and the language are always current."""

    def hint(self) -> str:
        return self.menu.selected.hint

    def back(self) -> None:
        self.screens.close()

    def update(self, controls: Controls) -> None:
        if controls.cancelled:
            self.context.audio.play("menu_back")
            self.back()
        else:
            self.menu.items = self.items()
            self.menu.update(controls)
            self.menu.items = self.items()

    def draw(self, surface: Surface, blend: float) -> None:
        draw_panel(surface, self.context, self.box, self.heading())
        self.menu.draw(surface)
        if self.hint_lines:
            rows = self.menu.box
            box = Rect(rows.left, rows.bottom + 7, rows.width, self.hint_lines * line_height())
            draw_paragraph(surface, self.hint(), box, palette.MUTED, centred=True)
        draw_prompts(surface, self.context, {Action.CONFIRM: _("Choose"), Action.BACK: _("Back")})


class Question(MenuDialog):
    """Asks before something is lost. The safe answer is selected."""

    width = 320
    hint_lines = 2

    def __init__(self, screens: ScreenStack, heading: str, warning: str, *answers: Item) -> None:
        self._heading, self._warning, self._answers = heading, warning, answers
        super().__init__(screens)

    def heading(self) -> str:
        return self._heading

    def hint(self) -> str:
        return self._warning

    def items(self) -> Sequence[Item]:
        answers = (Item(answer.label, partial(self._agree, answer)) for answer in self._answers)
        return [Item(_("Cancel"), self.back), *answers]

    def _agree(self, answer: Item) -> None:
        self.screens.close()
        if answer.choose:
            answer.choose()


class ListDialog(MenuDialog):
    """A few choices, and Back. Pause closes it too, as it may have opened it."""

    width = 320
    hint_lines = 2

    def __init__(
        self,
        screens: ScreenStack,
        heading: Callable[[], str],
        items: Callable[[], Sequence[Item]],
    ) -> None:
        self._heading, self._items = heading, items
        super().__init__(screens)

    def heading(self) -> str:
        return self._heading()

    def items(self) -> Sequence[Item]:
        return [*self._items(), Item(_("Back"), self.back)]

    def update(self, controls: Controls) -> None:
        super().update(
            Controls(pressed=frozenset({Action.BACK})) if Action.PAUSE in controls.pressed else controls
        )


def opener(screens: ScreenStack, make: Callable[[], Scene]) -> Callable[[], None]:
    return lambda: screens.open(make())


def draw_panel(surface: Surface, context: Context, box: Rect, heading: str) -> None:
    context.border.draw(surface, box)
    draw_heading(surface, heading, (box.centerx, box.top + 20), size=18, width=box.width - 2 * _MARGIN)
    draw_rule(surface, (box.centerx, box.top + 34), min(200, box.width - 48))


def draw_prompts(surface: Surface, context: Context, meanings: dict[Action, str]) -> None:
    """The player's own buttons and what they do, along the foot of the screen."""
    surface.fill(palette.INK, (0, SCREEN[1] - 17, SCREEN[0], 17))
    pairs = [(context.prompt(action), meaning) for action, meaning in meanings.items()]
    x = (SCREEN[0] - sum(len(button) + len(meaning) + 4 for button, meaning in pairs) * 8 + 24) // 2
    for button, meaning in pairs:
        x = draw_text(surface, button, (x, SCREEN[1] - 12), palette.GOLD).right + 8
        x = draw_text(surface, meaning, (x, SCREEN[1] - 12), palette.MUTED).right + 24
