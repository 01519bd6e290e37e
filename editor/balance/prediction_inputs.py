"""What the predictions are made from: the project as it stands, and the same maps under the saved table."""

from contextlib import suppress
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from common.analysis.predictions.outlook import Outlook, Stage, main_mode
from common.balance import Balance
from common.balance.difficulties import NORMAL
from common.errors import InputError
from common.vocabulary import Mode
from editor.workspace import Workspace
from game.language import _
from game.wording import name_of


class OnDifficulty(NamedTuple):
    name: str
    now: Outlook
    saved: Outlook
    """The same object as `now`, if they are equal and no drag is going on."""


class PredictionInputs(QObject):
    """Nothing is worked out until a panel on show asks for it."""

    changed = Signal()

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self.workspace = workspace
        self._chosen_mode: str | None = None
        self._chosen_difficulty, self._side_by_side = NORMAL, False
        self._shown: dict[str, OnDifficulty] = {}
        self._error: InputError | None = None
        self._stale = True
        self._others: list[Stage] | None = None
        workspace.changed.connect(self._invalidate)

    @property
    def mode(self) -> str | None:
        campaign = self.workspace.campaign.table
        return self._chosen_mode if self._chosen_mode in campaign.modes else main_mode(campaign)

    def choose_mode(self, mode: str) -> None:
        self._chosen_mode, self._others = mode, None
        self._invalidate()

    @property
    def difficulties(self) -> dict[str, str]:
        """The names of those that a player can choose, by id."""
        rows = self.workspace.balance.table.difficulties
        names = {name: name_of(row, name) for name, row in rows.items() if row.offered}
        return names if NORMAL in names else {NORMAL: _("Normal"), **names}

    @property
    def difficulty(self) -> str:
        return self._chosen_difficulty if self._chosen_difficulty in self.difficulties else NORMAL

    def choose_difficulty(self, difficulty: str, *, side_by_side: bool = False) -> None:
        self._chosen_difficulty, self._side_by_side = difficulty, side_by_side
        self._invalidate()

    @property
    def shown(self) -> list[OnDifficulty]:
        """What a plot draws: the chosen difficulty, or all of them side by side."""
        self._catch_up()
        return list(self._shown.values())

    @property
    def now(self) -> Outlook:
        """On the chosen difficulty, as is `saved`."""
        self._catch_up()
        return self._shown[self.difficulty].now

    @property
    def saved(self) -> Outlook:
        self._catch_up()
        return self._shown[self.difficulty].saved

    @property
    def error(self) -> InputError | None:
        """Why the mode's stages are left out, or a difficulty is not in force."""
        self._catch_up()
        return self._error

    def stages(self, kind: Mode) -> dict[str, Stage]:
        """The mode's, and then the project's other maps, by the maps' names."""
        played = self.now.stages
        if self._others is None:
            self._others = self._read_others({stage.level.path for stage in played})
        return {str(it.level.path): it for it in (*played, *self._others) if it.level.mode == kind}

    def _invalidate(self) -> None:
        if not self.workspace.balance.gesture:  # No map changes in the middle of a slider's drag.
            self._others = None
        self._stale = True
        self.changed.emit()

    def _catch_up(self) -> None:
        if not self._stale:
            return
        workspace, mode = self.workspace, self.mode
        now, self._error, self._stale = Outlook(workspace.balance.table, ()), None, False
        try:
            if mode:
                now = Outlook.of_mode(
                    now.balance, workspace.campaign.table, mode, workspace.project, workspace.level
                )
        except InputError as error:
            self._error = error
        chosen = self.difficulty
        names = {it: name for it, name in self.difficulties.items() if self._side_by_side or it == chosen}
        self._shown = {it: self._on(it, name, now) for it, name in names.items()}

    def _on(self, difficulty: str, name: str, now: Outlook) -> OnDifficulty:
        try:
            now = now.on(difficulty)
        except InputError as error:
            self._error = error
        before = self._shown.get(difficulty)
        saved = now.with_balance(self._saved_table(now.balance, before.saved.balance if before else None))
        if before:
            now, saved = now.after(before.now), before.saved if saved == before.saved else saved
        is_saved = not self.workspace.balance.gesture and saved == now
        return OnDifficulty(name, now, now if is_saved else saved)

    def _saved_table(self, now: Balance, before: Balance | None) -> Balance:
        """With the same difficulties in force as `now`."""
        table = self.workspace.balance.baseline.table
        if before and before.plain is table and before.in_force == now.in_force:
            return before
        try:
            return table.on(*now.in_force)
        except InputError:
            return now  # A new difficulty has no saved values.

    def _read_others(self, played: set[object]) -> list[Stage]:
        workspace, others = self.workspace, []
        for path in workspace.map_paths():
            with suppress(InputError):  # Problems lists it.
                if (level := workspace.level(path)).path not in played:
                    others.append(Stage.of_map(level, workspace.campaign.table, workspace.project))
        return others
