"""Files and folders that are dropped on a widget."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QDropEvent


def dropped_paths(event: QDropEvent) -> list[Path]:
    return [Path(it.toLocalFile()) for it in event.mimeData().urls() if it.isLocalFile()]


def once_dropped(owner: QObject, event: QDropEvent, take: Callable[[list[Path]], object]) -> None:
    """`take` runs after the drop has ended, or its dialogs would freeze the file manager."""
    paths = dropped_paths(event)
    event.setDropAction(Qt.DropAction.CopyAction)  # After a move, the file manager would delete them.
    event.accept()
    QTimer.singleShot(0, owner, lambda: take(paths))
