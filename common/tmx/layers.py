"""The tree of layers. Looks that a group passes on (`offset`, `opacity`, …) are given with its share in."""

import math
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

from common.tmx.cells import CHUNK_SIDE, StoredCells
from common.tmx.geometry import Area, Box, Gids, Point, cut
from common.tmx.history import Step
from common.tmx.markup import Element, new_element
from common.tmx.objects import MapObject
from common.tmx.properties import PropertyOwner
from common.tmx.references import absolute
from common.tmx.schema import check_numbers
from common.tmx.tilesets import Colour, Image, read_colour

if TYPE_CHECKING:
    from common.tmx.document import TmxMap

_WHITE = (255, 255, 255, 255)
_FASTEST = 1000.0  # Parallax multiplies through groups, and could overflow.


class Layer(PropertyOwner):
    """It stays the same Python object through edits, removal and undo."""

    def __init__(self, tmx: "TmxMap", element: Element) -> None:
        super().__init__(element, tmx._history)
        self._tmx = tmx

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name!r}>"

    @property
    def id(self) -> int:
        return self._element.integer("id")

    @property
    def name(self) -> str:
        return self._element.get("name")

    @property
    def parent(self) -> "GroupLayer | None":
        parent = self._element.parent and self._tmx._layers.get(self._element.parent)
        return parent if isinstance(parent, GroupLayer) else None

    @property
    def own_visible(self) -> bool:
        return self._element.flag("visible", True)

    @property
    def own_locked(self) -> bool:
        return self._element.flag("locked")

    @property
    def own_offset(self) -> Point:
        return self._element.number("offsetx"), self._element.number("offsety")

    @property
    def own_opacity(self) -> float:
        return min(max(self._element.number("opacity", 1.0), 0.0), 1.0)

    @property
    def own_parallax(self) -> Point:
        return self._element.number("parallaxx", 1.0), self._element.number("parallaxy", 1.0)

    @property
    def visible(self) -> bool:
        return all(layer.own_visible for layer in self._lineage())

    @property
    def locked(self) -> bool:
        return any(layer.own_locked for layer in self._lineage())

    @property
    def opacity(self) -> float:
        return math.prod(layer.own_opacity for layer in self._lineage())

    @property
    def offset(self) -> Point:
        x, y = self.own_offset
        parent = self.parent
        above_x, above_y = parent.offset if parent else (0, 0)
        return x + above_x, y + above_y

    @property
    def parallax(self) -> Point:
        x, y = (math.prod(layer.own_parallax[axis] for layer in self._lineage()) for axis in (0, 1))
        return min(max(x, -_FASTEST), _FASTEST), min(max(y, -_FASTEST), _FASTEST)

    @property
    def tint(self) -> Colour:
        tints = [read_colour(layer._element.get("tintcolor")) or _WHITE for layer in self._lineage()]
        red, green, blue, alpha = (
            round(255 * math.prod(part / 255 for part in channel)) for channel in zip(*tints, strict=True)
        )
        return red, green, blue, alpha

    def flag(self, name: str) -> bool:
        """Whether a property such as `solid` is true here or, failing a value, on the nearest group."""
        return next((it.properties.flag(name) for it in self._lineage() if name in it.properties), False)

    def rename(self, name: str) -> None:
        self._set(name=name)

    def set_visible(self, visible: bool) -> None:
        if visible != self.own_visible:
            self._set(visible=None if visible else 0)

    def set_locked(self, locked: bool) -> None:
        if locked != self.own_locked:
            self._set(locked=1 if locked else None)

    def set_opacity(self, opacity: float) -> None:
        self._set(opacity=None if opacity == 1 else opacity)

    def set_offset(self, x: float, y: float) -> None:
        # Both or neither: Tiled ignores an image layer's offsety when it has no offsetx.
        self._set(offsetx=x if x or y else None, offsety=y if x or y else None)

    def set_parallax(self, x: float, y: float) -> None:
        self._set(parallaxx=None if x == 1 else x, parallaxy=None if y == 1 else y)

    def move(self, index: int, parent: "GroupLayer | None" = None) -> None:
        """Put it at `index`, counted from the bottom, among the layers of a group or of the map."""
        if parent and self in parent._lineage():
            raise ValueError("a group cannot be put inside itself")
        siblings = parent.layers if parent else self._tmx.layers
        if siblings[index : index + 1] != [self]:
            self._tmx._place_layer(self._element, parent, index)

    def remove(self) -> None:
        self._history.remove(self._element, self._element)

    def _lineage(self) -> Iterator["Layer"]:
        layer: Layer | None = self
        while layer:
            yield layer
            layer = layer.parent


class GroupLayer(Layer):
    @property
    def layers(self) -> list[Layer]:
        """From the bottom up."""
        return self._tmx._layers_in(self._element)


