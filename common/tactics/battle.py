"""The controller of one battle. The same seed and orders always give the same events."""

from collections.abc import Mapping
from copy import copy
from itertools import count, takewhile
from typing import NamedTuple, Self

from common.balance import AbilityRow, Balance
from common.events import Damage, Defeated, End, Event, Outcome
from common.level import Level
from common.problems import refuse_fatal
from common.progression import ATTRIBUTES, Allocation, Party, Sheet
from common.skills import Skill
from common.tactics.ability import Ability, Context
from common.tactics.effects import EFFECTS
from common.tactics.effects.wait import Wait
from common.tactics.events import Announced, Arrived, Rewarded, Round, Skipped
from common.tactics.grid import Cell
from common.tactics.ground import battle_grid
from common.tactics.ledger import Ledger
from common.tactics.muster import free_cell, muster
from common.tactics.roster import Roster
from common.tactics.stats import Stats
from common.tactics.turns import begin_turn, end_turn
from common.tactics.unit import Unit, by_initiative
from common.text import Message, plain_name


class Order(NamedTuple):
    unit: Unit
    ability: Ability
    cell: Cell


class Spending(NamedTuple):
    """Points that a character spent in the middle of the battle."""

    unit: Unit
    points: Allocation


class _Stride(NamedTuple):
    unit: Unit
    origin: Cell
    cost: int
    cooldowns: Mapping[str, int]


