"""The cultist: a tall cowl, a beaked gold mask and a hex cupped in one hand."""

from dataclasses import replace

from assets.source.actors.biped import Pose, battle_clips, draw_robe, draw_wide_sleeve
from assets.source.actors.geometry import ragged
from assets.source.actors.magic import draw_flame
from assets.source.actors.painter import Painter
from assets.source.actors.palette import BONE, CRIMSON, GOLD, HEX, LIGHT, VIOLET
from assets.source.actors.shapes import limb, polygon
from assets.source.actors.sheet import Clips

_HEAD = """
..34.........
..2344.......
..23444......
..233444.....
.2233444 ....
.22332004....
.2232 dee....
12231cd0zee..
12231cddeeeed
.12210bcc..cd
..1221.......
""".replace(" ", "0")
_STANDING = Pose(16.6j, 9, -3 + 2j, 3 + 2j, 2 - 9j, 9 - 6j, power=0.2)
_CALLING = Pose(17j, -8, -5 + 2j, 4 + 2j, -9 + 3j, 10 + 6j, wind=215, flutter=18, power=1)


def clips() -> Clips:
    return battle_clips(_draw, _STANDING, _CALLING, replace(_CALLING, lean=20, far_hand=13, near_hand=8 - 4j))


def _draw(pose: Pose) -> Painter:
    painter = Painter(-36 - 6j, 44 + 66j)
    draw_wide_sleeve(painter, pose, False, VIOLET, CRIMSON, BONE)
    draw_robe(painter, pose, VIOLET, CRIMSON)
    painter.paint(limb(pose.trail(pose.spine(10, 2.5), 20, 14), 1.4, 1.6), CRIMSON, shadow=False)
    draw_wide_sleeve(painter, pose, True, VIOLET, CRIMSON, BONE)
    cape = ragged([pose.spine(9, -5.5), pose.spine(9.5, 5)], 3, -2.5j)
    painter.paint(polygon(*cape, pose.spine(13, 3), pose.spine(13, -3)), VIOLET, LIGHT, bevel=2)
    painter.stamp(_HEAD, {"012345": VIOLET, "abcdef": GOLD, "uvwxyz": HEX}, pose.head + 1 + 1j)
    draw_flame(
        painter, pose.arm(False)[2] + 2 + 4j, 2 + 3 * pose.power, 6 + 8 * pose.power, 90, pose.phase, HEX
    )
    return painter
