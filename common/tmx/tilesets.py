"""What a tileset says about its tiles. Their pixels are the renderer's business."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from common.errors import InputError
from common.text import msg
from common.tmx.geometry import Area, Point, placed
from common.tmx.markup import Element, new_element
from common.tmx.properties import Properties
from common.tmx.references import Base
from common.tmx.schema import check_file, read_points

Colour = tuple[int, int, int, int]

_ALIGNMENTS = {
    vertical + horizontal or "center": (x, y)
    for vertical, y in (("top", 0.0), ("", 0.5), ("bottom", 1.0))
    for horizontal, x in (("left", 0.0), ("", 0.5), ("right", 1.0))
}


def read_colour(text: str) -> Colour | None:
    """Red, green, blue and alpha from Tiled's `#RRGGBB` or `#AARRGGBB`."""
    try:
        alpha, red, green, blue = bytes.fromhex(text.strip().removeprefix("#")).rjust(4, b"\xff")
    except ValueError:
        return None
    return (red, green, blue, alpha) if len(text) >= 6 else None


@dataclass(frozen=True, slots=True)
class Image:
    """A picture in a file, or embedded in base64. Its declared size may be out of date, or 0."""

    path: Path | None
    embedded: str
    width: int
    height: int
    colour_key: Colour | None

    @classmethod
    def of(cls, owner: Element, base: Base) -> "Image | None":
        element = owner.find("image") or Element("image")
        source, data = element.get("source"), element.find("data")
        if not (source or data):
            return None
        return cls(
            base.locate(source) if source else None,
            data.text if data else "",
            element.integer("width"),
            element.integer("height"),
            read_colour(element.get("trans")),
        )

    @property
    def is_empty(self) -> bool:
        """Embedded, but with no data. Tiled reads it without complaint."""
        return not (self.path or self.embedded.strip())


class Frame(NamedTuple):
    tile_id: int
    milliseconds: int


@dataclass(frozen=True, slots=True)
class Tile:
    """A tile that its tileset describes. `image` and `part` belong to tiles of a collection."""

    id: int
    class_name: str
    probability: float
    image: Image | None
    part: Area | None
    frames: tuple[Frame, ...]
    element: Element

    @property
    def properties(self) -> Properties:
        return Properties([self.element])

    @property
    def shapes(self) -> list[tuple[str, list[Point]]]:
        """What Tiled's collision editor drew on it: each shape's kind and outline, from its top left."""
        return [_collision_shape(it) for it in self.element.find_all("objectgroup", "object")]


@dataclass(frozen=True, slots=True, eq=False)
class TerrainSet:
    """Each tile's colours, clockwise from its top edge: edge, corner, edge, … 0 is none."""

    name: str
    colours: tuple[str, ...]
    tiles: dict[int, tuple[int, ...]]


@dataclass(frozen=True, slots=True, eq=False)
class Tileset:
    """One that cannot be read has a `problem` and no tiles, but keeps its place among the ids."""

    first_gid: int
    name: str
    path: Path | None  # None if it is embedded.
    problem: InputError | None = None
    tile_width: int = 0
    tile_height: int = 0
    margin: int = 0
    spacing: int = 0
    columns: int = 0
    tile_count: int = 0
    image: Image | None = None  # None for a collection of images.
    offset: tuple[int, int] = (0, 0)
    alignment: Point = (0.0, 1.0)  # Where a tile object's position is, in fractions of its size.
    fits_grid: bool = False
    keeps_aspect: bool = False
    tiles: dict[int, Tile] = field(default_factory=dict)
    terrain_sets: tuple[TerrainSet, ...] = ()
    element: Element = field(default_factory=lambda: Element("tileset"), repr=False)

    @property
    def tile_ids(self) -> range | list[int]:
        return range(self.tile_count) if self.image else list(self.tiles)

    @property
    def images(self) -> list[Image]:
        return [self.image] if self.image else [tile.image for tile in self.tiles.values() if tile.image]

    def tile_size(self, tile_id: int) -> tuple[int, int]:
        tile = self.tiles.get(tile_id)
        if tile and tile.part:
            return tile.part.width, tile.part.height
        if tile and tile.image and tile.image.width > 0 and tile.image.height > 0:
            return tile.image.width, tile.image.height
        return self.tile_width, self.tile_height

    def tiles_across(self, width: int, height: int) -> tuple[int, int]:
        """The columns and rows of a sheet of that size. As in Tiled, only the first margin counts."""
        columns = tiles_fitting(width, self.tile_width, self.margin, self.spacing)
        return columns, tiles_fitting(height, self.tile_height, self.margin, self.spacing)


