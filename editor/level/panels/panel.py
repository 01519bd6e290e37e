"""A dock's widget, which shows whichever map is in front."""

from collections.abc import Callable

from PySide6.QtCore import QMetaObject, QObject, SignalInstance
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from editor.level.model.session import MapSession


class LevelPanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.session: MapSession | None = None
        self._connections: list[QMetaObject.Connection] = []
        self._is_stale = True
        self.setEnabled(False)

    def set_session(self, session: MapSession | None) -> None:
        while self._connections:
            QObject.disconnect(self._connections.pop())
        self.session = session
        self.setEnabled(session is not None)
        if session:
            self._connections = [signal.connect(slot) for signal, slot in self._signals_to_follow(session)]
        self.refresh()

    def refresh(self) -> None:
        """A hidden panel waits until it is shown, so that it costs nothing while a table is being tuned."""
        self._is_stale = not self.isVisible()
        if not self._is_stale:
            self._show_session()

    def showEvent(self, event: QShowEvent) -> None:
        if self._is_stale:
            self.refresh()

    def _show_session(self) -> None:
        raise NotImplementedError

    def _signals_to_follow(self, session: MapSession) -> "Connections":
        """The signals to follow while this map is in front."""
        raise NotImplementedError


Connections = list[tuple[SignalInstance, Callable[..., None]]]
