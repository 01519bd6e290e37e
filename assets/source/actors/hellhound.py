"""The hellhound: a lean wolf with a bare skull for a face, burning ribs and a mane of fire."""

from dataclasses import dataclass, replace

from assets.source.actors.geometry import (
    around,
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
from assets.source.actors.palette import BASE, BONE, DEEP, FIRE, PELT, SHADOW
from assets.source.actors.shapes import Shape, blob, horn, limb, oval, polygon
from assets.source.actors.sheet import Clip, Clips

_LEGEND = {"012345": BONE, "abcdef": PELT, "uvwxyz": FIRE}
_SKULL = """
f...e.............
ee..de............
dee.cde...........
.dve.cd...........
.cdvddd4..........
.bcdd45554........
bcdd30003554......
ccd33xzy0445555440
bcd33300344444443b
bccd23333333333332
.bcc1115.5.4.5.5..
.bb....4.......4..
"""
_JAW = """
................
........4...4.5.
cc2333333333333.
.bc22222222.....
"""
_PAW = (7 + 1j, 2 + 1j, -3 + 1j, -8 + 2j, -5 + 6j, 4 + 5j)


@dataclass(frozen=True)
class _Pose:
    chest: complex = 5 + 14j
    rump: complex = -11 + 14.5j
    head: complex = 17 + 17j
    gape: float = 6
    fore: tuple[complex, complex] = (5 + 1j, 11 + 1j)
    hind: tuple[complex, complex] = (-17 + 1j, -10 + 1j)
    tail: float = 195
    blaze: float = 1
    phase: float = 0


def clips() -> Clips:
    crouch = _Pose(2 + 10j, -12 + 14j, 14 + 10j, 22, (8 + 1j, 13 + 1j), (-15 + 1j, -10 + 1j), 140, 1.4)
    leap = _Pose(9 + 18j, -7 + 15j, 22 + 21j, 42, (20 + 10j, 22 + 13j), (-20 + 5j, -17 + 3j), 185, 1.4)
    bite = replace(leap, chest=11 + 14j, head=24 + 14j, gape=0, fore=(16 + 1j, 20 + 3j), rump=-5 + 16j)
    yelp = _Pose(2 + 16j, -12 + 12j, 12 + 23j, 30, (7 + 5j, 11 + 3j), tail=240, blaze=0.6)
    return {
        "idle": Clip([_draw(_panting(phase)) for phase in phases(6)], 9),
        "move": Clip([_draw(_loping(phase)) for phase in phases(8)], 14),
        "windup": Clip([_draw(replace(crouch, phase=phase)) for phase in phases(4)], 14),
        "attack": Clip([_draw(pose) for pose in (leap, replace(leap, phase=0.3), bite, _Pose())], 12, False),
        "hurt": Clip([_draw(yelp), _draw(replace(yelp, head=14 + 20j, gape=16, phase=0.4))], 10, False),
    }


def _panting(phase: float) -> _Pose:
    heave = wave(phase)
    return _Pose(
        chest=5 + 14j + 0.5j * heave, head=17 + 16.6j + 0.6j * heave, gape=13 + 7 * heave, phase=phase
    )


def _loping(phase: float) -> _Pose:
    return _Pose(
        chest=5 + 13.5j - 1j * wave(phase),
        rump=-11 + 14j + 1j * wave(phase),
        head=18 + 15j - 1j * wave(phase - 0.12),
        gape=14 + 6 * wave(phase),
        fore=(8 + around(_PAW, phase), 9 + around(_PAW, phase + 0.22)),
        hind=(-13 + around(_PAW, phase + 0.5), -12 + around(_PAW, phase + 0.72)),
        tail=178,
        phase=phase,
    )


def _draw(pose: _Pose) -> Painter:
    painter = Painter(-46 - 6j, 44 + 50j)
    with painter.placed(-3):  # Its head is long: this centres the whole hound on its hit box.
        _draw_hound(painter, pose)
    return painter


def _draw_hound(painter: Painter, pose: _Pose) -> None:
    chest, rump, nape = pose.chest, pose.rump, pose.head - 6
    tail = streamer(rump - 3 + 2j, pose.tail + 10, pose.tail - 25, 11, pose.phase, 16)
    draw_flame(painter, tail[-2], 2.2, 7, 130, pose.phase)
    for index, (root, size) in enumerate(((chest - 10 + 2.5j, 2), (chest - 5 + 4j, 2.8), (chest + 4j, 3.2))):
        draw_flame(painter, root, size, 3.6 * size * pose.blaze, 128, pose.phase + index * 0.3)
    _draw_legs(painter, pose, 1, SHADOW)
    painter.paint(limb(tail, 1.3, 2.1, 0.8).rough(0.6, 1.6 + 1.6j), PELT)
    waist = (chest + rump) / 2 - 2 + 1j
    body = limb(curve(rump, waist, chest), 3.9, 2.7, 5.6) | oval(chest - 1 - 1j, 7, 5.4)
    hackles = polygon(*ragged([chest + 4.6j, waist + 2j, rump - 1 + 3.4j], 3, -1.6 + 1.8j), rump, chest)
    belly = polygon(*ragged([chest + 3 - 4j, chest - 7 - 4j], 3, -1.6 - 2.4j), chest)
    painter.paint(body | hackles | belly, PELT, bevel=5, grain=3 + 1.3j)
    for across, length in ((-8, 2), (-6, 3), (-4, 4)):
        top = snapped(chest) + across + 0.5 + 1.5j
        painter.line([top, top - length * 1j], FIRE, SHADOW, glowing=True)
        painter.line([top - 1j, top - (length - 1) * 1j], FIRE, BASE + (wave(pose.phase) > 0), glowing=True)
        painter.line([top + 1, top + 1 - length * 1j], PELT, DEEP)
    _draw_legs(painter, pose, 0, BASE)
    ruff = ragged([nape + 4j, chest - 1 + 4j, chest + 2 - 2j, nape + 1 - 6j], 2, -2.6 - 1j)
    painter.paint(polygon(*ruff, nape + 4 - 2j), PELT, grain=3 + 1.3j)
    painter.flat(polygon(nape + 2 - 3j, nape + 10 - 3j, nape + 2 - 3j + toward(-pose.gape, 8)), FIRE, DEEP)
    with painter.placed(snapped(nape) + 1 - 4j, -pose.gape):
        painter.stamp(_JAW, _LEGEND, 7)
    painter.stamp(_SKULL, _LEGEND, pose.head + 1 + 2j)


def _draw_legs(painter: Painter, pose: _Pose, side: int, tone: int) -> None:
    paw, hip = pose.hind[side], pose.rump + side
    hock = paw + (hip - paw) / abs(hip - paw) * toward(22, 4.6)
    knee = joint(hip, hock, 5.6, 1)
    painter.paint(limb([hip, knee, hock, paw], 3.7, 2.1, 1.1, 1) | _foot(paw), PELT, tone)
    shoulder = pose.chest + 1 + side - 1j
    elbow = joint(shoulder, pose.fore[side], 6.4, -1)
    painter.paint(limb([shoulder, elbow, pose.fore[side]], 3, 1.6, 1.1) | _foot(pose.fore[side]), PELT, tone)
    for foot in (paw, pose.fore[side]):
        painter.paint(horn([foot + 2.4, foot + 3.6 - 0.6j], 0.8), BONE, tone + 1, shadow=False)


def _foot(paw: complex) -> Shape:
    return blob(paw - 1 - 1j, paw - 1 + 1j, paw + 2 + 0.8j, paw + 3 - 1j)
