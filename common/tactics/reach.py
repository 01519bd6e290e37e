"""Where a unit can go and what it can hit: for the screen's overlays and for the AI."""

from common.tactics.ability import Ability, Context
from common.tactics.battle import Battle
from common.tactics.effects.damage import Strike
from common.tactics.effects.move import Move
from common.tactics.grid import Cell, distance
from common.tactics.unit import Unit


def walk_of(battle: Battle, unit: Unit) -> Move | None:
    """The ability that it moves with, if it has one and has not yet moved in this turn."""
    moves = (it for it in battle.abilities_of(unit) if isinstance(it, Move) and it.cost <= unit.mp)
    return None if battle.mover is unit else next(moves, None)


def strikes_of(battle: Battle, unit: Unit) -> list[Strike]:
    """The attacks that it has the MP for."""
    return [it for it in battle.abilities_of(unit) if isinstance(it, Strike) and it.cost <= unit.mp]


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


def threatened(battle: Battle, unit: Unit, leaving: Unit | None = None) -> set[Cell]:
    """Every cell that it could hurt in one turn, if its foes stay where they are.

    Its friends may make way for it, and so will `leaving`, a foe that is looking for somewhere safe.
    """
    cells: set[Cell] = set()
    blocked = {foe.cell for foe in battle.foes_of(unit) if foe is not leaving}
    origins = battle.grid.explore(unit.cell, unit.stats.move if walk_of(battle, unit) else 0, blocked)
    for strike in strikes_of(battle, unit):
        furthest = strike.row.max_range
        untried = set(battle.grid.around(unit.cell, unit.stats.move + furthest))
        # The furthest origins cover the most, which leaves little for the rest to try.
        for origin in reversed(origins):
            near = [aim for aim in untried if distance(aim, origin) <= furthest]
            for aim in near:
                if not strike.out_of_range(Context(battle, unit, aim, origin)):
                    untried.remove(aim)
                    cells.update(battle.grid.around(aim, strike.row.area))
    return cells
