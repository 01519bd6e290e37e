"""The hero: a white-haired hunter in a crimson long coat."""

from dataclasses import replace
from functools import partial

from assets.source.actors.biped import Pose, breathing, draw_arm, draw_cloth, draw_leg
from assets.source.actors.geometry import around, joint, phases, streamer, wave
from assets.source.actors.magic import draw_orb, draw_slash
from assets.source.actors.painter import Painter
from assets.source.actors.palette import (
    BASE,
    CRIMSON,
    GLEAM,
    GOLD,
    LEATHER,
    LIGHT,
    PELT,
    SHADOW,
    SILVER,
    SKIN,
    SLATE,
    SPIRIT,
    TAN,
    WINE,
)
from assets.source.actors.shapes import blob, disc, limb, polygon
from assets.source.actors.sheet import Clip, Clips
from assets.source.actors.weapons import WEAPONS

_LEGEND = {"012345": SILVER, "abcdef": SKIN}
_HEAD = """
...34554...
.345555554.
34554555455
344344d45.4
23434dcbb..
2333cdfaee.
.232cdeeee.
..2.bcdde..
.....bcd...
"""

STANDING = Pose(
    hip=19.6j,
    lean=2,
    near_foot=-5 + 2j,
    far_foot=7 + 2j,
    near_hand=2 - 10.5j,
    far_hand=6 - 8j,
    weapon=-26.5,
    wind=232,
    flutter=10,
)
_RUN_FOOT = (11 + 2.6j, 4 + 2j, -5 + 2j, -13.5 + 5.5j, -14 + 11j, -6 + 11j, 4 + 9.5j, 12 + 6.5j)
_RUN_HIP = (18.2j, 17j, 18.2j, 19.6j)


def draw(pose: Pose, painter: Painter | None = None, nod: float = 0, *, held: str = "sword") -> Painter:
    painter = painter or _blank()
    lining = pose.trail(pose.spine(3, -2), 20, -10 - 0.7 * pose.flutter, 0.2)
    draw_cloth(painter, lining, pose.trail(pose.spine(1, 2), 16, 8), WINE, torn=2)
    draw_arm(painter, pose, False, CRIMSON, SILVER, SLATE)
    draw_leg(painter, pose, False, PELT, TAN)
    draw_leg(painter, pose, True, PELT, TAN)
    _draw_coat(painter, pose)
    for spread, length, tone in ((6, 10, SHADOW), (-22, 9, BASE), (-8, 14, LIGHT)):
        lock = pose.trail(pose.head - 2.6 + 1j, length, spread - 8, 0.3 + spread / 60)
        painter.paint(limb(lock, 2, 1.6, 1.2, 0.4), SILVER, tone)
    with painter.placed(pose.head, nod):
        painter.stamp(_HEAD, _LEGEND, 0)
    painter.paint(
        polygon(*(pose.spine(*at) for at in ((11, -4), (15, -4), (13, 0.5), (11, 2)))), CRIMSON, shadow=False
    )
    WEAPONS[held](painter, pose.arm(True)[2], pose.weapon)
    draw_arm(painter, pose, True, CRIMSON, SILVER, SLATE)
    if pose.power:
        draw_orb(painter, pose.arm(False)[2] + 3 + 2j, 4 * pose.power, SPIRIT, pose.phase)
    return painter


def clips(held: str = "sword") -> Clips:
    armed = partial(draw, held=held)
    cast = replace(STANDING, far_hand=13 + 2j, near_hand=-6 - 9j, weapon=205, wind=220, flutter=16)
    return {
        "idle": Clip([armed(breathing(STANDING, phase)) for phase in phases(8)], 7),
        "run": Clip([armed(_running(phase)) for phase in phases(12)], 21),
        "jump": Clip([armed(pose) for pose in _rising()], 12, loop=False),
        "double_jump": Clip([_somersault(step, held) for step in range(8)], 24, loop=False),
        "fall": Clip([armed(_falling(phase)) for phase in phases(4)], 14),
        "attack": Clip(_swing(held, airborne=False), 30, loop=False),
        "air_attack": Clip(_swing(held, airborne=True), 30, loop=False),
        "hurt": Clip([armed(pose) for pose in _reeling()], 10, loop=False),
        "death": Clip(_dying(held), 9, loop=False),
        "cast": Clip(
            [armed(replace(cast, power=0.4 + phase, phase=phase)) for phase in phases(5)], 12, False
        ),
        "climb": Clip([_climbing(phase, held) for phase in phases(8)], 12),
    }


