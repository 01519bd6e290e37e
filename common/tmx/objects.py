"""An object on a map, with what it inherits from its template and its tile."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from common.text import plain_name
from common.tmx.geometry import FLIP_DIAGONAL, GID_MASK, Box, Point, placed
from common.tmx.links import Template
from common.tmx.markup import Element, attribute_text, new_element
from common.tmx.properties import Properties, PropertyOwner
from common.tmx.schema import read_points
from common.tmx.tilesets import Tile, Tileset

if TYPE_CHECKING:
    from common.tmx.document import TmxMap
    from common.tmx.layers import ObjectLayer

Shape = Literal["rectangle", "point", "ellipse", "capsule", "polygon", "polyline", "text", "tile"]

_SHAPES: dict[str, Shape] = {
    shape: shape for shape in ("point", "ellipse", "capsule", "polygon", "polyline", "text")
}
_NO_TEMPLATE = Template()


class MapObject(PropertyOwner):
    """It stays the same Python object through edits, removal and undo."""

    def __init__(self, tmx: "TmxMap", element: Element) -> None:
        super().__init__(element, tmx._history)
        self._tmx = tmx

    def __repr__(self) -> str:
        return f"<MapObject {self.id} {self.class_name!r}>"

    @property
    def id(self) -> int:
        """0 in maps from before Tiled numbered its objects."""
        return self._element.integer("id")

    @property
    def layer(self) -> "ObjectLayer | None":
        """None while it is removed, or its layer is."""
        return self._tmx._layer_holding(self._element)

    @property
    def name(self) -> str:
        return self._giver("name").get("name")

    @property
    def class_name(self) -> str:
        """Its own class, else its template's, else its tile's, as written."""
        for element in reversed(self._lineage):
            if name := element.get("type") or element.get("class"):
                return name
        tile = self._described_tile
        return tile.class_name if tile else ""

    @property
    def kind(self) -> str:
        """The class in the form in which names are compared."""
        return plain_name(self.class_name)

    @property
    def properties(self) -> Properties:
        """Its own over its template's, and those over its tile's."""
        return Properties([*self._ancestors, self._element])

    @property
    def inherited_properties(self) -> Properties:
        return Properties(self._ancestors)

    @property
    def own_properties(self) -> Properties:
        return Properties([self._element])

    @property
    def visible(self) -> bool:
        return self._giver("visible").flag("visible", True)

    @property
    def opacity(self) -> float:
        return min(max(self._giver("opacity").number("opacity", 1.0), 0.0), 1.0)

    @property
    def rotation(self) -> float:
        """Degrees clockwise about `position`."""
        return self._giver("rotation").number("rotation")

    @property
    def tile(self) -> tuple[Tileset, int, int] | None:
        """A tile object's tileset, tile id and flip bits. A template's tileset need not be the map's."""
        gid = self._element.integer("gid")
        tileset = self._tmx.tileset_of(gid) if gid else None
        if not gid & GID_MASK:
            template = self._template
            gid, tileset = template.gid if not gid else gid | template.gid & GID_MASK, template.tileset
        return (tileset, (gid & GID_MASK) - tileset.first_gid, gid & ~GID_MASK) if tileset else None

    @property
    def shape(self) -> Shape:
        if self.tile:
            return "tile"
        element = self._shape_element
        return _SHAPES[element.tag] if element else "rectangle"

    @property
    def text(self) -> str:
        """A text object's words."""
        element = self._shape_element
        return element.text if element and element.tag == "text" else ""

    @property
    def size(self) -> Point:
        """Width and height before rotation."""
        width, height = self._giver("width").number("width"), self._giver("height").number("height")
        if not (width and height) and (tile := self.tile):
            natural = tile[0].tile_size(tile[1])
            return width or natural[0] or self._tmx.tile_width, height or natural[1] or self._tmx.tile_height
        return width, height

    @property
    def position(self) -> Point:
        """Tiled's x and y, in map pixels: the offsets of its layer and groups are added."""
        layer = self.layer
        x, y = layer.offset if layer else (0, 0)
        return x + self._element.number("x"), y + self._element.number("y")

    @property
    def outline(self) -> list[Point]:
        """In map pixels: a point, a polygon's or a line's points, else the corners from the top left."""
        return placed(self._unplaced_outline(), self.position, self.rotation)

    @property
    def box(self) -> Box:
        return Box.around(self.outline)

    @property
    def feet(self) -> Point:
        """Where it stands: a point's own point, else the middle of the bottom edge."""
        box = self.box
        return box.x + box.width / 2, box.bottom

    @property
    def centre(self) -> Point:
        box = self.box
        return box.x + box.width / 2, box.y + box.height / 2

    def move_by(self, dx: float, dy: float) -> None:
        moves = {"x": dx, "y": dy}
        self._set(**{axis: round(self._element.number(axis) + by, 6) for axis, by in moves.items() if by})

    def move_to(self, feet: Point) -> None:
        x, y = self.feet
        self.move_by(feet[0] - x, feet[1] - y)

    def set_box(self, box: Box) -> None:
        """Size it, then put the top left of its box there."""
        if self.size != (box.width, box.height):
            self._set(width=box.width, height=box.height)
        now = self.box
        self.move_by(box.x - now.x, box.y - now.y)

    def set_points(self, points: Sequence[Point]) -> None:
        """Make it an unrotated polyline through these map pixels. Its first point is its position."""
        (x, y), (old_x, old_y) = points[0], self.position
        self.move_by(x - old_x, y - old_y)
        if self.rotation:
            self._set(rotation=0)
        text = " ".join(f"{attribute_text(a - x)},{attribute_text(b - y)}" for a, b in points)
        for shape in [child for child in self._element.children if child.tag in _SHAPES]:
            self._history.remove(self._element, shape)
        line = new_element("polyline", points=text)
        self._history.insert(self._element, self._element, len(self._element.children), line)

    def set_reference(self, name: str, other: "MapObject") -> None:
        """A property of Tiled's type `object`."""
        self.set_property(name, other.id)
        self._history.set(self._element, self._entries_named(name)[-1], type="object")

    def rename(self, name: str) -> None:
        self._set(name=name if name or self._template.objects else None)

    def set_class(self, name: str) -> None:
        # Only Tiled 1.9 wrote "class". Every version reads "type".
        spellings: list[str] = [it for it in ("type", "class") if it in self._element.attributes] or ["type"]
        self._set(**dict.fromkeys(spellings, name or None))

    def renumber(self) -> None:
        """Give it an id that no other object has."""
        self._set(id=self._tmx._take_object_ids(1))

    def remove(self) -> None:
        self._history.remove(self._element, self._element)

    @property
    def _template(self) -> Template:
        reference = self._element.get("template")
        return self._tmx._links.template(reference) if reference else _NO_TEMPLATE

    @property
    def _lineage(self) -> tuple[Element, ...]:
        return *self._template.objects, self._element

    @property
    def _described_tile(self) -> Tile | None:
        tile = self.tile
        return tile[0].tiles.get(tile[1]) if tile else None

    @property
    def _ancestors(self) -> tuple[Element, ...]:
        tile = self._described_tile
        return (tile.element, *self._template.objects) if tile else self._template.objects

    @property
    def _shape_element(self) -> Element | None:
        children = (child for element in reversed(self._lineage) for child in element.children)
        return next((child for child in children if child.tag in _SHAPES), None)

    def _giver(self, attribute: str) -> Element:
        """The element whose value of that attribute counts."""
        if attribute not in self._element.attributes:
            for element in reversed(self._template.objects):
                if attribute in element.attributes:
                    return element
        return self._element

    def _unplaced_outline(self) -> list[Point]:
        tile, shape = self.tile, self._shape_element
        if not tile and shape and shape.tag in ("point", "polygon", "polyline"):
            return (shape.tag != "point" and read_points(shape)) or [(0.0, 0.0)]
        width, height = self.size
        left = top = 0.0
        if tile:
            tileset, tile_id, flips = tile
            natural_width, natural_height = tileset.tile_size(tile_id)
            left = width * (tileset.offset[0] / (natural_width or 1) - tileset.alignment[0])
            top = height * (tileset.offset[1] / (natural_height or 1) - tileset.alignment[1])
            if flips & FLIP_DIAGONAL:
                top, width, height = top + height - width, height, width
        return [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]
