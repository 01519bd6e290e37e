"""A new project, made by copying another."""

import shutil
from collections.abc import Iterator, Mapping
from pathlib import Path

from common.project import Project
from editor.files.new_folder import filling

_LEFT_OUT = ("source", "__init__.py", "__pycache__")


def copy_project(source: Project, folder: Path) -> Project:
    return create_project(project_files(source), folder)


def create_project(files: Mapping[Path, Path | bytes], folder: Path) -> Project:
    """In a new or empty folder. After a failure, no half of a project is there."""
    with filling(folder) as draft:
        for part in ("assets", "levels"):
            (draft / part).mkdir()
        for name, content in files.items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            if isinstance(content, bytes):
                (draft / name).write_bytes(content)
            else:  # Not its permissions: an installed template may be read-only.
                shutil.copyfile(content, draft / name)
    return Project.open(folder)


def project_files(project: Project) -> dict[Path, Path]:
    """The files that a copy takes, by their paths within the project."""
    files = [*_files_under(project.levels), *_files_under(project.assets, _LEFT_OUT)]
    return {file.relative_to(project.root): file for file in files}


def _files_under(folder: Path, left_out: tuple[str, ...] = ()) -> Iterator[Path]:
    for path in sorted(folder.glob("[!.]*")):
        if path.name not in left_out and path.suffix != ".tiled-session":
            yield from _files_under(path) if path.is_dir() else [path]
