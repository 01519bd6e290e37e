"""The mage: a blue gown, a wide hat and a staff that holds a flame."""

from dataclasses import replace
from functools import partial

from assets.source.actors.biped import (
    Pose,
    archery_clips,
    battle_clips,
    draw_bow,
    draw_robe,
    draw_wide_sleeve,
)
from assets.source.actors.geometry import toward
from assets.source.actors.magic import draw_flame
from assets.source.actors.painter import Painter
from assets.source.actors.palette import AZURE, COPPER, DUSKY, GOLD, LEATHER, LIGHT, SILVER, VIOLET
from assets.source.actors.shapes import disc, limb
from assets.source.actors.sheet import Clips
from assets.source.actors.weapons import WEAPONS

_HEAD = """
...2344........
..21.3444......
.....23444.....
.....233444....
....WXXYZYY....
123333344444443
.1122222222221.
...vwwwcd0d....
...vwxwde0e....
...vwxwdeee....
...vwxw.cd.....
"""
STANDING = Pose(15.6j, 1, -3 + 2j, 3 + 2j, -1 - 9j, 10 - 5j, weapon=90)
_CALLING = Pose(15.6j, -8, -5 + 2j, 4 + 2j, -9 - 2j, 10 + 4j, weapon=90, wind=215, flutter=18, power=1)


def clips(held: str = "staff") -> Clips:
    armed = partial(draw, held=held)
    if held == "longbow":
        return archery_clips(armed, replace(STANDING, weapon=-12))
    return battle_clips(armed, STANDING, _CALLING, replace(_CALLING, lean=16, far_hand=12 - 1j, weapon=38))


def draw(pose: Pose, held: str = "staff") -> Painter:
    painter = Painter(-36 - 6j, 48 + 66j)
    for spread, length in ((-16, 12), (0, 15)):
        painter.paint(limb(pose.trail(pose.head - 2.5 + 1j, length, spread), 2, 2.2, 0.5), VIOLET, LIGHT)
    if held == "staff":
        _draw_staff(painter, pose)
    elif held == "longbow":
        draw_bow(painter, pose, COPPER)
    else:
        WEAPONS[held](painter, pose.arm(False)[2], pose.weapon)
    draw_wide_sleeve(painter, pose, False, AZURE, GOLD, DUSKY)
    draw_robe(painter, pose, AZURE, GOLD)
    draw_wide_sleeve(painter, pose, True, AZURE, GOLD, DUSKY)
    painter.paint(limb([pose.spine(11, -3), pose.spine(10.5, 3)], 1.6), SILVER)
    painter.stamp(_HEAD, {"012345": AZURE, "abcdef": DUSKY, "tuvwxy": VIOLET, "UVWXYZ": GOLD}, pose.head + 2j)
    return painter


def _draw_staff(painter: Painter, pose: Pose) -> None:
    """Her own is as tall as she is, and burns higher as she casts."""
    with painter.placed(pose.arm(False)[2], pose.weapon):
        painter.paint(limb([-20, 12], 0.8, 1), LEATHER, LIGHT)
        painter.paint(disc(15, 3.8) - disc(16.6, 3.3), GOLD, LIGHT)
    tip = pose.arm(False)[2] + toward(pose.weapon, 16)
    draw_flame(painter, tip, 2.2 + 2.6 * pose.power, 5 + 8 * pose.power, 90, pose.phase)
