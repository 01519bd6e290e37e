"""The button that plays a sound or a piece of music."""

from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QToolButton

from editor import theme
from editor.workspace import Workspace
from game.audio import Audio
from game.language import _

_CHECK_MS = 100


class PlayButton(QToolButton):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._file: Path | None = None
        self._audio: Audio | None = None
        self._timer = QTimer(self, interval=_CHECK_MS)
        self._timer.timeout.connect(self._notice_end)
        self.clicked.connect(self.toggle_playing)
        self.set_file(None)

    @property
    def playing(self) -> bool:
        return self._audio is not None

    def set_file(self, file: Path | None) -> None:
        if file != self._file or not file:
            self.stop()
        self._file = file
        self.setEnabled(file is not None)

    def toggle_playing(self) -> None:
        if self.playing or not self._file:
            self.stop()
        elif (audio := Audio(self._workspace.project)).audition(self._file):
            self._audio = audio
            self._timer.start()
            self._show(_("Stop"), "stop")
        else:
            self._workspace.told.emit(
                _("Nothing can be heard: there is no sound device, or the file is damaged.")
            )

    def stop(self) -> None:
        if self._audio:
            self._audio.end_audition()
        self._audio = None
        self._timer.stop()
        self._show(_("Listen"), "play")

    def hideEvent(self, event: QHideEvent) -> None:
        self.stop()

    def _notice_end(self) -> None:
        if self._audio and not self._audio.is_auditioning:
            self.stop()

    def _show(self, text: str, icon: str) -> None:
        self.setText(text)
        self.setToolTip(text)
        self.setIcon(theme.icon(icon))
