"""Packs tiles on a sheet and describes it for Tiled."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import product
from pathlib import Path

import numpy as np
from lxml import etree
from PIL import Image

from assets.source.canvas import Canvas, save
from assets.source.fields import Mask, Point
from assets.source.places.spanish import SPANISH_NAMES
from common.tmx.autotile import ALONE

Ground = Callable[[Mask, int], Canvas]
"""Paints a tile amid its eight neighbours, given what is solid and the number of a variant."""

# Which neighbours are terrain, in Tiled's order: clockwise from the top.
Shape = tuple[int, ...]
_NEIGHBOURS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
_SHAPES: list[Shape] = [
    shape
    for shape in product((0, 1), repeat=8)
    if all(shape[corner] <= min(shape[corner - 1], shape[(corner + 1) % 8]) for corner in (1, 3, 5, 7))
]
# The shapes that come in long runs, where repetition would show, and how many more looks each has.
_VARIANTS: dict[Shape, int] = {
    (1, 1, 1, 1, 1, 1, 1, 1): 9,
    (0, 0, 1, 1, 1, 1, 1, 0): 7,
    (1, 1, 1, 0, 0, 0, 1, 1): 4,
    (1, 1, 1, 1, 1, 0, 0, 0): 3,
    (1, 0, 0, 0, 1, 1, 1, 1): 3,
    (0, 0, 1, 0, 0, 0, 1, 0): 4,
    (1, 0, 0, 0, 1, 0, 0, 0): 3,
}
_FRAME_MILLISECONDS = 130


def ground_tiles(draw: Ground, size: int) -> Iterator[tuple[Shape, Canvas]]:
    """Every shape that ground can take, and then more looks for the common ones."""
    variants = [(shape, n + 1) for shape, count in _VARIANTS.items() for n in range(count)]
    for shape, variant in [(shape, 0) for shape in _SHAPES] + variants:
        cells = np.ones((3, 3), dtype=bool)
        for (dx, dy), solid in zip(_NEIGHBOURS, shape, strict=True):
            cells[1 + dy, 1 + dx] = solid
        yield shape, draw(cells.repeat(size, 0).repeat(size, 1), variant).crop(size, size, size, size)


class Tileset:
    """Maps refer to tiles by their place, so a sheet's size is fixed and new tiles are added last."""

    def __init__(self, name: str, tile: int, columns: int, rows: int) -> None:
        self._name, self._tile, self._columns = name, tile, columns
        self._sheet = Image.new("RGBA", (columns * tile, rows * tile))
        self._taken = np.zeros((rows, columns), dtype=bool)
        self._tiles: dict[int, etree._Element] = {}
        self._sets = etree.Element("wangsets")

    def add_terrain(self, draw: Ground) -> None:
        """Add solid ground, as a terrain set with the sheet's name."""
        self.add_set(self._name, "solid", "mixed", ground_tiles(draw, self._tile), icon=len(_SHAPES))

    def add_set(
        self, name: str, colour: str, kind: str, tiles: Iterable[tuple[Shape, Canvas]], icon: int = 0
    ) -> list[int]:
        """Add a terrain set of one colour. `icon` counts among its own tiles."""
        shapes = {self.pack(picture)[0]: shape for shape, picture in tiles}
        shown = str(list(shapes)[icon])
        terrain = etree.SubElement(self._sets, "wangset", name=name, type=kind, tile=shown)
        etree.SubElement(terrain, "wangcolor", name=colour, color="#c23488", tile=shown, probability="1")
        for number, shape in shapes.items():
            etree.SubElement(terrain, "wangtile", tileid=str(number), wangid=",".join(map(str, shape)))
            if not any(shape):
                self.describe(number, ALONE, name_es=SPANISH_NAMES[name])
        return list(shapes)

    def add(self, kind: str, picture: Canvas | Sequence[Canvas], *, obstacle: bool = False) -> list[int]:
        """Add a stamp of one or more tiles, or its frames. The editor puts an obstacle on a solid layer."""
        frames = [self.pack(frame) for frame in ([picture] if isinstance(picture, Canvas) else picture)]
        for ids in zip(*frames, strict=True):
            if all(other.get("type") != kind for other in self._tiles.values()):
                self.describe(ids[0], name_es=SPANISH_NAMES[kind])
            self.describe(ids[0], kind)
            if obstacle:
                self.describe(ids[0], obstacle=True)
            if len(ids) > 1:
                self.animate(ids)
        return frames[0]

    def animate(self, frames: Sequence[int]) -> None:
        """Make the first of these tiles show each of them in turn."""
        animation = etree.SubElement(self.describe(frames[0]), "animation")
        for frame in frames:
            etree.SubElement(animation, "frame", tileid=str(frame), duration=str(_FRAME_MILLISECONDS))

    def describe(self, number: int, kind: str = "", **properties: str | int) -> etree._Element:
        """Give a tile a class, or more properties."""
        tile = self._tiles.setdefault(number, etree.Element("tile", id=str(number)))
        if kind:
            tile.set("type", kind)
        for name, value in properties.items():
            found = tile.find("properties")
            parent = etree.SubElement(tile, "properties") if found is None else found
            typed = {} if isinstance(value, str) else {"type": type(value).__name__}
            text = value if isinstance(value, str) else str(value).lower()
            etree.SubElement(parent, "property", {"name": name, **typed, "value": text})
        return tile

    def add_box(self, number: int, left: int, top: int, width: int, height: int) -> None:
        self._add_collision(number, x=left, y=top, width=width, height=height)

    def add_polygon(self, number: int, corners: Sequence[Point]) -> None:
        points = " ".join(f"{x},{y}" for x, y in corners)
        etree.SubElement(self._add_collision(number, x=0, y=0), "polygon", points=points)

    def _add_collision(self, number: int, **place: int) -> etree._Element:
        group = etree.SubElement(self.describe(number), "objectgroup", draworder="index")
        return etree.SubElement(group, "object", {"id": "1"} | {key: str(it) for key, it in place.items()})

    def pack(self, picture: Canvas) -> list[int]:
        """Put a picture in the first room that fits it, and return the numbers of its tiles."""
        across, down = picture.width // self._tile, picture.height // self._tile
        for row, column in np.ndindex(self._taken.shape):
            room = self._taken[row : row + down, column : column + across]
            if room.shape == (down, across) and not room.any():
                room[:] = True
                self._sheet.paste(picture.image(), (column * self._tile, row * self._tile))
                return [(row + y) * self._columns + column + x for y in range(down) for x in range(across)]
        raise ValueError(f"The {self._name} sheet is full")

    def save(self, folder: Path) -> None:
        source = f"{self._name}.png"
        save(self._sheet, folder / source)
        size, count = str(self._tile), str(self._taken.size)
        root = etree.Element("tileset", version="1.8", name=self._name, tilewidth=size, tileheight=size)
        root.attrib.update({"tilecount": count, "columns": str(self._columns)})
        width, height = map(str, self._sheet.size)
        etree.SubElement(root, "image", source=source, width=width, height=height)
        root.extend(tile for _, tile in sorted(self._tiles.items()))
        if len(self._sets):
            root.append(self._sets)
        text = etree.tostring(root, xml_declaration=True, encoding="UTF-8", pretty_print=True)
        (folder / f"{self._name}.tsx").write_bytes(text)
