"""The hellbeast: a crouching, bat-winged imp with goat's legs and a furnace for a belly."""

from dataclasses import dataclass, replace
from itertools import pairwise

from assets.source.actors.geometry import (
    between,
    curve,
    heading,
    joint,
    phases,
    snapped,
    streamer,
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
    LIGHT,
    SHADOW,
    WINE,
)
from assets.source.actors.shapes import disc, horn, limb, oval, polygon
from assets.source.actors.sheet import Clip, Clips, with_rooms

_LEGEND = {"012345": BRIMSTONE, "abcdef": BONE, "uvwxyz": FIRE}
_FACE = """
.....2344443....
....234455544...
...23444444444..
..2300044444403.
..233yz00344400.
..233xyzy0330z0.
..23330003443y3.
..12443333455443
..12033444443454
...1200333333.33
....10f0e0e0f...
.......0.0.0e...
"""
_JAW = """
10.e...e.
123333343
.12334443
...12333.
.....123.
......12.
"""
_ROOMS = {
    "idle": (29, 52, 25, 2),
    "move": (29, 52, 25, 2),
    "windup": (28, 57, 24, 2),
    "attack": (28, 49, 30, 2),
    "hurt": (27, 55, 22, 2),
    "column_windup": (29, 71, 24, 2),
    "column": (28, 44, 25, 2),
}


@dataclass(frozen=True)
class _Pose:
    chest: complex = 1 + 27j
    head: complex = 8 + 35j
    near_hand: complex = -4 + 12j
    far_hand: complex = 17 + 20j
    spread: float = 0
    """How far its wings droop, in degrees."""
    gape: int = 1
    heat: float = 0
    burning_fists: bool = False
    stride: float = 0
    phase: float = 0


