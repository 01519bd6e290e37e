"""How a unit can strike a foe in this turn, from where it stands or after a walk: "move and attack"."""

from typing import NamedTuple

from common.tactics.ability import Ability, Context, Forecast
from common.tactics.battle import Battle, Order
from common.tactics.grid import Cell, distance
from common.tactics.reach import Threat, orders_for, stands, strikes_of, walk_of
from common.tactics.unit import Unit


class Attack(NamedTuple):
    ability: Ability
    aim: Cell
    path: tuple[Cell, ...]
    """From the unit's cell to the one that it strikes from. One cell, if it need not move."""
    forecast: Forecast
    """Of the blow, once the unit is at the end of the path."""
    orders: list[Order]


def attacks_on(battle: Battle, unit: Unit, foe: Unit) -> list[Attack]:
    """The best way to hit `foe` with each ability that can, the best first. Empty unless it is `unit`'s turn.

    The best does most good. Among equals it needs no move, or else ends in cover, under the fewest
    threats, and after the shortest walk, in that order.
    """
    if foe.team == unit.team or not foe.standing:
        return []
    walk, grid = walk_of(battle, unit), battle.grid
    # A step on to the goal ends the battle, and leaves no time for a blow.
    places = [place for place in stands(battle, unit) if not battle.objective.wins_at(unit, place)]
    threats = [Threat(battle, other, unit) for other in battle.foes_of(unit)]
    found = []
    for strike in strikes_of(battle, unit):
        origins = places if walk and walk.cost + strike.cost <= unit.mp else [unit.cell]
        contexts = (
            Context(battle, unit, aim, origin)
            for aim in sorted(grid.around(foe.cell, strike.spread), key=lambda aim: distance(aim, foe.cell))
            for origin in origins
            if distance(origin, aim) <= strike.row.max_range
        )
        worths = {it: strike.forecast(it).worth(unit) for it in contexts if strike.test(it)}
        if not worths:
            continue
        most = max(worths.values())
        best = min(
            (context for context, worth in worths.items() if worth == most),
            key=lambda it: (
                it.origin != unit.cell,
                -grid.ground(it.origin).cover,
                sum(it.origin in threat for threat in threats),
                len(battle.path_to(unit, it.origin)),
            ),
        )
        orders = orders_for(battle, unit, best.origin, strike, best.cell)
        attack = Attack(strike, best.cell, battle.path_to(unit, best.origin), strike.forecast(best), orders)
        found.append(((-most, strike.cost), attack))
    return [attack for _, attack in sorted(found, key=lambda pair: pair[0])]
