"""Choosing where a new project goes."""

from PySide6.QtWidgets import QWidget

from common.project import Project
from editor.files.folder_dialog import FolderDialog
from editor.files.project_copy import copy_project
from game.language import _


class ProjectDialog(FolderDialog):
    """Once accepted, `project` is a fresh copy of `source`."""

    def __init__(self, parent: QWidget, source: Project, title: str, confirm: str, introduction: str) -> None:
        super().__init__(parent, title, confirm, introduction, _("My game"))
        self.project = self._source = source

    def apply(self) -> None:
        self.project = copy_project(self._source, self.folder())
