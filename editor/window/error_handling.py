"""What happens when something goes wrong in a slot, or the editor is told to end: the work is kept."""

import signal
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from types import TracebackType

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication

from common.errors import InputError
from editor import dialogs
from editor.window.session import ProjectSession
from game.language import _, say

_SIGNALLED = 128


class ErrorHandler(QObject):
    def __init__(self, session: ProjectSession) -> None:
        super().__init__()
        self._session = session
        self._is_showing = False
        self._seen: set[str] = set()

    @contextmanager
    def caught(self) -> Iterator[None]:
        hook, sys.excepthook = sys.excepthook, self._catch
        handlers = {number: signal.signal(number, self._end) for number in (signal.SIGINT, signal.SIGTERM)}
        try:
            yield
        finally:
            sys.excepthook = hook
            for number, handler in handlers.items():
                signal.signal(number, handler)

    def _catch(self, _kind: type[BaseException], error: BaseException, _trace: TracebackType | None) -> None:
        if not self._is_showing:
            self._is_showing = True
            QTimer.singleShot(0, self, lambda: self._show(error))  # Not from inside a paint or a drag.

    def _show(self, error: BaseException) -> None:
        ui = self._session.ui
        parent = QApplication.activeModalWidget() or ui.window
        try:
            for document in ui.workspace.documents:
                document.finish_gesture()
            if isinstance(error, InputError):
                dialogs.warn(parent, _("That cannot be done"), say(error))
                return
            details = "".join(traceback.format_exception(error))
            print(details, file=sys.stderr)
            is_safe = ui.recovery.write()
            if details in self._seen:  # A fault in painting would otherwise leave no moment in which to save.
                ui.workspace.told.emit(_("Something went wrong in the editor"))
                return
            self._seen.add(details)
            advice = (
                _("You can carry on. Your unsaved work is still here, and in a recovery file too.")
                if is_safe
                else _("Your work is still here. Save it before you carry on.")
            )
            dialogs.warn(parent, _("Something went wrong in the editor"), advice, details)
        finally:
            self._is_showing = False

    def _end(self, number: int, _window: object) -> None:
        def leave() -> None:
            self._session.ui.recovery.write()
            self._session.ui.shut_down()
            QApplication.exit(_SIGNALLED + number)

        QTimer.singleShot(0, self, leave)  # Not from the middle of an edit or a save.
