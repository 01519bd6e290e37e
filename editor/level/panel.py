"""A dock's widget, which shows whichever map is in front."""

from collections.abc import Callable

from PySide6.QtCore import QMetaObject, QObject, SignalInstance
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from editor.level.desk import Desk


class Panel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.desk: Desk | None = None
        self._connections: list[QMetaObject.Connection] = []
        self._is_stale = True
        self.setEnabled(False)

    def set_desk(self, desk: Desk | None) -> None:
        while self._connections:
            QObject.disconnect(self._connections.pop())
        self.desk = desk
        self.setEnabled(desk is not None)
        if desk:
            self._connections = [signal.connect(slot) for signal, slot in self._wiring(desk)]
        self.refresh()

    def refresh(self) -> None:
        """A hidden panel waits until it is shown, so that it costs nothing while a table is being tuned."""
        self._is_stale = not self.isVisible()
        if not self._is_stale:
            self._show_desk()

    def showEvent(self, event: QShowEvent) -> None:
        if self._is_stale:
            self.refresh()

    def _show_desk(self) -> None:
        raise NotImplementedError

    def _wiring(self, desk: Desk) -> "Wiring":
        """The signals to follow while this desk is in front."""
        raise NotImplementedError


Wiring = list[tuple[SignalInstance, Callable[..., None]]]
