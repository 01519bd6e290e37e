"""The paths by which maps, tilesets and templates name other files."""

import os
from dataclasses import dataclass
from pathlib import Path

from common.tmx.markup import Element

_PATH_ATTRIBUTES = {"tileset": "source", "image": "source", "object": "template", "export": "target"}


@dataclass(frozen=True, slots=True)
class Base:
    """Where a file's references start from.

    A map keeps the base that it was read with, however often it is saved elsewhere, so that its undo history
    stays true. `copies` are the folders that have been copied since, each with the copy that stands for it.
    """

    folder: Path
    copies: tuple[tuple[Path, Path], ...] = ()

    @classmethod
    def of(cls, file: Path) -> "Base":
        return cls(absolute(file).parent)

    def locate(self, reference: str) -> Path:
        reference = reference.replace("\\", "/")
        # On Windows, even looking for //host/share calls that host. Only the map's own share is trusted.
        if reference.startswith("//") and Path(reference).anchor != self.folder.anchor:
            reference = reference.lstrip("/")
        path = absolute(self.folder / reference)
        return self.follow(path) if _is_relative(reference) else path

    def follow(self, path: Path) -> Path:
        for original, copy in self.copies:
            in_inner_copy = copy.is_relative_to(original) and path.is_relative_to(copy)
            if path.is_relative_to(original) and not in_inner_copy:
                path = copy / path.relative_to(original)
        return path

    def refer(self, path: Path) -> str:
        try:
            return Path(os.path.relpath(path, self.folder)).as_posix()
        except ValueError:  # Windows has no relative path to another drive.
            return path.as_posix()

    def rebased(self, element: Element, new: "Base") -> dict[str, str]:
        """The attributes that must change for `element` to name the same file from another base."""
        name = path_attribute(element)
        reference = element.get(name)
        if not _is_relative(reference) or (path := self.locate(reference)) == new.locate(reference):
            return {}
        return {name: new.refer(path)}

    def rebased_copy(self, element: Element, new: "Base") -> Element:
        copy = element.copy()
        for part in copy.walk():
            part.attributes = part.attributes | self.rebased(part, new)
        return copy


def path_attribute(element: Element) -> str:
    """The attribute in which such an element names a file, or "" if it has none."""
    is_file_property = element.tag in ("property", "item") and element.get("type") == "file"
    return "value" if is_file_property else _PATH_ATTRIBUTES.get(element.tag, "")


def _is_relative(reference: str) -> bool:
    """A colon marks a drive, a URL or one of Tiled's built-in files."""
    return bool(reference) and not reference.startswith(("/", "\\")) and ":" not in reference


def absolute(path: Path) -> Path:
    """Like Tiled, this takes ".." as written and does not follow links."""
    return Path(os.path.normpath(path.absolute()))


def is_file(path: Path) -> bool:
    """False for pipes and devices, which would never finish reading, and for impossible names."""
    return os.path.isfile(path)  # noqa: PTH113  Path.is_file raises on a name that is too long.
