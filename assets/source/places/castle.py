"""The castle's backdrops and its sheet of props. The halls repeat upwards too, storey upon storey."""

import numpy as np

from assets.source.canvas import Canvas
from assets.source.fields import depth, fade, masonry, noise, sample, scatter, shifted
from assets.source.places import furnishings, graveyard
from assets.source.places.carvings import carvings
from assets.source.places.inks import Ink
from assets.source.places.relics import abyss, chain, flickering
from assets.source.places.skies import night_sky
from assets.source.places.tileset import Tileset

_BAY = 144


def backdrops() -> dict[str, Canvas]:
    sky = night_sky(720, (270, 96), 44, Ink.MOONLIGHT, Ink.MOONLIGHT)
    return {"sky": sky, "far": _outer_wall(), "middle": _arcade(), "near": _chains(), "fog": _moonbeams()}


def _outer_wall() -> Canvas:
    wall = Canvas(3 * _BAY, 288)
    for number in range(3):
        wall.place(_bay(number), number * _BAY, 0)
    return wall


def _bay(number: int) -> Canvas:
    bay = Canvas(_BAY, 288)
    middle = _BAY // 2
    spill = np.clip(1 - bay.distance(middle, 115, 0.55) / 80, 0, 1) * 0.17
    bricks = masonry(bay.size, (16, 8), number).tone(0.04, 0.03, 0.1)
    bay.paint(
        bay.everywhere, Ink.HALL, 0.26 + spill * 1.6 + bricks + noise(bay.size, (9, 7), number, 2) * 0.025
    )
    for x in range(12, _BAY, 24):
        niche = bay.arch(x, 206, 8, 256)
        bay.light(depth(~niche, 3) == 1, 0.1)
        bay.paint(niche, Ink.HALL, 0.1 + fade(bay.x, x, x + 9) * 0.08)
    for step, half in enumerate((40, 36, 32)):
        bay.carve(bay.arch(middle, 14 + step * 6, half, 184), Ink.HALL, 0.46 - step * 0.06, wear=0.02)
    rose = bay.oval(middle, 64, 15, 15)
    lancets = bay.arch(middle - 15, 80, 12, 178) | bay.arch(middle + 15, 80, 12, 178)
    bay.light(depth(~(rose | lancets), 3) == 1, 0.26)
    furnishings.stain(bay, rose, middle, 64, 5.5, 0.22)
    if number == 1:
        for x in (middle - 15, middle + 15):
            furnishings.stain(bay, lancets & (np.abs(bay.x - x) < 14), x, 124, 6, 0.16)
    else:
        aside = np.abs(bay.x - middle + 0.5) + 0.5
        lead = ((aside + bay.y) % 12 == 0) | ((aside - bay.y) % 12 == 0)
        bay.paint(lancets, Ink.HALL, 0.2, alpha=0.08 + lead * 0.55)
    return bay


def _arcade() -> Canvas:
    canvas = Canvas(576, 400)
    aside = np.abs(canvas.x % 288 - 143.5)
    ring = np.hypot(aside + 40, np.minimum(canvas.y - 176, 0)) - 166
    joints = np.arctan2(176 - canvas.y, aside + 40) * 12 % 1 < 0.08
    ribbing = np.cos(ring * 1.1) * 0.06 - joints * 0.1 + (ring < 1.5) * 0.3
    canvas.paint((ring > 0) & (ring < 14) & (canvas.y < 150), Ink.HALL, 0.13 + ribbing * 1.3)
    for x in (0, 288):
        column = Canvas(48, 400)
        furnishings.pier(column, 24, 17, 0, 400, 0.17)
        furnishings.capital(column, 24, 17, 140, 0.2)
        column.light(~shifted(column.painted, 1, 0), 0.4)
        canvas.place(column, x - 24, 0, ramp=Ink.HALL)
    canvas.place(furnishings.banner(96), 272, 30, 0.62)
    return canvas


def _chains() -> Canvas:
    canvas = Canvas(800, 480)
    for x in (90, 104, 420, 655):
        chain(canvas, x, 0, canvas.height, 0.26)
    for left, right, top in ((104, 420, 40), (420, 655, 290)):
        along = np.linspace(-1, 1, (right - left) // 5)
        for number, t in enumerate(along):
            x, y = (left + right + t * (right - left)) / 2, top + (1 - t * t) * 56
            link = (
                canvas.oval(x, y, 3.2, 2.2) & ~canvas.oval(x, y, 1.8, 0.9)
                if number % 2
                else canvas.oval(x, y, 3, 1)
            )
            canvas.paint(link, Ink.IRON, 0.2 + ~shifted(link, 0, 1) * 0.18)
    canvas.place(furnishings.gibbet(), 238, 96, 0.6)
    return canvas


def _moonbeams() -> Canvas:
    canvas = Canvas(640, 320)
    slant = canvas.x - canvas.y * 0.5
    # A beam moves 160 px sideways from top to bottom, so a pattern of that period meets itself both ways.
    beams = sample(noise((160, 1), (40, 1), 3, 3), slant, canvas.y)
    light = fade(beams, 0, 0.7) * fade(noise(canvas.size, (210, 160), 5), -0.3, 0.7)
    motes = (scatter(canvas.size, 2) > 0.996) & (light > 0.2)
    canvas.paint(canvas.everywhere, Ink.MOONLIGHT, 0.7, alpha=light * 0.13 + motes * 0.35)
    return canvas


def _back_wall(variant: int) -> Canvas:
    """Closes a low passage off from the halls behind."""
    canvas = Canvas(16, 16)
    bricks = masonry(canvas.size, (16, 8), variant).tone(0.03, 0.04, 0.12)
    canvas.paint(canvas.everywhere, Ink.HALL, 0.25 + bricks + noise(canvas.size, (4, 3), variant) * 0.04)
    return canvas


def props(tiles: Tileset) -> None:
    tiles.add("rose_window", furnishings.rose_window())
    tiles.add("stained_window", furnishings.stained_window())
    drape = furnishings.drape()
    tiles.add("left_drape", drape)
    tiles.add("right_drape", drape.mirrored())
    tiles.add("door", furnishings.door(barred=False))
    tiles.add("cell", furnishings.door(barred=True))
    tiles.add("throne", furnishings.throne())
    tiles.add("alcove", furnishings.alcove())
    tiles.add("banner", furnishings.banner(64))
    tiles.add("long_banner", furnishings.banner(96))
    tiles.add("chandelier", flickering(furnishings.chandelier))
    tiles.add("torch", flickering(furnishings.torch))
    tiles.add("candelabrum", flickering(furnishings.candelabrum))
    tiles.add("candles", flickering(graveyard.vigil))
    tiles.add("gibbet", furnishings.gibbet())
    tiles.add("bone_heap", graveyard.bone_heap())
    for part in ("capital", "shaft", "base"):
        tiles.add(f"pillar_{part}", furnishings.column_piece(part))
    web = furnishings.cobweb()
    tiles.add("left_cobweb", web)
    tiles.add("right_cobweb", web.mirrored())
    tiles.add("chain", furnishings.hanging_chain(hooked=False))
    tiles.add("hook", furnishings.hanging_chain(hooked=True))
    tiles.add("corbel", furnishings.corbel())
    for variant in range(4):
        tiles.add("back_wall", _back_wall(variant))
    tiles.add("abyss", abyss())
    for name, carving in carvings().items():
        tiles.add(name, carving)
