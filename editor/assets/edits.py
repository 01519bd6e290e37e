"""Deleting, renaming and replacing an asset, each as one undo step."""

from contextlib import suppress
from pathlib import Path, PurePosixPath

from common.errors import InputError
from common.files import read_bytes
from common.project import Project
from editor.assets.copying import read_checked
from editor.assets.kinds import Asset, AssetKind, assets_of
from editor.assets.library import AssetLibrary
from editor.assets.names import check_name
from editor.assets.sprites.storing import own_sheets
from editor.assets.thumbnails import tileset_images
from game.language import _


def files_of(project: Project, asset: Asset) -> list[str]:
    """Its own file, and the images in its folder that no other asset needs."""
    images: list[Path] = []
    if asset.kind is AssetKind.SPRITE:
        images = own_sheets(project, asset)
    elif asset.kind is AssetKind.TILESET:
        shared = {path for it in assets_of(project, asset.kind) if it != asset for path in _tile_images(it)}
        folder = project.assets / asset.kind.folders[0]
        images = [it for it in _tile_images(asset) if it not in shared and it.is_relative_to(folder)]
    return [asset.file, *(it.relative_to(project.assets).as_posix() for it in images)]


def shipped_twin(asset: Asset) -> Asset | None:
    """What the game falls back on. Maps name tilesets and backdrops by path, so those have none."""
    if asset.kind in (AssetKind.TILESET, AssetKind.BACKDROP):
        return None
    shipped = assets_of(Project.bundled(), asset.kind)
    return next((it for it in shipped if it.name.casefold() == asset.name.casefold()), None)


def delete(library: AssetLibrary, asset: Asset) -> None:
    files = files_of(library.workspace.project, asset)
    library.change(_("Delete {name}").format(name=asset.title), dict.fromkeys(files))


def rename(library: AssetLibrary, asset: Asset, typed: str) -> Asset:
    """A sprite's sheet of the same name follows. Raises `InputError` for a name that is taken."""
    project, old = library.workspace.project, PurePosixPath(asset.file)
    if typed.strip() == old.stem:
        return asset
    new = old.with_stem(check_name(project, str(old.parent), typed))
    file, data = str(new), read_bytes(asset.path)
    if asset.kind is AssetKind.TILESET:
        data = library.workspace.tileset_data(data, asset.path)
    files: dict[str, bytes | None] = {file: data, asset.file: None}
    sheet, renamed = old.with_suffix(".png"), new.with_suffix(".png")
    quoted = f'"{sheet.name}"'.encode()
    if asset.kind is AssetKind.SPRITE and str(sheet) in files_of(project, asset) and quoted in data:
        files[file] = data.replace(quoted, f'"{renamed.name}"'.encode())
        files |= {str(renamed): read_bytes(project.assets / sheet), str(sheet): None}
    library.change(_("Rename {old} to {new}").format(old=old.stem, new=new.stem), files)
    return library.asset(asset.kind, file)


def replace_audio(library: AssetLibrary, asset: Asset, source: Path) -> None:
    """Whatever played it plays `source` instead. Raises `InputError` if that cannot be played."""
    data = read_checked(asset.kind, source)
    file = PurePosixPath(asset.file)
    rivals = dict.fromkeys(str(it) for it in (file, *map(file.with_suffix, asset.kind.suffixes)))
    files = {**rivals, str(file.with_suffix(source.suffix.lower())): data}
    library.change(_("Replace {name}").format(name=asset.title), files)


def _tile_images(tileset: Asset) -> list[Path]:
    with suppress(InputError):
        return tileset_images(tileset.path)
    return []
