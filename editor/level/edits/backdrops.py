"""Putting pictures behind a map, where they fill the game's view."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import pygame

from common.errors import InputError
from common.level import mode_of
from common.project import Project
from common.tmx import ImageLayer, TmxMap
from editor.level.model.layer_targets import unused_name
from game.render.images import load_image
from game.render.stamps import nearest_pixel
from game.scene import SCREEN

_SKY_SPEED, _NEAREST_SPEED = 0.02, 0.75
_RISE = 0.4  # A layer's speed up and down, as a share of its speed across.
_PLAIN = 12  # How far the levels of red, green or blue may vary in what looks like one colour.
_FAR, _NEAR = (
    re.compile(r"(?<![a-z])(far|back(?!g)|sky)"),
    re.compile(r"(?<![a-z])(near|front|fore(?!s)|close)"),
)


def add_backdrops(tmx: TmxMap, paths: Sequence[Path]) -> list[ImageLayer]:
    """From the farthest to the nearest. It belongs inside an edit, and may raise `InputError`.

    An opaque picture is the sky. It takes the place of any other sky, and of the standard backdrops.
    """
    images = {it: load_image(it) for it in paths}
    order = sorted(images, key=lambda it: _nearness(it, images[it]))
    if has_sky := is_opaque(images[order[0]]):
        for old in filter(_gives_way, _backdrops(tmx)):
            old.remove()
        tmx.set_background(top_colour(images[order[0]]) or None)
    kept, added = _backdrops(tmx), list[ImageLayer]()
    if has_sky:
        added.append(_add(tmx, order[0], images[order.pop(0)], 0, _SKY_SPEED))
    slowest = max((it.parallax[0] for it in kept if it.parallax[0] < 1), default=0)
    step = (max(_NEAREST_SPEED, (1 + slowest) / 2) - slowest) / (len(order) + 1)
    for at, path in enumerate(order, 1):
        added.append(_add(tmx, path, images[path], len(kept) + len(added), round(slowest + at * step, 2)))
    return added


def copy_backdrops(source: TmxMap, tmx: TmxMap) -> None:
    """Into a new map, where they look as they do in `source`, whatever the sizes of the two."""
    tmx.set_background(source.background and "#" + bytes(source.background[:3]).hex())
    for old in _backdrops(source):
        if old.image and old.image.path:
            layer = tmx.add_layer(ImageLayer, old.name)
            layer.set_image(old.image.path, load_image(old.image.path).size)
            layer.set_repeat(*old.repeat)
            layer.set_parallax(*old.parallax)
            layer.set_opacity(old.own_opacity)
            put_in_view(tmx, layer, nearest_pixel(old.own_offset[1] - _view_corner(source, old)[1]))


def put_in_view(tmx: TmxMap, layer: ImageLayer, top: int) -> None:
    """With the game's view at the bottom left of the map, its picture starts so far down that view."""
    x, y = _view_corner(tmx, layer)
    layer.set_offset(nearest_pixel(x), nearest_pixel(y + top))  # Whole, or pytmx could not open the map.


def _view_corner(tmx: TmxMap, layer: ImageLayer) -> tuple[float, float]:
    bounds = tmx.pixel_bounds
    corner = bounds.x, bounds.bottom - SCREEN[1]
    # Versions of Tiled disagree on the sign of the parallax origin, so the offsets do its work.
    x, y = (
        corner[axis]
        - (1 - layer.parallax[axis]) * (corner[axis] + SCREEN[axis] / 2 - tmx.parallax_origin[axis])
        for axis in (0, 1)
    )
    return x, y


def is_opaque(image: pygame.Surface) -> bool:
    return bool(pygame.surfarray.array_alpha(image).min() == 255)


def top_colour(image: pygame.Surface) -> str:
    """`#rrggbb` if its top edge is plain, so that this colour can carry it on upwards."""
    edge = pygame.surfarray.array3d(image.subsurface(0, 0, image.width, 1))[:, 0]
    is_plain = (edge.max(axis=0) - edge.min(axis=0)).max() <= _PLAIN
    return "#" + bytes(edge.mean(axis=0).round().astype(int).tolist()).hex() if is_plain else ""


def _add(tmx: TmxMap, path: Path, image: pygame.Surface, index: int, speed: float) -> ImageLayer:
    layer = tmx.add_layer(ImageLayer, unused_name(tmx, path.stem), index)
    layer.set_image(path, image.size)
    if mode_of(tmx) == "battle":  # Seen from above, it has no horizon.
        layer.set_repeat(True, True)
        return layer
    covered = pygame.surfarray.array_alpha(image).mean(axis=0)
    hangs = covered[0] > covered[-1]
    layer.set_repeat(True, False)
    layer.set_parallax(speed, 0 if hangs or is_opaque(image) else round(speed * _RISE, 2))
    put_in_view(tmx, layer, 0 if hangs else SCREEN[1] - image.height)
    return layer


def _nearness(path: Path, image: pygame.Surface) -> tuple[bool, int, float]:
    """By names such as `far` and `near`. Else what covers more goes behind, or it would hide the rest."""
    name, cover = path.stem.lower(), pygame.surfarray.array_alpha(image).mean() * image.height
    return not is_opaque(image), bool(_NEAR.search(name)) - bool(_FAR.search(name)), -float(cover)


def _backdrops(tmx: TmxMap) -> list[ImageLayer]:
    """The image layers behind all others."""
    found = []
    for layer in tmx.layers:
        if not isinstance(layer, ImageLayer):
            break
        found.append(layer)
    return found


def _gives_way(layer: ImageLayer) -> bool:
    if layer.locked or not (path := layer.image and layer.image.path):
        return False
    with suppress(InputError):
        return Project.bundled().assets.joinpath(*path.parts[-3:]).is_file() or is_opaque(load_image(path))
    return False
