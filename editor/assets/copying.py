"""Copying one picture or sound into the project."""

from pathlib import Path

from common.errors import InputError
from common.files import read_bytes
from common.text import msg
from editor.assets.kinds import Asset, AssetKind
from editor.assets.library import AssetLibrary
from editor.assets.names import check_name, safe_name
from game.audio import file_fault
from game.language import _
from game.render.images import decode_image


def read_checked(kind: AssetKind, source: Path) -> bytes:
    """Raises `InputError` unless the game can show it or play it."""
    data = read_bytes(source)
    if not kind.is_audio:
        decode_image(data, source)
    if source.suffix.lower() not in kind.suffixes:
        raise InputError(
            source, msg("its name must end in one of: {suffixes}", suffixes=" ".join(kind.suffixes))
        )
    if kind.is_audio and (reason := file_fault(source)):
        raise InputError(source, msg("not a sound that can be played: {reason}", reason=reason))
    return data


def already_there(library: AssetLibrary, kind: AssetKind, source: Path, data: bytes) -> Asset | None:
    """The asset that is this file, or an earlier copy of it."""
    for asset in library.of(kind):
        if asset.path == source.resolve():
            return asset
        if safe_name(asset.path.stem) == safe_name(source.stem) and read_bytes(asset.path) == data:
            return asset
    return None


def copy_in(library: AssetLibrary, kind: AssetKind, source: Path, name: str | None = None) -> Asset:
    """One undo step. Raises `InputError` for a file that is not of that kind, or a name that is taken."""
    data, folder = read_checked(kind, source), kind.folders[0]
    if name is None and (known := already_there(library, kind, source, data)):
        return known
    name = check_name(library.workspace.project, folder, safe_name(source.stem) if name is None else name)
    file = f"{folder}/{name}{source.suffix.lower()}"
    library.add(_("Import {name}").format(name=name), {file: data})
    return library.asset(kind, file)
