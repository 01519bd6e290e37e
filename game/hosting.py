"""What every host of a scene needs: a seed, a fixed-step clock, and the scene's place in a window."""

import random
from dataclasses import dataclass

from common.measures import TICKS_A_SECOND
from game.scene import BATTLE_SCREEN

_LONGEST_FRAME = 0.1
"""Seconds. After a longer stall the game carries on rather than racing to catch up."""


def fresh_seed() -> int:
    """For play that was given none. It is short, since recordings show it."""
    return random.randrange(1_000_000)


class TickClock:
    """Turns the time between frames into whole ticks, at the same pace on any display."""

    def __init__(self) -> None:
        self.blend = 0.0
        """The fraction of a tick that has passed since the last one."""

    def advance(self, seconds: float, speed: float = 1.0) -> int:
        """How many ticks to run, `seconds` after the last call."""
        ticks, self.blend = divmod(self.blend + min(seconds, _LONGEST_FRAME) * speed * TICKS_A_SECOND, 1)
        return int(ticks)


@dataclass(frozen=True, slots=True)
class Fit:
    """A scene centred in a window at the largest whole scale, or shrunk if the window is too small.

    A battle has twice the pixels of the other scenes, so it goes by halves and fills the same box.
    """

    scale: float
    box: tuple[int, int, int, int]
    """Left, top, width and height, in the window's pixels."""

    @classmethod
    def of(cls, scene: tuple[int, int], window: tuple[int, int], *, fills: bool = False) -> "Fit":
        """One that `fills` takes all the room that keeps its shape."""
        room = min(max(1, window[0]) / scene[0], max(1, window[1]) / scene[1])
        step = 0.5 if scene == BATTLE_SCREEN else 1
        scale = room if fills or room < 1 else room // step * step
        width, height = round(scene[0] * scale), round(scene[1] * scale)
        return cls(scale, ((window[0] - width) // 2, (window[1] - height) // 2, width, height))

    def to_scene(self, x: float, y: float) -> tuple[int, int]:
        return int((x - self.box[0]) // self.scale), int((y - self.box[1]) // self.scale)
