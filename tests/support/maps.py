"""Small maps drawn as text, for tests that state a rule."""

from functools import cache
from pathlib import Path
from textwrap import dedent

import numpy as np

from common.balance import Balance
from common.level import Level
from common.project import Project
from common.tmx import Box, ObjectLayer, TileLayer, TmxMap

TILE = 16
KINDS = {
    "S": "spawn",
    "W": "wolf",
    "G": "ghost",
    "I": "imp",
    "D": "demon",
    "*": "waypoint",
    "P": "portal",
    "K": "key",
    "C": "checkpoint",
    "+": "potion",
    "?": "sign",
}


@cache
def shipped_balance():
    return Balance.load(Project.bundled().balance_file)


def tuned(**changes):
    """The shipped table with values changed: `tuned(units__wolf__hp=5)`."""
    balance = shipped_balance()
    for key, value in changes.items():
        balance = balance.with_value(tuple(key.split("__")), value)
    return balance


def platform_map(picture, path=Path("test.tmx"), **properties):
    """`#` is terrain, and a letter of `KINDS` stands at the foot of its cell. `[` and `]` are the top left
    and bottom right cells of a boss room. `wolf={"hp": 5}` gives every wolf properties."""
    rows = dedent(picture).strip("\n").splitlines()
    tmx = TmxMap.create(path, max(map(len, rows)), len(rows), TILE)
    tileset = tmx.add_tileset(Project.bundled().assets / "tiles" / "cemetery.tsx")
    solid = np.array([[mark == "#" for mark in row.ljust(tmx.bounds.width)] for row in rows])
    tmx.add_layer(TileLayer, "terrain").write(0, 0, solid * tileset.first_gid)
    things, corners = tmx.add_layer(ObjectLayer, "things"), {}
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            if kind := KINDS.get(mark):
                things.add_object(
                    kind, (x * TILE + TILE // 2, (y + 1) * TILE), properties=properties.get(kind, {})
                )
            elif mark in "[]":
                corners[mark] = (x + (mark == "]")) * TILE, (y + (mark == "]")) * TILE
    if corners:
        (left, top), (right, bottom) = corners["["], corners["]"]
        things.add_object("boss_room", Box(left, top, right - left, bottom - top))
    return tmx


def platform_level(picture, **properties):
    return Level.of(platform_map(picture, **properties))
