"""The choice of any one battle map of the project."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from common.errors import InputError
from common.project import Project
from game.language import _, say
from game.screens.menu_dialog import MenuDialog
from game.screens.navigator import Navigator
from game.stages import is_battle_map
from game.ui.menu import Item
from game.wording import name_of


def has_battles(project: Project) -> bool:
    # The title waits for this, and battle maps are the smallest.
    for file in sorted(filter(Path.is_file, project.maps()), key=lambda it: it.stat().st_size):
        with suppress(InputError):
            if is_battle_map(file):
                return True
    return False


class Skirmish(MenuDialog):
    width = 352
    hint_lines = 2

    def __init__(self, flow: Navigator) -> None:
        project, table = flow.screens.context.project, flow.table
        listed = [project.levels / row.map for row in table.stages.values()]
        self._battles = []
        for file in sorted(
            project.maps(), key=lambda file: listed.index(file) if file in listed else len(listed)
        ):
            row = table.stage_of(project, file)
            name = name_of(row)
            try:
                if is_battle_map(file):
                    self._battles.append(Item(name, partial(flow.skirmish, row)))
            except InputError as error:
                self._battles.append(Item(name, enabled=False, hint=say(error.cause)))
        super().__init__(flow.screens)

    def heading(self) -> str:
        return _("Skirmish")

    def hint(self) -> str:
        return super().hint() or _("One battle, with a fresh party. Nothing is saved.")

    def items(self) -> Sequence[Item]:
        return [*self._battles, Item(_("Back"), self.back)]
