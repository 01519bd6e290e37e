"""Each unit's pictures: with the weapon that it holds, and no larger than suits a cell."""

from functools import lru_cache

from pygame import Mask, Rect, mask

from common.balance import Balance
from common.tactics.unit import Unit
from game.render.sprites import Animation, Sprites

_TALLEST = 60
_WIDEST = 72
_HIDING_SHARE = 0.3  # Of a cell. A head and shoulders take less.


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


def hides(idle: Animation, facing: int, box: Rect) -> bool:
    """Whether a standing figure covers much of a box, which is measured from its feet."""
    return _covered(idle, facing, box.topleft, box.size) > _HIDING_SHARE * box.width * box.height


@lru_cache(maxsize=1024)
def _covered(idle: Animation, facing: int, corner: tuple[int, int], size: tuple[int, int]) -> int:
    image, (x, y) = idle.frame(0, facing)
    return mask.from_surface(image).overlap_area(Mask(size, fill=True), (x + corner[0], y + corner[1]))
