"""The route finder's oracle: random small maps, and a search that presses every button at every moment."""

import random
from collections import deque

import numpy as np

from common.analysis.routes.survey import Footing
from common.measures import SUBPIXELS
from common.platformer.layout import Layout
from common.platformer.movement import Inputs, Physics, move, standing

EVERY_INPUT = [Inputs(way < 0, way > 0, jump) for way in (-1, 0, 1) for jump in (False, True)]


def random_picture(seed, columns=14, rows=12):
    """Floor with pits, then platforms, walls and blocks that make overhangs, low ceilings and shafts."""
    dice = random.Random(seed)
    grid = [["."] * columns for _ in range(rows)]

    def fill(column, row, width, height, mark):
        for line in grid[row : row + height]:
            line[column : column + width] = mark * len(line[column : column + width])

    fill(0, rows - 1, columns, 1, "#")
    for _ in range(dice.randint(0, 2)):
        fill(dice.randrange(2, columns), rows - 1, dice.randint(2, 11), 1, ".")
    for _ in range(dice.randint(3, 8)):
        width, height = dice.choice([(dice.randint(1, 6), 1), (1, dice.randint(2, 8)), (2, 2), (3, 2)])
        fill(dice.randrange(columns), dice.randrange(rows - 1), width, height, "#")
    fill(0, rows - 4, 1, 3, ".")
    stands = [
        (column, row)
        for row in range(rows - 1)
        for column in range(columns)
        if grid[row + 1][column] == "#"
        and all(line[column] == "." for line in grid[max(row - 2, 0) : row + 1])
    ]
    for (column, row), mark in zip(dice.sample(stands, 2), "SP", strict=True):
        grid[row][column] = mark
    return "\n".join(map("".join, grid))


def cells_stood_on(level, balance, grain=6):
    """Every (column, row) under the hero's feet in any play. States within `grain` pixels count as one."""
    terrain, physics = level.terrain, Physics.of(balance.movement)
    grain *= SUBPIXELS
    start = standing(*Layout.of(level, balance).spawn, terrain, physics)
    waiting, seen, cells = deque([start]), set(), set()
    while waiting:
        before = waiting.popleft()
        for inputs in EVERY_INPUT:
            motion = before
            for _ in range(4):
                motion = move(motion, inputs, terrain, physics)
                if motion.grounded:
                    left, _, right, bottom = physics.body(motion.x, motion.y)
                    row = bottom // terrain.cell_height
                    columns = range(left // terrain.cell_width, (right - 1) // terrain.cell_width + 1)
                    cells.update((column, row) for column in columns if terrain.is_solid(column, row))
            x, y, vx, vy, _, coyote, double_jump_ready, _, jump_held, *_ = motion
            speeds = round(vx / physics.run_speed), vy // (5 * physics.gravity)
            state = (
                x // grain,
                y // grain,
                *speeds,
                coyote > 0,
                double_jump_ready,
                double_jump_ready and jump_held,
            )
            if state not in seen and y < terrain.bounds[3] + physics.height:
                seen.add(state)
                waiting.append(motion)
    return cells


def ledges(cells):
    """Runs of neighbouring cells, each named by its leftmost."""
    return {(column, row) for column, row in cells if (column - 1, row) not in cells}


def found_cells(reach):
    """The route finder's answer in the form of `cells_stood_on`."""
    return {(column, row) for row, column in np.argwhere(reach.footing > Footing.NOT_FOUND).tolist()}
