"""One card on the screen: a title with buttons, its warnings, and its fields in two columns."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Protocol

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QComboBox, QFrame, QHBoxLayout, QToolButton, QVBoxLayout, QWidget

from common.errors import InputError
from editor import theme
from editor.balance.tables.cells import Cell
from editor.dialogs import plain_label
from editor.forms.form import Form, icon_button
from editor.workshop.cards import Card
from game.language import _, say

_INDENT = 16
_LABEL_WIDTH = 104
_SPRITE_ICON = QSize(16, 16)
_PADDING = 10


class Source(Protocol):
    """Where a card's values come from, and where its edits go."""

    def value(self, cell: Cell) -> object: ...
    def options(self, cell: Cell) -> Mapping[str, str]: ...
    def icon(self, sprite: str) -> QIcon: ...
    def write(self, cell: Cell, value: object) -> None: ...


class _Fields(QWidget):
    """Two forms side by side. They are kept while the same fields are on show."""

    def __init__(self, source: Source, attempt: Callable[[Cell, object], None]) -> None:
        super().__init__()
        self._source, self._attempt = source, attempt
        self._showing: object = None
        self.forms: dict[Cell, Form] = {}
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.setSpacing(_INDENT)

    def show_cells(self, cells: Sequence[Cell]) -> None:
        options = {it: self._source.options(it) for it in cells}
        if list(options.items()) != self._showing:
            self._showing = list(options.items())
            self._build(options)
        for cell, form in self.forms.items():
            form.refusal.hide()
            form.show_values(_name(cell), [self._source.value(cell)])
            if cell.field.column.refers_to == "sprite":
                self._add_pictures(form.editors[_name(cell)].findChildren(QComboBox)[0])
        self.setVisible(bool(cells))

    def _build(self, options: Mapping[Cell, Mapping[str, str]]) -> None:
        focused = next((it for it, form in self.forms.items() if form.editors[_name(it)].hasFocus()), None)
        while (item := self._row.takeAt(0)) is not None:
            if old := item.widget():
                old.blockSignals(True)
                old.hide()
                old.deleteLater()
        cells, self.forms = list(options), {}
        middle = (len(cells) + 1) // 2
        for half in (cells[:middle], cells[middle:]) if cells else ():
            named = {_name(it): it for it in half}
            choices = {replace(it.field, key=name): options[it] for name, it in named.items()}
            form = Form(list(choices), choices.__getitem__, label_width=_LABEL_WIDTH)
            for editor in form.editors.values():
                editor.setFixedHeight(self.fontMetrics().height() + _PADDING)  # So that the two keep in step.
            form.edited.connect(partial(self._pass_on, named))
            self._row.addWidget(form, 1, Qt.AlignmentFlag.AlignTop)
            self.forms |= dict.fromkeys(half, form)
            form.show()
        if focused and focused in self.forms:
            self.forms[focused].editors[_name(focused)].setFocus()

    def _pass_on(self, cells: Mapping[str, Cell], name: str, value: object) -> None:
        self._attempt(cells[name], value)

    def _add_pictures(self, menu: QComboBox) -> None:
        menu.setIconSize(_SPRITE_ICON)
        for at in range(menu.count()):
            menu.setItemIcon(at, self._source.icon(menu.itemData(at)))


