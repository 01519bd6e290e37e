"""Busts of the Story's enemies, 48 pixels square, with 0 at the middle of the bottom edge."""

from assets.source.actors import charger as boar
from assets.source.actors import warden as gravedigger
from assets.source.actors.bone_thrower import draw_bone
from assets.source.actors.foe_portraits import draw_fangs, draw_skull
from assets.source.actors.geometry import between, curve, ragged
from assets.source.actors.painter import Painter
from assets.source.actors.palette import (
    ASH,
    BASE,
    BONE,
    BRIMSTONE,
    BRONZE,
    COPPER,
    CRIMSON,
    DEEP,
    FIRE,
    GOLD,
    HEX,
    LEATHER,
    LIFE,
    LIGHT,
    OUTLINE,
    PALLOR,
    PELT,
    ROT,
    SHADOW,
    SILVER,
    SPIRIT,
    STEEL,
    VIOLET,
    WINE,
)
from assets.source.actors.portraits import KEEN_FACE
from assets.source.actors.shapes import blob, disc, horn, limb, oval, polygon
from assets.source.actors.shield_bearer import draw_shield
from assets.source.actors.wraith import draw_feather
from assets.source.ramp import Ramp


def _snarl(painter: Painter, hide: Ramp, gape: float) -> None:
    """Narrowed eyes and an open mouth, on a head whose middle is at 2 + 22j."""
    for inner, outer in ((1.5 + 24j, -7 + 28j), (6.5 + 24j, 13 + 28j)):
        eye = polygon(inner, outer, between(inner, outer, 0.7) - 3.6j)
        painter.flat(eye.grown(1.3), hide, OUTLINE)
        painter.glow(eye, FIRE, 0.6, LIGHT)
        painter.paint(limb([inner + 2j, outer + 2j], 1, 1.5), hide, LIGHT, shadow=False)
    for nostril in (2.6 + 19.5j, 5.8 + 19.5j):
        painter.flat(oval(nostril, 0.9, 1.5), hide, OUTLINE)
    painter.flat(oval(4 + (16 - gape) * 1j, 7.5, gape), CRIMSON, DEEP)
    draw_fangs(painter, -1 + 15j, 9 + 15j, -2.2j)
    for fang in (-1.5 + 15j, 9.5 + 15j):
        painter.paint(horn([fang, fang - 7j], 1.5), BONE, LIGHT)


def bat(painter: Painter) -> None:
    for side in (-1, 1):
        wrist = side * 20 + 21j
        painter.paint(polygon(0, wrist, side * 25 + 14j, side * 25), BRIMSTONE, bevel=3)
        painter.paint(limb([2j, wrist, side * 25 + 9j], 2, 1.5, 1), ASH, LIGHT)
    painter.paint(oval(1, 12, 13).rough(1.4, 1.6 + 4j), PELT, grain=2 + 4j)
    for root, tip in ((-6 + 30j, -15 + 47j), (9 + 30j, 16 + 47j)):
        ear = limb([root, tip], 4.5, 5.5, 0.6)
        painter.paint(ear, PELT)
        painter.paint(ear.grown(-2), CRIMSON, SHADOW, shadow=False)
    painter.paint(oval(2 + 21j, 13, 13).rough(1, 3 + 1.6j), PELT, grain=2 + 3j)
    _snarl(painter, PELT, 3.6)


def leaper(painter: Painter) -> None:
    for root in (-19 + 12j, -14 + 18j):
        painter.paint(horn([root, root - 4 + 7j], 2.4), BONE, LIGHT)
    painter.paint(oval(-5, 19, 20), ROT, SHADOW, grain=3 + 3j)
    painter.paint(disc(-15 + 1j, 8), ROT)
    for root, tip in ((-8 + 25j, -22 + 37j), (11 + 26j, 21 + 37j)):
        painter.paint(horn([root, tip], 3.6), ROT)
    skull = blob(-11 + 26j, -7 + 38j, 4 + 41j, 14 + 34j, 14 + 20j, 12 + 7j, 4 + 2j, -5 + 8j)
    painter.paint(skull, ROT, bevel=7, gloss=True)
    for crease in ((-8 + 21j, -5 + 18j, -5 + 13j), (-3 + 34j, 3 + 33j, 9 + 34j), (-1 + 37j, 7 + 37j)):
        painter.shade(painter.stroke(crease), -2)
    _snarl(painter, ROT, 5.4)
    draw_fangs(painter, 1 + 6j, 8 + 6j, 2.2j)


