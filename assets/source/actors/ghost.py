"""The ghost: a hooded shroud with a skull's face, long bony hands and a hem that trails into nothing."""

from dataclasses import dataclass, replace

from assets.source.actors.geometry import between, joint, phases, ragged, snapped, streamer, toward, wave
from assets.source.actors.painter import Painter
from assets.source.actors.palette import (
    BASE,
    OUTLINE,
    SHADOW,
    SHROUD,
    SILVER,
    SPIRIT,
)
from assets.source.actors.projectiles import draw_skull
from assets.source.actors.shapes import blob, disc, horn, limb, noise, oval, polygon
from assets.source.actors.sheet import Clip, Clips

_LEGEND = {"012345": SILVER, "uvwxyz": SPIRIT}
_FACE = """
..2333..
.344554.
20045403
20z040z0
34004004
.344044.
..35353.
"""
_CLAW = """
..4444..
3443..4.
.34.4..4
..4..4.3
..3..3..
"""
_JAW = """
..4.4.4.
..23332.
"""


@dataclass(frozen=True)
class _Pose:
    lean: float = 4
    near_hand: complex = -12 + 23j
    far_hand: complex = 14 + 25j
    wind: float = 245
    gape: int = 1
    holding: bool = False
    phase: float = 0


def clips() -> Clips:
    drift = _Pose(14, 5 + 21j, 16 + 25j, 208)
    raised = _Pose(-5, -13 + 37j, 14 + 38j, 262, 3)
    thrown = _Pose(16, -1 + 12j, 9 + 13j, 215, 3)
    struck = _Pose(-20, -9 + 33j, 13 + 31j, 305, 3)
    fading = [_faded(_Pose(phase=share), share) for share in phases(8)]
    offer = replace(raised, near_hand=-6 + 14j, far_hand=11 + 15j, holding=True)
    return {
        "idle": Clip([_draw(_Pose(phase=phase)) for phase in phases(8)], 9),
        "move": Clip([_draw(replace(drift, phase=phase)) for phase in phases(8)], 11),
        "windup": Clip([_draw(replace(offer, phase=phase)) for phase in phases(4)], 12),
        "attack": Clip(
            [_draw(pose) for pose in (raised, thrown, replace(thrown, phase=0.3), drift)], 12, False
        ),
        "hurt": Clip([_draw(struck), _draw(replace(struck, lean=-10, phase=0.3))], 10, False),
        "appear": Clip(fading[::-1], 24, False),
        "vanish": Clip(fading, 24, False),
    }


def _faded(pose: _Pose, share: float) -> Painter:
    """It unravels from the hem up, so the eyes are the first thing seen and the last."""
    painter = _draw(pose)
    nearness = 40 - abs(painter.points - (3 + 32j)) + 6 * noise(painter.points, 2 + 7j, share / 4)
    painter.dissolve(nearness - 40 * share**0.7, SPIRIT)
    return painter


def _draw(pose: _Pose) -> Painter:
    painter = Painter(-40 - 16j, 36 + 56j)
    with painter.placed(1j * round(wave(pose.phase))):
        chest = 18j + toward(90 - pose.lean, 8)
        head = 18j + toward(90 - pose.lean, 14) + 1
        _draw_arm(painter, pose, chest + 3, pose.far_hand, SHADOW)
        for index, (across, length, tone) in enumerate(
            (
                (-5, 23, SHADOW),
                (5, 21, SHADOW),
                (1, 29, SHADOW),
                (-3.5, 26, BASE),
                (3.5, 19, BASE),
                (0, 23, BASE),
            )
        ):
            rag = streamer(
                chest + across * 0.7,
                275 + across * 4,
                pose.wind + across * 2,
                length,
                pose.phase + index * 0.17,
                19,
            )
            strip = limb(rag, 2.6, 3, 1.9, 0.3)
            painter.paint(strip, SHROUD, tone)
            painter.glow(strip & disc(rag[-1], 6), SPIRIT, 0.7, edge=tone)
        _draw_arm(painter, pose, chest - 4, pose.near_hand, BASE)
        mantle = ragged([chest - 7.5 - 1j, chest + 7 - 1j], 4, -0.6 - 3.5j)
        painter.paint(polygon(*mantle, chest + 4 + 4j, chest - 5 + 4j), SHROUD, bevel=3)
        with painter.placed(head):
            peak = horn([-2 + 4j, -7 + 5j, -11 + 2j + 1.5j * wave(pose.phase)], 3)
            painter.paint(blob(-6 - 4j, -6.5 + 3j, 8j, 6 + 4.5j, 6.6 - 2j, 3 - 7j) | peak, SHROUD)
            painter.flat(oval(1.8 - 1j, 4.6, 6), SHROUD, OUTLINE)
            painter.stamp(_JAW, _LEGEND, 2 - 4j - 1j * pose.gape)
            painter.stamp(_FACE, _LEGEND, 2 + 1j)
        if pose.holding:
            draw_skull(painter, 3 + 2j, pose.phase)
    return painter


def _draw_arm(painter: Painter, pose: _Pose, shoulder: complex, hand: complex, tone: int) -> None:
    side = 1 if hand.real > shoulder.real else -1
    hand += 0.8j * wave(pose.phase - 0.2)
    elbow = joint(shoulder, hand, 5.5, -side)
    cuff = between(elbow, hand, 0.6)
    for root, length in ((cuff, 11), (elbow, 9)):
        rag = streamer(root, 270, pose.wind, length, pose.phase + length / 7, 18)
        painter.paint(limb(rag, 2.2, 1.7, 0.3), SHROUD, tone)
    painter.paint(limb([shoulder, elbow, cuff], 2.4, 2, 2.5), SHROUD, tone)
    with painter.placed(snapped(hand)):
        painter.stamp(
            _CLAW if side > 0 else "\n".join(row[::-1] for row in _CLAW.split()), _LEGEND, side * 2 - 1j
        )
