"""The party from behind, drawn large for the ending. The wind and the light come from the right."""

from assets.source.actors.geometry import Path, between, curve, ragged
from assets.source.actors.magic import draw_flame
from assets.source.actors.painter import Painter
from assets.source.actors.palette import (
    AZURE,
    BASE,
    BONE,
    COPPER,
    CRIMSON,
    DUSKY,
    GOLD,
    LEATHER,
    LIGHT,
    MOSS,
    SHADOW,
    SHINE,
    SILVER,
    SKIN,
    SLATE,
    STEEL,
    TAN,
    VIOLET,
)
from assets.source.actors.shapes import blob, disc, horn, limb, oval, polygon
from assets.source.canvas import Canvas
from assets.source.fields import shifted
from assets.source.ramp import Ramp


def _draw_legs(painter: Painter, hip: float, stance: float, cloth: Ramp) -> None:
    for side in (-1, 1):
        heel = side * stance + 2j
        knee = between(heel, side * 4 + hip * 1j, 0.48)
        painter.paint(limb([side * 4 + hip * 1j, knee], 4.6, 3.2), cloth, SHADOW)
        boot = limb([knee, heel], 3.4, 3.2, 2.2) | limb([heel, heel + 4], 2.3, 1.7)
        painter.paint(boot, LEATHER, SHADOW)
        painter.paint(oval(knee, 4.2, 2), LEATHER)


def _draw_cloak(painter: Painter, left: Path, right: Path, ramp: Ramp) -> None:
    """It hangs between two edges, each of three points from the shoulder down."""
    hem = ragged([left[-1], between(left[-1], right[-1], 0.5) - 3j, right[-1]], 3, -2 - 2j)
    cloth = painter.paint(polygon(*curve(*left), *hem, *curve(*right[::-1])), ramp, SHADOW, bevel=4)
    for share in (0.16, 0.42, 0.66, 0.88):
        top, middle, foot = (between(a, b, share) for a, b in zip(left, right, strict=True))
        fold = curve(between(top, middle, 0.25), middle, foot - 3j)
        painter.shade(painter.mask(limb(fold, 0.3, 1, 1.7)) & cloth, 1)
        painter.shade(painter.mask(limb([point - 2.4 for point in fold], 0.2, 0.7, 1.4)) & cloth, -1)


def _hero(painter: Painter) -> None:
    _draw_legs(painter, 38, 8, SLATE)
    painter.paint(polygon(20 + 39j, 24 + 39j, 24 + 6j, 22, 20 + 6j), STEEL, LIGHT, bevel=2, gloss=True)
    painter.paint(limb([16 + 39j, 28 + 39j], 1.3) | limb([22 + 39j, 22 + 49j], 1.2), GOLD, gloss=True)
    painter.paint(limb([9 + 61j, 14 + 50j, 20 + 48j], 4, 3, 2.4), SLATE)
    painter.paint(oval(22 + 48j, 3, 2.6), LEATHER)
    painter.paint(oval(9 + 62j, 5.4, 4.4), STEEL, gloss=True)
    _draw_cloak(painter, (-10 + 65j, -18 + 44j, -34 + 22j), (7 + 66j, 9 + 44j, 3 + 17j), CRIMSON)
    painter.paint(blob(-12 + 62j, -6 + 69j, 5 + 69j, 9 + 63j, -1 + 59j), CRIMSON)
    painter.paint(oval(3 + 74j, 4.6, 5.6) | polygon(6 + 76j, 9.4 + 73j, 6 + 71j), SKIN)
    painter.paint(oval(76.5j, 5.8, 6) | horn([1 + 81j, 6 + 80j, 8 + 77j], 2), SILVER, grain=1.5 + 6j)
    for root, tip in ((72j, -8 + 57j), (74j, -15 + 60j), (-1 + 78j, -19 + 66j), (-1 + 80j, -15 + 73j)):
        painter.paint(horn([root, between(root, tip, 0.5) - 1.5j, tip], 2.7), SILVER)


