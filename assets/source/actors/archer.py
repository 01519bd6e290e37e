"""The archer: a green hood and cloak, a copper braid and a longbow."""

from assets.source.actors.biped import Pose, archery_clips, draw_arm, draw_bow, draw_cloth, draw_leg
from assets.source.actors.canvas import Canvas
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


def clips() -> Clips:
    return archery_clips(draw, STANDING)


def draw(pose: Pose) -> Canvas:
    canvas = Canvas(-36 - 6j, 36 + 54j)
    draw_cloth(
        canvas,
        pose.trail(pose.spine(11, -3), 23, -9),
        pose.trail(pose.spine(10, 1), 21, 10),
        MOSS,
        BASE,
        2.5,
    )
    with canvas.placed(pose.spine(5, -3), 28 - pose.lean):
        for across in (-1.5, 0.5):
            canvas.line([across + 9j, across + 13j + across * 1j], CRIMSON, LIGHT)
        canvas.paint(limb([0, 8j], 1.8, 2.2), LEATHER)
    draw_arm(canvas, pose, False, MOSS, LEATHER, SKIN)
    for near in (False, True):
        draw_leg(canvas, pose, near, PELT, TAN, 0.88)
    with canvas.placed(pose.hip, -pose.lean):
        canvas.paint(polygon(-2.6 + 3j, -4.4 - 4j, -0.5 - 2j, 3.8 - 4j, 2.4 + 3j), MOSS, bevel=2)
        canvas.paint(blob(-2.4 + 2j, -3 + 10j, 12j, 4 + 8j, 2.2 + 2j), TAN)
        canvas.line([-2.5 + 2j, 2.4 + 2j], LEATHER, DEEP)
        canvas.line([1.5 + 2j], GOLD, LIGHT)
        canvas.paint(polygon(-4.6 + 8j, -3 + 13j, 3 + 13j, 4.4 + 9.5j), MOSS, bevel=2)
    canvas.stamp(_HEAD, {"012345": MOSS, "abcdef": SKIN, "uvwxyz": COPPER}, pose.head)
    for link, point in enumerate(pose.trail(pose.head + 0.5 - 3j, 9, 22)):
        canvas.paint(disc(point, 1.4 - link / 12), COPPER, LIGHT - link % 2, shadow=False)
    draw_bow(canvas, pose, COPPER)
    draw_arm(canvas, pose, True, MOSS, LEATHER, SKIN)
    return canvas
