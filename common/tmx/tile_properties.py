"""Editing the properties of tiles, in a map's own tilesets or in a TSX file, and changing nothing else."""

from collections.abc import Callable
from pathlib import Path

from common.tmx.document import TmxMap
from common.tmx.history import History
from common.tmx.markup import Element
from common.tmx.properties import PropertyOwner
from common.tmx.xml_reader import read_xml


class EditableTile(PropertyOwner):
    @property
    def id(self) -> tuple[str, int]:
        """Its tileset's name, and its id there."""
        assert self._element.parent
        return self._element.parent.get("name"), self._element.integer("id")


def embedded_tiles(tmx: TmxMap) -> list[EditableTile]:
    return [it for tileset in tmx._element.find_all("tileset") for it in _tiles(tileset, tmx._history)]


def edit_tiles(data: bytes, path: Path, edit: Callable[[EditableTile], None]) -> bytes:
    """A TSX file after `edit` has had each tile. Raises `InputError` if it is not XML."""
    markup, history = read_xml(data, path), History()
    for tile in _tiles(markup.root, history):
        edit(tile)
    return markup.to_bytes() if history.revision else data


def _tiles(tileset: Element, history: History) -> list[EditableTile]:
    return [EditableTile(it, history) for it in tileset.find_all("tile")]
