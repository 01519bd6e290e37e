"""Busts of the party, 48 pixels square. They are drawn with 0 at the middle of the bottom edge."""

from assets.source.actors.geometry import Path, curve
from assets.source.actors.painter import Painter
from assets.source.actors.palette import (
    AZURE,
    BASE,
    BRIMSTONE,
    COPPER,
    CRIMSON,
    DUSKY,
    FIRE,
    GOLD,
    LEATHER,
    LIGHT,
    MOSS,
    NIGHT,
    OUTLINE,
    SHADOW,
    SILVER,
    SKIN,
    SLATE,
    SPIRIT,
    VIOLET,
)
from assets.source.actors.shapes import blob, disc, horn, limb, oval, polygon
from assets.source.ramp import Ramp

_STERN_FACE = """
....cccccccccccc...
...ccddddddddddddc.
..ccdddeeeeeeeeeed.
..ccddeeeeeeeeeeed.
..ccdhhhdeeeeeeedh.
..ccddchhhhdeedhhc.
.cbcdaaaaaccedcaaa.
cdbcdc34vxacedcvx3.
cbbcddc4xyddeedxyc.
cdbcdddcccddeeecdd.
.dbcddeeeeddeefddd.
.cbccdeeeedddeeedd.
..bccddeeeddcdeecd.
..bcccdddddcbccbdc.
...bccddddddddeedc.
...bcccdddddeeeec..
....bccdddbbbbbdc..
.....bccddddeedc...
......bccdddccdc...
.......bccddeeec...
.........bcdddc....
"""
KEEN_FACE = """
...cccccccccccc...
..ccddddddddddddc.
.ccddeeeeeeeeeeed.
.ccdeehhhheeeeehh.
.ccdhheeeeeeeeeed.
.ccdeddddeeeeeddd.
.ccaaaaaaaeeedaaaa
ccdda45vwaeeed5va.
dcddd45wxeeeedwx4.
dcddde4yyeeeeeyyd.
.cddeeddeeeeefeed.
.ccddeeeeeeeefeed.
..cddeeeeeeecdeed.
..ccddeeeeeeeeeed.
...cddeeeeeeeeed..
...ccddeeennnned..
....ccddeeeppee...
.....ccddeeeeed...
.......ccdeeed....
.........cddd.....
"""


def hero(painter: Painter) -> None:
    _locks(
        painter,
        SILVER,
        SHADOW,
        4.5,
        (-4 + 38j, -13 + 28j, -15 + 16j, -22 + 8j),
        (8 + 38j, 13 + 26j, 13 + 12j),
    )
    painter.paint(blob(-25 - 4j, -20 + 7j, -6 + 13j, 10 + 12j, 21 + 6j, 24 - 4j), CRIMSON, bevel=7)
    _neck(painter)
    painter.paint(polygon(-4 + 12j, 8 + 12j, 10 - 2j, -2j), SLATE, bevel=3)
    for centre, size in ((5 + 3j, 2.6), (4.5 + 7j, 3.4)):
        painter.paint(oval(centre, size, 3.2), SILVER, LIGHT)
    painter.paint(disc(4.5 + 10j, 1.8), CRIMSON, gloss=True)
    for collar in (
        (-12 + 21j, -3 + 14j, 2 - 1j, -6 + 4j, -13 + 11j),
        (14 + 19j, 9 + 13j, 8 - 1j, 13 + 4j, 16 + 11j),
    ):
        painter.paint(polygon(*collar), CRIMSON, bevel=3)
        painter.line(collar[:3], GOLD, LIGHT)
    painter.paint(limb([-20 + 7j, -9 - 2j], 1.7), LEATHER)
    painter.paint(disc(-15 + 3j, 2.4) - disc(-15 + 3j, 1), GOLD, gloss=True)
    painter.paint(oval(0.5 + 35j, 11.5, 9.5), SILVER, grain=1.5 + 6j)
    _face(painter, _STERN_FACE, SILVER, GOLD)
    painter.line([-1.5 + 25j, -0.5 + 21j], SKIN, SHADOW)
    _locks(
        painter, SILVER, BASE, 3, (-3 + 41j, -10 + 34j, -11 + 24j, -15 + 14j), (6 + 41j, 12 + 36j, 13 + 25j)
    )
    _locks(
        painter,
        SILVER,
        LIGHT,
        2.8,
        (3 + 42j, -5 + 38j, -8 + 29j, -7 + 17j),
        (4 + 41j, -1 + 37j, -3 + 31j),
        (5 + 42j, 10 + 38j, 10 + 32j),
        (4 + 41j, 5 + 36j, 3 + 30j),
    )


