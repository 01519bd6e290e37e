"""Draws every sprite: the units, what they throw, the items and the effects."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PIL import Image

from assets.source.actors import (
    archer,
    bat,
    bone_thrower,
    charger,
    cultist,
    demon,
    devices,
    effects,
    familiar,
    ferryman,
    fixtures,
    foe_portraits,
    ghost,
    hellbeast,
    hellhound,
    hero,
    knight,
    leaper,
    mage,
    markers,
    pickups,
    pieces,
    portraits,
    projectiles,
    shield_bearer,
    shots,
    skeleton,
    story_portraits,
    warden,
    wraith,
)
from assets.source.actors.painter import Painter
from assets.source.actors.sheet import Clip, Clips, write_sprite
from assets.source.actors.weapons import WEAPONS

_PORTRAIT = 48
_PARTY = {"hero": (hero.clips, "sword"), "archer": (archer.clips, "longbow"), "mage": (mage.clips, "staff")}
_REARMED = {
    f"{name}_{weapon}": (name, partial(clips, weapon))
    for name, (clips, own) in _PARTY.items()
    for weapon in WEAPONS
    if weapon != own
}

_SPRITES: dict[str, Callable[[], Clips]] = {
    "hero": hero.clips,
    "archer": archer.clips,
    "mage": mage.clips,
    "familiar": familiar.clips,
    "ferryman": ferryman.clips,
    "hellhound": hellhound.clips,
    "ghost": ghost.clips,
    "hellbeast": hellbeast.clips,
    "demon": demon.clips,
    "skeleton": skeleton.clips,
    "knight": knight.clips,
    "cultist": cultist.clips,
    "bat": bat.clips,
    "leaper": leaper.clips,
    "bone_thrower": bone_thrower.clips,
    "shield_bearer": shield_bearer.clips,
    "charger": charger.clips,
    "warden": warden.clips,
    "wraith": wraith.clips,
    **shots.SHOTS,
    "skull": projectiles.skull,
    "fireball": projectiles.fireball,
    "arrow": projectiles.arrow,
    "mage_fire": projectiles.mage_fire,
    "column": projectiles.column,
    "breath": projectiles.breath,
    "potion": pickups.potion,
    "key": pickups.key,
    "iron_key": pickups.iron_key,
    "coin": pickups.coin,
    "heart": pickups.heart,
    "item": pickups.item,
    "portal": fixtures.portal,
    "sign": fixtures.sign,
    "checkpoint": fixtures.checkpoint,
    "gate": fixtures.gate,
    "spring": devices.spring,
    "switch": devices.switch,
    "mark": devices.mark,
    "spawner": devices.spawner,
    "candle": devices.candle,
    "passage": devices.passage,
    "door": pieces.door,
    "locked_door": pieces.locked_door,
    "lift": pieces.lift,
    "effects": effects.clips,
    "goal": markers.goal,
    "status": markers.status,
    **{name: clips for name, (_, clips) in _REARMED.items()},
}
_BUSTS = {**portraits.BUSTS, **foe_portraits.BUSTS, **story_portraits.BUSTS, "ferryman": ferryman.bust}
_BUSTS |= {name: _BUSTS[owner] for name, (owner, _) in _REARMED.items()}


def figure(name: str) -> Image.Image:
    """The hero, the archer or the mage, standing, facing right and cropped."""
    actor = {"hero": hero, "archer": archer, "mage": mage}[name]
    image: Image.Image = actor.draw(actor.STANDING).image()
    return image.crop(image.getbbox())


def _write(name: str, assets: Path) -> None:
    clips = dict(_SPRITES[name]())
    if name in _BUSTS:
        painter = Painter(-_PORTRAIT * 1j, _PORTRAIT)
        with painter.placed(complex(_PORTRAIT / 2, -_PORTRAIT)):
            _BUSTS[name](painter)
        clips["portrait"] = Clip([painter], exact=True)
    write_sprite(assets / "sprites", name, clips)


MAKERS: dict[str, Callable[[Path], None]] = {f"sprites/{name}": partial(_write, name) for name in _SPRITES}
