"""The knight: a haunted suit of plate, with a plume, a kite shield and a broadsword."""

from assets.source.actors.biped import Pose, battle_clips, draw_arm, draw_cloth, draw_leg
from assets.source.actors.geometry import snapped
from assets.source.actors.magic import draw_slash
from assets.source.actors.painter import Painter
from assets.source.actors.palette import (
    CRIMSON,
    FIRE,
    GLEAM,
    GOLD,
    LEATHER,
    LIGHT,
    SHADOW,
    SLATE,
    STEEL,
    WINE,
)
from assets.source.actors.shapes import blob, disc, limb, oval, polygon
from assets.source.actors.sheet import Clips

_HELM = """
..234443..
.23455Y43.
223445Y443
2233000000
22330xy0x0
223344Y043
122334Y042
122334Y332
.1122333..
"""
_STANDING = Pose(18.6j, 3, -6 + 2j, 5 + 2j, -6 - 9j, 8 - 6j, weapon=128)
_RAISED = Pose(-1 + 18j, -10, -8 + 2j, 6 + 2j, -7 + 8j, 9 - 4j, weapon=165, wind=265)
_CRUSHING = Pose(4 + 16j, 24, -9 + 2j, 11 + 2j, 10 - 3j, 2 - 7j, weapon=-8, wind=205, flutter=16, power=1)


def clips() -> Clips:
    return battle_clips(_draw, _STANDING, _RAISED, _CRUSHING)


def _draw(pose: Pose) -> Painter:
    painter = Painter(-40 - 6j, 44 + 60j)
    if pose.power:
        draw_slash(painter, 8 + 24j, 30 + 22j, 110 - 200 * pose.phase, -14, 8 - 16 * pose.phase, GLEAM)
    draw_cloth(
        painter, pose.trail(pose.spine(11, -4), 25, -7), pose.trail(pose.spine(10), 24, 10), WINE, torn=3
    )
    painter.paint(limb(pose.trail(pose.head - 1 + 5j, 11, -52), 1.4, 2.2, 0.4), CRIMSON)
    for near in (False, True):
        draw_leg(painter, pose, near, SLATE, STEEL, 1.15)
    with painter.placed(pose.hip, -pose.lean):
        for height, width in ((-2, 5), (0.6, 4.4)):
            painter.paint(oval(height * 1j, width, 2.2), STEEL, gloss=True)
        painter.paint(blob(-3.4 + 2j, -5 + 10j, 13j, 5.6 + 8.5j, 3.4 + 2j), STEEL, gloss=True)
        painter.line([-3.4 + 2j, 3.4 + 2j], GOLD, SHADOW)
    painter.stamp(_HELM, {"012345": STEEL, "uvwxyz": FIRE, "UVWXYZ": GOLD}, pose.head)
    with painter.placed(snapped(pose.arm(False)[2])):
        shield = polygon(-4 + 7j, 8.5j, 5 + 7j, 5 - 2j, 0.5 - 10j, -4 - 2j)
        painter.paint(shield, STEEL, LIGHT, bevel=1.5)
        painter.paint(shield.grown(-1), WINE, shadow=False)
        painter.flat(disc(0.5 + 2j, 2.8) - disc(1.6 + 3j, 2.2), GOLD, LIGHT)
    with painter.placed(pose.arm(True)[2], pose.weapon):
        painter.paint(limb([-3, 3], 0.9), LEATHER, LIGHT)
        painter.paint(polygon(3 - 1.7j, 17 - 1.7j, 21, 17 + 1.7j, 3 + 1.7j), STEEL, LIGHT, gloss=True)
        painter.paint(limb([3 - 3.6j, 3 + 3.6j], 0.9), GOLD, LIGHT, shadow=False)
    draw_arm(painter, pose, True, STEEL, GOLD, STEEL)
    painter.paint(oval(pose.arm(True)[0] - 1 + 0.6j, 3.8, 3), STEEL, gloss=True)
    return painter