class CardWidget(QFrame):
    def __init__(self, source: Source, card: Card) -> None:
        super().__init__()
        self._source, self.card = source, card
        self._title, self._note = plain_label(), plain_label(muted=True, wrap=True)
        self.warning, self.refusal = plain_label(wrap=True), plain_label(wrap=True)
        self.warning.setStyleSheet(f"color: {theme.WARNING.name()}")
        self.refusal.setStyleSheet(f"color: {theme.ERROR.name()}")
        self._title.setStyleSheet("font-weight: bold" + f"; color: {theme.ACCENT.name()}" * (not card.depth))
        self._first, self._folded = _Fields(source, self._write), _Fields(source, self._write)
        self.more = QToolButton(autoRaise=True)
        self.more.setCheckable(True)
        self.more.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.more.setStyleSheet(
            f"QToolButton {{ color: {theme.MUTED.name()}; padding: 0; background: none }}"
        )
        self.more.toggled.connect(self._show_fields)
        self.buttons: list[QToolButton] = []
        self._lay_out()

    def suits(self, card: Card) -> bool:
        old, new = ((it.key, it.depth, [each.text for each in it.buttons]) for it in (self.card, card))
        return old == new

    def show_card(self, card: Card, warnings: Sequence[str]) -> None:
        self.card = card
        for label, text in (self._title, card.title), (self._note, card.note), (self.refusal, ""):
            label.setText(text)
            label.setVisible(bool(text))
        self.warning.setText("\n".join(f"⚠ {it[:1].upper()}{it[1:]}" for it in warnings))
        self.warning.setVisible(bool(warnings))
        for button, about in zip(self.buttons, card.buttons, strict=True):
            button.setEnabled(about.enabled)
        self._show_fields()

    def retire(self) -> None:
        """What is half typed in it is dropped, since its key may now be another row's."""
        for form in self.findChildren(Form):
            form.blockSignals(True)
        self.hide()
        self.deleteLater()

    def editor_of(self, key: tuple[str, ...]) -> QWidget | None:
        """The field for a key, which is unfolded if need be."""
        if any(it.key == key for it in self.card.folded):
            self.more.setChecked(True)
        forms = self._first.forms | self._folded.forms
        return next((form.editors[_name(it)] for it, form in forms.items() if it.key == key), None)

    def _lay_out(self) -> None:
        card, head = self.card, QHBoxLayout()
        head.setSpacing(2)
        head.addWidget(self._title)
        if card.title:
            head.addStretch()
        else:  # A line of a list, such as one of loot, takes one row.
            head.addWidget(self._first, 1)
        for at, about in enumerate(card.buttons):
            button = icon_button(about.icon, about.text)
            if about.is_labelled:
                button.setText(about.text)
                button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
            button.clicked.connect(partial(self._press, at))
            head.addWidget(button)
            self.buttons.append(button)
        column = QVBoxLayout(self)
        column.setSpacing(3)
        column.addLayout(head)
        for part in self._note, self.warning, self._first, self.more, self._folded, self.refusal:
            if card.title or part is not self._first:
                column.addWidget(part)
        if card.depth and card.title:
            gap = f"margin-left: {_INDENT * (card.depth - 1)}px"
            self.setStyleSheet(
                f"#card {{ {gap}; border: 0 solid {theme.BORDER.name()}; border-left-width: 3px }}"
            )
            self.setObjectName("card")
            column.setContentsMargins(8, 0, 0, 2)
        else:
            column.setContentsMargins(0, 0 if card.depth else 8, 0, 0)

    def _show_fields(self) -> None:
        card, is_open = self.card, self.more.isChecked()
        self._first.show_cells(card.cells)
        self._folded.show_cells(card.folded if is_open else ())
        self.more.setVisible(bool(card.folded))
        self.more.setIcon(theme.icon("chevron-down" if is_open else "chevron-right", theme.MUTED))
        self.more.setText(_("More ({count})").format(count=len(card.folded)))

    def _write(self, cell: Cell, value: object) -> None:
        self._attempt(partial(self._source.write, cell, value))

    def _press(self, at: int, _checked: bool = False) -> None:
        self.setFocus()  # So that what is being typed counts first.
        self._attempt(self.card.buttons[at].run)

    def _attempt(self, change: Callable[[], object]) -> None:
        try:
            change()
        except InputError as error:
            self._show_fields()
            reason = say(error.cause)
            self.refusal.setText(_("Not applied: {reason}").format(reason=reason))
            self.refusal.show()


def _name(cell: Cell) -> str:
    return ".".join(cell.key)
