"""The ferryman: a straw hat and cape, a white beard and a pole with a lamp."""

from dataclasses import replace

from assets.source.actors.biped import Pose, battle_clips, draw_robe, draw_wide_sleeve
from assets.source.actors.geometry import ragged, toward
from assets.source.actors.painter import Painter
from assets.source.actors.palette import (
    BASE,
    BRONZE,
    FIRE,
    LEATHER,
    LIGHT,
    OUTLINE,
    SHADOW,
    SILVER,
    SKIN,
    SLATE,
    TAN,
)
from assets.source.actors.shapes import blob, disc, limb, oval, polygon
from assets.source.actors.sheet import Clips

_HEAD = """
.......44......
.....233444....
...223334444...
122233333444443
.1122222222221.
....wxccc0c....
....wxcdd0de...
....wxxdyyy....
.....wxyyyy....
......wxyy.....
.......wx......
"""
_STANDING = Pose(15j, 12, -3 + 2j, 3 + 2j, 2 - 9j, 10 - 5j, weapon=88)
_CALLING = Pose(15j, -4, -5 + 2j, 4 + 2j, -7 - 3j, 10 + 3j, weapon=100, wind=215, flutter=18)


def clips() -> Clips:
    return battle_clips(_draw, _STANDING, _CALLING, replace(_CALLING, lean=20, far_hand=12 - 1j, weapon=30))


def _draw(pose: Pose) -> Painter:
    painter = Painter(-36 - 6j, 48 + 66j)
    hand = pose.arm(False)[2]
    with painter.placed(hand, pose.weapon):
        painter.paint(limb([-18, 24], 0.9, 0.8), LEATHER, LIGHT)
    painter.glow(oval(hand + toward(pose.weapon, 22) + 3 - 3j, 2.2, 3), FIRE, 0.6, LIGHT)
    draw_wide_sleeve(painter, pose, False, SLATE, LEATHER, SKIN)
    draw_robe(painter, pose, SLATE, LEATHER)
    draw_wide_sleeve(painter, pose, True, SLATE, LEATHER, SKIN)
    cape = ragged([pose.spine(5, -7), pose.spine(7, 5)], 4, -3j)
    painter.paint(polygon(*cape, pose.spine(13, 3), pose.spine(13, -4)), TAN, bevel=2)
    painter.stamp(_HEAD, {"012345": BRONZE, "abcdef": SKIN, "uvwxyz": SILVER}, pose.head + 1j)
    return painter


def bust(painter: Painter) -> None:
    painter.paint(blob(-23 - 4j, -17 + 8j, 14j, 16 + 8j, 21 - 4j), TAN, grain=1.5 + 10j)
    painter.paint(oval(-2 + 22j, 10, 11), SILVER, SHADOW, grain=1.5 + 6j)
    painter.paint(oval(3 + 24j, 9.5, 11), SKIN)
    painter.paint(blob(-6 + 20j, 4 + 18j, 13 + 19j, 11 + 8j, 5 - 1j, -3 + 8j), SILVER, BASE, grain=1.5 + 7j)
    for eye, side in ((0.5 + 25j, -1), (9 + 25j, 1)):
        painter.flat(disc(eye, 1.3), SKIN, OUTLINE)
        painter.paint(limb([eye - side * 2 + 3j, eye + side * 3 + 2j], 1.2), SILVER, LIGHT)
        painter.paint(limb([6 + 18j, 6 + side * 7 + 14j], 2, 1), SILVER, LIGHT)
    painter.paint(oval(6 + 21.5j, 2.4, 3), SKIN, LIGHT)
    painter.paint(polygon(-22 + 29j, -1 + 46j, 23 + 32j, 2 + 30j), BRONZE, grain=2 + 6j)
