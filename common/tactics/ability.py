"""An ability: a row of the table, and the effect that the row names."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, NamedTuple, Protocol

from common.events import Event
from common.tactics.changes import Afflict, Change, Changeable
from common.tactics.changes import Cure as Cure
from common.tactics.changes import Hit as Hit
from common.tactics.events import Used
from common.tactics.forecast import Forecast as Forecast
from common.tactics.forecast import hp_after
from common.tactics.grid import Cell, Grid, distance
from common.tactics.pushing import Pushing
from common.tactics.shapes import SHAPES, is_straight
from common.tactics.turns import ground_harm
from common.text import Message, msg

if TYPE_CHECKING:
    from common.balance.ability_columns import AbilityColumns
    from common.balance.statuses import StatusRow
    from common.balance.units import UnitRow
    from common.tactics.unit import Unit

_NOT_ITS_TURN = msg("not its turn")
_NOT_KNOWN = msg("not one of its abilities")
_NO_MP = msg("not enough MP")
NO_FLOOR = msg("no floor there")
TOO_FAR = msg("too far")
OCCUPIED = msg("someone stands there")
_TOO_CLOSE = msg("too close")
_OUT_OF_SIGHT = msg("a wall is in the way")
_NOT_STRAIGHT = msg("not in a straight line")


class Rows(Protocol):
    """The sections of the balance table that an ability's row can name."""

    @property
    def units(self) -> Mapping[str, UnitRow]: ...
    @property
    def statuses(self) -> Mapping[str, StatusRow]: ...


class Controller(Changeable, Protocol):
    """What an ability may know and ask of its battle."""

    abilities: list[Ability]
    standing: list[Unit]
    ready: list[Unit]
    grid: Grid

    @property
    def balance(self) -> Rows: ...
    @property
    def mover(self) -> Unit | None: ...
    def abilities_of(self, unit: Unit) -> tuple[Ability, ...]: ...
    def foes_of(self, unit: Unit) -> list[Unit]: ...
    def unit_at(self, cell: Cell) -> Unit | None: ...
    def paths(self, unit: Unit) -> dict[Cell, Cell]: ...
    def path_to(self, unit: Unit, cell: Cell) -> tuple[Cell, ...]: ...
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


class Ability(ABC):
    """A subclass is an effect. It says when it makes sense, and what changes it then makes."""

    ENDS_TURN: ClassVar[bool] = True

    def __init__(self, name: str, row: AbilityColumns) -> None:
        self.name = name
        """The internal name, which files store. Players see the row's `name`."""
        self.row = row
        self.id = -1
        """Its place in the controller's array, once registered."""
        self.is_directed = row.shape in SHAPES
        """Whether it is a line or a cone, which takes only its direction from the cell aimed at."""
        self.spread = 0 if self.is_directed else row.area
        """How far round the cell aimed at it reaches."""
        self.depends_on_origin = self.is_directed or row.push != 0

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
        if self.cooldown:  # The end of this very turn takes one off.
            unit.cooldowns = {**unit.cooldowns, self.name: self.cooldown + 1}
        return events + battle.conclude(unit, self, cell)

    def why_not(self, context: Context) -> Message | None:
        battle, unit = context.battle, context.unit
        if unit not in battle.ready:
            return _NOT_ITS_TURN
        if self not in battle.abilities_of(unit):
            return _NOT_KNOWN
        if self.name in unit.cooldowns:
            return _resting(unit.cooldowns[self.name])
        return _NO_MP if unit.mp < self.cost else self._objection(context)

    @property
    def cost(self) -> int:
        return self.row.mp

    @property
    def cooldown(self) -> int:
        return self.row.cooldown

    def is_ready(self, unit: Unit) -> bool:
        """Whether the unit has the MP for it, and is not sitting out its cooldown."""
        return self.cost <= unit.mp and self.name not in unit.cooldowns

    def out_of_range(self, context: Context) -> Message | None:
        """Why its row's range and line of sight do not cover the cell, whoever stands there."""
        grid, row, far = context.battle.grid, self.row, distance(context.origin, context.cell)
        if not grid.is_floor(context.cell):
            return NO_FLOOR
        if not row.min_range <= far <= row.max_range:
            return _TOO_CLOSE if far < row.min_range else TOO_FAR
        if self.is_directed and not far:
            return _TOO_CLOSE
        if row.shape == "line" and not is_straight(context.origin, context.cell):
            return _NOT_STRAIGHT
        needs_sight = row.needs_sight or self.is_directed
        return _OUT_OF_SIGHT if needs_sight and not grid.sees(context.origin, context.cell) else None

    def cells(self, context: Context) -> list[Cell]:
        """The floor that it covers."""
        grid, row = context.battle.grid, self.row
        if self.is_directed:
            return SHAPES[row.shape](grid, context.origin, context.cell, row.min_range, row.max_range)
        return grid.around(context.cell, row.area)

    def caught(self, context: Context) -> list[Unit]:
        """The units in its cells."""
        if not self.is_directed:
            return context.within(self.spread)
        cells = set(self.cells(context))
        return [unit for unit in context.battle.standing if unit.cell in cells and unit is not context.unit]

    def aims(self, context: Context) -> Iterable[Cell]:
        """The cells that the AI should consider, for a unit that would like to stand at `origin`."""
        return ()

    def changes(self, context: Context) -> list[Change]:
        """What it does, in order, in a context where `test` passes. Asking changes nothing."""
        return []

    def forecast(self, context: Context) -> Forecast:
        """What `execute` would do: its changes, and what the ground does as the turn ends."""
        battle, unit, _, origin = context
        changes = self.changes(context)
        if self.ENDS_TURN and battle.grid.has_ground:
            changes = [*changes, *ground_harm(battle.grid, unit, origin, hp_after(unit, changes))]
        return Forecast.of(changes)

    def with_push_and_status(
        self, context: Context, targets: Sequence[Unit], changes: list[Change]
    ) -> list[Change]:
        """`changes`, and then its row's push and status for those of `targets` that are left standing."""
        (battle, unit, _, origin), row = context, self.row
        if row.push:
            pushing = Pushing(battle.grid, battle.standing, unit, origin, changes)
            changes = changes + pushing.push(targets, row.push, row.impact)
        if row.status:
            status = battle.balance.statuses[row.status]
            changes = [
                *changes,
                *(Afflict(it, row.status, status) for it in targets if hp_after(it, changes)),
            ]
        return changes

    @abstractmethod
    def _objection(self, context: Context) -> Message | None:
        """Why it makes no sense at this cell, if it does not."""

    def _apply(self, context: Context) -> list[Event]:
        return [
            event for change in self.changes(context) for event in change.apply(context.battle, context.unit)
        ]


def _resting(turns: int) -> Message:
    return msg("ready next turn") if turns == 1 else msg("ready in {turns} turns", turns=turns)