def _blank() -> Painter:
    return Painter(-60 - 20j, 60 + 72j)


def _draw_coat(painter: Painter, pose: Pose) -> None:
    # The tails open out as the wind lifts them.
    back = pose.trail(pose.spine(3, -3), 19.5, -4 - 0.3 * pose.flutter)
    front = pose.trail(pose.spine(1, -0.5), 17, 6 + 0.55 * pose.flutter + 0.6 * max(0, 190 - pose.wind), 0.08)
    draw_cloth(painter, back, front, CRIMSON, torn=2.4)
    painter.line(front[1:], GOLD, SHADOW)
    with painter.placed(pose.hip, -pose.lean):
        painter.paint(blob(-2.6, -3.4 + 6j, -3.6 + 11j, 12.6j, 4 + 10.5j, 4 + 6.5j, 3), SLATE)
        painter.paint(
            polygon(-3.2, -3.6 + 6j, -4.2 + 11j, 1 + 13j, 2.4 + 9j, 1.2 + 4j, 1.2), CRIMSON, bevel=2.4
        )
        painter.line([1.2 + 12j, 2 + 9j, 1.2 + 3j], GOLD, BASE)
        painter.line([3.2 + 9j, 3.2 + 7j], SILVER, BASE)
        painter.flat(limb([-2.6 + 1.4j, 2.6 + 1j], 0.9), LEATHER, SHADOW)
        painter.flat(limb([2 + 1.2j, 2.6 + 1.2j], 0.9), GOLD, LIGHT)


