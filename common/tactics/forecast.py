"""Exactly what an ability will do. The screen shows it, the AI weighs it, and `execute` applies it."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple, Self

from common.tactics.changes import Change, Cure, Hit, Push, Summoning, Walk
from common.tactics.grid import Cell
from common.tactics.unit import Unit


class _Digest(NamedTuple):
    hits: tuple[Hit, ...] = ()
    cures: tuple[Cure, ...] = ()
    path: tuple[Cell, ...] = ()
    summons: str = ""


class Forecast(_Digest):
    """Made by `Forecast.of(changes)`. Its four fields pick out the commonest of them."""

    @classmethod
    def of(cls, changes: Iterable[Change]) -> Self:
        changes = tuple(changes)
        hits, cures, summons = [], [], ""
        path: tuple[Cell, ...] = ()
        for change in changes:
            if isinstance(change, Hit):
                hits.append(change)
            elif isinstance(change, Cure):
                cures.append(change)
            elif isinstance(change, Walk):
                path = change.path
            elif isinstance(change, Summoning):
                summons = change.kind
        forecast = cls(tuple(hits), tuple(cures), path, summons)
        forecast.changes = changes
        return forecast

    @cached_property
    def changes(self) -> tuple[Change, ...]:
        """In the order in which they happen."""
        return (*self.hits, *self.cures)

    def hp_after(self, unit: Unit) -> int:
        return hp_after(unit, self.changes)

    def cell_after(self, unit: Unit) -> Cell:
        moves = (it for it in reversed(self.changes) if isinstance(it, Walk | Push) and it.target is unit)
        return next((move.path[-1] for move in moves), unit.cell)

    def worth(self, unit: Unit) -> float:
        worth = 0.0
        for change in self.changes:  # Not `sum`, which rounds differently from one Python to the next.
            worth += change.worth(unit)
        return worth


def hp_after(unit: Unit, changes: Iterable[Change]) -> int:
    return max(unit.hp + sum(change.hp for change in changes if change.target is unit), 0)