class ImageLayer(Layer):
    @property
    def image(self) -> Image | None:
        return Image.of(self._element, self._tmx._links.base)

    @property
    def repeat(self) -> tuple[bool, bool]:
        return self._element.flag("repeatx"), self._element.flag("repeaty")

    @property
    def own_offset(self) -> Point:
        number = self._element.number  # Before Tiled 0.15 the place was given as x and y.
        return number("offsetx", number("x")), number("offsety", number("y"))

    def set_offset(self, x: float, y: float) -> None:
        self._set(x=None, y=None)
        super().set_offset(x, y)

    def set_image(self, path: Path, size: tuple[int, int]) -> None:
        for old in self._element.find_all("image"):
            self._history.remove(self._element, old)
        source = self._tmx._links.base.refer(absolute(path))
        image = new_element("image", source=source, width=size[0], height=size[1])
        self._history.insert(self._element, self._element, 0, image)

    def set_repeat(self, x: bool, y: bool) -> None:
        self._set(repeatx=1 if x else None, repeaty=1 if y else None)


class ObjectLayer(Layer):
    @property
    def objects(self) -> list[MapObject]:
        return [self._tmx._object(element) for element in self._element.find_all("object")]

    @property
    def sorts_by_y(self) -> bool:
        """Whether lower objects are drawn over higher ones, rather than later over earlier."""
        return self._element.get("draworder") != "index"

    def add_object(
        self,
        class_name: str,
        place: Point | Box,
        *,
        name: str = "",
        properties: Mapping[str, bool | float | str] | None = None,
    ) -> MapObject:
        """Add a point, or a rectangle if `place` is a `Box`, in map pixels."""
        x, y = self.offset
        element = new_element(
            "object",
            *([] if isinstance(place, Box) else [Element("point")]),
            id=self._tmx._take_object_ids(1),
            name=name or None,
            type=class_name or None,
            x=place[0] - x,
            y=place[1] - y,
            **({"width": place.width, "height": place.height} if isinstance(place, Box) else {}),
        )
        added = self._append(element)
        for key, value in (properties or {}).items():
            added.set_property(key, value)
        return added

    def _append(self, element: Element) -> MapObject:
        check_numbers(element, self._tmx.path)
        self._history.insert(element, self._element, len(self._element.children), element)
        return self._tmx._object(element)


class TileLayer(Layer):
    """Cells are addressed as on the map, so x and y may be negative on an infinite one."""

    def __init__(self, tmx: "TmxMap", element: Element) -> None:
        super().__init__(tmx, element)
        root = tmx._element
        size = Area(0, 0, *(element.integer(side, root.integer(side)) for side in ("width", "height")))
        self._stored = StoredCells(element.find("data") or Element("data"), size, tmx.infinite)
        self._grid = self._stored.gids, self._stored.bounds

    @property
    def bounds(self) -> Area:
        """The cells that `gids` covers: the map's, unless that is infinite."""
        return self._grid[1]

    @property
    def gids(self) -> Gids:
        """A read-only view, by row and then column, with the flip bits."""
        view = self._grid[0].view()
        view.flags.writeable = False
        return view

    def gid_at(self, x: int, y: int) -> int:
        gids, bounds = self._grid
        return int(gids[y - bounds.y, x - bounds.x]) if bounds.contains(x, y) else 0

    def read(self, area: Area) -> Gids:
        """A copy of any area; cells outside the layer are 0."""
        return cut(*self._grid, area)

    def write(self, x: int, y: int, gids: ArrayLike, where: ArrayLike = True) -> None:
        """Set one cell, or a block with its top left there, but only `where` a mask is true.

        An infinite map grows to take it, and a finite one drops what falls outside.
        """
        block, mask = np.broadcast_arrays(np.atleast_2d(np.asarray(gids, np.uint32)), np.asarray(where, bool))
        area = Area(x, y, block.shape[1], block.shape[0])
        if self._tmx.infinite and block[mask].any():
            self._grow(area)
        inside = area.intersection(self.bounds)
        if not inside.size:
            return
        current = self._grid[0][inside.within(self.bounds)]
        other = np.where(mask[inside.within(area)], block[inside.within(area)], current)

        def swap() -> None:
            current[:], other[:] = other, current.copy()

        if not np.array_equal(current, other):
            if not self._stored.data.parent:
                self._store()
            self._history.do(Step(swap, self._element, inside))

    def _decode(self) -> None:
        self._stored.decode(self._tmx.path)
        self._grid = self._stored.gids.copy(), self._stored.bounds

    def _store(self) -> None:
        """Give a layer that has no `<data>` somewhere to keep its tiles."""
        self._stored.data.attributes = {"encoding": "csv"}
        self._history.insert(self._element, self._element, len(self._element.children), self._stored.data)

    def _grow(self, area: Area) -> None:
        left, top = area.x - area.x % CHUNK_SIDE, area.y - area.y % CHUNK_SIDE
        right, bottom = area.right + -area.right % CHUNK_SIDE, area.bottom + -area.bottom % CHUNK_SIDE
        if area.intersection(self.bounds) != area:
            bounds = self.bounds.union(Area(left, top, right - left, bottom - top))
            self._tmx._allow_cells(bounds.size - self.bounds.size, self._tmx.bounds.union(bounds))
            self._history.assign(self._element, self, "_grid", (self.read(bounds), bounds))

    def _reframe(self, area: Area) -> None:
        self._history.assign(self._element, self, "_grid", (self.read(area), area._replace(x=0, y=0)))
        self._set(width=area.width, height=area.height)


LAYER_TYPES: dict[str, type[Layer]] = {
    "layer": TileLayer,
    "objectgroup": ObjectLayer,
    "imagelayer": ImageLayer,
    "group": GroupLayer,
}
