"""Files and folders that are dropped on a widget."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QWidget


class DropTarget(QObject):
    """Gives `take` the files dropped on a widget, or on any child that has no use for them."""

    def __init__(self, widget: QWidget, take: Callable[[list[Path]], object]) -> None:
        super().__init__(widget)
        self._take = take
        widget.setAcceptDrops(True)
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QDropEvent) and (paths := _dropped_paths(event))):
            return False
        event.setDropAction(Qt.DropAction.CopyAction)  # After a move, the file manager would delete them.
        event.accept()
        if event.type() is QEvent.Type.Drop:  # Later, or a dialog would freeze the file manager.
            QTimer.singleShot(0, self, lambda: self._take(paths))
        return True


def _dropped_paths(event: QDropEvent) -> list[Path]:
    return [Path(it.toLocalFile()) for it in event.mimeData().urls() if it.isLocalFile()]
