"""A skin: a folder of pictures that stand in for the game's sprites and backdrops, and change no rule."""

import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import pygame

from common.errors import InputError
from common.project import Project
from common.text import Message, msg, unknown_name
from game.language import say
from game.render.animation import Animation
from game.render.images import load_image
from game.render.manifest import EFFECTS, FALLBACK, load_sprite, sprite_names
from game.render.recipe import Download, Size


@dataclass(frozen=True)
class Skin:
    """`notice` is the one line that tells the player what the skin leaves as it was, if anything."""

    folder: Path
    sprites: dict[str, dict[str, Animation]]
    _backdrops: dict[str, Callable[[Size], pygame.Surface]]
    notice: Message | None

    @classmethod
    def open(cls, folder: Path) -> "Skin":
        """Read a folder laid out like `assets/`, or one that holds the Gothicvania packs.

        Every picture is read now, so that a bad one cannot interrupt play.
        """
        if not folder.is_dir():
            if folder.suffix.lower() == ".zip" and folder.is_file():
                raise InputError(folder, msg("a skin is a folder. Unzip this file first"))
            raise InputError(folder, msg("no such folder"))
        skin = _from_manifests(folder) or _from_download(folder)
        if skin is None:
            cause = msg(
                'not a skin: it needs manifests in "sprites", pictures in "backgrounds", '
                "or the Gothicvania packs, unzipped"
            )
            raise InputError(folder, cause)
        return skin

    @classmethod
    def announced(cls, folder: Path) -> "Skin":
        """Opened for a command, which says on standard error what the skin lacks."""
        skin = cls.open(folder)
        if skin.notice:
            print(say(skin.notice), file=sys.stderr)
        return skin

    def backdrop(self, image: Path, size: Size) -> pygame.Surface | None:
        """What to draw in place of a map's `backgrounds/PLACE/LAYER.png`, or `None` to keep it."""
        paint = self._backdrops.get(_backdrop_name(image))
        return paint(size) if paint else None


def _from_manifests(folder: Path) -> Skin | None:
    shipped = sprite_names(Project.bundled())
    # A copy of `assets/sprites/` by itself is a skin too. Other TOML files beside it are not ours.
    loose = [path for path in folder.glob("*.toml") if path.stem in shipped]
    sprites = {path.stem: _sprite(path) for path in [*loose, *sorted(folder.glob("sprites/[!.]*.toml"))]}
    backdrops: dict[str, Callable[[Size], pygame.Surface]] = {
        _backdrop_name(path): partial(pygame.transform.scale, load_image(path))
        for path in folder.glob("backgrounds/*/[!.]*.png")
    }
    if not sprites and not backdrops:
        return None
    # A skin's own hero serves for every weapon, so our `hero_mace` does not stand in.
    armed = tuple(f"{name}_" for name in sprites)
    missing = [name for name in sorted(shipped - sprites.keys()) if not name.startswith(armed)]
    return Skin(folder, sprites, backdrops, _notice(missing))


def _sprite(manifest: Path) -> dict[str, Animation]:
    animations = load_sprite(manifest, manifest.parent.joinpath)
    if FALLBACK not in animations and manifest.stem != EFFECTS:
        raise InputError(manifest, unknown_name(msg("animation"), FALLBACK, ()))
    return animations


def _from_download(folder: Path) -> Skin | None:
    download = Download(folder, Project.bundled().assets / "skins" / "gothicvania.toml")
    if not download.sprites and not download.backdrops:
        return None
    return Skin(folder, download.sprites, download.backdrops, _notice(download.missing))


def _notice(missing: Iterable[str]) -> Message | None:
    names = ", ".join(missing)
    if not names:
        return None
    return msg("The game's own art stands in for what the skin lacks: {names}", names=names)


def _backdrop_name(image: Path) -> str:
    return f"{image.parent.name}/{image.stem}".casefold()
