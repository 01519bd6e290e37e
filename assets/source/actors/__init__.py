"""Draws every sprite: the units, what they throw, the items and the effects."""

from collections.abc import Callable
from pathlib import Path

from PIL import Image

from assets.source.actors import (
    archer,
    cultist,
    demon,
    effects,
    familiar,
    foe_portraits,
    ghost,
    hellbeast,
    hellhound,
    hero,
    items,
    knight,
    mage,
    portraits,
    projectiles,
    skeleton,
)
from assets.source.actors.canvas import Canvas
from assets.source.actors.sheet import Clip, Clips, write_sprite

_PORTRAIT = 48

_SPRITES: dict[str, Callable[[], Clips]] = {
    "hero": hero.clips,
    "archer": archer.clips,
    "mage": mage.clips,
    "familiar": familiar.clips,
    "hellhound": hellhound.clips,
    "ghost": ghost.clips,
    "hellbeast": hellbeast.clips,
    "demon": demon.clips,
    "skeleton": skeleton.clips,
    "knight": knight.clips,
    "cultist": cultist.clips,
    "skull": projectiles.skull,
    "fireball": projectiles.fireball,
    "arrow": projectiles.arrow,
    "column": projectiles.column,
    "breath": projectiles.breath,
    "potion": items.potion,
    "key": items.key,
    "portal": items.portal,
    "sign": items.sign,
    "checkpoint": items.checkpoint,
    "gate": items.gate,
    "effects": effects.clips,
}
_BUSTS = {**portraits.BUSTS, **foe_portraits.BUSTS}


def draw_all(assets: Path) -> None:
    folder = assets / "sprites"
    folder.mkdir(parents=True, exist_ok=True)
    for name in _SPRITES:
        write_sprite(folder, name, _clips(name))


def figure(name: str) -> Image.Image:
    """The hero, the archer or the mage, standing, facing right and cropped."""
    draw, pose = {
        "hero": (hero.draw, hero.STANDING),
        "archer": (archer.draw, archer.STANDING),
        "mage": (mage.draw, mage.STANDING),
    }[name]
    image = draw(pose).image()
    return image.crop(image.getbbox())


def _clips(name: str) -> Clips:
    clips = dict(_SPRITES[name]())
    if name in _BUSTS:
        canvas = Canvas(-_PORTRAIT * 1j, _PORTRAIT)
        with canvas.placed(complex(_PORTRAIT / 2, -_PORTRAIT)):
            _BUSTS[name](canvas)
        clips["portrait"] = Clip([canvas], exact=True)
    return clips
