"""How a sheet is cut into tiles."""

import re
from itertools import product
from typing import NamedTuple

import pygame

from common.errors import InputError
from common.limits import MAX_SHEET_TILES
from common.text import msg
from common.tmx.tilesets import tiles_fitting
from editor.level.model.shapes import Cell
from game.render.images import allow_image, clear_surface, resized

Size = tuple[int, int]

_USUAL_SIDES = (16, 32, 24, 48, 18, 8)
_USUAL_GAPS = ((0, 0), (0, 1), (1, 1), (0, 2), (1, 2), (2, 2))


class Grid(NamedTuple):
    sheet: Size
    tile: Size
    margin: int = 0
    spacing: int = 0

    @classmethod
    def guess(cls, name: str, sheet: Size, wanted: Size) -> "Grid":
        """The first that fits exactly: of a size in the file's name, the map's, or a usual one."""
        named = [(int(x), int(y)) for x, y in re.findall(r"(?<!\d)([1-9]\d?)x([1-9]\d?)(?!\d)", name)]
        tiles = *named, wanted, *((it, it) for it in _USUAL_SIDES)
        grids = (cls(sheet, tile, *gaps) for tile in tiles for gaps in _USUAL_GAPS)
        return next((it for it in grids if it.left_over == (it.margin, it.margin)), cls(sheet, wanted))

    @property
    def columns(self) -> int:
        return tiles_fitting(self.sheet[0], self.tile[0], self.margin, self.spacing)

    @property
    def rows(self) -> int:
        return tiles_fitting(self.sheet[1], self.tile[1], self.margin, self.spacing)

    @property
    def left_over(self) -> Size:
        """Pixels to the right of the last tile, and below it."""
        last = self.box((self.columns - 1, self.rows - 1))
        return self.sheet[0] - last.right, self.sheet[1] - last.bottom

    @property
    def divides(self) -> bool:
        return max(self.left_over) <= self.margin + self.spacing

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.columns and 0 <= cell[1] < self.rows

    def box(self, cell: Cell) -> pygame.Rect:
        x, y = (self.margin + at * (side + self.spacing) for at, side in zip(cell, self.tile, strict=True))
        return pygame.Rect((x, y), self.tile)

    def check(self) -> None:
        if not self.columns * self.rows:
            raise InputError(None, msg("the image is smaller than one tile"))
        if self.columns * self.rows > MAX_SHEET_TILES:
            raise InputError(None, msg("more than the limit of {limit:,} tiles", limit=MAX_SHEET_TILES))

    def scaled(self, image: pygame.Surface, tile: Size) -> tuple[pygame.Surface, "Grid"]:
        """Tile by tile, so that none bleeds into the next. Raises `InputError`."""
        grid = Grid((self.columns * tile[0], self.rows * tile[1]), tile)
        allow_image(grid.sheet, None)
        sheet, cells = clear_surface(grid.sheet), product(range(self.columns), range(self.rows))
        sheet.fblits((resized(image.subsurface(self.box(it)), tile), grid.box(it).topleft) for it in cells)
        return sheet, grid
