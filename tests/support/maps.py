"""Small maps drawn as text, for tests that state a rule."""

from collections import Counter
from functools import cache
from itertools import count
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
    "s": "spring",
    "x": "switch",
    "k": "iron_key",
    "c": "coin",
    "h": "heart",
    "i": "candle",
    "p": "passage",
    "m": "spawner",
}
BOXES = {"|": "door", "L": "lift", "T": "trigger", "A": "arena"}
# Tiles of the cemetery's terrain sheet, which carry their terrain and shapes.
TILES = {"-": 0, "H": 6, "~": 10, "%": 16, ":": 32, "/": 112, "\\": 113, "^": 118}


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
    and bottom right cells of a boss room. `wolf={"hp": 5}` gives every wolf properties, and a list
    gives each its own, in reading order. A block of one letter of `BOXES` is a rectangle, but for the arena,
    which reaches from its first letter to its last. `TILES` are the other terrains."""
    rows = dedent(picture).strip("\n").splitlines()
    tmx = TmxMap.create(path, max(map(len, rows)), len(rows), TILE)
    tileset = tmx.add_tileset(Project.bundled().assets / "tiles" / "cemetery.tsx")
    solid = np.array([[mark == "#" for mark in row.ljust(tmx.bounds.width)] for row in rows])
    terrain = tmx.add_layer(TileLayer, "terrain")
    terrain.write(0, 0, solid * tileset.first_gid)
    if TILES.keys() & set("".join(rows)):
        tileset = tmx.add_tileset(Project.bundled().assets / "tiles" / "cemetery_terrain.tsx")
    things, corners, counts = tmx.add_layer(ObjectLayer, "things"), {}, Counter()

    def add(kind, place):
        own = properties.get(kind, {})
        own = dict(own[counts[kind]] if isinstance(own, list) else own)
        counts[kind] += 1
        things.add_object(kind, place, name=own.pop("name", ""), properties=own)

    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            if kind := KINDS.get(mark):
                add(kind, (x * TILE + TILE // 2, (y + 1) * TILE))
            elif mark in TILES:
                terrain.write(x, y, tileset.first_gid + TILES[mark])
            elif mark in BOXES and (size := _block_at(rows, x, y)):
                add(BOXES[mark], Box(x * TILE, y * TILE, size[0] * TILE, size[1] * TILE))
            elif mark in "[]":
                corners[mark] = (x + (mark == "]")) * TILE, (y + (mark == "]")) * TILE
    if corners:
        (left, top), (right, bottom) = corners["["], corners["]"]
        things.add_object("boss_room", Box(left, top, right - left, bottom - top))
    return tmx


def _block_at(rows, x, y):
    """The columns and rows of the block whose top left is here, if one is."""
    mark = rows[y][x]
    cells = [(column, row) for row, line in enumerate(rows) for column, it in enumerate(line) if it == mark]
    if mark == "A":
        return (x, y) == cells[0] and (cells[-1][0] - x + 1, cells[-1][1] - y + 1)
    if (x - 1, y) in cells or (x, y - 1) in cells:
        return None
    return (
        next(n for n in count() if (x + n, y) not in cells),
        next(n for n in count() if (x, y + n) not in cells),
    )


def platform_level(picture, **properties):
    return Level.of(platform_map(picture, **properties))
