"""What each tile is for, read from a TSX and written to it as Tiled's terrain sets and properties."""

from collections.abc import Mapping
from typing import NamedTuple

from common.text import plain_name
from common.tmx import Autotiler, Tileset
from common.tmx.autotile import ALONE
from common.tmx.history import History
from common.tmx.markup import Element, new_element
from common.tmx.properties import PropertyOwner
from common.vocabulary import SOLID, TERRAIN
from editor.assets.tilesets.layouts import possible_corners, ways
from editor.level.model.materials import FLOOR

_COLOUR = "#c23488"  # Of a terrain, in Tiled.


class Mark(NamedTuple):
    row: str
    """Of `[terrain]`."""
    pattern: int | None = None
    """`None` for a tile that is placed by hand."""


FLOOR_MARK = Mark("")
"""A battle's floor, which is no terrain."""
Marks = Mapping[int, Mark]
"""By tile id."""


def read_marks(tileset: Tileset) -> dict[int, Mark]:
    marks = {}
    for tile in tileset.tiles.values():
        if row := plain_name(str(tile.properties.get(TERRAIN, ""))):
            marks[tile.id] = Mark(row)
        elif plain_name(tile.class_name) == FLOOR:
            marks[tile.id] = FLOOR_MARK
    for row, (element, terrain) in _sets(tileset).items():
        for tile_id, pattern in terrain.patterns.items():
            corners = possible_corners(pattern) if element.get("type") == "edge" else 0
            marks[tile_id] = Mark(row, pattern | corners)
    return marks


def write_marks(tileset: Tileset, marks: Marks) -> None:
    """Changes `tileset.element`, only where the marks differ from those that it has."""
    root, old, sets = tileset.element, read_marks(tileset), _sets(tileset)
    rows = dict.fromkeys(it.row for it in marks.values() if it.pattern is not None)
    following = root.find("wangsets")
    for tile_id in sorted({*tileset.tiles, *marks}, reverse=True):
        tile = tileset.tiles[tile_id].element if tile_id in tileset.tiles else new_element("tile", id=tile_id)
        if (mark := marks.get(tile_id)) != old.get(tile_id):
            _describe(tile, mark)
            _place(root, tile, following)
        following = tile if tile.parent else following
    for row in {**sets, **rows}:
        if (patterns := _patterns(marks, row)) != _patterns(old, row):
            _fill_set(root, sets[row][0] if row in sets else _add_set(tileset, row), patterns)


def _sets(tileset: Tileset) -> dict[str, tuple[Element, Autotiler]]:
    """The first of each row. Corner sets, and those of several colours, are left to Tiled."""
    sets: dict[str, tuple[Element, Autotiler]] = {}
    for element, it in zip(
        tileset.element.find_all("wangsets", "wangset"), tileset.terrain_sets, strict=False
    ):
        if len(it.colours) == 1 and element.get("type") != "corner":
            terrain = Autotiler(tileset, it, 1)
            sets.setdefault(terrain.terrain or SOLID, (element, terrain))
    return sets


def _patterns(marks: Marks, row: str) -> dict[int, int]:
    return {at: it.pattern for at, it in sorted(marks.items()) if it.row == row and it.pattern is not None}


def _describe(tile: Element, mark: Mark | None) -> None:
    history = History()
    # Ground is solid by its layer, so that it can be scenery too.
    if mark and mark.row and (mark.row != SOLID or mark.pattern is None):
        PropertyOwner(tile, history).set_property(TERRAIN, mark.row)
    else:
        PropertyOwner(tile, history).remove_property(TERRAIN)
    kind = FLOOR if mark == FLOOR_MARK else ALONE if mark and mark.pattern == 0 else None
    if kind or plain_name(tile.get("type") or tile.get("class")) in (FLOOR, ALONE):
        history.set(tile, tile, **{"type": kind, "class": None})


def _place(root: Element, tile: Element, following: Element | None) -> None:
    """As in Tiled, a tile has an element only while there is something to say of it."""
    if not tile.children and len(tile.attributes) == 1:
        History().remove(root, tile)
    elif not tile.parent:
        History().insert(
            root, root, root.children.index(following) if following else len(root.children), tile
        )


def _add_set(tileset: Tileset, row: str) -> Element:
    """The palette calls a place by the colour of its ground."""
    root, history, name = tileset.element, History(), tileset.name if row == SOLID else row
    if (holder := root.find("wangsets")) is None:
        history.insert(root, root, len(root.children), holder := new_element("wangsets"))
    colour = new_element("wangcolor", name=name, color=_COLOUR, tile=-1, probability=1)
    added = new_element("wangset", colour, name=row, type="mixed", tile=-1)
    history.insert(root, holder, len(holder.children), added)
    return added


def _fill_set(root: Element, wangset: Element, patterns: Mapping[int, int]) -> None:
    history = History()
    for old in wangset.find_all("wangtile"):
        history.remove(root, old)
    for tile_id, pattern in patterns.items():
        tile = new_element("wangtile", tileid=tile_id, wangid=",".join(map(str, ways(pattern))))
        history.insert(root, wangset, len(wangset.children), tile)
    history.set(root, wangset, type="mixed")
    if not patterns and (holder := wangset.parent):
        history.remove(root, wangset if len(holder.children) > 1 else holder)
