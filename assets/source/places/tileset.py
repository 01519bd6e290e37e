"""Packs tiles on a sheet and describes it for Tiled."""

from collections.abc import Callable, Sequence
from itertools import product
from pathlib import Path

import numpy as np
from lxml import etree
from PIL import Image

from assets.source.places.canvas import Canvas, save
from assets.source.places.fields import Mask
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


class Tileset:
    """Maps refer to tiles by their place, so a sheet's size is fixed and new tiles are added last."""

    def __init__(self, name: str, tile: int, columns: int, rows: int) -> None:
        self._name, self._tile, self._columns = name, tile, columns
        self._sheet = Image.new("RGBA", (columns * tile, rows * tile))
        self._taken = np.zeros((rows, columns), dtype=bool)
        self._tiles: dict[int, etree._Element] = {}
        self._terrain: dict[int, Shape] = {}

    def add_terrain(self, draw: Ground) -> None:
        variants = [(shape, n + 1) for shape, count in _VARIANTS.items() for n in range(count)]
        for shape, variant in [(shape, 0) for shape in _SHAPES] + variants:
            cells = np.ones((3, 3), dtype=bool)
            for (dx, dy), solid in zip(_NEIGHBOURS, shape, strict=True):
                cells[1 + dy, 1 + dx] = solid
            size = self._tile
            tile = draw(cells.repeat(size, 0).repeat(size, 1), variant).crop(size, size, size, size)
            (number,) = self._pack(tile)
            self._terrain[number] = shape
            if not any(shape):
                self._tiles[number] = etree.Element("tile", id=str(number), type=ALONE)
                _add_property(self._tiles[number], name="name_es", value=SPANISH_NAMES[self._name])

    def add(self, kind: str, picture: Canvas | Sequence[Canvas], *, obstacle: bool = False) -> None:
        """Add a stamp of one or more tiles, or its frames. The editor puts an obstacle on a solid layer."""
        frames = [picture] if isinstance(picture, Canvas) else picture
        for ids in zip(*map(self._pack, frames), strict=True):
            tile = etree.Element("tile", id=str(ids[0]), type=kind)
            if all(other.get("type") != kind for other in self._tiles.values()):
                _add_property(tile, name="name_es", value=SPANISH_NAMES[kind])
            self._tiles[ids[0]] = tile
            if obstacle:
                _add_property(tile, name="obstacle", type="bool", value="true")
            if len(ids) > 1:
                animation = etree.SubElement(tile, "animation")
                for frame in ids:
                    etree.SubElement(animation, "frame", tileid=str(frame), duration=str(_FRAME_MILLISECONDS))

    def _pack(self, picture: Canvas) -> list[int]:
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
        if self._terrain:
            sets = etree.SubElement(root, "wangsets")
            icon = str(len(_SHAPES))
            terrain = etree.SubElement(sets, "wangset", name=self._name, type="mixed", tile=icon)
            etree.SubElement(terrain, "wangcolor", name="solid", color="#c23488", tile=icon, probability="1")
            for number, shape in self._terrain.items():
                etree.SubElement(terrain, "wangtile", tileid=str(number), wangid=",".join(map(str, shape)))
        text = etree.tostring(root, xml_declaration=True, encoding="UTF-8", pretty_print=True)
        (folder / f"{self._name}.tsx").write_bytes(text)


def _add_property(tile: etree._Element, **attributes: str) -> None:
    found = tile.find("properties")
    etree.SubElement(etree.SubElement(tile, "properties") if found is None else found, "property", attributes)
