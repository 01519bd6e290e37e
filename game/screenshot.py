"""A picture of a simulation as it stands, drawn by the game's own scenes with no display."""

import io
import time
from pathlib import Path

import pygame

from common.files import unwritable, write_atomic
from common.platformer.world import World
from common.project import Project
from common.tactics.battle import Battle
from common.tmx import TmxMap
from game.render.skin import Skin
from game.scene import SCREEN, Context
from game.scenes.platform import PlatformScene


class ScreenshotRenderer:
    def __init__(self, project: Project, skin: Path | None) -> None:
        self._context = Context(project, skin=Skin.announced(skin) if skin else None)

    def save(self, file: Path, tmx: TmxMap, simulation: Battle | World) -> None:
        if isinstance(simulation, Battle):
            from game.scenes.battle import screenshot

            picture = screenshot(self._context, tmx, simulation)
        else:
            picture = pygame.Surface(SCREEN, 0, 32)
            PlatformScene(self._context, tmx, simulation).draw(picture, 1)
        png = io.BytesIO()
        pygame.image.save(picture, png, "png")
        try:
            write_atomic(file, png.getvalue(), time.sleep)
        except OSError as error:
            raise unwritable(file, error) from None
