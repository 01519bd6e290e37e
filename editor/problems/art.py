"""What the game could not draw or play."""

from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from common.errors import InputError
from common.project import Project
from common.text import Message
from common.tmx import Tileset, TmxMap
from game.audio import music_fault, sound_fault
from game.render.sprites import Sprites
from game.render.tilesets import TileImages
from game.ui.text import missing_letters


class _Findings(NamedTuple):
    faults: list[InputError]
    sheet_sizes: dict[int, int]
    image_sizes: dict[int, tuple[int, int]]


class ArtCheck:
    """It remembers its answers, so make a new one when a file changes."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._sprites = Sprites(project)
        self._sound_fault = cache(partial(sound_fault, project))
        self._findings: dict[tuple[Path | Tileset, ...], _Findings] = {}

    def map_faults(self, tmx: TmxMap) -> list[InputError]:
        return self._examine(tmx).faults

    def sheet_sizes(self, tmx: TmxMap) -> dict[int, int]:
        return self._examine(tmx).sheet_sizes

    def image_sizes(self, tmx: TmxMap) -> dict[int, tuple[int, int]]:
        return self._examine(tmx).image_sizes

    def music_fault(self, tmx: TmxMap) -> Message | None:
        return music_fault(self._project, tmx)

    def sound_fault(self, sound: str) -> Message | None:
        return self._sound_fault(sound)

    def missing_letters(self, text: str) -> str:
        return missing_letters(text)

    def sprite_fault(self, sprite: str) -> InputError | None:
        try:
            self._sprites.animation(sprite, "idle")
        except InputError as fault:
            return fault
        return None

    def _examine(self, tmx: TmxMap) -> _Findings:
        used: tuple[Path | Tileset, ...] = (tmx.path, *tmx.dependencies(), *tmx.tilesets)
        if used not in self._findings:
            images = TileImages(tmx)
            sizes = {it.first_gid: len(images.sheet(it)) for it in tmx.tilesets}
            pixels = {it.first_gid: size for it in tmx.tilesets if (size := images.image_size(it))}
            self._findings[used] = _Findings(images.problems(), sizes, pixels)
        return self._findings[used]
