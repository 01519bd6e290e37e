"""Busts of the monsters and the summon, 48 pixels square, with 0 at the middle of the bottom edge."""

from assets.source.actors.geometry import between, curve, ragged, toward
from assets.source.actors.horns import draw_ridged_horn
from assets.source.actors.magic import draw_flame
from assets.source.actors.painter import Painter
from assets.source.actors.palette import (
    AZURE,
    BASE,
    BONE,
    BRIMSTONE,
    CRIMSON,
    DEEP,
    FIRE,
    GOLD,
    HEX,
    LEATHER,
    LIGHT,
    NIGHT,
    OUTLINE,
    PELT,
    SHADOW,
    SHINE,
    SHROUD,
    SILVER,
    SLATE,
    SPIRIT,
    STEEL,
    VIOLET,
    WINE,
)
from assets.source.actors.shapes import blob, box, disc, horn, limb, oval, polygon
from assets.source.ramp import Ramp

_SKULL = """
......23344444443.....
....223444555555443...
...22344455555255544..
..2233444455524555444.
..2233444444424444444.
.12233444444442444444.
.122345544444444444554
.123300055434443455003
1223000000543345500000
1233000wx000444400wx00
123300wzy000444400zy00
1233300xx00344443000 3
.12343000134400443003.
.112444333444000444444
..11245544440000044543
...112234444030304332.
.....012344444444431..
.....01.45.45.45.54...
......0.34.44.44.43...
""".replace(" ", "0")
_JAW = """
12...............
122..............
.23..4.45.45.44..
.2332323323323 ..
..23344444444 ...
...1223344443....
......122332.....
""".replace(" ", "3")


def skeleton(painter: Painter) -> None:
    painter.paint(limb([-21 + 30j, -13 + 6j], 0.8), LEATHER, LIGHT)
    painter.paint(limb([-21 + 30j, -19 + 24j], 1.9, 1.2), SLATE, LIGHT)
    for row in range(3):
        for reach in (-14 + row, 15 - row):
            top = 3 + (8 - 4 * row) * 1j
            painter.paint(limb(curve(top, top + reach * 0.6 - 1.5j, top + reach + 1j), 1.3), BONE)
    for shoulder in (-16 + 8j, 19 + 7j):
        painter.paint(limb([shoulder, shoulder * 1.15 - 12j], 3.4, 1.8, 1.8), BONE)
    painter.paint(limb([3, 3 + 10j, 1 + 20j], 1.8), BONE)
    for wrap in ((-9 + 14j, -14 + 9j, -12), (-9 + 13j, 9j, 11 + 12j), (-8 + 17j, 1 + 13j, 9 + 15j)):
        painter.paint(limb(curve(*wrap), 2.2, 3, 1.8), CRIMSON)
    draw_skull(painter, 1 + 33j, BONE, FIRE, 0)


def ghost(painter: Painter) -> None:
    for across in (-17, 17, -9, 10, 0):
        painter.paint(limb(curve(across * 0.5 + 16j, across * 0.9 + 7j, across * 1.1 - 5j), 5, 4.5), SHROUD)
    hood = blob(-13 + 10j, -17 + 26j, -11 + 42j, 2 + 46j, 15 + 38j, 18 + 22j, 11 + 8j)
    painter.paint(hood | horn([-8 + 39j, -17 + 39j, -22 + 28j], 5), SHROUD, grain=2.5 + 12j)
    opening = blob(-9 + 14j, -10 + 31j, 3 + 41j, 15 + 31j, 13 + 14j, 3 + 6j)
    painter.paint(opening.grown(1.6), SHROUD, LIGHT, bevel=2)
    painter.flat(opening, SHROUD, OUTLINE)
    draw_skull(painter, 3 + 28j, SILVER, SPIRIT, 3)
    painter.shade(painter.mask(opening - oval(4 + 20j, 13, 14)), -2)


