"""A stage at one tick, but for its enemies. Immutable, so a search branches on it at no cost."""

from enum import Enum, auto
from typing import NamedTuple

from common.events import Event
from common.measures import pixels
from common.platformer.buttons import NO_BUTTONS, Buttons
from common.platformer.events import Cue
from common.platformer.movement import Motion
from common.platformer.progress import Progress

LONG_AGO = 1 << 30


class Stance(Enum):
    FREE = auto()
    LAUNCHED = auto()
    """Thrown upwards, in a rise that is not a jump."""
    CLIMBING = auto()
    RIDING = auto()
    """Held up by a moving floor, and by nothing else."""


class StageState(NamedTuple):
    motion: Motion
    progress: Progress = Progress()
    stance: Stance = Stance.FREE
    facing: int = 1
    since_swing: int = LONG_AGO
    attack_buffered: int = 0
    buttons: Buttons = NO_BUTTONS
    """Those that were held in this tick."""
    tick: int = 0
    events: tuple[Event, ...] = ()
    """What the devices did in this tick."""

    def having(self, progress: Progress, *events: Event) -> "StageState":
        return self._replace(progress=progress, events=self.events + events)

    def cued(self, sound: str, x: int, y: int) -> "StageState":
        return self.having(self.progress, Cue(sound, pixels(x), pixels(y))) if sound else self
