"""The familiar: a spectral raven whose feathers end in light."""

from assets.source.actors.geometry import around, between, phases, snapped, toward, wave
from assets.source.actors.painter import Painter
from assets.source.actors.palette import AZURE, BASE, SHADOW, SILVER, SPIRIT
from assets.source.actors.shapes import disc, limb
from assets.source.actors.sheet import Clip, Clips

_HEAD = """
..23443......
.2344444.....
2333300344...
2333zy0deeed.
2233333cddddd
.222332bb...c
..1222.......
"""
_WRIST = (-1 + 10j, 1 + 4j, 3 - 6j, 2 + 3j)
_SWEEP = (100, 160, 262, 200)


def clips() -> Clips:
    rearing = [_draw(beat, -3 + 24j, 28) for beat in (0.85, 0.95, 0)]
    diving = [_draw(0.2, 4 + 19j, -22), _draw(0.27, 10 + 15j, -30), _draw(0.5, 7 + 17j, 10), _draw(0.75)]
    return {
        "idle": Clip([_draw(beat) for beat in phases(8)], 11),
        "move": Clip([_draw(beat, 21j, -12) for beat in phases(6)], 15),
        "windup": Clip(rearing, 14, loop=False),
        "attack": Clip(diving, 14, loop=False),
        "cast": Clip(rearing + diving, 14, loop=False),
        "hurt": Clip([_draw(0.05, -5 + 21j, 50), _draw(0.2, -3 + 20j, 25)], 10, loop=False),
    }


def _draw(beat: float, centre: complex = 19j, pitch: float = 8) -> Painter:
    painter = Painter(-40 - 14j, 40 + 60j)
    centre = snapped(centre - 1.5j * wave(beat + 0.2))
    with painter.placed(centre, pitch):
        _draw_wing(painter, 4 + 2j, beat, -24, SHADOW)
        for angle, length in ((190, 11), (222, 10), (206, 15)):
            _draw_feather(painter, -5 - 2j, angle + 6 * wave(beat), length, BASE)
        for across in (-1, 2):
            painter.line([across - 3j, across - 1 - 7j, across + 1 - 8j], SILVER, BASE)
        painter.paint(limb([-6 - 2j, 0, 6 + 3j], 2, 4.4, 3), AZURE, grain=3 + 1.4j)
    painter.stamp(
        _HEAD, {"012345": AZURE, "abcdef": SILVER, "uvwxyz": SPIRIT}, centre + toward(pitch + 35, 7) + 4
    )
    with painter.placed(centre, pitch):
        _draw_wing(painter, -1 + 2j, beat, 10, BASE)
    return painter


def _draw_wing(painter: Painter, root: complex, beat: float, turn: float, tone: int) -> None:
    wrist, sweep = root + around(_WRIST, beat), around(_SWEEP, beat).real + turn
    for index in reversed(range(5)):
        start = between(wrist, root - 2, index / 5)
        _draw_feather(painter, start, sweep + (190 - sweep) * index / 5, 14 - index, tone)
    painter.paint(limb([root, wrist, wrist + toward(sweep, 5)], 2.8, 2.2, 1), AZURE, tone + 1)


def _draw_feather(painter: Painter, root: complex, angle: float, length: float, tone: int) -> None:
    tip = root + toward(angle, length)
    feather = limb([root, tip], 1.4, 1.9, 0.5)
    painter.paint(feather, AZURE, tone)
    painter.glow(feather & disc(tip, 4), SPIRIT, 0.6, edge=tone)