def demon(painter: Painter) -> None:
    painter.paint(oval(19j, 19, 19).rough(2.5, 2 + 7j), CRIMSON, SHADOW, grain=2 + 7j)
    for side in (-1, 1):
        collar = (side * 23 + 24j, side * 15 + 10j, side * 5 - 1j)
        painter.paint(polygon(*collar, side * 26 - 1j), NIGHT, bevel=4)
        painter.line(collar, GOLD, BASE)
    for across, height in ((-4, 6), (8, 6), (2, 9)):
        draw_flame(painter, across + 40j, 3, height, 92, across / 7)
    draw_ridged_horn(painter, curve(11 + 33j, 19 + 35j, 21 + 41j, 17 + 47j), 3.8, SHADOW)
    painter.paint(polygon(-9 + 20j, -6 + 8j, 4, 11 + 7j, 13 + 20j), BONE, bevel=3)
    painter.glow(polygon(-6 + 18j, -3 + 8j, 4 + 6j, 9 + 8j, 12 + 18j), FIRE, 1.2, edge=DEEP)
    draw_fangs(painter, -2 + 7j, 9 + 7j, 2.6j)
    cranium = blob(-11 + 26j, -8 + 36j, 3 + 39j, 13 + 35j, 15 + 26j, 3 + 19j)
    cheeks = polygon(-13 + 23j, -5 + 19j, -3 + 15j, 11 + 15j, 12 + 19j, 17 + 23j, 3 + 28j)
    painter.paint(cranium | cheeks, BONE, bevel=5, gloss=True)
    draw_fangs(painter, -2 + 15j, 10 + 15j, -2.6j)
    for tusk in (-3.5 + 16j, 10.5 + 16j):
        painter.paint(horn([tusk, tusk - 7j], 1.5), BONE, LIGHT)
    for inner, outer in ((3 + 25.5j, -8 + 31j), (7 + 25.5j, 14.5 + 31j)):
        socket = polygon(inner, outer, between(inner, outer, 0.85) - 6j, between(inner, outer, 0.25) - 4j)
        painter.flat(socket.grown(0.7), BONE, OUTLINE)
        painter.glow(socket.grown(-0.7), FIRE, 0.4)
        painter.shade(painter.stroke([inner + 1.5j, outer + 1.5j]), 2)
    painter.flat(polygon(5 + 23j, 2.4 + 18j, 5 + 19j, 7.6 + 18j), BONE, OUTLINE)
    painter.paint(
        polygon(*ragged([-8 + 37j, 13 + 37j], 4, 5j), 13 + 34.5j, 4 + 33j, -8 + 34.5j),
        GOLD,
        bevel=1.5,
        gloss=True,
    )
    painter.glow(disc(4.5 + 35.5j, 2), CRIMSON, 0.6, BASE)
    draw_ridged_horn(painter, curve(-10 + 33j, -17 + 34j, -20 + 41j, -14 + 47j), 4.2, BASE)


def hellhound(painter: Painter) -> None:
    for root, size in ((-19 + 20j, 5), (-15 + 30j, 4.5)):
        draw_flame(painter, root, size, 17, 108, size / root.real)
    painter.paint(polygon(-4 + 33j, -2 + 47j, 5 + 32j), PELT, SHADOW)
    painter.paint(oval(-8 + 6j, 16, 24), PELT, SHADOW, grain=2 + 6j)
    for root in (1 + 7j, -9 + 8j, -13 + 15j, -2 + 15j, -12 + 24j):
        for angle in (265, 230, 200):
            painter.paint(horn([root, root + toward(angle, 12)], 3), PELT, SHADOW + (root.imag > 10))
    painter.glow(polygon(-2 + 20j, 17 + 19j, 11 + 15j, 15 + 10j), FIRE, 1.8, edge=1)
    draw_fangs(painter, 5 + 15j, 17 + 10j, 3j)
    painter.paint(limb([-4 + 19j, 4 + 13.5j, 17 + 9j], 3.4, 2.2, 1.5), PELT)
    draw_fangs(painter, 4 + 20j, 19 + 19j, -3.4j)
    cheek = ragged([-10 + 31j, -9 + 20j, -2 + 17j], 2, -4 - 2.5j)
    muzzle = (2 + 21j, 19 + 19j, 22 + 23j, 10 + 28j, 6 + 33j, -3 + 36j)
    painter.paint(polygon(*cheek, *muzzle), PELT, bevel=5, grain=5 + 1.6j)
    painter.paint(polygon(-12 + 29j, -14 + 47j, -3 + 35j), PELT, bevel=2)
    painter.flat(polygon(-10.5 + 32j, -12 + 42j, -6.5 + 35j), WINE, SHADOW)
    painter.flat(polygon(-4 + 31j, 7 + 27j, 3 + 24.5j, -2 + 26j), PELT, OUTLINE)
    painter.glow(polygon(-1.5 + 29.4j, 4.8 + 27j, 1 + 25.8j), FIRE, 0.4, BASE)
    painter.paint(limb([-3 + 32j, 7 + 28.6j], 1.2, 0.7), PELT, LIGHT, shadow=False)
    painter.paint(oval(20.4 + 23j, 2.6, 2.2), SLATE, DEEP, gloss=True)
    for crease in ((9 + 27j, 10 + 24j), (12 + 26j, 13 + 24j), (-1 + 20j, 2 + 22j, 17 + 20j)):
        painter.shade(painter.stroke(crease), -2)


