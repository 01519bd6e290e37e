"""Small pictures of assets."""

from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QImage, QPainter, QPixmap

from common.errors import InputError
from common.tmx import TmxMap
from editor import theme
from editor.assets.kinds import Asset, AssetKind
from editor.level.graphics.pictures import pixel_icon, to_image
from game.render.images import cropped, load_image
from game.render.manifest import FALLBACK
from game.render.sprites import Sprites

_LARGEST_ZOOM = 4


def thumbnail(asset: Asset, sprites: Sprites, side: int) -> QIcon:
    if asset.kind.is_audio:
        return theme.icon(asset.kind.icon, theme.MUTED)
    try:
        if asset.kind is AssetKind.SPRITE:
            return pixel_icon(image_of(asset, sprites), side)
        path = _image_file(asset)
        return _file_icon(path, path.stat().st_mtime_ns, side)
    except (InputError, OSError):
        return theme.icon("image-broken-variant", theme.WARNING)


def image_of(asset: Asset, sprites: Sprites) -> QImage:
    """Of any asset that is not a sound. Raises `InputError`."""
    if asset.kind is not AssetKind.SPRITE:
        return to_image(load_image(_image_file(asset)))
    animations = sprites.animations(asset.name)
    frame = (animations.get(FALLBACK) or next(iter(animations.values()))).frames[0]
    return to_image(cropped(frame))


def zoom_for(size: QSize, room: QSize) -> float:
    """A whole number, unless it has to shrink."""
    fit = min(room.width() / size.width(), room.height() / size.height())
    return min(int(fit), _LARGEST_ZOOM) or fit


def fitted(image: QImage, room: QSize) -> QPixmap:
    """Enlarged crisply or shrunk smoothly, on a plate that shows what is clear."""
    zoom, modes = zoom_for(image.size(), room), Qt.TransformationMode
    mode = modes.FastTransformation if zoom >= 1 else modes.SmoothTransformation
    size = (image.size() * zoom).expandedTo(QSize(1, 1))
    plate = QPixmap(size)
    plate.fill(theme.RAISED)
    with QPainter(plate) as painter:
        painter.drawImage(0, 0, image.scaled(size, mode=mode))
    return plate


def tileset_images(path: Path) -> list[Path]:
    """Raises `InputError` if the tileset cannot be read."""
    holder = TmxMap.create(path.with_suffix(".tmx"), 1, 1, 1)
    holder.add_tileset(path)
    return [it for it in holder.dependencies() if it != path.resolve()]


def _image_file(asset: Asset) -> Path:
    return (
        next(iter(tileset_images(asset.path)), asset.path) if asset.kind is AssetKind.TILESET else asset.path
    )


@lru_cache(maxsize=1024)
def _file_icon(path: Path, modified: int, side: int) -> QIcon:
    """`modified` is only for the cache."""
    return pixel_icon(to_image(load_image(path)), side)
