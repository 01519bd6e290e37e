"""Whatever flies or burns. Each is anchored at the middle of the bottom edge of its hit box."""

import numpy as np

from assets.source.actors.canvas import Canvas
from assets.source.actors.geometry import curve, phases, wave
from assets.source.actors.magic import draw_flame, scatter
from assets.source.actors.palette import BASE, BONE, CRIMSON, FIRE, LEATHER, LIGHT, SHINE, SPIRIT, STEEL
from assets.source.actors.shapes import Shape, box, disc, limb, noise, oval, polygon
from assets.source.actors.sheet import Clip, Clips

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


def draw_skull(canvas: Canvas, foot: complex, phase: float) -> None:
    legend = {"012345": BONE, "uvwxyz": FIRE}
    draw_flame(canvas, foot + 8j, 6.6, 17, 90, phase, SPIRIT)
    canvas.flat(oval(foot + 8j, 5.8, 5.8) | box(foot - 4, foot + 4 + 5j), SPIRIT, 0)
    canvas.stamp(_JAW, legend, foot + 1j + 1j * (wave(phase) > 0))
    canvas.stamp(_SKULL, legend, foot + 8j)


def skull() -> Clips:
    frames = [Canvas(-16 - 4j, 16 + 40j) for _ in range(6)]
    for canvas, phase in zip(frames, phases(6), strict=True):
        draw_skull(canvas, 0, phase)
    return {"idle": Clip(frames, 14)}


def fireball() -> Clips:
    frames = [Canvas(-32 - 10j, 12 + 18j) for _ in range(6)]
    for canvas, phase in zip(frames, phases(6), strict=True):
        draw_flame(canvas, 1 + 4j, 5, 19, 180, phase)
        canvas.glow(oval(2 + 4j, 3.6, 3), FIRE, edge=LIGHT)
    return {"idle": Clip(frames, 18)}


def arrow() -> Clips:
    canvas = Canvas(-16 - 6j, 16 + 10j)
    canvas.flat(polygon(-11 + 5j, -7 + 5j, -4 + 2.5j, -7, -11, -9 + 2.5j), CRIMSON, LIGHT)
    canvas.line([-10 + 2.5j, 6 + 2.5j], LEATHER, SHINE)
    canvas.paint(polygon(5 + 5j, 11.5 + 2.5j, 5), STEEL, SHINE, shadow=False)
    return {"idle": Clip([canvas])}


def column() -> Clips:
    return {
        "idle": Clip([_pillar(phase) for phase in phases(12)], 20, exact=True),
        "windup": Clip([_embers(share) for share in phases(8)], 20, loop=False, exact=True),
    }


def breath() -> Clips:
    return {"idle": Clip([_jet(step) for step in range(10)], 20, loop=False)}


def _column_canvas() -> Canvas:
    return Canvas(-_COLUMN.real / 2, complex(_COLUMN.real / 2, _COLUMN.imag))


def _burn(canvas: Canvas, fire: Shape, band: float, phase: float, flow: complex = 1j) -> None:
    """A large fire: long tongues, with smaller ones that race over them."""
    canvas.glow(fire.rough(5, 6 + 19j, phase, flow).rough(2.2, 3 + 7j, 2 * phase, flow), FIRE, band, edge=1)


def _pillar(phase: float) -> Canvas:
    """Every frame touches all four sides of the hit box, so what burns is what is seen."""
    canvas = _column_canvas()
    _burn(canvas, limb([0, 40j, 80j, 118j, 146j], 24, 19, 20, 19, 8), 3.3, phase)
    for turn in range(4):
        rise = (turn + 2 * phase % 1) * 36 - 14
        coil = curve(-21 + rise * 1j, -8 + (rise + 2) * 1j, 10 + (rise + 11) * 1j, 20 + (rise + 24) * 1j)
        canvas.glow(limb(coil, 0.4, 2.4, 0.4).rough(1, 3 + 5j, phase), FIRE, edge=BASE)
    canvas.glow(oval(0, 27, 9).rough(2, 3 + 7j, phase), FIRE, 1.2, edge=BASE)
    tip = 3 * wave(phase)
    canvas.glow(limb([126j, tip + 142j, 156j], 6, 3.4, 1.2), FIRE, 1.6)
    return canvas


def _embers(share: float) -> Canvas:
    """Sparks mark out the whole of the column before it burns."""
    canvas = _column_canvas()
    for index in range(int(22 + 44 * share)):
        height = (scatter(index, 1) * 110 + share * 60 * (0.4 + scatter(index, 2))) * (0.55 + 0.45 * share)
        spark = complex(scatter(index) * 44 - 22, min(148, height))
        canvas.line([spark, spark + 1j * (1 + index % 3 + 3 * share)], FIRE, 2 + index % 3, glowing=True)
    canvas.glow(oval(0, 23, 4 + 9 * share).rough(2 + 2 * share, 3 + 9j, share), FIRE, 1.8)
    return canvas


def _jet(step: int) -> Canvas:
    canvas = Canvas(-72 - 14j, 72 + 76j)
    mouth = complex(-_BREATH.real / 2, _BREATH.imag)
    path = curve(mouth, -30 + 42j, -2 + 30j, 28 + 24j)
    fan = limb(path, 4, 15, 25, 27) | polygon(mouth, -38 + 14j, -10 + 2j, 44 + 2j, 44 + 46j) | disc(mouth, 5)
    flow = 0.88 - 0.47j
    _burn(canvas, fan, 3.6, step / 10, flow)
    canvas.glow(limb(path[:7], 2.5, 6, 1).rough(2, 3 + 7j, step / 5, flow), FIRE, 1.2, edge=LIGHT)
    reach = np.abs(canvas.points - mouth) + 12 * noise(canvas.points * 1j / flow, 4 + 9j, step / 10)
    canvas.erase((reach > 70 + 36 * step) | (reach < 34 * (step - 7)))
    return canvas
