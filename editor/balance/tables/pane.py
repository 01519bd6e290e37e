"""The tabs, the grid, its row buttons and the slider."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QTabBar, QToolButton, QToolTip, QVBoxLayout, QWidget

from common.balance import Balance
from common.balance.migration import MOVED
from common.errors import InputError
from common.tables import TableError
from common.text import plain_name
from editor import theme
from editor.actions import action
from editor.balance.tables.cell_bar import CellBar
from editor.balance.tables.change_dialog import ChangeDialog
from editor.balance.tables.difficulty_lines import SECTION, changeable, delete_line, line_of
from editor.balance.tables.grids import CHANGES
from editor.balance.tables.model import GridModel
from editor.balance.tables.row_dialogs import AddDialog, CopyDialog, DeleteDialog, IdDialog, RenameDialog
from editor.balance.tables.slider import CellSlider
from editor.balance.tables.sorting import can_sort
from editor.balance.tables.uses import Uses
from editor.balance.tables.view import GridView
from editor.dialogs import plain_label
from editor.documents import Key
from editor.workspace import Workspace
from game.language import _, say


class TablesPane(QWidget):
    grid_shown = Signal(str)
    cell_chosen = Signal(object)
    workshop_wanted = Signal(object)
    """With the key of the current cell, which is a platform enemy's."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._document = workspace, workspace.balance
        self.model = GridModel(workspace)
        self.view, self.slider = GridView(self.model), CellSlider(self.model)
        self.bar = CellBar(self.model)
        self.tabs = QTabBar(expanding=False, elideMode=Qt.TextElideMode.ElideNone)
        for grid in self.model.grids:
            self.tabs.addTab(_(grid.title))
        self.notice = plain_label(wrap=True)
        self.notice.setStyleSheet(f"color: {theme.ERROR.name()}; padding: 3px 8px")
        self._place = 0, 0
        self._refusal = ""
        """Shown until the next edit, since Tab or a click leaves the refused cell at once."""
        self.row_actions = [
            action(self, _("Add row…"), self._add, "plus"),
            action(self, _("Copy row…"), self._copy, "content-duplicate"),
            action(self, _("Rename row…"), self._rename, "rename-box-outline"),
            action(self, _("Delete row…"), self._delete, "delete-outline"),
        ]
        self.workshop_action = action(
            self, _("Edit in the workshop"), lambda: self.workshop_wanted.emit(self._enemy()), "skull-outline"
        )
        self.difficulty_action = action(self, _("Change on a difficulty…"), self._add_change, "speedometer")
        self._sorts = [
            action(self, _("Sort upwards"), partial(self.view.sort, False), "sort-ascending"),
            action(self, _("Sort downwards"), partial(self.view.sort, True), "sort-descending"),
            action(self, _("Order as in the file"), partial(self.view.sort, None), "sort-variant-remove"),
        ]
        for group in (self._cell_actions(), self._sorts):
            separator = QAction(self)
            separator.setSeparator(True)
            self.view.addActions([*group, separator])
        self.view.addActions([*self.row_actions, self.difficulty_action, self.workshop_action])
        self._lay_out()
        self.tabs.currentChanged.connect(self._turn)
        self.view.selectionModel().currentChanged.connect(self._choose)
        self.view.verticalHeader().sectionDoubleClicked.connect(self.row_actions[2].trigger)
        self.model.modelReset.connect(self._return_to_place)
        self.model.followed.connect(self._follow)
        self.model.typing.connect(partial(self._refuse, ""))
        self.model.refused.connect(self._refuse_at)
        self.slider.refused.connect(self._refuse)
        self.bar.refused.connect(self._refuse)
        self.slider.revert.clicked.connect(self.view.revert)
        self._return_to_place()
        self._follow()
        if isinstance(self._document.error, TableError):
            self.reveal(self._document.error.key)

    def reveal(self, key: Key) -> None:
        """Go to a cell, or to the nearest one that there is."""
        key = tuple(map(plain_name, key))
        key = MOVED.get(key[-1], (key,))[0] if key[:1] == ("things",) else key
        for length in range(len(key), 0, -1):
            for grid in (self.model.grid, *self.model.grids):
                if grid.place_of(key[:length]):
                    self.tabs.setCurrentIndex([it.name for it in self.model.grids].index(grid.name))
                    place = self.model.grid.place_of(key[:length])  # Its rows may be sorted.
                    self.view.setCurrentIndex(self.model.index(*place or (0, 0)))
                    self.view.setFocus()
                    return

    def _cell_actions(self) -> list[QAction]:
        copy = partial(self.view.copy, with_headers=True)
        with_headers = action(self, _("Copy with ids and headers"), copy, "table-headers-eye", "Ctrl+Shift+C")
        with_headers.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        return [
            action(self, _("Copy"), self.view.copy, "content-copy"),
            with_headers,
            action(self, _("Paste"), self.view.paste, "content-paste"),
            action(self, _("Back to saved"), self.view.revert, "restore"),
        ]

    def _lay_out(self) -> None:
        foot = QHBoxLayout()
        foot.addWidget(self.slider, 1)
        foot.addSpacing(16)
        for each in (self.workshop_action, self.difficulty_action, *self.row_actions):
            button = QToolButton()
            button.setDefaultAction(each)
            foot.addWidget(button)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.tabs)
        layout.addWidget(self.view, 1)
        layout.addWidget(self.notice)
        layout.addWidget(self.bar)
        layout.addLayout(foot)

    def _turn(self, index: int) -> None:
        self._place = 0, 0
        self.model.show_grid(self.model.grids[index].name)
        self.grid_shown.emit(self.model.grid.name)

    def _return_to_place(self) -> None:
        row, column = self._place
        grid = self.model.grid
        self.view.setCurrentIndex(
            self.model.index(min(row, len(grid.rows) - 1), min(column, len(grid.columns) - 1))
        )
        self._choose()

    def _choose(self) -> None:
        index, cell = self.view.currentIndex(), self.view.current_cell
        if index.isValid():
            self._place = index.row(), index.column()
        self.slider.attach(cell)
        self.bar.attach(cell)
        self._show_state()
        self.cell_chosen.emit(cell)

    def _follow(self) -> None:
        for at, grid in enumerate(self.model.grids):
            colour = theme.WARNING if self.model.has_changes(grid) else theme.PANEL
            if self.tabs.tabData(at) != colour:
                self.tabs.setTabData(at, colour)
                self.tabs.setTabText(at, _(grid.title) + " •" * (colour is theme.WARNING))
        self._refusal = ""
        self._show_state()

    def _show_state(self) -> None:
        error = self._document.error
        grid, cell = self.model.grid, self.view.current_cell
        can_change = bool(changeable(self._document.table)) and not error
        add, *others, delete = self.row_actions
        add.setEnabled(can_change if grid.name == CHANGES else bool(grid.section) and not error)
        for each in others:
            each.setEnabled(self._row() is not None and not error)
        delete.setEnabled(bool(self._row() or line_of(cell)) and not error)
        self.difficulty_action.setEnabled(can_change)
        for each in self._sorts:
            each.setEnabled(can_sort(grid))
        self.workshop_action.setEnabled(bool(self._enemy()))
        explanation = _("Until it is mended, the tables show the last valid numbers.")
        self.notice.setText(self._refusal or (f"{say(error.without_file())}\n{explanation}" if error else ""))
        self.notice.setVisible(bool(self.notice.text()))

    def _refuse_at(self, row: int, column: int, reason: str) -> None:
        corner = self.view.visualRect(self.model.index(row, column)).bottomLeft()
        QToolTip.showText(self.view.viewport().mapToGlobal(corner), theme.plain_tip(reason), self.view)
        self._refuse(reason)

    def _refuse(self, reason: str) -> None:
        self._refusal = reason
        self._show_state()

    def _row(self) -> tuple[str, str] | None:
        """The section and id of the current cell's row, in whichever grid it is. A part of a row is none."""
        cell = self.view.current_cell
        return (cell.key[0], cell.key[1]) if cell and 2 < len(cell.key) <= 4 else None

    def _enemy(self) -> Key | None:
        cell = self.view.current_cell
        unit = self._document.table.units.get(cell.key[1]) if cell and cell.key[0] == "units" else None
        return cell.key if cell and unit and unit.platform else None

    def _add(self) -> None:
        section = self.model.grid.section
        if not section:
            self._add_change()
            return
        kind = self.model.values.get((*(self._row() or ()), "kind"))
        self._ask_id(section, AddDialog(self, self._document, section, kind))

    def _add_change(self) -> None:
        """It starts from the current number, or the current difficulty."""
        cell = self.view.current_cell
        difficulty = cell.key[1] if cell and cell.key[0] == SECTION else ""
        key = ".".join(cell.key) if cell and cell.is_number and not difficulty else ""
        dialog = ChangeDialog(self, self._document, key, difficulty)
        dialog.accepted.connect(lambda: self.reveal(dialog.added))
        dialog.open()

    def _copy(self) -> None:
        if row := self._row():
            self._ask_id(row[0], CopyDialog(self, self._document, *row))

    def _rename(self) -> None:
        if uses := self._uses():
            self._ask_id(uses.section, RenameDialog(self, uses))

    def _delete(self) -> None:
        if line := line_of(self.view.current_cell):
            delete_line(self._document, line)
        elif uses := self._uses():
            is_needed = Balance.model_fields[uses.section].is_required()
            if is_needed and len(getattr(self._document.table, uses.section)) == 1:
                self._refuse(_("A table keeps at least one row."))
            else:
                DeleteDialog(self, uses).open()

    def _uses(self) -> Uses | None:
        try:
            return (row := self._row()) and Uses.of(self._workspace, *row)
        except InputError as error:
            self._refuse(say(error))
            return None

    def _ask_id(self, section: str, dialog: IdDialog) -> None:
        dialog.accepted.connect(lambda: self.reveal((section, dialog.name.text())))
        dialog.open()
