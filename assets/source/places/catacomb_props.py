"""What stands and hangs in the catacombs. All of it is dimmer than the stone that the hero can stand on."""

from math import sin, tau

import numpy as np

from assets.source.canvas import Canvas
from assets.source.fields import Mask, Point, depth, fade, masonry, noise, relief, shifted
from assets.source.places import furnishings, graveyard
from assets.source.places.bonework import (
    archivolt,
    burial_niche,
    heap,
    root,
    round_arch,
    skull,
    stacked_bones,
)
from assets.source.places.inks import Ink
from assets.source.places.relics import GREAT_SKULL, abyss, bone, candle, chain, flame, flickering, ribs
from assets.source.places.tileset import Tileset


def _giants_skull() -> Canvas:
    canvas = Canvas(160, 160)
    aside = np.abs(canvas.x - 79.5)
    rough = noise(canvas.size, (9, 9), 4, 3)

    def pair(*points: Point) -> Mask:
        half = canvas.strokes([(80 + x, y, 4) for x, y in (*points, points[0])])
        half |= canvas.polygon(*((80 + x, y) for x, y in points))
        return half | half[:, ::-1]

    jaw = pair((0, 128), (30, 124), (42, 96), (47, 98), (42, 138), (20, 156), (0, 157))
    canvas.paint(jaw, Ink.IVORY, 0.3 + relief(jaw, 6) * 0.18 + rough * 0.04, dither=0.5)
    canvas.paint(pair((0, 110), (32, 104), (27, 132), (0, 138)), Ink.UMBER, 0)
    head = canvas.oval(80, 56, 61, 52) | pair(
        (0, 70), (52, 70), (55, 92), (46, 102), (33, 104), (26, 118), (0, 120)
    )
    sockets = pair((13, 72), (22, 62), (41, 58), (45, 70), (40, 83), (24, 86), (14, 81))
    nose = pair((0, 89), (5, 103), (2, 104))
    face = head & ~sockets & ~nose
    dome = 0.56 - canvas.distance(58, 34) / 330 + relief(face, 7) * 0.2 + rough * 0.035
    temples = fade(np.hypot(aside - 60, (canvas.y - 70) * 0.6), 14, 4) * 0.2
    cheeks = fade(np.hypot(aside - 27, canvas.y - 108), 13, 2) * 0.14
    canvas.paint(face, Ink.IVORY, dome - temples - cheeks, dither=0.5)
    canvas.paint(sockets | nose, Ink.UMBER, sockets * fade(canvas.y, 62, 94) ** 2 * 0.7, dither=1)
    for step in range(-4, 4):
        x, rise = 83.5 + step * 7, abs(step + 0.5) ** 2 * 0.4
        if step != 2:
            canvas.carve(
                canvas.strokes([(x, 120 - rise, 3), (x, 127 - rise, 3)]), Ink.IVORY, 0.48 - rise * 0.03, 2
            )
        if step != -3:
            canvas.carve(
                canvas.strokes([(x, 138 - rise, 3), (x, 142 - rise, 2.6)]), Ink.IVORY, 0.38 - rise * 0.03, 2
            )
    cracks = canvas.line((92, 5), (88, 16), (95, 25), (90, 34), (101, 44), (104, 56))
    cracks |= canvas.line((95, 25), (108, 24), (114, 31)) | canvas.line((44, 90), (48, 96), (45, 103))
    canvas.light(cracks, -0.34)
    canvas.light(shifted(cracks, 1, 0) & ~cracks, 0.12)
    for x, length, girth, seed in ((36, 120, 5, 3), (64, 44, 3.5, 8), (124, 132, 5.5, 5), (108, 40, 3, 2)):
        root(canvas, (x, 0), length, girth, seed, 0.5)
    for x, base, height in (
        (45, 88, 6),
        (52, 90, 11),
        (58, 89, 4),
        (102, 89, 5),
        (109, 90, 10),
        (115, 88, 4),
    ):
        candle(canvas, x, base, height, x / 7)
    return canvas


def _bone_arch() -> Canvas:
    canvas = Canvas(80, 80)
    canvas.place(stacked_bones(80, 80, 3), 0, 4, 0.56)
    canvas.tone *= 0.25 + fade(depth(round_arch(canvas, 40, 9, 31, 80), 14), 0, 14) * 0.75
    canvas.erase(~round_arch(canvas, 40, 2, 38, 80))
    archivolt(canvas, 40, 1, 39, 8, Ink.UMBER, 0.5)
    canvas.sketch(GREAT_SKULL, 34, 0, Ink.IVORY, 0.7)
    return canvas


