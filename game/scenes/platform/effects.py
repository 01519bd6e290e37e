"""Sparks, dust, fading bodies and rising numbers. They are for show, with a random stream of their own."""

import math
import random
from dataclasses import dataclass

from pygame import Surface

from game.render.animation import Animation
from game.ui.palette import Colour
from game.ui.text import draw_text

_FADE_TIME = 36
_RISE_TIME = 56
_MOTE_GRAVITY = 0.09
# In a crowd, more would show nothing new and would cost the frame.
_MOST_MOTES, _MOST_FLOURISHES = 96, 24
_SHAKE_DECAY = 0.82


@dataclass(slots=True)
class _Flourish:
    animation: Animation
    x: float
    y: float
    facing: int
    fades: bool
    age: int = 0

    @property
    def lifetime(self) -> int:
        return max(self.animation.duration, _FADE_TIME) if self.fades else self.animation.duration


@dataclass(slots=True)
class _Mote:
    x: float
    y: float
    vx: float
    vy: float
    colour: Colour
    life: int


@dataclass(slots=True)
class _Label:
    text: str
    x: float
    y: float
    colour: Colour
    age: int = 0


class Effects:
    def __init__(self) -> None:
        self._random = random.Random(0)
        self._flourishes: list[_Flourish] = []
        self._motes: list[_Mote] = []
        self._labels: list[_Label] = []
        self._tremor = 0.0
        self.shake = (0, 0)

    def play(self, animation: Animation, x: float, y: float, facing: int = 1, *, fades: bool = False) -> None:
        if fades or len(self._flourishes) < _MOST_FLOURISHES:
            self._flourishes.append(_Flourish(animation, x, y, facing, fades))

    def burst(self, x: float, y: float, colour: Colour, count: int, speed: float = 1.6) -> None:
        for _ in range(min(count, _MOST_MOTES - len(self._motes))):
            angle, pace = self._random.uniform(0, math.tau), self._random.uniform(0.3, 1) * speed
            life = self._random.randint(12, 28)
            self._motes.append(
                _Mote(x, y, math.cos(angle) * pace, math.sin(angle) * pace - 0.8, colour, life)
            )

    def label(self, text: str, x: float, y: float, colour: Colour) -> None:
        self._labels.append(_Label(text, x, y, colour))

    def tremble(self, pixels: float) -> None:
        self._tremor = max(self._tremor, pixels)

    def update(self) -> None:
        for flourish in self._flourishes:
            flourish.age += 1
        for mote in self._motes:
            mote.x, mote.y, mote.vy, mote.life = (
                mote.x + mote.vx,
                mote.y + mote.vy,
                mote.vy + _MOTE_GRAVITY,
                mote.life - 1,
            )
        for label in self._labels:
            label.age += 1
        self._flourishes = [it for it in self._flourishes if it.age < it.lifetime]
        self._motes = [it for it in self._motes if it.life > 0]
        self._labels = [it for it in self._labels if it.age < _RISE_TIME]
        reach = round(self._tremor)
        self.shake = self._random.randint(-reach, reach), self._random.randint(-reach, reach)
        self._tremor *= _SHAKE_DECAY

    def draw(self, surface: Surface, camera: tuple[int, int], flashing: bool) -> None:
        left, top = camera
        for it in self._flourishes:
            alpha = min(255, 255 * (it.lifetime - it.age) // _FADE_TIME) if it.fades else 255
            flash = it.fades and flashing and it.age < 4
            it.animation.draw(surface, (it.x - left, it.y - top), it.age, it.facing, alpha, flash)
        for mote in self._motes:
            side = 2 if mote.life > 12 else 1
            surface.fill(mote.colour, surface.get_rect().clip(mote.x - left, mote.y - top, side, side))
        for label in self._labels:
            rise = 22 * (1 - (1 - label.age / _RISE_TIME) ** 3)
            position = round(label.x - left), round(label.y - top - rise)
            alpha = min(255, 20 * (_RISE_TIME - label.age))
            draw_text(
                surface, label.text, position, label.colour, anchor="midbottom", outline=True, alpha=alpha
            )
