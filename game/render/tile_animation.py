"""Which frame an animated tile shows at a tick."""

import math
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass

from common.measures import TICKS_A_SECOND


@dataclass(frozen=True, slots=True, eq=False)
class TileAnimation:
    """`bounds` are the milliseconds at which each frame starts, and then that at which the last one ends."""

    tile_ids: tuple[int, ...]
    bounds: tuple[float, ...]

    @classmethod
    def of(cls, frames: Iterable[tuple[int, int]]) -> "TileAnimation":
        """As in Tiled, a frame of 0 ms is shown for ever."""
        tile_ids, bounds = [], [0.0]
        for tile_id, milliseconds in frames:
            tile_ids.append(tile_id)
            bounds.append(bounds[-1] + (milliseconds or math.inf))
            if not milliseconds:
                break
        return cls(tuple(tile_ids), tuple(bounds))


class Clock:
    """Tells which frame each animated tile shows, and notes when the first of those asked about changes."""

    def __init__(self, tick: int) -> None:
        self._now = tick * 1000 // TICKS_A_SECOND
        self.first_tick = -math.inf
        self.end_tick = math.inf
        self.frames: dict[TileAnimation, int] = {}  # What each was told to show.

    def shown(self, animation: TileAnimation) -> int:
        into = self._now % animation.bounds[-1]
        index = bisect_right(animation.bounds, into) - 1
        start, end = (self._now - into + bound for bound in animation.bounds[index : index + 2])
        self.first_tick = max(self.first_tick, start * TICKS_A_SECOND / 1000)
        self.end_tick = min(self.end_tick, end * TICKS_A_SECOND / 1000)
        self.frames[animation] = animation.tile_ids[index]
        return animation.tile_ids[index]
