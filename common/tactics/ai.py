"""A player for either team. It sees one turn ahead, through the same `test` and `execute` as the menu."""

from collections.abc import Iterator
from random import Random

from common.events import Event
from common.tactics.ability import Ability, Context, Forecast
from common.tactics.battle import Battle, Order
from common.tactics.effects.wait import Wait
from common.tactics.formula import blow
from common.tactics.grid import Cell, distance
from common.tactics.reach import stands, strikes_of, walk_of
from common.tactics.unit import Unit

ROUND_CAP = 60
"""A battle between two AIs that is still running after this round is a draw."""

# Its taste, in HP of damage dealt.
_FINISHING = 6.0
_WEAKEST_FIRST = 2.0
_FRIENDLY_FIRE = 1.5
_HEALING = 1.4
_SUMMONING = 0.5
_THRIFT = 0.4
_WHIM = 1.5

_SAFE_DISTANCE = 4
_CUT_OFF = 100_000


def plan_turn(battle: Battle, attempt: int = 0) -> list[Order]:
    """The orders for the unit whose turn it is: perhaps a move, then an action.

    Its whims follow from the battle's seed. Another `attempt` has others.
    """
    unit = battle.ready[0]
    # A stream for each turn: what one unit does must not reshuffle every later choice.
    whim = Random(f"{battle.seed}:{attempt}:{battle.round}:{unit.name}")
    places = stands(battle, unit)
    gaps = _gaps(battle, places, battle.foes_of(unit))
    # Of the places that an action works from, it takes the one most nearly at a safe distance.
    unease = {
        place: abs(gap - _SAFE_DISTANCE) + whim.random() * 0.9
        for place, gap in zip(places, gaps, strict=True)
    }
    unease[unit.cell] -= 0.5
    options = list(_options(battle, unit, sorted(places, key=unease.__getitem__)))
    if options:
        _, ability, context = max(options, key=lambda option: option[0] + whim.random() * _WHIM)
        place, action = context.origin, Order(unit, ability, context.cell)
    else:
        place = _approach(battle, unit, places, whim)
        action = Order(unit, next(it for it in battle.abilities_of(unit) if isinstance(it, Wait)), place)
    walk = walk_of(battle, unit)
    return [Order(unit, walk, place), action] if walk and place != unit.cell else [action]


def take_turn(battle: Battle, attempt: int = 0) -> list[Event]:
    return [event for order in plan_turn(battle, attempt) for event in battle.play(order)]


def play_out(battle: Battle, attempt: int = 0) -> list[Event]:
    """Play both teams to the end. If the outcome is then still `running`, it is a draw."""
    events = []
    while battle.outcome == "running" and battle.round <= ROUND_CAP:
        events += take_turn(battle, 0 if battle.foes_turn else attempt)
    return events


def _options(battle: Battle, unit: Unit, places: list[Cell]) -> Iterator[tuple[float, Ability, Context]]:
    """Each action that does more good than harm, from the first of `places` that suits it."""
    walk = walk_of(battle, unit)
    for ability in battle.abilities_of(unit):
        if not ability.ENDS_TURN or ability.cost > unit.mp:
            continue
        origins = places if walk and walk.cost + ability.cost <= unit.mp else [unit.cell]
        for aim in ability.aims(Context(battle, unit, origins[0], origins[0])):
            if context := _vantage(ability, battle, unit, aim, origins):
                worth = _worth(ability.forecast(context), battle, context) - ability.cost * _THRIFT
                if worth > 0:
                    yield worth, ability, context


def _vantage(ability: Ability, battle: Battle, unit: Unit, aim: Cell, origins: list[Cell]) -> Context | None:
    """The first origin that the ability works from, outside its own area if there is one such."""
    (x, y), row, inside = aim, ability.row, None
    furthest = row.max_range
    for origin in origins:
        if -furthest <= origin[0] - x <= furthest and -furthest <= origin[1] - y <= furthest:
            outside = not row.area or distance(origin, aim) > row.area
            if (outside or not inside) and ability.test(context := Context(battle, unit, aim, origin)):
                if outside:
                    return context
                inside = context
    return inside


def _worth(forecast: Forecast, battle: Battle, context: Context) -> float:
    worth = 0.0
    for hit in forecast.hits:
        dealt = min(hit.damage, hit.target.hp)
        harm = dealt + _WEAKEST_FIRST * dealt / hit.target.hp + _FINISHING * hit.lethal
        worth += -_FRIENDLY_FIRE * harm if hit.target.team == context.unit.team else harm
    for friend, amount in forecast.cures:
        worth += _HEALING * amount * (1.5 - friend.hp / friend.stats.hp)
    if forecast.summons:
        row = battle.balance.units[forecast.summons]
        worth += _SUMMONING * ((row.battle_hp or row.hp) + row.atk + row.def_)
    return worth


def _gaps(battle: Battle, places: list[Cell], foes: list[Unit]) -> list[int]:
    """The walk from each place to its nearest foe. Where there is no way, nearer is still better."""
    nearest = sorted(foes, key=lambda foe: distance(foe.cell, places[0]))[:8]
    walks = []
    for foe in nearest:
        steps = battle.grid.steps_from(foe.cell)
        walks.append([steps.get(place) or _CUT_OFF + distance(place, foe.cell) for place in places])
    return list(map(min, zip(*walks, strict=True)))


def _approach(battle: Battle, unit: Unit, places: list[Cell], whim: Random) -> Cell:
    """With nothing worth doing, it closes in on the foes that it can hurt, or else keeps its distance."""
    strikes, foes = strikes_of(battle, unit), battle.foes_of(unit)
    prey = [foe for foe in foes if any(blow(unit.stats, foe.stats, it.row).damage for it in strikes)]
    gaps, wanted = _gaps(battle, places, prey or foes), _SAFE_DISTANCE
    if prey:
        # From afar it stops where it can strike next turn. If that did not work, it comes right up.
        reach = unit.stats.move + max(it.row.max_range for it in strikes) - 1
        wanted = (
            reach if gaps[0] > reach + 1 else max(max(it.row.min_range, it.row.area + 1) for it in strikes)
        )
    misses = [abs(gap - wanted) + whim.random() * 0.9 for gap in gaps]
    return places[misses.index(min(misses))]