def archer(painter: Painter) -> None:
    for nock in (-21 + 27j, -17 + 30j):
        painter.line([nock, nock + 7 - 20j], LEATHER, LIGHT)
        painter.paint(limb([nock, nock + 2 - 6j], 1.8, 1.2), CRIMSON, LIGHT)
    painter.paint(blob(-22 - 4j, -17 + 7j, -4 + 13j, 10 + 11j, 19 + 5j, 21 - 4j), LEATHER, bevel=6)
    hood = painter.paint(blob(-13 + 15j, -16 + 28j, -12 + 42j, 1 + 46j, 13 + 40j, 16 + 26j, 12 + 14j), MOSS)
    for fold in ((-13 + 17j, -13 + 29j, -8 + 40j), (-4 + 43j, -9 + 35j, -10 + 24j)):
        painter.shade(painter.mask(horn(fold, 1.2)) & hood, -1)
    opening = blob(-7 + 17j, -8 + 31j, 4 + 41j, 13 + 33j, 12 + 17j, 3 + 11j)
    painter.paint(opening.grown(1.6), MOSS, LIGHT, bevel=2)
    painter.flat(opening, MOSS, OUTLINE)
    _neck(painter)
    for drape in ((-19 + 5j, -8 + 3j, 5 + 6j, 17 + 6j), (-13 + 13j, -5 + 9j, 5 + 8j, 13 + 12j)):
        painter.paint(limb(curve(*drape), 2.5, 3.6, 2), MOSS)
    _face(painter, KEEN_FACE, COPPER, MOSS)
    for freckle in (-1.5 + 23j, 1.5 + 22j, 9.5 + 23j):
        painter.line([freckle], SKIN, BASE)
    _locks(
        painter,
        COPPER,
        BASE,
        2.6,
        (7 + 37j, 11 + 33j, 12 + 23j),
        (2 + 38j, -5 + 32j, -6 + 18j),
        (6 + 38j, 1 + 35j, -3 + 30j),
        (6 + 38j, 5 + 35j, 2 + 31j),
    )
    for link in range(7):
        painter.paint(
            oval(-6 + link * 0.4 + link % 2 * 1.6 + (18 - 2.8 * link) * 1j, 2.5, 2.2), COPPER, gloss=True
        )
    painter.paint(polygon(7 + 10j, 10 + 6j, 7 + 2j, 4 + 6j), GOLD, gloss=True)


def mage(painter: Painter) -> None:
    _locks(painter, VIOLET, BASE, 5, (-6 + 32j, -12 + 21j, -14 + 12j, -20 + 6j), (9 + 31j, 13 + 20j, 15 + 6j))
    painter.paint(blob(-20 - 4j, -16 + 5j, -4 + 10j, 9 + 9j, 18 + 4j, 20 - 4j), AZURE, bevel=6)
    with painter.placed(-3j):
        _neck(painter, DUSKY)
        painter.paint(limb(curve(-10 + 12j, -3 + 8j, 4 + 7j, 12 + 11j), 2.6, 3, 2), SILVER, grain=2 + 2j)
        painter.paint(disc(4 + 6j, 3), GOLD, gloss=True)
        painter.glow(disc(4 + 6j, 1.7), FIRE, 0.6)
        _face(painter, KEEN_FACE, NIGHT, SPIRIT, DUSKY)
        _locks(
            painter,
            VIOLET,
            LIGHT,
            2.8,
            (-3 + 36j, -8 + 28j, -7 + 18j, -11 + 8j),
            (9 + 36j, 12.5 + 29j, 12 + 17j),
            (4 + 37j, -1 + 33j, -5 + 27j),
        )
    with painter.placed(1 + 33j, 7):
        painter.shade(painter.mask(oval(-2j, 20, 3.6)), -1)
        painter.paint(oval(0, 22, 3.8), AZURE, bevel=2.5)
        crown = polygon(-10 + 1j, -5 + 12j, 2 + 12.5j, 9 + 1j) | horn([-1 + 9.5j, -9 + 12j, -17 + 9j], 3.4)
        painter.paint(crown, AZURE, grain=5 + 2j)
        painter.paint(limb(curve(-9 + 3j, 1.8j, 8 + 3j), 1.4), GOLD)
        painter.paint(disc(2 + 4j, 3.4) - disc(3.6 + 5j, 2.6), GOLD, LIGHT, gloss=True)


def _neck(painter: Painter, skin: Ramp = SKIN) -> None:
    painter.paint(limb([1 + 18j, 2.5 + 11j], 4), skin, SHADOW)


def _face(painter: Painter, grid: str, brows: Ramp, eyes: Ramp, skin: Ramp = SKIN) -> None:
    legend = {"012345": SILVER, "abcdef": skin, "ghijkl": brows, "uvwxyz": eyes, "mqnopr": BRIMSTONE}
    painter.stamp(grid, legend, 2 + 25j)


def _locks(painter: Painter, ramp: Ramp, tone: int, radius: float, *locks: Path) -> None:
    for lock in locks:
        painter.paint(limb(curve(*lock), radius * 0.7, radius, radius * 0.7, 0.3), ramp, tone, gloss=True)


BUSTS = {"hero": hero, "archer": archer, "mage": mage}
