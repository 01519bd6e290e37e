"""One scene's lines: a table of them all, over the form of the chosen one."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSignalBlocker, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QHeaderView, QToolBar, QTreeWidget, QTreeWidgetItem, QVBoxLayout, QWidget

from common.errors import InputError
from common.story import SceneLine
from common.text import plain_name
from editor import theme
from editor.actions import action
from editor.assets.library import AssetLibrary
from editor.dialogs import plain_label
from editor.story.line_form import LineForm
from game.language import _, say
from game.wording import name_of

_PAUSE_MS = 1000
"""Typing is one undo step until it stops for this long."""
_SPEAKER_WIDTH = 120


def lacks_spanish(line: SceneLine) -> bool:
    return bool(line.text.strip()) and not line.text_es.strip()


class ScriptEditor(QWidget):
    changed = Signal()
    """The chosen line, or what any line says."""

    def __init__(self, library: AssetLibrary) -> None:
        super().__init__()
        self._workspace, self._document = library.workspace, library.workspace.scenes
        self.scene, self.at = "", 0
        self.table = QTreeWidget()
        self.table.setRootIsDecorated(False)
        self.table.setUniformRowHeights(True)
        self.table.setAllColumnsShowFocus(True)
        self.table.setAccessibleName(_("Lines"))
        self.table.setHeaderLabels([_("Speaker"), _("Text"), _("Spanish text")])
        self.table.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.table.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Interactive)
        self.table.setStyleSheet("QTreeView::item { padding: 3px 2px }")
        self.table.setColumnWidth(0, _SPEAKER_WIDTH)
        self.form = LineForm(library)
        self.refusal = plain_label(wrap=True)
        self.refusal.setStyleSheet(f"color: {theme.ERROR.name()}; padding: 0 9px")
        keys = _("Enter begins the next line, Shift+Enter breaks this one, and Tab goes to the Spanish.")
        hint = plain_label(keys, muted=True, wrap=True)
        hint.setContentsMargins(9, 0, 9, 6)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        for widget in (self._make_bar(), self.table, self.form, self.refusal, hint):
            layout.addWidget(widget, widget is self.table)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._document.finish_gesture)
        self._connect()

    @property
    def lines(self) -> tuple[SceneLine, ...]:
        scene = self._document.table.scenes.get(self.scene)
        return scene.lines if scene else ()

    def choose(self, scene: str, at: int) -> None:
        self._document.finish_gesture()
        self.scene, self.at = scene, at
        self.refresh()
        self.form.offer_speakers()

    def refresh(self) -> None:
        lines = self.lines
        self.at = max(min(self.at, len(lines) - 1), 0)
        with QSignalBlocker(self.table):
            while self.table.topLevelItemCount() > len(lines):
                self.table.takeTopLevelItem(len(lines))
            for at, line in enumerate(lines):
                self._show(self.table.topLevelItem(at) or QTreeWidgetItem(self.table), line)
            if item := self.table.topLevelItem(self.at):
                self.table.setCurrentItem(item)
        self.form.show_line(lines[self.at] if lines else SceneLine(text=""))
        self.setEnabled(bool(lines))
        self.delete.setEnabled(len(lines) > 1)
        self.earlier.setEnabled(self.at > 0)
        self.later.setEnabled(self.at < len(lines) - 1)
        self.refusal.hide()
        self.changed.emit()

    def _make_bar(self) -> QToolBar:
        self.add = action(self, _("Add a line"), self._add, "playlist-plus")
        self.delete = action(self, _("Delete the line"), self._delete, "playlist-remove", "Ctrl+Shift+K")
        self.earlier = action(self, _("Earlier"), partial(self._move, -1), "arrow-up", "Ctrl+Up")
        self.later = action(self, _("Later"), partial(self._move, 1), "arrow-down", "Ctrl+Down")
        bar = QToolBar(iconSize=QSize(18, 18), toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        bar.addActions([self.add, self.delete, self.earlier, self.later])
        self.addAction(action(self, _("Previous line"), partial(self._step, -1), "", "Alt+Up"))
        self.addAction(action(self, _("Next line"), partial(self._step, 1), "", "Alt+Down"))
        return bar

    def _connect(self) -> None:
        form, table = self.form, self.table
        table.currentItemChanged.connect(
            lambda item: self.choose(self.scene, table.indexOfTopLevelItem(item))
        )
        table.itemActivated.connect(lambda _item, at: (form.speaker, form.text, form.text_es)[at].setFocus())
        form.typed.connect(partial(self._write, typing=True))
        form.picked.connect(partial(self._write, typing=False))
        form.refused.connect(self._refuse)
        form.text.entered.connect(self._add)
        form.text.emptied.connect(self._drop_if_blank)
        form.text_es.entered.connect(self._translate_next)

    def _show(self, item: QTreeWidgetItem, line: SceneLine) -> None:
        unit = self._workspace.balance.table.units.get(plain_name(line.speaker))
        spanish = _("Not translated") if lacks_spanish(line) else line.text_es
        for at, text in enumerate(
            (name_of(unit, line.speaker) if unit else line.speaker, line.text, spanish)
        ):
            item.setText(at, " ".join(text.split()))
        item.setIcon(1, theme.icon("image-outline", theme.MUTED) if line.picture else QIcon())
        item.setForeground(0, theme.ACCENT)
        item.setForeground(2, theme.WARNING if lacks_spanish(line) else theme.TEXT)

    def _write(self, line: SceneLine, typing: bool) -> None:
        self._pause.start()
        if not typing:
            self._document.finish_gesture()
        if self._edit(partial(self._document.set_line, self.scene, self.at, line, typing=typing)):
            self.form.show_line(self.lines[self.at])  # An edit that changed nothing has told nobody.

    def _add(self) -> None:
        """It goes on with the same speaker and picture."""
        line = self.lines[self.at].model_copy(update={"text": "", "text_es": ""})
        if self._edit(partial(self._document.add_line, self.scene, self.at, line)):
            self._step(1)
            self.form.text.setFocus()

    def _translate_next(self) -> None:
        if self.at + 1 < len(self.lines):
            self._step(1)
        else:
            self._add()

    def _delete(self) -> None:
        at = self.at
        if self._edit(partial(self._document.delete_line, self.scene, at)):
            self.choose(self.scene, at - 1)

    def _drop_if_blank(self) -> None:
        if len(self.lines) > 1 and not self.lines[self.at].text_es:
            self._delete()

    def _move(self, by: int) -> None:
        if self._edit(partial(self._document.swap_lines, self.scene, self.at, self.at + by)):
            self._step(by)

    def _step(self, by: int) -> None:
        self.choose(self.scene, self.at + by)

    def _edit(self, make: Callable[[], None]) -> bool:
        try:
            make()
        except InputError as error:
            self.refresh()
            self._refuse(say(error.cause))
            return False
        return True

    def _refuse(self, reason: str) -> None:
        self.refusal.setText(reason)
        self.refusal.show()
