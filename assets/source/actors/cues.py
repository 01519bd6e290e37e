"""What every enemy shows in the same way, so that a player learns it once: a warning, a daze, a death."""

from collections.abc import Sequence

import numpy as np

from assets.source.actors.geometry import phases, wave
from assets.source.actors.magic import draw_glint
from assets.source.actors.painter import Painter
from assets.source.actors.palette import FIRE, GOLD, SHINE
from assets.source.actors.shapes import noise, polygon
from assets.source.actors.sheet import Clip
from assets.source.ramp import Ramp


def draw_warning(painter: Painter, centre: complex, phase: float, size: float = 7, ramp: Ramp = FIRE) -> None:
    """A pulsing star on whatever is about to strike."""
    reach = size * (1 + 0.25 * wave(phase))
    rays = [centre + step * 1j**turn for turn in range(4) for step in (reach, 1.3 + 1.3j)]
    painter.glow(polygon(*rays), ramp, 0.4, edge=SHINE - 1)


def draw_daze(painter: Painter, centre: complex, radius: float, phase: float) -> None:
    for star in phases(3):
        turn = star + phase / 3
        place = centre + complex(radius * wave(turn + 0.25), radius * 0.3 * wave(turn))
        draw_glint(painter, place, 2 + (wave(turn) < 0), GOLD)


def burnt_away(frames: Sequence[Painter], ramp: Ramp) -> list[Painter]:
    """Each frame has less left than the last, from the top down, but none is empty."""
    for step, painter in enumerate(frames, 1):
        field = 7 * noise(painter.points, 3 + 5j) - 0.7 * painter.points.imag
        painter.dissolve(field - np.quantile(field[painter.filled], step / (len(frames) + 0.7)), ramp)
    return list(frames)


def death(falling: Sequence[Painter], fallen: Sequence[Painter], ramp: Ramp, fps: float = 14) -> Clip:
    """A fall to the ground, and a burning there."""
    for painter in (*falling, *fallen):
        painter.erase(painter.points.imag < 0)
    return Clip([*falling, *burnt_away(fallen, ramp)], fps, loop=False)
