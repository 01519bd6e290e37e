"""Busts of the monsters and the summon, 48 pixels square, with 0 at the middle of the bottom edge."""

from assets.source.actors.canvas import Canvas
from assets.source.actors.demon import draw_face
from assets.source.actors.geometry import between, curve, ragged
from assets.source.actors.horns import draw_ridged_horn
from assets.source.actors.magic import draw_flame
from assets.source.actors.palette import (
    ASH,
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
    Ramp,
)
from assets.source.actors.shapes import blob, box, disc, horn, limb, oval, polygon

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


def skeleton(canvas: Canvas) -> None:
    canvas.paint(limb([-21 + 30j, -13 + 6j], 0.8), LEATHER, LIGHT)
    canvas.paint(limb([-21 + 30j, -19 + 24j], 1.9, 1.2), SLATE, LIGHT)
    for row in range(3):
        for reach in (-14 + row, 15 - row):
            top = 3 + (8 - 4 * row) * 1j
            canvas.paint(limb(curve(top, top + reach * 0.6 - 1.5j, top + reach + 1j), 1.3), BONE)
    for shoulder in (-16 + 8j, 19 + 7j):
        canvas.paint(limb([shoulder, shoulder * 1.15 - 12j], 3.4, 1.8, 1.8), BONE)
    canvas.paint(limb([3, 3 + 10j, 1 + 20j], 1.8), BONE)
    for wrap in ((-9 + 14j, -14 + 9j, -12), (-9 + 13j, 9j, 11 + 12j), (-8 + 17j, 1 + 13j, 9 + 15j)):
        canvas.paint(limb(curve(*wrap), 2.2, 3, 1.8), CRIMSON)
    _skull(canvas, 1 + 33j, BONE, FIRE, 0)


def ghost(canvas: Canvas) -> None:
    for across in (-17, 17, -9, 10, 0):
        canvas.paint(limb(curve(across * 0.5 + 16j, across * 0.9 + 7j, across * 1.1 - 5j), 5, 4.5), SHROUD)
    hood = blob(-13 + 10j, -17 + 26j, -11 + 42j, 2 + 46j, 15 + 38j, 18 + 22j, 11 + 8j)
    canvas.paint(hood | horn([-8 + 39j, -17 + 39j, -22 + 28j], 5), SHROUD, grain=2.5 + 12j)
    opening = blob(-9 + 14j, -10 + 31j, 3 + 41j, 15 + 31j, 13 + 14j, 3 + 6j)
    canvas.paint(opening.grown(1.6), SHROUD, LIGHT, bevel=2)
    canvas.flat(opening, SHROUD, OUTLINE)
    _skull(canvas, 3 + 28j, SILVER, SPIRIT, 3)
    canvas.shade(canvas.mask(opening - oval(4 + 20j, 13, 14)), -2)


def demon(canvas: Canvas) -> None:
    for side in (-1, 1):
        canvas.paint(polygon(side * 26 + 36j, side * 26, 0), BRIMSTONE, SHADOW, grain=2 + 9j)
    canvas.paint(oval(1 + 20j, 15, 17).rough(2, 2 + 6j), CRIMSON, SHADOW, grain=2 + 6j)
    canvas.paint(oval(2 - 3j, 21, 12), ASH)
    for centre in (-19 + 2j, 22 + 1j):
        canvas.paint(oval(centre, 10, 8), GOLD, gloss=True)
        canvas.paint(oval(centre + 1j, 8.6, 6.4), SLATE, gloss=True, shadow=False)
    for across, height in ((-3, 8), (7, 8), (2, 12)):
        draw_flame(canvas, across + 36j, 3, height, 92, across / 7)
    draw_ridged_horn(canvas, curve(9 + 30j, 18 + 33j, 21 + 40j, 16 + 47j), 3.8, SHADOW)
    with canvas.placed(2 + 22j):
        draw_face(canvas, 3, 1)
    draw_ridged_horn(canvas, curve(-7 + 28j, -16 + 31j, -20 + 39j, -14 + 47j), 4.6, BASE)


