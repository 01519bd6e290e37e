"""Ids that lead nowhere or to two places, as a merge or a smaller tileset leaves them."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

import numpy as np

from common.analysis.repeats import Listed, numbers, of_layer, of_objects
from common.fixes import Fix, RecutSheet, Renumber
from common.problems import Problem, Severity
from common.text import msg
from common.tmx import GID_MASK, ImageLayer, TmxMap
from common.tmx.recutting import belongs, used_gids


def repeated_ids(tmx: TmxMap) -> Iterator[Problem]:
    seen, later = set[int](), []
    for number, it in enumerate(tmx.objects):
        if it.id and it.id in seen:
            later.append(Listed.of(number, it))
        seen.add(it.id)
    if later:
        cause = msg("another object has this id, as after a merge")
        fix = Fix(msg("Renumber"), Renumber(numbers(later)))
        yield replace(of_objects(tmx, later, cause, "repeated_id", fix), object_id=None)


def resized_sheets(tmx: TmxMap, image_sizes: Mapping[int, tuple[int, int]]) -> Iterator[Problem]:
    """`image_sizes` are the real ones, by each sheet's first id. A sheet that is not in use harms nothing."""
    for number, tileset in enumerate(tmx.tilesets):
        image, size = tileset.image, image_sizes.get(tileset.first_gid)
        if not (image and size and image.width > 0 and image.height > 0 and tileset.columns):
            continue
        columns, rows = tileset.tiles_across(*size)
        if (columns, rows) == tileset.tiles_across(image.width, image.height):
            continue
        used = used_gids(tmx)
        ids = used[belongs(used, tileset, tmx)] - tileset.first_gid
        if not ids.size:
            continue
        cause = msg(
            "its image is {width}×{height}, but the tileset was made for {old_width}×{old_height}",
            width=size[0],
            height=size[1],
            old_width=image.width,
            old_height=image.height,
        )
        shifted = columns != tileset.columns
        if shifted:
            cause = msg("{cause}, so tiles show the wrong pictures", cause=cause)
        fix = None
        if not ((ids % tileset.columns < columns) & (ids // tileset.columns < rows)).all():
            cause = msg("{cause}. Some that the map uses have been cut off", cause=cause)
        elif tileset.path and not shifted:
            cause = msg("{cause}. No tile has moved: open the tileset in Tiled and save it", cause=cause)
        else:
            fix = Fix(msg("Keep the pictures"), RecutSheet(number, size))
            if tileset.path:
                cause = msg("{cause}. The fix gives this map its own copy of the tileset", cause=cause)
        place = msg('tileset "{name}"', name=tileset.name)
        yield Problem(Severity.WARNING, tmx.path, cause, place, code="sheet_size", fix=fix)


def empty_images(tmx: TmxMap) -> Iterator[Problem]:
    """An embedded image with no data stops nothing, as in Tiled."""
    tile_cause = msg("an embedded image is empty, so its tile shows as a crossed box")
    for tileset in tmx.tilesets_in_use():
        if any(image.is_empty for image in tileset.images):
            place = msg('tileset "{name}"', name=tileset.name)
            yield Problem(Severity.WARNING, tmx.path, tile_cause, place, code="empty_image")
    for layer in tmx.all_layers:
        if isinstance(layer, ImageLayer) and layer.image and layer.image.is_empty:
            cause = msg("its embedded image is empty, so it shows nothing")
            yield of_layer(tmx, layer, cause, "empty_image")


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
            yield Problem(Severity.WARNING, tmx.path, cause, place, None, (x, y), "unknown_tile")
