"""The Story page: the scenes, the lines of the chosen one, and how and where the game shows it."""

from collections.abc import Callable
from functools import partial
from itertools import product

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QMenu,
    QPushButton,
    QSplitter,
    QToolBar,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from editor import theme
from editor.actions import action
from editor.assets.library import AssetLibrary
from editor.campaign_edits import attach_scene, spare_id
from editor.dialogs import NameDialog, plain_label
from editor.story.dialogs import may_delete
from editor.story.live_picture import LivePicture
from editor.story.script import ScriptEditor, lacks_spanish
from editor.story.uses import Use, place_words, rename_scene, uses_by_scene
from game.language import _, ngettext, say

_SCENE = "comment-text-outline"
_WIDTHS = [220, 560, 500]


class StoryPage(QWidget):
    """While it is hidden it follows no edit, and catches up when it is shown."""

    use_opened = Signal(object)
    """With a `Use`."""

    def __init__(self, library: AssetLibrary) -> None:
        super().__init__()
        self._workspace, self._document = library.workspace, library.workspace.scenes
        self._uses: dict[str, list[Use]] = {}
        self.new = action(self, _("New scene"), self._new, "comment-plus-outline", "Ctrl+Alt+N")
        self.rename = action(self, _("Rename"), self._rename, "pencil-outline", "F2")
        self.delete = action(self, _("Delete"), self._delete, "delete-outline", "Del")
        self.list = QListWidget()
        self.list.setIconSize(QSize(18, 18))
        self.list.setAccessibleName(_("Scenes"))
        self.list.addAction(self.delete)
        self.delete.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self.untranslated = plain_label(muted=True, wrap=True)
        self.script = ScriptEditor(library)
        self.picture = LivePicture(self._workspace)
        self.played = plain_label(muted=True, wrap=True)
        self.use_list = QListWidget()
        self.use_list.setAccessibleName(_("Where it is played"))
        self.attach = QPushButton(theme.icon("sitemap-outline"), " " + _("Play it before or after a stage"))
        self.places = QMenu(self)
        self.attach.setMenu(self.places)
        self.notice = plain_label(wrap=True)
        self.notice.setStyleSheet(f"color: {theme.ERROR.name()}; padding: 3px 8px")
        for label in self.untranslated, self.played:
            label.setMargin(8)
        bar = QToolBar(iconSize=QSize(18, 18))
        bar.addActions([self.new, self.rename, self.delete])
        if isinstance(button := bar.widgetForAction(self.new), QToolButton):
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self._panes = QSplitter(childrenCollapsible=False)
        self._panes.addWidget(_column(bar, self.list, self.untranslated, growing=self.list))
        self._panes.addWidget(self.script)
        self._panes.addWidget(
            _column(self.picture, self.played, self.attach, self.use_list, growing=self.use_list)
        )
        for at in (1, 2):
            self._panes.setStretchFactor(at, 1)
        self._panes.setSizes(_WIDTHS)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(_column(self.notice, self._panes, growing=self._panes))
        self._connect()

    def reveal(self, scene: str, line: int = 0) -> None:
        self.script.choose(scene, line)
        self.refresh()
        self.script.form.text.setFocus()

    def refresh(self) -> None:
        document, scenes, row = self._document, self._document.table.scenes, self.list.currentRow()
        self.notice.setText(say(document.error) if document.error else "")
        self.notice.setVisible(bool(document.error))
        self._panes.setEnabled(not document.error)
        if not document.gesture:  # Typing changes no use.
            self._uses = uses_by_scene(self._workspace)
        if self.script.scene not in scenes:  # The one that has its place, as after a rename.
            self.script.scene = list(scenes)[min(max(row, 0), len(scenes) - 1)] if scenes else ""
        self._list_scenes()
        self.script.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()
        self.script.form.offer_speakers()

    def _connect(self) -> None:
        form = self.script.form
        self._workspace.changed.connect(self._follow)
        self.list.currentTextChanged.connect(lambda scene: self.script.choose(scene, 0))
        self.list.itemActivated.connect(lambda: form.text.setFocus())
        self.places.aboutToShow.connect(self._list_places)
        self.script.changed.connect(self._show_line)
        self.use_list.itemActivated.connect(
            lambda item: self.use_opened.emit(self._uses[self.script.scene][self.use_list.row(item)])
        )
        form.text.focused.connect(partial(self.picture.show_in, "en"))
        form.text_es.focused.connect(partial(self.picture.show_in, "es"))

    def _follow(self) -> None:
        if self.isVisible():
            self.refresh()

    def _list_scenes(self) -> None:
        lacking = {
            name: sum(map(lacks_spanish, it.lines)) for name, it in self._document.table.scenes.items()
        }
        with QSignalBlocker(self.list):
            while self.list.count() > len(lacking):
                self.list.takeItem(len(lacking))
            for at, (name, lines) in enumerate(lacking.items()):
                item = self.list.item(at) or QListWidgetItem(self.list)
                item.setText(name)
                item.setIcon(
                    theme.icon("translate", theme.WARNING) if lines else theme.icon(_SCENE, theme.MUTED)
                )
                item.setToolTip(_lacking(lines))
                if name == self.script.scene:
                    self.list.setCurrentRow(at)
        self.untranslated.setText(_lacking(sum(lacking.values())))
        self.untranslated.setVisible(any(lacking.values()))
        for each in self.rename, self.delete:
            each.setEnabled(bool(lacking))

    def _show_line(self) -> None:
        name, typing = self.script.scene, self._document.gesture is not None
        scene, uses = self._document.table.scenes.get(name), self._uses.get(name, [])
        self.picture.show_line(scene, self.script.at, next((it for it in uses if it.map), None), -typing)
        self.use_list.clear()
        self.use_list.addItems([it.words for it in uses])
        if not scene:
            self.picture.view.set_caption(_("This game has no scenes yet. Begin with New scene."))
        unplayed = _(
            "Nothing plays it yet. Give it a stage here, "
            "or choose it for a trigger or a battle's round in the inspector."
        )
        self.played.setText(_("Where it is played") if uses else unplayed if scene else "")
        self.attach.setVisible(bool(scene) and not self._workspace.campaign.error)

    def _list_places(self) -> None:
        """A tick marks those that it has, and choosing one of them takes it off."""
        table, scene = self._workspace.campaign.table, self.script.scene
        self.places.clear()
        for mode, row in table.modes.items():
            for stage, when in product(dict.fromkeys(row.stages), ("before", "after")):
                there, words = getattr(row.scenes_of(stage), when), place_words(table, mode, stage, when)
                if there not in ("", scene):
                    words = _("{place}, instead of {scene}").format(place=words, scene=there)
                choose = partial(
                    attach_scene, self._workspace, mode, stage, when, "" if there == scene else scene
                )
                entry = self.places.addAction(words.replace("&", "&&"), choose)
                entry.setCheckable(True)
                entry.setChecked(there == scene)

    def _new(self) -> None:
        name = spare_id("scene", self._document.table.scenes)
        self._ask_name(_("New scene"), _("Create"), name, self._document.add_scene)

    def _rename(self) -> None:
        old = self.script.scene
        self._ask_name(_("Rename the scene"), _("Rename"), old, partial(rename_scene, self._workspace, old))

    def _ask_name(self, title: str, confirm: str, name: str, take: Callable[[str], str]) -> None:
        taken: list[str] = []
        about = _("Stages and triggers know it by this. Players never see it.")
        if NameDialog(self, title, confirm, about, name, lambda typed: taken.append(take(typed))).exec():
            self.reveal(taken[0])

    def _delete(self) -> None:
        if may_delete(self, scene := self.script.scene, self._uses.get(scene, [])):
            self._document.delete_scene(scene)


def _lacking(lines: int) -> str:
    words = ngettext("{count} line has no Spanish", "{count} lines have no Spanish", lines)
    return words.format(count=lines) if lines else ""


def _column(*widgets: QWidget, growing: QWidget) -> QWidget:
    layout = QVBoxLayout(column := QWidget())
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(0)
    for widget in widgets:
        layout.addWidget(widget, widget is growing)
    return column
