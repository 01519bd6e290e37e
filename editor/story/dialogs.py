"""The questions of the Story page."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QLineEdit, QWidget

from editor import dialogs
from editor.dialogs import FormDialog, Role
from editor.story.uses import Use
from game.language import _


class SceneNameDialog(FormDialog):
    def __init__(
        self, parent: QWidget, title: str, confirm: str, name: str, take: Callable[[str], None]
    ) -> None:
        super().__init__(
            parent, title, confirm, _("Stages and triggers know it by this. Players never see it.")
        )
        self._take = take
        self.name = QLineEdit(name)
        self.name.selectAll()
        self.form.addRow(_("Name"), self.name)
        self.name.setFocus()

    def apply(self) -> None:
        self._take(self.name.text())


def may_delete(parent: QWidget, scene: str, uses: Sequence[Use]) -> bool:
    about = _("Nothing plays it.")
    if uses:
        about = _("These play it, and will be errors in Problems until they have another scene or none:")
        about += dialogs.listed(dialogs.shortened([it.words for it in uses]))
    return dialogs.ask(
        parent,
        _('Delete the scene "{name}"?').format(name=scene),
        about + "\n\n" + _("Undo brings it back."),
        {False: (_("Cancel"), Role.RejectRole), True: (_("Delete"), Role.DestructiveRole)},
    )
