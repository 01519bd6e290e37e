"""What flies and floats over the board: missiles, bursts and numbers."""

from dataclasses import dataclass

import pygame
from pygame import Rect, Surface, Vector2

from game.scene import Context
from game.scenes.battle.board import Board
from game.scenes.battle.layout import BOARD
from game.ui.palette import Colour
from game.ui.text import SIZE, draw_text, text_width

_FLOAT = 50
_CHEST = 18
_HEAD = 28
_LONGEST_LARGE = 8


@dataclass(slots=True)
class Missile:
    sprite: str
    spot: Vector2
    heading: Vector2
    ticks: int = 0


@dataclass(slots=True)
class _Spark:
    """An animation from the `effects` sprite, or words that float up."""

    spot: Vector2
    what: str
    lift: int
    lifetime: int
    colour: Colour | None = None
    ticks: int = 0


class Sparks:
    def __init__(self, context: Context) -> None:
        self.missile: Missile | None = None
        self._context = context
        self._bursts: list[_Spark] = []
        self._words: list[_Spark] = []

    def burst(self, spot: Vector2, name: str, lift: int = _CHEST) -> None:
        lifetime = self._context.sprites.animation("effects", name).duration
        self._bursts.append(_Spark(spot, name, lift, lifetime))

    def say(self, spot: Vector2, text: str, colour: Colour) -> None:
        self._words.append(_Spark(spot, text, _HEAD, _FLOAT, colour))

    def tick(self) -> None:
        for sparks in self._bursts, self._words:
            for spark in sparks:
                spark.ticks += 1
            sparks[:] = [spark for spark in sparks if spark.ticks < spark.lifetime]

    def draw(self, surface: Surface, board: Board) -> None:
        sprites = self._context.sprites
        if missile := self.missile:
            image, _anchor = sprites.animation(missile.sprite, "idle").frame(missile.ticks)
            image = pygame.transform.rotate(image, missile.heading.angle_to((1, 0)))
            x, y = board.feet(missile.spot)
            surface.blit(image, image.get_rect(center=(x, y - _CHEST)))
        for spark in self._bursts:
            (x, y), alpha = board.feet(spark.spot), 255 if self._context.settings.flashing else 150
            sprites.animation("effects", spark.what).draw(surface, (x, y - spark.lift), spark.ticks, 1, alpha)
        taken: list[Rect] = []
        for spark in reversed(self._words):
            if spark.colour and board.shows(spark.spot):
                taken.append(_draw_words(surface, spark, spark.colour, board.feet(spark.spot), taken))


def _draw_words(
    surface: Surface, spark: _Spark, colour: Colour, feet: tuple[int, int], taken: list[Rect]
) -> Rect:
    """They go above the later words in `taken`. Returns the room that they take."""
    is_number = spark.what.lstrip("+-")[:1].isdigit() and len(spark.what) <= _LONGEST_LARGE
    size, rise = 2 * SIZE if is_number else SIZE, round(16 * (1 - (1 - spark.ticks / _FLOAT) ** 3))
    half = text_width(spark.what, size) // 2 + 2
    x = min(max(feet[0], BOARD.left + half), BOARD.right - half)
    box = Rect(x - half + 2, feet[1] - spark.lift - rise - size - 1, 2 * half - 4, size + 1)
    while (other := box.collidelist(taken)) >= 0:
        box.bottom = taken[other].top
    alpha = min(255, (_FLOAT - spark.ticks) * 24)
    draw_text(
        surface, spark.what, box.midbottom, colour, size=size, anchor="midbottom", outline=True, alpha=alpha
    )
    return box
