"""The Problems panel, and its summary in the status bar."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QHBoxLayout,
    QPushButton,
    QStackedWidget,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QToolButton,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from common.fixes import AddStandardRows
from common.problems import Problem, Severity
from editor import theme
from editor.dialogs import plain_label
from editor.problems.checker import ProblemChecker
from editor.problems.summary import summary
from editor.workspace import Workspace
from game.language import _, say

_MOST_ROWS = 500
_ROW_PADDING = 6
_WIDEST_FIX = 160


class _Wrapping(QStyledItemDelegate):
    """A tree measures its rows as if they had no width to wrap at."""

    def __init__(self, tree: QTreeWidget) -> None:
        super().__init__(tree)
        self._tree = tree

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        width = self._tree.columnWidth(0) - 2 * option.decorationSize.width()
        text = option.fontMetrics.boundingRect(0, 0, width, 0, Qt.TextFlag.TextWordWrap, index.data())
        return QSize(width, text.height() + _ROW_PADDING)


class ProblemsPanel(QStackedWidget):
    chosen = Signal(object)
    """With the `Problem` that was clicked."""
    watch_wanted = Signal(object)
    """With a `Problem` that has a replay."""
    standard_wanted = Signal()

    def __init__(self, workspace: Workspace, checker: ProblemChecker) -> None:
        super().__init__()
        self._workspace, self._checker = workspace, checker
        self._listed: list[Problem] = []
        self.list = QTreeWidget(columnCount=3)
        self.list.setRootIsDecorated(False)
        self.list.setWordWrap(True)
        self.list.setItemDelegateForColumn(0, _Wrapping(self.list))
        self.list.setVerticalScrollMode(QTreeWidget.ScrollMode.ScrollPerPixel)
        self.list.header().sectionResized.connect(self.list.scheduleDelayedItemsLayout)
        self.list.setHeaderHidden(True)
        self.list.header().setStretchLastSection(False)
        self.list.header().setSectionResizeMode(0, self.list.header().ResizeMode.Stretch)
        for column in (1, 2):
            self.list.header().setSectionResizeMode(column, self.list.header().ResizeMode.ResizeToContents)
        self.list.setAccessibleName(_("Problems"))
        self.list.itemClicked.connect(self._choose)
        self.list.itemActivated.connect(self._choose)
        self._nothing = plain_label(muted=True)
        self._nothing.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.addWidget(self._nothing)
        self.addWidget(self.list)
        self.summary = QToolButton(toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.summary.setToolTip(_("Show the problems"))
        checker.changed.connect(self._show)
        workspace.current_changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        current = self._workspace.current
        problems = self._checker.problems
        self._listed = sorted(problems, key=lambda it: not (current and it.file == current.path))[:_MOST_ROWS]
        icons = {severity: _icon([severity]) for severity in Severity}
        scrolled = self.list.verticalScrollBar().value()
        self.list.clear()
        for problem in self._listed:
            text = ": ".join(say(part) for part in (problem.place, problem.cause) if part)
            item = QTreeWidgetItem(
                self.list, [" ".join(text.split()), problem.file.name if problem.file else ""]
            )
            item.setIcon(0, icons[problem.severity])
            item.setToolTip(0, theme.plain_tip(say(problem.as_error())))
            item.setForeground(1, theme.MUTED)
            if problem.fix or problem.replay:
                self.list.setItemWidget(item, 2, self._buttons(problem))
        self.list.setColumnHidden(2, not any(it.fix or it.replay for it in self._listed))
        self.list.verticalScrollBar().setValue(scrolled)
        self.setCurrentIndex(bool(problems))
        if problems or not self._checker.is_waiting:
            text, icon = summary(problems), _icon([problem.severity for problem in problems])
        else:
            text, icon = _("Searching…"), theme.icon("timer-sand", theme.MUTED)
        self._nothing.setText(text)
        self.summary.setText(text)
        self.summary.setIcon(icon)

    def _buttons(self, problem: Problem) -> QWidget:
        holder = QWidget()
        layout = QHBoxLayout(holder)
        layout.setContentsMargins(2, 1, 2, 1)
        if problem.replay:
            watch = QPushButton(theme.icon("eye-outline"), _("Watch"))
            watch.setToolTip(_("Play how the hero gets there in the preview, with no enemies"))
            watch.clicked.connect(lambda: self.watch_wanted.emit(problem))
            layout.addWidget(watch)
        if problem.fix:
            fix, title = QPushButton(), say(problem.fix.title)
            shown = fix.fontMetrics().elidedText(title, Qt.TextElideMode.ElideRight, _WIDEST_FIX)
            fix.setText(shown.replace("&", "&&"))
            fix.setToolTip(_("Fix it. Undo takes the fix back"))
            fix.clicked.connect(partial(self._fix, problem))
            layout.addWidget(fix)
        return holder

    def _fix(self, problem: Problem) -> None:
        self.chosen.emit(problem)
        if problem.fix and isinstance(problem.fix.edit, AddStandardRows):
            self.standard_wanted.emit()
        else:
            self._checker.fix(problem)

    def _choose(self, item: QTreeWidgetItem) -> None:
        self.chosen.emit(self._listed[self.list.indexOfTopLevelItem(item)])


def _icon(severities: Sequence[Severity]) -> QIcon:
    if not severities:
        return theme.icon("check-circle-outline", theme.GOOD)
    if max(severities) is Severity.WARNING:
        return theme.icon("alert", theme.WARNING)
    return theme.icon("close-circle", theme.ERROR)
