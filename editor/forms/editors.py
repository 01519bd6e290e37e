"""One editor for each kind of field. Each shows the values of one thing or of several at once."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QCheckBox,
    QComboBox,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QSizePolicy,
    QWidget,
)

from common.errors import InputError
from common.text import name_list, plain_name
from editor.forms.fields import Field, Kind
from game.language import _, say

_CHECKBOX_COLUMNS = 2
_TEXT_LINES = 4
_MODIFIER_KEYS = Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_AltGr, Qt.Key.Key_Meta


@dataclass(frozen=True, slots=True)
class CheckboxChange:
    """One checkbox of a list, set or cleared. Things edited together keep the rest of their own lists."""

    name: str
    ticked: bool

    def applied_to(self, names: object) -> tuple[str, ...]:
        before = _names(names)
        return name_list([*before, self.name]) if self.ticked else tuple(n for n in before if n != self.name)


class FieldEditor(QWidget):
    """`edited` carries the new value, or a `CheckboxChange` for a list. Showing values never emits it."""

    edited = Signal(object)
    refused = Signal(str)

    def __init__(self, field: Field) -> None:
        super().__init__()
        self.field = field
        self.setToolTip(field.tooltip)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(4)

    def show_values(self, values: Sequence[object]) -> None:
        raise NotImplementedError

    def _hold(self, control: QWidget) -> None:
        control.setAccessibleName(self.field.title)
        control.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        control.setMinimumWidth(64)
        self._grid.addWidget(control, 0, 0)
        self._grid.setColumnStretch(0, 1)
        self.setFocusProxy(control)


def editor_for(field: Field, choices: Mapping[str, str]) -> FieldEditor:
    match field.kind:
        case Kind.WHOLE | Kind.NUMBER:
            return _NumberEditor(field)
        case Kind.FLAG:
            return _FlagEditor(field)
        case Kind.ONE_OF:
            return _ChoiceEditor(field, choices)
        case Kind.SOME_OF:
            return _ChecklistEditor(field, choices)
        case Kind.TEXT | Kind.FIXED | Kind.NUMBERED:
            return _LinesEditor(field) if field.column.multiline else _TextEditor(field)


class _TypedEditor(FieldEditor):
    """What is typed counts on Enter or on leaving, and Esc takes it back."""

    def __init__(self, field: Field, line: QLineEdit) -> None:
        super().__init__(field)
        self.line = line
        self._shown = ""

    def show_values(self, values: Sequence[object]) -> None:
        texts = {"" if value is None else self._text(value) for value in values}
        self.line.setPlaceholderText(_("various") if len(texts) > 1 else self.field.blank)
        shown = texts.pop() if len(texts) == 1 else ""
        if shown != self._shown:
            self._shown = shown
            self.line.setText(shown)
            self.line.setCursorPosition(0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.line.text() != self._shown:
            self.line.setText(self._shown)
        else:
            super().keyPressEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """With nothing half typed, Undo and Redo are the document's and not the line's."""
        is_shortcut = event.type() == QEvent.Type.ShortcutOverride
        return is_shortcut and self.line.text() == self._shown and _is_undo_or_redo(event)

    def _hold(self, control: QWidget) -> None:
        super()._hold(control)
        control.installEventFilter(self)

    def _text(self, value: object) -> str:
        return str(value)

    def _value(self, text: str) -> object:
        return text

    def _finish(self) -> None:
        typed = self.line.text()
        if typed == self._shown:
            return
        try:
            value = self._value(typed)
        except InputError as error:
            self.line.setText(self._shown)
            self.refused.emit(say(error))
        else:
            self._shown = typed
            self.edited.emit(value)


class _TextEditor(_TypedEditor):
    """A line break is shown as `↵`, so that text from Tiled keeps its lines through an edit."""

    def __init__(self, field: Field) -> None:
        super().__init__(field, QLineEdit(readOnly=field.kind is Kind.FIXED))
        self._hold(self.line)
        self.line.editingFinished.connect(self._finish)

    def _text(self, value: object) -> str:
        return str(value).replace("\n", "↵")

    def _value(self, text: str) -> object:
        return text.replace("↵", "\n")


class _TextBox(QPlainTextEdit):
    left = Signal()

    def event(self, event: QEvent) -> bool:
        is_handled = super().event(event)
        is_command = event.type() == QEvent.Type.ShortcutOverride and not event.isAccepted()
        if is_command and isinstance(event, QKeyEvent) and event.key() not in _MODIFIER_KEYS:
            self.left.emit()  # So that Save and Play have what was typed.
        return is_handled

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() is not Qt.FocusReason.PopupFocusReason:
            self.left.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.left.emit()
            event.ignore()
        else:
            super().keyPressEvent(event)


class _LinesEditor(FieldEditor):
    """Enter starts a new line. What is typed counts on leaving, which Esc and Ctrl+Enter do too."""

    def __init__(self, field: Field) -> None:
        super().__init__(field)
        self.box, self._shown = _TextBox(tabChangesFocus=True), ""
        self._hold(self.box)
        self.box.setFixedHeight(_TEXT_LINES * self.box.fontMetrics().lineSpacing() + 12)
        self.box.left.connect(self._finish)

    def show_values(self, values: Sequence[object]) -> None:
        texts = {"" if value is None else str(value) for value in values}
        self.box.setPlaceholderText(_("various") if len(texts) > 1 else self.field.blank)
        shown = texts.pop() if len(texts) == 1 else ""
        if shown != self._shown:
            self._shown = shown
            self.box.setPlainText(shown)

    def _finish(self) -> None:
        if self.box.document().isModified():
            self.box.document().setModified(False)
            self._shown = self.box.toPlainText()
            self.edited.emit(self._shown)


class _Stepper(QAbstractSpinBox):
    """Unlike Qt's spin boxes it lets anything be typed, so that a refusal can give its reason."""

    stepped = Signal(int)

    def stepBy(self, steps: int) -> None:
        self.stepped.emit(steps)

    def stepEnabled(self) -> QAbstractSpinBox.StepEnabledFlag:
        flags = QAbstractSpinBox.StepEnabledFlag
        return flags.StepUpEnabled | flags.StepDownEnabled

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # The wheel scrolls the form, and must not change what passes under it.