def _archer(painter: Painter) -> None:
    _draw_legs(painter, 35, 6, MOSS)
    painter.line([17 + 68j, 17 + 1j], BONE, BASE)
    painter.paint(limb(curve(17 + 69j, 22 + 56j, 24 + 35j, 22 + 14j, 17), 0.7, 1.6, 0.7), TAN)
    painter.paint(limb([7 + 55j, 13 + 44j, 22 + 42j], 3.2, 2.4, 2), LEATHER)
    painter.paint(disc(23.5 + 42j, 2.3), DUSKY)
    _draw_cloak(painter, (-8 + 59j, -13 + 44j, -23 + 29j), (8 + 59j, 9 + 43j, 6 + 27j), MOSS)
    for tip in (-14 + 68j, -11 + 70j, -16 + 65j):
        painter.line([-7 + 55j, tip], TAN, LIGHT)
        painter.paint(limb([between(-7 + 55j, tip, 0.75), tip], 1.2), BONE)
    painter.paint(limb([-7 + 55j, 2 + 37j], 3.4, 2.8), LEATHER)
    painter.paint(limb([-10 + 53j, -4 + 56j], 1), GOLD)
    painter.paint(horn([5 + 68j, 9 + 64j, 8 + 57j], 2), COPPER)
    painter.paint(oval(4.5 + 67j, 3.6, 4.4), DUSKY)
    painter.paint(blob(-6 + 62j, -6 + 70j, 1 + 75j, 7 + 72j, 4 + 67j, 3 + 61j), MOSS, SHADOW)
    painter.paint(horn([-2 + 71j, -6 + 68j, -8 + 61j], 3), MOSS)
    painter.paint(limb(curve(-6 + 61j, 59j, 6 + 61j), 2), CRIMSON)
    painter.paint(limb(curve(-6 + 60j, -14 + 57j, -21 + 59j, -29 + 55j), 1.4, 2, 0.6), CRIMSON)


def _mage(painter: Painter) -> None:
    painter.paint(limb([19, 19 + 72j], 1.2), LEATHER)
    painter.paint(disc(19 + 77j, 5.6) - disc(19 + 79j, 4.8), GOLD, gloss=True)
    draw_flame(painter, 19 + 78j, 2.4, 8, 110, 0.2)
    painter.paint(polygon(5 + 53j, 17 + 47j, 15 + 34j, 6 + 41j), AZURE, bevel=3)
    painter.paint(disc(18.6 + 46j, 2.3), DUSKY)
    _draw_cloak(painter, (-8 + 53j, -10 + 29j, -21 + 5j), (7 + 53j, 8 + 29j, 12 + 4j), AZURE)
    painter.paint(limb(curve(-9 + 34j, 32j, 8 + 34j), 1.3) | horn([-2 + 32j, -5 + 24j, -11 + 18j], 1.5), GOLD)
    painter.paint(oval(53j, 10, 4).rough(0.7, 2 + 2j), SILVER)
    painter.paint(oval(3.5 + 60j, 4, 4.6), DUSKY)
    for root, tip in ((2 + 61j, -1 + 41j), (-1 + 61j, -8 + 39j), (-3 + 61j, -15 + 44j)):
        painter.paint(horn([root, between(root, tip, 0.5) + 1.5, tip], 3.4), VIOLET, LIGHT)
    painter.paint(limb(curve(-14 + 62j, 63.5j, 13 + 67j), 0.8, 2.6, 0.8), AZURE)
    painter.paint(horn([-1 + 68j, -3 + 76j, -7 + 81j, -14 + 79j], 5.4), AZURE)
    painter.paint(limb(curve(-6 + 66j, 66j, 4.5 + 68j), 1), GOLD)


def watcher(name: str) -> Canvas:
    """The hero, the archer or the mage, with feet at the middle of the bottom edge and a sunlit rim."""
    painter = Painter(-48, 48 + 96j)
    {"hero": _hero, "archer": _archer, "mage": _mage}[name](painter)
    body = painter.filled
    painter.shade(body & ~shifted(body, -3, 1), 1)
    painter.shade(body & ~shifted(body, 2, -1), -1)
    painter.put(body & ~shifted(body, -1, 0), COPPER, SHINE)
    return painter.canvas
