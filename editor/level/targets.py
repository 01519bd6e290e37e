"""Which layer an edit goes to, so that a designer need not choose one."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from common.level import is_solid, mode_of
from common.text import plain_name
from common.tmx import Area, Layer, ObjectLayer, Point, TileLayer, TmxMap
from common.vocabulary import TERRAIN_LAYER
from editor.level.shapes import Cell
from game.language import _

_DECORATION_LAYER = "decoration"
_THINGS_LAYER = "things"

_L = TypeVar("_L", bound=Layer)


@dataclass(frozen=True, slots=True)
class Target(Generic[_L]):
    """A layer, or the name and place of one that the first edit will create."""

    kind: type[_L]
    layer: _L | None
    new_name: str = ""
    new_index: int | None = None

    @property
    def name(self) -> str:
        return self.layer.name if self.layer else self.new_name

    @property
    def offset(self) -> Point:
        return self.layer.offset if self.layer else (0, 0)

    @property
    def refusal(self) -> str:
        return refusal([self.layer])

    def cell_at(self, tmx: TmxMap, point: Point) -> Cell:
        x, y = self.offset
        return int((point[0] - x) // tmx.tile_width), int((point[1] - y) // tmx.tile_height)

    def layer_in(self, tmx: TmxMap) -> _L:
        """This may add the layer, so it belongs inside an edit."""
        found = self.layer or tmx.find_layer(self.new_name, self.kind)
        return found or tmx.add_layer(self.kind, self.new_name, self.new_index)


def refusal(layers: Iterable[Layer | None]) -> str:
    """Why these layers cannot be edited, or nothing if they can."""
    for layer in filter(None, layers):
        if layer.locked:
            return _('The layer "{name}" is locked. Unlock it in Layers').format(name=layer.name)
        if not layer.visible:
            return _('The layer "{name}" is hidden. Show it in Layers').format(name=layer.name)
    return ""


def terrain_target(tmx: TmxMap, current: Layer | None) -> Target[TileLayer]:
    """The layer named `terrain`, else one that is solid, else a new one under the things."""
    solid = [
        layer for layer in (current, *tmx.tile_layers) if isinstance(layer, TileLayer) and is_solid(layer)
    ]
    layer = tmx.find_layer(TERRAIN_LAYER, TileLayer) or next(iter(solid), None)
    return Target(TileLayer, layer, TERRAIN_LAYER, _above_tiles(tmx))


def decoration_target(tmx: TmxMap, current: Layer | None) -> Target[TileLayer]:
    """The current layer unless it is solid, else the highest ordinary one, else a new one."""
    if isinstance(current, TileLayer) and not is_solid(current):
        return Target(TileLayer, current)
    ordinary = [
        layer
        for layer in tmx.tile_layers
        if not (is_solid(layer) or layer.flag("foreground") or layer is _floor(tmx))
        and layer.parallax == (1, 1)
    ]
    ordinary.sort(key=lambda layer: (not refusal([layer]), plain_name(layer.name) == _DECORATION_LAYER))
    if ordinary:
        return Target(TileLayer, ordinary[-1])
    return Target(TileLayer, None, unused_name(tmx, _DECORATION_LAYER), _above_tiles(tmx))


def things_target(tmx: TmxMap, current: Layer | None) -> Target[ObjectLayer]:
    """The current layer if it holds objects, else the one named `things`, else a new one."""
    if isinstance(current, ObjectLayer):
        return Target(ObjectLayer, current)
    named = tmx.find_layer(_THINGS_LAYER, ObjectLayer)
    others = [layer for layer in tmx.object_layers if layer.parallax == (1, 1) and not refusal([layer])]
    return Target(ObjectLayer, named or next(reversed(others), None), _THINGS_LAYER)


def showing_target(tmx: TmxMap, current: Layer | None, corners: tuple[Point, Point]) -> Target[TileLayer]:
    """To erase, pick or select from: the current layer if it has tiles there, else the top one that has."""
    others = [
        it
        for it in reversed(tmx.tile_layers)
        if it.visible and it.parallax == (1, 1) and it is not _floor(tmx)
    ]
    others.sort(key=lambda layer: layer.locked)
    for layer in (current, *others):
        if isinstance(layer, TileLayer) and layer.visible:
            target = Target(TileLayer, layer)
            (left, top), (right, bottom) = (target.cell_at(tmx, corner) for corner in corners)
            if layer.read(Area(left, top, right - left + 1, bottom - top + 1)).any():
                return target
    return Target(TileLayer, current) if isinstance(current, TileLayer) else terrain_target(tmx, current)


def unused_name(tmx: TmxMap, name: str) -> str:
    taken = {plain_name(layer.name) for layer in tmx.all_layers}
    names = (name, *(f"{name} {number}" for number in range(2, len(taken) + 3)))
    return next(it for it in names if plain_name(it) not in taken)


def _floor(tmx: TmxMap) -> TileLayer | None:
    """A battle's lowest layer lies under every cell, so it is edited only when it is chosen."""
    lowest = next(iter(tmx.tile_layers), None)
    return lowest if lowest and mode_of(tmx) == "battle" and not is_solid(lowest) else None


def _above_tiles(tmx: TmxMap) -> int:
    ordinary = (
        index
        for index, layer in enumerate(tmx.layers, 1)
        if not isinstance(layer, ObjectLayer) and not layer.flag("foreground")
    )
    return max(ordinary, default=0)
