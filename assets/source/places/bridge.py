"""The broken bridge at the clock tower's foot: a chasm to paint over any floor, and what stands in it."""

import numpy as np

from assets.source.canvas import Canvas
from assets.source.fields import Mask, depth, fade, masonry, noise, relief, shifted
from assets.source.places.inks import Ink
from assets.source.places.machinery import clock_face, cylinder, gear, rivets
from assets.source.places.relics import flame, flickering
from assets.source.places.tileset import Tileset, ground_tiles

_CELL = 32
_KERB = 5


def _chasm(gap: Mask, variant: int) -> Canvas:
    """Clear, but for the deck's edges: a kerb, the face below it, and ragged ends."""
    canvas = Canvas(3 * _CELL, 3 * _CELL)
    grain = np.tile(noise((_CELL, _CELL), (5, 4), 2, 2), (3, 3))
    ragged = np.tile(noise((_CELL, _CELL), (32, 6), 3), (3, 3))
    deck = ~gap | (depth(gap, 8) < 3.5 + np.round(ragged * 1.6) * 2)
    kerb = gap & (shifted(~gap, 0, _KERB) | shifted(~gap, 0, -_KERB))
    deck = deck & ~(gap & (shifted(~gap, 0, 8) | shifted(~gap, 0, -8))) | kerb
    drop = np.sum([~shifted(deck, 0, n) for n in range(1, 27)], axis=0)
    face = ~deck & shifted(deck, 0, 26)
    drop = np.where(face, drop, 26)
    bricks = masonry(canvas.size, (16, 6), 1).tone(0.03, 0.07, 0.16)
    corbels = (drop < 7) * np.where(canvas.x % 8 < 4, 0.1, -0.2)
    canvas.paint(face, Ink.GRITSTONE, 0.33 + bricks + corbels - drop * 0.007 + grain * 0.03)
    canvas.erase(drop > 23 + grain * 3)
    canvas.paint(deck & gap, Ink.GRITSTONE, 0.46 + relief(deck, 2) * 0.3 + grain * 0.08)
    joints = (canvas.x % 16 == 7) * 0.3
    canvas.paint(kerb, Ink.GRITSTONE, 0.68 + relief(kerb, 1) * 0.26 - joints + grain * 0.05)
    if variant % 2:
        canvas.light(kerb & canvas.oval(41 + variant * 2, 34, 4, 5), -0.25)
    return canvas


def backdrops() -> dict[str, Canvas]:
    """Ridges that sink into mist, with a river far below."""
    canvas = Canvas(704, 416)
    bed = 330 + np.sin(canvas.y / 66.2) * 46 + noise(canvas.size, (200, 50), 1, 2) * 16
    aside = np.abs(canvas.x - bed)
    canvas.paint(canvas.everywhere, Ink.PATINA, 0.44 - aside / 900, dither=0.7)
    ripples = noise(canvas.size, (7, 2), 2)
    canvas.paint(aside < 11 + ripples * 3, Ink.PATINA, 0.56 + (ripples > 0.45) * 0.14)
    for ridge, start in enumerate((26, 62, 112, 175, 250)):
        edge = start + noise(canvas.size, (60, 46), ridge + 3, 4) * (12 + ridge * 4)
        rock = aside > edge
        cliff = np.sum([shifted(rock, 0, n) for n in range(2, 42, 2)], axis=0) / 20
        strata = noise(canvas.size, (4, 34), ridge, 2) * 0.05
        tone = 0.38 - ridge * 0.065
        canvas.paint(~rock & (cliff > 0), Ink.PATINA, tone + strata + (1 - cliff) * 0.08, dither=0.5)
        canvas.paint(
            rock, Ink.PATINA, tone + relief(rock, 2) * 0.13 + noise(canvas.size, (14, 7), 9, 3) * 0.03
        )
    mist = fade(noise(canvas.size, (170, 42), 8, 3), 0, 1) * fade(aside, 420, 100)
    canvas.tone += mist * (0.6 - canvas.tone) * 0.6
    return {"chasm": canvas}


def _pier() -> Canvas:
    """It hangs below the deck, with the spring of an arch on each side, and fades into the depths."""
    canvas = Canvas(3 * _CELL, 3 * _CELL)
    aside = np.abs(canvas.x - 47.5)
    ring = np.hypot(aside - 48, (canvas.y - 58) * 0.9) - 33
    stone = ((ring > 0) | (aside < 15)) & ((canvas.y < 58) | (aside < 15))
    bricks = masonry(canvas.size, (16, 6), 1).tone(0.03, 0.06, 0.14)
    buttress = (aside < 8) * np.where(canvas.x < 48, 0.12, -0.05)
    canvas.paint(stone, Ink.GRITSTONE, 0.27 + bricks + buttress + ((ring < 5) & (canvas.y < 58)) * 0.1)
    canvas.erase(canvas.y < 14)
    canvas.tone *= 1 - fade(canvas.y, 30, 96) * 0.4
    canvas.alpha *= fade(canvas.y, 96, 60)
    return canvas


