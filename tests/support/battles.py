"""Small battles drawn as text, for tests that state a rule."""

from pathlib import Path
from textwrap import dedent

import numpy as np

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
}


def battle_map(picture, path=Path("test.tmx"), tile=32, **properties):
    """`#` is a wall, and a letter of `KINDS` is a unit. `wolf={"hp": 5}` gives every wolf properties."""
    rows = dedent(picture).strip("\n").splitlines()
    tmx = TmxMap.create(path, max(map(len, rows)), len(rows), tile)
    tmx.set_property("mode", "battle")
    tileset = tmx.add_tileset(Project.bundled().assets / "tiles" / "crypt.tsx")
    solid = np.array([[mark == "#" for mark in row.ljust(tmx.bounds.width)] for row in rows])
    tmx.add_layer(TileLayer, "terrain").write(0, 0, solid * tileset.first_gid)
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
