"""Following a sheet whose image has changed size, so that each cell keeps its picture."""

import numpy as np
from numpy.typing import NDArray

from common.tmx.document import TmxMap
from common.tmx.geometry import GID_MASK, Gids
from common.tmx.history import Step
from common.tmx.markup import Element
from common.tmx.references import Base
from common.tmx.tilesets import Tileset

# The attribute in which each part of a tileset names one of its tiles.
_TILE_IDS = {
    "tile": "id",
    "frame": "tileid",
    "wangtile": "tileid",
    "wangset": "tile",
    "wangcolor": "tile",
    "terrain": "tile",
}


def used_gids(tmx: TmxMap) -> Gids:
    """Of cells and tile objects: each once, in order, without flips."""
    of_objects = np.array([it.integer("gid") for it in tmx._object_elements()], np.uint32)
    gids = [np.unique(it[it > 0] & GID_MASK) for it in (*(it.gids for it in tmx.tile_layers), of_objects)]
    return np.unique(np.concatenate(gids))


def belongs(gids: Gids, tileset: Tileset, tmx: TmxMap) -> NDArray[np.bool_]:
    end = next((it.first_gid for it in tmx.tilesets if it.first_gid > tileset.first_gid), GID_MASK + 1)
    ids = gids & GID_MASK
    return (tileset.first_gid <= ids) & (ids < end)


def recut(tmx: TmxMap, tileset: Tileset, size: tuple[int, int]) -> None:
    """`size` is the image's real one. Every tile in use must still be inside it.

    A tileset file is copied into the map and left as it is: the other maps that use it still count its tiles
    the old way, and each needs to know that.
    """
    columns, rows = tileset.tiles_across(*size)
    history, base = tmx._history, tmx._links.base
    old = next(it for it in tmx._element.find_all("tileset") if tmx._links.tileset(it, base) is tileset)
    new = (Base.of(tileset.path) if tileset.path else base).rebased_copy(tileset.element, base)
    _renumber_tiles(new, tileset.columns, columns, rows)
    kept = {
        key: it for key, it in new.attributes.items() if key not in ("firstgid", "version", "tiledversion")
    }
    new.attributes = kept | {"tilecount": str(columns * rows), "columns": str(columns)}
    for image in new.find_all("image"):
        image.attributes = image.attributes | {"width": str(size[0]), "height": str(size[1])}

    grids = [(layer, belongs(layer.gids, tileset, tmx)) for layer in tmx.tile_layers]
    elements = tmx._object_elements()
    of_objects = np.array([it.integer("gid") for it in elements], np.uint32)
    moving = belongs(of_objects, tileset, tmx)
    first_gid = tileset.first_gid
    # Undo runs the steps backwards, so the tilesets are forgotten at both ends.
    history.do(Step(tmx._forget_tilesets, old))
    if any(first_gid < it.first_gid < first_gid + columns * rows for it in tmx.tilesets):
        first_gid = tmx._add_tileset(new).first_gid  # It has outgrown its place among the ids.
    else:
        new.attributes = {"firstgid": str(first_gid)} | new.attributes
        history.insert(new, tmx._element, tmx._element.children.index(old), new)
    history.remove(old, old)
    history.do(Step(tmx._forget_tilesets, new))

    def moved(gids: Gids) -> Gids:
        row, column = np.divmod((gids & GID_MASK) - tileset.first_gid, tileset.columns)
        return np.asarray(gids - (gids & GID_MASK) + first_gid + row * columns + column, np.uint32)

    for layer, where in grids:
        layer.write(layer.bounds.x, layer.bounds.y, moved(layer.gids), where)
    for element, gid, moves in zip(elements, moved(of_objects).tolist(), moving, strict=True):
        if moves:
            history.set(element, element, gid=str(gid))


def _renumber_tiles(element: Element, old_columns: int, columns: int, rows: int) -> None:
    """What described a tile that has been cut off goes with it."""
    for part in list(element.walk()):
        key = _TILE_IDS.get(part.tag, "")
        if not part.get(key).isdecimal():
            continue
        row, column = divmod(part.integer(key), old_columns)
        if column < columns and row < rows:
            part.attributes = part.attributes | {key: str(row * columns + column)}
        elif key == "tile":
            part.attributes = part.attributes | {key: "-1"}
        elif part.parent:
            part.parent.children.remove(part)