def tiles_fitting(side: int, tile_side: int, margin: int, spacing: int) -> int:
    return max(side - margin + spacing, 0) // (tile_side + spacing) if tile_side else 0


def sheet_element(
    path: Path, source: str, size: tuple[int, int], tile_size: tuple[int, int], margin: int, spacing: int
) -> Element:
    """A new tileset cut from the image at `path`, which the map calls `source`."""
    columns, rows = (
        tiles_fitting(side, tile, margin, spacing) for side, tile in zip(size, tile_size, strict=True)
    )
    if not columns * rows:
        raise InputError(path, msg("the image is smaller than one tile"))
    element = new_element(
        "tileset",
        new_element("image", source=source, width=size[0], height=size[1]),
        name=path.stem,
        tilewidth=tile_size[0],
        tileheight=tile_size[1],
        spacing=spacing or None,
        margin=margin or None,
        tilecount=columns * rows,
        columns=columns,
    )
    check_file(element, "tileset", path)
    return element


def read_tileset(element: Element, first_gid: int, base: Base, path: Path | None) -> Tileset:
    image = Image.of(element, base)
    width, height = element.integer("tilewidth"), element.integer("tileheight")
    margin, spacing = element.integer("margin"), element.integer("spacing")
    columns = tiles_fitting(image.width, width, margin, spacing) if image else 0
    rows = tiles_fitting(image.height, height, margin, spacing) if image else 0
    offset = element.find("tileoffset") or Element("tileoffset")
    tiles = [_tile(tile, base) for tile in element.find_all("tile")]
    return Tileset(
        first_gid=first_gid,
        name=element.get("name"),
        path=path,
        tile_width=width,
        tile_height=height,
        margin=margin,
        spacing=spacing,
        columns=columns or element.integer("columns"),
        tile_count=(columns * rows or element.integer("tilecount")) if image else len(tiles),
        image=image,
        offset=(offset.integer("x"), offset.integer("y")),
        alignment=_ALIGNMENTS.get(element.get("objectalignment"), _ALIGNMENTS["bottomleft"]),
        fits_grid=element.get("tilerendersize") == "grid",
        keeps_aspect=element.get("fillmode") == "preserve-aspect-fit",
        tiles={tile.id: tile for tile in tiles},
        terrain_sets=tuple(map(_terrain_set, element.find_all("wangsets", "wangset")))
        or _old_terrain(element),
        element=element,
    )


def _tile(element: Element, base: Base) -> Tile:
    image = Image.of(element, base)
    part = Area(*(element.integer(name) for name in Area._fields))
    frames = element.find_all("animation", "frame")
    return Tile(
        element.integer("id"),
        element.get("type") or element.get("class"),
        element.number("probability", 1.0),
        image,
        part if image and part.size else None,
        tuple(Frame(frame.integer("tileid"), frame.integer("duration")) for frame in frames),
        element,
    )


def _collision_shape(element: Element) -> tuple[str, list[Point]]:
    x, y, width, height = (element.number(name) for name in ("x", "y", "width", "height"))
    shape = next((it for it in element.children if it.tag != "properties"), Element("rectangle"))
    points = [(0.0, 0.0), (width, 0.0), (width, height), (0.0, height)]
    if shape.tag in ("point", "polygon", "polyline"):
        points = [] if shape.tag == "point" else read_points(shape)
    return shape.tag, placed(points, (x, y), element.number("rotation"))


def _terrain_set(element: Element) -> TerrainSet:
    tiles = {tile.integer("tileid"): _numbers(tile.get("wangid"), 0) for tile in element.find_all("wangtile")}
    return TerrainSet(
        element.get("name"),
        tuple(colour.get("name") for colour in element.find_all("wangcolor")),
        {tile_id: colours for tile_id, colours in tiles.items() if len(colours) == 8},
    )


def _old_terrain(element: Element) -> tuple[TerrainSet, ...]:
    """Before Tiled 1.5 a tile named the terrains at its corners, counting from 0."""
    names = tuple(terrain.get("name") for terrain in element.find_all("terraintypes", "terrain"))
    tiles: dict[int, tuple[int, ...]] = {}
    for tile in element.find_all("tile"):
        corners = [number + 1 for number in _numbers(tile.get("terrain"), -1)]
        if len(corners) == 4:
            tiles[tile.integer("id")] = (0, corners[1], 0, corners[3], 0, corners[2], 0, corners[0])
    return (TerrainSet(element.get("name"), names, tiles),) if names else ()


def _numbers(text: str, blank: int) -> tuple[int, ...]:
    parts = map(str.strip, text.split(","))
    return tuple(int(part) if part.isdecimal() and len(part) <= 3 else blank for part in parts)