def hellhound(canvas: Canvas) -> None:
    for root, size in ((-18 + 19j, 5), (-14 + 29j, 5)):
        draw_flame(canvas, root, size, 17, 108, size / root.real)
    canvas.paint(polygon(-3 + 33j, -1 + 46j, 6 + 32j), PELT, SHADOW)
    ruff = ragged([-10 + 33j, -19 + 16j, -22 - 2j], 3, -4 - 2j)
    canvas.paint(polygon(*ruff, *ragged([7 - 2j, 3 + 20j], 4, 3 - 3j), 2 + 34j), PELT, grain=2 + 5j)
    canvas.paint(polygon(-13 + 29j, -13 + 46j, -3 + 34j), PELT, bevel=2)
    canvas.flat(polygon(-11 + 32j, -11.5 + 41j, -7 + 34j), WINE, SHADOW)
    canvas.glow(polygon(-4 + 20j, 18 + 19j, 12 + 14j, 15 + 9j), FIRE, 1.4, edge=1)
    _fangs(canvas, 4 + 14j, 17 + 8j, 3.4j)
    canvas.paint(limb([-5 + 19j, 3 + 12.5j, 17 + 7j], 3.4, 2.2, 1.6), BONE)
    _fangs(canvas, 3 + 20j, 20 + 19j, -4j)
    skull = blob(-9 + 25j, -6 + 34j, 3 + 35j, 9 + 29j, 21 + 25j, 22 + 19j, 8 + 19j, -3 + 19j)
    canvas.paint(skull, BONE, bevel=4, gloss=True)
    canvas.flat(polygon(-4 + 31j, 6 + 27j, 3 + 24j, -3 + 25.5j), BONE, OUTLINE)
    canvas.glow(polygon(-1.5 + 29.4j, 4.4 + 26.6j, 0.5 + 25.4j), FIRE, 0.5, BASE)
    canvas.flat(polygon(18 + 26j, 22.5 + 25j, 22 + 21j, 19 + 22j), BONE, OUTLINE)
    for crease in (
        (8 + 28j, 9 + 25j),
        (11 + 27j, 12 + 25j),
        (-6 + 23j, -1 + 22j, 4 + 22j),
        (35j, -1 + 33j, 32j),
    ):
        canvas.shade(canvas.stroke(crease), -2)


def hellbeast(canvas: Canvas) -> None:
    canvas.paint(oval(-1 + 2j, 22, 20), BRIMSTONE, SHADOW, grain=3 + 3j)
    canvas.paint(disc(-17 + 3j, 10), BRIMSTONE, gloss=True, grain=3 + 3j)
    draw_ridged_horn(canvas, curve(9 + 31j, 18 + 35j, 20 + 42j, 15 + 47j), 3.8, SHADOW)
    canvas.paint(polygon(-8 + 27j, -21 + 26j, -9 + 19j), BRIMSTONE, bevel=2)
    canvas.paint(blob(-9 + 20j, -6 + 7j, 6 + 2j, 15 + 7j, 14 + 20j), BRIMSTONE, bevel=4)
    canvas.glow(oval(5 + 13j, 9, 5.4), FIRE, 1.2, edge=1)
    canvas.paint(
        blob(-10 + 21j, -9 + 33j, 3 + 38j, 14 + 32j, 17 + 19j, 6 + 16j, -2 + 17j), BRIMSTONE, bevel=6
    )
    _fangs(canvas, 17j, 13 + 17j, -3j)
    for tusk in (-3 + 9j, 14 + 9j):
        canvas.paint(horn([tusk, tusk + 4j + tusk.real / 9, tusk + 10j], 1.9), BONE, LIGHT)
    for inner, outer in ((4 + 25.5j, -5 + 30j), (9 + 25.5j, 15 + 30j)):
        eye = polygon(inner, outer, between(inner, outer, 0.75) - 4j)
        canvas.flat(eye.grown(1.2), BRIMSTONE, OUTLINE)
        canvas.glow(eye, FIRE, 0.6, LIGHT)
        canvas.paint(limb([inner + 2j, outer + 2j], 1.3, 1.8), BRIMSTONE, LIGHT, shadow=False)
    canvas.paint(oval(7.5 + 21.5j, 4.4, 2.6), BRIMSTONE, gloss=True)
    for nostril in (5.5 + 20.5j, 9.5 + 20.5j):
        canvas.flat(disc(nostril, 1.1), BRIMSTONE, OUTLINE)
    draw_ridged_horn(canvas, curve(-7 + 34j, -16 + 35j, -19 + 42j, -12 + 47j), 4.4, BASE)


def knight(canvas: Canvas) -> None:
    for drop in (12j, 6j, 0):
        canvas.paint(horn([42j, -10 + 44j - drop / 3, -18 + 37j - drop / 2, -22 + 27j - drop], 3.8), CRIMSON)
    canvas.paint(oval(2, 17, 12), STEEL, gloss=True)
    canvas.paint(oval(2 + 12j, 10, 4), STEEL, SHADOW)
    for centre in (-17 + 1j, -16 + 6j, 20 + 4j):
        canvas.paint(oval(centre, 9, 6.5), GOLD, SHADOW)
        canvas.paint(oval(centre + 1j, 8.6, 5.8), STEEL, gloss=True, shadow=False)
    helm = polygon(-10 + 16j, -11 + 33j, -6 + 40j, 3 + 42j, 11 + 39j, 14 + 32j, 14 + 17j, 7 + 11j)
    canvas.paint(helm, STEEL, bevel=8, gloss=True)
    canvas.shade(canvas.mask(helm & box(7, 20 + 30j)), -1)
    canvas.paint(limb([6.5 + 40j, 7 + 12j], 1.2) | limb([-9 + 33j, 7 + 31j, 13 + 33j], 1.2), GOLD, gloss=True)
    for slit, eye in (((-5 + 29j, 4.5 + 27.5j), 1.5 + 28j), ((9.5 + 27.5j, 13 + 29j), 11 + 28j)):
        canvas.flat(limb(slit, 1.5), STEEL, OUTLINE)
        canvas.glow(oval(eye, 2, 1.2), FIRE, 0.4)
    for across in (-2.5, 0.5, 3.5, 10.5):
        canvas.line([across + 22j, across + 18j], STEEL, OUTLINE)
    for rivet in (-7.5 + 19j, -7.5 + 24j):
        canvas.line([rivet], STEEL, SHINE)


