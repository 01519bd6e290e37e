"""The archer: a green hood and cloak, a copper braid and a longbow."""

from dataclasses import replace
from functools import partial

from assets.source.actors.biped import (
    Pose,
    archery_clips,
    battle_clips,
    draw_arm,
    draw_bow,
    draw_cloth,
    draw_leg,
)
from assets.source.actors.painter import Painter
from assets.source.actors.palette import (
    BASE,
    COPPER,
    CRIMSON,
    DEEP,
    GOLD,
    LEATHER,
    LIGHT,
    MOSS,
    PELT,
    SKIN,
    TAN,
)
from assets.source.actors.shapes import blob, disc, limb, polygon
from assets.source.actors.sheet import Clips
from assets.source.actors.weapons import WEAPONS

_HEAD = """
...23443...
..2344444..
.233444444.
2233342yyy4
123332yxzyy
12332xxde0e
.1232xcde0e
.1222wcdeee
..122.bcde.
"""
STANDING = Pose(18.6j, 3, -4 + 2j, 5 + 2j, -3 - 10j, 10 - 8j, weapon=-24, wind=250)
_RAISED = Pose(18j, -8, -6 + 2j, 6 + 2j, -6 - 7j, 8 + 7j, weapon=112, wind=262)
_LUNGING = Pose(3 + 16j, 22, -9 + 2j, 10 + 2j, -7 - 5j, 12 - 2j, weapon=-4, wind=205, flutter=16)


def clips(held: str = "longbow") -> Clips:
    if held == "longbow":
        return archery_clips(draw, STANDING)
    return battle_clips(partial(draw, held=held), replace(STANDING, weapon=66), _RAISED, _LUNGING)


def draw(pose: Pose, held: str = "longbow") -> Painter:
    painter = Painter(-36 - 6j, 54 + 70j)
    draw_cloth(
        painter,
        pose.trail(pose.spine(11, -3), 23, -9),
        pose.trail(pose.spine(10, 1), 21, 10),
        MOSS,
        BASE,
        2.5,
    )
    with painter.placed(pose.spine(5, -3), 28 - pose.lean):
        for across in (-1.5, 0.5):
            painter.line([across + 9j, across + 13j + across * 1j], CRIMSON, LIGHT)
        painter.paint(limb([0, 8j], 1.8, 2.2), LEATHER)
    draw_arm(painter, pose, False, MOSS, LEATHER, SKIN)
    for near in (False, True):
        draw_leg(painter, pose, near, PELT, TAN, 0.88)
    with painter.placed(pose.hip, -pose.lean):
        painter.paint(polygon(-2.6 + 3j, -4.4 - 4j, -0.5 - 2j, 3.8 - 4j, 2.4 + 3j), MOSS, bevel=2)
        painter.paint(blob(-2.4 + 2j, -3 + 10j, 12j, 4 + 8j, 2.2 + 2j), TAN)
        painter.line([-2.5 + 2j, 2.4 + 2j], LEATHER, DEEP)
        painter.line([1.5 + 2j], GOLD, LIGHT)
        painter.paint(polygon(-4.6 + 8j, -3 + 13j, 3 + 13j, 4.4 + 9.5j), MOSS, bevel=2)
    painter.stamp(_HEAD, {"012345": MOSS, "abcdef": SKIN, "uvwxyz": COPPER}, pose.head)
    for link, point in enumerate(pose.trail(pose.head + 0.5 - 3j, 9, 22)):
        painter.paint(disc(point, 1.4 - link / 12), COPPER, LIGHT - link % 2, shadow=False)
    if held == "longbow":
        draw_bow(painter, pose, COPPER)
    else:
        WEAPONS[held](painter, pose.arm(False)[2], pose.weapon)
    draw_arm(painter, pose, True, MOSS, LEATHER, SKIN)
    return painter
