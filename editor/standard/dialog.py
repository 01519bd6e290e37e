"""Shows what adding the standard rows would do, and does it in one undo step."""

from collections import Counter
from collections.abc import Iterable

from PySide6.QtWidgets import QDialogButtonBox, QPlainTextEdit, QWidget

from common.balance import Balance
from editor import theme
from editor.dialogs import FormDialog, listed, plain_label
from editor.standard.art import StandardArt
from editor.standard.meanings import new_meanings
from editor.standard.rows import RowKey, StandardRows
from editor.workspace import Workspace
from game.language import _, say


class StandardDialog(FormDialog):
    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        """Raises `InputError` if the table has a mistake."""
        document = workspace.balance
        if document.error:
            raise document.error
        rows, art = StandardRows.of(document.table), StandardArt(workspace)
        text = rows.text(document)
        meanings = list(new_meanings(workspace, Balance.parse(text, document.path)))
        about = _("No number or file of yours is replaced, and Undo takes all of it back.")
        super().__init__(parent, _("Add the standard rows"), _("Add"), about)
        self._document, self._text, self._art = document, text, art
        has_work = bool(rows.added or rows.opened or art.assets)
        verdict = _("Your maps will play as they do now.") if has_work else _("There is nothing to add.")
        self.verdict = plain_label(
            _("Some things on your maps will change meaning.") if meanings else verdict
        )
        self.verdict.setStyleSheet(f"color: {(theme.WARNING if meanings else theme.GOOD).name()}")
        folders = Counter(path.parent.name for asset in art.assets for path in list(asset)[-1:])
        parts = {
            _("Changes meaning:"): meanings,
            _("Left out:"): [f"{'.'.join(key)}: {say(why)}" for key, why in rows.skipped.items()],
            _("New rows:"): _by_section(rows.added),
            _("Their objects' properties will override these rows:"): _by_section(rows.opened),
            _("Copied into the project:"): [f"assets/{name}: {count}" for name, count in folders.items()],
        }
        self.account = QPlainTextEdit(readOnly=True)
        self.account.setPlainText(
            "\n\n".join(title + listed(lines) for title, lines in parts.items() if lines)
        )
        self.account.setMinimumSize(620, 340)
        self.form.addRow(self.verdict)
        self.form.addRow(self.account)
        if document.is_old:
            newer = _("The table will be saved as version 2, which earlier releases cannot open.")
            self.form.addRow(plain_label(newer, muted=True, wrap=True))
        for box in self.findChildren(QDialogButtonBox):
            for button in box.buttons():
                button.setEnabled(has_work or box.buttonRole(button) is box.ButtonRole.RejectRole)

    def apply(self) -> None:
        self._art.copy()
        self._document.rewrite(_("Add the standard rows"), self._text, along=self._art)


def _by_section(keys: Iterable[RowKey]) -> list[str]:
    sections: dict[str, list[str]] = {}
    for section, name in keys:
        sections.setdefault(section, []).append(name)
    return [f"{section}: {', '.join(names)}" for section, names in sections.items()]