class Battle:
    def __init__(
        self,
        level: Level,
        balance: Balance,
        party: Party | None = None,
        *,
        seed: int = 0,
        foe_skill: Skill = "average",
    ) -> None:
        """Raises `InputError` if the map cannot be played."""
        self.party = party or Party()
        self.seed = seed
        self.foe_skill = balance.foe_skill or foe_skill
        """Which AI plays the foes. A difficulty that names one has the last word."""
        self.round = 0
        self.last_wound = 0
        """The last round in which anyone lost HP."""
        self.outcome: Outcome = "running"
        self.abilities: list[Ability] = []
        """Each one's `id` is its place here, which is its row's place in the table."""
        self.units: list[Unit] = []
        """In the map's order, then summons and reinforcements as they came. The fallen stay."""
        self.coming: list[Unit] = []
        """The reinforcements that have not yet arrived."""
        self.standing: list[Unit] = []
        self.waiting: list[Unit] = []
        """Those yet to act in this round, in order of initiative."""
        self.ready: list[Unit] = []
        """Those who may act now: one foe, or any of the allies who are next in a row."""
        self.history: list[Order | Spending] = []
        """What the allies have done."""
        self._ledger = Ledger(self.party)
        self._stride: _Stride | None = None
        self._paths: dict[Unit, dict[Cell, Cell]] = {}
        self._repertoires: dict[tuple[str, ...], tuple[Ability, ...]] = {}
        self.opening = self._adopt(level, balance)
        """What happened before the first turn: the round's order, and any announcements."""

    # What there is to know.

    @property
    def mover(self) -> Unit | None:
        """The unit that has moved and not yet acted. Nobody else may go until it does."""
        return self._stride.unit if self._stride else None

    @property
    def foes_turn(self) -> bool:
        return bool(self.ready) and self.ready[0].team == "enemy"

    @property
    def characters(self) -> list[Unit]:
        """The units whose sheets are the party's."""
        return self._ledger.characters

    def sheet(self, unit: Unit) -> Sheet | None:
        return self._ledger.sheet(unit)

    def level_of(self, unit: Unit) -> int:
        return (self.sheet(unit) or unit.stats).level

    def unit_at(self, cell: Cell) -> Unit | None:
        return next((unit for unit in self.standing if unit.cell == cell), None)

    def unit_named(self, name: str) -> Unit | None:
        return next((unit for unit in self.units if plain_name(unit.name) == plain_name(name)), None)

    def foes_of(self, unit: Unit) -> list[Unit]:
        return [other for other in self.standing if other.team != unit.team]

    def ability(self, name: str) -> Ability | None:
        return next((ability for ability in self.abilities if ability.name == name), None)

    def abilities_of(self, unit: Unit) -> tuple[Ability, ...]:
        """Those in its list, and `wait` whether it is listed or not."""
        names = unit.stats.abilities
        if names not in self._repertoires:
            listed = tuple(filter(None, map(self.ability, names)))
            self._repertoires[names] = listed if self._wait in listed else (*listed, self._wait)
        return self._repertoires[names]

    def paths(self, unit: Unit) -> dict[Cell, Cell]:
        """The cells that a move of its could cross, each with the one before it. Foes bar the way."""
        if unit not in self._paths:
            blocked = [foe.cell for foe in self.foes_of(unit)]
            self._paths[unit] = self.grid.moves(unit.cell, unit.stats.move, blocked)
        return self._paths[unit]

    def path_to(self, unit: Unit, cell: Cell) -> tuple[Cell, ...]:
        """From the unit's cell to one of its `paths`."""
        came_from, path = self.paths(unit), [cell]
        while path[-1] != unit.cell:
            path.append(came_from[path[-1]])
        return tuple(reversed(path))

    def due(self, number: int) -> list[Unit]:
        """The reinforcements that should have arrived once that round has begun."""
        return [unit for unit in self.coming if unit.placement and unit.placement.round <= number]

    def context(self, unit: Unit, cell: Cell) -> Context:
        return Context(self, unit, cell, unit.cell)

    def menu(self, unit: Unit, cell: Cell) -> list[Ability]:
        """The context menu: the unit's abilities that make sense at `cell`."""
        context = self.context(unit, cell)
        return [ability for ability in self.abilities_of(unit) if ability.test(context)]

    def missing(self, unit: Unit, cell: Cell) -> list[tuple[Ability, Message]]:
        """The rest of its abilities, each with the reason."""
        context = self.context(unit, cell)
        return [(it, reason) for it in self.abilities_of(unit) if (reason := it.why_not(context))]

    def summary(self) -> End:
        units: dict[str, dict[str, float]] = {}
        for unit in self.units:
            sheet = self.sheet(unit) or Sheet(level=unit.stats.level)
            progress = {"level": sheet.level, "xp": sheet.xp, "points": sheet.unspent}
            units[unit.name] = {"x": unit.cell[0], "y": unit.cell[1], "hp": unit.hp, **progress}
        return End(self.outcome, units)

    # What a player, a script or the AI does.

    def play(self, order: Order) -> list[Event]:
        return order.ability.execute(self.context(order.unit, order.cell))

    def take_back(self) -> None:
        """Undo the move of a unit that has not yet acted."""
        if self._stride is None:
            return
        unit, origin, cost, cooldowns = self._stride
        unit.cell, unit.mp, self._stride = origin, unit.mp + cost, None
        unit.cooldowns = cooldowns
        if unit.team == "ally":
            del self.history[max(at for at, step in enumerate(self.history) if isinstance(step, Order))]
        self._settle()

    def apply_points(self) -> None:
        """Pick up points spent since the battle began. Speed counts from the next round."""
        for unit in self.characters:
            before, now = unit.points or Allocation(), self.party.sheet(unit.kind).allocation
            if now != before:
                spent = Allocation.of({key: max(now[key] - before[key], 0) for key in ATTRIBUTES})
                self.history.append(Spending(unit, spent))
                self._refit(unit)

    def adopt(self, level: Level, balance: Balance) -> None:
        """Carry on in an edited map or table. Units keep their wounds, and their cells where they can.

        Raises `InputError`, and changes nothing, if the edited map cannot be played.
        """
        self._adopt(level, balance)

    def fork(self) -> Self:
        """A copy to try orders on, with its own units in the same order. It earns the party nothing."""
        fork, twins = copy(self), {unit: copy(unit) for unit in (*self.units, *self.coming)}
        for twin in twins.values():
            twin.summoner = twin.summoner and twins[twin.summoner]
        fork.units, fork.coming, fork.standing, fork.waiting, fork.ready = (
            [twins[unit] for unit in units]
            for units in (self.units, self.coming, self.standing, self.waiting, self.ready)
        )
        fork.party, fork.history, fork._paths = Party(), [], {}
        fork._ledger = Ledger(fork.party)
        fork._stride = self._stride and self._stride._replace(unit=twins[self._stride.unit])
        return fork

    def _adopt(self, level: Level, balance: Balance) -> list[Event]:
        roster = Roster.of(level, balance)
        refuse_fatal(roster.problems)
        self.level, self.balance, self.grid = level, balance, battle_grid(level, balance)
        self._register_abilities()
        self._stride = None
        self.objective, self.reward = roster.briefing
        self.units, self.coming = muster(self.units, roster.placements, balance, self.grid)
        self.waiting = [unit for unit in self.waiting if unit in self.units]
        self._ledger.enrol((*self.units, *self.coming), balance)
        for unit in (*self.units, *self.coming):
            self._refit(unit)
        return self._advance()

    # What effects ask of the battle.

    def walk(self, unit: Unit, cell: Cell, cost: int) -> None:
        self._stride = _Stride(unit, unit.cell, cost, unit.cooldowns)
        unit.cell = cell

    def wound(
        self, attacker: Unit, target: Unit, damage: int, *, source: str = "", by: str = ""
    ) -> list[Event]:
        """The `attacker` earns any XP. `source` names the status or terrain that does it on its behalf."""
        target.hp = max(target.hp - damage, 0)
        if damage:
            self.last_wound = self.round
        if attacker.team != target.team:
            attacker.roused = target.roused = True
        events: list[Event] = [Damage(source or attacker.name, target.name, damage, by=by)]
        if not target.standing:
            events += [Defeated(target.name), *self._ledger.award(attacker, target, self.balance)]
            events += self._ledger.loot(target, self.seed, self.balance)
        return events

    def summon(self, summoner: Unit, kind: str, cell: Cell) -> Unit:
        taken = {plain_name(unit.name) for unit in (*self.units, *self.coming)}
        name = (
            kind if kind not in taken else next(f"{kind}{n}" for n in count(2) if f"{kind}{n}" not in taken)
        )
        stats = Stats.of(kind, self.balance)
        self.units.append(
            Unit(name, kind, summoner.team, cell, stats, stats.hp, stats.mp, None, summoner.master)
        )
        return self.units[-1]

    def conclude(self, unit: Unit, ability: Ability, cell: Cell) -> list[Event]:
        """What follows every ability: the next turn, the next round, or the end and its level check."""
        if unit.team == "ally":
            self.history.append(Order(unit, ability, cell))
        events = []
        if ability.ENDS_TURN:
            self._stride = None
            events = self._end_turn(unit)
        return events + self._advance()

    def _advance(self) -> list[Event]:
        """Go on until someone can act, or the battle is over."""
        events: list[Event] = []
        while True:
            self.standing = [unit for unit in self.units if unit.hp > 0]
            self.waiting = [unit for unit in self.waiting if unit.hp > 0]
            if self.outcome == "running":
                self.outcome = self.objective.outcome(self)
                if self.outcome != "running":
                    events += self._finish()
                elif not self.waiting:
                    events += self._begin_round()
                    continue  # Whoever has arrived may be on the goal.
            self._settle()
            if not (begun := self._begin_turns()):
                return events
            events += begun

    def _begin_round(self) -> list[Event]:
        self.round += 1
        arrivals: list[Event] = []
        for unit in self.due(self.round):
            if cell := free_cell(self.grid, unit.cell, {other.cell for other in self.standing}):
                unit.cell = cell
                self.coming.remove(unit)
                self.units.append(unit)
                self.standing.append(unit)
                arrivals.append(Arrived(unit.name, *cell))
        self.waiting = by_initiative(self.standing)
        announced = (Announced(unit.name, *unit.cell) for unit in self.due(self.round + 1))
        return [Round(self.round, tuple(unit.name for unit in self.waiting)), *arrivals, *announced]

    def _begin_turns(self) -> list[Event]:
        """Allies who may act in any order begin their turns together."""
        events: list[Event] = []
        for unit in self.ready:
            is_new, unit.last_round = unit.last_round < self.round, self.round
            if is_new and unit.statuses:
                begun = begin_turn(self, unit, {other.name: other for other in self.units})
                events += begun + (self._end_turn(unit) if begun and isinstance(begun[-1], Skipped) else [])
        return events

    def _end_turn(self, unit: Unit) -> list[Event]:
        self.waiting.remove(unit)
        return end_turn(self, unit, self.grid)

    def _finish(self) -> list[Event]:
        self.waiting, self._stride = [], None
        won = self.party.claim_reward(self.reward) if self.outcome == "won" else ()
        if self.outcome == "won":
            self._ledger.welcome_companions()
        return [*map(Rewarded, won), *self._ledger.check_levels(self.balance)]

    def _settle(self) -> None:
        self._paths.clear()
        if self._stride:
            self.ready = [self._stride.unit]
        else:
            self.ready = list(takewhile(lambda unit: unit.team == "ally", self.waiting)) or self.waiting[:1]

    def _register_abilities(self) -> None:
        self.abilities = []
        self._repertoires.clear()
        for name, row in self.balance.abilities.items():
            EFFECTS[row.effect](name, row).register(self)
        if not any(isinstance(ability, Wait) for ability in self.abilities):
            Wait("wait", AbilityRow(name="Wait", name_es="Esperar", effect="wait")).register(self)
        waits = [ability for ability in self.abilities if isinstance(ability, Wait)]
        self._wait = next((ability for ability in waits if ability.name == "wait"), waits[0])

    def _refit(self, unit: Unit) -> None:
        sheet, own = self.sheet(unit), unit.placement.own if unit.placement else None
        unit.points = sheet.allocation if sheet else None
        unit.vital = unit.placement is not None and self.objective.is_vital(unit.placement)
        rows = self.balance.statuses
        unit.set_statuses(it._replace(row=rows[it.id]) for it in unit.statuses if it.id in rows)
        unit.refit(Stats.of(unit.kind, self.balance, own, unit.points, self._ledger.opening_sheet(unit)))
