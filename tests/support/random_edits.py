"""Random maps long enough for an edit to leave much of them alone, and random edits of any map."""

import random
from collections import Counter
from dataclasses import fields

from common.analysis.routes.memory import Memory
from common.analysis.routes.rerouting import KeptRoute
from common.analysis.routes.survey import survey
from common.level import Level
from common.platformer.world import World
from common.project import Project
from tests.support.locked_levels import locked_picture
from tests.support.maps import TILE, TILES, platform_map, shipped_balance

_ROWS = 16
_FEATURES = "key", "switch", "timer", "spring", "lift", "ladder", "spikes", "breakable", "slope", "passage"


def long_map(seed, columns=72, *, devices=False):
    """Rolling ground with pits and platforms. With `devices`, some of them shut the way."""
    dice, grid = random.Random(f"long {seed}"), [["."] * columns for _ in range(_ROWS)]
    column, top = 0, _ROWS - 3
    while column < columns:
        width = dice.randint(5, 12)
        for line in grid[top:]:
            line[column : column + width] = "#" * len(line[column : column + width])
        column += width + dice.choice([0, 0, 3, 5]) * (column + width < columns - 8)
        top = min(max(top + dice.randint(-3, 3), _ROWS - 6), _ROWS - 1)

    def put(mark, column, width=1, height=1, above=0):
        while "#" not in (floor := [line[column] for line in grid[_ROWS - 6 :]]):
            column += 1
        row = _ROWS - 6 + floor.index("#") - above
        for line in grid[max(row - height, 0) : row]:
            line[column : column + width] = mark * width
        return column

    properties = {"door": {}, "lift": {"dy": -64}}
    for feature, at in zip(
        dice.sample(_FEATURES, 3 * devices), range(12, columns, columns // 4), strict=False
    ):
        if feature in ("key", "switch", "timer") and not properties["door"]:
            put("k" if feature == "key" else "x", at - 7)
            put("#", put("|", at, height=3), height=_ROWS, above=3)
            properties["door"] = {"needs": "iron_key"} if feature == "key" else {"signal": "a"}
            properties["switch"] = {"sends": "a", "time": 4 * (feature == "timer")}
        elif feature == "breakable":
            put("#", put("%", at, height=3), height=_ROWS, above=3)
        elif feature == "passage":
            put("p", at), put("p", at + 8)
            properties["passage"] = [{"name": "a", "to": "b"}, {"name": "b", "to": "a"}]
        elif feature == "ladder":
            put("#", put("H", at, height=8) + 1, height=8)
        elif feature == "lift":
            put("L", at, width=2, above=2)
        else:
            put({"spring": "s", "spikes": "^", "slope": "/"}.get(feature, "c"), at)
    for _ in range(columns // 12):
        column, row = dice.randrange(4, columns - 8), dice.randrange(4, 7)
        if set(grid[row][column : column + 4]) == {"."}:
            grid[row][column : column + 4] = "####"
    put("S", 1), put("P", columns - 2)
    return platform_map("\n".join(map("".join, grid)), **properties)


def edit_at_random(tmx, dice, route=None):
    """Paints or erases a block, lays special terrain, or moves or deletes an object. Most are on `route`."""
    layer, (_, _, columns, rows) = tmx.tile_layers[0], tmx.bounds
    x, y = dice.randrange(columns), dice.randrange(rows)
    if route and dice.random() < 0.7:
        x, y = (it // TILE for it in dice.choice(route.path))
    kind = dice.choice(["paint"] * 4 + ["erase"] * 3 + ["special", "special", "move", "move", "delete"])
    if kind in ("move", "delete"):
        thing = dice.choice(tmx.objects)
        if kind == "delete" and thing.kind not in ("spawn", "portal"):
            thing.remove()
        else:
            thing.move_by(dice.randint(-2, 2) * TILE, dice.choice([0, 0, -TILE]))
        return
    width, height, gid = dice.randint(1, 4), dice.choice([1, 1, 2, 3, 7]), tmx.tilesets[0].first_gid
    if kind == "special":
        sheet = Project.bundled().assets / "tiles" / "cemetery_terrain.tsx"
        special = tmx.tilesets[1] if len(tmx.tilesets) > 1 else tmx.add_tileset(sheet)
        height, gid = 1, special.first_gid + dice.choice(list(TILES.values()))
    top = y if kind == "erase" else y - height
    for row in range(max(top, 0), min(top + height, rows)):
        for column in range(max(x, 0), min(x + width, columns)):
            layer.write(column, row, 0 if kind == "erase" else gid)


def random_map(seed):
    """Seeds in a row give plain ground, ground with devices, and rooms with locks."""
    if seed % 3 == 2:
        picture, properties = locked_picture(seed, rooms=4)
        return platform_map(picture, **properties)
    return long_map(seed, devices=seed % 3 == 1)


def compare_through_edits(seed, edits):
    """Edits a map again and again, searches each version afresh and as the editor does, and counts."""
    dice, balance, memory, tally = random.Random(f"edits {seed}"), shipped_balance(), Memory(), Counter()
    tmx = random_map(seed)
    level = Level.of(tmx)
    reach, kept = survey(level, balance, memory=memory), None
    for _ in range(edits):
        route = reach and reach.route
        kept = KeptRoute.of(level, balance, route.inputs) if route else kept
        edit_at_random(tmx, dice, route)
        level = Level.of(tmx)
        quick = kept and kept.through(level, balance)
        reach, fresh = survey(level, balance, memory=memory), survey(level, balance)
        has_route = bool(fresh and fresh.route)
        tally.update(
            edits=1,
            with_route=int(has_route),
            differs=int(in_full(reach) != in_full(fresh)),
            quick=int(bool(quick)),
            false_proof=int(bool(quick) and not wins(level, quick.inputs)),
            missed_by_fresh=int(bool(quick) and not has_route),
        )
    return tally


def wins(level, inputs):
    world = World(level, shipped_balance(), peaceful=True)
    for buttons in inputs:
        world.step(buttons)
    return world.outcome == "won"


def in_full(reach):
    """All that a search found, in a form that compares."""
    return reach and {it.name: getattr(reach, it.name) for it in fields(reach)} | {
        "footing": reach.footing.tolist()
    }
