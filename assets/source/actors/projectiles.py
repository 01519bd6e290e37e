"""Whatever flies or burns. Each is anchored at the middle of the bottom edge of its hit box."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from assets.source.actors.geometry import phases, toward, wave
from assets.source.actors.magic import draw_flame, scatter
from assets.source.actors.painter import Painter
from assets.source.actors.palette import (
    BONE,
    CRIMSON,
    DEEP,
    FIRE,
    LEATHER,
    LIGHT,
    SHADOW,
    SHINE,
    SPIRIT,
    STEEL,
)
from assets.source.actors.shapes import box, limb, noise, oval, polygon
from assets.source.actors.sheet import Clip, Clips
from assets.source.ramp import Ramp

_COLUMN = 48 + 156j
_BREATH = 110 + 60j
_SKULL = """
..344443..
.34555543.
3455555543
3444554443
3000440003
30x0440x03
3400440043
.34400443.
..444444..
..404040..
"""
_JAW = """
..040404..
..233332..
"""


def draw_skull(painter: Painter, foot: complex, phase: float) -> None:
    legend = {"012345": BONE, "uvwxyz": FIRE}
    draw_flame(painter, foot + 8j, 6.6, 17, 90, phase, SPIRIT)
    painter.flat(oval(foot + 8j, 5.8, 5.8) | box(foot - 4, foot + 4 + 5j), SPIRIT, 0)
    painter.stamp(_JAW, legend, foot + 1j + 1j * (wave(phase) > 0))
    painter.stamp(_SKULL, legend, foot + 8j)


def skull() -> Clips:
    frames = [Painter(-18 - 8j, 18 + 44j) for _ in range(6)]
    for painter, phase in zip(frames, phases(6), strict=True):
        draw_skull(painter, 0, phase)
    return {"idle": Clip(frames, 14)}


def fireball() -> Clips:
    frames = [Painter(-36 - 12j, 16 + 20j) for _ in range(6)]
    for painter, phase in zip(frames, phases(6), strict=True):
        draw_flame(painter, 1 + 4j, 5, 19, 180, phase)
        painter.glow(oval(2 + 4j, 3.6, 3), FIRE, edge=LIGHT)
    return {"idle": Clip(frames, 18, turns=True)}


def arrow() -> Clips:
    painter = Painter(-16 - 6j, 16 + 10j)
    painter.flat(polygon(-11 + 5j, -7 + 5j, -4 + 2.5j, -7, -11, -9 + 2.5j), CRIMSON, LIGHT)
    painter.line([-10 + 2.5j, 6 + 2.5j], LEATHER, SHINE)
    painter.paint(polygon(5 + 5j, 11.5 + 2.5j, 5), STEEL, SHINE, shadow=False)
    return {"idle": Clip([painter], turns=True)}


def mage_fire() -> Clips:
    """Blue, so that it is never taken for a fire that hurts the hero."""
    frames = [Painter(-60 - 16j, 72 + 56j) for _ in range(10)]
    for step, painter in enumerate(frames):
        head, tail = min(1, 0.45 + 0.3 * step), max(0, 0.26 * (step - 6))

        def course(along: float, across: float, head: float = head, tail: float = tail) -> complex:
            along = tail + (head - tail) * along
            return -42 + 74 * along + (22 + across * (1 + 14 * along)) * 1j

        _torrent(painter, course, [it * (1 - tail / 2) for it in (2, 4, 6, 7, 4)], step / 8, SPIRIT)
    return {"idle": Clip(frames, 20, loop=False)}


def column() -> Clips:
    return {
        "idle": Clip([_pillar(phase) for phase in phases(12)], 20, exact=True),
        "windup": Clip([_embers(share) for share in phases(8)], 20, loop=False, exact=True),
    }


def breath() -> Clips:
    return {"idle": Clip([_jet(step) for step in range(10)], 20, loop=False)}


def _column_canvas() -> Painter:
    return Painter(-_COLUMN.real / 2, complex(_COLUMN.real / 2, _COLUMN.imag))


def _torrent(
    painter: Painter,
    course: Callable[[float, float], complex],
    girth: Sequence[float],
    phase: float,
    ramp: Ramp = FIRE,
) -> None:
    """A large fire, as layers of racing tongues: each layer is hotter and keeps nearer the middle.

    `course` maps 0 to 1 along the flow, and -1 to 1 across it, to a point.
    `girth` is a tongue's radius on the way.
    """
    for edge, spread, reach, count in (
        (1, 1, 1, 64),
        (2, 0.8, 0.93, 40),
        (3, 0.52, 0.8, 22),
        (4, 0.24, 0.62, 12),
    ):
        for index in range(count):
            along = ((scatter(index + edge) + phase) % 1 * 1.1 - 0.1) * reach
            across = (2 * scatter(index + 9 * edge, 1) - 1) * spread
            path = [
                course(along + step * 0.045, across + 0.15 * wave(along * 3 + step * 0.17 + index / 3))
                for step in range(6)
            ]
            size = float(np.interp(along / reach, np.linspace(0, 1, len(girth)), girth)) * (1.15 - edge / 10)
            painter.glow(
                limb(path, size * 0.8, size, size * 0.55, 0.3), ramp, size / 2.4, edge, core=edge + 1
            )


def _pillar(phase: float) -> Painter:
    """It parts around the hellbeast that stands in its foot, and every frame reaches all sides of its box."""
    painter = _column_canvas()
    painter.glow(limb([10j, 112j], 19, 16).rough(3, 4 + 14j, phase), FIRE, 9, edge=DEEP, core=SHADOW)
    draw_flame(painter, 124j, 9, 42, 90, phase)
    _torrent(painter, lambda along, across: complex(across * 17, along * 121), (7, 6.5, 6.5, 6, 3), phase)
    painter.erase(painter.mask(oval(15j, 17, 30).rough(3, 3 + 10j, phase)))
    for index, across in enumerate((-20, 20, -11, 11, 0)):
        size = 2.5 + abs(across) / 7
        draw_flame(painter, across + 1j, size, 5 * size, 90, 2 * phase + index / 3)
    return painter


def _embers(share: float) -> Painter:
    """Sparks mark out the whole of the column before it burns."""
    painter = _column_canvas()
    for index in range(int(22 + 44 * share)):
        height = (scatter(index, 1) * 110 + share * 60 * (0.4 + scatter(index, 2))) * (0.55 + 0.45 * share)
        spark = complex(scatter(index) * 44 - 22, min(148, height))
        painter.line([spark, spark + 1j * (1 + index % 3 + 3 * share)], FIRE, 2 + index % 3, glowing=True)
    painter.glow(oval(0, 23, 4 + 9 * share).rough(2 + 2 * share, 3 + 9j, share), FIRE, 1.8)
    return painter


def _jet(step: int) -> Painter:
    painter = Painter(-76 - 22j, 84 + 76j)
    mouth = complex(-_BREATH.real / 2, _BREATH.imag)

    def course(along: float, across: float) -> complex:
        along = max(0, along)
        fall = math.pow(min(1, along * 1.7), 0.75)
        return mouth + 94 * along - 32j * fall + across * fall * (6 + 23j)

    _torrent(painter, course, (3, 6.5, 8, 8, 4), step / 10)
    painter.glow(limb([course(along, 0) for along in (0, 0.1, 0.3)], 2.4, 3.4, 0.5), FIRE, 0.8, edge=LIGHT)
    reach = np.abs(painter.points - mouth) + 12 * noise(painter.points * toward(115), 3 + 10j, step / 10)
    painter.dissolve(np.minimum(78 + 36 * step - reach, reach + 20 - 45 * (step - 7)), FIRE)
    return painter
