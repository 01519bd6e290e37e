"""The hellbeast: a hunched, horned brute with a furnace for a belly."""

from dataclasses import dataclass, replace

from assets.source.actors.geometry import (
    between,
    curve,
    heading,
    joint,
    phases,
    snapped,
    streamer,
    toward,
    wave,
)
from assets.source.actors.horns import draw_ridged_horn
from assets.source.actors.magic import draw_flame
from assets.source.actors.painter import Painter
from assets.source.actors.palette import (
    ASH,
    BASE,
    BONE,
    BRIMSTONE,
    DEEP,
    FIRE,
    GOLD,
    LIGHT,
    SHADOW,
)
from assets.source.actors.shapes import blob, disc, horn, limb, oval
from assets.source.actors.sheet import Clip, Clips

_LEGEND = {"012345": BRIMSTONE, "abcdef": BONE, "uvwxyz": FIRE}
_FACE = """
...23444433...
..2344555443..
.200044444400.
2230z000440z0.
2330yzz0440y0.
2233000344403.
12334433455544
12234443340403
.122333333333.
..10e0d0d0e0..
....e.....e...
"""
_JAW = """
.f........f.
1f........e.
1e3333333443
.1223333333.
...11222....
"""


@dataclass(frozen=True)
class _Pose:
    chest: complex = 1 + 30j
    head: complex = 8 + 34j
    near_hand: complex = -11 + 15j
    far_hand: complex = 16 + 16j
    gape: int = 1
    heat: float = 0
    burning_fists: bool = False
    stride: float = 0
    phase: float = 0


def clips() -> Clips:
    inhale = _Pose(-2 + 32j, 2 + 40j, -16 + 20j, 15 + 27j, 2, 1)
    spit = _Pose(5 + 25j, 15 + 26j, -13 + 19j, 13 + 10j, 5, 0.6)
    calling = _Pose(32j, 5 + 39j, -15 + 47j, 17 + 47j, 4, 1, True)
    slam = _Pose(3 + 23j, 10 + 27j, -9 + 7j, 17 + 7j, 4, 1, True)
    struck = _Pose(-3 + 30j, 38j, -15 + 22j, 13 + 28j, 4)
    rest = _Pose()
    return {
        "idle": Clip([_draw(_heaving(phase)) for phase in phases(8)], 9),
        "move": Clip([_draw(replace(_heaving(2 * p), stride=wave(p), phase=p)) for p in phases(8)], 12),
        "windup": Clip([_draw(_towards(rest, inhale, share)) for share in (0.3, 0.6, 0.85, 1)], 12, False),
        "attack": Clip([_draw(_towards(rest, spit, share)) for share in (0.9, 1, 0.85, 0.5, 0.2)], 14, False),
        "hurt": Clip([_draw(_towards(rest, struck, share)) for share in (1, 0.6)], 10, False),
        "column_windup": Clip(
            [_draw(_towards(rest, calling, s)) for s in (0.3, 0.6, 0.9, 1, 1.1)], 13, False
        ),
        "column": Clip([_draw(replace(slam, phase=phase)) for phase in phases(4)], 14),
    }


def _heaving(phase: float) -> _Pose:
    rest, rise, late = _Pose(), 1j * wave(phase), 1j * wave(phase - 0.15)
    return _Pose(
        rest.chest + rise, rest.head + late, rest.near_hand + late, rest.far_hand + late, phase=phase
    )


def _towards(start: _Pose, end: _Pose, share: float) -> _Pose:
    return replace(
        end,
        chest=between(start.chest, end.chest, share),
        head=between(start.head, end.head, share),
        near_hand=between(start.near_hand, end.near_hand, share),
        far_hand=between(start.far_hand, end.far_hand, share),
        gape=round(end.gape * share),
        heat=end.heat * share,
        phase=share * 2,
    )


