"""A device's looks at the start of a stage, as Qt images."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QTransform

from common import measures
from common.errors import InputError
from common.measures import SUBPIXELS
from common.platformer.device import Device
from common.platformer.movement import Motion
from common.platformer.state import StageState
from common.tmx import Area, Box, Point
from editor.level.graphics.pictures import Picture, to_image
from editor.level.graphics.view import View, around
from game.render.looks import EMBLEM_SPRITE, look_bounds
from game.render.sprites import Sprites

_DARKEST_EMBLEM = 128  # Of 255. Anything darker is its plate or its shading.


class Emblem(NamedTuple):
    image: QImage
    colour: QColor


class LookImage(NamedTuple):
    """In map pixels. `image` has its top left at `corner`, and is repeated to cover `box`."""

    image: QImage
    corner: Point
    box: Box


class LookImages:
    def __init__(self, sprites: Sprites) -> None:
        self._sprites = sprites
        self._frames: dict[tuple[str, str, bool], Picture | None] = {}
        self._emblems: dict[str, Emblem | None] = {}

    def of(self, device: Device) -> list[LookImage]:
        images = []
        for look in device.looks(StageState(Motion(0, 0))):
            if frame := self.frame(look.sprite, look.pose, whole=bool(look.fill)):
                box = frame.box_at((look.x / SUBPIXELS, look.y / SUBPIXELS))
                covered = Box(*look_bounds(self._sprites, look)) if look.fill else box
                images.append(LookImage(frame.image, box[:2], covered))
        return images

    def emblem(self, pose: str) -> Emblem | None:
        """Its colour is read from the picture, so that it follows a project's own art."""
        if pose not in self._emblems:
            frame = self.frame(EMBLEM_SPRITE, pose, whole=False)
            self._emblems[pose] = frame and Emblem(frame.image, _main_colour(frame.image))
        return self._emblems[pose]

    def frame(self, sprite: str, pose: str, *, whole: bool) -> Picture | None:
        """`None` for a sprite that is missing or broken, which Problems reports."""
        if (key := (sprite, pose, whole)) not in self._frames:
            self._frames[key] = None
            try:
                frame, (x, y) = self._sprites.animation(sprite, pose).frame(0)
            except InputError:
                return None
            if seen := frame.get_rect() if whole else frame.get_bounding_rect():
                box = Box(seen.x - x, seen.y - y, *seen.size)
                self._frames[key] = Picture(to_image(frame.subsurface(seen)), box)
        return self._frames[key]


def draw_looks(painter: QPainter, view: View, images: Sequence[LookImage], shift: Point = (0, 0)) -> None:
    for image, corner, (x, y, width, height) in images:
        rect = view.rect(x + shift[0], y + shift[1], width, height)
        if corner == (x, y) and (width, height) == (image.width(), image.height()):
            painter.drawImage(rect, image)
        else:
            brush, origin = QBrush(image), view.point(corner[0] + shift[0], corner[1] + shift[1])
            brush.setTransform(QTransform(view.zoom, 0, 0, view.zoom, origin.x(), origin.y()))
            painter.fillRect(rect.intersected(QRectF(painter.window())), brush)


def composed(images: Sequence[LookImage]) -> Picture | None:
    if not images:
        return None
    box = Box(*Area.around(around([it.box for it in images])))
    image = QImage(int(box.width), int(box.height), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        draw_looks(painter, View(box, 1), images)
    return Picture(image, box)


def _main_colour(image: QImage) -> QColor:
    pixels = Counter(image.pixel(x, y) for x in range(image.width()) for y in range(image.height()))
    return QColor(max(pixels, key=lambda it: (QColor(it).value() >= _DARKEST_EMBLEM, pixels[it])))


def in_pixels(box: measures.Box) -> Box:
    left, top, right, bottom = (edge / SUBPIXELS for edge in box)
    return Box(left, top, right - left, bottom - top)
