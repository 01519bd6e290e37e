"""Choosing the name and the place of a new folder."""

from itertools import chain, count
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QHBoxLayout, QLineEdit, QPushButton, QWidget

from common.errors import InputError
from common.text import msg
from editor.dialogs import FormDialog
from game.language import _


class FolderDialog(FormDialog):
    def __init__(self, parent: QWidget, title: str, confirm: str, introduction: str, usual_name: str) -> None:
        super().__init__(parent, title, confirm, introduction)
        documents = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
        home = documents if documents.is_dir() else Path.home()
        names = chain([usual_name], (f"{usual_name} {number}" for number in count(2)))
        self.name = QLineEdit(next(name for name in names if not (home / name).exists()))
        self.name.selectAll()
        self.location = QLineEdit(str(home))
        browse = QPushButton(_("Browse…"), autoDefault=False)
        browse.clicked.connect(self._browse)
        row = QHBoxLayout()
        row.addWidget(self.location)
        row.addWidget(browse)
        self.form.addRow(_("Folder name"), self.name)
        self.form.addRow(_("Create in"), row)
        self.name.setFocus()

    def folder(self) -> Path:
        name, location = self.name.text().strip(), self.location.text().strip()
        if not (name and location):
            raise InputError(None, msg("Give the folder a name and a place."))
        return Path(location, name).expanduser()

    def _browse(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, _("Create in"), self.location.text()):
            self.location.setText(str(Path(folder)))