def hellbeast(painter: Painter) -> None:
    for side in (-1, 1):
        wrist = side * 18 + 20j
        painter.flat(polygon(side * 6, wrist, side * 25 + 17j, side * 25), WINE, SHADOW)
        painter.paint(limb([side * 8, wrist, side * 25 + 17j], 1.5), BRIMSTONE, SHADOW)
    painter.paint(oval(-2j, 17, 10) | limb([0, 1 + 16j], 5.5), BRIMSTONE, SHADOW, grain=3 + 3j)
    draw_ridged_horn(painter, curve(9 + 33j, 14 + 37j, 15 + 42j, 11 + 47j), 3, SHADOW)
    for ear in ((-7 + 29j, -23 + 35j, -16 + 24j, -7 + 19j), (12 + 29j, 23 + 34j, 19 + 25j, 12 + 21j)):
        painter.paint(polygon(*ear), BRIMSTONE, bevel=2)
        painter.flat(polygon(*ear).grown(-2), WINE, SHADOW)
    jaw = polygon(-9 + 23j, -6 + 13j, 3 + 7j, 7 + 1j, 9 + 8j, 14 + 15j, 15 + 24j)
    painter.paint(oval(2.5 + 27j, 12, 10) | jaw, BRIMSTONE, bevel=6)
    grin = blob(-6 + 20j, -2 + 12j, 6 + 9j, 12 + 13j, 14 + 19j, 6 + 16j)
    painter.flat(grin.grown(0.9), BRIMSTONE, OUTLINE)
    painter.glow(grin, FIRE, 1.3, edge=1)
    draw_fangs(painter, -4 + 18j, 12 + 16.5j, -3j)
    for inner, outer in ((4 + 25.5j, -5 + 30j), (9 + 25.5j, 14 + 30j)):
        eye = polygon(inner, outer, between(inner, outer, 0.75) - 4j)
        painter.flat(eye.grown(1.2), BRIMSTONE, OUTLINE)
        painter.glow(eye, FIRE, 0.6, LIGHT)
        painter.line([between(inner, outer, 0.5) - 0.5j, between(inner, outer, 0.5) - 2j], BRIMSTONE, OUTLINE)
        painter.paint(limb([inner + 2j, outer + 2j], 1.1, 1.5), BRIMSTONE, LIGHT, shadow=False)
    painter.paint(polygon(6.5 + 27j, 12 + 19j, 9 + 17.5j, 4 + 20j), BRIMSTONE, LIGHT, bevel=2)
    draw_ridged_horn(painter, curve(-4 + 34j, -9 + 38j, -9 + 43j, -14 + 47j), 3.6, BASE)


def knight(painter: Painter) -> None:
    for drop in (12j, 6j, 0):
        painter.paint(horn([42j, -10 + 44j - drop / 3, -18 + 37j - drop / 2, -22 + 27j - drop], 3.8), CRIMSON)
    painter.paint(oval(2, 17, 12), STEEL, gloss=True)
    painter.paint(oval(2 + 12j, 10, 4), STEEL, SHADOW)
    for centre in (-17 + 1j, -16 + 6j, 20 + 4j):
        painter.paint(oval(centre, 9, 6.5), GOLD, SHADOW)
        painter.paint(oval(centre + 1j, 8.6, 5.8), STEEL, gloss=True, shadow=False)
    helm = polygon(-10 + 16j, -11 + 33j, -6 + 40j, 3 + 42j, 11 + 39j, 14 + 32j, 14 + 17j, 7 + 11j)
    painter.paint(helm, STEEL, bevel=8, gloss=True)
    painter.shade(painter.mask(helm & box(7, 20 + 30j)), -1)
    painter.paint(
        limb([6.5 + 40j, 7 + 12j], 1.2) | limb([-9 + 33j, 7 + 31j, 13 + 33j], 1.2), GOLD, gloss=True
    )
    for slit, eye in (((-5 + 29j, 4.5 + 27.5j), 1.5 + 28j), ((9.5 + 27.5j, 13 + 29j), 11 + 28j)):
        painter.flat(limb(slit, 1.5), STEEL, OUTLINE)
        painter.glow(oval(eye, 2, 1.2), FIRE, 0.4)
    for across in (-2.5, 0.5, 3.5, 10.5):
        painter.line([across + 22j, across + 18j], STEEL, OUTLINE)
    for rivet in (-7.5 + 19j, -7.5 + 24j):
        painter.line([rivet], STEEL, SHINE)


