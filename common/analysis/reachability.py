"""What cannot be reached on a map of either kind, as problems. It can take seconds."""

from collections.abc import Iterator

from common.analysis.repair.shortfall import pointing_at_shortfall
from common.analysis.routes.forgiving_way import forgiving_way, jump_problems
from common.analysis.routes.locks.wording import problem_of
from common.analysis.routes.memory import Memory
from common.analysis.routes.survey import Reach, survey
from common.balance import Balance
from common.level import Level
from common.problems import Problem, Severity
from common.tactics.ability import Context
from common.tactics.battle import Battle
from common.tactics.effects.summon import Summon
from common.tactics.grid import Cell, Grid
from common.tactics.reach import strikes_of, walk_of
from common.tactics.roster import Roster
from common.tactics.unit import Unit
from common.text import msg

_MOST_BATTLE_CELLS = 100_000


def reach_problems(level: Level, balance: Balance) -> list[Problem]:
    reach, problems = appraise(level, balance)
    if reach and reach.route:
        problems += jump_problems(forgiving_way(level, balance), level)
    return problems


def appraise(
    level: Level, balance: Balance, memory: Memory | None = None
) -> tuple[Reach | None, list[Problem]]:
    """A platform map's reach, if the hero has somewhere to start, and the problems of either kind."""
    if level.mode == "battle":
        return None, list(_foes_out_of_reach(level, balance))
    reach = survey(level, balance, memory=memory)
    if reach is None:
        return None, []
    return reach, pointing_at_shortfall(list(problems_of(reach, level)), level, balance, reach)


def problems_of(reach: Reach, level: Level) -> Iterator[Problem]:
    if reach.gave_up:
        cause = msg("the route finder gave up on a map this large, so parts of it are unchecked")
        yield Problem(Severity.WARNING, level.path, cause, code="gave_up")
        return
    if reach.replay_failed:
        cause = msg(
            "a way to the goal was found, but it failed when it was replayed, so the stage is unproved"
        )
        yield Problem(Severity.WARNING, level.path, cause, code="replay_failed")
    missed = set(reach.missed)
    unwinnable = missed.issuperset(reach.goals)
    for thing in level.things:
        if thing.id in missed and unwinnable and thing.id in reach.goals:
            cause = msg("no route to it was found, so the stage cannot be finished")
            yield level.problem(Severity.ERROR, thing, cause, "no_route")
        elif thing.id in missed:
            yield level.problem(Severity.WARNING, thing, msg("no route to it was found"), "out_of_reach")
    yield from (problem_of(it, level) for it in reach.dead_ends)
    if reach.locks_unchecked:
        cause = msg("the search for soft locks gave up on a map with this many locks, so some may remain")
        yield Problem(Severity.WARNING, level.path, cause, code="gave_up")


def _foes_out_of_reach(level: Level, balance: Balance) -> Iterator[Problem]:
    """Those that no ally could ever hit, wherever the two of them went."""
    roster = Roster.of(level, balance)
    if any(problem.severity is Severity.FATAL for problem in roster.problems):
        return
    if level.terrain.solid.size > _MOST_BATTLE_CELLS:
        cause = msg("the route finder gave up on a map this large, so parts of it are unchecked")
        yield Problem(Severity.WARNING, level.path, cause, code="gave_up")
        return
    battle, things = Battle(level, balance), {thing.id: thing for thing in level.things}
    floors = _Floors(battle.grid)
    units = [*battle.units, *battle.coming]
    allies = [unit for unit in units if unit.team == "ally"]
    for foe in units:
        if not (
            foe.team == "enemy" and (placement := foe.placement) and battle.objective.must_fall(placement)
        ):
            continue
        if not any(_can_hit(battle, floors, ally, foe) for ally in allies):
            cause = msg("no ally can ever reach this foe, so the battle cannot be won")
            yield level.problem(Severity.WARNING, things[placement.id], cause, "foe_out_of_reach")


class _Floors:
    """The parts into which walls divide a battlefield."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._parts: dict[Cell, frozenset[Cell]] = {}

    def round(self, cell: Cell) -> frozenset[Cell]:
        if cell not in self._parts:
            part = frozenset(self._grid.explore(cell, _MOST_BATTLE_CELLS, ()))
            self._parts |= dict.fromkeys(part, part)
        return self._parts[cell]


def _can_hit(battle: Battle, floors: _Floors, ally: Unit, foe: Unit) -> bool:
    grid, strikes = battle.grid, strikes_of(battle, ally)
    stands, haunts = (
        floors.round(unit.cell) if unit.stats.move and walk_of(battle, unit) else frozenset({unit.cell})
        for unit in (ally, foe)
    )
    for summon in battle.abilities_of(ally):
        if isinstance(summon, Summon) and summon.cost <= ally.mp:
            near = (cell for stand in stands for cell in grid.around(stand, summon.row.max_range))
            if any(foe.cell in floors.round(cell) for cell in near):
                return True
    return any(
        not strike.out_of_range(Context(battle, ally, aim, origin))
        for strike in strikes
        for haunt in haunts
        for aim in grid.around(haunt, strike.spread)
        for origin in grid.around(aim, strike.row.max_range, strike.row.min_range)
        if origin in stands
    )
