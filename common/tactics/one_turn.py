"""The `novice` and `average` players. They see one turn ahead, through the same `test` as the menu."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from common.tactics.ability import Ability, Context
from common.tactics.battle import Battle, Order
from common.tactics.effects.damage import Strike
from common.tactics.formula import blow
from common.tactics.grid import CUT_OFF, Cell, distance
from common.tactics.reach import orders_for, stands, strikes_of, walk_of
from common.tactics.turns import ground_harm
from common.tactics.unit import Unit

_THRIFT = 0.4
"""What an MP is worth, in HP of damage dealt."""
_SAFE_DISTANCE = 4
_OUT_OF_HARM = 12
_MOST_TARGETS = 8
# What a cell's ground is worth, in cells of distance from where the unit would like to be.
_COVER = 1.5
_HAZARD = 20.0


class Whims(NamedTuple):
    """How far chance may lead a player from the best."""

    of_action: float
    """In HP of damage dealt."""
    of_place: float
    """In cells."""


AVERAGE = Whims(1.5, 0.9)
NOVICE = Whims(25, 6)


class Option(NamedTuple):
    worth: float
    ability: Ability
    context: Context


def plan(battle: Battle, unit: Unit, rolls: Random, whims: Whims = AVERAGE) -> list[Order]:
    """Perhaps a move, then the action that is worth most."""
    places = places_for(battle, unit)
    if battle.objective.goals and (won := [it for it in places if battle.objective.wins_at(unit, it)]):
        return orders_for(battle, unit, won[0])
    errand = _errand(battle, unit, places)
    places, roll, spread = errand or places, rolls.random, whims.of_place
    # Of the places that an action works from, it takes the one most nearly at a safe distance.
    unease = {
        place: abs(gap - _SAFE_DISTANCE) + roll() * spread
        for place, gap in zip(places, gaps(battle, places, _cells(battle.foes_of(unit))), strict=True)
    }
    if unit.cell in unease:
        unease[unit.cell] -= 0.5
    for place in places if battle.grid.has_ground else ():
        ground = battle.grid.ground(place)
        unease[place] += _HAZARD * bool(ground.damage) - _COVER * ground.cover
    if found := list(options(battle, unit, sorted(places, key=unease.__getitem__))):
        _, ability, context = max(found, key=lambda it: it.worth + roll() * whims.of_action)
        return orders_for(battle, unit, context.origin, ability, context.cell)
    if errand or unit.stance != "charge":
        return orders_for(battle, unit, errand[0] if errand else unit.cell)
    return orders_for(battle, unit, _approach(battle, unit, places, rolls))


def places_for(battle: Battle, unit: Unit) -> list[Cell]:
    """Where its stance lets it act from, starting with its own cell."""
    return [unit.cell] if unit.stance == "hold" else stands(battle, unit)


def options(battle: Battle, unit: Unit, places: list[Cell]) -> Iterator[Option]:
    """Each action that does more good than harm, from the first of `places` that suits it."""
    walk, on_guard = walk_of(battle, unit), unit.stance == "guard"
    # Where it will burn whatever it does, that is no reason to do nothing.
    anyway = max(_ground_worth(battle, unit, it) for it in places) if battle.grid.has_ground else 0
    for ability in battle.abilities_of(unit):
        if not ability.ENDS_TURN or not ability.is_ready(unit):
            continue
        can_walk = walk and walk.cost + ability.cost <= unit.mp
        origins = places if can_walk and (not on_guard or isinstance(ability, Strike)) else [unit.cell]
        reach, cost = unit.stats.move + ability.row.max_range, ability.cost * _THRIFT
        for aim in ability.aims(Context(battle, unit, origins[0], origins[0])):
            if distance(aim, unit.cell) > reach:
                continue
            best, most = None, 0.0
            for context in _vantages(ability, battle, unit, aim, origins):
                worth = ability.forecast(context).worth(unit) - anyway - cost
                if worth > most:
                    best, most = context, worth
            if best:
                yield Option(most, ability, best)


def gaps(battle: Battle, places: Sequence[Cell], targets: Sequence[Cell]) -> list[int]:
    """The walk from each place to its nearest target. Where there is no way, nearer is still better."""
    walks = [map(battle.grid.walks_from(it).__getitem__, places) for it in nearest(targets, places[0])]
    return list(map(min, *walks) if len(walks) > 1 else walks[0]) if walks else [0] * len(places)


def nearest(targets: Iterable[Cell], cell: Cell) -> list[Cell]:
    """The few that a unit there takes notice of."""
    return sorted(targets, key=lambda target: distance(target, cell))[:_MOST_TARGETS]


def _cells(units: list[Unit]) -> list[Cell]:
    return [unit.cell for unit in units]


def _ground_worth(battle: Battle, unit: Unit, place: Cell) -> float:
    return sum(harm.worth(unit) for harm in ground_harm(battle.grid, unit, place, unit.hp))


def _vantages(ability: Ability, battle: Battle, unit: Unit, aim: Cell, origins: list[Cell]) -> list[Context]:
    """The first origin that it works from, outside its area if it can be. Or all, where they differ."""
    (x, y), area, furthest = aim, ability.spread, ability.row.max_range
    found: list[Context] = []
    for origin in origins:
        if -furthest <= origin[0] - x <= furthest and -furthest <= origin[1] - y <= furthest:
            outside = not area or distance(origin, aim) > area
            wanted = outside or not found or ability.depends_on_origin
            if wanted and ability.test(context := Context(battle, unit, aim, origin)):
                if outside and not ability.depends_on_origin:
                    return [context]
                found.append(context)
    return found


def _errand(battle: Battle, unit: Unit, places: list[Cell]) -> list[Cell]:
    """The few places that serve the objective, best first, where that matters more than fighting."""
    if unit.team != "ally" or unit.summoner or unit.stance != "charge":
        return []
    if battle.objective.goals:
        misses = gaps(battle, places, battle.objective.goals)
        if min(misses) >= min(misses[0], CUT_OFF):
            return []  # The way is barred, so it fights.
    elif unit.vital and any(it.team == "ally" and not it.vital for it in battle.standing):
        misses = [-min(gap, _OUT_OF_HARM) for gap in gaps(battle, places, _cells(battle.foes_of(unit)))]
    else:
        return []
    ranked = sorted(_bearable(battle, unit, places, misses), key=lambda pair: pair[1])
    return [
        place
        for place, miss in ranked
        if miss <= ranked[0][1] + 1 and miss <= max(ranked[0][1], misses[0] - 1)
    ]


def _approach(battle: Battle, unit: Unit, places: list[Cell], rolls: Random) -> Cell:
    """With nothing worth doing, it closes in on the foes that it can hurt, or else keeps its distance."""
    strikes, foes = strikes_of(battle, unit, cooling=True), battle.foes_of(unit)
    prey = [foe for foe in foes if any(blow(unit.stats, foe.stats, it.row).damage for it in strikes)]
    prey = [foe for foe in prey if foe.vital] or prey
    walks, wanted = gaps(battle, places, _cells(prey or foes)), _SAFE_DISTANCE
    if battle.objective.rounds and unit.team == "ally":
        wanted = _OUT_OF_HARM  # Time is on its side.
    elif prey:
        # From afar it stops where it can strike next turn. If that did not work, it comes right up.
        reach = unit.stats.move + max(it.row.max_range for it in strikes) - 1
        wanted = (
            reach if walks[0] > reach + 1 else max(max(it.row.min_range, it.spread + 1) for it in strikes)
        )
    misses = [abs(gap - wanted) + rolls.random() * 0.9 for gap in walks]
    return min(_bearable(battle, unit, places, misses), key=lambda pair: pair[1])[0]


def _bearable(
    battle: Battle, unit: Unit, places: list[Cell], misses: Sequence[float]
) -> list[tuple[Cell, float]]:
    """The places, each with its miss. It stops on harmful ground only where that is the one way on."""
    pairs, ground = list(zip(places, misses, strict=True)), battle.grid.ground
    if not battle.grid.has_ground:
        return pairs
    safe = [(place, miss) for place, miss in pairs if not ground(place).damage]
    best = min((int(miss) for _, miss in safe), default=CUT_OFF * 2)
    if best < int(misses[0]) or best <= int(min(misses)):
        return safe
    return [(place, miss) for place, miss in pairs if ground(place).damage < unit.hp] or pairs
