"""The grid on screen, with a spreadsheet's keys and clipboard."""

from PySide6.QtCore import QAbstractItemModel, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QApplication,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from common.errors import InputError
from editor import theme
from editor.balance.tables.cells import THRESHOLDS, Cell
from editor.balance.tables.clipboard import ID, block_of, from_headers, guarded, headers_of, text_of
from editor.balance.tables.model import CHANGED, FAULTY, OVERRIDDEN, GridModel, Index, Place
from editor.balance.tables.sorting import Order, can_sort
from editor.forms.fields import Kind
from game.language import _, say

_PADDING = 6
_NARROWEST, _WIDEST, _VALUE_WIDTH = 38, 190, 72
_BOX = 12
_CORNER = 7
_Key = QKeySequence.StandardKey


class GridView(QTableView):
    def __init__(self, model: GridModel) -> None:
        super().__init__()
        self.cells = model
        self.setModel(model)
        self.setItemDelegate(_CellDelegate(model, self))
        self.setAccessibleName(_("Balance table"))
        self.setSelectionMode(self.SelectionMode.ExtendedSelection)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        make_dense(self)
        model.modelReset.connect(self._fit_columns)
        model.overrides.changed.connect(self.viewport().update)
        self.horizontalHeader().sectionDoubleClicked.connect(self._sort_next)
        self._fit_columns()

    @property
    def current_cell(self) -> Cell | None:
        return self.cells.cell(self.currentIndex())

    def copy(self, *, with_headers: bool = False) -> None:
        model, selected = self.cells, self._selected()
        rows, columns = (sorted({place[axis] for place in selected}) for axis in (0, 1))
        headers = headers_of(model.grid)
        block = [[ID, *(guarded(headers[it]) for it in columns)]] * with_headers
        for row in rows:
            line = [guarded(model.grid.rows[row].text)] * with_headers
            for cell in (model.grid.cells[row][it] for it in columns):
                text = model.text(cell) if cell else ""
                line.append(text if cell and cell.is_number else guarded(text))
            block.append(line)
        QApplication.clipboard().setText(text_of(block))

    def paste(self) -> None:
        """One value fills the selection. A block goes in at its top left, or by its ids and headers."""
        selected, text, grid = self._selected(), QApplication.clipboard().text(), self.cells.grid
        if not text:
            return
        top, left = selected[0] if selected else (0, 0)
        try:
            block = block_of(text)
        except InputError as error:
            self.cells.refused.emit(top, left, say(error))
            return
        height, width = len(block), max(map(len, block))
        if named := from_headers(block):
            self.cells.paste_named(named)
        elif grid.section and width == len(grid.columns) + 1:  # Whole rows, each after its id.
            self.cells.paste_named([[ID, *headers_of(grid)], *block])
        elif top + height > len(grid.rows) or left + width > len(grid.columns):
            refusal = _("A block of {rows} × {columns} cells does not fit here.")
            advice = _('To add rows, paste them under a line of headers that starts with "id".')
            reason = refusal.format(rows=height, columns=width) + f" {advice}" * bool(grid.section)
            self.cells.refused.emit(top, left, reason)
        elif (height, width) == (1, 1):
            self.cells.type_in(((place, block[0][0]) for place in selected), _("Paste"), pasted=True)
        elif selected:
            texts = (((top + y, left + x), it) for y, row in enumerate(block) for x, it in enumerate(row))
            self.cells.type_in(texts, _("Paste"), pasted=True)

    def sort(self, descending: bool | None) -> None:
        """By the current column. `None` gives the file's order."""
        grid, cell, column = self.cells.grid, self.current_cell, self.currentIndex().column()
        if can_sort(grid) and column >= 0:
            self.cells.sort_by(None if descending is None else Order(grid.columns[column], descending))
            if cell and (place := self.cells.grid.place_of(cell.key, cell.member)):
                self.setCurrentIndex(self.cells.index(*place))

    def enter(self, index: Index, text: str) -> None:
        self.cells.type_over((index.row(), index.column()), self._selected(), text)

    def revert(self) -> None:
        """Give the selected cells their saved values."""
        saved = self.cells.saved
        cells = ((place, self.cells.cell(self.cells.index(*place))) for place in self._selected())
        texts = [(place, it.show(it.value(saved))) for place, it in cells if it and it.key in saved]
        self.cells.type_in(texts, _("Back to saved"))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        cell, key = self.current_cell, event.key()
        entering = key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.state() != self.State.EditingState
        if event.matches(_Key.Copy):
            self.copy()
        elif event.matches(_Key.Paste):
            self.paste()
        elif key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.cells.type_in(((place, "") for place in self._selected()), _("Clear"))
        elif cell and cell.is_checkbox and (entering or key == Qt.Key.Key_Space):
            self._toggle(cell, self._selected())
        elif entering:
            self.edit(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        index = self.indexAt(event.position().toPoint())
        box = _box_in(QRectF(self.visualRect(index))).adjusted(-4, -4, 4, 4)
        plain_click = event.button() is Qt.MouseButton.LeftButton and not event.modifiers()
        if (
            (cell := self.cells.cell(index))
            and cell.is_checkbox
            and plain_click
            and box.contains(event.position())
        ):
            self._toggle(cell, [(index.row(), index.column())])

    def _toggle(self, cell: Cell, places: list[Place]) -> None:
        text = cell.show(not cell.value(self.cells.values))
        boxes = (
            it for it in places if (other := self.cells.cell(self.cells.index(*it))) and other.is_checkbox
        )
        self.cells.type_in((place, text) for place in boxes)

    def _sort_next(self, column: int) -> None:
        """Upwards, then downwards, then as the file has it."""
        order, columns = self.cells.order, self.cells.grid.columns
        is_sorted = order and [order.column] == columns[column : column + 1]
        self.sort((None if order.descending else True) if order and is_sorted else False)
        self.scrollToTop()

    def _selected(self) -> list[Place]:
        width = len(self.cells.grid.columns)
        return sorted((it.row(), it.column()) for it in self.selectedIndexes() if it.column() < width)

    def _fit_columns(self) -> None:
        grid, measure = self.cells.grid, self.fontMetrics().horizontalAdvance
        self.horizontalHeader().setStretchLastSection(False)
        for column in range(len(grid.columns)):
            cells = [cell for row in grid.cells if (cell := row[column]) and not cell.is_checkbox]
            title = str(self.cells.headerData(column, Qt.Orientation.Horizontal))
            widest = max(map(measure, (title, *map(self.cells.label, cells)))) + 2 * _PADDING + 2
            least = _VALUE_WIDTH if grid.notes else _NARROWEST
            has_list = any(cell.key == THRESHOLDS or cell.field.kind is Kind.NUMBERED for cell in cells)
            self.setColumnWidth(column, min(max(widest, 2 * _VALUE_WIDTH if has_list else least), _WIDEST))
        self.horizontalHeader().setStretchLastSection(bool(grid.notes))


class _CellDelegate(QStyledItemDelegate):
    """It paints cells itself, at a fraction of the cost of Qt's asking the model for each role."""

    def __init__(self, model: GridModel, view: GridView) -> None:
        super().__init__(view)
        self._model, self._enter = model, view.enter

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        model, cell, rect = self._model, self._model.cell(index), option.rect
        is_note = index.column() >= len(model.grid.columns)
        changed = bool(cell and model.is_changed(cell))
        painter.save()
        if cell and model.is_faulty(cell):
            painter.fillRect(rect, FAULTY)
        elif option.state & QStyle.StateFlag.State_Selected and not is_note:
            painter.fillRect(rect, theme.SELECTED)
        elif changed or not (cell or is_note):
            painter.fillRect(rect, CHANGED if changed else theme.CANVAS)
        if changed:
            _paint_corner(painter, QRectF(rect).topLeft(), 1, theme.WARNING)
        if cell and model.overrides.of(cell.key):
            _paint_corner(painter, QRectF(rect).topRight(), -1, OVERRIDDEN)
        if cell and cell.is_checkbox:
            _paint_checkbox(painter, _box_in(QRectF(rect)), bool(cell.value(model.values)))
        else:
            text = model.label(cell) if cell else str(model.data(index))
            is_quiet = (
                not cell or text == "0" or not model.is_editable(cell) or cell.value(model.values) == "none"
            )
            if cell and cell.why_unused(model.values) and not model.is_faulty(cell):
                text, is_quiet = "–", True
            on_right = cell and (cell.is_number or model.grid.notes)
            inside = rect.adjusted(_PADDING, 0, -_PADDING, 0)
            painter.setPen(theme.MUTED if is_quiet else theme.TEXT)
            painter.drawText(
                inside,
                Qt.AlignmentFlag.AlignVCenter
                | (Qt.AlignmentFlag.AlignRight if on_right else Qt.AlignmentFlag.AlignLeft),
                option.fontMetrics.elidedText(text, Qt.TextElideMode.ElideRight, inside.width()),
            )
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(theme.ACCENT)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5))
        painter.restore()

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        cell = self._model.cell(index)
        assert cell
        if cell.field.kind is not Kind.ONE_OF:
            return QLineEdit(self._model.text(cell), parent, frame=False)
        menu = QComboBox(parent)
        for name, label in cell.options(self._model.choices_for(cell)).items():
            menu.addItem(label or _("None"), name)
        menu.setCurrentIndex(menu.findData(self._model.text(cell)))
        menu.view().setMinimumWidth(menu.view().sizeHintForColumn(0) + 5 * _PADDING)
        menu.activated.connect(lambda: self._finish(menu))
        QTimer.singleShot(0, menu, menu.showPopup)
        return menu

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        """`createEditor` has filled it."""

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        text = editor.currentData() if isinstance(editor, QComboBox) else editor.property("text")
        if text is not None:
            self._enter(index, text)

    def _finish(self, menu: QComboBox) -> None:
        self.commitData.emit(menu)
        self.closeEditor.emit(menu, QAbstractItemDelegate.EndEditHint.NoHint)


