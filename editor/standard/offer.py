"""The strip that offers the standard rows to a project from before them, and the action that it runs."""

from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QWidget

from editor import theme
from editor.actions import action
from editor.dialogs import plain_label
from editor.documents.upgrade import is_migrated
from editor.preferences import Preferences
from editor.standard.dialog import StandardDialog
from editor.workspace import Workspace
from game.language import _

_DECLINED = "standard_declined"


class StandardOffer(QFrame):
    """Once it has been declined for a project it stays away, and the action remains."""

    def __init__(self, parent: QWidget, workspace: Workspace, preferences: Preferences) -> None:
        super().__init__(parent)
        self.setObjectName("offer")
        self._workspace, self._preferences = workspace, preferences
        self._declined = workspace.project.root in preferences.paths(_DECLINED)
        tip = _("The terrain, devices, pickups, enemies and abilities of the shipped game, with their art")
        self.action = action(self, _("Add the stan&dard rows…"), self._ask, "table-plus", tip=tip)
        self.accept, self.decline = QPushButton(_("See what would be added…")), QPushButton(_("No, thanks"))
        self.setStyleSheet(f"#offer {{ background: {theme.SELECTED.name()} }}")
        layout = QHBoxLayout(self)
        layout.setContentsMargins(10, 4, 6, 4)
        layout.addWidget(
            plain_label(_("This project can have new terrain, devices, pickups and enemies."), wrap=True), 1
        )
        layout.addWidget(self.accept)
        layout.addWidget(self.decline)
        self.accept.clicked.connect(self.action.trigger)
        self.decline.clicked.connect(self._decline)
        workspace.balance.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        document = self._workspace.balance
        self.setVisible(is_migrated(document.table) and not (self._declined or document.error))

    def _ask(self) -> None:
        StandardDialog(self.window(), self._workspace).open()

    def _decline(self) -> None:
        self._declined = True
        self._preferences.set(_DECLINED, [*self._preferences.paths(_DECLINED), self._workspace.project.root])
        self._workspace.told.emit(_("The offer stays in the File menu."))
        self._follow()
