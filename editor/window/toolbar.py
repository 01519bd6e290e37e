"""The main toolbar, whose buttons give up their words before any has to go out of sight."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QToolBar, QToolButton

from game.language import _

_Style = Qt.ToolButtonStyle


class Toolbar(QToolBar):
    def __init__(self) -> None:
        super().__init__(_("Toolbar"), movable=False, iconSize=QSize(20, 20))
        self.setObjectName("toolbar")
        self.toggleViewAction().setVisible(False)
        self._groups: list[list[QToolButton]] = []

    def label(self, *groups: Sequence[QAction]) -> None:
        """The first group is the first to lose its words."""
        buttons = ([self.widgetForAction(it) for it in group] for group in groups)
        self._groups = [[it for it in group if isinstance(it, QToolButton)] for group in buttons]
        for button in (it for group in self._groups for it in group):
            button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)

    def fit(self) -> None:
        for bare in range(len(self._groups) + 1):
            for at, group in enumerate(self._groups):
                for button in group:
                    has_words = at >= bare or button.isChecked()
                    button.setToolButtonStyle(
                        _Style.ToolButtonTextBesideIcon if has_words else _Style.ToolButtonIconOnly
                    )
            if self.sizeHint().width() <= self.width():
                break

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit()