def _gallery() -> Canvas:
    """The mouth of a barred tunnel, with a cold light far down it."""
    canvas = Canvas(64, 80)
    for step, half in enumerate((26, 19, 13, 8)):
        canvas.paint(round_arch(canvas, 32, 6 + step * 11, half, 80 - step * 3), Ink.STONE, 0.06 + step * 0.1)
    opening = archivolt(canvas, 32, 0, 32, 8, Ink.UMBER, 0.48)
    bars = (canvas.x % 7 == 4) & (canvas.y < 44 + np.sin(canvas.x) * 9) | (canvas.y == 28)
    canvas.paint(opening & bars, Ink.IRON, 0.16)
    return canvas


def _monk() -> Canvas:
    """A dead brother, stood up in his habit."""
    canvas = Canvas(32, 64)
    opening = archivolt(canvas, 16, 0, 16, 4, Ink.UMBER, 0.48)
    canvas.paint(opening, Ink.UMBER, 0.02)
    robe = canvas.polygon((11, 22), (21, 22), (25, 30), (23, 42), (25, 60), (7, 60), (9, 42), (7, 30))
    canvas.carve(robe, Ink.WOOD, 0.4 + np.sin(canvas.x * 1.4) * 0.1, bevel=2)
    canvas.carve(canvas.arch(16, 8, 7, 25), Ink.WOOD, 0.46, bevel=2)
    canvas.paint(canvas.oval(16, 19, 4.5, 5), Ink.UMBER, 0)
    canvas.place(skull(2), 13, 16, 0.72)
    canvas.paint(canvas.line((10, 36), (19, 30)) | canvas.line((22, 36), (13, 30)), Ink.IVORY, 0.5)
    canvas.paint(canvas.line((9, 41), (22, 41)) | canvas.line((18, 41), (19, 52)), Ink.GOLD, 0.4)
    canvas.carve(canvas.box(2, 60, 28, 4), Ink.UMBER, 0.5)
    return canvas


def _shrine(phase: float) -> Canvas:
    canvas = Canvas(48, 48)
    hollow = round_arch(canvas, 24, 13, 10, 34)
    canvas.carve(round_arch(canvas, 24, 10, 13, 34), Ink.UMBER, 0.46)
    canvas.paint(hollow, Ink.OCHRE, 0.56 - canvas.distance(24, 25) * 0.035, dither=0.8)
    canvas.carve(canvas.box(9, 34, 30, 3), Ink.UMBER, 0.56)
    canvas.place(skull(2), 17, 28, 0.85)
    canvas.glow(24, 24, 24, Ink.FIRE, 0.3 + sin(phase * tau) * 0.025)
    candle(canvas, 21, 29, 4, phase)
    candle(canvas, 29, 34, 7, phase)
    return canvas


