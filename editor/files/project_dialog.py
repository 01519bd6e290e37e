"""Choosing where a new project goes."""

from collections.abc import Mapping
from pathlib import Path

from PySide6.QtWidgets import QWidget

from common.project import Project
from editor.files.folder_dialog import FolderDialog
from editor.files.project_copy import create_project
from game.language import _


class ProjectDialog(FolderDialog):
    """Once accepted, `project` is a new one that holds `files`."""

    project: Project

    def __init__(
        self,
        parent: QWidget,
        files: Mapping[Path, Path | bytes],
        title: str,
        confirm: str,
        introduction: str,
        usual_name: str = "",
    ) -> None:
        super().__init__(parent, title, confirm, introduction, usual_name or _("My game"))
        self._files = files

    def apply(self) -> None:
        self.project = create_project(self._files, self.folder())
