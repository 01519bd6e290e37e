"""The bone thrower: a hooded skeleton with a basket of other people's bones on its back."""

from dataclasses import replace

from assets.source.actors.biped import Pose, battle_clips, collapsing, draw_cloth
from assets.source.actors.cues import death, draw_warning
from assets.source.actors.geometry import ragged, toward
from assets.source.actors.painter import Painter
from assets.source.actors.palette import BASE, BONE, COPPER, LIFE, LIGHT, SHADOW, TAN
from assets.source.actors.shapes import disc, limb, oval, polygon, union
from assets.source.actors.sheet import Clips
from assets.source.actors.skeleton import RIBS, draw_bones

_HEAD = """
cc..........
.cdddeed....
..cddeeeed..
.bcdddeeeed.
.bcdda4554de
bccda300400.
bccda30y40y.
bccda344044.
.bcca234443.
.bbcca3040..
..bbcc2333..
"""
_STANDING = Pose(18j, 14, -5 + 2j, 5 + 2j, 8 - 8j, 3 - 11j, weapon=68, wind=245)
_COCKED = Pose(-2 + 18j, -20, -8 + 2j, 7 + 3j, -8 + 11j, 12 + 3j, weapon=125, wind=280, power=1)
_THROWN = Pose(3 + 17j, 32, -9 + 3j, 8 + 2j, 12 + 1j, -5 - 7j, weapon=-40, wind=205, flutter=16)


def clips() -> Clips:
    falling = [_draw(pose) for pose in collapsing(_STANDING)]
    heap = replace(collapsing(_STANDING)[-1], phase=0.5)
    return {
        **battle_clips(_draw, _STANDING, _COCKED, _THROWN),
        "death": death(falling, [_draw(heap) for _ in range(5)], LIFE),
    }


def draw_bone(painter: Painter, centre: complex, angle: float, half: float = 4.5, tone: int = LIGHT) -> None:
    with painter.placed(centre, angle):
        knobs = [disc(end + side, 1.5) for end in (-half, half) for side in (-1.1j, 1.1j)]
        painter.paint(union([limb([-half, half], 1), *knobs]), BONE, tone)


def _draw(pose: Pose) -> Painter:
    painter = Painter(-40 - 12j, 42 + 60j)
    with painter.placed(pose.spine(6, -7), -pose.lean):
        for across, angle in ((-3, 118), (1, 92)):
            draw_bone(painter, across + 7j, angle, tone=BASE)
        basket = painter.paint(polygon(-5 + 6j, 4 + 6j, 3 - 7j, -3 - 7j), TAN, bevel=3)
        weave = (painter.points.real // 2 + painter.points.imag // 2) % 2 == 0
        painter.shade(basket & weave, -1)
        painter.paint(limb([-5 + 6j, 4 + 6j], 1), TAN, LIGHT)
    draw_bones(painter, pose.arm(False), BASE)
    for near in (False, True):
        ankle = pose.leg(near)[2]
        draw_bones(painter, pose.leg(near), BASE + near)
        painter.paint(limb([ankle - 1 - 1.2j, ankle + 3 - 1.4j], 0.9), BONE, BASE + near)
    painter.line([pose.hip, pose.chest], BONE, BASE)
    draw_cloth(
        painter, pose.trail(pose.spine(1, -3), 8), pose.trail(pose.spine(1, 3), 7, 14), COPPER, SHADOW, 2.5
    )
    painter.paint(oval(pose.hip + 1j, 3.4, 1.4), BONE)
    painter.stamp(RIBS, {"012345": BONE}, pose.spine(7, 0.5))
    cape = ragged([pose.spine(9, -5), pose.spine(10.5, 4)], 3, -2j)
    painter.paint(polygon(*cape, pose.spine(13, 2), pose.spine(13, -3)), COPPER, bevel=2)
    painter.stamp(_HEAD, {"012345": BONE, "abcdef": COPPER, "uvwxyz": LIFE}, pose.head + 1j)
    hand = pose.arm(True)[2]
    if pose.weapon > 0:  # It has let go once its arm is over the top.
        draw_bone(painter, hand + toward(pose.weapon, 3), pose.weapon)
    draw_bones(painter, pose.arm(True), LIGHT)
    if pose.power > 0.5:
        draw_warning(painter, hand + toward(pose.weapon, 10), pose.phase, 6)
    return painter
