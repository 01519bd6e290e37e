"""The shield bearer: a dead sentry in bronze, behind a shield as tall as a door."""

from dataclasses import replace

from assets.source.actors.biped import Pose, battle_clips, collapsing, draw_arm, draw_cloth, draw_leg
from assets.source.actors.cues import death, draw_warning
from assets.source.actors.geometry import snapped, toward
from assets.source.actors.magic import draw_glint
from assets.source.actors.painter import Painter
from assets.source.actors.palette import (
    BASE,
    BONE,
    BRONZE,
    GLEAM,
    LEATHER,
    LIGHT,
    SHADOW,
    SHINE,
    SHROUD,
    SLATE,
    SPIRIT,
    STEEL,
)
from assets.source.actors.shapes import blob, disc, limb, oval, polygon
from assets.source.actors.sheet import Clip, Clips

_HEAD = """
......5......
....34543....
...2345543...
..223444443..
1233444455554
.11222222222.
..21b00d00...
..21c0ydy0...
..21cdd0dd...
..122c0d0d...
...122ccc....
"""
_SKULL = ".3444. 345554 400400 400400 .44044 .3434."
_STANDING = Pose(18.6j, 5, -6 + 2j, 5 + 2j, -8 - 8j, 9 - 11j, weapon=94)
_DRAWN = Pose(-3 + 17j, -12, -10 + 2j, 6 + 2j, -11 + 1j, 11 - 10j, weapon=2, wind=275, power=1)
_THRUST = Pose(4 + 16j, 24, -10 + 2j, 11 + 2j, 10 + 0j, -3 - 9j, weapon=-3, wind=205, flutter=16)
_BRACED = Pose(-2 + 15j, 20, -11 + 2j, 6 + 2j, -7 - 6j, 9 - 7j, weapon=100, wind=225)


def clips() -> Clips:
    braced = [_draw(replace(_BRACED, hip=_BRACED.hip - back)) for back in (2, 1, 0)]
    for painter, size in zip(braced, (7, 5, 2), strict=True):
        draw_glint(painter, 16 + 26j, size, GLEAM)
    falling = collapsing(_STANDING)
    return {
        **battle_clips(_draw, _STANDING, _DRAWN, _THRUST),
        "guard": Clip(braced, 14, loop=False),
        "death": death([_draw(pose) for pose in falling], [_draw(falling[-1]) for _ in range(5)], SPIRIT),
    }


def draw_shield(painter: Painter) -> None:
    shield = polygon(-5 + 12j, 0.5 + 15j, 6 + 12j, 6 - 12j, 0.5 - 16j, -5 - 12j)
    painter.paint(shield, BRONZE, LIGHT, bevel=2, gloss=True)
    painter.paint(shield.grown(-1.6), SHROUD, SHADOW, bevel=4, grain=1.5 + 8j, shadow=False)
    painter.paint(limb([0.5 + 13j, 0.5 - 13j], 0.8) | limb([-3 + 4j, 4 + 4j], 0.8), BRONZE, LIGHT)
    for rivet in (-2.5 + 9.5j, 3.5 + 9.5j, -2.5 - 9.5j, 3.5 - 9.5j):
        painter.line([rivet], BRONZE, SHINE)
    painter.paint(disc(0.5 + 4j, 4), BRONZE, SHADOW)
    painter.stamp(_SKULL, {"012345": BONE}, 0.5 + 4j)


def _draw(pose: Pose) -> Painter:
    painter = Painter(-46 - 20j, 58 + 68j)
    draw_cloth(
        painter, pose.trail(pose.spine(11, -4), 22, -7), pose.trail(pose.spine(10), 21, 10), SHROUD, SHADOW, 3
    )
    for near in (False, True):
        draw_leg(painter, pose, near, SLATE, BRONZE, 1.2)
    with painter.placed(pose.hip, -pose.lean):
        for across in (-4, 3.5, -1.5, 1):
            painter.paint(limb([across * 0.8 + 1j, across * 1.15 - 5j], 1.4), LEATHER)
        painter.paint(blob(-4 + 1j, -5.4 + 10j, 13j, 5.6 + 8.5j, 4 + 1j), BRONZE, gloss=True)
        painter.line([-3.6 + 2j, 3.6 + 2j], LEATHER, SHADOW)
    painter.stamp(_HEAD, {"012345": BRONZE, "abcdef": BONE, "uvwxyz": SPIRIT}, pose.head + 2j)
    with painter.placed(snapped(pose.arm(False)[2]), -max(0, pose.lean - 30) * 2.6):
        draw_shield(painter)
    hand = pose.arm(True)[2]
    with painter.placed(hand, pose.weapon):
        painter.paint(limb([-15, 22], 0.8), LEATHER, LIGHT)
        painter.paint(polygon(20, 23 + 2.4j, 31, 23 - 2.4j), STEEL, LIGHT, gloss=True)
    draw_arm(painter, pose, True, SLATE, BRONZE, BRONZE)
    painter.paint(oval(pose.arm(True)[0] - 1 + 0.6j, 4, 3), BRONZE, BASE, gloss=True)
    if pose.power > 0.5:
        draw_warning(painter, hand + toward(pose.weapon, 31), pose.phase)
    return painter
