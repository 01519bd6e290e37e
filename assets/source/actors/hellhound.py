"""The hellhound: a gaunt wolf with high shoulders, a low head, burning ribs and a ridge of fire."""

from dataclasses import dataclass, replace

from assets.source.actors.geometry import (
    around,
    between,
    curve,
    joint,
    phases,
    ragged,
    snapped,
    streamer,
    toward,
    wave,
)
from assets.source.actors.magic import draw_flame
from assets.source.actors.painter import Painter
from assets.source.actors.palette import BASE, BONE, DEEP, FIRE, LIGHT, PELT, SHADOW
from assets.source.actors.shapes import Shape, horn, limb, oval, polygon, union
from assets.source.actors.sheet import Clip, Clips, with_rooms

_LEGEND = {"012345": BONE, "abcdef": PELT, "uvwxyz": FIRE}
_HEAD = """
e...d............
ee..cd...........
dfe.ccd..........
dvee.cc..........
cvvdeeeee........
.cvdeeffffe......
.cddaaadeffe.....
cddddyzaadeffffe.
cdeeddxyaddeeeeaa
ddeffedddeeddddba
.cdeffeaaaaaaaa..
cddeeea.5.4..5...
.c.cd........4...
"""
_JAW = """
..........
.....4..5.
ddeeeeeeed
cdddddcc..
"""
_PAW = (8 + 1j, 2 + 1j, -4 + 1j, -9 + 3j, -4 + 6j, 6 + 6j)
_ROOMS = {
    "idle": (33, 33, 26, 2),
    "move": (33, 32, 27, 2),
    "windup": (31, 35, 23, 2),
    "attack": (32, 42, 33, 2),
    "hurt": (31, 33, 23, 2),
}


@dataclass(frozen=True)
class _Pose:
    chest: complex = 5 + 16j
    rump: complex = -10 + 15j
    head: complex = 16 + 17j
    gape: float = 6
    fore: tuple[complex, complex] = (5 + 1j, 11 + 1j)
    hind: tuple[complex, complex] = (-17 + 1j, -9 + 1j)
    tail: float = 225
    blaze: float = 1
    phase: float = 0


def clips() -> Clips:
    crouch = _Pose(2 + 11j, -11 + 15j, 13 + 9j, 24, (9 + 1j, 14 + 1j), (-15 + 1j, -9 + 1j), 150, 1.4)
    leap = _Pose(9 + 18j, -7 + 15j, 21 + 21j, 42, (21 + 8j, 23 + 11j), (-22 + 6j, -19 + 3j), 185, 1.4)
    bite = replace(leap, chest=11 + 15j, head=23 + 13j, gape=0, fore=(15 + 1j, 20 + 2j), rump=-4 + 17j)
    yelp = _Pose(2 + 16j, -11 + 13j, 11 + 23j, 30, (7 + 5j, 12 + 4j), tail=225, blaze=0.6)
    drawn = {
        "idle": Clip([_draw(_panting(phase)) for phase in phases(6)], 9),
        "move": Clip([_draw(_loping(phase)) for phase in phases(8)], 14),
        "windup": Clip([_draw(replace(crouch, phase=phase)) for phase in phases(4)], 14),
        "attack": Clip([_draw(pose) for pose in (leap, replace(leap, phase=0.3), bite, _Pose())], 12, False),
        "hurt": Clip([_draw(yelp), _draw(replace(yelp, head=13 + 20j, gape=16, phase=0.4))], 10, False),
    }
    return with_rooms(drawn, _ROOMS)


def _panting(phase: float) -> _Pose:
    heave = wave(phase)
    return _Pose(
        chest=5 + 16j + 0.5j * heave, head=16 + 16.6j + 0.6j * heave, gape=16 + 7 * heave, phase=phase
    )