def _draw(pose: _Pose) -> Painter:
    painter = Painter(-44 - 8j, 44 + 82j)
    chest, hip = pose.chest, -3 + 15j + (pose.chest.imag - 30) * 0.3j
    tail = streamer(hip - 3, 225, 100, 23, pose.phase, 13)
    draw_flame(painter, tail[-1], 2.3, 8, 95, pose.phase)
    painter.paint(limb(tail, 2.6, 1.4, 0.9), BRIMSTONE, SHADOW)
    for angle, length in ((105, 14), (135, 16), (165, 15)):
        root = chest - 2 + toward(angle, 7)
        painter.paint(
            horn([root, chest - 2 + toward(angle, length - 3), chest + toward(angle - 4, length + 2)], 2),
            ASH,
            LIGHT,
        )
    _draw_arm(painter, pose, chest + 6 + 1j, pose.far_hand, SHADOW)
    _draw_leg(painter, hip + 4, 6 - 4 * pose.stride + 2j * max(0, -pose.stride), SHADOW)
    _draw_leg(painter, hip - 1, -8 + 4 * pose.stride + 2j * max(0, pose.stride), BASE)
    painter.paint(oval(chest - 1, 10.5, 8.5), BRIMSTONE, SHADOW)
    painter.paint(oval(chest + 4j, 9, 7).rough(1.6, 1.6 + 3j), ASH, SHADOW, grain=1.5 + 3j)
    belly = between(hip, chest, 0.36) + 4
    painter.paint(oval(belly, 8 + pose.heat, 7 + pose.heat), BRIMSTONE, SHADOW)
    furnace = oval(belly + 2, 4.6 + 1.5 * pose.heat, 4.4 + pose.heat)
    painter.glow(furnace.rough(0.8, 2 + 2j, pose.phase), FIRE, band=1.3 - 0.6 * pose.heat)
    for across in (-1, 2, 5):
        bar = snapped(belly) + 0.5 + across
        painter.line([bar + 5j, bar - 5j], BRIMSTONE, DEEP)
    _draw_arm(painter, pose, chest - 7 + 1j, pose.near_hand, BASE)
    with painter.placed(snapped(pose.head)):
        _draw_head(painter, pose)
    return painter


def _draw_head(painter: Painter, pose: _Pose) -> None:
    painter.paint(horn([3 + 4j, 8 + 7j, 9 + 11j, 6 + 14j], 2.3), BONE)
    painter.shade(painter.mask(oval(-1 - 2j, 8, 8.5)), -2)
    painter.glow(oval(1 - 4j - pose.gape * 0.5j, 4.5, 1.5 + pose.gape / 2), FIRE, edge=1 + (pose.gape > 1))
    painter.stamp(_JAW, _LEGEND, -5j - pose.gape * 1j)
    painter.stamp(_FACE, _LEGEND, 1j)
    if pose.heat > 0.55 and not pose.burning_fists:
        draw_flame(painter, 8 - 5j, 4.5 * pose.heat, 11 * pose.heat, 65, pose.phase)
    draw_ridged_horn(painter, curve(-5 + 5j, -9 + 7j, -10 + 12j, -6 + 15j, steps=3), 2.6, BASE)


def _draw_leg(painter: Painter, hip: complex, hoof: complex, tone: int) -> None:
    hock = hoof - 1.5 + 6j
    knee = joint(hip, hock, 6.5, 1)
    painter.paint(limb([knee, hock, hoof + 2j], 2.8, 1.9, 2), BRIMSTONE, tone)
    painter.paint(limb([hip, knee], 5, 3.4).rough(0.9, 1.5 + 3j), ASH, tone, grain=1.4 + 3j)
    painter.paint(blob(hoof - 2, hoof - 1.5 + 3j, hoof + 2 + 3j, hoof + 4), ASH, tone)
    painter.line([hoof + 1.5 + 1.5j, hoof + 1.5 + 0.5j], ASH, DEEP)


def _draw_arm(painter: Painter, pose: _Pose, shoulder: complex, hand: complex, tone: int) -> None:
    raised = hand.imag > shoulder.imag and hand.real < shoulder.real
    elbow = joint(shoulder, hand, 9.5, 1 if raised else -1)
    if pose.burning_fists:
        draw_flame(painter, hand + 1j, 5, 14, 90, pose.phase + tone / 3)
    painter.paint(limb([shoulder, elbow], 3.6, 3.4, 2.3), BRIMSTONE, tone)
    painter.paint(disc(shoulder, 4.6), BRIMSTONE, tone, gloss=True)
    painter.paint(limb([elbow, hand], 2.6, 3.4, 2.2) | disc(hand, 3.1), BRIMSTONE, tone)
    with painter.placed(hand, heading(hand - elbow)):
        painter.paint(limb([-3.4 - 2.2j, -3.4 + 2.2j], 1.2), GOLD, tone, gloss=True)
        for claw in (-2.2j, 0, 2.2j):
            painter.line([2 + claw, 4.4 + claw * 1.2, 5.6 + claw + 1j], BONE, tone + 1)
