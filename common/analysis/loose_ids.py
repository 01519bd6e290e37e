"""Ids that lead nowhere or to two places, as a merge or a smaller tileset leaves them."""

from collections import Counter
from collections.abc import Iterator, Mapping

import numpy as np

from common.problems import Problem, Severity
from common.text import msg
from common.tmx import GID_MASK, ImageLayer, TmxMap


def repeated_ids(tmx: TmxMap) -> Iterator[Problem]:
    objects = tmx.objects
    uses = Counter(it.id for it in objects)
    for last in {it.id: it for it in objects if it.id and uses[it.id] > 1}.values():
        cause = msg("another object has this id, as after a merge. Duplicate this one, then delete it")
        place = msg('object {id} "{name}"', id=last.id, name=last.name or last.kind)
        position = round(last.feet[0]), round(last.feet[1])
        yield Problem(Severity.WARNING, tmx.path, cause, place, None, position)


def empty_images(tmx: TmxMap) -> Iterator[Problem]:
    """An embedded image with no data stops nothing, as in Tiled."""
    tile_cause = msg("an embedded image is empty, so its tile shows as a crossed box")
    for tileset in tmx.tilesets_in_use():
        if any(image.is_empty for image in tileset.images):
            yield Problem(Severity.WARNING, tmx.path, tile_cause, msg('tileset "{name}"', name=tileset.name))
    for layer in tmx.all_layers:
        if isinstance(layer, ImageLayer) and layer.image and layer.image.is_empty:
            cause = msg("its embedded image is empty, so it shows nothing")
            yield Problem(Severity.WARNING, tmx.path, cause, msg('layer "{name}"', name=layer.name))


def unknown_tiles(tmx: TmxMap, sheet_sizes: Mapping[int, int]) -> Iterator[Problem]:
    """`sheet_sizes` are the tiles that each sheet's image really holds, by the sheet's first id."""

    def is_known(gid: int) -> bool:
        if not (tileset := tmx.tileset_of(gid)):
            return False
        tile_id = gid - tileset.first_gid
        return tile_id < sheet_sizes[tileset.first_gid] if tileset.image else tile_id in tileset.tiles

    for layer in tmx.tile_layers:
        ids = layer.gids & GID_MASK
        if gid := next((it for it in np.unique(ids[ids > 0]).tolist() if not is_known(it)), None):
            row, column = divmod(int((ids == gid).argmax()), layer.bounds.width)
            x, y = (layer.bounds.x + column) * tmx.tile_width, (layer.bounds.y + row) * tmx.tile_height
            cause = msg("tile {number} is in no tileset, and shows as a crossed box", number=gid)
            place = msg('layer "{name}"', name=layer.name)
            yield Problem(Severity.WARNING, tmx.path, cause, place, None, (x, y))
