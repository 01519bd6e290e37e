"""Seeded levels that can be won, and the same with a pit, a wall or a ceiling that stops the hero."""

import random

from tests.support.maps import platform_map

BREAKS = "pit", "wall", "ceiling"


def sound_grid(dice, columns, rows):
    """Rolling ground with pits and platforms. Also, the ground's top row in each column."""
    grid, tops, top = [["."] * columns for _ in range(rows)], [], rows - 4
    while len(tops) < columns:
        tops += [top] * dice.randint(5, 12)
        tops += [rows] * dice.choice([0, 0, 3, 5]) * (len(tops) < columns - 12)
        top = min(max(top + dice.randint(-3, 3), rows - 8), rows - 2)
    for column in range(columns):
        fill(grid, "#", column, tops[column], 1, rows)
    for _ in range(columns // 15):
        column, width = dice.randrange(4, columns - 10), dice.randint(3, 6)
        fill(grid, "#", column, min(tops[column - 3 : column + width + 3]) - dice.randint(5, 9), width, 1)
    grid[tops[1] - 1][1], grid[tops[columns - 2] - 1][columns - 2] = "S", "P"
    return grid, tops[:columns]


def fill(grid, mark, column, row, width, height):
    for line in grid[max(row, 0) : row + height]:
        line[column : column + width] = mark * width


def _pit(dice, grid, tops, column):
    fill(grid, ".", column, 0, dice.randint(13, 22), len(grid))


def _wall(dice, grid, tops, column):
    """From just too high to the top of the map."""
    height = dice.choice([7, 8, 9, 10, 12, 15, len(grid)])
    fill(grid, "#", column, min(tops[column - 6 : column + 1]) - height, dice.randint(1, 5), len(grid))


def _ceiling(dice, grid, tops, column):
    """Too low to walk under, or too low over a pit to jump it."""
    floor, width = min(*tops[column : column + 6], len(grid) - 2), dice.randint(1, 6)
    if dice.random() < 0.7:
        fill(grid, "#", column, floor, width, len(grid))
        fill(grid, "#", column, 0, width, floor - dice.randint(1, 2))
    else:
        width = dice.randint(8, 10)
        fill(grid, "#", column - 2, floor, width + 4, len(grid))
        fill(grid, ".", column, 0, width, len(grid))
        fill(grid, "#", column - 2, 0, width + 4, floor - 3)


def broken_pictures(seed, columns=80, rows=24):
    """The sound level, and then ever more tries at breaking it. The break is `BREAKS[seed % 3]`."""
    dice = random.Random(f"broken {seed}")
    grid, tops = sound_grid(dice, columns, rows)
    yield "\n".join(map("".join, grid))
    while True:
        broken = [list(line) for line in grid]
        (_pit, _wall, _ceiling)[seed % 3](dice, broken, tops, dice.randrange(10, columns - 30))
        yield "\n".join(map("".join, broken))


def sound_and_broken(seed, search, **size):
    """Two maps, and what `search(tmx)` gives for the second, in which it finds no route."""
    pictures = broken_pictures(seed, **size)
    sound = platform_map(next(pictures))
    searched = ((tmx, search(tmx)) for tmx in map(platform_map, pictures))
    return sound, *next(it for it in searched if not it[1].route)
