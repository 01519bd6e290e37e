"""One grid at a time, for Qt's table view."""

from collections.abc import Iterable
from dataclasses import replace

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor

from common.balance.difficulties import ChangeLine
from common.errors import InputError
from common.tables import TableError
from editor import theme
from editor.assets.sprites.units import drawable, unit_sprites
from editor.balance.tables.arithmetic import read_sum
from editor.balance.tables.cells import Cell, Values, changing, values_of
from editor.balance.tables.clipboard import Block, NamedBlock
from editor.balance.tables.difficulty_lines import effects_of, line_of, on_difficulties
from editor.balance.tables.edits import apply_changes, with_rows
from editor.balance.tables.grids import TableGrid, grids_of, shape_of
from editor.balance.tables.overrides import Overrides
from editor.balance.tables.schema import BEHAVIOUR, as_written, row_at
from editor.balance.tables.sorting import Order, in_order
from editor.dialogs import listed, shortened
from editor.documents import Key
from editor.forms.choices import Choices
from editor.forms.fields import Kind
from editor.workspace import Workspace
from game.audio import music_names, sound_names
from game.language import _, say

Index = QModelIndex | QPersistentModelIndex
Place = tuple[int, int]
_Role = Qt.ItemDataRole
_ROOT = QModelIndex()
CHANGED = QColor("#5c4a22")
FAULTY = QColor("#6e2a34")
OVERRIDDEN = QColor("#5fc4ee")


