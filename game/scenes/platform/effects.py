"""Sparks, dust, fading bodies and rising numbers. They are for show, with a random stream of their own."""

import math
import random
from dataclasses import dataclass

from pygame import Rect, Surface

from game.render.animation import Animation
from game.ui.palette import Colour
from game.ui.text import draw_text, line_height, text_width

_FADE_TIME = 36
_RISE_TIME = 56
_PARTICLE_GRAVITY = 0.09
# In a crowd, more would show nothing new and would cost the frame.
_MOST_PARTICLES, _MOST_SPRITE_EFFECTS = 96, 24
_SHAKE_DECAY = 0.82
_MOST_STACKED = 3


@dataclass(slots=True)
class _SpriteEffect:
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
class _Particle:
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
        self._sprite_effects: list[_SpriteEffect] = []
        self._particles: list[_Particle] = []
        self._labels: list[_Label] = []
        self._tremor = 0.0
        self.shake = (0, 0)

    def play(self, animation: Animation, x: float, y: float, facing: int = 1, *, fades: bool = False) -> None:
        if fades or len(self._sprite_effects) < _MOST_SPRITE_EFFECTS:
            self._sprite_effects.append(_SpriteEffect(animation, x, y, facing, fades))

    def burst(self, x: float, y: float, colour: Colour, count: int, speed: float = 1.6) -> None:
        for _ in range(min(count, _MOST_PARTICLES - len(self._particles))):
            angle, pace = self._random.uniform(0, math.tau), self._random.uniform(0.3, 1) * speed
            life = self._random.randint(12, 28)
            self._particles.append(
                _Particle(x, y, math.cos(angle) * pace, math.sin(angle) * pace - 0.8, colour, life)
            )

    def label(self, text: str, x: float, y: float, colour: Colour) -> None:
        """It starts under any recent one that it would cover, and so never catches that up."""
        width = text_width(text)
        for other in sorted(self._labels[-_MOST_STACKED:], key=lambda it: it.y):
            if 2 * abs(other.x - x) < width + text_width(other.text) and abs(other.y - y) < line_height():
                y = other.y + line_height()
        self._labels.append(_Label(text, x, y, colour))

    def start_shake(self, pixels: float) -> None:
        self._tremor = max(self._tremor, pixels)

    def update(self) -> None:
        for sprite_effect in self._sprite_effects:
            sprite_effect.age += 1
        for particle in self._particles:
            particle.x, particle.y, particle.vy, particle.life = (
                particle.x + particle.vx,
                particle.y + particle.vy,
                particle.vy + _PARTICLE_GRAVITY,
                particle.life - 1,
            )
        for label in self._labels:
            label.age += 1
        self._sprite_effects = [it for it in self._sprite_effects if it.age < it.lifetime]
        self._particles = [it for it in self._particles if it.life > 0]
        self._labels = [it for it in self._labels if it.age < _RISE_TIME]
        reach = round(self._tremor)
        self.shake = self._random.randint(-reach, reach), self._random.randint(-reach, reach)
        self._tremor *= _SHAKE_DECAY

    def draw(self, surface: Surface, camera: tuple[int, int], flashing: bool) -> None:
        left, top = camera
        for it in self._sprite_effects:
            alpha = min(255, 255 * (it.lifetime - it.age) // _FADE_TIME) if it.fades else 255
            flash = it.fades and flashing and it.age < 4
            it.animation.draw(surface, (it.x - left, it.y - top), it.age, it.facing, alpha, flash)
        for particle in self._particles:
            side = 2 if particle.life > 12 else 1
            surface.fill(
                particle.colour, surface.get_rect().clip(particle.x - left, particle.y - top, side, side)
            )

    def draw_labels(self, surface: Surface, camera: tuple[int, int], panel: Rect | None) -> None:
        """They rise no further than the foot of a sign's `panel`."""
        left, top = camera
        for label in self._labels:
            rise = 22 * (1 - (1 - label.age / _RISE_TIME) ** 3)
            box = Rect(0, 0, text_width(label.text), line_height())
            box.midbottom = round(label.x - left), round(label.y - top - rise)
            if panel and box.colliderect(panel):
                box.top = panel.bottom
            alpha = min(255, 20 * (_RISE_TIME - label.age))
            draw_text(
                surface,
                label.text,
                box.midbottom,
                label.colour,
                anchor="midbottom",
                outline=True,
                alpha=alpha,
            )
