"""Copying into the project a tileset or an image that a map is about to use."""

from itertools import count
from pathlib import Path

from common.errors import InputError
from common.files import read_bytes
from common.text import msg
from common.tmx.relinking import relinked
from editor.assets.library import AssetLibrary
from editor.assets.names import safe_name
from editor.assets.thumbnails import tileset_images
from game.language import _
from game.render.images import IMAGE_SUFFIXES


def bring_in(library: AssetLibrary, source: Path, folder: str) -> Path:
    """Its copy in a folder of `assets/`, which may be an earlier one. Raises `InputError`."""
    workspace, source = library.workspace, source.resolve()
    is_loose_map = workspace.current and not workspace.current.path.is_relative_to(workspace.project.root)
    if is_loose_map or source.is_relative_to(workspace.project.root):
        return source
    library.make_writable()
    for number in count(1):
        name = safe_name(source.stem) + f"_{number}" * (number > 1)
        files = _copies(source, library.path, f"{folder}/{name}")
        found = library.read(files)
        if not any(found.values()):
            library.add(_("Import {name}").format(name=name), files)
        elif found != files:
            continue
        break
    return library.path / next(iter(files))


def _copies(source: Path, assets: Path, stem: str) -> dict[str, bytes]:
    """The source comes first. A tileset's images go in a folder of its name."""
    suffix = source.suffix.lower()
    if suffix in IMAGE_SUFFIXES:
        return {stem + suffix: read_bytes(source)}
    images = tileset_images(source)
    if suffix in (".tsx", ".xml"):
        names = {it: f"{stem}/{at}_{it.name}" if at else f"{stem}/{it.name}" for at, it in enumerate(images)}
        places = {it: assets / name for it, name in (names | {source: f"{stem}.tsx"}).items()}
        return {f"{stem}.tsx": relinked(source, places)} | {
            name: read_bytes(it) for it, name in names.items()
        }
    if not all(it.is_relative_to(source.parent) for it in images):
        raise InputError(source, msg("its images must be in its own folder. Or save it from Tiled as TSX"))
    return {f"{stem}/{it.relative_to(source.parent).as_posix()}": read_bytes(it) for it in (source, *images)}
