"""The pixels of a map's tiles and image layers. What cannot be loaded is a problem, not a refusal."""

import base64
from collections.abc import Callable
from xml.etree.ElementTree import Element, SubElement

import pygame
import pytmx

from common.errors import InputError
from common.text import msg
from common.tmx import Image, ImageLayer, Tileset, TmxMap
from common.tmx.references import is_file
from game.render.images import clear_surface, decode_image, load_image

_MAX_TILES = 262_144
_PLACEHOLDER_FILL = (60, 0, 20, 160)
_PLACEHOLDER_LINE = (255, 40, 120, 255)

_Cut = Callable[[tuple[int, int, int, int], object], pygame.Surface]


class TileImages:
    """Loads each image when it is first wanted."""

    def __init__(self, tmx: TmxMap) -> None:
        self._tmx = tmx
        self._images: dict[Image, pygame.Surface | None] = {}
        self._sheets: dict[Tileset, list[pygame.Surface]] = {}
        self._problems: list[InputError] = []

    def tile(self, tileset: Tileset, tile_id: int) -> pygame.Surface | None:
        """The tile as its tileset has it: not flipped, tinted or animated."""
        if tileset.image:
            tiles = self.sheet(tileset)
            return tiles[tile_id] if 0 <= tile_id < len(tiles) else None
        tile = tileset.tiles.get(tile_id)
        image = self._load(tile.image if tile else None)
        if tile and tile.part and image:
            part = image.get_rect().clip(tile.part)
            return image.subsurface(part) if part else None
        return image

    def sheet(self, tileset: Tileset) -> list[pygame.Surface]:
        """A sheet's tiles by id. As in Tiled, the image's real size counts, not the declared one."""
        if tileset not in self._sheets:
            image = self._load(tileset.image)
            columns, rows = tileset.tiles_across(*image.size) if image else (0, 0)
            if columns * rows > _MAX_TILES:
                cause = msg("more than the limit of {limit:,} tiles in one tileset", limit=_MAX_TILES)
                self._problems.append(InputError(tileset.path or self._tmx.path, cause))
                image = None
            self._sheets[tileset] = _cut(tileset, image, columns, rows) if image and columns * rows else []
        return self._sheets[tileset]

    def picture(self, layer: ImageLayer) -> pygame.Surface | None:
        return self._load(layer.image)

    def problems(self) -> list[InputError]:
        """Load every image, and report those that are damaged or too large. The map reports missing ones."""
        for tileset in self._tmx.tilesets_in_use():
            self.sheet(tileset)
            for image in tileset.images:
                self._load(image)
        for layer in self._tmx.all_layers:
            if isinstance(layer, ImageLayer):
                self.picture(layer)
        return list(self._problems)

    def _load(self, image: Image | None) -> pygame.Surface | None:
        if image is None:
            return None
        if image not in self._images:
            try:
                self._images[image] = self._read(image)
            except InputError as problem:
                self._images[image] = None
                self._problems.append(problem)
        return self._images[image]

    def _read(self, image: Image) -> pygame.Surface | None:
        if image.path and not is_file(image.path):
            return None
        try:
            embedded = base64.b64decode(image.embedded)
        except ValueError:
            raise InputError(self._tmx.path, msg("an embedded image is damaged")) from None
        surface = load_image(image.path) if image.path else decode_image(embedded, self._tmx.path)
        if image.colour_key:
            pixels = pygame.surfarray.pixels2d(surface)
            pixels[pixels == surface.map_rgb(image.colour_key[:3]) & 0xFFFF_FFFF] = 0
        return surface


def _cut(tileset: Tileset, sheet: pygame.Surface, columns: int, rows: int) -> list[pygame.Surface]:
    """Have pytmx cut a sheet. It sees only the tileset's geometry, because it rejects some properties."""
    sizes = {
        "firstgid": 1,
        "tilewidth": tileset.tile_width,
        "tileheight": tileset.tile_height,
        "margin": tileset.margin,
        "spacing": tileset.spacing,
    }
    root = Element("map")
    element = SubElement(root, "tileset", {name: str(value) for name, value in sizes.items()})
    # It adds the margin to the size that it is told, and would cut past the edge.
    width = columns * (tileset.tile_width + tileset.spacing) - tileset.spacing
    height = rows * (tileset.tile_height + tileset.spacing) - tileset.spacing
    SubElement(element, "image", source="sheet", width=str(width), height=str(height))

    def image_loader(*_: object, **__: object) -> _Cut:
        return lambda rect, flags: sheet.subsurface(rect)

    tiles = pytmx.TiledMap(image_loader=image_loader)
    tiles.filename = ""
    # It loads only the tiles that it has numbered, and numbers them in its own way.
    numbers = [tiles.register_gid(gid) for gid in range(1, columns * rows + 1)]
    tiles.parse_xml(root)
    return [tiles.images[number] for number in numbers]


def placeholder(size: tuple[int, int]) -> pygame.Surface:
    """A crossed box, in place of a tile whose image is missing."""
    surface = clear_surface(size)
    box = surface.fill(_PLACEHOLDER_FILL)
    pygame.draw.rect(surface, _PLACEHOLDER_LINE, box, 1)
    pygame.draw.line(surface, _PLACEHOLDER_LINE, (0, 0), (box.width - 1, box.height - 1))
    pygame.draw.line(surface, _PLACEHOLDER_LINE, (box.width - 1, 0), (0, box.height - 1))
    return surface
