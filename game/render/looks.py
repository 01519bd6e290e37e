"""Draws what a device says that it looks like, for the game and for the editor's canvas."""

import math
from collections.abc import Sequence

from pygame import Rect, Surface

from common.measures import SUBPIXELS, Box
from common.platformer.device import Look
from game.render.sprites import Sprites
from game.render.stamps import nearest_pixel

EMBLEM_SPRITE = "mark"
_EMBLEMS = 8
_BOB_HEIGHT, _BOB_PACE = 3, 14


def draw_look(surface: Surface, sprites: Sprites, look: Look, camera: tuple[int, int], tick: int = 0) -> None:
    """`camera` is the map pixel at the surface's top left. The surface's clip is honoured."""
    animation, age = sprites.animation(look.sprite, look.pose), tick - look.since
    x, y = to_pixel(look.x) - camera[0], to_pixel(look.y) - camera[1]
    if look.fill is None:
        bob = _BOB_HEIGHT * (1 + math.sin(tick / _BOB_PACE)) / 2 if look.bobs else 0
        animation.draw(surface, (x, y - bob), age)
        return
    (image, anchor), clip = animation.frame(age), surface.get_clip()
    shown = look_bounds(sprites, look).move(-camera[0], -camera[1]).clip(clip)
    first_x = shown.left - (shown.left - x + anchor[0]) % image.width
    first_y = shown.top - (shown.top - y + anchor[1]) % image.height
    columns, rows = range(first_x, shown.right, image.width), range(first_y, shown.bottom, image.height)
    if shown:
        surface.set_clip(shown)
        surface.fblits([(image, (left, top)) for top in rows for left in columns])
        surface.set_clip(clip)


def emblem_pose(signals: Sequence[str], signal: str) -> str:
    """The animation of `EMBLEM_SPRITE` that stands for one of a map's signals, which are in its order."""
    return str(signals.index(signal) % _EMBLEMS)


def look_bounds(sprites: Sprites, look: Look) -> Rect:
    """The map pixels that it covers at rest."""
    image, (x, y) = sprites.animation(look.sprite, look.pose).frame(0)
    if look.fill:
        box = pixel_rect(look.fill)
        return Rect(box.topleft, (box.width, image.height)) if look.fill[1] == look.fill[3] else box
    return image.get_rect(topleft=(to_pixel(look.x) - x, to_pixel(look.y) - y))


def look_between(was: Look, now: Look, blend: float) -> Look:
    """Part of the way from one tick to the next, if it is the same picture that has moved."""
    if was == now or was[:2] != now[:2]:
        return now

    def between(start: int, end: int) -> int:
        return start + round((end - start) * blend)

    fill = now.fill
    if was.fill and now.fill:
        left, top, right, bottom = map(between, was.fill, now.fill)
        fill = left, top, right, bottom
    return now._replace(x=between(was.x, now.x), y=between(was.y, now.y), fill=fill)


def to_pixel(length: float) -> int:
    return nearest_pixel(length / SUBPIXELS)


def pixel_rect(box: Box) -> Rect:
    left, top, right, bottom = map(to_pixel, box)
    return Rect(left, top, right - left, bottom - top)
