"""What the predictions are made from: the project as it stands, and the same maps under the saved table."""

from contextlib import suppress

from PySide6.QtCore import QObject, Signal

from common.analysis.predictions.outlook import Outlook, Stage, main_mode
from common.errors import InputError
from common.vocabulary import Mode
from editor.workspace import Workspace


class PredictionInputs(QObject):
    """Nothing is worked out until a panel on show asks for it."""

    changed = Signal()

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self.workspace = workspace
        self._chosen_mode: str | None = None
        self._now = self._saved = Outlook(workspace.balance.table, ())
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
    def now(self) -> Outlook:
        self._catch_up()
        return self._now

    @property
    def saved(self) -> Outlook:
        self._catch_up()
        return self._saved

    @property
    def error(self) -> InputError | None:
        """Why the mode's stages are left out."""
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
        saved = now.with_balance(workspace.balance.baseline.table)
        # An outlook that has not changed keeps what it has worked out.
        self._now = self._now if now == self._now else now
        self._saved = self._saved if saved == self._saved else saved

    def _read_others(self, played: set[object]) -> list[Stage]:
        workspace, others = self.workspace, []
        for path in workspace.map_paths():
            with suppress(InputError):  # Problems lists it.
                if (level := workspace.level(path)).path not in played:
                    others.append(Stage.of_map(level, workspace.campaign.table, workspace.project))
        return others
