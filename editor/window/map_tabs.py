"""The open maps, a canvas to a tab, and the place where the preview sits over them."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSplitter, QStackedWidget, QTabBar, QToolButton, QVBoxLayout, QWidget

from common.tmx import Point
from editor import theme
from editor.dialogs import plain_label
from editor.documents import MapDocument
from editor.level.canvas.canvas import Canvas
from editor.level.level_editor import LevelEditor
from editor.map_files import follow_unsaved_map
from editor.preview.hero_tracker import HeroTracker
from editor.preview.preview import Preview
from editor.stages.panel import MODE_ICONS
from editor.workspace import Workspace
from game.language import _


class MapTabs(QWidget):
    def __init__(
        self,
        workspace: Workspace,
        level_editor: LevelEditor,
        preview: Preview,
        may_close: Callable[[MapDocument], bool],
        ways_in: Sequence[QAction],
    ) -> None:
        super().__init__()
        self._workspace, self._level_editor, self._preview, self._may_close = (
            workspace,
            level_editor,
            preview,
            may_close,
        )
        self.canvases: dict[MapDocument, Canvas] = {}
        self.bar = QTabBar(expanding=False, documentMode=True, elideMode=Qt.TextElideMode.ElideMiddle)
        self._stack = QStackedWidget()
        self._welcome = _welcome(ways_in)
        self._stack.addWidget(self._welcome)
        self._splitter = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        self._splitter.addWidget(self._stack)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.bar)
        layout.addWidget(self._splitter, 1)
        for document in workspace.maps:
            self._add(document)
        self._show(workspace.current)
        self.bar.currentChanged.connect(self._choose)
        workspace.map_opened.connect(self._add)
        workspace.map_closed.connect(self._remove)
        workspace.current_changed.connect(self._show)
        workspace.revealed.connect(self._reveal)

    def close_map(self, document: MapDocument | None) -> None:
        if document and self._may_close(document):
            self._workspace.close_map(document)
            follow_unsaved_map(self._workspace, document.path, None)

    def cycle(self, by: int) -> None:
        if self.bar.count():
            self.bar.setCurrentIndex((self.bar.currentIndex() + by) % self.bar.count())

    def host_preview(self, preview: QWidget) -> None:
        self._splitter.insertWidget(0, preview)

    def arrange(self, *, playing: bool, beside_canvas: bool) -> None:
        was_shared = self._preview.isVisibleTo(self) and self._stack.isVisibleTo(self)
        self._preview.setVisible(playing)
        self._stack.setVisible(beside_canvas or not playing)
        if playing and beside_canvas and not was_shared:
            height = self._splitter.height()
            self._splitter.setSizes([height * 3 // 5, height * 2 // 5])

    def focus_canvas(self) -> None:
        if canvas := self._level_editor.canvas:
            canvas.setFocus()

    def _add(self, document: MapDocument) -> None:
        canvas = self.canvases[document] = self._level_editor.open_canvas(document)
        canvas.add_overlay(self._preview.trail_of(document))
        HeroTracker(self._preview, canvas)
        self._stack.addWidget(canvas)
        close = QToolButton()
        close.setIcon(theme.icon("close", theme.MUTED))
        close.setIconSize(QSize(12, 12))
        close.setToolTip(_("Close"))
        close.setFixedSize(18, 18)
        close.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        close.clicked.connect(lambda: self.close_map(document))
        self.bar.blockSignals(True)
        self.bar.setTabButton(self.bar.addTab(""), QTabBar.ButtonPosition.RightSide, close)
        self.bar.blockSignals(False)
        document.status_changed.connect(self._label)
        document.gesture_ended.connect(self._label)
        self._label()

    def _remove(self, document: MapDocument) -> None:
        self.bar.blockSignals(True)
        self.bar.removeTab(list(self.canvases).index(document))
        self.bar.blockSignals(False)
        canvas = self.canvases.pop(document)
        self._stack.removeWidget(canvas)
        self._level_editor.close_canvas(canvas)
        canvas.deleteLater()
        self._show(self._workspace.current)

    def _label(self) -> None:
        for index, document in enumerate(self.canvases):
            self.bar.setTabText(
                index, document.path.name.replace("&", "&&") + (" •" if document.modified else "")
            )
            self.bar.setTabToolTip(index, theme.plain_tip(str(document.path)))
            self.bar.setTabIcon(index, theme.icon(MODE_ICONS[document.mode], theme.MUTED))

    def _choose(self, index: int) -> None:
        self._workspace.set_current(list(self.canvases)[index])

    def _show(self, document: MapDocument | None) -> None:
        canvas = self.canvases[document] if document else None
        self._stack.setCurrentWidget(canvas or self._welcome)
        self._level_editor.set_canvas(canvas)
        self.bar.setVisible(bool(self.canvases))
        if document:
            self.bar.setCurrentIndex(list(self.canvases).index(document))
            self.focus_canvas()

    def _reveal(self, document: MapDocument, position: Point) -> None:
        self.canvases[document].go_to(position)


def _welcome(ways_in: Sequence[QAction]) -> QWidget:
    page = QWidget()
    layout = QVBoxLayout(page)
    layout.addStretch()
    layout.addWidget(
        plain_label(_("No map is open. Choose one in Stages, or:"), muted=True),
        0,
        Qt.AlignmentFlag.AlignHCenter,
    )
    for way in ways_in:
        button = QToolButton(toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        button.setIconSize(QSize(22, 22))
        button.setDefaultAction(way)
        button.setMinimumWidth(200)
        layout.addWidget(button, 0, Qt.AlignmentFlag.AlignHCenter)
    layout.addStretch()
    return page
