"""The controller of one battle. The same seed and orders always give the same events."""

from itertools import count, takewhile
from typing import NamedTuple

from common.balance import AbilityRow, Balance
from common.events import Damage, Defeated, End, Event, Outcome
from common.level import Level
from common.problems import refuse_fatal
from common.progression import ATTRIBUTES, Allocation, Party, Sheet
from common.tactics.ability import Ability, Context
from common.tactics.effects import EFFECTS
from common.tactics.effects.wait import Wait
from common.tactics.events import Round
from common.tactics.grid import Cell, grid_of
from common.tactics.ledger import Ledger
from common.tactics.placement import Placement
from common.tactics.roster import Roster
from common.tactics.stats import Stats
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


class Battle:
    def __init__(self, level: Level, balance: Balance, party: Party | None = None, *, seed: int = 0) -> None:
        """Raises `InputError` if the map cannot be played."""
        self.party = party or Party()
        self.seed = seed
        self.round = 0
        self.outcome: Outcome = "running"
        self.abilities: list[Ability] = []
        """Each one's `id` is its place here, which is its row's place in the table."""
        self.units: list[Unit] = []
        """In the map's order, then the summons. The fallen stay."""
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
        self.adopt(level, balance)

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
            blocked = {foe.cell for foe in self.foes_of(unit)}
            self._paths[unit] = self.grid.explore(unit.cell, unit.stats.move, blocked)
        return self._paths[unit]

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
        unit, origin, cost = self._stride
        unit.cell, unit.mp, self._stride = origin, unit.mp + cost, None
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
        roster = Roster.of(level, balance)
        refuse_fatal(roster.problems)
        self.level, self.balance, self.grid = level, balance, grid_of(level.terrain)
        self._register_abilities()
        self._stride = None
        self._muster(roster.placements)
        self._ledger.enrol(self.units, balance)
        for unit in self.units:
            self._refit(unit)
        self._advance()

    # What effects ask of the battle.

    def walk(self, unit: Unit, cell: Cell, cost: int) -> None:
        self._stride = _Stride(unit, unit.cell, cost)
        unit.cell = cell

    def wound(self, attacker: Unit, target: Unit, damage: int) -> list[Event]:
        target.hp = max(target.hp - damage, 0)
        events: list[Event] = [Damage(attacker.name, target.name, damage)]
        if not target.standing:
            events += [Defeated(target.name), *self._ledger.award(attacker, target, self.balance)]
        return events

    def summon(self, summoner: Unit, kind: str, cell: Cell) -> Unit:
        taken = {plain_name(unit.name) for unit in self.units}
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
        if ability.ENDS_TURN:
            self._stride = None
            self.waiting.remove(unit)
        return self._advance()

    def _advance(self) -> list[Event]:
        self.standing = [unit for unit in self.units if unit.standing]
        standing = set(self.standing)
        self.waiting = [unit for unit in self.waiting if unit in standing]
        teams = {unit.team for unit in self.standing}
        events: list[Event] = []
        if self.outcome == "running" and len(teams) < 2:
            self.outcome, self.waiting = "lost" if "enemy" in teams else "won", []
            events = self._ledger.check_levels(self.balance)
        elif self.outcome == "running" and not self.waiting:
            self.round, self.waiting = self.round + 1, by_initiative(self.standing)
            events = [Round(self.round, tuple(unit.name for unit in self.waiting))]
        self._settle()
        return events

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

    def _muster(self, placements: tuple[Placement, ...]) -> None:
        """Field the map's units, and keep those already in play whose objects are still there."""
        known = {(unit.placement.id, unit.kind): unit for unit in self.units if unit.placement}
        placed = []
        for placement in placements:
            unit = known.get((placement.id, placement.kind))
            if unit is None:
                stats = Stats.of(placement.kind, self.balance, placement.own)
                unit = Unit("", placement.kind, placement.team, placement.cell, stats, stats.hp, stats.mp)
            elif (unit.placement and unit.placement.cell != placement.cell) or not self.grid.is_floor(
                unit.cell
            ):
                unit.cell = placement.cell
            unit.name, unit.team, unit.placement = placement.name, placement.team, placement
            placed.append(unit)
        standing = [unit for unit in placed if unit.standing]
        if len({unit.cell for unit in standing}) < len(standing):
            for unit, placement in zip(placed, placements, strict=True):
                unit.cell = placement.cell
        cells, names = {unit.cell for unit in standing}, {plain_name(unit.name) for unit in placed}
        self.units = placed + [
            unit
            for unit in self.units
            if unit.summoner in placed
            and unit.kind in self.balance.units
            and unit.name not in names
            and unit.cell not in cells
            and self.grid.is_floor(unit.cell)
        ]

    def _refit(self, unit: Unit) -> None:
        sheet, own = self.sheet(unit), unit.placement.own if unit.placement else None
        unit.points = sheet.allocation if sheet else None
        unit.refit(Stats.of(unit.kind, self.balance, own, unit.points))
