"""Small battles drawn as text, for tests that state a rule."""

from collections import Counter
from pathlib import Path
from textwrap import dedent

import numpy as np

from common.events import Damage
from common.level import Level
from common.project import Project
from common.tactics.battle import Battle, Order
from common.tmx import ObjectLayer, TileLayer, TmxMap
from tests.support.maps import shipped_balance

KINDS = {
    "H": "hero",
    "A": "archer",
    "M": "mage",
    "W": "wolf",
    "G": "ghost",
    "I": "imp",
    "S": "skeleton",
    "K": "knight",
    "C": "cultist",
    "D": "demon",
    "*": "goal",
}
GROUND = {"~": "rough", "+": "cover", "^": "fire", "o": "pit"}
UNITS = [kind for kind in KINDS.values() if kind != "goal"]


def battle_map(picture, path=Path("test.tmx"), tile=32, map=None, under=None, **properties):
    """`#` is a wall, and the rest are in `KINDS` and `GROUND`. `wolf={"hp": 5}` gives every wolf properties.

    `map` holds the map's own, and `under` is a picture of ground alone, for the cells that units stand on.
    """
    rows = dedent(picture).strip("\n").splitlines()
    tmx = TmxMap.create(path, max(len(row) for row in rows), len(rows), tile)
    tmx.set_property("mode", "battle")
    tileset = tmx.add_tileset(Project.bundled().assets / "tiles" / "crypt.tsx")
    solid = np.array([[mark == "#" for mark in row.ljust(tmx.bounds.width)] for row in rows])
    tmx.add_layer(TileLayer, "terrain").write(0, 0, solid * tileset.first_gid)
    for key, value in (map or {}).items():
        tmx.set_property(key, value)
    painted = dedent(under).strip("\n").splitlines() if under else rows
    for symbol, terrain in GROUND.items():
        cells = np.array([[mark == symbol for mark in row.ljust(tmx.bounds.width)] for row in painted])
        if cells.any():
            layer = tmx.add_layer(TileLayer, terrain)
            layer.set_property("terrain", terrain)
            layer.write(0, 0, cells * tileset.first_gid)
    units = tmx.add_layer(ObjectLayer, "units")
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            if kind := KINDS.get(mark):
                centre = x * tile + tile // 2, y * tile + tile // 2
                units.add_object(kind, centre, properties=properties.get(kind, {}))
    return tmx


def battle_of(picture, balance=None, party=None, seed=0, **properties):
    return Battle(Level.of(battle_map(picture, **properties)), balance or shipped_balance(), party, seed=seed)


def use(battle, name, ability, cell=None):
    unit = battle.unit_named(name)
    return battle.play(Order(unit, battle.ability(ability), cell or unit.cell))


def damage(events):
    """By unit, all that it was dealt."""
    dealt = Counter()
    for event in events:
        if isinstance(event, Damage):
            dealt[event.target] += event.amount
    return dict(dealt)


def wait_for(battle, name):
    """Everyone waits until it is that unit's turn, or the battle ends. At least one turn passes."""
    events = use(battle, battle.ready[0].name, "wait")
    while battle.ready and battle.ready[0].name != name:
        events += use(battle, battle.ready[0].name, "wait")
    return events
