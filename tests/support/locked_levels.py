"""Seeded small levels with locks: two floors of rooms, with doors between them and holes to drop through."""

import random

from tests.support.maps import platform_level

_ROOM = 4  # columns, and then one of wall
_UPPER, _LOWER = 4, 12  # The rows in which things stand. From the lower floor no jump reaches the upper.
_WALLS = {"open": 8, "solid": 1, "key": 5, "signal": 4, "timed": 1, "blocks": 1}
_FLOORS = {"solid": 3, "hole": 5, "step": 2, "ladder": 1}
_MOST_LOCKS = 3


def locked_picture(seed, rooms=3):
    """A picture and its properties, for `platform_map`. It may be sound, soft-locked or unwinnable."""
    dice = random.Random(f"locks {seed}")
    width = rooms * (_ROOM + 1) - 1
    grid = [["#" if row in (0, _UPPER + 1, _LOWER + 1) else "."] * width for row in range(_LOWER + 2)]
    properties = {}

    def fill(mark, column, rows):
        for row in rows:
            grid[row][column] = mark

    def choose(weights):
        return dice.choices(list(weights), list(weights.values()))[0]

    things, locks = [("P", {}), *[("C", {})] * dice.randint(0, 1)], 0
    for row in _UPPER, _LOWER:
        for column in range(_ROOM, width, _ROOM + 1):
            wall = choose(_WALLS) if locks < _MOST_LOCKS else "open"
            locks += wall not in ("open", "solid")
            fill("#", column, range(1 if row == _UPPER else _UPPER + 2, row - 2))
            fill({"open": ".", "solid": "#", "blocks": "%"}.get(wall, "|"), column, range(row - 2, row + 1))
            if wall == "key":
                properties[row - 2, column] = "door", {"needs": "iron_key"}
                things += [("k", {})] * (("k", {}) not in things or dice.random() < 0.4)
            elif wall in ("signal", "timed"):
                properties[row - 2, column] = "door", {"signal": f"gate_{locks}"}
                things.append(("x", {"sends": f"gate_{locks}", "time": 3 * (wall == "timed")}))
    for left in range(0, width, _ROOM + 1):
        floor, column = choose(_FLOORS), left + 1
        if floor == "ladder":
            fill("H", column, range(_UPPER + 1, _LOWER + 1))
        elif floor != "solid":
            grid[_UPPER + 1][column : column + 2] = ".."
        if floor == "step":
            grid[_LOWER - 3][column] = "-"
        elif floor != "ladder" and dice.random() < 0.15:
            grid[_LOWER + 1][column : column + 2] = ".."

    stands = [
        (row, column)
        for row in (_UPPER, _LOWER)
        for column in range(width)
        if grid[row][column] == "." and grid[row + 1][column] == "#" and column % (_ROOM + 1) != _ROOM
    ]
    start = dice.choice([it for it in stands if it[0] == _UPPER])
    stands.remove(start)
    grid[start[0]][start[1]] = "S"
    for mark, own in things:
        # What opens a way tends to be near the start, and the portal far from it.
        away = [1 + abs(column - start[1]) + 8 * (row != _UPPER) for row, column in stands]
        [(row, column)] = dice.choices(stands, [it ** {"P": 3, "C": 0}.get(mark, -2) for it in away])
        stands.remove((row, column))
        grid[row][column] = mark
        if own:
            properties[row, column] = "switch", own
    in_order = [properties[cell] for cell in sorted(properties)]
    by_kind = {kind: [own for it, own in in_order if it == kind] for kind in ("door", "switch")}
    picture = "\n".join(map("".join, grid))
    return (picture, by_kind) if by_kind["door"] else locked_picture(f"{seed} again", rooms)


def locked_level(seed, rooms=3):
    picture, properties = locked_picture(seed, rooms)
    return platform_level(picture, **properties)
