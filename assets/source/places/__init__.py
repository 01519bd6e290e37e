"""Draws the scenery: tilesets, props, backdrops, full-screen pictures and the menus' frame."""

from pathlib import Path

from assets.source.places import castle, cemetery, emblems, pictures
from assets.source.places.battlefields import draw_battlefields
from assets.source.places.canvas import save
from assets.source.places.frame import menu_frame
from assets.source.places.terrain import TILE, castle_stone, grave_earth
from assets.source.places.tileset import Tileset


def draw_all(assets: Path) -> None:
    for name, ground, add_props, backdrops in (
        ("cemetery", grave_earth, cemetery.props, cemetery.backdrops),
        ("castle", castle_stone, castle.props, castle.backdrops),
    ):
        terrain = Tileset(name, TILE, columns=10, rows=8)
        terrain.add_terrain(ground)
        terrain.save(assets / "tiles")
        props = Tileset(f"{name}_props", TILE, columns=32, rows=24)
        add_props(props)
        props.save(assets / "tiles")
        for layer, canvas in backdrops().items():
            save(canvas.image(), assets / "backgrounds" / name / f"{layer}.png")
    draw_battlefields(assets / "tiles")
    save(menu_frame().image(), assets / "ui" / "frame.png")
    save(emblems.logo().image(), assets / "ui" / "logo.png")
    save(emblems.icon(), assets / "ui" / "icon.png")
    for picture in (pictures.title, pictures.game_over, pictures.creators):
        save(picture(), assets / "pictures" / f"{picture.__name__}.png")
