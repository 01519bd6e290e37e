"""Pictures and sprites that the game could not draw."""

from pathlib import Path
from typing import NamedTuple

from common.errors import InputError
from common.project import Project
from common.tmx import Tileset, TmxMap
from game.render.sprites import Sprites
from game.render.tilesets import TileImages


class _Findings(NamedTuple):
    faults: list[InputError]
    sheet_sizes: dict[int, int]


class ArtCheck:
    """It remembers its answers, so make a new one when a file changes."""

    def __init__(self, project: Project) -> None:
        self._sprites = Sprites(project)
        self._findings: dict[tuple[Path | Tileset, ...], _Findings] = {}

    def map_faults(self, tmx: TmxMap) -> list[InputError]:
        return self._examine(tmx).faults

    def sheet_sizes(self, tmx: TmxMap) -> dict[int, int]:
        return self._examine(tmx).sheet_sizes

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
            self._findings[used] = _Findings(images.problems(), sizes)
        return self._findings[used]
