"""A picture: for the title, a story scene or the credits."""

from functools import partial
from pathlib import Path

from common.text import N_
from editor.assets.importer import Fit, Importer
from editor.assets.importers.plain import copy_each
from editor.assets.kinds import AssetKind
from game.render.images import IMAGE_SUFFIXES


def _fit(path: Path) -> Fit:
    return Fit.POSSIBLE if path.suffix.lower() in IMAGE_SUFFIXES else Fit.NO


IMPORTER = Importer(
    AssetKind.PICTURE,
    N_("A picture, for the title or the story"),
    IMAGE_SUFFIXES,
    _fit,
    partial(copy_each, AssetKind.PICTURE),
)
