"""Pictures and sprites that the game could not draw."""

from pathlib import Path

from common.errors import InputError
from common.project import Project
from common.tmx import TmxMap
from game.render.sprites import Sprites
from game.render.tilemap import MapRenderer


class ArtCheck:
    """It remembers its answers, so make a new one when a file changes."""

    def __init__(self, project: Project) -> None:
        self._sprites = Sprites(project)
        self._faults: dict[tuple[Path, ...], list[InputError]] = {}

    def map_faults(self, tmx: TmxMap) -> list[InputError]:
        files = (tmx.path, *tmx.dependencies())
        if files not in self._faults:
            self._faults[files] = MapRenderer(tmx).problems()
        return self._faults[files]

    def sprite_fault(self, sprite: str) -> InputError | None:
        try:
            self._sprites.animation(sprite, "idle")
        except InputError as fault:
            return fault
        return None
