"""Custom properties: those that the game does not read, and adding one."""

from collections.abc import Sequence

from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from common.errors import InputError
from common.limits import MAX_PROPERTY_NAME
from common.text import N_, msg, plain_name
from editor.dialogs import FormDialog
from editor.level.inspector.rows import Adder, Owner
from editor.level.model.session import MapSession
from game.language import _

_TYPES: dict[str, str | float | bool] = {
    N_("Text"): "",
    N_("Whole number"): 0,
    N_("Number"): 0.0,
    N_("Yes or no"): False,
}


class PropertyDialog(FormDialog):
    def __init__(
        self, session: MapSession, owners: Sequence[Owner], read: Sequence[str], parent: QWidget
    ) -> None:
        about = _("It is kept in the map, for your notes and for other programs.")
        super().__init__(parent, _("Add a property"), _("Add"), about)
        self._session, self._owners, self._read = session, owners, read
        self.name, self.type = QLineEdit(maxLength=MAX_PROPERTY_NAME), QComboBox()
        self.type.addItems([_(it) for it in _TYPES])
        self.form.addRow(_("Name"), self.name)
        self.form.addRow(_("Type"), self.type)
        self.name.setFocus()

    def apply(self) -> None:
        name = self.name.text().strip()
        lacking = [it for it in self._owners if name not in it.properties]
        if not name or not name.isprintable():
            raise InputError(None, msg("Give the property a name, in ordinary letters."))
        if plain_name(name) in self._read:
            raise InputError(None, msg('The game reads "{name}", so it has a field already.', name=name))
        if not lacking:
            raise InputError(None, msg('There is a property "{name}" already.', name=name))
        with self._session.document.edit(_("Add a property")):
            for owner in lacking:
                owner.set_property(name, list(_TYPES.values())[self.type.currentIndex()])


def property_adder(session: MapSession, owners: Sequence[Owner], read: Sequence[str]) -> Adder:
    """`read` are the properties that have fields of their own."""
    return Adder(_("Add a property"), lambda parent: PropertyDialog(session, owners, read, parent).exec())
