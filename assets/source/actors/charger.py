"""The charger: a boar with a bristling hump and a pair of sabres for tusks."""

from dataclasses import dataclass, replace

from assets.source.actors.cues import death, draw_daze, draw_warning
from assets.source.actors.geometry import around, joint, phases, ragged, snapped, streamer, wave
from assets.source.actors.painter import Painter
from assets.source.actors.palette import (
    BASE,
    BONE,
    COPPER,
    FIRE,
    LEATHER,
    LIGHT,
    OUTLINE,
    SHADOW,
    SILVER,
    SKIN,
    SLATE,
    STONE,
)
from assets.source.actors.shapes import blob, disc, horn, limb, oval, polygon
from assets.source.actors.sheet import Clip, Clips

_TROT = (4 + 1j, 0 + 1j, -4 + 1j, 0 + 4j)
_GALLOP = (8 + 3j, 1 + 1j, -8 + 3j, -1 + 6j)


@dataclass(frozen=True)
class _Pose:
    chest: complex = 3 + 15j
    rump: complex = -11 + 13.5j
    nod: float = -10
    fore: tuple[complex, complex] = (4 + 1j, 9 + 1j)
    hind: tuple[complex, complex] = (-15 + 1j, -10 + 1j)
    bristle: float = 1
    awake: bool = True
    phase: float = 0


_REARING = _Pose(1 + 18j, -12 + 12j, 24, (7 + 6j, 10 + 4j))
_SLUMPED = _Pose(2 + 12j, -12 + 12j, -14, (8 + 1j, 12 + 1j), bristle=0.5, awake=False)
_FALLEN = _Pose(2 + 8j, -12 + 7j, -4, (12 + 1j, 14 + 1j), (-22 + 1j, -20 + 1j), 0.4, awake=False)


def clips() -> Clips:
    dazed = [_draw(replace(_SLUMPED, nod=-14 + 5 * wave(phase))) for phase in phases(6)]
    for painter, phase in zip(dazed, phases(6), strict=True):
        draw_daze(painter, 12 + 28j, 9, phase)
    return {
        "idle": Clip([_draw(_Pose(3 + 15j + 0.6j * wave(phase), phase=phase)) for phase in phases(6)], 7),
        "move": Clip([_draw(_trotting(phase)) for phase in phases(8)], 13),
        "windup": Clip([_pawing(phase) for phase in phases(6)], 18),
        "attack": Clip([_charging(phase) for phase in phases(6)], 20),
        "stunned": Clip(dazed, 10),
        "hurt": Clip([_draw(_REARING), _draw(replace(_REARING, chest=2 + 16j, nod=10))], 10, loop=False),
        "death": death([_draw(_REARING), _draw(_SLUMPED)], [_draw(_FALLEN) for _ in range(5)], FIRE),
    }


def _trotting(phase: float) -> _Pose:
    near, far, bob = around(_TROT, phase), around(_TROT, phase + 0.5), 0.6j * wave(2 * phase)
    return _Pose(
        3 + 15j + bob, -11 + 13.5j - bob, -10, (5 + near, 7 + far), (far - 14, near - 12), phase=phase
    )


def _pawing(phase: float) -> Painter:
    hoof = 4 + around(_GALLOP, phase)
    painter = _draw(_Pose(1 + 12.5j, -12 + 15.5j, -24, (hoof, 9 + 1j), bristle=1.9, phase=phase))
    _draw_dust(painter, -4, phase)
    painter.glow(disc(25 + 5 * phase + (3 + 4 * phase) * 1j, 1.4 + 1.6 * phase), SILVER, edge=BASE)
    draw_warning(painter, 22 + 15j, 2 * phase)
    return painter


def _charging(phase: float) -> Painter:
    fore = 7 + around(_GALLOP, phase), 8 + around(_GALLOP, phase + 0.15)
    hind = around(_GALLOP, phase + 0.5) - 13, around(_GALLOP, phase + 0.65) - 12
    pitch = 1.3j * wave(phase + 0.25)
    painter = _draw(_Pose(4 + 14j + pitch, -11 + 14j - pitch, -20, fore, hind, 1.6, phase=phase))
    _draw_dust(painter, -19, phase)
    return painter


