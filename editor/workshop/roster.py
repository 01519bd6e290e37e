"""The list of a project's platform enemies, and the dialog for a new one."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QListWidget,
    QListWidgetItem,
    QToolBar,
    QVBoxLayout,
    QWidget,
)

from common.analysis.enemy_checks import enemy_problems
from common.errors import InputError
from common.text import plain_name
from editor import dialogs, theme
from editor.actions import action
from editor.balance.tables.row_dialogs import CopyDialog, DeleteDialog, IdDialog, RenameDialog
from editor.balance.tables.uses import Uses
from editor.documents import BalanceDocument
from editor.workshop.art import ICON_SIDE, SpriteChoices
from editor.workshop.edits import new_enemy
from editor.workspace import Workspace
from game.language import _, say
from game.wording import name_of

_ID = Qt.ItemDataRole.UserRole
_ICON = QSize(ICON_SIDE, ICON_SIDE)


class NewEnemyDialog(IdDialog):
    def __init__(self, parent: QWidget, document: BalanceDocument, art: SpriteChoices) -> None:
        super().__init__(parent, _("New enemy"), _("Add"), "", self._add)
        self._document, self._art = document, art
        self.sprite, self.boss = QComboBox(iconSize=_ICON), QCheckBox(_("It has a bar and music of its own"))
        players = {it.sprite for it in document.table.units.values() if it.party}
        for name in sorted(art.for_units(document.table), key=lambda it: it in players):
            self.sprite.addItem(art.icon(name), name)
        self.form.addRow(_("Sprite"), self.sprite)
        self.form.addRow(_("Boss"), self.boss)

    def _add(self, name: str) -> None:
        sprite = self.sprite.currentText()
        new_enemy(self._document, name, sprite, self._art.body_of(sprite), self.boss.isChecked())


class Roster(QWidget):
    chosen = Signal()
    placing_wanted = Signal(str)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._document = workspace, workspace.balance
        self._art: SpriteChoices | None = None
        self.list = QListWidget()
        self.list.setIconSize(_ICON)
        self.list.setAccessibleName(_("Enemies"))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.new = action(self, _("New enemy…"), self._new, "plus")
        self.place = action(
            self,
            _("Put it on the map"),
            lambda: self.placing_wanted.emit(self.unit),
            "map-marker-plus-outline",
        )
        self.row_actions = [
            action(self, _("Copy the enemy…"), self._copy, "content-duplicate"),
            action(self, _("Change its id…"), self._rename, "rename-box-outline"),
            action(self, _("Delete the enemy…"), self._delete, "delete-outline"),
            self.place,
        ]
        self.list.addActions([self.new, *self.row_actions])
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self._lay_out()
        self.list.currentRowChanged.connect(self.chosen)

    @property
    def unit(self) -> str:
        item = self.list.currentItem()
        return str(item.data(_ID)) if item else ""

    def choose(self, unit: str) -> None:
        if unit in (ids := self._ids()):
            self.list.setCurrentRow(ids.index(unit))

    def show_table(self, art: SpriteChoices) -> None:
        """The same enemy stays chosen, or else the one that is now in its place."""
        self._art, balance, unit, place = art, self._document.table, self.unit, self.list.currentRow()
        rows = {name: it for name, it in balance.units.items() if it.platform}
        warned = {str(it.place).split(".")[1] for it in enemy_problems(balance)}
        self.list.blockSignals(True)
        if self._ids() != list(rows):
            self.list.clear()
            for name in rows:
                QListWidgetItem(self.list).setData(_ID, name)
            self.list.setCurrentRow(
                list(rows).index(unit) if unit in rows else min(max(place, 0), len(rows) - 1)
            )
        for at, (name, row) in enumerate(rows.items()):
            item = self.list.item(at)
            item.setText(name_of(row, name) + " ⚠" * (name in warned))
            item.setIcon(art.icon(row.sprite))
            item.setToolTip(theme.plain_tip(name))
        self.list.blockSignals(False)
        self.new.setEnabled(not self._document.error)
        for each in self.row_actions:
            each.setEnabled(bool(rows) and not self._document.error)

    def _lay_out(self) -> None:
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        top, tools, foot = (QToolBar(iconSize=QSize(18, 18)) for _bar in range(3))
        top.addAction(self.new)
        tools.addActions(self.row_actions[:-1])
        foot.addAction(self.place)
        for bar in top, foot:
            bar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        for part in top, self.list, tools, foot:
            layout.addWidget(part)

    def _ids(self) -> list[str]:
        return [self.list.item(at).data(_ID) for at in range(self.list.count())]

    def _new(self) -> None:
        assert self._art
        self._ask_id(NewEnemyDialog(self, self._document, self._art))

    def _copy(self) -> None:
        self._ask_id(CopyDialog(self, self._document, "units", self.unit))

    def _rename(self) -> None:
        if uses := self._uses():
            self._ask_id(RenameDialog(self, uses))

    def _delete(self) -> None:
        if uses := self._uses():
            DeleteDialog(self, uses).open()

    def _uses(self) -> Uses | None:
        try:
            return Uses.of(self._workspace, "units", self.unit)
        except InputError as error:
            dialogs.warn(self, _("This row has to stay"), say(error))
            return None

    def _ask_id(self, dialog: IdDialog) -> None:
        dialog.accepted.connect(lambda: self.choose(plain_name(dialog.name.text())))
        dialog.open()
