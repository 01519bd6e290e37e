"""Each unit's pictures: with the weapon that it holds, and no larger than suits a cell."""

from functools import lru_cache

from common.balance import Balance
from common.tactics.unit import Unit
from game.render.sprites import Animation, Sprites

_TALLEST = 60
_WIDEST = 72


def sprite_of(sprites: Sprites, balance: Balance, unit: Unit) -> str:
    return sprites.holding(balance.units[unit.kind].sprite, unit.stats.weapon_id)


def figure(sprites: Sprites, sprite: str, pose: str = "idle") -> Animation:
    """A giant is made smaller, in every pose alike."""
    return _fitted(sprites.animation(sprite, pose), sprites.animation(sprite, "idle"))


@lru_cache(maxsize=256)
def _fitted(animation: Animation, idle: Animation) -> Animation:
    body = idle.frames[0].get_bounding_rect()
    scale = min(_TALLEST / max(body.height, 1), _WIDEST / max(body.width, 1))
    return animation.scaled(scale) if scale < 1 else animation
