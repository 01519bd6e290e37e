"""Reads Tiled's JSON tilesets and templates as the elements that their XML twins would have."""

import json
from pathlib import Path
from typing import Any

from common.errors import InputError, at_line
from common.limits import MAX_NESTING
from common.text import msg
from common.tmx.allowance import allow_elements
from common.tmx.markup import Element, new_element
from common.tmx.merges import unfinished_merge

_LISTS = {
    "tiles": ("", "tile"),
    "animation": ("animation", "frame"),
    "wangsets": ("wangsets", "wangset"),
    "colors": ("", "wangcolor"),
    "wangtiles": ("", "wangtile"),
}
_CHILDREN = ("tileoffset", "tileset", "object", "text")
_IMAGE = {"image": "source", "imagewidth": "width", "imageheight": "height", "transparentcolor": "trans"}
_TYPES = {bool: "bool", int: "int", float: "float", dict: "class", list: "list"}


def read_json(data: bytes, path: Path) -> Element:
    allow_elements(data.count(b"{"), path)
    try:
        fields = _up_to_date(json.loads(data))
        return _element("template" if "object" in fields else fields.get("type", "tileset"), fields, 0)
    except json.JSONDecodeError as error:
        cause = msg("not valid JSON: {reason}", reason=error.msg)
        raise unfinished_merge(data, path) or InputError(path, cause, at_line(error.lineno)) from None
    except RecursionError:
        raise InputError(path, msg("nested deeper than the limit of {limit}", limit=MAX_NESTING)) from None
    except (ValueError, TypeError, AttributeError, KeyError):
        raise InputError(path, msg("not a tileset or a template as Tiled writes them")) from None


def _up_to_date(fields: dict[str, Any]) -> dict[str, Any]:
    """Before Tiled 1.2, tiles went by id, and their properties stood apart from them."""
    tiles, properties = fields.get("tiles", {}), fields.get("tileproperties", {})
    if not isinstance(tiles, dict):
        return fields
    listed = [
        tiles.get(key, {})
        | {
            "id": key,
            "properties": [{"name": name, "value": it} for name, it in properties.get(key, {}).items()],
        }
        for key in tiles | properties
    ]
    return fields | {"tiles": listed}


def _element(tag: str, fields: dict[str, object], depth: int) -> Element:
    if depth > MAX_NESTING:
        raise RecursionError
    attributes, children = {}, []
    for name, value in fields.items():
        if isinstance(value, dict):
            children += [_element(name, value, depth + 1)] if name in _CHILDREN else []
        elif value is True and name in ("point", "ellipse", "capsule"):
            children.append(Element(name))
        elif not isinstance(value, list):
            attributes[name] = "" if value is None else str(value)
        elif name in _LISTS:
            holder, item_tag = _LISTS[name]
            items = [_element(item_tag, item, depth + 1) for item in value]
            children += [new_element(holder, *items)] if holder else items
        elif name == "properties":
            children.append(new_element(name, *(_property("property", item, depth) for item in value)))
        elif name in ("polygon", "polyline"):
            children.append(new_element(name, points=" ".join(f"{at['x']},{at['y']}" for at in value)))
        elif name == "wangid":
            attributes[name] = ",".join(map(str, value))
    if "image" in attributes:
        children.append(
            Element("image", {new: attributes[old] for old, new in _IMAGE.items() if old in fields})
        )
    return Element(tag, attributes, children)


def _property(tag: str, fields: dict[str, object], depth: int) -> Element:
    if depth > MAX_NESTING:
        raise RecursionError
    value = fields.get("value", "")
    children = []
    if isinstance(value, dict):
        members = [
            _property("property", {"name": name, "value": it}, depth + 1) for name, it in value.items()
        ]
        children = [new_element("properties", *members)]
    elif isinstance(value, list):
        children = [_property("item", item, depth + 1) for item in value]
    kind = str(fields.get("type", _TYPES.get(type(value), "string")))
    return new_element(tag, *children, name=str(fields.get("name", "")), type=kind, value=str(value))
