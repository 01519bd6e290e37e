"""What is shown for an animation that a sprite lacks."""

from collections.abc import Container

import pygame

from game.render.animation import Animation
from game.render.images import clear_surface, cropped
from game.render.manifest import FALLBACK

_PORTRAIT_SIDE = 48
_HEADROOM = 4
_LIKE = {
    "run": ("move",),
    "move": ("run",),
    "jump": ("fall", "move", "run"),
    "fall": ("jump", "move", "run"),
    "double_jump": ("jump", "fall", "move", "run"),
    "climb": ("move", "run"),
    "air_attack": ("attack",),
    "cast": ("attack",),
    "column": ("attack",),
    "death": ("hurt",),
    "stunned": ("hurt",),
}


def stand_in(name: str, animations: Container[str]) -> str:
    """The nearest of `animations` to one that is not among them."""
    like = ("windup",) if name.endswith("_windup") else _LIKE.get(name, ())
    return next((it for it in like if it in animations), FALLBACK)


def portrait_from(idle: Animation) -> Animation:
    """Its head and shoulders, or all of a small figure, enlarged."""
    body = cropped(idle.frames[0])
    body = pygame.transform.scale_by(body, max(_PORTRAIT_SIDE // max(body.size), 1))
    head = body.subsurface(0, 0, body.width, min(body.height, _PORTRAIT_SIDE // 2))
    middle = body.width // 2 if body.width <= _PORTRAIT_SIDE else pygame.mask.from_surface(head).centroid()[0]
    portrait = clear_surface((_PORTRAIT_SIDE, _PORTRAIT_SIDE))
    portrait.blit(body, (_PORTRAIT_SIDE // 2 - middle, max((_PORTRAIT_SIDE - body.height) // 2, _HEADROOM)))
    return Animation([portrait], (0, 0), 1, loop=False)