def _running(phase: float) -> Pose:
    swing = wave(phase + 0.25)
    return Pose(
        hip=around(_RUN_HIP, 2 * phase),
        lean=25,
        near_foot=around(_RUN_FOOT, phase),
        far_foot=around(_RUN_FOOT, phase + 0.5),
        near_hand=-11.5 - swing - 4j + 1j * swing,
        far_hand=5 + 4.5 * swing - 6.5j + 2.5j * swing,
        weapon=176 - 4 * swing,
        wind=193,
        flutter=17,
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
    return Pose(20j, 4, -4 + 6j, 5 + 3j, -4 - 11j, 12 + 1j, weapon=225, wind=148, flutter=20, phase=phase)


def _somersault(step: int, held: str) -> Painter:
    """A forward roll in a tight tuck, inside the blur of his coat."""
    if step == 7:
        return draw(
            Pose(20j, 10, -3 + 8j, 6 + 7j, -8 - 5j, 10 - 3j, weapon=200, wind=185, flutter=16), held=held
        )
    painter = _blank()
    tuck = Pose(-5 - 3j, 52, -5 - 10j, -2 - 11j, -6 - 4j, 4 - 7j, weapon=250, wind=305, flutter=6)
    with painter.placed(22j, -45 * (step + 1)):
        draw_slash(painter, 0, 23 + 23j, 370, 225, 5, CRIMSON)
        return draw(replace(tuck, phase=step / 4), painter, held=held)


def _swing(held: str, airborne: bool) -> list[Painter]:
    """Nine frames of two ticks. The blade is out, or its trail is, for all six in which it can hit."""
    lunge = Pose(4 + 16j, 27, -11 + 2j, 13 + 2j, 10.5 - 2j, -7 - 4j, weapon=-3, wind=180, flutter=18)
    poses = [
        replace(lunge, hip=1 + 18j, lean=8, near_hand=10 + 2j, far_hand=-5 - 8j, weapon=45, wind=230),
        replace(lunge, hip=3 + 17j, lean=20, near_hand=10.5, weapon=11, wind=205),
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
    trails = ((165, -4, 9), (135, -34, 15), (95, -62, 12), (48, -70, 7), (12, -76, 3.5), (-22, -78, 1.6))
    frames = []
    for index, pose in enumerate(poses):
        painter = _blank()
        if index < len(trails):
            tail, head, width = trails[index]
            draw_slash(painter, 9 + 24j, 36 + 24j, tail, head, width, GLEAM)
        if airborne:
            pose = replace(
                pose, hip=pose.hip.real + 19j, near_foot=-7 + 7j, far_foot=7 + 9j, wind=pose.wind - 22
            )
        frames.append(draw(replace(pose, phase=index / 6), painter, held=held))
    return frames


def _climbing(phase: float, held: str) -> Painter:
    """From behind, with his weapon slung on his back. Each hand rises with the other side's foot."""
    painter = _blank()
    sway = 0.8 * wave(phase)
    hip, chest = 19j - sway / 2, 30j + sway
    for side in (-1, 1):
        reach = side * wave(phase)
        ankle = side * 3.5 + (6.5 - 4 * reach) * 1j
        knee = side * (4.2 - 1.6 * reach) + (13.5 - 3 * reach) * 1j
        painter.paint(limb([hip + side * 2, knee], 2.6, 2), PELT)
        painter.paint(limb([knee, ankle], 2.1, 1.6) | limb([ankle - 1j, ankle + side - 1j], 1.6), TAN)
        shoulder, hand = chest + side * 4, side * 6.5 + (38 + 4.5 * reach) * 1j
        elbow = joint(shoulder, hand, 6, -side)
        painter.paint(limb([shoulder, elbow, hand], 2.2, 1.7, 1.4), CRIMSON)
        painter.paint(disc(hand + (elbow - hand) * 0.25, 1.6), SILVER, shadow=False)
        painter.paint(disc(hand + 0.5j, 1.6), SLATE, LIGHT, shadow=False)
    for side in (-1, 1):
        length = 13 + 1.5 * side * wave(phase)
        outer = streamer(hip + side * 3.4 + 3j, 270 + side * 12, 270 + side * 24, length, phase, 7)
        inner = streamer(hip + 3j, 270, 270 + side * 12, length, phase, 7)
        draw_cloth(painter, outer, inner, CRIMSON, torn=2.4)
    back = polygon(hip - 3.4 + 2j, chest - 5, chest - 3 + 2j, chest + 3 + 2j, chest + 5, hip + 3.4 + 2j)
    painter.paint(back, CRIMSON, bevel=3)
    painter.line([hip - 3 + 2.5j, hip + 3 + 2.5j], GOLD, SHADOW)
    WEAPONS[held](painter, chest + 4 + 1j, 243)
    head = chest + 6.5j
    painter.paint(disc(head, 4.2), SILVER, LIGHT)
    for across, length, tone in ((-2.2, 7, BASE), (2.2, 6, BASE), (0, 10, LIGHT)):
        lock = streamer(head + across, 270, 270 + across * 4, length, phase + across / 9, 12)
        painter.paint(limb(lock, 2, 1.7, 1.2, 0.4), SILVER, tone, shadow=False)
    return painter


def _reeling() -> list[Pose]:
    struck = Pose(-2 + 19j, -24, -5 + 2j, 7 + 5j, -8 - 5j, 10 - 2j, weapon=215, wind=300, flutter=14)
    return [struck, replace(struck, lean=-14, far_foot=6 + 3j, far_hand=9 - 6j, wind=280, phase=0.4)]


def _dying(held: str) -> list[Painter]:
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
    frames = [draw(pose, nod=nod, held=held) for pose, nod in poses]
    for frame in frames:
        frame.erase(frame.points.imag < 0)
    return frames
