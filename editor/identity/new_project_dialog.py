"""File → New Project."""

import re

from PySide6.QtWidgets import QLineEdit, QRadioButton, QVBoxLayout, QWidget

from common.identity import one_line
from common.limits import MAX_TITLE
from common.project import Project
from editor.dialogs import plain_label
from editor.files.folder_dialog import FolderDialog
from editor.identity.new_project import first_campaign, new_project
from editor.identity.screen_picture import ScreenPicture
from game.language import _

_UNSAFE_IN_A_NAME = re.compile(r'[<>:"/\\|?*]')
_LONGEST_NAME = 48


class NewProjectDialog(FolderDialog):
    """Once accepted, `project` is the new one."""

    project: Project

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, _("New project"), _("Create"), "", _("My game"))
        self.title = QLineEdit(_("My game"), maxLength=MAX_TITLE)
        self.blank, self.copy = QRadioButton(_("A blank game")), QRadioButton(_("A copy of Moonspire"))
        self.blank.setChecked(True)
        self.picture = ScreenPicture()
        starts = QVBoxLayout()
        starts.setSpacing(2)
        for button, about in (
            (self.blank, _("One small level and one battle, with the standard enemies and art")),
            (self.copy, _("All its stages and modes, to change as you like")),
        ):
            note = plain_label(about, muted=True, wrap=True)
            note.setContentsMargins(22, 0, 0, 4)
            starts.addWidget(button)
            starts.addWidget(note)
        self.form.insertRow(0, self.picture)
        self.form.insertRow(1, _("Title"), self.title)
        self.form.insertRow(2, _("Start from"), starts)
        for first, second in ((self.title, self.blank), (self.blank, self.copy), (self.copy, self.name)):
            self.setTabOrder(first, second)
        self.title.textEdited.connect(self._name_folder)
        self.title.textChanged.connect(self._show)
        self.blank.toggled.connect(self._show)
        self._show()
        self.name.deselect()
        self.title.selectAll()
        self.title.setFocus()

    def apply(self) -> None:
        self.project = new_project(self.folder(), blank=self.blank.isChecked(), title=self.title.text())

    def _name_folder(self) -> None:
        if not self.name.isModified():
            name = one_line(_UNSAFE_IN_A_NAME.sub(" ", self.title.text()))[:_LONGEST_NAME]
            self.name.setText(name.strip(". ~") or _("My game"))

    def _show(self) -> None:
        blank = self.blank.isChecked()
        title = one_line(self.title.text()) or (one_line(self.name.text()) if blank else "")
        self.picture.show_title(Project.bundled(), first_campaign(blank=blank, title=title[:MAX_TITLE]))
