"""A new project, made by copying another."""

import shutil
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from common.errors import InputError
from common.project import Project
from common.text import msg
from editor.files.transaction import unwritable

_LEFT_OUT = ("source", "__init__.py", "__pycache__")


def copy_project(source: Project, folder: Path) -> Project:
    """Into a new or empty folder. After a failure, no half of a project is there."""
    check_vacant(folder)
    files = [*_files_under(source.levels), *_files_under(source.assets, _LEFT_OUT)]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".", dir=folder) as draft:
            for file in files:
                copy = draft / file.relative_to(source.root)
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, copy)  # Not its permissions: an installed template may be read-only.
            for part in ("assets", "levels"):
                Path(draft, part).mkdir(exist_ok=True)
                Path(draft, part).rename(folder / part)
    except OSError as error:
        raise unwritable(folder, error) from None
    return Project.open(folder)


def check_vacant(folder: Path) -> None:
    """Hidden files, such as a fresh `.git`, do not count."""
    try:
        taken = folder.exists() and (not folder.is_dir() or any(folder.glob("[!.]*")))
    except OSError as error:
        raise unwritable(folder, error) from None
    if taken:
        raise InputError(folder, msg("already exists, and is not an empty folder"))


def _files_under(folder: Path, left_out: tuple[str, ...] = ()) -> Iterator[Path]:
    for path in sorted(folder.glob("[!.]*")):
        if path.name not in left_out and path.suffix != ".tiled-session":
            yield from _files_under(path) if path.is_dir() else [path]
