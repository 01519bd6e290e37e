"""Copying into the project a tileset that Tiled has made, with its images."""

from pathlib import Path

from common.errors import InputError
from common.files import read_bytes
from common.text import msg
from common.tmx.relinking import relinked
from editor.assets.thumbnails import tileset_images


def copies_of(source: Path, assets: Path, stem: str) -> dict[str, bytes]:
    """By their paths under `assets`, the tileset first. Its images go in a folder. Raises `InputError`."""
    images = tileset_images(source)
    if source.suffix.lower() in (".tsx", ".xml"):
        names = {it: f"{stem}/{at}_{it.name}" if at else f"{stem}/{it.name}" for at, it in enumerate(images)}
        places = {it: assets / name for it, name in (names | {source: f"{stem}.tsx"}).items()}
        return {f"{stem}.tsx": relinked(source, places)} | {
            name: read_bytes(it) for it, name in names.items()
        }
    if not all(it.is_relative_to(source.parent) for it in images):
        raise InputError(source, msg("its images must be in its own folder. Or save it from Tiled as TSX"))
    return {f"{stem}/{source.stem}.tsj": read_bytes(source)} | {
        f"{stem}/{it.relative_to(source.parent).as_posix()}": read_bytes(it) for it in images
    }
