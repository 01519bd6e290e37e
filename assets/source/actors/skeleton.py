"""The skeleton: a bowman of bare bones in what is left of a red scarf."""

from assets.source.actors.biped import Pose, archery_clips, draw_bow
from assets.source.actors.geometry import Path, ragged
from assets.source.actors.painter import Painter
from assets.source.actors.palette import BASE, BONE, CRIMSON, FIRE, LEATHER, LIGHT, SHADOW, WINE
from assets.source.actors.shapes import limb, oval, polygon
from assets.source.actors.sheet import Clips

_HEAD = """
..34443..
.3455554.
234555544
233004404
2330x040x
.23004044
..2344044
...30404.
...23333.
"""
RIBS = """
.344443.
20001002
3444.443
20001002
.344.43.
..0010..
..34.3..
"""
_STANDING = Pose(18.6j, 8, -4 + 2j, 5 + 2j, -4 - 10j, 11 - 8j, weapon=-24, wind=225)


def clips() -> Clips:
    return archery_clips(_draw, _STANDING)


def _draw(pose: Pose) -> Painter:
    painter = Painter(-36 - 6j, 36 + 54j)
    painter.paint(limb(pose.trail(pose.spine(12, -2), 14, -14), 1.4, 2, 0.4), CRIMSON, SHADOW)
    draw_bones(painter, pose.arm(False), BASE)
    for near in (False, True):
        ankle = pose.leg(near)[2]
        draw_bones(painter, pose.leg(near), BASE + near)
        painter.paint(limb([ankle - 1 - 1.2j, ankle + 3 - 1.4j], 0.9), BONE, BASE + near)
    painter.line([pose.hip, pose.chest], BONE, BASE)
    painter.paint(
        polygon(*ragged([pose.hip - 3.5 - 3j, pose.hip + 3 - 3j], 2, -3j), pose.hip + 3, pose.hip - 3), WINE
    )
    painter.paint(oval(pose.hip + 1j, 3.4, 1.6), BONE)
    painter.stamp(RIBS, {"012345": BONE}, pose.spine(7.5, 0.5))
    painter.paint(limb([pose.spine(12, -2.5), pose.spine(11.5, 2.5)], 1.5), CRIMSON)
    painter.stamp(_HEAD, {"012345": BONE, "uvwxyz": FIRE}, pose.head + 1j)
    draw_bow(painter, pose, LEATHER)
    draw_bones(painter, pose.arm(True), LIGHT)
    return painter


def draw_bones(painter: Painter, joints: Path, tone: int) -> None:
    painter.paint(limb(joints, 1.4, 0.6, 1.5, 0.6, 1.2), BONE, tone)
