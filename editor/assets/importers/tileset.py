"""A tileset: from a sheet, or as Tiled has made it."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from PySide6.QtWidgets import QWidget

from common.errors import InputError
from common.text import N_
from editor.assets.importer import Fit, Importer, name_for
from editor.assets.kinds import TILESET_SUFFIXES, Asset, AssetKind
from editor.assets.library import AssetLibrary
from editor.assets.names import safe_name, spare_name
from editor.assets.tilesets.copying import copies_of
from editor.assets.tilesets.dialog import TilesetDialog
from editor.assets.tilesets.draft import TilesetDraft
from editor.assets.tilesets.grid import Grid, Size
from editor.workspace import Workspace
from game.language import _
from game.render.images import IMAGE_SUFFIXES, load_image

_KIND = AssetKind.TILESET
_SUFFIXES = (*IMAGE_SUFFIXES, *TILESET_SUFFIXES, ".json", ".xml")
_NAMED = re.compile(r"tile.?(set|sheet|map)|(?<![a-z])tiles", re.IGNORECASE)
_USUAL_TILE = 16, 16


def _fit(path: Path) -> Fit:
    if path.suffix.lower() not in _SUFFIXES:
        return Fit.NO
    return Fit.LIKELY if path.suffix.lower() in TILESET_SUFFIXES or _NAMED.search(path.stem) else Fit.POSSIBLE


def _run(parent: QWidget, library: AssetLibrary, paths: Sequence[Path]) -> list[Asset]:
    assets = []
    for path in paths:
        made = (_cut if path.suffix.lower() in IMAGE_SUFFIXES else _copy)(parent, library, path.resolve())
        if not made:  # Cancel stops the rest too.
            break
        assets += made
    return assets


def _cut(parent: QWidget, library: AssetLibrary, path: Path) -> list[Asset]:
    image, sizes = load_image(path), _tile_sizes(library.workspace)
    draft = TilesetDraft(image, Grid.guess(path.stem, image.size, next(iter(sizes), _USUAL_TILE)))
    dialog = TilesetDialog(parent, library, draft, sizes)
    dialog.name.setText(spare_name(library.workspace.project, _KIND, path.stem))
    dialog.name.selectAll()
    dialog.exec()
    return dialog.written


def _copy(parent: QWidget, library: AssetLibrary, path: Path) -> list[Asset]:
    """One that is in the project already is not copied again."""
    if known := [it for it in library.of(_KIND) if it.path == path and it.own]:
        return known
    files = copies_of(path, library.path, f"{_KIND.folders[0]}/{safe_name(path.stem)}")
    if library.read(files) != files:
        if not (name := name_for(parent, library, _KIND, path)):
            return []
        library.make_writable()
        files = copies_of(path, library.path, f"{_KIND.folders[0]}/{name}")
        library.add(_("Import {name}").format(name=name), files)
    return [library.asset(_KIND, next(iter(files)))]


def _tile_sizes(workspace: Workspace) -> dict[Size, str]:
    """Those of the project's maps, each with one map that has it. That of the map on show is first."""
    sizes: dict[Size, str] = {}
    for path in [*([workspace.current.path] if workspace.current else []), *workspace.map_paths()]:
        with suppress(InputError):
            tmx = workspace.map_document(path).tmx
            sizes.setdefault((tmx.tile_width, tmx.tile_height), path.name)
    return sizes


IMPORTER = Importer(_KIND, N_("A tileset, to build maps from"), _SUFFIXES, _fit, _run)
