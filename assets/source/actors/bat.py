"""The bat: all ears and fangs, on wings that the moon shines through."""

from itertools import pairwise

from assets.source.actors.cues import burnt_away, draw_warning
from assets.source.actors.geometry import around, between, curve, phases, snapped, wave
from assets.source.actors.painter import Painter
from assets.source.actors.palette import ASH, BASE, BONE, BRIMSTONE, CRIMSON, FIRE, LIGHT, PELT, SHADOW
from assets.source.actors.shapes import limb, polygon
from assets.source.actors.sheet import Clip, Clips

_HEAD = """
4.......4..
44.....44..
4c4...4c3..
3cc4.44c3..
.3c444443..
.334444444.
.330x440x4.
.2333445544
..23000003.
...2E000E..
....E...E..
"""
# A wing's wrist and three fingertips, from its root, at each quarter of a beat.
_BEAT = (
    (-5 + 10j, -15 + 16j, -17 + 7j, -11 + 1j),
    (-8 + 6j, -20 + 5j, -16 - 3j, -9 - 5j),
    (-7 - 1j, -14 - 11j, -8 - 11j, -3 - 8j),
    (-6 + 7j, -17 + 0j, -12 - 5j, -6 - 5j),
)


def clips() -> Clips:
    rearing = [_draw(0.03 * wave(phase), -2 + 9j, 22, 1.2) for phase in phases(4)]
    for painter, phase in zip(rearing, phases(4), strict=True):
        draw_warning(painter, 10 + 13j, phase, 5)
    tumbling = [_draw(0.05, -3 + (7 - step) * 1j, 50 + 12 * step) for step in range(5)]
    return {
        "idle": Clip([_draw(beat) for beat in phases(6)], 13),
        "move": Clip([_draw(beat, pitch=-14) for beat in phases(6)], 18),
        "windup": Clip(rearing, 16),
        "attack": Clip([_draw(0.1 + 0.05 * wave(phase), 3 + 6j, -48, swept=True) for phase in phases(4)], 18),
        "hurt": Clip([_draw(0.6, -3 + 8j, 40), _draw(0.8, -2 + 7j, 20)], 10, loop=False),
        "death": Clip([_draw(0, -2 + 9j, 40), *burnt_away(tumbling, FIRE)], 14, loop=False),
    }


def _draw(
    beat: float, centre: complex = 7j, pitch: float = 0, span: float = 1, swept: bool = False
) -> Painter:
    painter = Painter(-36 - 22j, 36 + 42j)
    centre = snapped(centre - 1.3j * wave(beat + 0.2))
    with painter.placed(centre, 0 if swept else pitch, span):
        _draw_wing(painter, 2 + 1j, beat, 0.5 if swept else -0.85, SHADOW)
        _draw_wing(painter, -2 + 0j, beat, 1, BASE)
    with painter.placed(centre, pitch):
        for across in (-3, 0):
            painter.line([across - 4j, across - 1 - 7j], BONE, BASE)
        painter.paint(limb([-1.5 - 3j, 1j], 2.4, 4), PELT, grain=1.5 + 2j)
    legend = {"012345": PELT, "abcdef": CRIMSON, "uvwxyz": FIRE, "ABCDEF": BONE}
    painter.stamp(_HEAD, legend, centre + 2 + 4j + (2 - 3j) * swept)
    return painter


def _draw_wing(painter: Painter, root: complex, beat: float, width: float, tone: int) -> None:
    bones = (around(track, beat) for track in zip(*_BEAT, strict=True))
    wrist, *tips = (root + complex(point.real * width, point.imag) for point in bones)
    hem = []
    for start, end in pairwise([*tips, root - 4j]):
        hem += curve(start, between(between(start, end, 0.5), wrist, 0.2), end, steps=2)
    skin = painter.mask(polygon(root + 1j, wrist, *hem))
    painter.put(skin, BRIMSTONE, tone)
    painter.shade(skin & (abs(painter.points - wrist) > 8), 1)
    for tip in tips[1:]:
        painter.line([wrist, tip], BRIMSTONE, tone - 1)
    painter.paint(limb([root, wrist, tips[0]], 1.4, 1.1, 0.5), ASH, tone + 1, shadow=False)
    painter.line([wrist + 1j, wrist + width + 2j], BONE, LIGHT)
