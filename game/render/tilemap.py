"""Draws any part of a map, for the game and for the editor's canvas.

Neighbouring layers that scroll together are painted together on square chunks, and the chunks near the view
are kept. So a frame is a few blits, whatever the size of the map.
"""

from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Flag, auto
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pygame

from common.errors import InputError
from common.tmx import Area, Box, Colour, ImageLayer, Layer, MapObject, ObjectLayer, Point, TileLayer, TmxMap
from game.render.endless import EndlessPainter
from game.render.images import clear_surface
from game.render.painters import ImagePainter, ObjectPainter, TilePainter
from game.render.stamps import nearest_pixel, unpremultiplied
from game.render.tile_animation import Clock
from game.render.tilesets import TileImages

_CHUNK = 256
_LOOKS_KEPT = 8
_UNLIKELY_COLOUR = 0xFE01FD
_VIEWS_KEPT = 3  # The view, the way back to it, and the minimap.

_Painter = TilePainter | ImagePainter | ObjectPainter
MapPart = tuple[TileLayer, Area] | MapObject
"""Some cells of a layer, or a tile object."""


class Layers(Flag):
    """What to draw. Actors go between `BEHIND` and `FOREGROUND`; `ALL` keeps the map's own order."""

    COLOUR = auto()
    ORDINARY = auto()
    FOREGROUND = auto()
    BEHIND = COLOUR | ORDINARY
    ALL = BEHIND | FOREGROUND


class _Look(NamedTuple):
    image: pygame.Surface | None  # Cropped to what is painted.
    x: int
    y: int


class _Chunk(NamedTuple):
    look: _Look
    clock: Clock  # It says for how long the animated tiles keep this look.
    looks: dict[tuple[int, ...], _Look]  # By the frames shown, for when they come round again.


