import random
from functools import partial

from common.analysis.routes.ground import Ground
from common.analysis.routes.survey import survey
from common.level import Level
from common.platformer.movement import Inputs, Physics, move, standing
from common.platformer.world import World
from common.project import Project
from tests.support.maps import platform_map, shipped_balance


def long_level(repeats, *, devices=False):
    return Level.of(long_map(repeats, devices=devices))


def long_map(repeats, columns=300, rows=40, *, devices=False):
    """Rolling ground with pits, under tiers of platforms: about two ledge cells to a column."""
    dice, grid = random.Random(1), [["."] * columns for _ in range(rows)]
    column, top = 0, rows - 4
    while column < columns:
        width = dice.randint(6, 16)
        for row in range(top, rows):
            grid[row][column : column + width] = "#" * len(grid[row][column : column + width])
        column += width + dice.choice([0, 0, 3, 5]) * (column + width < columns - 8)
        top = min(max(top + dice.randint(-3, 3), rows - 9), rows - 2)
    for _ in range(columns // 4):
        column, row, width = (
            dice.randrange(4, columns - 10),
            dice.randrange(12, rows - 10),
            dice.randint(3, 7),
        )
        grid[row][column : column + width] = "#" * width
    grid = [line * repeats for line in grid]
    for column, mark in (1, "S"), (-2, "P"):
        grid[[line[column] for line in grid].index("#") - 1][column] = mark
    wiring = furnish(grid, repeats, columns) if devices else {}
    return platform_map("\n".join(map("".join, grid)), **wiring)


def furnish(grid, repeats, columns):
    """Three locks in walls of the full height, their two keys and switch, and 14 other devices."""

    def put(column, mark, width=1, height=1, above=0):
        while "#" not in (floor := [line[column] for line in grid[-10:]]):
            column += 1
        row = len(grid) - 10 + floor.index("#") - above
        for line in grid[row - height : row]:
            line[column : column + width] = mark * width
        return column, row

    doors = []
    for start in range(0, repeats * columns, columns):
        for at, opener in (75, "k"), (150, "x"), (225, "k"):
            column, row = put(start + at, "|", height=3)
            for line in grid[: row - 3]:
                line[column] = "#"
            put(start + at - 40, opener)
            doors.append({"needs": "iron_key"} if opener == "k" else {"signal": f"s{start}"})
        for at, mark in zip(range(10, columns, 20), "sLisLcsLicsLis", strict=False):
            put(start + at + 2, mark, width=3 if mark == "L" else 1, above=2 * (mark == "L"))
    order = sorted(
        (y, x)
        for y, line in enumerate(grid)
        for x, it in enumerate(line)
        if it == "|" and grid[y - 1][x] != "|"
    )
    by_column = sorted(x for _, x in order)
    switches = [
        {"sends": f"s{x // columns * columns}"} for line in grid for x, it in enumerate(line) if it == "x"
    ]
    return {"door": [doors[by_column.index(x)] for _, x in order], "switch": switches, "lift": {"dy": -96}}


def step_every_jump(level):
    """The plain way: from every ledge cell, each direction, speed, cut and second jump, a tick at a time."""
    terrain, physics = level.terrain, Physics.of(shipped_balance().movement)
    landings = set()
    for row, column in zip(
        *(it.tolist() for it in Ground(terrain, physics).surface().nonzero()), strict=True
    ):
        x, y = column * terrain.cell_width + terrain.cell_width // 2, row * terrain.cell_height
        for way, running, held, second in JUMPS:
            motion = standing(x, y, terrain, physics)._replace(vx=way * running * physics.run_speed)
            for tick in range(200):
                jump = tick < min(held, second - 1) or tick >= second
                motion = move(motion, Inputs(way < 0, way > 0, jump), terrain, physics)
                if motion.grounded or motion.y > terrain.bounds[3]:
                    break
            landings.add((motion.x // terrain.cell_width, motion.y))
    return landings


JUMPS = [
    (way, running, held, second)
    for way in (-1, 1)
    for running in (0, 1)
    for held in (1, 8, 200)
    for second in (12, 22, 32, 999)
]


def test_the_overlay_against_a_plain_search(compare, seconds, report):
    level, large = long_level(1), long_level(10)
    ours = partial(survey, level, shipped_balance())
    compare("Reach of a 300×40 level", ours, partial(step_every_jump, level), at_least=10, rounds=1)
    small = seconds(ours)
    report(
        "Reach of a 300×40 level", small, "s", at_most=1, detail=f"{(ours().footing > 0).sum()} ledge cells"
    )
    reach = survey(large, shipped_balance())
    assert reach.route
    assert not reach.gave_up
    ten_times = seconds(partial(survey, large, shipped_balance()), rounds=1)
    report(
        "Reach at ten times the size",
        ten_times / small,
        "× the cost",
        at_most=10,
        detail=f"{ten_times:.1f} s",
    )


def test_devices_and_locks(compare):
    plain, furnished = long_level(1), long_level(1, devices=True)
    reach = survey(furnished, shipped_balance())
    assert reach.route
    assert (len(furnished.things), len(reach.behind)) == (22, 3)
    ours, peer = (partial(survey, it, shipped_balance(), soft_locks=False) for it in (furnished, plain))
    compare("Reach with 20 devices and three locks", ours, peer, at_most=3, rounds=2)
    whole = partial(survey, furnished, shipped_balance())
    compare("The same with the search for soft locks", whole, ours, at_most=3, rounds=2)


def test_a_tick_among_devices_at_ten_times_the_size(compare):
    levels = [long_level(repeats, devices=True) for repeats in (10, 1)]
    inputs = survey(levels[1], shipped_balance()).route.inputs[:-200]

    def play(world):
        world = world.copy()
        for buttons in inputs:
            world.step(buttons)

    large, small = (partial(play, World(it, shipped_balance())) for it in levels)
    compare("A tick among devices at ten times the size", large, small, at_most=1.2)


def test_the_shipped_levels(seconds, report):
    for name in "cemetery", "castle":
        level = Level.load(Project.bundled().levels / f"{name}.tmx")
        report(f"Reach of the {name}", seconds(partial(survey, level, shipped_balance())), "s", at_most=1)