class _NumberEditor(_TypedEditor):
    def __init__(self, field: Field) -> None:
        stepper = _Stepper()
        super().__init__(field, stepper.lineEdit())
        stepper.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._hold(stepper)
        unit = QLabel(field.unit)
        unit.setProperty("muted", True)
        inside = QHBoxLayout(self.line)
        inside.setContentsMargins(0, 0, 4, 0)
        inside.addWidget(unit, 0, Qt.AlignmentFlag.AlignRight)
        self.line.textChanged.connect(lambda text: unit.setVisible(bool(text)))
        unit.hide()
        stepper.editingFinished.connect(self._finish)
        stepper.stepped.connect(self._step)

    def _text(self, value: object) -> str:
        return self.field.show(value) if isinstance(value, int | float) else str(value)

    def _value(self, text: str) -> object:
        return self.field.read(text)

    def _step(self, steps: int) -> None:
        try:
            number = self.field.read(self.line.text()) or 0
        except InputError:
            number = 0
        self.line.setText(self.field.show(self.field.clamp(number + steps * self.field.step)))
        self._finish()


class _FlagEditor(FieldEditor):
    def __init__(self, field: Field) -> None:
        super().__init__(field)
        self.box = _Checkbox()
        self._hold(self.box)
        self.box.clicked.connect(lambda: self.edited.emit(self.box.isChecked()))

    def show_values(self, values: Sequence[object]) -> None:
        self.box.show_states({bool(value) for value in values})


class _Menu(QComboBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class _ChoiceEditor(FieldEditor):
    """A value that is not among the choices is shown as it is, until another is chosen."""

    def __init__(self, field: Field, choices: Mapping[str, str]) -> None:
        super().__init__(field)
        self._choices = choices
        self.menu = _Menu()
        self.menu.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.menu.setPlaceholderText(_("various"))
        self._hold(self.menu)
        self.menu.activated.connect(self._choose)

    def show_values(self, values: Sequence[object]) -> None:
        known = {plain_name(name): name for name in self._choices}
        names = {known.get(plain_name(str(value or "")), str(value or "")) for value in values}
        self.menu.clear()
        for name, label in {
            **{name: name for name in sorted(names - {*known.values()})},
            **self._choices,
        }.items():
            self.menu.addItem(label, name)
        self.menu.setCurrentIndex(self.menu.findData(names.pop()) if len(names) == 1 else -1)

    def _choose(self, index: int) -> None:
        self.edited.emit(self.menu.itemData(index))


class _ChecklistEditor(FieldEditor):
    """A listed name that is not among the choices gets a box too, so that it can be cleared."""

    def __init__(self, field: Field, choices: Mapping[str, str]) -> None:
        super().__init__(field)
        self._choices = choices
        self.boxes: dict[str, _Checkbox] = {}
        for name, label in choices.items():
            self._add_box(name, label)

    def show_values(self, values: Sequence[object]) -> None:
        lists = [_names(value) for value in values]
        listed = dict.fromkeys(name for names in lists for name in names)
        for name in listed:
            if name not in self.boxes:
                self._add_box(name, _("{name} (unknown)").format(name=name))
        for name, box in self.boxes.items():
            box.show_states({name in names for names in lists})
            box.setHidden(name not in self._choices and name not in listed)

    def _add_box(self, name: str, label: str) -> None:
        box = _Checkbox(label.replace("&", "&&"))
        box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        box.clicked.connect(lambda: self.edited.emit(CheckboxChange(name, box.isChecked())))
        self._grid.addWidget(box, *divmod(len(self.boxes), _CHECKBOX_COLUMNS))
        self.boxes[name] = box


class _Checkbox(QCheckBox):
    """Half ticked where things differ. A click always gives a plain yes or no."""

    def show_states(self, states: set[bool]) -> None:
        state = Qt.CheckState.Checked if True in states else Qt.CheckState.Unchecked
        self.setCheckState(Qt.CheckState.PartiallyChecked if len(states) > 1 else state)

    def nextCheckState(self) -> None:
        self.show_states({self.checkState() != Qt.CheckState.Checked})


def _is_undo_or_redo(event: QEvent) -> bool:
    keys = QKeySequence.StandardKey
    return isinstance(event, QKeyEvent) and (event.matches(keys.Undo) or event.matches(keys.Redo))


def _names(value: object) -> tuple[str, ...]:
    return name_list(value if isinstance(value, list | tuple) else "" if value is None else str(value))
