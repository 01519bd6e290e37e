"""What only battles report. Units go by their unique names."""

from dataclasses import dataclass

from common.events import Event, Moved
from common.events import Summoned as Summoned
from common.tactics.grid import Cell

# What a `Damage` is `by`, where it is not a blow.
COLLISION = "collision"
STATUS = "status"
TERRAIN = "terrain"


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
class Looted(Event):
    """A fallen foe has left an item, which is in the party's bag."""

    NAME = "drop"
    REPORTED = ("item",)
    source: str
    item: str


@dataclass(frozen=True, slots=True)
class Offered(Event):
    """The answer to a script's `menu` line."""

    NAME = "menu"
    REPORTED = ("abilities",)
    abilities: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Pushed(Moved):
    """Its `source` is the unit that was pushed or pulled."""

    path: tuple[Cell, ...]


@dataclass(frozen=True, slots=True)
class Afflicted(Event):
    NAME = "status"
    REPORTED = ("source", "target", "status")
    source: str
    target: str
    status: str


@dataclass(frozen=True, slots=True)
class StatusActed(Event):
    """Comes before the `Damage` or `Heal` that a status causes as a turn begins."""

    target: str
    status: str


@dataclass(frozen=True, slots=True)
class Skipped(Event):
    NAME = "skipped"
    REPORTED = ("target", "status")
    target: str
    status: str


@dataclass(frozen=True, slots=True)
class Recovered(Event):
    """A status has run out."""

    target: str
    status: str


@dataclass(frozen=True, slots=True)
class Announced(Event):
    """A reinforcement is due at the start of the next round."""

    NAME = "announced"
    REPORTED = ("target", "x", "y")
    target: str
    x: int
    y: int


@dataclass(frozen=True, slots=True)
class Arrived(Event):
    NAME = "arrived"
    REPORTED = ("target", "x", "y")
    target: str
    x: int
    y: int


@dataclass(frozen=True, slots=True)
class Rewarded(Event):
    """An item that winning put in the party's bag."""

    NAME = "pickup"
    REPORTED = ("item",)
    item: str