def clips() -> Clips:
    inhale = _Pose(-2 + 29j, 1 + 39j, -13 + 18j, 14 + 25j, -22, 2, 1)
    spit = _Pose(5 + 23j, 15 + 27j, -9 + 16j, 15 + 10j, 14, 4, 0.6)
    calling = _Pose(30j, 3 + 40j, -13 + 45j, 16 + 45j, -4, 3, 1, True)
    slam = _Pose(3 + 20j, 10 + 27j, -7 + 6j, 17 + 6j, 0, 3, 1, True)
    struck = _Pose(-2 + 27j, 38j, -11 + 17j, 12 + 28j, -24, 3)
    rest = _Pose()
    drawn = {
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
    return with_rooms(drawn, _ROOMS)


def _heaving(phase: float) -> _Pose:
    rest, rise, late = _Pose(), 1j * wave(phase), 1j * wave(phase - 0.15)
    return _Pose(
        rest.chest + rise,
        rest.head + late,
        rest.near_hand + late,
        rest.far_hand + late,
        9 * wave(phase - 0.3),
        phase=phase,
    )


def _towards(start: _Pose, end: _Pose, share: float) -> _Pose:
    return replace(
        end,
        chest=between(start.chest, end.chest, share),
        head=between(start.head, end.head, share),
        near_hand=between(start.near_hand, end.near_hand, share),
        far_hand=between(start.far_hand, end.far_hand, share),
        spread=end.spread * share,
        gape=round(end.gape * share),
        heat=end.heat * share,
        phase=share * 2,
    )


def _draw(pose: _Pose) -> Painter:
    painter = Painter(-44 - 8j, 44 + 82j)
    chest, hip = pose.chest, -4 + 16j + (pose.chest.imag - 27) * 0.4j
    with painter.placed(chest + 1j, pose.spread * 0.6 - 34, 0.76):
        _draw_wing(painter, SHADOW)
    with painter.placed(chest - 3 + 2j, pose.spread, 0.9):
        _draw_wing(painter, BASE)
    tail = streamer(hip - 2, 255, 125, 19, pose.phase, 16)
    painter.paint(limb(tail, 1.8, 1, 0.8), BRIMSTONE)
    with painter.placed(tail[-1], heading(tail[-1] - tail[-2])):
        painter.paint(polygon(-1.5 + 3j, 5.5, -1.5 - 3j, 0), BRIMSTONE, LIGHT)
    _draw_arm(painter, pose, chest + 4 + 1j, pose.far_hand, SHADOW)
    _draw_leg(painter, hip + 3, 6 - 4 * pose.stride + 2j * max(0, -pose.stride), SHADOW)
    belly = between(hip, chest, 0.35) + 3
    trunk = limb([hip, between(hip, chest, 0.5) - 1, chest], 3.4, 4, 5.6) | disc(belly, 4.8 + pose.heat)
    painter.paint(trunk | limb([chest, pose.head - 2], 3), BRIMSTONE)
    furnace = oval(belly + 1.5, 2.8 + 1.5 * pose.heat, 3.4 + pose.heat)
    painter.glow(furnace.rough(0.6, 2 + 2j, pose.phase), FIRE, band=1.1 - 0.5 * pose.heat)
    for down in (1.5j, -1.5j):
        rib = snapped(belly) + down
        painter.line([rib - 2, rib + 4], BRIMSTONE, SHADOW)
    _draw_leg(painter, hip, -7 + 4 * pose.stride + 2j * max(0, pose.stride), BASE)
    _draw_arm(painter, pose, chest - 3 + 1j, pose.near_hand, BASE)
    with painter.placed(snapped(pose.head)):
        _draw_head(painter, pose)
    return painter


def _draw_wing(painter: Painter, tone: int) -> None:
    wrist, tips = -8 + 14j, (-24 + 13j, -21 + 2j, -12 - 4j, -3j)
    hem = [
        point
        for tip, after in pairwise(tips)
        for point in curve(tip, between(between(tip, after, 0.5), wrist, 0.25), after)
    ]
    painter.flat(polygon(0, wrist, -16 + 16j, *hem), WINE, tone)
    for tip in tips[1:3]:
        painter.shade(painter.stroke([wrist - 1, tip + 1j]), -1)
        painter.line([wrist, tip], BRIMSTONE, tone)
    painter.paint(limb([0, -6 + 6j, wrist, -16 + 16j, tips[0]], 1.8, 1.2, 1.4, 0.9, 0.5), BRIMSTONE, tone)
    painter.paint(horn([wrist + 1j, wrist + 2 + 4.5j], 1.1), BONE, tone + 1)


def _draw_head(painter: Painter, pose: _Pose) -> None:
    painter.paint(horn([3 + 5j, 6 + 7j, 6.5 + 10j, 4 + 13j], 1.8), BONE, SHADOW)
    painter.shade(painter.mask(oval(-1j, 6.5, 8.5)), -2)
    painter.paint(polygon(-4 + 3j, -14 + 6j, -9, -4 - 2j), BRIMSTONE, LIGHT, bevel=1.5)
    painter.line([-10 + 3j, -6 + 0.5j], BRIMSTONE, DEEP)
    painter.glow(oval(1 - 3.5j - pose.gape * 0.5j, 3.8, 1.5 + pose.gape / 2), FIRE, edge=1 + (pose.gape > 1))
    painter.stamp(_JAW, _LEGEND, -6j - pose.gape * 1j)
    painter.stamp(_FACE, _LEGEND, 1j)
    if pose.heat > 0.55 and not pose.burning_fists:
        draw_flame(painter, 9 - 5j, 4 * pose.heat, 10 * pose.heat, 55, pose.phase)
    draw_ridged_horn(painter, curve(-2 + 6j, -4 + 8.5j, -4.5 + 11.5j, -8 + 13.6j, steps=3), 2.1, BASE)


def _draw_leg(painter: Painter, hip: complex, hoof: complex, tone: int) -> None:
    hock = hoof - 2.5 + 6j
    knee = joint(hip, hock, 7.4, 1)
    painter.paint(limb([knee, hock, hoof + 2j], 2, 1.3, 1.3), BRIMSTONE, tone)
    painter.paint(limb([hip, knee], 3.8, 2.4) | horn([hip - 1j, hip - 2 - 6j], 2), ASH, tone, grain=1.4 + 3j)
    painter.paint(polygon(hoof - 1.5, hoof - 1.5 + 3j, hoof + 1.5 + 3j, hoof + 3.5), ASH, tone + 1)


def _draw_arm(painter: Painter, pose: _Pose, shoulder: complex, hand: complex, tone: int) -> None:
    raised = hand.imag > shoulder.imag and hand.real < shoulder.real
    elbow = joint(shoulder, hand, 9.5, 1 if raised else -1)
    if pose.burning_fists:
        draw_flame(painter, hand + 1j, 4.5, 13, 90, pose.phase + tone / 3)
    painter.paint(limb([shoulder, elbow, hand], 2.9, 1.4, 1.8, 1.2) | disc(hand, 2), BRIMSTONE, tone + 1)
    with painter.placed(hand, heading(hand - elbow)):
        for claw in (-2.2j, 0, 2.2j):
            painter.line([1.6 + claw * 0.6, 3.6 + claw, 5 + claw + 1j], BONE, tone + 1)