class GridModel(QAbstractTableModel):
    refused = Signal(int, int, str)
    """A cell's row and column, and why it did not take a value."""
    typing = Signal()
    """Values are about to be tried, so the last refusal is out of date."""
    followed = Signal()
    """It now shows the document as it stands."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self.document = workspace, workspace.balance
        self._shape, self._saved_table = shape_of(self.document.table), self.document.baseline.table
        self.grids = grids_of(self.document.table)
        self.grid = self.grids[0]
        self.values, self.saved = values_of(self.document.table), values_of(self._saved_table)
        self._differing = _differing(self.values, self.saved)
        self._error = self.document.error
        self._orders: dict[str, Order | None] = {}
        self.overrides = Overrides(workspace, self)
        self.document.changed.connect(self._follow)

    @property
    def choices(self) -> Choices:
        project = self._workspace.project
        return Choices(
            self.document.table, self._workspace.sprites.names(), sound_names(project), music_names(project)
        )

    def choices_for(self, cell: Cell) -> Choices:
        """What its list offers: for a unit, only the sprites of creatures."""
        if cell.key[::2] != ("units", "sprite"):
            return self.choices
        return Choices(
            self.document.table, unit_sprites(drawable(self._workspace.sprites), self.document.table)
        )

    def show_grid(self, name: str) -> None:
        self.beginResetModel()
        grid = next(grid for grid in self.grids if grid.name == name)
        self.grid = in_order(grid, self._orders.get(name), self.values)
        self.endResetModel()

    @property
    def order(self) -> Order | None:
        return self._orders.get(self.grid.name)

    def sort_by(self, order: Order | None) -> None:
        """Rows stay where this puts them while their values are edited."""
        self._orders[self.grid.name] = order
        self.show_grid(self.grid.name)

    def cell(self, index: Index) -> Cell | None:
        in_grid = index.isValid() and index.column() < len(self.grid.columns)
        return self.grid.cells[index.row()][index.column()] if in_grid else None

    def is_changed(self, cell: Cell) -> bool:
        return cell.key not in self.saved or cell.value(self.values) != cell.value(self.saved)

    def is_faulty(self, cell: Cell) -> bool:
        return isinstance(self._error, TableError) and self._error.key == self.document.file_key(cell.key)

    def is_editable(self, cell: Cell) -> bool:
        """While the file has a mistake, the other cells do not show what is in it."""
        return not self._error or self.is_faulty(cell)

    def has_changes(self, grid: TableGrid) -> bool:
        differing = self._differing
        return any(it and it.key in differing and self.is_changed(it) for row in grid.cells for it in row)

    def text(self, cell: Cell) -> str:
        """As it is edited and copied."""
        faulty = self.is_faulty(cell) and not cell.is_checkbox
        return cell.show(self.document.get(cell.key) if faulty else cell.value(self.values))

    def label(self, cell: Cell) -> str:
        text = self.text(cell)
        return (
            cell.options(Choices(self.document.table)).get(text, text)
            if cell.field.kind is Kind.ONE_OF
            else text
        )

    def remark_on(self, cell: Cell) -> str:
        """What a difficulty's line does, why a tick does nothing, or how to change many numbers."""
        hint = _("Type *1.2 or +1 to change every selected number.") if cell.is_number else ""
        return "  ·  ".join(self._effects(cell)) or self._lack_of_mp(cell) or hint

    def _lack_of_mp(self, cell: Cell) -> str:
        table = self.document.table
        if cell.key[::2] != ("units", "abilities") or not cell.member:
            return ""
        unit, ability = table.units.get(cell.key[1]), table.abilities.get(cell.member)
        if not (unit and ability and ability.mp > unit.mp):
            return ""
        text = _("This ability costs {cost} MP, and the unit starts with {mp}: too few to use it.")
        return text.format(cost=ability.mp, mp=unit.mp)

    def _effects(self, cell: Cell) -> list[str]:
        line = row_at(self.document.table, line_of(cell) or ())
        return effects_of(line, self.document.table) if isinstance(line, ChangeLine) else []

    def type_in(self, texts: Iterable[tuple[Place, str]], step: str = "", *, pasted: bool = False) -> bool:
        """Set cells as one undo step. If any refuses its text, none changes."""
        cells = ((self.cell(self.index(*place)), text) for place, text in texts)
        return self._enter([(cell, text) for cell, text in cells if cell], step, pasted, {})

    def type_over(self, place: Place, selected: Iterable[Place], text: str) -> bool:
        """A value goes into the cell at `place`. A sum, such as `*1.2`, changes every selected number."""
        cell = self.cell(self.index(*place))
        try:
            is_signed = bool(cell and (cell.field.column.low or 0) < 0)
            found = read_sum(text, may_be_negative=is_signed) if cell and cell.is_number else None
        except InputError as error:
            return self._refuse(cell, say(error))
        if not found:
            return self.type_in([(place, text)])
        texts = []
        for it in (self.cell(self.index(*each)) for each in dict.fromkeys((place, *selected))):
            value = it.value(self.values) if it and it.is_number and not it.why_unused(self.values) else None
            if it and isinstance(value, int | float):
                texts.append((it, it.show(found.of(value, it.field))))
        if not texts:
            return self._refuse(cell, _("There is no number here to change."))
        return self._enter(texts, _("Change by {sum}").format(sum=text.strip()), False, {})

    def paste_named(self, block: Block) -> bool:
        """A block with ids and headers, as one undo step."""
        try:
            if self._error:
                raise self._error
            named = NamedBlock(block, self.grid, self.document.table)
            texts = list(named.texts())
        except InputError as error:
            return self._refuse(None, say(error.without_file()))
        return self._enter(texts, _("Paste"), True, named.new_rows)

    def _enter(self, texts: list[tuple[Cell, str]], step: str, pasted: bool, new_rows: Values) -> bool:
        self.typing.emit()
        choices = replace(self.choices, balance=with_rows(self.document.table, new_rows))
        before = values_of(choices.balance) if new_rows else self.values
        values, cells = dict(before), {}
        for cell, text in (it for it in texts if self.is_editable(it[0])):
            try:
                value = cell.read(cell.from_spreadsheet(text) if pasted else text, choices)
                unused = cell.why_unused(values)
                if unused and value not in (values[cell.key], self.saved.get(cell.key)) and not self._error:
                    raise InputError(None, unused)
                values[cell.key] = cell.stored(value, values)
            except InputError as error:
                return self._refuse(cell, f"{cell.title}: {say(error)}")
            cells[cell.key], step = cell, step or changing(cell)
        changes = {key: values[key] for key in cells if self._error or values[key] != before[key]}
        try:
            if changes or new_rows:
                apply_changes(self.document, changes, step, new_rows)
        except InputError as error:
            faulty = cells.get(error.key if isinstance(error, TableError) else ())
            return self._refuse(faulty or next(iter(cells.values()), None), say(error.without_file()))
        return True

    def _refuse(self, cell: Cell | None, reason: str) -> bool:
        self.refused.emit(*(cell and self.grid.place_of(cell.key, cell.member)) or (0, 0), reason)
        return False

    def rowCount(self, parent: Index = _ROOT) -> int:
        return len(self.grid.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self.grid.columns) + bool(self.grid.notes)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> object:
        if role not in (_Role.DisplayRole, _Role.ToolTipRole):
            return None
        headings = self.grid.columns if orientation is Qt.Orientation.Horizontal else self.grid.rows
        if section >= len(headings):
            return ""
        heading, order = headings[section], self.order
        mark = (" ▼" if order.descending else " ▲") if order and order.column == heading else ""
        return heading.text + mark if role == _Role.DisplayRole else theme.plain_tip(heading.tip)

    def flags(self, index: Index) -> Qt.ItemFlag:
        flag, cell = Qt.ItemFlag, self.cell(index)
        typed = cell and self.is_editable(cell) and not cell.is_checkbox
        return (
            flag.ItemIsEnabled | flag.ItemIsSelectable | (flag.ItemIsEditable if typed else flag.NoItemFlags)
        )

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        if role not in (_Role.DisplayRole, _Role.AccessibleTextRole, _Role.ToolTipRole):
            return None
        cell = self.cell(index)
        if not cell:
            note = self.grid.notes[index.row()] if index.column() >= len(self.grid.columns) else ""
            return theme.plain_tip(note) if role == _Role.ToolTipRole else note
        return theme.plain_tip(self._tip(cell)) if role == _Role.ToolTipRole else self.label(cell)

    def setData(self, index: Index, value: object, role: int = _Role.EditRole) -> bool:
        return self.type_in([((index.row(), index.column()), str(value))])

    def _tip(self, cell: Cell) -> str:
        if self._error and self.is_faulty(cell):
            return say(self._error.cause)
        if unused := cell.why_unused(self.values):
            return say(unused)
        about = "" if cell.field is BEHAVIOUR or cell.is_checkbox else cell.field.tooltip
        if cell.key in self.saved and self.is_changed(cell):
            about = _("Saved: {value}").format(value=cell.show(cell.value(self.saved)))
        about += listed(shortened(self._effects(cell)))
        own = listed(shortened([it.label for it in self.overrides.of(cell.key)]))
        own = own and _("Objects with a value of their own") + ":" + own
        return "\n".join(filter(None, (about, " · ".join(on_difficulties(cell, self.document.table)), own)))

    def _follow_number(self, key: Key, number: float) -> None:
        """A slider waits for this, so it does not read the whole table."""
        self.values = {**self.values, key: as_written(number)}
        self._differing.add(key)
        for row, cells in enumerate(self.grid.cells):
            for column in (at for at, cell in enumerate(cells) if cell and cell.key == key):
                self.dataChanged.emit(self.index(row, column), self.index(row, column))
        self.followed.emit()

    def _follow(self) -> None:
        document, before = self.document, self.values
        if document.slid and document.slid[0] in before:
            self._follow_number(*document.slid)
            return
        shape, values = shape_of(document.table), values_of(document.table)
        all_stale = document.baseline.table is not self._saved_table or document.error is not self._error
        if all_stale:
            self._saved_table, self._error = document.baseline.table, document.error
            self.saved = values_of(self._saved_table)
        self.values, self._differing = values, _differing(values, self.saved)
        if shape != self._shape:
            self._shape, self.grids = shape, grids_of(document.table)
            self.show_grid(self.grid.name)
        else:
            # A slider's move repaints its own cell and no other.
            for row, cells in enumerate(self.grid.cells):
                for column, cell in enumerate(cells):
                    if cell and (all_stale or before.get(cell.key) != values.get(cell.key)):
                        self.dataChanged.emit(self.index(row, column), self.index(row, column))
        self.followed.emit()


def _differing(values: dict[Key, object], saved: dict[Key, object]) -> set[Key]:
    return {key for key, it in values.items() if key not in saved or saved[key] != it} | (
        saved.keys() - values.keys()
    )
