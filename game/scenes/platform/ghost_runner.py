"""The ghost of a time trial: the hero of a recording, who plays in a world of his own."""

import pygame
from pygame import Surface

from common.ghosts import Ghost
from game.scene import SCREEN, Context
from game.scenes.platform.actor_renderer import ActorRenderer

_PALLOR = (70, 130, 170)
_TINT = (150, 230, 255, 130)


class GhostRunner:
    def __init__(self, context: Context, ghost: Ghost) -> None:
        self.world, self._buttons = ghost.start()
        self._actors = ActorRenderer(context, self.world)
        self._layer = Surface(SCREEN, pygame.SRCALPHA)

    def keep_up(self, tick: int) -> None:
        """With the player's world, which stands still in a hit-stop."""
        self._actors.before_tick()
        if self.world.outcome != "running":
            self._actors.after_tick()
        elif self.world.tick < tick:
            self.world.step(next(self._buttons))
            self._actors.after_tick()

    def draw(self, surface: Surface, camera: tuple[int, int], blend: float) -> None:
        layer = self._layer
        self._actors.draw_hero(layer, camera, blend)
        x, y = self._actors.hero_pixel(blend)
        box = (
            pygame.Rect(x - camera[0], y - camera[1], 0, 0)
            .inflate(SCREEN[1], SCREEN[1])
            .clip(layer.get_rect())
        )
        if box:
            layer.fill(_PALLOR, box, pygame.BLEND_RGB_ADD)
            layer.fill(_TINT, box, pygame.BLEND_RGBA_MULT)
            surface.blit(layer, box, box)
        layer.fill((0, 0, 0, 0))
