"""Help's list of shortcuts, read from the menus so that it is never out of date."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import (
    QDialog,
    QHeaderView,
    QMainWindow,
    QMenu,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
)

from editor import theme
from editor.actions import with_native_ctrl
from game.language import _


class ShortcutsDialog(QDialog):
    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self.setWindowTitle(_("Keyboard shortcuts"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(520, 600)
        self.tree = QTreeWidget(columnCount=2)
        self.tree.setHeaderHidden(True)
        self.tree.setUniformRowHeights(True)
        self.tree.header().setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)
        self.tree.setStyleSheet("QTreeWidget::item { padding-right: 24px }")
        QVBoxLayout(self).addWidget(self.tree)
        mouse = [
            (_("Pick what is under the pointer"), _("Right-click")),
            (_("Pan"), _("Space + drag, or the middle button")),
            (_("Zoom"), with_native_ctrl(_("Ctrl + wheel"))),
        ]
        self._add(_("Canvas"), mouse)
        for menu in window.menuBar().findChildren(QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly):
            keys = [
                (it.iconText(), it.shortcut().toString(QKeySequence.SequenceFormat.NativeText))
                for it in menu.actions()
            ]
            self._add(menu.menuAction().iconText(), [row for row in keys if row[1]])

    def _add(self, title: str, rows: list[tuple[str, str]]) -> None:
        if rows:
            heading = QTreeWidgetItem(self.tree, [title])
            heading.setForeground(0, theme.ACCENT)
            heading.addChildren([QTreeWidgetItem(list(row)) for row in rows])
            heading.setExpanded(True)
