"""The game's pixels, as Qt shows them."""

import math
from typing import NamedTuple

import numpy as np
import pygame
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QIcon, QImage, QPainter, QPixmap

from common.errors import InputError
from common.tmx import Area, Box, Point, TmxMap
from editor import theme
from editor.level.graphics.view import View
from game.render.figures import figure
from game.render.images import clear_surface
from game.render.sprites import Sprites
from game.render.tilemap import MapRenderer

_SHARPEST_SCREEN = 3
_QT_MASKS = 0xFF0000, 0xFF00, 0xFF, 0
_OPAQUE = np.uint32(0xFF00_0000)


class Picture(NamedTuple):
    """A sprite's first frame, cropped. `box` is where it lies when its feet are at 0, 0."""

    image: QImage
    box: Box

    def box_at(self, feet: Point) -> Box:
        return self.box._replace(x=self.box.x + feet[0], y=self.box.y + feet[1])


def to_image(surface: pygame.Surface) -> QImage:
    """A copy of a 32-bit surface, opaque or not."""
    if surface.get_masks()[3]:
        pixels = pygame.image.tobytes(surface, "RGBA")
        image = QImage(pixels, *surface.size, QImage.Format.Format_RGBA8888)
        return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
    return QImage(pygame.image.tobytes(surface, "RGBX"), *surface.size, QImage.Format.Format_RGBX8888).copy()


def sprite_picture(
    sprites: Sprites, name: str, facing: int = 1, *, in_battle: bool = False
) -> Picture | None:
    """`None` for a sprite that is missing or broken, which Problems reports."""
    try:
        idle = figure(sprites, name) if in_battle else sprites.animation(name, "idle")
        frame, (x, y) = idle.frame(0, facing)
    except InputError:
        return None
    seen = frame.get_bounding_rect()
    return (
        Picture(to_image(frame.subsurface(seen)), Box(seen.x - x, seen.y - y, *seen.size)) if seen else None
    )


def pixel_icon(image: QImage, side: int, plate: QColor | None = None) -> QIcon:
    """Pixel art in a square: enlarged by a whole number if it fits, else shrunk smoothly."""
    icon, fit = QIcon(), side / max(image.width(), image.height(), 1)
    scale = min(math.floor(fit), 2) if fit >= 1 else fit
    for ratio in range(1, _SHARPEST_SCREEN + 1):
        room, size = side * ratio, (image.size() * (scale * ratio)).expandedTo(QSize(1, 1))
        crisp = image.scaled(image.size() * math.ceil(scale * ratio))
        scaled = crisp.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
        square = QPixmap(room, room)
        square.fill(plate or Qt.GlobalColor.transparent)
        with QPainter(square) as painter:
            painter.drawImage((room - scaled.width()) // 2, (room - scaled.height()) // 2, scaled)
        square.setDevicePixelRatio(ratio)
        for state in (QIcon.Mode.Normal, QIcon.Mode.Selected):
            icon.addPixmap(square, state)
    return icon


def draw_stamp(painter: QPainter, view: View, renderer: MapRenderer, part: Box, place: Point) -> None:
    """Paint `part` of a small map whose top left is at `place`."""
    scale = _scale(painter, view)
    area = Area.around(Box(*(side * scale for side in part)))
    if area.size:
        surface = clear_surface((area.width, area.height))
        x, y, width, height = (side / scale for side in area)
        renderer.draw(surface, (x, y), zoom=scale, parallax=False)
        painter.drawImage(view.rect(place[0] + x, place[1] + y, width, height), to_image(surface))


class MapPicture:
    """The renderer's picture of the view, kept while only the marks over it change."""

    def __init__(self) -> None:
        self._surface = pygame.Surface((0, 0), 0, 32, _QT_MASKS)
        self._showing: object = None

    def paint(
        self, painter: QPainter, view: View, tmx: TmxMap, renderer: MapRenderer, *, parallax: bool
    ) -> None:
        scale = _scale(painter, view)
        area = Area.around(Box(*(side * scale for side in view.visible)))
        x, y, width, height = (side / scale for side in area)
        showing = renderer, tmx.revision, area, scale, parallax
        if showing != self._showing:
            if self._surface.size != (area.width, area.height):
                self._surface = pygame.Surface((area.width, area.height), 0, 32, _QT_MASKS)
            self._surface.fill(theme.BASE.name())
            renderer.draw(self._surface, (x, y), zoom=scale, parallax=parallax)
            self._showing = showing
        # Qt's opaque format wants the spare byte full, and pygame leaves it as it falls.
        pixels = pygame.surfarray.pixels2d(self._surface).T
        pixels |= _OPAQUE
        image = QImage(pixels.data, area.width, area.height, QImage.Format.Format_RGB32)
        painter.drawImage(view.rect(x, y, width, height), image)


def _scale(painter: QPainter, view: View) -> float:
    """A map is drawn at the screen's own density, or at full size and then enlarged, so it stays sharp."""
    return min(view.zoom * painter.device().devicePixelRatioF(), 1)