def _draw_dust(painter: Painter, start: float, phase: float) -> None:
    for puff in phases(3):
        age = (puff + phase) % 1
        painter.glow(disc(start - 15 * age + (2 + 4 * age) * 1j, 1 + 2 * wave(age / 2)), STONE, edge=LIGHT)


def _draw(pose: _Pose) -> Painter:
    painter = Painter(-46 - 8j, 44 + 46j)
    chest, rump = pose.chest, pose.rump
    _draw_legs(painter, pose, 1, SHADOW)
    painter.paint(limb(streamer(rump - 6 + 3j, 170, 250, 8, pose.phase, 26), 0.9, 0.7, 1.4), LEATHER)
    ridge = [chest + 7 + 6j, chest + 1 + 9.5j, chest - 7 + 8j, rump - 3 + 6j]
    mane = ragged(ridge, 3, -2 + 3.2j * pose.bristle)
    painter.paint(polygon(*mane, rump, chest), COPPER, BASE, bevel=2, grain=1.3 + 4j)
    belly = polygon(*ragged([chest + 4 - 7j, rump + 2 - 5.5j], 6, -1.4 - 2.4j), rump, chest)
    painter.paint(limb([rump, chest], 7, 9) | belly, LEATHER, bevel=7, grain=3.4 + 1.3j)
    _draw_legs(painter, pose, 0, BASE)
    for scar in (-7, -4):
        painter.line([chest + scar + 4j, chest + scar - 2 - 1j], SKIN, SHADOW)
    with painter.placed(snapped(chest + 7), pose.nod):
        draw_head(painter, pose.awake)
    return painter


def draw_head(painter: Painter, awake: bool = True) -> None:
    painter.paint(horn([10 - 1j, 15 + 1j, 16 + 6j], 1.3), BONE)
    painter.paint(limb([1 - 4j, 10 - 4.6j], 2.8, 1.2), LEATHER, SHADOW)
    cheek = polygon(*ragged([-1 + 6j, -3, -6j], 2, -2.6 - 0.8j), 4)
    painter.paint(
        blob(-2, 6.5j, 6 + 4.4j, 12 + 1j, 12 - 3j, 2 - 4.6j) | cheek, LEATHER, bevel=4, grain=3 + 1j
    )
    painter.paint(oval(12.6 - 0.8j, 1.7, 2.8), SKIN, SHADOW)
    painter.flat(oval(13.2 - 0.6j, 0.6, 0.9), SKIN, OUTLINE)
    painter.paint(polygon(-1 + 4j, -3.6 + 11j, 3 + 6j), LEATHER, LIGHT)
    painter.flat(polygon(5j, -2 + 8.6j, 1.4 + 6j), SKIN, SHADOW - 1)
    painter.flat(polygon(2 + 4j, 7 + 1.8j, 5.6, 2.6 + 0.6j), LEATHER, OUTLINE)
    if awake:
        painter.glow(polygon(3 + 3j, 6.2 + 1.4j, 3.6 + 0.6j), FIRE, 0.5, BASE)
    painter.paint(horn([5.6 - 3.8j, 9 - 2.6j, 10.6 + 1j, 9.6 + 5.6j], 1.6), BONE, LIGHT, gloss=True)


def _draw_legs(painter: Painter, pose: _Pose, side: int, tone: int) -> None:
    for root, hoof, bend in (
        (pose.rump - 1 - 2j, pose.hind[side], -1),
        (pose.chest + 1 - 3j, pose.fore[side], 1),
    ):
        knee = joint(root, hoof, 5.7, bend)
        painter.paint(limb([root, knee, hoof + 1j], 4.4, 2.1, 1.4), LEATHER, tone, grain=1.5 + 3j)
        painter.paint(
            polygon(hoof - 1.6 - 1j, hoof - 1.4 + 1.4j, hoof + 1.4 + 1.4j, hoof + 2.8 - 1j), SLATE, tone + 1
        )
