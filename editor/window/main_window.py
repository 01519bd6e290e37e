"""The empty main window. It needs only Qt, so it is on screen while the rest loads."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QLabel, QMainWindow

from editor.preferences import Preferences
from game.language import _

_USUAL_SIZE = 1600, 940


class MainWindow(QMainWindow):
    closed = Signal()
    escaped = Signal()
    """Esc was pressed, and no panel had a use for it."""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.setWindowTitle("Moonspire")
        self.may_close: Callable[[], bool] = lambda: True
        self._preferences = preferences
        waiting = QLabel(_("Opening…"), alignment=Qt.AlignmentFlag.AlignCenter)
        waiting.setProperty("muted", True)
        self.setCentralWidget(waiting)
        if not self.restoreGeometry(preferences.layout("geometry")):
            room = self.screen().availableGeometry()
            self.resize(min(_USUAL_SIZE[0], room.width()), min(_USUAL_SIZE[1], room.height()))
            if room.width() <= _USUAL_SIZE[0] or room.height() <= _USUAL_SIZE[1]:
                self.setWindowState(Qt.WindowState.WindowMaximized)

    def remember_place(self) -> None:
        self._preferences.set("geometry", self.saveGeometry())

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.may_close():
            self.remember_place()
            self.closed.emit()
        else:
            event.ignore()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.escaped.emit()
        else:
            super().keyPressEvent(event)
