"""How far short the hero falls at the place that stops him, measured with his real movement."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count, islice, pairwise
from typing import NamedTuple

from common.analysis.repair.cell_map import Cell, CellMap
from common.analysis.repair.flaws import Flaw, Impasse, find_impasse
from common.analysis.routes.ground import ENDLESS, Target
from common.analysis.routes.survey import Point, Reach
from common.balance import Balance
from common.level import Level
from common.measures import SUBPIXELS, pixels
from common.platformer.movement import Inputs, Motion, Physics, move
from common.problems import Problem
from common.terrain import Terrain
from common.text import N_, Message, msg

_LONGEST_JUMP = 240  # ticks
# Each is a clause, and a few words for the canvas.
_GAP = N_("he falls {length} px short of crossing the gap at {column}, {row}"), N_("{length} px short")
_HEIGHT = N_("his highest jump is {length} px too low at {column}, {row}"), N_("{length} px too low")
_WALL = N_("a wall {length} px thick stops him at {column}, {row}"), N_("{length} px thick")
_OPENING = N_("the opening at {column}, {row} is {length} px too low for him"), N_("{length} px too low")
_CEILING = N_("a ceiling {length} px thick stops him at {column}, {row}"), N_("{length} px thick")
_FLOOR = N_("a floor {length} px thick stops him at {column}, {row}"), N_("{length} px thick")
_HARM = N_("he cannot get past what hurts him at {column}, {row}"), N_("No way on")
_UNMEASURED = N_("no way on was found from {column}, {row}"), N_("No way on")


class Shortfall(NamedTuple):
    """In map pixels."""

    cause: Message
    brief: Message
    nearest: Point
    """Where he comes nearest."""
    needed: Point
    """Where that would have to be."""
    length: int = 0
    """Between the two, if it could be measured."""
    jump: tuple[Point, ...] = ()
    """His feet, in his best try."""


def shortfall_of(level: Level, balance: Balance, reach: Reach, flaw: Flaw) -> Shortfall | None:
    impasse = find_impasse(level, balance, reach, flaw)
    return impasse and measure(impasse)


def pointing_at_shortfall(
    problems: list[Problem], level: Level, balance: Balance, reach: Reach
) -> list[Problem]:
    """Each `no_route` among them, moved to the place that stops him and told how."""
    is_unwinnable = any(it.code == "no_route" for it in problems)
    found = shortfall_of(level, balance, reach, Flaw("goal", reach.goals)) if is_unwinnable else None
    return [
        replace(
            it,
            cause=msg("{cause}: {shortfall}", cause=it.cause, shortfall=found.cause),
            position=found.nearest,
        )
        if found and it.code == "no_route"
        else it
        for it in problems
    ]


def measure(impasse: Impasse) -> Shortfall:
    cells, path = impasse.cells, impasse.crossings[0].path
    if impasse.door and impasse.is_at_door:
        feet = _in_pixels(cells.feet(path[0]))
        return Shortfall(
            msg("he cannot open {door}", door=impasse.door.label), msg("It stays shut"), feet, feet
        )
    found = _against_wall(cells, path) or _after_jump(impasse) or _unmeasured(cells, path)
    if impasse.door:
        cause = msg("he cannot get to what opens {door}: {cause}", door=impasse.door.label, cause=found.cause)
        return found._replace(cause=cause)
    return found


def _against_wall(cells: CellMap, path: tuple[Cell, ...]) -> Shortfall | None:
    walls = [[it for it in cells.body(cell) if cells.is_wall(it)] for cell in path]
    at = next((at for at, own in enumerate(walls) if at and own), None)
    if at is None:
        return None
    (column, row), (next_column, next_row), met = path[at - 1], path[at], walls[at]
    width, height = cells.terrain.cell_width, cells.terrain.cell_height
    across, down, (x, y) = next_column - column, next_row - row, met[0]
    if all(map(cells.hurts, met)):
        return _unmeasured(cells, path[at - 1 :], _HARM)
    if across and cells.is_standing(path[at]) and (room := row - max(it[1] for it in met)):
        lintel = (x * width + width // 2, (row + 1 - room) * height)
        return _between(cells, _OPENING, lintel, (lintel[0], (row + 1) * height - cells.physics.height))
    thickness = next(it for it in count(1) if not cells.is_wall((x + across * it, y + down * it)))
    face = x * width + (1 - across) * width // 2, y * height + (1 - down) * height // 2
    back = face[0] + across * thickness * width, face[1] + down * thickness * height
    return _between(cells, _WALL if across else _FLOOR if down > 0 else _CEILING, face, back)


def _after_jump(impasse: Impasse) -> Shortfall | None:
    cells, (path, is_last) = impasse.cells, impasse.crossings[0]
    if not cells.is_standing(path[0]):
        return None
    way = next((after[0] - it[0] for it, after in pairwise(path) if after[0] != it[0]), 0)
    x, y = cells.feet(path[-1])
    overhang = cells.body_columns * cells.terrain.cell_width // 2 + cells.physics.half_width - 1
    if cells.is_standing(path[-1]):
        aim = Target(x - overhang, -ENDLESS, x + overhang, y)
    elif is_last:
        aim = min(impasse.targets, key=lambda it: abs(it.middle - x) + abs(it.bottom - y))
    else:
        return None
    if y > cells.feet(path[0])[1] + cells.physics.height and aim.top > -ENDLESS:
        aim = aim._replace(top=-ENDLESS)  # Once he is over it, he can drop.

    def missed_by(motion: Motion) -> tuple[int, int]:
        return max(motion.y - aim.bottom, 0), max(aim.left - motion.x, motion.x - aim.right, 0)

    tries = ((min(jump, key=missed_by), jump) for jump in _jumps(cells, path[0], way, aim.bottom))
    best, jump = min(tries, key=lambda it: missed_by(it[0]))
    too_low, too_short = missed_by(best)
    if too_low:
        found = _between(cells, _HEIGHT, best[:2], (best.x, aim.bottom))
    elif too_short:
        found = _between(cells, _GAP, best[:2], (max(aim.left, min(best.x, aim.right)), best.y))
    else:
        return None
    return found._replace(jump=tuple(_in_pixels(it[:2]) for it in jump[: jump.index(best) + 1]))


def _jumps(cells: CellMap, start: Cell, way: int, lowest: int) -> Iterator[list[Motion]]:
    """At a full run: from his cell, and from as late as he can off its edge. Each with every second jump."""
    physics, (x, y) = cells.physics, cells.feet(start)
    terrain = cells.terrain.opening(frozenset(it.id for it in cells.doors))
    y += terrain.slide_y(physics.body(x, y), terrain.cell_height)  # A slope's floor is within its cell.
    run, lowest = Inputs(left=way < 0, right=way > 0), max(lowest, y + physics.height)
    running = [Motion(x, y, vx=way * physics.run_speed, grounded=True)]
    for motion in islice(
        _holding(running[0], run, terrain, physics),
        2 * terrain.cell_width // physics.run_speed + physics.coyote_time,
    ):
        if not (motion.grounded or motion.coyote):
            break
        running.append(motion)

    def flight(before: list[Motion], inputs: Inputs) -> list[Motion]:
        motions = [*before]
        for motion in islice(_holding(before[-1], inputs, terrain, physics), _LONGEST_JUMP):
            motions.append(motion)
            if motion.grounded or (
                motion.vy > 0 and motion.y > lowest + cells.arcs.second.peak * motion.double_jump_ready
            ):
                break
        return motions

    for take_off in dict.fromkeys((1, len(running))):
        yield (first := flight(running[:take_off], run._replace(jump=True)))
        for tick in range(take_off + 1, len(first)) if physics.double_jump_speed else ():
            let_go = move(first[tick - 1], run, terrain, physics)
            yield flight([*first[:tick], let_go], run._replace(jump=True))


def _holding(motion: Motion, inputs: Inputs, terrain: Terrain, physics: Physics) -> Iterator[Motion]:
    while True:
        yield (motion := move(motion, inputs, terrain, physics))


def _unmeasured(cells: CellMap, path: tuple[Cell, ...], wording: tuple[str, str] = _UNMEASURED) -> Shortfall:
    cause, brief = (msg(it, column=path[0][0], row=path[0][1]) for it in wording)
    return Shortfall(cause, brief, _in_pixels(cells.feet(path[0])), _in_pixels(cells.feet(path[-1])))


def _between(cells: CellMap, wording: tuple[str, str], nearest: Point, needed: Point) -> Shortfall:
    length = -(-(abs(needed[0] - nearest[0]) + abs(needed[1] - nearest[1])) // SUBPIXELS)
    column = (nearest[0] + needed[0]) // 2 // cells.terrain.cell_width
    row = (nearest[1] + needed[1]) // 2 // cells.terrain.cell_height
    cause, brief = (msg(it, length=length, column=column, row=row) for it in wording)
    return Shortfall(cause, brief, _in_pixels(nearest), _in_pixels(needed), length)


def _in_pixels(point: Point) -> Point:
    return pixels(point[0]), pixels(point[1])
