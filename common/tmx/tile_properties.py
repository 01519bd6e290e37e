"""Editing the properties of tiles, in a map's own tilesets or in a TSX file, and changing nothing else."""

from collections.abc import Callable, Collection
from pathlib import Path

from common.tmx.document import TmxMap
from common.tmx.history import History, Step
from common.tmx.markup import Element, new_element
from common.tmx.properties import PropertyOwner
from common.tmx.tilesets import Tileset
from common.tmx.xml_reader import read_xml


class EditableTile(PropertyOwner):
    @property
    def id(self) -> tuple[str, int]:
        """Its tileset's name, and its id there."""
        assert self._element.parent
        return self._element.parent.get("name"), self._element.integer("id")


def embedded_tiles(tmx: TmxMap) -> list[EditableTile]:
    return [it for tileset in tmx._element.find_all("tileset") for it in _tiles(tileset, tmx._history)]


def edit_tiles(
    data: bytes, path: Path, edit: Callable[[EditableTile], None], ids: Collection[int] | None = None
) -> bytes:
    """A TSX file after `edit` has had those tiles, or all that it describes. May raise `InputError`."""
    markup, history = read_xml(data, path), History()
    if ids is None:
        for tile in _tiles(markup.root, history):
            edit(tile)
    else:
        _edit_some(markup.root, history, ids, edit)
    return markup.to_bytes() if history.revision else data


def edit_embedded_tiles(
    tmx: TmxMap, tileset: Tileset, ids: Collection[int], edit: Callable[[EditableTile], None]
) -> None:
    revision = tmx.revision
    _edit_some(tileset.element, tmx._history, ids, edit)
    if tmx.revision != revision:
        tmx._history.do(Step(tmx.reread_links, tileset.element))


def _edit_some(
    tileset: Element, history: History, ids: Collection[int], edit: Callable[[EditableTile], None]
) -> None:
    """As in Tiled, a tile has an element only while there is something to say of it."""
    described = {it.integer("id"): it for it in tileset.find_all("tile")}
    for tile_id in sorted(ids):
        element = described.get(tile_id) or new_element("tile", id=tile_id)
        is_new, had_children = tile_id not in described, bool(element.children)
        edit(EditableTile(element, History() if is_new else history))
        if is_new and element.children:
            later = (
                index
                for index, it in enumerate(tileset.children)
                if it.tag == "wangsets" or (it.tag == "tile" and it.integer("id") > tile_id)
            )
            history.insert(tileset, tileset, next(later, len(tileset.children)), element)
        elif had_children and not element.children and len(element.attributes) == 1:
            history.remove(tileset, element)


def _tiles(tileset: Element, history: History) -> list[EditableTile]:
    return [EditableTile(it, history) for it in tileset.find_all("tile")]
