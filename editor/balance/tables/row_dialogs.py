"""Asking for a row's id, and saying what a rename or a delete will reach."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QComboBox, QWidget

from common.balance.difficulties import NORMAL
from common.errors import InputError
from common.text import msg, plain_name
from editor.balance.tables.edits import add_row, copy_row
from editor.balance.tables.schema import KINDS
from editor.balance.tables.uses import Uses
from editor.dialogs import FormDialog, NameDialog, listed, shortened
from editor.documents import BalanceDocument
from game.language import _, ngettext


class IdDialog(NameDialog):
    def __init__(
        self,
        parent: QWidget,
        title: str,
        confirm: str,
        name: str,
        use: Callable[[str], None],
        introduction: str = "",
    ) -> None:
        super().__init__(parent, title, confirm, introduction, name, use, _("Id"))

    def apply(self) -> None:
        if not plain_name(self.name.text()):
            raise InputError(None, msg("a row needs an id"))
        try:
            self._use(self.name.text().strip())
        except InputError as error:
            raise InputError(None, error.cause) from None


class AddDialog(IdDialog):
    """Where rows have kinds it asks for one too, starting at `kind`."""

    def __init__(self, parent: QWidget, document: BalanceDocument, section: str, kind: object) -> None:
        super().__init__(parent, _("Add a row"), _("Add"), "", self._add)
        self._document, self._section = document, section
        self.kind = QComboBox()
        if section in KINDS:
            for name, row in KINDS[section].rows.items():
                about = _(getattr(row, "DESCRIPTION", ""))
                self.kind.addItem(f"{name}: {about}" if about else name, name)
            self.kind.setMaxVisibleItems(self.kind.count())
            self.kind.setCurrentIndex(max(self.kind.findData(kind), 0))
            self.form.addRow(KINDS[section].tag.title, self.kind)

    def _add(self, name: str) -> None:
        add_row(self._document, self._section, name, self.kind.currentData() or "")


class RenameDialog(IdDialog):
    def __init__(self, parent: QWidget, uses: Uses) -> None:
        account = account_of(uses, _("All of these will take the new id, in one step."))
        title = _("Rename {name}").format(name=uses.name)
        super().__init__(parent, title, _("Rename"), uses.name, uses.rename, account)


class CopyDialog(IdDialog):
    def __init__(self, parent: QWidget, document: BalanceDocument, section: str, name: str) -> None:
        title, copy = _("Copy {name}").format(name=name), partial(copy_row, document, section, name)
        super().__init__(parent, title, _("Copy"), f"{name}_2", copy)


class DeleteDialog(FormDialog):
    def __init__(self, parent: QWidget, uses: Uses) -> None:
        fate = _("It will be taken out of all of these.")
        super().__init__(
            parent, _("Delete {name}").format(name=uses.name), _("Delete"), account_of(uses, fate)
        )
        self._uses = uses

    def apply(self) -> None:
        self._uses.delete()


def account_of(uses: Uses, fate: str) -> str:
    project = uses.workspace.project
    lines = [
        ngettext("{map}: {count} object", "{map}: {count} objects", count).format(
            map=project.name_of(path), count=count
        )
        for path, count in uses.maps.items()
    ]
    lines += [path.name for path in uses.tilesets]
    lines += [f"{project.balance_file.name}: {'.'.join(key)}" for key in uses.keys]
    lines += [f"{project.scenes_file.name}: {scene}" for scene in uses.scenes]
    used = [_('"{name}" is used in:').format(name=uses.name) + listed(shortened(lines)), fate]
    parts = used if lines else [_('Nothing uses "{name}".').format(name=uses.name)]
    if uses.unreadable:
        names = ", ".join(map(project.name_of, uses.unreadable))
        parts.append(_("These maps cannot be read, and will stay as they are: {maps}").format(maps=names))
    if uses.section == "units" and uses.workspace.balance.table.units[uses.name].party:
        parts.append(
            _("Saved games keep a character's level and points under its id, so in them it starts anew.")
        )
    if uses.section == "difficulties" and uses.name != NORMAL:
        parts.append(_("Saved games on this difficulty will go on as Normal."))
    return "\n\n".join(parts)
