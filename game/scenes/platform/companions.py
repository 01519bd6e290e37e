"""The companions on a platform stage: each appears for her shot, and the HUD says how to call her."""

from typing import NamedTuple

from pygame import Rect, Surface

from common.platformer import assists
from common.platformer.shot import ProjectileRow
from common.platformer.world import World
from game.controls import Action
from game.render.animation import Animation
from game.scene import Context
from game.ui import palette
from game.ui.border import shade
from game.ui.text import draw_text, line_height, text_width
from game.wording import given_name_of, name_of

_BEHIND = 18  # pixels
_STAY, _FADE = 40, 12  # ticks
_MARGIN = 8
_PLATE = 0.7
_NAME_WIDTH = 60


class _Appearance(NamedTuple):
    animation: Animation
    x: float
    y: float
    facing: int
    since: int


class Companions:
    def __init__(self, context: Context, world: World) -> None:
        self._context, self._world = context, world
        self._shown: dict[str, _Appearance] = {}

    def appear(self, companion: str, hero: tuple[float, float], tick: int) -> tuple[float, float]:
        """Behind the hero. Returns where her feet are."""
        world, sprites = self._world, self._context.sprites
        row, facing = world.balance.units[companion], world.hero.facing
        pose = "attack" if isinstance(world.balance.shots[row.assist], ProjectileRow) else "cast"
        x, y = hero[0] - facing * _BEHIND, hero[1]
        self._shown[companion] = _Appearance(sprites.animation(row.sprite, pose), x, y, facing, tick)
        return x, y

    def draw(self, surface: Surface, camera: tuple[int, int], tick: int) -> None:
        for animation, x, y, facing, since in self._shown.values():
            if (left := since + _STAY - tick) > 0:
                alpha = min(255, 255 * left // _FADE)
                animation.draw(surface, (x - camera[0], y - camera[1]), tick - since, facing, alpha)


def calls(context: Context, world: World) -> dict[str, str]:
    """The player's own buttons for each companion who has joined, such as `[↑+V]`."""
    return {
        companion: f"[{'+'.join(context.prompt(Action(it)) for it in call.names)}]"
        for companion, call in zip(assists.companions(world), assists.CALLS, strict=False)
    }


def draw_calls(surface: Surface, context: Context, world: World) -> None:
    """In the bottom left corner, with each one's cost. One that cannot be made now is grey."""
    for line, (companion, buttons) in enumerate(reversed(calls(context, world).items())):
        row, y = world.balance.units[companion], surface.height - 4 - line * line_height()
        is_ready = assists.can_afford(world, companion) and not assists.ticks_to_wait(world, companion)
        parts = (
            (buttons, palette.GOLD),
            (given_name_of(row) or name_of(row, companion), palette.TEXT),
            (str(row.assist_mp), palette.MP),
        )
        x, width = _MARGIN, sum(min(text_width(text), _NAME_WIDTH) + 3 for text, _colour in parts)
        shade(surface, _PLATE, Rect(x - 3, y - line_height() + 1, width + 3, line_height()))
        for text, colour in parts:
            shown = colour if is_ready else palette.DISABLED
            x = (
                draw_text(
                    surface, text, (x, y), shown, anchor="bottomleft", width=_NAME_WIDTH, outline=True
                ).right
                + 3
            )