def bone_thrower(painter: Painter) -> None:
    for centre, angle in ((-19 + 22j, 100), (-15 + 17j, 120)):
        with painter.placed(centre, scale=1.6):
            draw_bone(painter, 0, angle, 6, BASE)
    painter.paint(oval(1, 21, 12), COPPER, SHADOW, grain=2.5 + 9j)
    hood = blob(-11 + 10j, -14 + 27j, -9 + 42j, 3 + 45j, 15 + 38j, 18 + 22j, 11 + 8j)
    painter.paint(hood | horn([-5 + 39j, -13 + 43j, -20 + 45j], 5), COPPER, grain=2.5 + 12j)
    opening = blob(-9 + 15j, -9 + 32j, 3 + 39j, 15 + 32j, 13 + 15j, 3 + 9j)
    painter.paint(opening.grown(1.6), COPPER, LIGHT, bevel=2)
    painter.flat(opening, COPPER, OUTLINE)
    draw_skull(painter, 3 + 27j, BONE, LIFE, 1)


def shield_bearer(painter: Painter) -> None:
    painter.paint(oval(-3, 18, 12), BRONZE, gloss=True)
    painter.paint(oval(-3 + 21j, 13, 12), STEEL, DEEP)
    painter.paint(oval(-17 + 4j, 8, 6), BRONZE, gloss=True)
    draw_skull(painter, -2 + 26j, BONE, SPIRIT, 0)
    painter.paint(blob(-14 + 31j, -11 + 41j, -3 + 45j, 6 + 41j, 9 + 31j), BRONZE, gloss=True)
    painter.paint(limb(curve(-21 + 29j, -3 + 32j, 16 + 30j), 1, 2.2, 1), BRONZE, LIGHT, gloss=True)
    with painter.placed(16 - 1j, scale=1.5):
        draw_shield(painter)


def charger(painter: Painter) -> None:
    mane = ragged([-2 + 34j, -12 + 37j, -25 + 33j], 4, -2 + 9j)
    painter.paint(polygon(*mane, -25 + 10j, 10j), COPPER, grain=1.6 + 6j)
    painter.paint(oval(-14 + 11j, 19, 25), LEATHER, SHADOW, grain=4 + 1.6j)
    with painter.placed(-12 + 22j, -14, 1.9):
        boar.draw_head(painter)


def warden(painter: Painter) -> None:
    painter.paint(oval(0, 22, 14), WINE)
    for centre in (-19 + 3j, 21 + 1j):
        painter.paint(oval(centre, 10, 8), BRONZE, LIGHT)
        painter.paint(oval(centre + 1j, 9.4, 7.4), STEEL, gloss=True, shadow=False)
    with painter.placed(21j, scale=1.8):
        gravedigger.draw_head(painter, 1, 0)


def wraith(painter: Painter) -> None:
    painter.paint(blob(-15, -13 + 28j, -5 + 40j, 8 + 39j, 13 + 27j, 14), PELT, SHADOW, grain=1.6 + 12j)
    painter.paint(limb([1 + 18j, 1 + 6j], 3.2) | oval(1, 15, 8), PALLOR)
    legend = {"012345": SILVER, "abcdef": PALLOR, "ghijkl": PELT, "mnopqr": VIOLET, "uvwxyz": HEX}
    painter.stamp(KEEN_FACE, legend, 2 + 24j)
    for lock in ((4 + 37j, -5 + 33j, -9 + 22j, -8 + 6j), (4 + 37j, 10 + 34j, 13 + 24j, 11 + 10j)):
        painter.paint(horn(lock, 3.2), PELT, gloss=True)
    for side in (-1, 1):
        for angle in (35, 60, 85):
            draw_feather(painter, side * 10 + 1j, 90 - side * angle, 16, LIGHT)
    painter.paint(disc(2 + 44j, 9) - disc(2 + 47.4j, 8), GOLD, LIGHT, gloss=True)
    painter.glow(disc(2 + 40j, 2.4), HEX, 0.6, BASE)
    painter.glow(disc(2 + 5j, 2), HEX, 0.6, BASE)


BUSTS = {bust.__name__: bust for bust in (bat, leaper, bone_thrower, shield_bearer, charger, warden, wraith)}
