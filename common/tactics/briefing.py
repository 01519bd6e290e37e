"""What a battle map asks for and offers, and what is wrong with that."""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING, Annotated, Literal, NamedTuple

from common.balance import Balance
from common.level import Level, Thing, read_leniently
from common.limits import MAX_ROUND
from common.measures import Box
from common.problems import Problem, Severity
from common.tables import Ids, Table, column
from common.tactics.grid import Cell, Grid
from common.tactics.objectives import OBJECTIVES, Objective
from common.tactics.placement import Placement
from common.tactics.stats import Stats
from common.text import N_, Message, msg, unknown_name, verbatim
from common.vocabulary import ANY_CASE, GOAL

if TYPE_CHECKING:
    _ObjectiveName = str
else:
    _ObjectiveName = Literal[tuple(OBJECTIVES)]

_MOST_GOAL_CELLS = 1000
_MOST_CELLS_WALKED = 100_000


class BattleMapProperties(Table):
    objective: Annotated[_ObjectiveName, ANY_CASE] = column(
        N_("Objective"), N_("What wins the battle"), default="rout"
    )
    rounds: int | None = column(
        N_("Rounds"), N_("How many the allies must survive"), 1, MAX_ROUND, default=None
    )
    reward: Ids = column(
        N_("Reward"), N_("The items that winning puts in the party's bag"), refers_to="item", default=()
    )


class Briefing(NamedTuple):
    objective: Objective = Objective()
    reward: tuple[str, ...] = ()


def read_briefing(
    level: Level, balance: Balance, grid: Grid, placements: Sequence[Placement], problems: list[Problem]
) -> Briefing:
    own, refused = read_leniently(level.properties, BattleMapProperties)
    problems += (_of_map(level, Severity.ERROR, error.key[0], error.cause, "bad_value") for error in refused)
    for item in own.reward:
        if item not in balance.items:
            cause = unknown_name(msg("item"), item, balance.items)
            problems.append(_of_map(level, Severity.ERROR, "reward", cause, "bad_value"))
    kind = OBJECTIVES[own.objective]
    goals = [] if GOAL in balance.classes else level.of_kind(GOAL)
    cells = {goal.id: _cells_of(goal, level, grid) for goal in goals} if kind.NEEDS == "goal" else {}
    objective = kind(
        (own.rounds or 0) if kind.NEEDS == "rounds" else 0,
        tuple(dict.fromkeys(cell for covered in cells.values() for cell in covered)),
    )
    if lack := objective.lacks(placements):
        problems.append(_of_map(level, Severity.FATAL, "objective", lack, "incomplete_objective"))
    problems += _unused(level, objective, goals, placements)
    if cells:
        problems += _out_of_reach(level, goals, cells, _walkable(balance, grid, placements))
    return Briefing(objective, tuple(item for item in own.reward if item in balance.items))


def _of_map(level: Level, severity: Severity, key: str, cause: Message, code: str) -> Problem:
    return Problem(severity, level.path, cause, verbatim(key), code=code)


def _cells_of(goal: Thing, level: Level, grid: Grid) -> list[Cell]:
    """Those whose centres a rectangle covers, or else the one cell that the object is in."""
    return cells_under(goal.box, level.terrain.tile_size, grid.columns, grid.rows) or [goal.cell]


def cells_under(box: Box, cell_size: tuple[int, int], columns: range, rows: range) -> list[Cell]:
    """Of those columns and rows, the cells whose centres a goal's box covers."""
    (width, height), (left, top, right, bottom) = cell_size, box

    def covered(start: int, end: int, side: int, within: range) -> range:
        first, stop = (-((side - 2 * edge) // (2 * side)) for edge in (start, end))
        return range(max(first, within.start), min(stop, within.stop))

    columns, rows = covered(left, right, width, columns), covered(top, bottom, height, rows)
    return list(islice(((x, y) for y in rows for x in columns), _MOST_GOAL_CELLS))


def _unused(
    level: Level, objective: Objective, goals: Sequence[Thing], placements: Sequence[Placement]
) -> Iterator[Problem]:
    things = {thing.id: thing for thing in level.things}
    unused = [
        (goal, msg('a goal counts only where the objective is "reach"'))
        for goal in goals
        if not objective.goals
    ]
    for it in placements:
        if it.own.role and not objective.is_vital(it):
            cause = msg('role: only the leader of foes in "leader" and the ward of allies in "protect" count')
            unused.append((things[it.id], cause))
        if 0 < objective.rounds < it.round:
            unused.append((things[it.id], msg("round: the battle is over before it arrives")))
    return (level.problem(Severity.WARNING, thing, cause, "ignored") for thing, cause in unused)


def _walkable(balance: Balance, grid: Grid, placements: Sequence[Placement]) -> Collection[Cell] | None:
    """Where some ally could walk, given time. `None` on a map too large to check."""
    if len(grid.columns) * len(grid.rows) > _MOST_CELLS_WALKED:
        return None
    allies = [(_stride(it, balance), it.cell) for it in placements if it.team == "ally"]
    reached: set[Cell] = set()
    for stride, start in sorted(allies, reverse=True):
        if start not in reached:
            reached |= grid.region(start, stride)
    return reached


def _stride(placement: Placement, balance: Balance) -> int:
    stats = Stats.of(placement.kind, balance, placement.own)
    return stats.move * any(balance.abilities[name].effect == "move" for name in stats.abilities)


def _out_of_reach(
    level: Level, goals: Sequence[Thing], cells: dict[int, list[Cell]], walkable: Collection[Cell] | None
) -> Iterator[Problem]:
    missed = [
        it for it in goals if walkable is not None and not any(cell in walkable for cell in cells[it.id])
    ]
    for goal in missed:
        if len(missed) == len(goals):
            cause = msg("no ally can walk to this goal, so the battle cannot be won")
            yield level.problem(Severity.ERROR, goal, cause, "no_route")
        else:
            yield level.problem(Severity.WARNING, goal, msg("no ally can walk to this goal"), "out_of_reach")
