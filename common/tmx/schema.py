"""Checks a file once, down to each attribute that is read as a number, so that no later use can fail."""

import math
from pathlib import Path

from common.errors import InputError
from common.limits import MAX_CELLS, MAX_IMAGE_SIDE
from common.text import msg, plain_name
from common.tmx.geometry import GID_MASK, Point
from common.tmx.markup import Element

_FAR = 2**31 - 1
_ANY = (-_FAR, _FAR)
_COUNT = (0, _FAR)
_TILE_ID = (0, GID_MASK)
_SIDE = (0, MAX_IMAGE_SIDE)
_LAYER = dict.fromkeys(("id", "opacity", "offsetx", "offsety", "parallaxx", "parallaxy", "x", "y"), _ANY)
_CELLS = {"width": _COUNT, "height": _COUNT}
_RANGES: dict[str, dict[str, tuple[int, int]]] = {
    "map": _CELLS
    | dict.fromkeys(("tilewidth", "tileheight"), (1, MAX_IMAGE_SIDE))
    | dict.fromkeys(("nextobjectid", "nextlayerid", "parallaxoriginx", "parallaxoriginy"), _ANY),
    "layer": _LAYER | _CELLS,
    "objectgroup": _LAYER,
    "imagelayer": _LAYER,
    "group": _LAYER,
    "chunk": {"x": _ANY, "y": _ANY, "width": (0, MAX_CELLS), "height": (0, MAX_CELLS)},
    "object": dict.fromkeys(("id", "x", "y", "width", "height", "rotation", "opacity"), _ANY)
    | {"gid": (0, 2**32 - 1)},
    "tileset": dict.fromkeys(("tilewidth", "tileheight", "margin", "spacing"), _SIDE)
    | {"firstgid": (1, GID_MASK), "tilecount": _TILE_ID, "columns": _TILE_ID},
    "tileoffset": dict.fromkeys(("x", "y"), (-MAX_IMAGE_SIDE, MAX_IMAGE_SIDE)),
    "image": {"width": _ANY, "height": _ANY},
    "tile": dict.fromkeys(("x", "y", "width", "height"), _SIDE) | {"id": _TILE_ID, "probability": _COUNT},
    "frame": {"tileid": _TILE_ID, "duration": _COUNT},
    "wangtile": {"tileid": _TILE_ID},
}


def check_map(root: Element, path: Path) -> None:
    check_file(root, "map", path)
    orientation = root.get("orientation", "orthogonal")
    if plain_name(orientation) != "orthogonal":
        cause = msg("the map is {orientation}, and only orthogonal maps can be used", orientation=orientation)
        raise InputError(path, cause, root.place)
    for name in ("tilewidth", "tileheight", *(() if root.flag("infinite") else ("width", "height"))):
        if not root.integer(name):
            raise InputError(path, msg("the map has no {attribute}", attribute=name), root.place)


def check_file(root: Element, tag: str, path: Path) -> None:
    if root.tag != tag:
        cause = msg("expected a Tiled <{expected}>, but it holds <{found}>", expected=tag, found=root.tag)
        raise InputError(path, cause, root.place)
    for element in root.walk():
        check_numbers(element, path)


def check_numbers(element: Element, path: Path | None) -> None:
    ranges = _RANGES.get(element.tag, {})
    for name, text in element.attributes.items():
        if text and name in ranges and not _is_within(text, *ranges[name]):
            low, high = ranges[name]
            found = {"tag": element.tag, "name": name, "text": text[:40]}
            cause = (
                msg(
                    '<{tag}> has {name}="{text}", which is not from {low:,} to {high:,}',
                    low=low,
                    high=high,
                    **found,
                )
                if _is_within(text, -math.inf, math.inf)
                else msg('<{tag}> has {name}="{text}", which is not a number', **found)
            )
            raise InputError(path, cause, element.place)
    if element.tag in ("polygon", "polyline") and not _has_points(element):
        raise InputError(path, msg('points must be pairs of numbers, as in "0,0 16,8"'), element.place)


def read_points(element: Element) -> list[Point]:
    pairs = (pair.split(",") for pair in element.get("points").split())
    return [(float(x), float(y)) for x, y in pairs]


def _has_points(element: Element) -> bool:
    try:
        return all(abs(x) <= _FAR and abs(y) <= _FAR for x, y in read_points(element))
    except ValueError:
        return False


def _is_within(text: str, low: float, high: float) -> bool:
    try:
        return low <= float(text) <= high
    except ValueError:
        return False