def _bone_chandelier(phase: float) -> Canvas:
    canvas = Canvas(64, 48)
    chain(canvas, 32, 0, 16, 0.5)
    for x in (8, 22, 42, 56):
        canvas.paint(canvas.line((32, 14), (x, 32)), Ink.IVORY, 0.22 + (canvas.y % 2) * 0.14)
    for x in (8, 20, 32, 44):
        bone(canvas, (x, 35), (x + 12, 35), 0.55)
        bone(canvas, (x + 6, 38), (x + 6, 45 - abs(x - 26) // 5), 0.42)
    canvas.glow(32, 24, 24, Ink.FIRE, 0.24)
    for x, y in ((5, 29), (19, 32), (39, 32), (53, 29)):
        canvas.place(skull(2), x, y, 0.85)
        candle(canvas, x + 4, y + 1, 4, phase)
    return canvas


def _fire_bowl(phase: float) -> Canvas:
    """Plain fire: in the Warden's hall, only what hurts is green."""
    canvas = Canvas(32, 48)
    canvas.glow(16, 16, 16, Ink.FIRE, 0.3)
    canvas.carve(canvas.box(11, 26, 10, 18) | canvas.box(8, 44, 16, 4), Ink.UMBER, 0.5, bevel=2)
    canvas.place(skull(2), 13, 32, 0.6)
    for x, height in ((12, 9), (20, 10), (16, 15)):
        flame(canvas, x, 22, height, phase)
    canvas.carve(canvas.oval(16, 21, 10, 7) & (canvas.y >= 21), Ink.IRON, 0.55, bevel=2)
    return canvas


def _urns() -> Canvas:
    canvas = Canvas(32, 32)
    for x, top, belly in ((11, 8, 7), (23, 18, 5)):
        body = [(x, top + 2, belly * 0.4), (x, top + 3 + belly, belly), (x, 31, belly * 0.45)]
        band = np.abs(canvas.y - top - belly - 3) < 1 + canvas.x % 2
        canvas.carve(canvas.strokes(body), Ink.WOOD, 0.56 - band * 0.24, bevel=3)
        canvas.carve(canvas.box(x - belly * 0.6, top, belly * 1.2, 2), Ink.WOOD, 0.66)
    return canvas


def _stone_coffin() -> Canvas:
    canvas = Canvas(64, 32)
    canvas.carve(canvas.box(6, 15, 52, 14), Ink.UMBER, 0.46)
    for x in range(14, 56, 9):
        canvas.light(round_arch(canvas, x, 18, 3, 27), -0.22)
    canvas.carve(canvas.box(3, 28, 58, 4), Ink.UMBER, 0.5)
    canvas.place(skull(0), 46, 6, 0.66)
    canvas.carve(canvas.polygon((1, 12), (43, 5), (44, 10), (2, 17)), Ink.UMBER, 0.6, bevel=2)
    bone(canvas, (56, 14), (60, 23), 0.5)
    return canvas


def _column_piece(part: str) -> Canvas:
    """Pieces that stack into a column of any height."""
    canvas = Canvas(32, 16)
    canvas.place(stacked_bones(24, 16, 5, period=16), 4, 0, 0.56)
    canvas.tone *= 1.05 - ((canvas.x - 13) / 15) ** 2 * 0.8
    if part != "shaft":
        for inset, top, height in ((3, 5, 4), (0, 0, 5)):
            y = top if part == "capital" else 16 - top - height
            canvas.carve(canvas.box(inset, y, 32 - 2 * inset, height), Ink.UMBER, 0.5)
    return canvas


def _roots(width: int, height: int, seed: int) -> Canvas:
    canvas = Canvas(width, height)
    for number, (across, share) in enumerate(((0.3, 0.5), (0.7, 0.65), (0.5, 0.95))):
        root(
            canvas,
            (width * across, 0),
            height * share,
            height * share / 26 + 1,
            seed + number,
            share * 0.3 + 0.3,
        )
    return canvas


def _moonbeam() -> Canvas:
    canvas = Canvas(80, 128)
    across = (canvas.x - 18 - canvas.y * 0.25) / (10 + canvas.y * 0.14)
    rays = fade(np.abs(across), 1, 0.5) * (0.8 + np.sin(across * 8) * 0.2)
    canvas.paint(rays > 0, Ink.MOONLIGHT, 0.86, alpha=rays * fade(canvas.y, 128, -10) * 0.42)
    return canvas


def _back_wall(variant: int) -> Canvas:
    canvas = Canvas(16, 16)
    blocks = masonry(canvas.size, (16, 8), variant).tone(0.03, 0.06, 0.12)
    canvas.paint(canvas.everywhere, Ink.UMBER, 0.29 + blocks + noise(canvas.size, (4, 3), variant, 2) * 0.04)
    return canvas


def _remains() -> Canvas:
    canvas = Canvas(32, 16)
    ribs(canvas, 13, 10, 3, 0.6)
    bone(canvas, (22, 14), (29, 12), 0.55)
    canvas.place(skull(1), 2, 8, 0.7)
    return canvas


def props(tiles: Tileset) -> None:
    tiles.add("giants_skull", _giants_skull())
    tiles.add("moonlight", _moonbeam())
    tiles.add("long_roots", _roots(64, 96, 11))
    tiles.add("bone_arch", _bone_arch())
    tiles.add("gallery", _gallery())
    tiles.add("monk", _monk())
    tiles.add("bone_chandelier", flickering(_bone_chandelier))
    tiles.add("shrine", flickering(_shrine))
    tiles.add("brazier", flickering(_fire_bowl))
    tiles.add("roots", _roots(32, 48, 4))
    tiles.add("gibbet", furnishings.gibbet())
    for name, size in (("skull_mound", (80, 48)), ("bone_heap", (48, 32))):
        mound = Canvas(*size)
        mound.place(heap(*size, seed=2), 0, 0, 0.68)
        tiles.add(name, mound)
    tiles.add("sarcophagus", _stone_coffin())
    tiles.add("urns", _urns())
    web = furnishings.cobweb()
    tiles.add("left_cobweb", web)
    tiles.add("right_cobweb", web.mirrored())
    for variant, name in enumerate(("skeleton_niche", "shroud_niche", "skull_niche")):
        tiles.add(name, burial_niche(variant))
    for part in ("capital", "shaft", "base"):
        tiles.add(f"pillar_{part}", _column_piece(part))
    tiles.add("bones", _remains())
    tiles.add("candles", flickering(graveyard.vigil))
    tiles.add("chain", furnishings.hanging_chain(hooked=False))
    for variant in range(4):
        tiles.add("back_wall", _back_wall(variant))
    tiles.add("abyss", abyss())
