"""Draws the scenery: tilesets, props, backdrops, full-screen pictures and the menus' frame."""

from pathlib import Path

from assets.source.places.battlefields import draw_battlefields
from assets.source.places.canvas import save
from assets.source.places.frame import menu_frame
from assets.source.places.terrain import TILE, castle_stone, grave_earth
from assets.source.places.tileset import Tileset


def draw_all(assets: Path) -> None:
    for name, draw in (("cemetery", grave_earth), ("castle", castle_stone)):
        terrain = Tileset(name, TILE, columns=10, rows=8)
        terrain.add_terrain(draw)
        terrain.save(assets / "tiles")
    draw_battlefields(assets / "tiles")
    save(menu_frame().image(), assets / "ui" / "frame.png")