def cultist(canvas: Canvas) -> None:
    canvas.paint(blob(-23 - 4j, -17 + 8j, 14j, 16 + 8j, 21 - 4j), VIOLET, grain=2.5 + 12j)
    for across in (-7, 9):
        canvas.paint(limb([across + 11j, across * 0.8 - 3j], 2.6), CRIMSON)
    canvas.paint(
        blob(-13 + 12j, -15 + 27j, -9 + 47j, 5 + 41j, 14 + 28j, 11 + 12j, 8j), VIOLET, grain=2.5 + 12j
    )
    opening = blob(-7 + 15j, -7 + 29j, 2 + 37j, 12 + 28j, 10 + 15j, 2 + 11j)
    canvas.paint(opening.grown(1.4), CRIMSON, bevel=2)
    canvas.flat(opening, VIOLET, OUTLINE)
    canvas.paint(oval(3.5 + 25j, 7.6, 8.4), GOLD, gloss=True)
    for eye, size in ((0.5 + 26.5j, 3), (9 + 27j, 2.2)):
        canvas.flat(disc(eye, size), GOLD, OUTLINE)
        canvas.glow(disc(eye, size - 1.2), HEX, 0.6, BASE)
    canvas.paint(horn([6 + 21.5j, 15 + 19j, 21 + 11j], 3.8), GOLD, gloss=True)
    canvas.line([3 + 20j, 13 + 18.5j, 18 + 14j], GOLD, DEEP)
    canvas.paint(disc(1 + 4j, 3.4) - disc(1 + 5.6j, 2.6), GOLD, LIGHT)


def familiar(canvas: Canvas) -> None:
    for row in range(4):
        for across in range(-15 + row, 9, 5):
            root = across + (10 + 6 * row) * 1j
            tip = root - 11j + (across - 3) * 0.4
            canvas.paint(limb([root, tip], 3, 3, 0.5), AZURE, SHADOW + (row + across) % 2)
            canvas.glow(limb([between(root, tip, 0.8), tip], 1.2, 0.5), SPIRIT, 0.6, BASE)
    for tip in (-21 + 38j, -22 + 29j, -15 + 44j):
        canvas.paint(horn([-4 + 33j, tip], 4), AZURE)
        canvas.glow(horn([between(-4 + 33j, tip, 0.75), tip], 1.6), SPIRIT, 0.6, BASE)
    canvas.paint(oval(-2 + 30j, 11.5, 10), AZURE, grain=5 + 1.6j)
    canvas.paint(polygon(5 + 28j, 20 + 25j, 5 + 23.5j), SILVER, SHADOW)
    canvas.paint(polygon(6 + 35j, 16 + 33j, 21 + 29j, 23 + 23j, 18 + 27j, 3 + 27.5j), SILVER, gloss=True)
    canvas.line([9 + 32j, 11 + 31.5j], SILVER, DEEP)
    canvas.flat(polygon(-6 + 35j, 4 + 33j, 2 + 28j, -4 + 29j), AZURE, OUTLINE)
    canvas.glow(disc(-0.5 + 31.5j, 2.3), SPIRIT, 0.7, BASE)


def _skull(canvas: Canvas, centre: complex, bone: Ramp, eyes: Ramp, gape: int) -> None:
    legend = {"012345": bone, "uvwxyz": eyes}
    canvas.flat(oval(centre + 2 - 8j, 7, 4), bone, OUTLINE)
    canvas.stamp(_JAW, legend, centre + 1 - (10 + gape) * 1j)
    canvas.stamp(_SKULL, legend, centre)


def _fangs(canvas: Canvas, start: complex, end: complex, point: complex) -> None:
    canvas.paint(
        polygon(*ragged([start, end], 5, point * 1.2), end - point / 3, start - point / 3),
        BONE,
        SHINE,
        shadow=False,
    )


BUSTS = {
    bust.__name__: bust for bust in (skeleton, ghost, demon, hellhound, hellbeast, knight, cultist, familiar)
}
