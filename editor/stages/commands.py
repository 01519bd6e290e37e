"""What can be done to the node that is chosen in the campaign's graph."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from editor.actions import action
from editor.campaign_edits import attach_scene, move_mode, move_stage, place_stage, remove_stage
from editor.stages.dialogs import NewModeDialog, RenameMapDialog, ask_to_delete_map, ask_to_delete_mode
from editor.stages.graph import Kind, Node
from editor.workspace import Workspace
from game.language import _
from game.wording import name_of


class GraphCommands(QObject):
    opened = Signal(object)
    wanted = Signal(object)
    """The node to choose, once the graph has followed an edit."""

    def __init__(self, view: QWidget, workspace: Workspace) -> None:
        """Its keys work while `view` has the focus."""
        super().__init__(view)
        self._view, self._workspace = view, workspace
        self._node = Node(Kind.HEADING)
        self.new_mode = action(
            self, _("New mode…"), self._new_mode, "playlist-plus", tip=_("A line of the title menu")
        )
        self.open = action(self, _("Open"), lambda: self.opened.emit(self._node), "open-in-app")
        self.earlier = action(self, _("Move earlier"), partial(self._shift, -1), "arrow-up", "Ctrl+Up")
        self.later = action(self, _("Move later"), partial(self._shift, 1), "arrow-down", "Ctrl+Down")
        self.add = action(self, _("Add to mode"), None, "playlist-plus")
        self.remove = action(self, _("Remove from this mode"), self._remove, "playlist-remove", "Delete")
        self.rename_file = action(self, _("Rename the file…"), self._rename_file, "pencil-outline")
        self.delete_map = action(
            self, _("Delete the map…"), self._delete_map, "delete-outline", "Shift+Delete"
        )
        self.delete_mode = action(self, _("Delete the mode…"), self._delete_mode, "delete-outline", "Delete")
        self._modes = QMenu(view)
        self.add.setMenu(self._modes)
        for each in (self.earlier, self.later, self.remove, self.delete_map, self.delete_mode):
            each.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
            view.addAction(each)

    def aim_at(self, node: Node | None) -> list[QAction]:
        """Returns those that suit it."""
        self._node = node = node or Node(Kind.HEADING)
        modes, is_mode, is_stage = (
            self._workspace.campaign.table.modes,
            node.kind is Kind.MODE,
            node.kind is Kind.STAGE,
        )
        place, count = (node.index, len(modes[node.mode].stages)) if is_stage else (0, 0)
        if is_mode:
            place, count = list(modes).index(node.mode), len(modes)
        enabled = {
            self.open: bool(node.path or node.kind is Kind.END),
            self.earlier: place > 0,
            self.later: place < count - 1,
            self.add: bool(node.path and modes),
            self.remove: (is_stage and count > 1) or bool(node.when),
            self.rename_file: bool(node.path),
            self.delete_map: bool(node.path),
            self.delete_mode: is_mode,
        }
        for each, on in enabled.items():
            each.setEnabled(on)
        if not self._modes.isVisible():
            self._modes.clear()
            for name, row in modes.items():
                self._modes.addAction(name_of(row, name).replace("&", "&&"), partial(self._append, name))
        steady = (self.earlier, self.later) if count else ()
        return [each for each, on in enabled.items() if on or each in steady]

    def drop(self, node: Node, mode: str, before: int) -> None:
        """A stage moves within its mode, is copied into another, and leaves it for the other maps."""
        if not mode:
            if self.remove.isEnabled():
                self._remove()
        elif node.kind is Kind.STAGE and node.mode == mode:
            self._move(node, before - (before > node.index))
        elif node.path:
            place_stage(self._workspace, node.path, _("Add stage"), mode=mode, index=before, stage=node.stage)
            stage = self._workspace.campaign.table.modes[mode].stages[before]
            self.wanted.emit(Node(Kind.STAGE, mode, before, stage, node.path))

    def _append(self, mode: str) -> None:
        self.drop(self._node, mode, len(self._workspace.campaign.table.modes[mode].stages))

    def _shift(self, by: int) -> None:
        if self._node.kind is Kind.MODE:
            move_mode(self._workspace, self._node.mode, by)
            self.wanted.emit(self._node)
        else:
            self._move(self._node, self._node.index + by)

    def _move(self, node: Node, index: int) -> None:
        move_stage(self._workspace, node.mode, node.index, index)
        self.wanted.emit(replace(node, index=index))

    def _remove(self) -> None:
        node = self._node
        if node.when:
            attach_scene(self._workspace, node.mode, node.stage, node.when, "")
        else:
            remove_stage(self._workspace, node.mode, node.index)
        self.wanted.emit(None)

    def _new_mode(self) -> None:
        if NewModeDialog(self._view, self._workspace).exec():
            self.wanted.emit(Node(Kind.MODE, list(self._workspace.campaign.table.modes)[-1]))

    def _rename_file(self) -> None:
        if self._node.path:
            RenameMapDialog(self._view, self._workspace, self._node.path).exec()

    def _delete_map(self) -> None:
        if self._node.path:
            ask_to_delete_map(self._view, self._workspace, self._node.path)

    def _delete_mode(self) -> None:
        ask_to_delete_mode(self._view, self._workspace, self._node.mode)