def _loping(phase: float) -> _Pose:
    gather = wave(phase + 0.25)
    return _Pose(
        chest=5 + 15j - 1j * wave(phase),
        rump=-10 + 14.5j + 1j * wave(phase) - gather,
        head=17 + 15j - 1j * wave(phase - 0.12),
        gape=16 + 6 * wave(phase),
        fore=(7 + around(_PAW, phase), 8 + around(_PAW, phase + 0.22)),
        hind=(-12 + around(_PAW, phase + 0.5), -11 + around(_PAW, phase + 0.72)),
        tail=188,
        phase=phase,
    )


def _draw(pose: _Pose) -> Painter:
    painter = Painter(-46 - 6j, 44 + 50j)
    with painter.placed(-3):  # Its head is long: this centres the whole hound on its hit box.
        _draw_hound(painter, pose)
    return painter


def _draw_hound(painter: Painter, pose: _Pose) -> None:
    chest, rump, nape = pose.chest, pose.rump, pose.head - 5
    for index, (root, size) in enumerate(
        ((chest - 9 + 2j, 1.8), (chest - 4 + 5j, 2.6), (chest + 1 + 5j, 2.8))
    ):
        draw_flame(painter, root, size, 3.2 * size * pose.blaze, 138, pose.phase + index * 0.3)
    _draw_legs(painter, pose, 1, SHADOW)
    tail = streamer(rump - 2 + 1.5j, pose.tail - 25, pose.tail + 8, 14, pose.phase, 14)
    brush = union([horn([root, root + (tail[-1] - tail[2]) * toward(28, 0.6)], 1.7) for root in tail[2:5]])
    painter.paint(limb(tail, 1.2, 2.4, 2.4, 0.4) | brush, PELT, SHADOW)
    waist = between(rump, chest, 0.3) + 0.6j
    painter.paint(
        limb(curve(rump, waist, chest), 3.2, 2.2, 5.4) | oval(chest - 2 - 1j, 6.4, 5.4), PELT, SHADOW
    )
    for across, length in ((-7, 2), (-5, 3)):
        top = snapped(chest) + across + 0.5
        painter.line([top, top - length * 1j], FIRE, SHADOW + (wave(pose.phase) > 0), glowing=True)
        painter.line([top + 1, top + 1 - length * 1j], PELT, DEEP)
    _draw_legs(painter, pose, 0, BASE)
    _draw_mane(painter, chest, nape)
    painter.flat(polygon(nape + 2 - 2j, nape + 10 - 3j, nape + 3 - 4j + toward(-pose.gape, 7)), FIRE, DEEP)
    with painter.placed(snapped(nape) + 2 - 4j, -pose.gape):
        painter.stamp(_JAW, _LEGEND, 5)
    painter.stamp(_HEAD, _LEGEND, pose.head + 1 + 2j)


def _draw_mane(painter: Painter, chest: complex, nape: complex) -> None:
    bib = ragged([chest + 1 - 4j, nape + 2 - 6j], 3, -1.5 - 3j)
    painter.paint(polygon(*bib, nape + 2, chest + 3j), PELT)
    for share, tone in ((1, BASE), (0.5, BASE), (0, LIGHT)):
        root = between(nape + 1j, chest + 2.5j, share)
        locks = [horn([root, root + toward(angle, 7.5)], 2.4) for angle in (140, 180, 222)]
        painter.paint(union(locks), PELT, tone)


def _draw_legs(painter: Painter, pose: _Pose, side: int, tone: int) -> None:
    paw, hip = pose.hind[side], pose.rump + side
    hock = paw + (hip - paw) / abs(hip - paw) * toward(26, 5)
    knee = joint(hip, hock, 5.8, 1)
    painter.paint(limb([hip, knee, hock, paw], 3.3, 2, 1, 1) | _foot(paw), PELT, tone)
    shoulder = pose.chest + 1 + side - 1j
    elbow = joint(shoulder, pose.fore[side], 7.2, -1)
    painter.paint(limb([shoulder, elbow, pose.fore[side]], 2.8, 1.5, 1) | _foot(pose.fore[side]), PELT, tone)


def _foot(paw: complex) -> Shape:
    return polygon(paw - 1 - 1j, paw - 1 + 1.4j, paw + 1.6 + 1j, paw + 3.6 - 1j)
