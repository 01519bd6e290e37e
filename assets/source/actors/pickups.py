"""Things to pick up."""

import math

from assets.source.actors.geometry import phases, wave
from assets.source.actors.magic import draw_glint
from assets.source.actors.painter import Painter
from assets.source.actors.palette import BASE, CRIMSON, GLEAM, GOLD, LEATHER, LIGHT, SHADOW, SHINE, STEEL, TAN
from assets.source.actors.shapes import box, disc, oval
from assets.source.actors.sheet import Clip, Clips

_POTION = """
....dee.....
....cdd.....
...455543...
....4..3....
....4..3....
..44....33..
.4.5......3.
4x5yyyyyyxx3
4x5xxxxxxww2
4xxxxxxxxww2
3wxxxxxxwwv2
.3wwwwwwwv2.
..32vvvv22..
....2222....
"""
_KEY = """
..45554.........
.4532354........
453...354.......
53..y..45.......
53.yzx.45555554.
43..x..43333333.
342...343..43.43
.3444443...43.43
..22222....32.32
...........2...2
"""
_IRON_KEY = """
..45554..
.4533343.
453...343
53.....43
443...432
.3445432.
..33432..
...543...
..45432..
...543...
...543...
...543443
...54332.
...543...
...543443
...432322
"""
_HEART = """
..dee.....edd..
.e444d...d443c.
e45543d.d44333c
e455443d443332c
e4444433333332c
d4443333333322b
.d43333333322b.
..d333333322b..
...d3333322b...
....d33322b....
.....c322b.....
......c2b......
.......b.......
"""
_CHEST = """
..45eeeeeeee43..
.e54dddddddd43c.
ed43dddddddd32cb
dc43cccccccc32bb
4554444554444332
bb32bb4543bb21bb
dc43cc4003cc32cb
dc43cc3402cc32cb
dd43ddc32cdd32cb
cc43cccccccc32bb
3443333333333221
"""


def potion() -> Clips:
    frames = [Painter(-14 - 6j, 14 + 22j) for _ in range(8)]
    for step, painter in enumerate(frames):
        painter.flat(disc(6j, 5.4) | box(-1 + 8j, 1 + 12j), STEEL, SHADOW)
        painter.stamp(_POTION, {"012345": STEEL, "abcdef": LEATHER, "uvwxyz": CRIMSON}, 7j)
        painter.glow(oval(0.5 + 4.6j, 4, 2.6), CRIMSON, 1.2, edge=BASE, core=LIGHT)
        painter.line([1.5 + (2.5 + step // 2) * 1j], CRIMSON, SHINE)
        if step > 4:
            draw_glint(painter, -3.5 + 8.5j, (2, 4, 2)[step - 5], GLEAM)
    return {"idle": Clip(frames, 9)}


def key() -> Clips:
    frames = [Painter(-22 - 10j, 22 + 30j) for _ in range(10)]
    for painter, phase in zip(frames, phases(10), strict=True):
        painter.stamp(_KEY, {"012345": GOLD, "uvwxyz": CRIMSON}, 8j)
        painter.shade(painter.stroke([36 * phase - 14, 36 * phase - 4 + 18j]), 2)
        for index, spot in enumerate((-9 + 15j, 8 + 14j, -2 + 0j)):
            size = 3.4 * wave(phase + index / 3)
            if size > 0:
                draw_glint(painter, spot, size, GOLD)
    return {"idle": Clip(frames, 10)}


def iron_key() -> Clips:
    """Upright and steel, as the locks are, where the stage's key is level and gold."""
    frames = [Painter(-16 - 6j, 16 + 26j) for _ in range(10)]
    for step, painter in enumerate(frames):
        painter.stamp(_IRON_KEY, {"012345": STEEL}, 8j)
        if step > 6:
            draw_glint(painter, -2.5 + 14.5j, (2, 4, 2)[step - 7], GLEAM)
    return {"idle": Clip(frames, 9)}


def coin() -> Clips:
    frames = [Painter(-12 - 4j, 12 + 18j) for _ in range(8)]
    for painter, phase in zip(frames, phases(8), strict=True):
        turn = math.cos(phase * math.pi)
        half, edge = max(1.1, 5.6 * abs(turn)), math.copysign(wave(phase / 2), turn)
        painter.flat(oval(edge + 7j, half, 6), GOLD, SHADOW)
        painter.paint(oval(-edge / 2 + 7j, half, 6), GOLD, LIGHT, bevel=1.6, shadow=False)
        if half > 3:
            moon = oval(-edge / 2 + 7j, half * 0.62, 3.7) - oval(half * 0.3 - edge / 2 + 7.8j, half * 0.5, 3)
            painter.flat(moon, GOLD, SHADOW)
    return {"idle": Clip(frames, 11)}


def heart() -> Clips:
    frames = [Painter(-18 - 8j, 18 + 26j) for _ in range(8)]
    for step, painter in enumerate(frames):
        painter.stamp(_HEART, {"012345": CRIMSON, "abcdef": GOLD}, 8j)
        if step in (0, 2):
            painter.shade(painter.filled, 1)
        if step > 4:
            draw_glint(painter, 6.5 + 13.5j, (2, 4, 2)[step - 5], GOLD)
    return {"idle": Clip(frames, 8)}


def item() -> Clips:
    frames = [Painter(-18 - 6j, 18 + 22j) for _ in range(10)]
    for step, painter in enumerate(frames):
        painter.stamp(_CHEST, {"012345": GOLD, "abcdef": TAN}, 6j)
        if step > 6:
            draw_glint(painter, -4.5 + 10.5j, (2, 4, 2)[step - 7], GOLD)
    return {"idle": Clip(frames, 9)}
