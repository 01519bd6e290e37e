"""What the inspector shows of a battle's story: the rounds that begin with a scene."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QComboBox, QSpinBox, QWidget

from common.errors import InputError
from common.limits import MAX_ROUND
from common.story import round_key, round_scenes
from common.tables import Column
from common.text import N_, msg
from editor import dialogs
from editor.dialogs import FormDialog
from editor.forms.fields import Field, Kind
from editor.level.inspector.rows import Adder, Section, property_row
from editor.level.model.session import MapSession
from game.language import _


class RoundSceneDialog(FormDialog):
    def __init__(self, parent: QWidget, session: MapSession) -> None:
        about = _("It is shown as the round begins, once any reinforcements have come.")
        super().__init__(parent, _("Add a scene"), _("Add"), about)
        self._session = session
        self.round, self.scene = QSpinBox(minimum=1, maximum=MAX_ROUND), QComboBox()
        self.round.setValue(max(round_scenes(session.tmx.properties), default=0) + 1)
        self.scene.addItems(list(session.project_choices.of("scene")))
        self.form.addRow(_("Round"), self.round)
        self.form.addRow(_("Scene"), self.scene)

    def apply(self) -> None:
        number = self.round.value()
        if taken := round_scenes(self._session.tmx.properties).get(number):
            raise InputError(None, msg('Round {number} already has "{name}".', number=number, name=taken))
        with self._session.document.edit(_("Add a scene")) as tmx:
            tmx.set_property(round_key(number), self.scene.currentText())


def story_section(session: MapSession) -> Section:
    rows = []
    for number in round_scenes(session.tmx.properties):
        about = Column(_("Round {number}").format(number=number), N_("The story scene that it plays"))
        field = Field(round_key(number), about, Kind.ONE_OF, translated=False, removable=True)
        rows.append(
            replace(property_row(field, [session.tmx], [""]), choices=session.project_choices.of("scene"))
        )
    return Section(_("Scenes"), rows, adder=Adder(_("Add a scene"), partial(_add, session)))


def _add(session: MapSession, parent: QWidget) -> None:
    if session.project_choices.of("scene"):
        RoundSceneDialog(parent, session).exec()
    else:
        dialogs.tell(parent, _("This game has no scenes yet"), _("Write one on the Story page first."))
