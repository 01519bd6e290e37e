"""The pixels of a map's tiles and image layers. What cannot be loaded is a problem, not a refusal."""

import base64
import math
from typing import NamedTuple

import pygame

from common.errors import InputError
from common.text import msg
from common.tmx import Image, ImageLayer, Tileset, TmxMap
from common.tmx.references import is_file
from game.render.images import clear_surface, decode_image, load_image
from game.render.pytmx_tileset import Picture, read_contents
from game.render.tile_animation import TileAnimation

_MAX_TILES = 262_144
_PLACEHOLDER_FILL = (60, 0, 20, 160)
_PLACEHOLDER_LINE = (255, 40, 120, 255)


class _Tiles(NamedTuple):
    pictures: dict[int, Picture]
    animations: dict[int, TileAnimation]


class TileImages:
    """Loads each image when it is first wanted."""

    def __init__(self, tmx: TmxMap) -> None:
        self._tmx = tmx
        self._images: dict[Image, pygame.Surface | None] = {}
        self._tilesets: dict[Tileset, _Tiles] = {}
        self._sheets: dict[Tileset, list[pygame.Surface]] = {}
        self._problems: list[InputError] = []

    def tile(self, tileset: Tileset, tile_id: int) -> pygame.Surface | None:
        """The tile as its tileset has it: not flipped, tinted or animated."""
        picture = self._tiles(tileset).pictures.get(tile_id)
        image = self._load(picture.image if picture else None)
        if picture and picture.part and image:
            part = image.get_rect().clip(picture.part)
            return image.subsurface(part) if part else None
        return image

    def animation(self, tileset: Tileset, tile_id: int) -> TileAnimation | None:
        return self._tiles(tileset).animations.get(tile_id)

    def sheet(self, tileset: Tileset) -> list[pygame.Surface]:
        """A sheet's tiles by id. As in Tiled, the image's real size counts, not the declared one."""
        if tileset not in self._sheets:
            ids = sorted(self._tiles(tileset).pictures) if tileset.image else []
            self._sheets[tileset] = [tile for it in ids if (tile := self.tile(tileset, it))]
        return self._sheets[tileset]

    def image_size(self, tileset: Tileset) -> tuple[int, int] | None:
        """A sheet's real one."""
        image = self._load(tileset.image)
        return image.size if image else None

    def picture(self, layer: ImageLayer) -> pygame.Surface | None:
        return self._load(layer.image)

    def problems(self) -> list[InputError]:
        """Load every image, and report those that are damaged or too large. The map reports missing ones."""
        for tileset in self._tmx.tilesets_in_use():
            self._tiles(tileset)
            for image in tileset.images:
                self._load(image)
        for layer in self._tmx.all_layers:
            if isinstance(layer, ImageLayer):
                self.picture(layer)
        return list(self._problems)

    def _tiles(self, tileset: Tileset) -> _Tiles:
        if tileset not in self._tilesets:
            sheet = self._load(tileset.image)
            size = sheet.size if sheet else (0, 0)
            if math.prod(tileset.tiles_across(*size)) > _MAX_TILES:
                cause = msg("more than the limit of {limit:,} tiles in one tileset", limit=_MAX_TILES)
                self._problems.append(InputError(tileset.path or self._tmx.path, cause))
                size = 0, 0
            pictures, frames = read_contents(tileset, size)
            animations = {tile_id: TileAnimation.of(it) for tile_id, it in frames.items()}
            self._tilesets[tileset] = _Tiles(pictures, animations)
        return self._tilesets[tileset]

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
        if image.is_empty or (image.path and not is_file(image.path)):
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


def placeholder(size: tuple[int, int]) -> pygame.Surface:
    """A crossed box, in place of a tile whose image is missing."""
    surface = clear_surface(size)
    box = surface.fill(_PLACEHOLDER_FILL)
    pygame.draw.rect(surface, _PLACEHOLDER_LINE, box, 1)
    pygame.draw.line(surface, _PLACEHOLDER_LINE, (0, 0), (box.width - 1, box.height - 1))
    pygame.draw.line(surface, _PLACEHOLDER_LINE, (box.width - 1, 0), (0, box.height - 1))
    return surface
