"""A new line for a difficulty, with what it would do shown as it is typed."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QCompleter, QLineEdit, QListWidget, QWidget

from common.errors import InputError
from editor.balance.tables.difficulty_lines import add_line, changeable, effects_of, number_keys, typed_line
from editor.dialogs import FormDialog
from editor.documents import BalanceDocument, Key
from game.language import _, say


class ChangeDialog(FormDialog):
    def __init__(self, parent: QWidget, document: BalanceDocument, key: str, difficulty: str = "") -> None:
        about = _("Name one number, or many: foes.hp, party.atk, shots.*.speed.")
        super().__init__(parent, _("Change on a difficulty"), _("Add"), about)
        self._document = document
        self.added: Key = ()
        self.difficulty = QComboBox()
        for name, title in changeable(document.table).items():
            self.difficulty.addItem(title, name)
        at = self.difficulty.findData(difficulty)
        self.difficulty.setCurrentIndex(at if at >= 0 else self.difficulty.count() - 1)
        self.number, self.change = QLineEdit(key), QLineEdit(placeholderText=_("*1.2, +1, or a value to set"))
        completer = QCompleter(number_keys(document.table), self.number)
        completer.setFilterMode(Qt.MatchFlag.MatchContains)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.number.setCompleter(completer)
        self.effects = QListWidget()
        self.effects.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.effects.setWordWrap(True)
        self.effects.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.form.addRow(_("Difficulty"), self.difficulty)
        self.form.addRow(_("Number"), self.number)
        self.form.addRow(_("Change"), self.change)
        self.form.addRow(_("Effect"), self.effects)
        for field in (self.number, self.change):
            field.textChanged.connect(self._foretell)
        (self.change if key else self.number).setFocus()

    def apply(self) -> None:
        line = typed_line(self.number.text(), self.change.text())
        effects_of(line, self._document.table)  # Its refusals are in the dialog's words, not the file's.
        self.added = add_line(self._document, self.difficulty.currentData(), line)

    def _foretell(self) -> None:
        try:
            effects = effects_of(typed_line(self.number.text(), self.change.text()), self._document.table)
        except InputError as error:
            effects = [say(error.cause)]
        self.effects.clear()
        self.effects.addItems(effects)
