"""A column of labelled editors."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QLabel, QToolButton, QWidget

from editor import theme
from editor.dialogs import plain_label
from editor.forms.editors import FieldEditor, editor_for
from editor.forms.fields import Field, Kind
from game.language import _

_LABEL_WIDTH = 84
_RESET_SIDE = 20
_GREY = theme.MUTED.name()
_INHERITED = f"QAbstractSpinBox, QLineEdit, QComboBox {{ color: {_GREY}; placeholder-text-color: {_GREY} }}"


def icon_button(icon_name: str, tip: str) -> QToolButton:
    button = QToolButton(autoRaise=True)
    button.setIcon(theme.icon(icon_name))
    button.setToolTip(tip)
    button.setAccessibleName(tip)
    return button


class Form(QWidget):
    """It holds no values: its owner shows them, and acts on `edited` and `reset`, which name a key."""

    edited = Signal(str, object)
    reset = Signal(str)

    def __init__(
        self, fields: Sequence[Field], choices: Callable[[Field], Mapping[str, str]], label_width: int = 0
    ) -> None:
        """With a `label_width` its editors line up with those of other forms, and it has no reset buttons."""
        super().__init__()
        self._label_width = label_width
        self.editors: dict[str, FieldEditor] = {}
        self.reset_buttons: dict[str, QToolButton] = {}
        self._labels: dict[str, QLabel] = {}
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(4)
        self._grid.setColumnMinimumWidth(0, _LABEL_WIDTH)
        self._grid.setColumnStretch(1, 1)
        self._grid.setColumnMinimumWidth(2, 0 if label_width else _RESET_SIDE)
        self.refusal = plain_label(wrap=True)
        self.refusal.setStyleSheet(f"color: {theme.ERROR.name()}")
        self.refusal.setParent(self)
        self.refusal.hide()
        for field in fields:
            self._add(field, editor_for(field, choices(field)))

    def show_values(self, key: str, values: Sequence[object], overridden: bool | None = None) -> None:
        """`overridden` tells a thing's own value, which can be reset, from one that it inherits."""
        self.editors[key].show_values(values)
        self.reset_buttons[key].setVisible(bool(overridden))
        label = self._labels[key]
        style = {None: "", True: f"color: {theme.ACCENT.name()}", False: f"color: {theme.MUTED.name()}"}[
            overridden
        ]
        if style != label.styleSheet():
            label.setStyleSheet(style)
            self.editors[key].setStyleSheet(_INHERITED if overridden is False else "")

    def refuse(self, key: str, reason: str) -> None:
        """Say why a value was not taken, under its field."""
        row = 3 * list(self.editors).index(key) + 2
        self._grid.addWidget(self.refusal, row, 0, 1, 3)
        self.refusal.setText(f"{self.editors[key].field.title}: {reason}")
        self.refusal.show()

    def _add(self, field: Field, editor: FieldEditor) -> None:
        row = 3 * len(self.editors)
        label = plain_label(field.title, wrap=True)
        label.setToolTip(field.tooltip)
        if self._label_width:
            label.setFixedWidth(self._label_width)
        button = icon_button("close", _("Remove")) if field.removable else icon_button("restore", _("Reset"))
        button.setFixedSize(_RESET_SIDE, _RESET_SIDE)
        button.setStyleSheet("padding: 0")
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._grid.addWidget(label, row, 0)
        is_wide = field.kind is Kind.SOME_OF or field.column.multiline
        self._grid.addWidget(editor, *((row + 1, 0, 1, 3) if is_wide else (row, 1, 1, 1)))
        self._grid.addWidget(button, row, 2)
        button.hide()
        editor.edited.connect(partial(self._pass_on, field.key))
        editor.refused.connect(partial(self.refuse, field.key))
        button.clicked.connect(lambda: self.reset.emit(field.key))
        self.editors[field.key], self._labels[field.key], self.reset_buttons[field.key] = (
            editor,
            label,
            button,
        )

    def _pass_on(self, key: str, value: object) -> None:
        self.refusal.hide()
        self.edited.emit(key, value)
