"""Draws the scenery: tilesets, props, backdrops, full-screen pictures and the menus' frame."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PIL import Image

from assets.source.canvas import Canvas, save
from assets.source.places import (
    bridge,
    castle,
    catacomb_props,
    catacombs,
    cemetery,
    clockworks,
    emblems,
    ferry,
    journey,
    marsh,
    pictures,
    spire,
    story_pictures,
)
from assets.source.places.battle_terrain import battle_terrain
from assets.source.places.battlefields import battlefield, flagstones, wall
from assets.source.places.crypt import crypt
from assets.source.places.ferry_terrain import ferry_terrain
from assets.source.places.frame import menu_frame
from assets.source.places.gate import gate, moat
from assets.source.places.inks import Ink
from assets.source.places.ossuary import ossuary
from assets.source.places.peat import peat
from assets.source.places.terrain import TILE, castle_stone, grave_earth
from assets.source.places.terrain_sheet import CASTLE, CEMETERY, CLOCKWORKS, terrain_sheet
from assets.source.places.throne_room import throne_room
from assets.source.places.tileset import Ground, Tileset


def _ground(name: str, draw: Ground) -> Tileset:
    tiles = Tileset(name, TILE, columns=10, rows=8)
    tiles.add_terrain(draw)
    return tiles


def _props(name: str, add: Callable[[Tileset], None], rows: int = 24) -> Tileset:
    tiles = Tileset(name, TILE, columns=32, rows=rows)
    add(tiles)
    return tiles


_TILESETS: dict[str, Callable[[str], Tileset]] = {
    "cemetery": partial(_ground, draw=grave_earth),
    "cemetery_props": partial(_props, add=cemetery.props),
    "cemetery_terrain": partial(terrain_sheet, look=CEMETERY),
    "marsh": partial(_ground, draw=peat),
    "marsh_props": marsh.props,
    "marsh_terrain": partial(terrain_sheet, look=marsh.TERRAIN),
    "ferry": ferry.landing,
    "ferry_terrain": ferry_terrain,
    "castle": partial(_ground, draw=castle_stone),
    "castle_props": partial(_props, add=castle.props),
    "castle_terrain": partial(terrain_sheet, look=CASTLE),
    "spire": partial(_ground, draw=spire.marble),
    "spire_props": partial(_props, add=spire.props),
    "spire_terrain": partial(terrain_sheet, look=spire.TERRAIN),
    "catacombs": partial(_ground, draw=catacombs.ochre_stone),
    "catacombs_props": partial(_props, add=catacomb_props.props),
    "catacombs_terrain": partial(terrain_sheet, look=catacombs.TERRAIN),
    "ossuary": ossuary,
    "crypt": crypt,
    "gate": gate,
    "gate_moat": moat,
    "throne": throne_room,
    "clockworks": partial(_ground, draw=clockworks.plating),
    "clockworks_props": partial(_props, add=clockworks.props, rows=48),
    "clockworks_terrain": partial(terrain_sheet, look=CLOCKWORKS),
    "bridge": partial(
        battlefield,
        ink=Ink.GRITSTONE,
        fire=Ink.FIRE,
        walls=partial(wall, Ink.GRITSTONE),
        floor=partial(flagstones, Ink.GRITSTONE),
    ),
    "bridge_terrain": bridge.terrain,
    "battle_terrain": battle_terrain,
}
_BACKDROPS: dict[str, Callable[[], dict[str, Canvas]]] = {
    "cemetery": cemetery.backdrops,
    "marsh": marsh.backdrops,
    "castle": castle.backdrops,
    "spire": spire.backdrops,
    "clockworks": clockworks.backdrops,
    "bridge": bridge.backdrops,
    "catacombs": catacombs.backdrops,
}
_PICTURES: dict[str, Callable[[], Image.Image]] = {
    "ui/frame": lambda: menu_frame().image(),
    "ui/logo": lambda: emblems.logo().image(),
    "ui/icon": emblems.icon,
    "pictures/title": pictures.title,
    "pictures/game_over": pictures.game_over,
    "pictures/creators": story_pictures.creators,
    "pictures/caught_moon": story_pictures.caught_moon,
    "pictures/cellar_door": story_pictures.cellar_door,
    "pictures/moonset": story_pictures.moonset,
    "pictures/night": pictures.night,
    "pictures/journey": journey.journey,
    "pictures/land": journey.land,
    "pictures/dawn": pictures.dawn,
}


def _write_tileset(name: str, assets: Path) -> None:
    _TILESETS[name](name).save(assets / "tiles")


def _write_backdrops(place: str, assets: Path) -> None:
    for layer, canvas in _BACKDROPS[place]().items():
        save(canvas.image(), assets / "backgrounds" / place / f"{layer}.png")


def _write_picture(name: str, assets: Path) -> None:
    save(_PICTURES[name](), assets / f"{name}.png")


MAKERS: dict[str, Callable[[Path], None]] = {
    **{f"tiles/{name}": partial(_write_tileset, name) for name in _TILESETS},
    **{f"backgrounds/{place}": partial(_write_backdrops, place) for place in _BACKDROPS},
    **{name: partial(_write_picture, name) for name in _PICTURES},
}
