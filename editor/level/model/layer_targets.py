"""Which layer an edit goes to, so that a designer need not choose one."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from common.balance.terrain import TerrainRow
from common.level import is_solid, mode_of
from common.terrain_marks import layer_names
from common.text import plain_name
from common.tmx import Area, Layer, ObjectLayer, Point, TileLayer, TmxMap
from common.vocabulary import CLIMBING_LAYER, NO_TERRAIN, SOLID, TERRAIN, TERRAIN_LAYER
from editor.level.model.materials import Stamp
from editor.level.model.shapes import Cell
from game.language import _

PASSABLE_LAYERS = {"platform": CLIMBING_LAYER, "battle": "battle terrain"}
_DECORATION_LAYER = "decoration"
_OBSTACLES_LAYER = "obstacles"
_FLOOR_LAYER = "floor"
_THINGS_LAYER = "things"

_L = TypeVar("_L", bound=Layer)


@dataclass(frozen=True, slots=True)
class LayerTarget(Generic[_L]):
    """A layer, or the name and place of one that the first edit will create."""

    kind: type[_L]
    layer: _L | None
    new_name: str = ""
    new_index: int | None = None
    new_is_solid: bool = False
    is_scenery: bool = False
    """A decoration layer that the terrain tools paint, which leaves the real terrain alone."""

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
        if found := self.layer or tmx.find_layer(self.new_name, self.kind):
            return found
        added = tmx.add_layer(self.kind, self.new_name, self.new_index)
        if self.new_is_solid:
            added.set_property(TERRAIN, SOLID)
        return added


def refusal(layers: Iterable[Layer | None]) -> str:
    """Why these layers cannot be edited, or nothing if they can."""
    for layer in filter(None, layers):
        if layer.locked:
            return _('The layer "{name}" is locked. Unlock it in Layers').format(name=layer.name)
        if not layer.visible:
            return _('The layer "{name}" is hidden. Show it in Layers').format(name=layer.name)
    return ""


def outside(tmx: TmxMap, point: Point) -> str:
    """Why nothing can be put at a point, or nothing if it is on the map."""
    x, y, width, height = tmx.pixel_bounds
    is_inside = tmx.infinite or (x <= point[0] <= x + width and y <= point[1] <= y + height)
    return "" if is_inside else _("That is outside the map. Map > Resize map makes it larger")


def terrain_target(tmx: TmxMap, current: Layer | None) -> LayerTarget[TileLayer]:
    """The layer named `terrain`, else one that is solid, else a new one under the things."""
    solid = [
        layer for layer in (current, *tmx.tile_layers) if isinstance(layer, TileLayer) and is_solid(layer)
    ]
    layer = tmx.find_layer(TERRAIN_LAYER, TileLayer) or next(iter(solid), None)
    return LayerTarget(TileLayer, layer, TERRAIN_LAYER, _above_tiles(tmx))


def row_target(tmx: TmxMap, current: Layer | None, row: TerrainRow | None) -> LayerTarget[TileLayer]:
    """What is climbed lies in front of the walls, so that it can cross one. A battle's ground lies behind."""
    walls, mode = terrain_target(tmx, current), mode_of(tmx)
    if not (row and is_passable(tmx, row)):
        return walls
    index = _above_tiles(tmx)
    if walls.layer and walls.layer in tmx.layers:
        index = tmx.layers.index(walls.layer)
        # Never the lowest, which in a battle is the floor.
        index += mode == "platform" or walls.layer is tmx.tile_layers[0]
    return LayerTarget(TileLayer, passable_layer(tmx), PASSABLE_LAYERS[mode], index)


def is_passable(tmx: TmxMap, row: TerrainRow) -> bool:
    """Whether it is painted on `passable_layer`, and not among the walls."""
    return row.is_battle_ground and row.blocks != "all" if mode_of(tmx) == "battle" else bool(row.climb_speed)


def passable_layer(tmx: TmxMap) -> TileLayer | None:
    return tmx.find_layer(PASSABLE_LAYERS[mode_of(tmx)], TileLayer)


def stamp_target(tmx: TmxMap, current: Layer | None, stamp: Stamp | None) -> LayerTarget[TileLayer]:
    """By what the stamp is: terrain, an obstacle, a battle's floor, or else decoration."""
    if stamp and stamp.is_terrain:
        return terrain_target(tmx, current)
    if stamp and stamp.is_obstacle:
        solid = [it for it in tmx.tile_layers if is_solid(it) and plain_name(it.name) != TERRAIN_LAYER]
        name = unused_name(tmx, _OBSTACLES_LAYER)
        return LayerTarget(
            TileLayer, solid[-1] if solid else None, name, _above_tiles(tmx), new_is_solid=True
        )
    if stamp and stamp.is_floor and mode_of(tmx) == "battle":
        return LayerTarget(TileLayer, floor_layer(tmx), unused_name(tmx, _FLOOR_LAYER), 0)
    return _decoration_target(tmx, current)


