"""The hero: a white-haired hunter in a crimson long coat."""

from dataclasses import replace

from assets.source.actors.biped import Pose, breathing, draw_arm, draw_cloth, draw_leg
from assets.source.actors.canvas import Canvas
from assets.source.actors.geometry import around, phases, wave
from assets.source.actors.magic import draw_orb, draw_slash
from assets.source.actors.palette import (
    BASE,
    CRIMSON,
    GLEAM,
    GOLD,
    LEATHER,
    LIGHT,
    SHADOW,
    SHINE,
    SILVER,
    SKIN,
    SLATE,
    SPIRIT,
    STEEL,
    WINE,
)
from assets.source.actors.shapes import blob, limb, polygon
from assets.source.actors.sheet import Clip, Clips

_LEGEND = {"012345": SILVER, "abcdef": SKIN}
_HEAD = """
..344554..
.345555554
3455445545
344334d435
2342d400e.
2332cde0ee
.22bcdeee.
..2.bcded.
.....bcd..
"""
_BLADE = 25

STANDING = Pose(
    hip=19.6j, lean=3, near_foot=-6 + 2j, far_foot=6 + 2j, near_hand=1 - 10.5j, weapon=-29, wind=243
)
_RUN_FOOT = (11 + 2.6j, 4 + 2j, -5 + 2j, -13.5 + 5.5j, -14 + 11j, -6 + 11j, 4 + 9.5j, 12 + 6.5j)
_RUN_HIP = (18.2j, 17j, 18.2j, 19.6j)


def draw(pose: Pose, canvas: Canvas | None = None, nod: float = 0) -> Canvas:
    canvas = canvas or _blank()
    draw_cloth(canvas, pose.trail(pose.spine(2, -2), 19, -16, 0.2), pose.trail(pose.spine(1, 2), 16, 8), WINE)
    draw_arm(canvas, pose, False, CRIMSON, GOLD, LEATHER)
    draw_leg(canvas, pose, False, SLATE, LEATHER)
    draw_leg(canvas, pose, True, SLATE, LEATHER)
    _draw_coat(canvas, pose)
    for spread, length, tone in ((6, 10, SHADOW), (-22, 9, BASE), (-8, 14, LIGHT)):
        lock = pose.trail(pose.head - 2.6 + 1j, length, spread - 8, 0.3 + spread / 60)
        canvas.paint(limb(lock, 2, 1.6, 1.2, 0.4), SILVER, tone)
    with canvas.placed(pose.head, nod):
        canvas.stamp(_HEAD, _LEGEND, 0)
    _draw_sword(canvas, pose.arm(True)[2], pose.weapon)
    draw_arm(canvas, pose, True, CRIMSON, GOLD, LEATHER)
    if pose.power:
        draw_orb(canvas, pose.arm(False)[2] + 3 + 2j, 4 * pose.power, SPIRIT, pose.phase)
    return canvas


def clips() -> Clips:
    cast = replace(STANDING, far_hand=13 + 2j, near_hand=-6 - 9j, weapon=205, wind=220, flutter=16)
    return {
        "idle": Clip([draw(breathing(STANDING, phase)) for phase in phases(8)], 7),
        "run": Clip([draw(_running(phase)) for phase in phases(12)], 21),
        "jump": Clip([draw(pose) for pose in _rising()], 12, loop=False),
        "double_jump": Clip([_somersault(step) for step in range(8)], 24, loop=False),
        "fall": Clip([draw(_falling(phase)) for phase in phases(4)], 14),
        "attack": Clip(_swing(airborne=False), 30, loop=False),
        "air_attack": Clip(_swing(airborne=True), 30, loop=False),
        "hurt": Clip([draw(pose) for pose in _reeling()], 10, loop=False),
        "death": Clip(_dying(), 9, loop=False),
        "cast": Clip([draw(replace(cast, power=0.4 + phase, phase=phase)) for phase in phases(5)], 12, False),
    }


