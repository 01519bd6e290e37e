"""The line under the table: who overrides the current cell, or else a remark on it."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QSizePolicy, QToolButton, QWidget

from common.errors import InputError
from editor.balance.tables.cells import Cell
from editor.balance.tables.model import OVERRIDDEN, GridModel
from editor.balance.tables.overrides import Override
from editor.dialogs import plain_label
from game.language import _, ngettext, say

_LIST_LETTERS = 16


class CellBar(QWidget):
    object_wanted = Signal(object, int)
    """A map's path, and the id of one of its objects."""
    refused = Signal(str)

    def __init__(self, model: GridModel) -> None:
        super().__init__()
        self._model = model
        self._cell: Cell | None = None
        self._listed: Sequence[Override] = ()
        self.remark, self.count = plain_label(muted=True), plain_label()
        self.remark.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.count.setStyleSheet(f"color: {OVERRIDDEN.name()}")
        self.objects = QComboBox(minimumContentsLength=_LIST_LETTERS)
        self.objects.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.objects.setAccessibleName(_("Objects with a value of their own"))
        self.go, self.use, self.use_for_all = QToolButton(), QToolButton(), QToolButton()
        self.go.setText(_("Show on the map"))
        self.use.setText(_("Use the table's value"))
        self.use_for_all.setText(_("For all"))
        layout = QHBoxLayout(self)
        layout.setContentsMargins(8, 3, 4, 0)
        for widget in (self.remark, self.count, self.objects, self.go, self.use, self.use_for_all):
            layout.addWidget(widget, widget in (self.remark, self.objects))
        self.setFixedHeight(self.sizeHint().height())  # So that the table stays still under the mouse.
        self.go.clicked.connect(self._go)
        self.use.clicked.connect(lambda: self._drop([self._listed[self.objects.currentIndex()]]))
        self.use_for_all.clicked.connect(lambda: self._drop(self._listed))
        model.overrides.changed.connect(self._follow)
        model.document.gesture_ended.connect(self._follow)

    def attach(self, cell: Cell | None) -> None:
        self._cell = cell
        self._follow()

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()

    def _follow(self) -> None:
        if not self.isVisible():
            return
        listed = self._model.overrides.of(self._cell.key) if self._cell else []
        if listed != self._listed:
            self._listed = listed
            self.objects.clear()
            self.objects.addItems([it.label for it in listed])
        text = ngettext("{count} object has its own:", "{count} objects have their own:", len(listed))
        self.count.setText(text.format(count=len(listed)))
        for widget in (self.count, self.objects, self.go, self.use):
            widget.setVisible(bool(listed))
        self.use_for_all.setVisible(len(listed) > 1)
        self.remark.setVisible(not listed)
        self.remark.setText(self._model.remark_on(self._cell) if self._cell and not listed else "")

    def _go(self) -> None:
        chosen = self._listed[self.objects.currentIndex()]
        self.object_wanted.emit(chosen.path, chosen.thing.id)

    def _drop(self, chosen: Sequence[Override]) -> None:
        try:
            self._model.overrides.drop(chosen)
        except InputError as error:
            self.refused.emit(say(error))
