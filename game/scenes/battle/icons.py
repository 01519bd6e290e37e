"""The small pictures of statuses and roles. Each is an animation of one sprite, named by its id."""

from pygame import Surface

from common.tactics.unit import Unit
from game.render.sprites import Sprites

SPRITE = "status"
ARRIVAL = "arrival"
SIDE = 12


def draw_icon(surface: Surface, sprites: Sprites, name: str, centre: tuple[int, int], ticks: int = 0) -> None:
    image, _anchor = sprites.animation(SPRITE, name).frame(ticks)
    surface.blit(image, image.get_rect(center=centre))


def role_of(unit: Unit) -> str:
    """`leader` or `ward`, if the objective turns on it."""
    return (unit.vital and unit.placement and unit.placement.own.role) or ""
