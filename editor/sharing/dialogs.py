"""File → Export Game."""

from pathlib import Path

from PySide6.QtCore import QTimer, QUrl, SignalInstance
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QLayout,
    QProgressBar,
    QVBoxLayout,
    QWidget,
)

from common.errors import InputError
from common.project import Project
from common.text import Message, msg
from editor import theme
from editor.dialogs import plain_label
from editor.files.folder_dialog import FolderDialog
from editor.files.saving import Saver
from editor.sharing.background import start_export
from editor.sharing.freezing import require_pyinstaller
from editor.sharing.own_name import program_name
from editor.sharing.packaging import Export, check_ready, how_to_share
from editor.workspace import Workspace
from game.language import _, say

_LISTEN_EVERY_MS = 50
_Button = QDialogButtonBox.StandardButton


def export_game(window: QWidget, workspace: Workspace, saver: Saver, closing: SignalInstance) -> None:
    """`closing` cancels an export that is under way."""
    require_pyinstaller()
    if any(it.modified for it in workspace.documents) and not saver.save():
        return
    project = workspace.project
    destination = _DestinationDialog(window, project)
    if destination.exec():
        progress = ExportProgress(window, project, destination.chosen, destination.for_play_test)
        closing.connect(progress.reject)
        progress.show()


class _DestinationDialog(FolderDialog):
    chosen: Path
    for_play_test: bool

    def __init__(self, parent: QWidget, project: Project) -> None:
        about = _(
            "Makes a folder with your game in it. "
            "A friend with the same operating system can play it without installing anything."
        )
        name = _("{game} (to share)").format(game=program_name(project))
        super().__init__(parent, _("Export game"), _("Export"), about, name)
        self._project = project
        self.play_test = QCheckBox(_("For play-testing"))
        about = _(
            "The game keeps a recording of each try in a folder, tells its player so, and sends nothing. "
            "Drop your players' folders on the editor to see how they fared."
        )
        self.form.addRow("", self.play_test)
        self.form.addRow("", plain_label(about, muted=True, wrap=True))

    def apply(self) -> None:
        self.chosen, self.for_play_test = self.folder().absolute(), self.play_test.isChecked()
        check_ready(self._project, self.chosen)


class ExportProgress(QDialog):
    """Work goes on in the editor meanwhile. Closing this before the end cancels the export."""

    def __init__(self, parent: QWidget, project: Project, folder: Path, play_test: bool) -> None:
        super().__init__(parent)
        self.setWindowTitle(_("Export game"))
        self.status = plain_label(_("Checking the project"), wrap=True)
        self.status.setMinimumWidth(430)
        self.bar = QProgressBar(value=0)
        self._buttons = QDialogButtonBox(_Button.Cancel)
        self._buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        layout.setSpacing(10)
        layout.setContentsMargins(16, 16, 16, 12)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        for widget in (self.status, self.bar, self._buttons):
            layout.addWidget(widget)
        self._pipe = start_export(project, folder, play_test)
        self._timer = QTimer(self, interval=_LISTEN_EVERY_MS)
        self._timer.timeout.connect(self._listen)
        self._timer.start()
        self.finished.connect(self._hang_up)
        self.finished.connect(self.deleteLater)

    def _listen(self) -> None:
        while news := self._next_message():
            match news:
                case (Message() as step, int(percentage)):
                    self.status.setText(say(step))
                    self.bar.setValue(percentage)
                case Export():
                    self._succeed(news)
                case InputError():
                    self.status.setStyleSheet(f"color: {theme.ERROR.name()}")
                    self._end(say(news))
                case Exception():
                    self.reject()
                    raise news

    def _next_message(self) -> object:
        try:
            return self._pipe.recv() if not self._pipe.closed and self._pipe.poll() else None
        except (EOFError, BrokenPipeError):
            return InputError(None, msg("The export stopped before its end."))

    def _succeed(self, export: Export) -> None:
        self._end(how_to_share(export))
        show = self._buttons.addButton(_("Open the folder"), QDialogButtonBox.ButtonRole.ActionRole)
        show.clicked.connect(lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(export.program.parent)))

    def _end(self, words: str) -> None:
        self._hang_up()
        self.status.setText(words)
        self.bar.hide()
        self._buttons.setStandardButtons(_Button.Close)

    def _hang_up(self) -> None:
        self._timer.stop()
        self._pipe.close()