def _tower() -> Canvas:
    canvas = Canvas(5 * _CELL, 4 * _CELL)
    bricks = masonry(canvas.size, (16, 8), 3).tone(0.05, 0.07, 0.16) + noise(canvas.size, (9, 7), 1, 2) * 0.03
    canvas.paint(canvas.everywhere, Ink.GRITSTONE, 0.36 + bricks)
    for left, width in ((0, 16), (144, 16), (34, 9), (117, 9)):
        canvas.carve(canvas.box(left, 0, width, 128), Ink.GRITSTONE, 0.5 + bricks - left * 0.0006)
        canvas.carve(canvas.box(left - 1, 112, width + 2, 16), Ink.GRITSTONE, 0.5)
    for x in (25, 135):
        canvas.paint(
            canvas.arch(x, 26, 4, 58) | canvas.arch(x, 80, 4, 104), Ink.FIRE, 0.2 + canvas.y % 9 * 0.05
        )
    canvas.carve(canvas.box(0, 66, 160, 4), Ink.GRITSTONE, 0.58)
    for step, half in enumerate((30, 26, 22)):
        canvas.carve(canvas.arch(80, 66 + step * 6, half, 128), Ink.GRITSTONE, 0.62 - step * 0.12)
    inside = canvas.arch(80, 84, 18, 128)
    canvas.paint(inside, Ink.BRASS, 0.3 + fade(canvas.y, 84, 128) * 0.6, dither=1)
    canvas.place(gear(11, 10, 5, Ink.BRASS, 0.22), 69, 97)
    canvas.tone *= 0.7 + fade(canvas.y, 0, 70) * 0.3
    canvas.place(clock_face(68), 46, 1)
    return canvas


def _planks() -> Canvas:
    canvas = Canvas(_CELL, _CELL)
    for left in range(0, _CELL, 8):
        plank = canvas.box(left, left % 3, 7, 30)
        canvas.paint(canvas.box(left, 0, 8, _CELL), Ink.WOOD, 0.05)
        canvas.carve(plank, Ink.WOOD, 0.62 + left % 5 * 0.03 + noise(canvas.size, (2, 14), left) * 0.1)
    rivets(canvas, (canvas.x % 8 == 3) & np.isin(canvas.y, (5, 26)), -0.4)
    return canvas


def _sundial() -> Canvas:
    """Set in the paving."""
    canvas = Canvas(3 * _CELL, 3 * _CELL)
    reach, angle = canvas.distance(48, 48), np.arctan2(canvas.y - 47.5, canvas.x - 47.5)
    canvas.carve(reach < 45, Ink.GRITSTONE, 0.36, bevel=2)
    hours = (np.abs(np.sin(angle * 6)) * reach < 7) & (np.abs(reach - 36) < 4)
    star = reach < 27 - np.abs(np.sin(angle * 4)) ** 0.6 * 17
    canvas.carve(hours | star | (np.abs(np.abs(reach - 36) - 6) < 0.8), Ink.BRASS, 0.42)
    return canvas


def _fallen_wheel() -> Canvas:
    canvas = Canvas(2 * _CELL, 2 * _CELL)
    for top, tone in ((9, 0.08), (7, 0.22), (5, 0.28), (3, 0.55)):
        wheel = gear(31, 16, 6, Ink.BRASS, tone, 0.3)
        canvas.place(wheel.resampled(wheel.x, wheel.y * 1.15), 1, top)
    return canvas


def _beacon(phase: float) -> Canvas:
    canvas = Canvas(_CELL, _CELL)
    canvas.carve(canvas.box(7, 23, 18, 8), Ink.GRITSTONE, 0.34)
    canvas.carve(canvas.box(7, 18, 18, 7), Ink.GRITSTONE, 0.66)
    cylinder(canvas, 13, 14, 6, 8, Ink.BRASS, 0.5)
    canvas.carve(canvas.oval(16, 12, 8, 5) & (canvas.y >= 12), Ink.BRASS, 0.6)
    for x, height in ((13, 8), (19, 7), (16, 11)):
        flame(canvas, x, 12, height, phase)
    return canvas


def terrain(name: str) -> Tileset:
    tiles = Tileset(name, _CELL, columns=16, rows=10)
    for number in tiles.add_set("chasm", "pit", "mixed", ground_tiles(_chasm, _CELL)):
        tiles.describe(number, terrain="pit")
    tiles.add("clock_tower", _tower(), obstacle=True)
    tiles.add("pier", _pier())
    tiles.add("sundial", _sundial())
    tiles.add("fallen_wheel", _fallen_wheel(), obstacle=True)
    tiles.add("planks", _planks())
    tiles.add("beacon", flickering(_beacon), obstacle=True)
    return tiles