def cultist(painter: Painter) -> None:
    painter.paint(blob(-23 - 4j, -17 + 8j, 14j, 16 + 8j, 21 - 4j), VIOLET, grain=2.5 + 12j)
    for across in (-7, 9):
        painter.paint(limb([across + 11j, across * 0.8 - 3j], 2.6), CRIMSON)
    painter.paint(
        blob(-13 + 12j, -15 + 27j, -9 + 47j, 5 + 41j, 14 + 28j, 11 + 12j, 8j), VIOLET, grain=2.5 + 12j
    )
    opening = blob(-7 + 15j, -7 + 29j, 2 + 37j, 12 + 28j, 10 + 15j, 2 + 11j)
    painter.paint(opening.grown(1.4), CRIMSON, bevel=2)
    painter.flat(opening, VIOLET, OUTLINE)
    painter.paint(oval(3.5 + 25j, 7.6, 8.4), GOLD, gloss=True)
    for eye, size in ((0.5 + 26.5j, 3), (9 + 27j, 2.2)):
        painter.flat(disc(eye, size), GOLD, OUTLINE)
        painter.glow(disc(eye, size - 1.2), HEX, 0.6, BASE)
    painter.paint(horn([6 + 21.5j, 15 + 19j, 21 + 11j], 3.8), GOLD, gloss=True)
    painter.line([3 + 20j, 13 + 18.5j, 18 + 14j], GOLD, DEEP)
    painter.paint(disc(1 + 4j, 3.4) - disc(1 + 5.6j, 2.6), GOLD, LIGHT)


def familiar(painter: Painter) -> None:
    painter.paint(oval(-5, 17, 22), AZURE, SHADOW)
    for height, spread, tone in ((16, 7, SHADOW), (27, 5, BASE)):
        for place in (-2, 2, -1, 1, 0):
            root = -3 + place * spread * 0.7 + height * 1j
            tip = root + toward(264 + place * 14, 17 - abs(place))
            feather = limb([root, tip], 2.6, 3.2, 2.2, 0.3)
            painter.paint(feather, AZURE, tone)
            painter.glow(feather & disc(tip, 3 * abs(place)), SPIRIT, 0.8)
    for tip in (-21 + 38j, -22 + 29j, -15 + 44j):
        painter.paint(horn([-4 + 33j, tip], 4), AZURE)
        painter.glow(horn([between(-4 + 33j, tip, 0.75), tip], 1.6), SPIRIT, 0.6, BASE)
    painter.paint(oval(-2 + 30j, 11.5, 10), AZURE, grain=5 + 1.6j)
    painter.paint(polygon(5 + 28j, 20 + 25j, 5 + 23.5j), SILVER, SHADOW)
    painter.paint(polygon(6 + 35j, 16 + 33j, 21 + 29j, 23 + 23j, 18 + 27j, 3 + 27.5j), SILVER, gloss=True)
    painter.line([9 + 32j, 11 + 31.5j], SILVER, DEEP)
    painter.flat(polygon(-6 + 35j, 4 + 33j, 2 + 28j, -4 + 29j), AZURE, OUTLINE)
    painter.glow(disc(-0.5 + 31.5j, 2.3), SPIRIT, 0.7, BASE)


def draw_skull(painter: Painter, centre: complex, bone: Ramp, eyes: Ramp, gape: int) -> None:
    legend = {"012345": bone, "uvwxyz": eyes}
    painter.flat(oval(centre + 2 - 8j, 7, 4), bone, OUTLINE)
    painter.stamp(_JAW, legend, centre + 1 - (10 + gape) * 1j)
    painter.stamp(_SKULL, legend, centre)


def draw_fangs(painter: Painter, start: complex, end: complex, point: complex) -> None:
    painter.paint(
        polygon(*ragged([start, end], 5, point * 1.2), end - point / 3, start - point / 3),
        BONE,
        SHINE,
        shadow=False,
    )


BUSTS = {
    bust.__name__: bust for bust in (skeleton, ghost, demon, hellhound, hellbeast, knight, cultist, familiar)
}
