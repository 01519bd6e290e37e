"""A state from which the stage cannot be finished."""

from enum import Enum, auto
from typing import NamedTuple, Self

from common.analysis.routes.explorer import Arrival
from common.measures import pixels
from common.platformer.buttons import Buttons


class Cause(Enum):
    TRAP = auto()
    """Ground that he can leave neither for the goal nor for a restart, whatever he has done."""
    SHUT_IN = auto()
    """The same, once a timer has run out or in some states only."""
    WRONG_DOOR = auto()
    OPENED = auto()
    """He has opened or broken what he needed to stand on."""
    LEFT_BEHIND = auto()
    """There is no way back to a key or a switch."""
    CHECKPOINT = auto()
    """No restart from it can be finished."""
    BAD_SAVE = auto()
    """Some can, but it also saves a game that cannot."""
    FOE = auto()
    """A room shuts on him, and he cannot strike an enemy that keeps it shut."""
    FOE_FROM_HERE = auto()
    """He could have, from another part of the room."""


class DeadEnd(NamedTuple):
    cause: Cause
    position: tuple[int, int]
    """Of the hero's feet, in pixels."""
    inputs: tuple[Buttons, ...]
    """From the spawn to there, with no enemies. Empty if every way that was found wins the stage first."""
    thing: int | None = None
    """The id of the door, key, switch, checkpoint or enemy that is to blame."""

    @classmethod
    def at(cls, arrival: Arrival, cause: Cause, thing: int | None = None) -> Self:
        x, y = arrival.state.motion[:2]
        inputs = () if arrival.state.progress.won else inputs_to(arrival)
        return cls(cause, (pixels(x), pixels(y)), inputs, thing)


def inputs_to(arrival: Arrival) -> tuple[Buttons, ...]:
    return tuple(buttons for leg in arrival.chain() for buttons in leg.inputs)
