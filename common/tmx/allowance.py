"""The limits on a map's size. Edits are held to them too, so that whatever is saved can be opened again."""

from pathlib import Path

from common.errors import InputError
from common.limits import MAX_CELLS, MAX_NESTING, MAX_OBJECTS
from common.text import msg
from common.tmx.markup import Element

_MAX_ELEMENTS = 1_000_000


def allow_elements(count: int, path: Path) -> None:
    if count > _MAX_ELEMENTS:
        raise InputError(path, msg("more than the limit of {limit:,} elements", limit=_MAX_ELEMENTS))


def allow_cells(count: int, path: Path) -> None:
    if count > MAX_CELLS:
        raise InputError(path, msg("more than the limit of {limit:,} cells over all layers", limit=MAX_CELLS))


def allow_objects(count: int, path: Path) -> None:
    if count > MAX_OBJECTS:
        raise InputError(path, msg("more than the limit of {limit:,} objects", limit=MAX_OBJECTS))


def allow_groups(element: Element, depth: int, path: Path) -> None:
    """Check a layer that is inside `depth` groups, and the layers inside it."""
    if element.tag == "group":
        if depth >= MAX_NESTING:
            cause = msg("groups nested deeper than the limit of {limit}", limit=MAX_NESTING)
            raise InputError(path, cause, element.place)
        for child in element.children:
            allow_groups(child, depth + 1, path)
