"""Carrying objects and tiles within a map or to another. What is copied is itself a small TMX map."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from common.tmx.document import TmxMap
from common.tmx.geometry import GID_MASK, Gids, Point
from common.tmx.layers import ObjectLayer, TileLayer
from common.tmx.markup import Element
from common.tmx.objects import MapObject
from common.tmx.tilesets import Tileset


def copy_objects(tmx: TmxMap, objects: Sequence[MapObject]) -> bytes:
    clip = _clip_for(tmx, 1, 1)
    _add_copies(objects, clip.add_layer(ObjectLayer, "objects"), (0, 0))
    return clip.to_bytes()


def paste_objects(data: bytes, layer: ObjectLayer, shift: Point = (0, 0)) -> list[MapObject]:
    """Add what `copy_objects` or Tiled copied, at its old place plus `shift`, with any tileset it needs."""
    return _add_copies(_read_clip(data, layer._tmx).objects, layer, shift)


def duplicate_objects(objects: Sequence[MapObject], shift: Point = (0, 0)) -> list[MapObject]:
    """Add a copy of each to its own layer."""
    return _add_copies(objects, None, shift)


def copy_tiles(tmx: TmxMap, gids: Gids) -> bytes:
    clip = _clip_for(tmx, gids.shape[1], gids.shape[0])
    clip.add_layer(TileLayer, "tiles").write(0, 0, _adopt(gids, tmx, clip))
    return clip.to_bytes()


def paste_tiles(data: bytes, tmx: TmxMap) -> Gids | None:
    """The copied block in this map's ids, ready to write, or None if no tiles were copied.

    Tilesets that the map lacks are added to it, which is an edit.
    """
    clip = _read_clip(data, tmx)
    return _adopt(clip.tile_layers[0].gids, clip, tmx) if clip.tile_layers else None


def _clip_path(tmx: TmxMap) -> Path:
    """At the top of the file system, so that its references mean the same to every map."""
    return Path(tmx._links.base.folder.anchor, "clipboard.tmx")


def _clip_for(tmx: TmxMap, columns: int, rows: int) -> TmxMap:
    return TmxMap.create(_clip_path(tmx), columns, rows, tmx.tile_width, tmx.tile_height)


def _read_clip(data: bytes, tmx: TmxMap) -> TmxMap:
    return TmxMap.parse(data, _clip_path(tmx))


def _add_copies(objects: Sequence[MapObject], layer: ObjectLayer | None, shift: Point) -> list[MapObject]:
    pairs = [(original, home) for original in objects if (home := layer or original.layer)]
    if not pairs:
        return []
    source, target = pairs[0][0]._tmx, pairs[0][1]._tmx
    first_id = target._take_object_ids(len(pairs))
    new_ids = {str(original.id): str(number) for number, (original, _) in enumerate(pairs, first_id)}
    gids = _adopt(
        np.array([original._element.integer("gid") for original, _ in pairs], np.uint32), source, target
    )
    copies = []
    for number, ((original, home), gid) in enumerate(zip(pairs, gids.tolist(), strict=True), first_id):
        element = source._links.base.rebased_copy(original._element, target._links.base)
        _relink(element, new_ids, keep_others=source is target)
        element.attributes = element.attributes | {"id": str(number)} | ({"gid": str(gid)} if gid else {})
        copy = home._append(element)
        (x, y), (old_x, old_y) = copy.position, original.position
        copy.move_by(old_x + shift[0] - x, old_y + shift[1] - y)
        copies.append(copy)
    return copies


def _relink(element: Element, new_ids: dict[str, str], keep_others: bool) -> None:
    """References among the copied objects follow them. In another map, the rest would hit strangers."""
    for part in element.walk():
        if part.tag in ("property", "item") and part.get("type") == "object" and part.get("value") != "0":
            old = part.get("value")
            part.attributes = part.attributes | {"value": new_ids.get(old, old if keep_others else "0")}


def _adopt(gids: Gids, source: TmxMap, target: TmxMap) -> Gids:
    """The same tiles in the target's ids."""
    if source is target:
        return gids
    distinct, places = np.unique(gids, return_inverse=True)
    adopted, highest = {}, 0
    twins: dict[Tileset, Tileset] = {}
    # In rising order, so that a missing tileset, whose size is unknown, keeps room for the ids in use.
    for gid in sorted(distinct.tolist(), key=lambda gid: gid & GID_MASK):
        if tileset := source.tileset_of(gid):
            twins[tileset] = twins.get(tileset) or _twin(tileset, source, target, highest)
            adopted[gid] = gid - tileset.first_gid + twins[tileset].first_gid
            highest = max(highest, adopted[gid] & GID_MASK)
    return np.array([adopted.get(gid, 0) for gid in distinct.tolist()], np.uint32)[places].reshape(gids.shape)


def _twin(tileset: Tileset, source: TmxMap, target: TmxMap, after_gid: int) -> Tileset:
    """The target's own copy of a tileset, added if it has none."""

    def identity(it: Tileset) -> object:
        return it.path or (it.images, it.tile_width, it.tile_height, it.margin, it.spacing)

    if known := next((it for it in target.tilesets if identity(it) == identity(tileset)), None):
        return known
    base = source._links.base
    element = next(
        it for it in source._element.find_all("tileset") if source._links.tileset(it, base) is tileset
    )
    copy = base.rebased_copy(element, target._links.base)
    copy.attributes.pop("firstgid", None)
    return target._add_tileset(copy, after_gid)
