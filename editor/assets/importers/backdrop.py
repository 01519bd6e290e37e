"""Backdrops: the pictures that scroll behind a level."""

from collections.abc import Collection, Sequence
from math import ceil
from pathlib import Path

import pygame
from PySide6.QtWidgets import QWidget

from common.errors import InputError
from common.files import read_bytes
from common.limits import MAX_BACKDROPS
from common.text import N_, msg
from editor.assets.copying import already_there
from editor.assets.importer import Fit, Importer, name_for
from editor.assets.kinds import Asset, AssetKind
from editor.assets.library import AssetLibrary
from editor.level.edits.backdrops import is_opaque, top_colour
from game.language import _
from game.render.images import IMAGE_SUFFIXES, allow_image, load_image, png_of, resized
from game.scene import SCREEN

_KIND = AssetKind.BACKDROP


def _fit(path: Path) -> Fit:
    return Fit.POSSIBLE if path.suffix.lower() in IMAGE_SUFFIXES else Fit.NO


def _run(parent: QWidget, library: AssetLibrary, paths: Sequence[Path]) -> list[Asset]:
    """A bad file stops them all, before any is copied."""
    if len(paths) > MAX_BACKDROPS:
        raise InputError(None, msg("more than the limit of {limit:,} files at once", limit=MAX_BACKDROPS))
    images = {it: load_image(it) for it in paths}
    scale, assets = _scale(images.values()), []
    copies = {path: _scaled(path, image, scale) for path, image in images.items()}
    for path, (suffix, data) in copies.items():
        if known := already_there(library, _KIND, path, data):
            assets.append(known)
        elif name := name_for(parent, library, _KIND, path):
            file = f"{_KIND.folders[0]}/{name}{suffix}"
            library.add(_("Import {name}").format(name=name), {file: data})
            assets.append(library.asset(_KIND, file))
    return assets


def _scale(images: Collection[pygame.Surface]) -> float:
    """One for all, since they were drawn together. A short sky with a plain top needs only that colour."""
    tallest = max(images, key=lambda it: (is_opaque(it), it.height))
    if tallest.height > 2 * SCREEN[1]:
        return SCREEN[1] / tallest.height
    return ceil(SCREEN[1] / tallest.height) if is_opaque(tallest) and not top_colour(tallest) else 1


def _scaled(path: Path, image: pygame.Surface, scale: float) -> tuple[str, bytes]:
    if scale == 1:
        return path.suffix.lower(), read_bytes(path)
    size = max(round(image.width * scale), 1), max(round(image.height * scale), 1)
    allow_image(size, path)
    return ".png", png_of(resized(image, size))


IMPORTER = Importer(_KIND, N_("A backdrop, to scroll behind a level"), IMAGE_SUFFIXES, _fit, _run)
