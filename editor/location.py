"""What `PROJECT | MAP` names, on a command line or in a file dialog."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from common.errors import InputError
from common.project import Project
from common.text import msg

_PROJECT_FILES = (".toml", ".tiled-project")


@dataclass(frozen=True, slots=True)
class Location:
    project: Project
    map: Path | None = None
    is_template: bool = False
    """The project is the bundled one, and nobody asked for it by name."""

    @classmethod
    def template(cls) -> Self:
        return cls(Project.bundled(), is_template=True)

    @classmethod
    def of(cls, path: Path | None, project_folder: Path | None = None) -> Self:
        """A project also goes by its `levels` folder, or by one of its tables."""
        if path is None:
            return cls(Project.open(project_folder)) if project_folder else cls.template()
        if not os.path.exists(path):  # noqa: PTH110  Path.exists raises on a name that is too long.
            raise InputError(path, msg("no such file or folder"))
        if path.is_dir() or path.suffix.lower() in _PROJECT_FILES:
            folder = path.resolve() if path.is_dir() else path.resolve().parent
            above = Project.of_map(folder)
            return cls(above if folder == above.levels else Project.open(path))
        project = Project.choose(project_folder, path)
        is_stray = not project_folder and not path.resolve().is_relative_to(project.root)
        return cls(project, path, is_template=is_stray)
