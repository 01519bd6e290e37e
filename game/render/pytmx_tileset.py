"""Has pytmx read a tileset's own element: where each tile's picture is, and the frames of its animation.

The element is amended only where pytmx would fail on it or misread it. `test_pytmx.py` shows each such
case, and fails when a new pytmx no longer needs the amendment.
"""

from collections.abc import Callable
from typing import NamedTuple
from xml.etree import ElementTree

import pytmx

from common.tmx import Area, Image, Tileset
from common.tmx.markup import Element

# What pytmx is shown. It fails on class properties, on some names of properties, and on "16.0".
_NUMBERS = {
    "tileset": ("tilewidth", "tileheight", "margin", "spacing"),
    "tile": ("id",),
    "animation": (),
    "frame": ("tileid", "duration"),
}
_FIRST_GID = 1


class Picture(NamedTuple):
    image: Image
    part: Area | None


class TilesetContents(NamedTuple):
    """By tile id. A frame is a tile id and its milliseconds."""

    pictures: dict[int, Picture]
    frames: dict[int, list[tuple[int, int]]]


def read_contents(tileset: Tileset, sheet_size: tuple[int, int]) -> TilesetContents:
    """`sheet_size` is that of the sheet's real image, or (0, 0) if there is none to cut."""
    images: list[Image] = []

    def image_loader(source: str, *_: object, **__: object) -> Callable[..., Picture]:
        return lambda part=None, flags=None: Picture(images[int(source)], part and Area(*part))

    def with_image(element: ElementTree.Element, image: Image, width: int = 0, height: int = 0) -> None:
        # Images go by number, since pytmx knows nothing of embedded ones.
        ElementTree.SubElement(
            element, "image", source=str(len(images)), width=str(width), height=str(height)
        )
        images.append(image)

    element = _copy(tileset.element)
    element.set("firstgid", str(_FIRST_GID))
    columns, rows = tileset.tiles_across(*sheet_size)
    if not tileset.image:
        for child in element:
            if image := tileset.tiles[int(child.attrib["id"])].image:
                with_image(child, image)
    elif columns * rows:
        # It trusts the declared size, and adds the margin to it, so it would cut past the edge.
        with_image(element, tileset.image, *(side - tileset.margin for side in sheet_size))

    reader = pytmx.TiledMap(image_loader=image_loader)
    reader.filename = ""
    for tile_id in range(columns * rows):  # It cuts only the tiles that it has met on a layer.
        reader.register_gid(tile_id + _FIRST_GID)
    reader.add_tileset(pytmx.TiledTileset(reader, element))
    reader.reload_images()

    ids = {number: gid - _FIRST_GID for number, gid in reader.tiledgidmap.items()}
    pictures = {ids[number]: picture for number, picture in enumerate(reader.images) if picture}
    for tile in tileset.tiles.values():
        if tile.part and not tileset.image:  # It takes the whole image.
            pictures[tile.id] = pictures[tile.id]._replace(part=tile.part)
    frames = {
        ids[number]: [(ids[frame.gid], frame.duration) for frame in described["frames"]]
        for number, described in reader.tile_properties.items()
        if described["frames"]
    }
    return TilesetContents(pictures, frames)


def _copy(element: Element, tags: tuple[str, ...] = tuple(_NUMBERS)) -> ElementTree.Element:
    """`tags` are the element's own and those of the generations inside it."""
    copy = ElementTree.Element(tags[0], {name: str(element.integer(name)) for name in _NUMBERS[tags[0]]})
    copy.extend(_copy(child, tags[1:]) for child in element.children if child.tag in tags[1:2])
    return copy
