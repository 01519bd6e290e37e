"""The Enemies page: the list, the chosen enemy's forms, and its stage."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSplitter, QVBoxLayout, QWidget

from common.text import plain_name
from editor import theme
from editor.campaign_edits import spare_id
from editor.dialogs import plain_label
from editor.documents import Key
from editor.preview.party_form import PartyForm
from editor.workshop.edits import new_enemy
from editor.workshop.forms import EnemyForms
from editor.workshop.roster import Roster
from editor.workshop.stage import PracticeStage
from editor.workspace import Workspace
from game.language import _, say

_WIDTHS = 190, 640, 700


class WorkshopPage(QWidget):
    """While it is hidden it follows no edit, and catches up when it is shown."""

    placing_wanted = Signal(str)

    def __init__(self, workspace: Workspace, party: PartyForm) -> None:
        super().__init__()
        self._document = workspace.balance
        self.roster, self.forms = Roster(workspace), EnemyForms(workspace)
        self.stage = PracticeStage(workspace, party)
        self.notice = plain_label(wrap=True)
        self.notice.setStyleSheet(f"color: {theme.ERROR.name()}; padding: 3px 8px")
        self._is_art_stale = False
        panes = QSplitter(childrenCollapsible=False)
        for at, pane in enumerate((self.roster, self.forms, self.stage)):
            panes.addWidget(pane)
            panes.setStretchFactor(at, bool(at))
        panes.setSizes(list(_WIDTHS))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.notice)
        layout.addWidget(panes, 1)
        self.roster.chosen.connect(self._show_unit)
        self.roster.placing_wanted.connect(self.placing_wanted)
        self.forms.phase_chosen.connect(self._show_phase)
        self._document.changed.connect(self._follow)
        workspace.art_changed.connect(self._follow_art)
        workspace.files_changed.connect(self._follow_art)

    def reveal(self, key: Key) -> None:
        self.roster.choose(key[1])
        self.forms.reveal(key)

    def add_enemy(self, sprite: str) -> None:
        """Named after its sprite, it patrols if that can walk. Raises `InputError` if the table is broken."""
        table, art = self._document.table, self.forms.art
        taken = {it.replace(" ", "_") for it in (*table.units, *table.device_rows)}
        name = spare_id(sprite, taken).replace("_", " ").capitalize()
        walks = any(art.sprites.has(sprite, it) for it in ("move", "run"))
        new_enemy(self._document, name, sprite, art.body_of(sprite), boss=False, walks=walks)
        self.roster.choose(plain_name(name))

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()

    def _follow(self) -> None:
        if not self.isVisible():
            return
        if self._is_art_stale:
            self._is_art_stale = False
            self.forms.read_art()
        error, explanation = self._document.error, _("Mend it on the Balance page to edit enemies again.")
        self.notice.setText(f"{say(error)}\n{explanation}" if error else "")
        self.notice.setVisible(bool(error))
        self.roster.show_table(self.forms.art)
        self._show_unit()

    def _follow_art(self) -> None:
        self._is_art_stale = True
        self._follow()

    def _show_unit(self) -> None:
        unit = self.roster.unit
        self.forms.show_unit(unit)
        self.stage.show_unit(unit, None if unit == self.stage.setup.unit else self.forms.phase)

    def _show_phase(self, phase: int) -> None:
        self.stage.show_unit(self.roster.unit, phase)