def _blank() -> Canvas:
    return Canvas(-56 - 16j, 56 + 72j)


def _draw_coat(canvas: Canvas, pose: Pose) -> None:
    back, front = pose.trail(pose.spine(2, -3), 18, -7), pose.trail(pose.spine(1.5, 1), 16.5, 12, 0.12)
    draw_cloth(canvas, back, front, CRIMSON, torn=2.4)
    canvas.line(front[1:], GOLD, BASE)
    with canvas.placed(pose.hip, -pose.lean):
        canvas.paint(blob(-2.6, -3.4 + 6j, -3.6 + 11j, 12.6j, 4 + 10.5j, 4 + 6.5j, 3), SLATE)
        canvas.paint(
            polygon(-3.2, -3.6 + 6j, -4.2 + 11j, 1 + 13j, 2.4 + 9j, 1.2 + 4j, 1.2), CRIMSON, bevel=2.4
        )
        canvas.line([1.2 + 12j, 2 + 9j, 1.2 + 3j], GOLD, BASE)
        canvas.paint(limb([3 + 11.4j, 4 + 8.6j], 1.3, 0.7), SILVER, LIGHT, shadow=False)
        canvas.flat(limb([-2.6 + 1.4j, 2.6 + 1j], 0.9), LEATHER, SHADOW)
        canvas.flat(limb([2 + 1.2j, 2.6 + 1.2j], 0.9), GOLD, LIGHT)


def _draw_sword(canvas: Canvas, hand: complex, angle: float) -> None:
    with canvas.placed(hand, angle):
        canvas.flat(
            polygon(2 - 1.25j, _BLADE - 4 - 1.05j, _BLADE + 0.5, _BLADE - 4 + 1.05j, 2 + 1.25j), STEEL, BASE
        )
        canvas.line([3 + 0.4j, _BLADE - 0.5], STEEL, SHINE)
        canvas.line([-3.5, 1], LEATHER, SHADOW)
        canvas.paint(limb([2.6 - 2.8j, 2.2, 2.6 + 2.8j], 0.8), GOLD, LIGHT, shadow=False)
        canvas.line([-3.8], GOLD, LIGHT)


def _running(phase: float) -> Pose:
    swing = wave(phase + 0.25)
    return Pose(
        hip=around(_RUN_HIP, 2 * phase),
        lean=25,
        near_foot=around(_RUN_FOOT, phase),
        far_foot=around(_RUN_FOOT, phase + 0.5),
        near_hand=-7.5 - 2 * swing - 7.5j + 1j * swing,
        far_hand=5 + 4.5 * swing - 6.5j + 2.5j * swing,
        weapon=197 - 4 * swing,
        wind=184,
        flutter=19,
        phase=2 * phase,
    )


def _rising() -> list[Pose]:
    leap = Pose(21j, 8, -5 + 2.9j, 5 + 10j, -7 - 8j, 9 + 1j, weapon=222, wind=258, flutter=8)
    return [
        leap,
        replace(leap, far_foot=6 + 12j, near_foot=-6 + 4j, wind=248, phase=0.3),
        replace(leap, far_foot=5 + 11j, near_foot=-6 + 7j, far_hand=9 - 2j, weapon=210, wind=228, phase=0.6),
    ]


def _falling(phase: float) -> Pose:
    return Pose(20j, 4, -4 + 6j, 5 + 3j, -9 - 3j, 12 - 1j, weapon=205, wind=140, flutter=20, phase=phase)


def _somersault(step: int) -> Canvas:
    """A forward roll in a tight tuck, inside the ring that the blade cuts."""
    if step == 7:
        return draw(Pose(20j, 10, -3 + 8j, 6 + 7j, -8 - 5j, 10 - 3j, weapon=200, wind=185, flutter=16))
    canvas = _blank()
    tuck = Pose(-4 - 5j, 42, -4 - 11j, -1 - 11j, 1 - 7j, 4 - 6j, weapon=185, wind=290, flutter=6)
    with canvas.placed(22j, -45 * (step + 1)):
        draw_slash(canvas, 0, 21 + 21j, 300, 175, 4, GLEAM)
        return draw(replace(tuck, phase=step / 4), canvas)


