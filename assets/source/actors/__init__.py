"""Draws every sprite: the actors, what they throw, the items and the effects."""

from collections.abc import Callable
from pathlib import Path

from assets.source.actors import demon, effects, ghost, hellbeast, hellhound, hero, items, projectiles
from assets.source.actors.sheet import Clips, write_sprite

_SPRITES: dict[str, Callable[[], Clips]] = {
    "hero": hero.clips,
    "hellhound": hellhound.clips,
    "ghost": ghost.clips,
    "hellbeast": hellbeast.clips,
    "demon": demon.clips,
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


def draw_all(assets: Path) -> None:
    folder = assets / "sprites"
    folder.mkdir(parents=True, exist_ok=True)
    for name, draw in _SPRITES.items():
        write_sprite(folder, name, draw())