def _decoration_target(tmx: TmxMap, current: Layer | None) -> LayerTarget[TileLayer]:
    """The current layer if it is an ordinary one, else the nearest behind the terrain, else a new one."""
    layers = tmx.tile_layers
    ordinary = [it for it in layers if is_decoration(tmx, it)]
    if isinstance(current, TileLayer) and current in ordinary:
        return LayerTarget(TileLayer, current)
    # Seen from above, decoration hangs on the walls, so in battles it goes over them.
    first_solid = next((it for it in layers if is_solid(it)), None) if mode_of(tmx) == "platform" else None
    behind = layers[: layers.index(first_solid)] if first_solid else layers
    usable = [it for it in ordinary if not it.flag("foreground") and it.parallax == (1, 1)]
    if best := max(reversed(usable), key=lambda it: (not refusal([it]), it in behind), default=None):
        return LayerTarget(TileLayer, best)
    index = tmx.layers.index(first_solid) if first_solid in tmx.layers and first_solid else _above_tiles(tmx)
    return LayerTarget(TileLayer, None, unused_name(tmx, _DECORATION_LAYER), index)


def things_target(tmx: TmxMap, current: Layer | None) -> LayerTarget[ObjectLayer]:
    """The current layer if it holds objects, else the one named `things`, else a new one."""
    if isinstance(current, ObjectLayer):
        return LayerTarget(ObjectLayer, current)
    named = tmx.find_layer(_THINGS_LAYER, ObjectLayer)
    others = [layer for layer in tmx.object_layers if layer.parallax == (1, 1) and not refusal([layer])]
    return LayerTarget(ObjectLayer, named or next(reversed(others), None), _THINGS_LAYER)


def showing_target(
    tmx: TmxMap, current: Layer | None, corners: tuple[Point, Point]
) -> LayerTarget[TileLayer]:
    """To erase, pick or select from: the current layer if it has tiles there, else the top one that has."""
    others = [
        it
        for it in reversed(tmx.tile_layers)
        if it.visible and it.parallax == (1, 1) and it is not floor_layer(tmx)
    ]
    others.sort(key=lambda layer: layer.locked)
    for layer in (current, *others):
        if isinstance(layer, TileLayer) and layer.visible:
            target = LayerTarget(TileLayer, layer)
            (left, top), (right, bottom) = (target.cell_at(tmx, corner) for corner in corners)
            if layer.read(Area(left, top, right - left + 1, bottom - top + 1)).any():
                return target
    if isinstance(current, TileLayer) and current is not passable_layer(tmx):
        return LayerTarget(TileLayer, current)
    return terrain_target(tmx, current)


def unused_name(tmx: TmxMap, name: str) -> str:
    taken = {plain_name(layer.name) for layer in tmx.all_layers}
    names = (name, *(f"{name} {number}" for number in range(2, len(taken) + 3)))
    return next(it for it in names if plain_name(it) not in taken)


def is_decoration(tmx: TmxMap, layer: TileLayer) -> bool:
    return not (_is_terrain(layer) or layer is floor_layer(tmx))


def _is_terrain(layer: TileLayer) -> bool:
    """Whether a prop put on it would collide, or take the place of something that does."""
    nearest = next(iter(layer_names(layer)), NO_TERRAIN)
    return nearest != NO_TERRAIN or plain_name(layer.name) in PASSABLE_LAYERS.values()


def floor_layer(tmx: TmxMap) -> TileLayer | None:
    """A battle's lowest layer lies under every cell, so it is edited only when it is chosen."""
    lowest = next(iter(tmx.tile_layers), None)
    others = _DECORATION_LAYER, *PASSABLE_LAYERS.values()
    is_floor = lowest and not is_solid(lowest) and plain_name(lowest.name) not in others
    return lowest if is_floor and mode_of(tmx) == "battle" else None


def _above_tiles(tmx: TmxMap) -> int:
    ordinary = (
        index
        for index, layer in enumerate(tmx.layers, 1)
        if not isinstance(layer, ObjectLayer) and not layer.flag("foreground")
    )
    return max(ordinary, default=0)
