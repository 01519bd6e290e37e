"""Starting the editor. The window is painted before the rules, pygame and the panels are imported."""

import os
import sys
from pathlib import Path

from PySide6.QtCore import QDeadlineTimer, QEventLoop
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from common.errors import InputError
from common.project import Project
from common.text import msg
from editor.location import Location
from editor.preferences import Preferences
from editor.theme import apply_theme
from editor.window.main_window import MainWindow

_FIRST_PAINT_MS = 500


def run(location: Location | None, skin: Path | None) -> int:
    if sys.platform == "linux" and not any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    ):
        raise InputError(
            None, msg("there is no display to open a window on. See --help for the commands that need none")
        )
    application = QApplication(["moonspire-editor"])
    application.setApplicationName("Moonspire")
    application.setWindowIcon(QIcon(str(Project.bundled().assets / "ui" / "icon.png")))
    apply_theme(application)
    preferences = Preferences()
    window = MainWindow(preferences)
    window.show()
    deadline = QDeadlineTimer(_FIRST_PAINT_MS)
    while not (window.windowHandle().isExposed() or deadline.hasExpired()):
        application.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
    application.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)

    from editor.window.error_handling import ErrorHandler
    from editor.window.session import ProjectSession

    session = ProjectSession(preferences)
    session.start(window, location, skin)
    with ErrorHandler(session).caught():
        return application.exec()
