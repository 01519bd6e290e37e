"""Choosing how hard a new game is."""

from collections.abc import Callable, Sequence
from functools import partial

from common.balance import Balance
from common.balance.difficulties import NORMAL
from game.language import _, pick
from game.screen_stack import ScreenStack
from game.screens.menu_dialog import MenuDialog
from game.ui.menu import Item
from game.wording import name_of


def difficulty_name(balance: Balance, chosen: str) -> str:
    """Nothing, in a game that offers no choice. One that is no longer offered is played as Normal."""
    if chosen in balance.offered:
        return name_of(balance.difficulties[chosen], chosen)
    row = balance.difficulties.get(NORMAL)
    return (name_of(row, NORMAL) if row else _("Normal")) if balance.offered else ""


class DifficultyMenu(MenuDialog):
    width = 320
    hint_lines = 2

    def __init__(self, screens: ScreenStack, balance: Balance, begin: Callable[[str], None]) -> None:
        self._rows = {name: balance.difficulties[name] for name in balance.offered}
        self._begin = begin
        super().__init__(screens)
        if NORMAL in self._rows:
            self.menu.start_at(list(self._rows).index(NORMAL))

    def heading(self) -> str:
        return _("Difficulty")

    def items(self) -> Sequence[Item]:
        choices = (
            Item(name_of(row, name), partial(self._begin, name), hint=pick(row.about, row.about_es))
            for name, row in self._rows.items()
        )
        return [*choices, Item(_("Back"), self.back)]