@dataclass(slots=True)
class _Plane:
    """Layers that scroll together. Chunks go by zoom, column, row and whether they are packed."""

    parallax: Point
    ground: Colour | None = None  # The lowest plane takes in the map's colour, to save filling each frame.
    painters: list[_Painter] = field(default_factory=list)
    chunks: OrderedDict[tuple[float, int, int, bool], _Chunk] = field(default_factory=OrderedDict)
    capacity: int = 0

    def forget(self, box: Box) -> None:
        for zoom in {key[0] for key in self.chunks}:
            area = Area.around(Box(*(part * zoom for part in box))).grown(2)
            columns = range(area.x // _CHUNK, area.right // _CHUNK + 1)
            rows = range(area.y // _CHUNK, area.bottom // _CHUNK + 1)
            for key in [it for it in self.chunks if it[0] == zoom and it[1] in columns and it[2] in rows]:
                del self.chunks[key]

    def draw(self, surface: pygame.Surface, left: int, top: int, zoom: float, tick: int) -> None:
        clip = surface.get_clip()
        columns = range((left + clip.left) // _CHUNK, (left + clip.right - 1) // _CHUNK + 1)
        rows = range((top + clip.top) // _CHUNK, (top + clip.bottom - 1) // _CHUNK + 1)
        # SDL blits run-length packed surfaces many times faster, but rightly only on opaque ones.
        packed = not surface.get_masks()[3]
        chunks = self.chunks
        for row in rows:
            for column in columns:
                key = (zoom, column, row, packed)
                chunk = chunks.get(key)
                if chunk is None or not chunk.clock.first_tick <= tick < chunk.clock.end_tick:
                    chunk = chunks[key] = self._renew(chunk, key, Clock(tick))
                chunks.move_to_end(key)
                image, x, y = chunk.look
                if image:
                    surface.blit(image, (x - left, y - top))
        self.capacity = max(self.capacity, _VIEWS_KEPT * len(rows) * len(columns))
        while len(chunks) > self.capacity:
            chunks.popitem(last=False)

    def _renew(self, old: _Chunk | None, key: tuple[float, int, int, bool], clock: Clock) -> _Chunk:
        looks = old.looks if old else {}
        look = looks.get(tuple(map(clock.shown, old.clock.frames))) if old else None
        if look is None:
            look = self._paint(*key, clock)
            if len(looks) < _LOOKS_KEPT:
                looks[tuple(clock.frames.values())] = look
        return _Chunk(look, clock, looks)

    def _paint(self, zoom: float, column: int, row: int, packed: bool, clock: Clock) -> _Look:
        area = Area(column * _CHUNK, row * _CHUNK, _CHUNK, _CHUNK)
        image = self._blank()
        for painter in self.painters:
            painter.paint(image, area, zoom, clock)
        painted = image.get_rect() if self.ground else _painted_part(image)
        if painted.size != image.size:
            image = image.subsurface(painted).copy()
        if not self.ground and _is_translucent(image):
            image = unpremultiplied(image)
        if packed:
            _pack(image)
        return _Look(image if painted else None, area.x + painted.x, area.y + painted.y)

    def _blank(self) -> pygame.Surface:
        if not self.ground:
            return clear_surface((_CHUNK, _CHUNK))
        image = pygame.Surface((_CHUNK, _CHUNK), 0, 32)
        image.fill(self.ground[:3])
        return image


class MapRenderer:
    """It follows edits to the map by itself, and `TmxMap.reread_links` too.

    `skip` picks the tile objects that someone else draws. `backdrop` may give another picture for an image
    layer's file and size, as a skin does. `smooth` blends the pixels of stretched and turned tiles.
    `endless` carries backdrops on above and below their pictures. `screen` is the size of the game's view:
    without parallax, backdrops then stand as the player sees them at the bottom left of the map.
    """

    def __init__(
        self,
        tmx: TmxMap,
        skip: Callable[[MapObject], bool] = lambda thing: False,
        backdrop: Callable[[Path, tuple[int, int]], pygame.Surface | None] | None = None,
        *,
        smooth: bool = False,
        endless: bool = False,
        screen: tuple[int, int] | None = None,
    ) -> None:
        self._images = TileImages(tmx)
        self._tmx = tmx
        self._skip = skip
        self._smooth = smooth
        self._endless = endless
        self._screen = screen
        self._backdrop = backdrop
        self._start_over()

    @property
    def images(self) -> TileImages:
        """The tiles' pixels, for a palette."""
        self._follow_edits()
        return self._images

    def problems(self) -> list[InputError]:
        """Everything that is drawn as a placeholder or not at all: missing, damaged or oversized files."""
        self._follow_edits()
        return self._tmx.problems() + self._images.problems()

    def draw(
        self,
        surface: pygame.Surface,
        top_left: Point,
        tick: int = 0,
        layers: Layers = Layers.ALL,
        *,
        zoom: float = 1,
        parallax: bool = True,
    ) -> None:
        """Draw over `surface` the view whose top left is that map pixel. The surface's clip is honoured.

        The surface is opaque or wholly clear.
        """
        self._follow_edits()
        planes = self._planes.get((layers, parallax))
        if planes is None:
            planes = self._planes[layers, parallax] = self._plan(layers, parallax)
        # As in Tiled up to 1.10, layers line up when the middle of the view is at the parallax origin.
        away_x = top_left[0] + surface.width / zoom / 2 - self._origin[0]
        away_y = top_left[1] + surface.height / zoom / 2 - self._origin[1]
        for plane in planes:
            left = top_left[0] - (1 - plane.parallax[0]) * away_x
            top = top_left[1] - (1 - plane.parallax[1]) * away_y
            if zoom > 1:
                _draw_enlarged(plane, surface, left, top, zoom, tick)
            else:
                plane.draw(surface, nearest_pixel(left * zoom), nearest_pixel(top * zoom), zoom, tick)

    def thumbnail(self, size: tuple[int, int]) -> pygame.Surface:
        """The whole map, in proportion and no larger than `size`. After an edit only its part is redone."""
        bounds = self._tmx.pixel_bounds
        width, height = max(bounds.width, 1), max(bounds.height, 1)
        zoom = min(size[0] / width, size[1] / height)
        surface = clear_surface((max(round(width * zoom), 1), max(round(height * zoom), 1)))
        self.draw(surface, (bounds.x, bounds.y), zoom=zoom, parallax=False)
        return surface

    def hide(self, part: MapPart, hidden: bool = True) -> None:
        """Leave a part out of what is drawn, or put it back. An edit to the map's layers puts all back."""
        if painter := self._painter_of(part):
            (self._hidden.add if hidden else self._hidden.discard)(part)
            painter.hide(_within_layer(part), hidden)
            self._forget(painter, painter.box_of(_within_layer(part)))

    def show_all(self) -> None:
        for part in list(self._hidden):
            self.hide(part, False)

    def area_of(self, part: MapPart) -> Area:
        """The map pixels that a part may cover."""
        painter = self._painter_of(part)
        return Area.around(painter.box_of(_within_layer(part))) if painter else Area(0, 0, 0, 0)

    def picture_of(self, part: MapPart, area: Area, tick: int = 0) -> pygame.Surface:
        """Some map pixels with nothing in them but a part, hidden or not."""
        picture = clear_surface((area.width, area.height))
        if painter := self._painter_of(part):
            painter.paint(picture, area, 1, Clock(tick), _within_layer(part))
        return unpremultiplied(picture)

    def _painter_of(self, part: MapPart) -> TilePainter | ObjectPainter | None:
        self._follow_edits()
        layer = part[0] if isinstance(part, tuple) else part.layer
        if layer and layer not in self._painters:
            self._painter_for(layer, parallax=True)
        return self._painters.get(layer) if layer else None

    def _start_over(self) -> None:
        self._hidden: set[MapPart] = set()
        self._revision = self._tmx.revision
        self._origin = self._tmx.parallax_origin
        self._painters: dict[Layer, TilePainter | ObjectPainter] = {}
        self._planes: dict[tuple[Layers, bool], list[_Plane]] = {}

    def _follow_edits(self) -> None:
        if self._revision == self._tmx.revision:
            return
        touched = self._tmx.touched_since(self._revision)
        self._revision = self._tmx.revision
        if touched.files:
            self._images = TileImages(self._tmx)
        if touched.structure:
            self._start_over()
            return
        for layer, cells in touched.cells:
            if isinstance(painter := self._painters.get(layer), TilePainter):
                self._forget(painter, painter.update(cells))
        for painter in self._painters.values():
            if isinstance(painter, ObjectPainter):
                for box in [box for thing in touched.objects for box in painter.update(thing)]:
                    self._forget(painter, box)

    def _forget(self, painter: _Painter, box: Box) -> None:
        for planes in self._planes.values():
            for plane in planes:
                if painter in plane.painters:
                    plane.forget(box)

    def _plan(self, layers: Layers, parallax: bool) -> list[_Plane]:
        ground = self._tmx.background if Layers.COLOUR in layers else None
        planes: list[_Plane] = []
        for layer in self._tmx.all_layers:
            kind = Layers.FOREGROUND if layer.flag("foreground") else Layers.ORDINARY
            if kind not in layers or not layer.visible:
                continue
            if painter := self._painter_for(layer, parallax):
                speed = layer.parallax if parallax else (1.0, 1.0)
                if not planes or planes[-1].parallax != speed:
                    planes.append(_Plane(speed, None if planes else ground))
                planes[-1].painters.append(painter)
        return planes or ([_Plane((1.0, 1.0), ground)] if ground else [])

    def _painter_for(self, layer: Layer, parallax: bool) -> _Painter | None:
        if isinstance(layer, ImageLayer) and (image := self._images.picture(layer)):
            path = layer.image and layer.image.path
            other = self._backdrop(path, image.size) if self._backdrop and path else None
            painter = EndlessPainter if self._endless and EndlessPainter.suits(layer) else ImagePainter
            return painter(layer, other or image, layer.offset if parallax else self._still_offset(layer))
        if layer not in self._painters:
            if isinstance(layer, TileLayer):
                self._painters[layer] = TilePainter(self._tmx, layer, self._images, self._smooth)
            elif isinstance(layer, ObjectLayer):
                self._painters[layer] = ObjectPainter(layer, self._images, self._skip, self._smooth)
        return self._painters.get(layer)

    def _still_offset(self, layer: ImageLayer) -> Point:
        if not self._screen:
            return layer.offset
        bounds = self._tmx.pixel_bounds
        middle = bounds.x + self._screen[0] / 2, bounds.bottom - self._screen[1] / 2
        x, y = (
            layer.offset[axis]
            - nearest_pixel((layer.parallax[axis] - 1) * (middle[axis] - self._origin[axis]))
            for axis in (0, 1)
        )
        return x, y


def _within_layer(part: MapPart) -> Any:
    """What its layer's painter knows it by, whichever kind of painter that is."""
    return part[1] if isinstance(part, tuple) else part


def _pack(image: pygame.Surface) -> None:
    """Even an opaque surface blits faster packed, and SDL packs one only if it has a colour key."""
    if image.get_masks()[3]:
        image.set_alpha(255, pygame.RLEACCEL)
    elif not (pygame.surfarray.pixels2d(image) & 0x00FF_FFFF == _UNLIKELY_COLOUR).any():
        image.set_colorkey(_UNLIKELY_COLOUR, pygame.RLEACCEL)


def _is_translucent(image: pygame.Surface) -> bool:
    """Whether any pixel is neither opaque nor clear."""
    return bool((pygame.surfarray.pixels2d(image) - 0x0100_0000 < 0xFE00_0000).any())


def _painted_part(image: pygame.Surface) -> pygame.Rect:
    """What `get_bounding_rect` gives, which is many times slower on a surface that is mostly clear."""
    shown = pygame.surfarray.pixels2d(image).T > 0x00FF_FFFF
    rows, columns = (np.flatnonzero(shown.any(axis=axis)).tolist() for axis in (1, 0))
    if not rows:
        return pygame.Rect(0, 0, 0, 0)
    return pygame.Rect(columns[0], rows[0], columns[-1] + 1 - columns[0], rows[-1] + 1 - rows[0])


def _draw_enlarged(
    plane: _Plane, surface: pygame.Surface, left: float, top: float, zoom: float, tick: int
) -> None:
    """Drawn small and then enlarged, since chunks of enlarged pixels would only cost memory."""
    clip = surface.get_clip()
    seen = Area.around(Box(left + clip.x / zoom, top + clip.y / zoom, clip.width / zoom, clip.height / zoom))
    small = clear_surface((seen.width, seen.height))
    plane.draw(small, seen.x, seen.y, 1, tick)
    x, y = round((seen.x - left) * zoom), round((seen.y - top) * zoom)
    size = round((seen.right - left) * zoom) - x, round((seen.bottom - top) * zoom) - y
    surface.blit(pygame.transform.scale(small, size), (x, y))
