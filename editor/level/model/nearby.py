"""A part of a platform map as the rules see it, at the cost of that part alone."""

from collections.abc import Sequence

from common.balance import Balance
from common.level import Level
from common.platformer.layout import Layout
from common.tmx import Area, Box, MapObject, TmxMap
from editor.level.model.object_items import ObjectIndex


def shapes_in(tmx: TmxMap, object_index: ObjectIndex, cells: Area) -> list[MapObject]:
    width, height = tmx.tile_width, tmx.tile_height
    box = Box(cells.x * width, cells.y * height, cells.width * width, cells.height * height)
    return object_index.shapes_within(box)


def layout_in(tmx: TmxMap, balance: Balance, cells: Area, things: Sequence[MapObject]) -> Layout:
    return Layout.of(Level.of(tmx, cells, list(dict.fromkeys(things))), balance)
