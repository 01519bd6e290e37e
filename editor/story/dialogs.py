"""The questions of the Story page."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from editor import dialogs
from editor.dialogs import Role
from editor.story.uses import Use
from game.language import _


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
