"""The spire's ground, backdrops and sheet of props: pale stone over a sea of cloud, close under the moon."""

from functools import partial
from random import Random

import numpy as np

from assets.source.canvas import Canvas
from assets.source.fields import Mask, fade, masonry, noise, relief, sample, scatter, shifted
from assets.source.places import furnishings, obstacles, stonework
from assets.source.places.inks import Ink
from assets.source.places.relics import flickering
from assets.source.places.skies import cloud_bank, paint_moon
from assets.source.places.terrain import TILE, depths
from assets.source.places.terrain_sheet import TerrainLook
from assets.source.places.tileset import Tileset

_MOON, _MOON_RADIUS = (240, 172), 94
_CRESCENT = ".788.. 78.... 87.... 87.... 78...6 .7887."
_STAR = "..8.. ..8.. 88987 ..7.. ..6.."


def marble(solid: Mask, variant: int, sloping: bool = False) -> Canvas:
    canvas = Canvas(3 * TILE, 3 * TILE)
    rng = Random(variant)
    inward, below = depths(solid, sloping)
    wall = masonry(canvas.size, (TILE, 8), variant)
    # Every other course runs on into the next tile, so only the rest may vary.
    wall = wall._replace(blocks=wall.blocks * (canvas.y // 8 % 2 == 0))
    grain = noise(canvas.size, (5, 3), variant, 2) * 0.05
    canvas.paint(solid, Ink.MARBLE, 0.7 + wall.tone(0.13, 0.1, 0.26) + grain)
    x = rng.randrange(19, 26)
    if variant % 3 == 1:
        canvas.light(canvas.line((x, 18), (x + 3, 22), (x + 1, 25), (x + 4, 30)), -0.26)
    elif variant % 3 == 2:
        canvas.carve(canvas.polygon((x - 2, 24), (x + 5, 24), (x + 3, 29), (x, 28)), Ink.MARBLE, 0.42)
    if variant == 9:
        canvas.sketch(_CRESCENT, 21, 17, Ink.MARBLE, 1.3)
    canvas.tone *= 1 - fade(inward, 3, TILE) * 0.5
    canvas.light(inward == 2, 0.08 + relief(solid, 2) * 0.14)
    canvas.paint(inward == 1, Ink.MARBLE, 0.16)  # A dark rim, or it would be lost against the moon.
    coping = sample(np.array([[0.2, 1, 0.92, 0.84, 0.7, 0.3]]), below, canvas.y) + grain * (below > 1)
    coping -= (canvas.x % TILE == 7) * (below > 1) * 0.2
    canvas.paint(solid & (below < 6), Ink.MARBLE, coping)
    frieze = (inward > 1) & (below >= 6) & (below < 13)
    canvas.paint(frieze, Ink.ZENITH, 0.2 + (below - 6) * 0.025)
    canvas.paint((inward > 1) & (below == 13), Ink.MARBLE, 0.66)
    if frieze[23, 20:28].all() and frieze[28, 20:28].all() and not sloping:
        canvas.sketch(_STAR if variant % 2 else _CRESCENT, 21, 23, Ink.GOLD)
    canvas.paint(frieze & ((canvas.x + 1) % TILE < 2), Ink.MARBLE, 0.72 + canvas.x % 2 * 0.1)
    return canvas


def _cornice(joins: obstacles.Joins, variant: int) -> Canvas:
    canvas = Canvas(TILE, TILE)
    canvas.place(obstacles.ledge(joins, variant), 0, 0, ramp=Ink.MARBLE)
    return _outlined(canvas)


def _loose_stones(joins: obstacles.Joins, variant: int) -> Canvas:
    return _outlined(obstacles.loose_stones(Ink.SANDSTONE, Ink.SANDSTONE, joins, variant))


def _outlined(canvas: Canvas) -> Canvas:
    stone = canvas.painted
    beside = shifted(stone, 1, 0) | shifted(stone, -1, 0) | shifted(stone, 0, 1)
    canvas.paint(beside & ~stone, Ink.MARBLE, 0.08)
    return canvas


TERRAIN = TerrainLook(
    "spire",
    marble,
    _cornice,
    partial(obstacles.ladder, Ink.WOOD, Ink.GOLD),
    partial(obstacles.spikes, Ink.IRON),
    partial(obstacles.cracked_block, Ink.BONE, 0.62),
    _loose_stones,
)


def backdrops() -> dict[str, Canvas]:
    return {
        "sky": _sky(),
        "far": _cloud_sea(720, 178, 0.6, seed=3),
        "middle": _turrets(),
        "near": _cloud_sea(840, 246, 0.7, seed=11),
        "fog": _wisps(),
    }


def _sky() -> Canvas:
    """Taller than the view, so that the moon comes down into it as the hero climbs."""
    sky = Canvas(720, 340)
    across = (sky.x - _MOON[0] + sky.width / 2) % sky.width - sky.width / 2
    beyond = np.maximum(np.hypot(across, sky.y - _MOON[1]) - _MOON_RADIUS, 0)
    halo = np.exp(-beyond / 46) * 0.34 + np.exp(-(((beyond - 52) / 7) ** 2)) * 0.05
    tone = (0.06 + fade(sky.y, 120, 320) ** 1.6 * 0.42 + halo) * fade(sky.y, 0, 40)
    sky.paint(sky.everywhere, Ink.ZENITH, tone, dither=0.7)
    stars = scatter(sky.size, 3)
    sky.paint((stars > 0.993) & (tone < 0.26), Ink.SILVER, scatter(sky.size, 4) ** 2)
    bright = (stars > 0.9997) & (tone < 0.2)
    for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        sky.paint(shifted(bright, dx, dy), Ink.ZENITH, 0.55)
    sky.paint(bright, Ink.SILVER, 1)
    paint_moon(sky, _MOON, _MOON_RADIUS, Ink.SILVER)
    return sky


def _cloud_sea(width: int, level: int, tone: float, seed: int) -> Canvas:
    canvas = Canvas(width, 300)
    _add_clouds(canvas, level, tone, seed)
    _add_clouds(canvas, level + 26, tone * 0.88, seed + 1)
    return canvas


def _add_clouds(canvas: Canvas, level: int, tone: float, seed: int) -> None:
    puffs = cloud_bank(canvas, _MOON[0], level, seed)
    # Only the crests catch the light, which keeps the picture calm behind the ledges.
    crests = puffs * fade(canvas.y, level + 44, level - 16)
    canvas.paint(puffs > 0, Ink.CLOUD, tone * (0.5 + crests * 0.95), dither=0.35)


def _turrets() -> Canvas:
    """The castle's lesser towers, of which only the roofs clear the clouds."""
    canvas = Canvas(640, 300)
    for x, top, half in (
        (52, 84, 11),
        (82, 132, 7),
        (214, 150, 6),
        (398, 104, 10),
        (424, 62, 13),
        (560, 128, 8),
    ):
        eaves, aside = top + half * 5, canvas.x + 0.5 - x
        roof = (np.abs(aside) < fade(canvas.y, top, eaves) ** 1.3 * (half + 3) + 0.6) & (canvas.y > top - 6)
        body = np.where(canvas.y < eaves, roof, np.abs(aside) < half + (canvas.y < eaves + 7) * 2)
        lit = (
            (aside < -half * 0.25) * 0.09
            + ~shifted(body, 1, 0) * 0.22
            - ((canvas.y - eaves) % 19 == 0) * 0.08
        )
        canvas.paint(body, Ink.CLOUD, 0.12 + lit + fade(canvas.y, 150, 240) * 0.2, dither=0.3)
        for y in (eaves + 9, eaves + 28):
            canvas.paint(canvas.arch(x + 1, y, 1.6, y + 7), Ink.FIRE, 0.7)
    _add_clouds(canvas, 222, 0.62, 7)
    return canvas


def _wisps() -> Canvas:
    canvas = Canvas(640, 400)
    streaks = fade(noise(canvas.size, (130, 13), 5, 3), 0.2, 0.9)
    patches = fade(noise(canvas.size, (210, 100), 9), 0, 0.6)
    canvas.paint(canvas.everywhere, Ink.CLOUD, 0.8, alpha=streaks * patches * 0.42)
    return canvas


def _in_shadow(picture: Canvas, gain: float) -> Canvas:
    """One of the castle's props, cut from this place's stone."""
    canvas = Canvas(*picture.size)
    canvas.place(picture, 0, 0, gain, Ink.DUSK)
    return canvas


def props(tiles: Tileset) -> None:
    tiles.add("needle", stonework.needle())
    tiles.add("great_bell", stonework.great_bell())
    tiles.add("open_window", stonework.open_window())
    tiles.add("breach", stonework.breach())
    for name, picture in (("buttress", stonework.buttress()), ("gargoyle", stonework.gargoyle())):
        tiles.add(f"left_{name}", picture)
        tiles.add(f"right_{name}", picture.mirrored())
    tiles.add("queen", stonework.queen())
    tiles.add("pinnacle", stonework.pinnacle())
    tiles.add("pendant", stonework.pendant())
    tiles.add("pennant", flickering(stonework.pennant))
    tiles.add("moon_lamp", flickering(stonework.moon_lamp))
    tiles.add("long_banner", furnishings.banner(96))
    tiles.add("balustrade", stonework.balustrade(broken=False))
    tiles.add("broken_balustrade", stonework.balustrade(broken=True))
    tiles.add("broken_pillar", _in_shadow(stonework.broken_pillar(), 1.6))
    for part in ("capital", "shaft", "base"):
        tiles.add(f"pillar_{part}", _in_shadow(furnishings.column_piece(part), 1.6))
    tiles.add("rubble", stonework.rubble())
    tiles.add("chain", furnishings.hanging_chain(hooked=False))
    for variant in range(6):
        tiles.add("back_wall", stonework.inner_wall((TILE, TILE), variant))
