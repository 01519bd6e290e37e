"""A new project, made by copying another."""

import shutil
from collections.abc import Iterator
from pathlib import Path

from common.project import Project
from editor.files.new_folder import filling

_LEFT_OUT = ("source", "__init__.py", "__pycache__")


def copy_project(source: Project, folder: Path) -> Project:
    """Into a new or empty folder. After a failure, no half of a project is there."""
    with filling(folder) as draft:
        for part in ("assets", "levels"):
            (draft / part).mkdir()
        for name, file in project_files(source).items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(
                file, draft / name
            )  # Not its permissions: an installed template may be read-only.
    return Project.open(folder)


def project_files(project: Project) -> dict[Path, Path]:
    """The files that a copy takes, by their paths within the project."""
    files = [*_files_under(project.levels), *_files_under(project.assets, _LEFT_OUT)]
    return {file.relative_to(project.root): file for file in files}


def _files_under(folder: Path, left_out: tuple[str, ...] = ()) -> Iterator[Path]:
    for path in sorted(folder.glob("[!.]*")):
        if path.name not in left_out and path.suffix != ".tiled-session":
            yield from _files_under(path) if path.is_dir() else [path]
