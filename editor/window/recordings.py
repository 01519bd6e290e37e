"""Opening players' recordings: by the menu, or by dropping their folders on the window."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from common.errors import InputError
from editor import dialogs
from editor.actions import action
from editor.playtest.playtest import Playtest
from editor.playtest.recording_files import seems_to_hold_recordings
from game.language import _, say


class RecordingsOpener(QObject):
    shown = Signal()
    """There are tries to see."""

    def __init__(self, window: QWidget, playtest: Playtest, parent: QObject) -> None:
        super().__init__(parent)
        self._window, self._playtest = window, playtest
        self.action = action(
            self,
            _("Open players' recordings…"),
            self._choose,
            "account-eye-outline",
            tip=_("Show the tries that a game exported for play-testing has kept"),
        )
        playtest.players.opened.connect(self._report)

    def take(self, dropped: list[Path]) -> bool:
        """Opens them if they are recordings, and says whether they are."""
        if are_recordings := seems_to_hold_recordings(dropped):
            self._playtest.players.open(dropped)
        return are_recordings

    def _choose(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self._window, _("A folder of players' recordings")):
            self._playtest.players.open([Path(folder)])

    def _report(self, count: int, refusals: list[InputError]) -> None:
        playtest = self._playtest
        if playtest.players.of(playtest.workspace.current):
            playtest.show_heat.setChecked(True)
            self.shown.emit()
        opened = _("New recordings opened: {count}").format(count=count)
        playtest.workspace.told.emit(opened)
        if refusals:
            lines = list(map(say, refusals))
            shown = dialogs.shortened(lines)
            details = "\n".join(lines) if shown != lines else ""
            dialogs.warn(self._window, opened, _("These were left out:") + dialogs.listed(shown), details)
