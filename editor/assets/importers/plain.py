"""The import of files that are copied as they are."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QWidget

from editor.assets.copying import already_there, copy_in, read_checked
from editor.assets.importer import name_for
from editor.assets.kinds import Asset, AssetKind
from editor.assets.library import AssetLibrary


def copy_each(kind: AssetKind, parent: QWidget, library: AssetLibrary, paths: Sequence[Path]) -> list[Asset]:
    """A bad file stops them all, before any is copied."""
    known = {path: already_there(library, kind, path, read_checked(kind, path)) for path in paths}
    assets = []
    for path, asset in known.items():
        if asset:
            assets.append(asset)
        elif name := name_for(parent, library, kind, path):
            assets.append(copy_in(library, kind, path, name))
    return assets
