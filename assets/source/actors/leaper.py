"""The leaper: a starved ghoul that squats on its haunches and knuckles."""

from dataclasses import dataclass, replace

from assets.source.actors.cues import death, draw_warning
from assets.source.actors.geometry import around, between, joint, phases, ragged, streamer, toward, wave
from assets.source.actors.magic import draw_slash
from assets.source.actors.painter import Painter
from assets.source.actors.palette import BASE, BONE, CRIMSON, FIRE, LIFE, LIGHT, ROT, SHADOW, WINE
from assets.source.actors.shapes import horn, limb, polygon
from assets.source.actors.sheet import Clip, Clips

_LEGEND = {"012345": ROT, "abcdef": CRIMSON, "uvwxyz": FIRE, "ABCDEF": BONE}
_HEAD = """
4...344443..
44.34555544.
.4434444444.
.33430004000
..2330xy40x.
...233004434
...23344403.
...22aFaFaF.
"""
_JAW = """
2abbb...
2abbcc..
23aEaEE.
.233333.
"""
_STEP = (4 + 1j, 0 + 1j, -4 + 1j, 0 + 4j)


@dataclass(frozen=True)
class _Pose:
    hip: complex = -7 + 9j
    chest: complex = 1 + 17j
    head: complex = 9 + 18j
    hands: tuple[complex, complex] = (7 + 2j, 12 + 2j)
    feet: tuple[complex, complex] = (-8 + 1j, -3 + 1j)
    gape: int = 0
    phase: float = 0


_COILED = _Pose(-9 + 10j, -1 + 9j, 7 + 8j, (9 + 2j, 14 + 2j), gape=2)
_FLYING = _Pose(-5 + 12j, 3 + 20j, 10 + 24j, (17 + 16j, 19 + 25j), (-17 + 3j, -8 + 1j), 2)
_RAKING = _Pose(-3 + 11j, 6 + 17j, 13 + 19j, (21 + 10j, 19 + 20j), (-11 + 1j, -1 + 1j), 2)
_REELING = _Pose(-7 + 9j, -5 + 19j, -1 + 25j, (6 + 13j, 8 + 19j), gape=2)
_FALLEN = _Pose(-8 + 4j, 2 + 5j, 10 + 6j, (16 + 1j, 19 + 2j), (-20 + 1j, -17 + 1j), 1)


def clips() -> Clips:
    coiled = [_draw(replace(_COILED, hip=_COILED.hip + 1j * wave(phase), phase=phase)) for phase in phases(4)]
    for painter, phase in zip(coiled, phases(4), strict=True):
        draw_warning(painter, 16 + 12j, phase, 6)
    raking = [_draw(replace(_RAKING, hands=(21 + height * 1j, 19 + 20j))) for height in (18, 9, 4)]
    for step, painter in enumerate(raking):
        draw_slash(painter, 10 + 14j, 19 + 15j, 95 - 40 * step, 10 - 32 * step, 4 - step, CRIMSON)
    tucked = replace(_FLYING, feet=(-8 + 2j, -3 + 3j), hands=(16 + 11j, 19 + 18j), phase=0.5)
    return {
        "idle": Clip([_draw(_panting(phase)) for phase in phases(6)], 8),
        "move": Clip([_draw(_creeping(phase)) for phase in phases(8)], 14),
        "windup": Clip(coiled, 16),
        "jump": Clip([_draw(pose) for pose in (_FLYING, replace(_FLYING, phase=0.3), tucked)], 8, loop=False),
        "attack": Clip([*raking, _draw(_Pose())], 14, loop=False),
        "hurt": Clip([_draw(_REELING), _draw(replace(_REELING, chest=-3 + 18j, head=3 + 23j))], 10, False),
        "death": death([_draw(_REELING), _draw(_COILED)], [_draw(_FALLEN) for _ in range(5)], LIFE),
    }


def _panting(phase: float) -> _Pose:
    heave = 0.8j * wave(phase)
    return _Pose(chest=1 + 17j + heave, head=9 + 18j + heave, gape=int(wave(phase) < 0), phase=phase)


def _creeping(phase: float) -> _Pose:
    near, far, bob = around(_STEP, phase), around(_STEP, phase + 0.5), 0.8j * wave(2 * phase)
    return _Pose(
        -7 + 11j - bob,
        2 + 16j + bob,
        10 + 16j + bob,
        (8 + 1j + far, 11 + 1j + near),
        (near - 8, far - 5),
        1,
        phase,
    )


def _draw(pose: _Pose) -> Painter:
    painter = Painter(-34 - 8j, 40 + 42j)
    _draw_limbs(painter, pose, 1, SHADOW)
    along = (pose.chest - pose.hip) / abs(pose.chest - pose.hip)
    waist = between(pose.hip, pose.chest, 0.45) + along * 1.5j
    for share, girth in ((0.2, 2.6), (0.5, 3.8), (0.8, 4.6), (1.1, 4.2)):
        root = between(pose.hip, pose.chest, share) + along * girth * 1j
        painter.paint(horn([root, root + along * (-1.5 + 3.6j)], 1.3), BONE, LIGHT)
    body = painter.paint(
        limb([pose.hip, waist, pose.chest], 3, 2.6, 5) | limb([pose.chest, pose.head], 2), ROT
    )
    for rib in (-1, -3.2, -5.4):
        top = pose.chest + along * rib
        painter.shade(painter.stroke([top + along * 1j, top - along * (1 + 4j)]) & body, -2)
    _draw_limbs(painter, pose, 0, BASE)
    rag = streamer(pose.hip - 2 + 1j, 215, 245, 7, pose.phase, 14)
    painter.paint(polygon(pose.hip + 1 + 3j, *rag, *ragged([rag[-1], pose.hip - 3j], 2, -2j)), WINE, LIGHT)
    painter.stamp(_JAW, _LEGEND, pose.head + 1 - (3 + pose.gape) * 1j)
    painter.stamp(_HEAD, _LEGEND, pose.head + 1j)
    return painter


def _draw_limbs(painter: Painter, pose: _Pose, side: int, tone: int) -> None:
    foot, hand = pose.feet[side], pose.hands[side]
    knee = joint(pose.hip, foot + 1j, 7.6, 1)
    painter.paint(
        limb([pose.hip, knee, foot + 1j], 2.8, 1.9, 1) | limb([foot, foot + 4], 1.1, 0.8), ROT, tone
    )
    shoulder = pose.chest + 1 + side
    elbow = joint(shoulder, hand, 8.4, -1)
    arm = limb([shoulder, elbow, hand], 2.3, 1.2, 1.5)
    painter.shade(painter.mask(arm.grown(1)), -1)
    painter.paint(arm, ROT, tone + 1 - side)
    for angle in (25, -20):
        painter.line([hand + toward(angle, 2), hand + toward(angle - 12, 4.6)], BONE, tone + 2)
