"""The Stages panel: each mode's stages in their order of play, and the maps that are in none."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPoint, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QDropEvent
from PySide6.QtWidgets import QMenu, QToolBar, QToolButton, QTreeWidget, QTreeWidgetItem, QVBoxLayout, QWidget

from common.errors import InputError
from editor import theme
from editor.actions import action
from editor.campaign_edits import move_stage, place_stage, remove_stage
from editor.problems.checker import ProblemChecker
from editor.stages.dialogs import ModeXpDialog, RenameDialog, RenameMapDialog, ask_to_delete_map
from editor.workspace import Workspace
from game.language import _
from game.wording import name_of

MODE_ICONS = {"platform": "run-fast", "battle": "sword-cross"}


@dataclass(frozen=True, slots=True)
class _TreeRow:
    """A row. A heading has no `path`, and the other maps have no `mode`."""

    mode: str | None
    index: int = -1
    path: Path | None = None


class _Tree(QTreeWidget):
    dropped = Signal(object, bool)
    """With the row under the pointer, and whether the drop was below it."""

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.IgnoreAction)  # The rows follow the table, never the other way.
        event.accept()
        if item := self.itemAt(event.position().toPoint()):
            self.dropped.emit(item, event.position().y() > self.visualItemRect(item).center().y())


class StagesPanel(QWidget):
    def __init__(
        self, workspace: Workspace, checker: ProblemChecker, makers: Sequence[QAction], credits: QAction
    ) -> None:
        super().__init__()
        self._workspace = workspace
        self._entries: dict[QTreeWidgetItem, _TreeRow] = {}
        self._wanted: _TreeRow | None = None
        self._shown: object = None
        self.tree = _Tree()
        self.tree.setHeaderHidden(True)
        self.tree.setUniformRowHeights(True)
        self.tree.setIndentation(12)
        self.tree.ensurePolished()  # Or the first rows are measured without the theme's padding.
        self.tree.setAccessibleName(_("Stages"))
        self.tree.setDragDropMode(QTreeWidget.DragDropMode.DragDrop)
        self.tree.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.up = action(self, _("Play earlier"), partial(self._shift, -1), "arrow-up")
        self.down = action(self, _("Play later"), partial(self._shift, 1), "arrow-down")
        self.rename = action(self, _("Rename…"), self._rename, "pencil-outline", "F2")
        self.remove = action(
            self, _("Remove from this mode"), self._remove, "playlist-remove", tip=_("The map's file stays")
        )
        self.add = action(self, _("Add to mode"), None, "playlist-plus")
        self.xp = action(self, _("XP in this mode…"), self._edit_xp, "star-outline")
        self._modes = QMenu(self)
        self.add.setMenu(self._modes)
        self.rename.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        self.addAction(self.rename)
        bar = QToolBar(iconSize=QSize(16, 16))
        bar.setStyleSheet("QToolBar { spacing: 0 } QToolButton { padding: 2px }")  # All fit the usual width.
        bar.addActions([*makers, self.up, self.down, self.add, self.remove, self.rename, self.xp, credits])
        if isinstance(button := bar.widgetForAction(self.add), QToolButton):
            button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.tree)
        layout.addWidget(bar)
        self.tree.itemClicked.connect(self._open)
        self.tree.itemActivated.connect(self._open)
        self.tree.currentItemChanged.connect(self._enable)
        self.tree.customContextMenuRequested.connect(self._show_menu)
        self.tree.dropped.connect(self._drop)
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self.refresh)
        for signal in (
            workspace.campaign.changed,
            workspace.files_changed,
            workspace.map_closed,
            workspace.current_changed,
            checker.finished,
        ):
            signal.connect(self._refresh_soon)
        self.refresh()

    def refresh(self) -> None:
        rows = self._rows()
        chosen, self._wanted = self._wanted or self._chosen, None
        if rows != self._shown:
            self._shown = rows
            self._fill(rows)
        current = self._workspace.current and self._workspace.current.path
        items = {entry: item for item, entry in self._entries.items()}
        for entry, item in items.items():
            font = item.font(0)
            font.setBold(entry.path is not None and entry.path == current)
            item.setFont(0, font)
        same_map = (
            item for entry, item in items.items() if chosen and chosen.path and entry.path == chosen.path
        )
        if found := (chosen and items.get(chosen)) or next(same_map, None):
            self.tree.setCurrentItem(found)
        self._enable()

    def _refresh_soon(self) -> None:
        self._soon.start()  # Never at once: the row that was clicked or dragged may be about to go.

    def _rows(self) -> list[tuple[_TreeRow, str, str]]:
        """Each with its title and its icon."""
        workspace = self._workspace
        table = workspace.campaign.table
        rows = []
        for mode, row in ({} if workspace.campaign.error else table.modes).items():
            rows.append((_TreeRow(mode), name_of(row, mode), ""))
            for index, stage in enumerate(table.stages[name] for name in row.stages):
                path = (workspace.project.levels / stage.map).resolve()
                rows.append((_TreeRow(mode, index, path), name_of(stage), self._icon_name(path)))
        played = {entry.path for entry, _title, _icon in rows}
        if others := [path for path in workspace.map_paths() if path not in played]:
            rows.append((_TreeRow(None), _("Other maps"), ""))
        for path in others:
            stage = table.stage_of(workspace.project, path)
            rows.append((_TreeRow(None, path=path), name_of(stage), self._icon_name(path)))
        return rows

    def _icon_name(self, path: Path) -> str:
        """Closed maps are not read for this: the problem checker reads them in its own time."""
        if self._workspace.has_read(path):
            with suppress(InputError):
                return MODE_ICONS[self._workspace.level(path).mode]
            return "file-alert-outline"
        return "file-outline" if path.exists() else "file-alert-outline"

    def _fill(self, rows: list[tuple[_TreeRow, str, str]]) -> None:
        closed = {
            entry for item, entry in self._entries.items() if item.childCount() and not item.isExpanded()
        }
        scrolled = self.tree.verticalScrollBar().value()
        self._entries = {}
        self.tree.clear()
        heading = self.tree.invisibleRootItem()
        for entry, title, icon_name in rows:
            item = QTreeWidgetItem(heading if entry.path else self.tree.invisibleRootItem(), [title])
            self._entries[item] = entry
            if entry.path:
                item.setIcon(0, theme.icon(icon_name, theme.ERROR if "alert" in icon_name else theme.MUTED))
                item.setToolTip(0, theme.plain_tip(self._workspace.project.name_of(entry.path)))
                item.setFlags(item.flags() & ~Qt.ItemFlag.ItemIsDropEnabled)
            else:
                heading = item
                item.setForeground(0, theme.MUTED)
                item.setFlags(Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsDropEnabled)
                item.setExpanded(entry not in closed)
        self.tree.doItemsLayout()
        self.tree.verticalScrollBar().setValue(scrolled)
        self._modes.clear()
        for entry, title, _icon in rows:
            if entry.mode and not entry.path:
                self._modes.addAction(title.replace("&", "&&"), partial(self._add_to, entry.mode))

    @property
    def _chosen(self) -> _TreeRow | None:
        item = self.tree.currentItem()
        entry = self._entries.get(item) if item else None
        return entry if entry and entry.path else None

    def _enable(self) -> None:
        campaign = self._workspace.campaign
        chosen = None if campaign.error else self._chosen
        row = campaign.table.modes.get(chosen.mode or "") if chosen else None
        index, length = (chosen.index, len(row.stages)) if chosen and row else (0, 0)
        self.up.setEnabled(index > 0)
        self.down.setEnabled(index < length - 1)
        self.remove.setEnabled(length > 1)
        self.xp.setEnabled(bool(row))
        self.rename.setEnabled(bool(chosen))
        self.add.setEnabled(bool(chosen and campaign.table.modes))

    def _open(self, item: QTreeWidgetItem) -> None:
        if path := self._entries[item].path:
            self._workspace.open_map(path)

    def _show_menu(self, point: QPoint) -> None:
        item = self.tree.itemAt(point)
        entry = self._entries[item] if item else self._chosen
        if entry and (entry.path or entry.mode):
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            if entry.path:
                menu.addActions([self.rename, self.up, self.down, self.add, self.remove, self.xp])
                menu.addSeparator()
                menu.addAction(_("Rename the file…"), partial(self._rename_file, entry.path))
                menu.addAction(
                    _("Delete the map…"), partial(ask_to_delete_map, self, self._workspace, entry.path)
                )
            else:
                menu.addAction(self.xp.icon(), self.xp.text(), partial(self._ask_xp, entry))
            menu.popup(self.tree.viewport().mapToGlobal(point))

    def _edit_xp(self) -> None:
        self._ask_xp(self._chosen)

    def _ask_xp(self, entry: _TreeRow | None) -> None:
        if entry and entry.mode:
            ModeXpDialog(self, self._workspace, entry.mode).exec()

    def _shift(self, by: int) -> None:
        if (chosen := self._chosen) and chosen.mode:
            self._move(chosen, chosen.mode, chosen.index + by)

    def _add_to(self, mode: str) -> None:
        if (chosen := self._chosen) and chosen.path:
            place_stage(self._workspace, chosen.path, _("Add stage"), mode=mode)

    def _remove(self) -> None:
        if (chosen := self._chosen) and chosen.mode:
            remove_stage(self._workspace, chosen.mode, chosen.index)

    def _rename(self) -> None:
        if (chosen := self._chosen) and chosen.path:
            RenameDialog(self, self._workspace, chosen.path).exec()

    def _rename_file(self, path: Path) -> None:
        RenameMapDialog(self, self._workspace, path).exec()

    def _drop(self, item: QTreeWidgetItem, below: bool) -> None:
        chosen, onto = self._chosen, self._entries[item]
        if chosen and onto.mode:
            index = onto.index + below if onto.path else 0
            self._move(chosen, onto.mode, index - (onto.mode == chosen.mode and index > chosen.index))
        elif self.remove.isEnabled():
            self._remove()

    def _move(self, entry: _TreeRow, mode: str, index: int) -> None:
        """Within its mode it moves, and into another it is copied."""
        if mode == entry.mode:
            move_stage(self._workspace, mode, entry.index, index)
        elif entry.path:
            place_stage(self._workspace, entry.path, _("Add stage"), mode=mode, index=index)
        self._wanted = _TreeRow(mode, index, entry.path)