def _swing(airborne: bool) -> list[Canvas]:
    """Nine frames of two ticks. The blade is out, or its trail is, for all six in which it can hit."""
    lunge = Pose(4 + 16j, 27, -11 + 2j, 13 + 2j, 10.5 - 2j, -7 - 4j, weapon=-3, wind=180, flutter=18)
    poses = [
        replace(lunge, hip=1 + 18j, lean=2, near_hand=3 + 9j, far_hand=8 - 4j, weapon=128, wind=235),
        replace(lunge, hip=3 + 17j, lean=20, near_hand=10 + 2j, weapon=14, wind=205),
        lunge,
        replace(lunge, weapon=-9, near_hand=10.5 - 3j, wind=170),
        replace(lunge, weapon=-13, near_hand=10.5 - 3.5j, wind=176),
        replace(lunge, weapon=-16, near_hand=10 - 4j, wind=190),
        replace(lunge, hip=3 + 17j, lean=21, weapon=-21, near_hand=8 - 6j, far_hand=-4 - 7j, wind=208),
        replace(
            STANDING, hip=2 + 18j, lean=13, near_foot=-9 + 2j, far_foot=10 + 2j, near_hand=5 - 9j, wind=226
        ),
        replace(STANDING, hip=1 + 19j, lean=6, near_foot=-7 + 2j, far_foot=8 + 2j, near_hand=2 - 10j),
    ]
    trails = ((128, 55, 5), (135, -14, 14), (100, -58, 12), (48, -70, 7), (12, -76, 3.5), (-22, -78, 1.6))
    frames = []
    for index, pose in enumerate(poses):
        canvas = _blank()
        if index < len(trails):
            draw_slash(canvas, 9 + 24j, 36 + 24j, *trails[index], GLEAM)
        if airborne:
            pose = replace(
                pose, hip=pose.hip.real + 19j, near_foot=-7 + 7j, far_foot=7 + 9j, wind=pose.wind - 22
            )
        frames.append(draw(replace(pose, phase=index / 6), canvas))
    return frames


def _reeling() -> list[Pose]:
    struck = Pose(-2 + 19j, -24, -5 + 2j, 7 + 5j, -8 - 5j, 10 - 2j, weapon=215, wind=300, flutter=14)
    return [struck, replace(struck, lean=-14, far_foot=6 + 3j, far_hand=9 - 6j, wind=280, phase=0.4)]


def _dying() -> list[Canvas]:
    """He reels, sinks to one knee on his sword, and falls on his face."""
    kneeling = Pose(-2 + 11j, 22, -12 + 2.9j, 6 + 2j, 9 + 1j, 5 - 9j, weapon=-80, wind=226, flutter=5)
    lying = Pose(2 + 3.5j, 88, -16 + 3j, -14 + 3j, 8 - 2j, 11 - 1j, weapon=0, wind=184, flutter=3)
    poses = [
        *((pose, 0) for pose in _reeling()),
        (replace(kneeling, hip=-2 + 15j, lean=8, near_foot=-8 + 2j, weapon=-62, wind=205), 0),
        (kneeling, 0),
        (replace(kneeling, lean=30, near_hand=8 + 2j, phase=0.3), 0),
        (replace(kneeling, lean=38, near_hand=7 + 3j, phase=0.5), 0),
        (replace(lying, hip=8j, lean=62, near_hand=8 - 4j, weapon=-16, wind=160, flutter=12), -45),
        (replace(lying, wind=160, flutter=12, phase=0.5), -90),
        (lying, -90),
    ]
    frames = [draw(pose, nod=nod) for pose, nod in poses]
    for frame in frames:
        frame.erase(frame.points.imag < 0)
    return frames
