"""What a checkpoint keeps of a platform stage. Saves and input scripts hold it."""

from collections.abc import Mapping

from pydantic import Field, NonNegativeInt

from common.limits import MAX_OBJECTS, MAX_PIECES, MAX_SIGNALS
from common.tables import Id, Table


class Kept(Table):
    done: tuple[int, ...] = Field(default=(), max_length=MAX_OBJECTS + MAX_PIECES)
    """The objects that are used up, such as keys taken and doors unlocked. Broken cells are negative."""
    signals: tuple[Id, ...] = Field(default=(), max_length=MAX_SIGNALS)
    """Those that stay on."""
    carried: Mapping[Id, NonNegativeInt] = Field(default_factory=dict, max_length=MAX_OBJECTS)
