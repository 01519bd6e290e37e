"""What only battles report. Units go by their unique names."""

from dataclasses import dataclass

from common.events import Event, Moved
from common.tactics.grid import Cell


@dataclass(frozen=True, slots=True)
class Round(Event):
    NAME = "round"
    REPORTED = ("order",)
    number: int
    order: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Walked(Moved):
    path: tuple[Cell, ...]
    """From the cell that it left to the cell that it reached."""


@dataclass(frozen=True, slots=True)
class Used(Event):
    """Comes before the events that an ability causes."""

    source: str
    ability: str
    cell: Cell


@dataclass(frozen=True, slots=True)
class Summoned(Event):
    NAME = "summoned"
    REPORTED = ("source", "target", "x", "y")
    source: str
    target: str
    x: int
    y: int


@dataclass(frozen=True, slots=True)
class Offered(Event):
    """The answer to a script's `menu` line."""

    NAME = "menu"
    REPORTED = ("abilities",)
    abilities: tuple[str, ...]
