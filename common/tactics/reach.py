"""Where a unit can go and what it can hit: for the screen's overlays and for the AI."""

from copy import copy
from functools import cache

import numpy as np

from common.tactics.ability import Ability, Context
from common.tactics.battle import Battle, Order
from common.tactics.changes import Fall
from common.tactics.effects.damage import Strike
from common.tactics.effects.move import Move
from common.tactics.effects.wait import Wait
from common.tactics.grid import Cell, distance
from common.tactics.pushing import Pushing
from common.tactics.unit import Unit


def walk_of(battle: Battle, unit: Unit) -> Move | None:
    """The ability that it moves with, if it has one and has not yet moved in this turn."""
    moves = (it for it in battle.abilities_of(unit) if isinstance(it, Move) and it.is_ready(unit))
    return None if battle.mover is unit else next(moves, None)


def strikes_of(battle: Battle, unit: Unit, *, cooling: bool = False) -> list[Strike]:
    """The attacks that it has the MP for. Those sitting out a cooldown count only with `cooling`."""
    strikes = (it for it in battle.abilities_of(unit) if isinstance(it, Strike) and it.cost <= unit.mp)
    return [it for it in strikes if cooling or it.name not in unit.cooldowns]


def orders_for(
    battle: Battle, unit: Unit, place: Cell, ability: Ability | None = None, aim: Cell | None = None
) -> list[Order]:
    """A whole turn: a move to `place` if needed, then, unless that wins, an ability or else `wait`."""
    walk = walk_of(battle, unit) if place != unit.cell else None
    orders = [Order(unit, walk, place)] if walk else []
    if battle.objective.wins_at(unit, place):
        return orders
    ability = ability or next(it for it in battle.abilities_of(unit) if isinstance(it, Wait))
    return [*orders, Order(unit, ability, aim or place)]


def stands(battle: Battle, unit: Unit) -> list[Cell]:
    """The cells that it could act from, nearest first, starting with its own."""
    if walk_of(battle, unit) is None:
        return [unit.cell]
    taken = {other.cell for other in battle.standing if other is not unit}
    return [cell for cell in battle.paths(unit) if cell not in taken]


def in_range(battle: Battle, unit: Unit, ability: Ability, origin: Cell) -> list[Cell]:
    """The cells that an ability can be aimed at from `origin`, whoever stands there."""
    ring = battle.grid.around(origin, ability.row.max_range, ability.row.min_range)
    return [cell for cell in ring if not ability.out_of_range(Context(battle, unit, cell, origin))]


class Threat:
    """Where a unit could hurt in one turn, if its foes stay where they are: `cell in threat`.

    Its friends may make way for it, and so will `leaving`, a foe that is looking for somewhere safe.
    Only the cells asked about are worked out, so a long reach on a large map costs what is in view.
    """

    def __init__(self, battle: Battle, unit: Unit, leaving: Unit | None = None) -> None:
        self._battle, self._unit, self._strikes = battle, unit, strikes_of(battle, unit)
        if any(status.row.skips and status.turns for status in unit.statuses):
            self._strikes = []
        blocked = {foe.cell for foe in battle.foes_of(unit) if foe is not leaving}
        steps = (
            unit.stats.move if walk_of(battle, unit) and (unit.team, unit.stance) != ("enemy", "hold") else 0
        )
        self._origins = list(battle.grid.explore(unit.cell, steps, blocked))
        self._columns, self._rows = np.array(self._origins).T
        self._covers, self._can_aim = cache(self._find_blow), cache(self._find_vantage)

    def __contains__(self, cell: Cell) -> bool:
        return self._covers(cell)

    def throws_into_pit(self, target: Unit, cell: Cell) -> bool:
        """Whether one of its pushes or pulls could, were `target` to stand at `cell`."""
        battle, unit, moved = self._battle, self._unit, copy(target)
        moved.cell = cell
        standing = [moved if it is target else it for it in battle.standing]
        return any(
            isinstance(change, Fall)
            for strike in self._strikes
            if strike.row.push
            for origin in self._origins
            if origin != cell and distance(origin, cell) <= strike.row.max_range + strike.spread
            if any(
                not strike.out_of_range(Context(battle, unit, aim, origin))
                for aim in battle.grid.around(cell, strike.spread)
            )
            for change in Pushing(battle.grid, standing, unit, origin, []).push([moved], strike.row.push, 0)
        )

    def _find_blow(self, cell: Cell) -> bool:
        grid, beyond_walk = self._battle.grid, distance(cell, self._unit.cell) - self._unit.stats.move
        return grid.is_floor(cell) and any(
            self._can_aim(strike, aim)
            for strike in self._strikes
            if beyond_walk <= strike.row.max_range + strike.spread
            for aim in grid.around(cell, strike.spread)
        )

    def _find_vantage(self, strike: Strike, aim: Cell) -> bool:
        far = np.maximum(abs(self._columns - aim[0]), abs(self._rows - aim[1]))
        within = np.flatnonzero((strike.row.min_range <= far) & (far <= strike.row.max_range))
        # The nearest origins are the likeliest to see it.
        origins = (self._origins[index] for index in within[far[within].argsort()])
        return any(not strike.out_of_range(Context(self._battle, self._unit, aim, it)) for it in origins)
