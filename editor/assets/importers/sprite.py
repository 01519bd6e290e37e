"""A sprite: from sheets, a folder of frames, a GIF or Aseprite's export."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QWidget

from common.text import N_
from editor.assets.importer import Fit, Importer
from editor.assets.kinds import Asset, AssetKind
from editor.assets.library import AssetLibrary
from editor.assets.names import spare_name
from editor.assets.sprites.dialog import SpriteDialog
from editor.assets.sprites.reading import SUFFIXES, data_of, read_draft
from game.render.images import is_animated


def _fit(path: Path) -> Fit:
    if path.is_dir() or path.suffix.lower() == ".json":
        return Fit.LIKELY
    if path.suffix.lower() not in SUFFIXES:
        return Fit.NO
    return Fit.LIKELY if data_of(path) or is_animated(path) else Fit.POSSIBLE


def _run(parent: QWidget, library: AssetLibrary, paths: Sequence[Path]) -> list[Asset]:
    dialog = SpriteDialog(parent, library, draft := read_draft(paths))
    dialog.name.setText(spare_name(library.workspace.project, AssetKind.SPRITE, draft.name))
    dialog.name.selectAll()
    dialog.exec()
    return dialog.written


IMPORTER = Importer(
    AssetKind.SPRITE, N_("A sprite: a character, an enemy or an object"), SUFFIXES, _fit, _run
)