def make_dense(table: QTableView) -> None:
    lines = f"QTableView {{ gridline-color: {theme.RAISED.name()}; }}"
    table.setStyleSheet(
        f"{lines} QTableCornerButton::section {{ background: {theme.PANEL.name()}; border: none; }}"
    )
    table.setCornerButtonEnabled(False)
    table.setWordWrap(False)
    table.horizontalHeader().setHighlightSections(False)
    rows = table.verticalHeader()
    rows.setHighlightSections(False)
    rows.setMinimumSectionSize(1)
    rows.setDefaultSectionSize(table.fontMetrics().height() + _PADDING)
    rows.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)


def _paint_corner(painter: QPainter, corner: QPointF, across: int, colour: QColor) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawPolygon([corner, corner + QPointF(across * _CORNER, 0), corner + QPointF(0, _CORNER)])


def _box_in(rect: QRectF) -> QRectF:
    return QRectF(round(rect.center().x() - _BOX / 2), round(rect.center().y() - _BOX / 2), _BOX, _BOX)


def _paint_checkbox(painter: QPainter, box: QRectF, ticked: bool) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(theme.ACCENT if ticked else theme.DISABLED)
    painter.setBrush(theme.ACCENT if ticked else Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 2, 2)
    if ticked:
        painter.setPen(QPen(theme.CANVAS, 1.8))
        painter.drawPolyline([box.topLeft() + QPointF(*point) for point in ((3, 6), (5, 8.5), (9, 3.5))])
