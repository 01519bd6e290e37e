"""Dropping files on a widget, as a file manager does."""

import warnings

from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication


def drop(widget, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(it)) for it in paths])
    how = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    with warnings.catch_warnings(action="ignore"):  # Older Qts have only the form with a whole point.
        events = [kind(QPoint(5, 5), *how) for kind in (QDragEnterEvent, QDropEvent)]
    for event in events:
        QApplication.sendEvent(widget, event)
    QApplication.processEvents()
