"""What composed enemies throw. Each is anchored at the middle of the bottom edge of its hit box."""

from collections.abc import Callable

from assets.source.actors.bone_thrower import draw_bone
from assets.source.actors.geometry import curve, phases, toward, wave
from assets.source.actors.magic import draw_flame, draw_slash, scatter
from assets.source.actors.painter import Painter
from assets.source.actors.palette import (
    BASE,
    BRONZE,
    DEEP,
    HEX,
    LIFE,
    LIGHT,
    NIGHT,
    OUTLINE,
    SHINE,
    STEEL,
    STONE,
)
from assets.source.actors.shapes import disc, limb, oval, polygon
from assets.source.actors.sheet import Clip, Clips

_Drawing = Callable[[Painter, float], None]


def _bone(painter: Painter, phase: float) -> None:
    draw_bone(painter, 5j, -180 * phase)


def _feather(painter: Painter, phase: float) -> None:
    """Black round a white-hot shaft, to show against both the night and pale clouds."""
    painter.paint(limb([-9 + 3j, 8 + 3j], 1.4, 3.6, 3.2, 0.8), NIGHT, DEEP)
    for barb in (-5, -2, 1):
        painter.line([barb - 2 + 5j, barb + 1 + 3j, barb - 2 + 1j], HEX, BASE, glowing=True)
    painter.glow(limb([-9 + 3j, 6 + 3j], 0.6, 1.3), HEX, 0.4, edge=LIGHT)
    for mote in phases(3):
        painter.line([-10 - 9 * ((mote + phase) % 1) + (3 + 2 * wave(mote)) * 1j], HEX, SHINE, glowing=True)


def _wisp(painter: Painter, phase: float) -> None:
    draw_flame(painter, 5j, 5.4, 15, 150, phase, HEX)
    for eye in (-0.5, 2.5):
        painter.line([eye + 6.5j, eye + 5.5j], HEX, OUTLINE, glowing=True)


def _blade(painter: Painter, phase: float) -> None:
    for turn in phases(3):
        with painter.placed(9j, 360 * turn - 120 * phase):
            draw_slash(painter, 0, 12 + 12j, 75, -15, 2, LIFE)
            hook = polygon(*curve(2.6j, 5.5 + 5j, 10 + 1.6j, 10 - 4j), *curve(10 - 4j, 6.6, 2 - 1.6j))
            painter.paint(hook, STEEL, LIGHT, gloss=True)
    painter.paint(disc(9j, 2.6), BRONZE, gloss=True)


def _ground_flame(painter: Painter, phase: float) -> None:
    for root, size, length in ((10j, 5.5, 23), (-5 + 3j, 4, 17), (5 + 3j, 4, 19), (3j, 5, 13)):
        draw_flame(painter, root, size, length, 90, phase + length / 7, LIFE)
    painter.glow(oval(0, 9, 3), LIFE, edge=BASE)
    painter.erase(painter.points.imag < 0)


def _ground_flame_warning(painter: Painter, phase: float) -> None:
    """The floor glows as wide as the flame will be, and throws up sparks as high."""
    painter.paint(oval(0, 12, 4.5), LIFE, DEEP)
    painter.glow(oval(0, 10.5, 3.2 + 0.6 * wave(phase)), LIFE, 0.8, edge=BASE)
    for index in range(7):
        age = (scatter(index) + phase) % 1
        painter.paint(disc(3 * index - 9 + (4 + 26 * age) * 1j, 2 - age), LIFE, LIGHT)
    painter.erase(painter.points.imag < 0)


def _shockwave(painter: Painter, phase: float) -> None:
    for back, height, edge in ((-12, 7, 1), (-6, 11, 2), (1, 16, 3)):
        top = (height + wave(phase + back / 9)) * 1j
        crest = polygon(
            *curve(back + 6, back + 4.6 + top * 0.55, back - 3 + top), back - 1 + top * 0.45, back - 5
        )
        painter.glow(crest, LIFE, 1.1, edge, core=edge + 2)
    for index in range(5):
        age = (scatter(index) + phase) % 1
        painter.paint(disc(2 + toward(105 + 14 * index, 6 + 13 * age), 1.9 - age), STONE, LIGHT)


def _spun(
    draw: _Drawing, fps: float, *, turns: bool = False, warning: _Drawing | None = None
) -> Callable[[], Clips]:
    def clip(drawing: _Drawing) -> Clip:
        frames = [Painter(-30 - 12j, 22 + 52j) for _ in range(6)]
        for painter, phase in zip(frames, phases(6), strict=True):
            drawing(painter, phase)
        return Clip(frames, fps, turns=turns)

    return lambda: {"idle": clip(draw)} | ({"windup": clip(warning)} if warning else {})


SHOTS = {
    "bone": _spun(_bone, 20),
    "feather": _spun(_feather, 16, turns=True),
    "wisp": _spun(_wisp, 14),
    "blade": _spun(_blade, 30),
    "ground_flame": _spun(_ground_flame, 15, warning=_ground_flame_warning),
    "shockwave": _spun(_shockwave, 18),
}
