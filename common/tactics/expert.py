"""The `expert` player. It tries a shortlist of turns on copies of the battle, and plays each some way on.

Both sides are played there by the average player, with rolls of the expert's own. The worse half of the
shortlist is dropped after each pass, until the budget is spent.
"""

from collections.abc import Generator, Iterator
from math import ceil, log2
from random import Random

from common.tactics import one_turn
from common.tactics.battle import Battle, Order
from common.tactics.formula import blow
from common.tactics.grid import CUT_OFF, Cell, distance
from common.tactics.reach import orders_for, strikes_of, walk_of
from common.tactics.unit import Unit
from common.vocabulary import Team

BUDGET = 260
"""The most turns that it plays in its head for one of its own."""

_MOST_UNITS = 3
_MOST_PLANS = 12
_MOST_TURNS_AHEAD = 12
_FURTHER = 2
"""The turns that it looks beyond one round."""
_MOST_FEARED = 12

# What it values, in HP.
_VICTORY = 60.0
_ALIVE = 3.0
_STRENGTH = 1.0
_MP = 0.4
_VITAL = 3.0
_STEP_TO_GOAL = 2.0
_IMPATIENCE = 0.5
"""Added to the average player's choice for each round with nobody hurt, so that it cannot wait for ever."""

_Plan = tuple[Order, ...]


def think(battle: Battle, rolls: Random, budget: int = BUDGET) -> Generator[None, None, list[Order]]:
    """Yields after each small piece of work, and returns its orders. The battle must not change meanwhile."""
    team = battle.ready[0].team
    usual = tuple(one_turn.plan(battle, battle.ready[0], rolls))
    priors: dict[_Plan, float] = {}
    for unit in battle.ready[:_MOST_UNITS]:
        yield
        for plan, prior in _shortlist(battle, unit, rolls):
            priors[plan] = max(prior, priors.get(plan, prior))
            yield
    plans = list(dict.fromkeys((usual, *sorted(priors, key=lambda plan: -priors[plan]))))[:_MOST_PLANS]
    ahead = min(len(battle.standing) + _FURTHER, _MOST_TURNS_AHEAD)
    lean = _IMPATIENCE * (battle.round - battle.last_wound) + 0.01
    totals = dict.fromkeys(plans, 0.0)
    while len(plans) > 1 and (affordable := budget // (ahead * len(plans))):
        for _ in range(max(affordable // ceil(log2(len(plans))), 1)):
            seed = rolls.random()  # The same luck for each plan, so that they differ by merit.
            for plan in plans:
                totals[plan] += (yield from _try(battle, plan, team, Random(seed), ahead)) + lean * (
                    plan is usual
                )
            budget -= ahead * len(plans)
        plans = sorted(plans, key=lambda plan: -totals[plan])[: ceil(len(plans) / 2)]
    return list(plans[0])


def _shortlist(battle: Battle, unit: Unit, rolls: Random) -> Iterator[tuple[_Plan, float]]:
    """Turns worth trying, each with a first guess at its worth."""
    places = one_turn.places_for(battle, unit)
    danger = _danger(battle, unit, places)
    targets = battle.objective.goals if unit.team == "ally" else ()
    gaps = dict(
        zip(
            places,
            one_turn.gaps(battle, places, targets or [it.cell for it in battle.foes_of(unit)]),
            strict=True,
        )
    )
    bold = sorted(places, key=lambda place: (danger[place], gaps[place]))
    shy = sorted(places, key=lambda place: (danger[place], -gaps[place]))
    yield tuple(one_turn.plan(battle, unit, rolls)), _VICTORY
    for order in bold, shy:
        seen: dict[str, int] = {}
        for worth, ability, context in sorted(
            one_turn.options(battle, unit, order), key=lambda it: -it.worth
        ):
            seen[ability.name] = rank = seen.get(ability.name, 0) + 1
            if rank <= 3:
                plan = orders_for(battle, unit, context.origin, ability, context.cell)
                yield tuple(plan), 10 + (worth - danger[context.origin] / 2) / rank - rank
    for place in (bold[0], shy[0], unit.cell) if unit.stance == "charge" else (unit.cell,):
        yield tuple(orders_for(battle, unit, place)), 10 - danger[place] / 4


def _danger(battle: Battle, unit: Unit, places: list[Cell]) -> dict[Cell, float]:
    """About what it would suffer at each place, if every foe that could get at it did."""
    grid = battle.grid
    danger = {place: float(grid.ground(place).damage) for place in places}
    for foe in sorted(battle.foes_of(unit), key=lambda foe: distance(foe.cell, unit.cell))[:_MOST_FEARED]:
        steps, stride = (
            grid.walks_from(foe.cell),
            foe.stats.move * (foe.stance != "hold" and bool(walk_of(battle, foe))),
        )
        strikes = [(stride + it.row.max_range + it.spread, it.row) for it in strikes_of(battle, foe)]
        for place in places:
            far, cover = steps[place] % CUT_OFF, grid.ground(place).cover
            blows = (blow(foe.stats, unit.stats, row, cover).damage for reach, row in strikes if far <= reach)
            danger[place] += max(blows, default=0)
    return danger


def _try(battle: Battle, plan: _Plan, team: Team, rolls: Random, turns: int) -> Generator[None, None, float]:
    trial = battle.fork()
    unit = trial.units[battle.units.index(plan[0].unit)]
    orders = [order._replace(unit=unit) for order in plan]
    soon = 0.0
    for left in reversed(range(turns)):
        for order in orders:
            trial.play(order)
        if left == _FURTHER or (left > _FURTHER and trial.outcome != "running"):
            soon = _allies_lead(trial)
        yield
        if trial.outcome != "running" or not left:
            break
        orders = one_turn.plan(trial, trial.ready[0], rolls)
    # The last turns are the average player's mistakes as much as this plan's, so they count for less.
    lead = (soon + _allies_lead(trial)) / 2
    # A win is better sooner, and a loss later.
    lead += {"won": 1, "lost": -1, "running": 0}[trial.outcome] * (_VICTORY + left)
    return lead if team == "ally" else -lead


def _allies_lead(battle: Battle) -> float:
    lead = sum(_value(unit) if unit.team == "ally" else -_value(unit) for unit in battle.standing)
    runners = [unit.cell for unit in battle.standing if unit.team == "ally" and not unit.summoner]
    if battle.objective.goals and runners:
        lead -= _STEP_TO_GOAL * min(*one_turn.gaps(battle, runners, battle.objective.goals), _VICTORY)
    return lead


def _value(unit: Unit) -> float:
    stats = unit.stats
    hp = min(unit.hp + sum(status.row.hp * status.turns for status in unit.statuses), stats.hp)
    value = max(hp, 0) + _ALIVE + _STRENGTH * (stats.atk + stats.weapon.atk) + _MP * unit.mp
    return value * _VITAL if unit.vital else value
