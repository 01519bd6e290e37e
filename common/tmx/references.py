"""The paths by which maps, tilesets and templates name other files."""

import os
from pathlib import Path

from common.tmx.markup import Element

_PATH_ATTRIBUTES = {"tileset": "source", "image": "source", "object": "template", "export": "target"}


def absolute(path: Path) -> Path:
    """Like Tiled, this takes ".." as written and does not follow links."""
    return Path(os.path.normpath(path.absolute()))


def locate(reference: str, folder: Path) -> Path:
    reference = reference.replace("\\", "/")
    # On Windows, even looking for //host/share calls that host. Only the map's own share is trusted.
    if reference.startswith("//") and Path(reference).anchor != folder.anchor:
        reference = reference.lstrip("/")
    return absolute(folder / reference)


def refer(path: Path, folder: Path) -> str:
    try:
        return Path(os.path.relpath(path, folder)).as_posix()
    except ValueError:  # Windows has no relative path to another drive.
        return path.as_posix()


def rebased(element: Element, old_folder: Path, new_folder: Path) -> dict[str, str]:
    """The attributes that must change for `element` to name the same file from another folder."""
    is_file_property = element.tag in ("property", "item") and element.get("type") == "file"
    name = "value" if is_file_property else _PATH_ATTRIBUTES.get(element.tag, "")
    reference = element.get(name)
    # A colon marks a drive, a URL or one of Tiled's built-in files.
    if old_folder == new_folder or not reference or reference.startswith(("/", "\\")) or ":" in reference:
        return {}
    return {name: refer(locate(reference, old_folder), new_folder)}


def rebased_copy(element: Element, old_folder: Path, new_folder: Path) -> Element:
    copy = element.copy()
    for part in copy.walk():
        part.attributes = part.attributes | rebased(part, old_folder, new_folder)
    return copy


def is_file(path: Path) -> bool:
    """False for pipes and devices, which would never finish reading, and for impossible names."""
    return os.path.isfile(path)  # noqa: PTH113  Path.is_file raises on a name that is too long.
