"""An ability: a row of the table, and the effect that the row names."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import TYPE_CHECKING, ClassVar, NamedTuple, Protocol

from common.events import Event
from common.tactics.events import Used
from common.tactics.grid import Cell, Grid, distance
from common.text import Message, msg

if TYPE_CHECKING:
    from common.balance.ability_columns import AbilityColumns
    from common.tactics.unit import Unit

_NOT_ITS_TURN = msg("not its turn")
_NOT_KNOWN = msg("not one of its abilities")
_NO_MP = msg("not enough MP")
NO_FLOOR = msg("no floor there")
TOO_FAR = msg("too far")
OCCUPIED = msg("someone stands there")
_TOO_CLOSE = msg("too close")
_OUT_OF_SIGHT = msg("a wall is in the way")


class Controller(Protocol):
    """What an ability may know and ask of its battle."""

    abilities: list[Ability]
    standing: list[Unit]
    ready: list[Unit]
    grid: Grid

    @property
    def mover(self) -> Unit | None: ...
    def abilities_of(self, unit: Unit) -> tuple[Ability, ...]: ...
    def foes_of(self, unit: Unit) -> list[Unit]: ...
    def unit_at(self, cell: Cell) -> Unit | None: ...
    def paths(self, unit: Unit) -> dict[Cell, Cell]: ...
    def walk(self, unit: Unit, cell: Cell, cost: int) -> None: ...
    def wound(self, attacker: Unit, target: Unit, damage: int) -> list[Event]: ...
    def summon(self, summoner: Unit, kind: str, cell: Cell) -> Unit: ...
    def conclude(self, unit: Unit, ability: Ability, cell: Cell) -> list[Event]: ...


class Context(NamedTuple):
    """A unit aiming at a cell."""

    battle: Controller
    unit: Unit
    cell: Cell
    origin: Cell
    """Where it aims from: its own cell, or one that it is thinking of moving to."""

    def within(self, reach: int) -> list[Unit]:
        """The units that far from the cell or nearer, with this one at `origin`."""
        (x, y), found = self.cell, []
        for unit in self.battle.standing:
            column, row = self.origin if unit is self.unit else unit.cell
            if -reach <= column - x <= reach and -reach <= row - y <= reach:
                found.append(unit)
        return found


class Hit(NamedTuple):
    target: Unit
    damage: int

    @property
    def lethal(self) -> bool:
        return self.damage >= self.target.hp


class Cure(NamedTuple):
    target: Unit
    amount: int


class Forecast(NamedTuple):
    """Exactly what an ability will do. The screen shows it, the AI weighs it, and `execute` applies it."""

    hits: tuple[Hit, ...] = ()
    cures: tuple[Cure, ...] = ()
    path: tuple[Cell, ...] = ()
    summons: str = ""


class Ability(ABC):
    """A subclass is an effect. It says when it makes sense, what it will do, and then does it."""

    ENDS_TURN: ClassVar[bool] = True

    def __init__(self, name: str, row: AbilityColumns) -> None:
        self.name = name
        """The internal name, which files store. Players see the row's `name`."""
        self.row = row
        self.id = -1
        """Its place in the controller's array, once registered."""

    def register(self, controller: Controller) -> None:
        self.id = len(controller.abilities)
        controller.abilities.append(self)

    def test(self, context: Context) -> bool:
        """Whether it makes sense in `context`, and so belongs in the menu."""
        return self.why_not(context) is None

    def execute(self, context: Context) -> list[Event]:
        """Carry it out, and report what happened. Raises `ValueError` unless `test` passes."""
        battle, unit, cell, origin = context
        if (reason := self.why_not(context)) or origin != unit.cell:
            raise ValueError(f"{unit.name} cannot use {self.name} at {cell}: {reason or 'it is elsewhere'}")
        events: list[Event] = [Used(unit.name, self.name, cell), *self._apply(context)]
        unit.mp -= self.cost
        return events + battle.conclude(unit, self, cell)

    def why_not(self, context: Context) -> Message | None:
        battle, unit = context.battle, context.unit
        if unit not in battle.ready:
            return _NOT_ITS_TURN
        if self not in battle.abilities_of(unit):
            return _NOT_KNOWN
        return _NO_MP if unit.mp < self.cost else self._objection(context)

    @property
    def cost(self) -> int:
        return self.row.mp

    def out_of_range(self, context: Context) -> Message | None:
        """Why its row's range and line of sight do not cover the cell, whoever stands there."""
        grid, row, far = context.battle.grid, self.row, distance(context.origin, context.cell)
        if not grid.is_floor(context.cell):
            return NO_FLOOR
        if not row.min_range <= far <= row.max_range:
            return _TOO_CLOSE if far < row.min_range else TOO_FAR
        return _OUT_OF_SIGHT if row.needs_sight and not grid.sees(context.origin, context.cell) else None

    def aims(self, context: Context) -> Iterable[Cell]:
        """The cells that the AI should consider, for a unit that would like to stand at `origin`."""
        return ()

    @abstractmethod
    def forecast(self, context: Context) -> Forecast:
        """What `execute` would do, in a context where `test` passes."""

    @abstractmethod
    def _objection(self, context: Context) -> Message | None:
        """Why it makes no sense at this cell, if it does not."""

    @abstractmethod
    def _apply(self, context: Context) -> list[Event]:
        """Change the battle as `forecast` says."""
