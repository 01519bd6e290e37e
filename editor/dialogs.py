"""Questions and bad news. Their text is always plain, since it holds users' names and paths."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLabel,
    QLineEdit,
    QMessageBox,
    QVBoxLayout,
    QWidget,
)

from common.errors import InputError
from editor import theme
from game.language import _, say

_T = TypeVar("_T")
Role = QMessageBox.ButtonRole
_ICON_SIDE = 40
_MOST_LINES = 12


def ask(
    parent: QWidget | None, question: str, explanation: str, answers: Mapping[_T, tuple[str, Role]]
) -> _T:
    """The first answer is the default, and Esc gives the one whose role is to reject."""
    box = _box(parent, question, explanation)
    box.setIconPixmap(theme.icon("help-circle-outline", theme.ACCENT).pixmap(_ICON_SIDE))
    buttons = {answer: box.addButton(*button) for answer, button in answers.items()}
    refusal = next(answer for answer, (_text, role) in answers.items() if role is Role.RejectRole)
    box.setDefaultButton(next(iter(buttons.values())))
    box.setEscapeButton(buttons[refusal])
    box.exec()
    box.deleteLater()
    return next((answer for answer, button in buttons.items() if button is box.clickedButton()), refusal)


def warn(parent: QWidget | None, headline: str, explanation: str = "", details: str = "") -> None:
    box = _box(parent, headline, explanation)
    box.setIconPixmap(theme.icon("alert-outline", theme.WARNING).pixmap(_ICON_SIDE))
    box.setStandardButtons(QMessageBox.StandardButton.Ok)
    box.setDetailedText(details)
    box.exec()
    box.deleteLater()


def tell(parent: QWidget, headline: str, explanation: str) -> None:
    box = _box(parent, headline, explanation)
    box.setIconPixmap(parent.windowIcon().pixmap(_ICON_SIDE))
    box.exec()
    box.deleteLater()


def listed(names: Iterable[str]) -> str:
    return "".join(f"\n  • {name}" for name in names)


def shortened(lines: Sequence[str]) -> list[str]:
    """No more than a dialog has room for."""
    rest = len(lines) - _MOST_LINES
    return [*lines[:_MOST_LINES], _("and {count} more").format(count=rest)] if rest > 1 else list(lines)


def plain_label(text: str = "", *, muted: bool = False, wrap: bool = False) -> QLabel:
    label = QLabel(wordWrap=wrap, textFormat=Qt.TextFormat.PlainText)
    label.setText(text)
    label.setProperty("muted", muted)
    return label


class FormDialog(QDialog):
    """Rows of fields over a line for a refusal. `accept` stays open if `apply` raises `InputError`."""

    def __init__(self, parent: QWidget, title: str, confirm: str, introduction: str = "") -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setMinimumWidth(460)
        self.form = QFormLayout(fieldGrowthPolicy=QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.refusal = plain_label(wrap=True)
        self.refusal.setStyleSheet(f"color: {theme.ERROR.name()}")
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        go_ahead = buttons.addButton(confirm, QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        layout.setSpacing(10)
        layout.setContentsMargins(16, 16, 16, 12)
        if introduction:
            layout.addWidget(plain_label(introduction, wrap=True))
        layout.addLayout(self.form)
        layout.addWidget(self.refusal)
        layout.addWidget(buttons)
        go_ahead.setDefault(True)  # Only once it is in the dialog does Enter learn of it.
        self.refusal.hide()
        self.finished.connect(self.deleteLater)

    def apply(self) -> None:
        raise NotImplementedError

    def accept(self) -> None:
        try:
            self.apply()
        except InputError as error:
            self.refusal.setText(say(error))
            self.refusal.show()
            self._make_room()
        else:
            super().accept()

    def showEvent(self, event: QShowEvent) -> None:
        self._make_room()
        super().showEvent(event)

    def _make_room(self) -> None:
        """Left to itself, Qt stops at two thirds of the screen, and the rows overlap."""
        if layout := self.layout():
            layout.activate()
            width = max(self.width(), layout.totalMinimumSize().width())
            self.resize(width, max(self.height(), layout.totalMinimumHeightForWidth(width)))


class NameDialog(FormDialog):
    """`use` is given the name, and keeps the dialog open by raising `InputError`."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        confirm: str,
        about: str,
        name: str,
        use: Callable[[str], object],
        label: str = "",
    ) -> None:
        super().__init__(parent, title, confirm, about)
        self._use = use
        self.name = QLineEdit(name)
        self.name.selectAll()
        self.form.addRow(label or _("Name"), self.name)
        self.name.setFocus()

    def apply(self) -> None:
        self._use(self.name.text())


def _box(parent: QWidget | None, headline: str, explanation: str) -> QMessageBox:
    box = QMessageBox(parent)
    box.setWindowTitle("Moonspire")
    # Qt guesses the format of the informative text whatever it is told, so all goes in the main text.
    box.setTextFormat(Qt.TextFormat.RichText)
    box.setText(f"<b>{theme.plain_tip(headline)}</b>{theme.plain_tip(explanation)}")
    return box
