"""Jumps in the open air, measured once from the real movement: a bound on what any jump can do."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, Self

import numpy as np
from numpy.typing import NDArray

from common.platformer.movement import Inputs, Motion, Physics, move
from common.terrain import Terrain

Jump = Literal["tap", "held", "double"]

_MEASURED_TICKS = 400
OPEN_AIR = Terrain(np.zeros((1, 1), np.bool_), (1024, 1024))


class Envelope:
    """The greatest height that is still possible once the hero has gone some way across."""

    def __init__(self, heights: NDArray[np.int64], physics: Physics) -> None:
        self._heights: list[int] = np.maximum.accumulate(heights[::-1])[::-1].tolist()
        self._run_speed: int = physics.run_speed
        self._last_fall: int = max(self._heights[-2] - self._heights[-1], 0)
        self.peak: int = self._heights[0]
        self.rise_time = int(heights.argmax())

    def height(self, across: int) -> int:
        tick = across // self._run_speed - 1  # He moves across before he falls, within a tick.
        if tick <= 0:
            return self.peak
        beyond = tick + 1 - len(self._heights)
        return self._heights[tick] if beyond <= 0 else self._heights[-1] - beyond * self._last_fall


@dataclass(frozen=True, slots=True)
class Arcs:
    first: Envelope
    """A jump from the ground."""
    second: Envelope
    """The jump in the air, from where it begins."""
    both: Envelope

    @classmethod
    @lru_cache(maxsize=4)
    def of(cls, physics: Physics) -> Self:
        late_start = _heights(physics, Inputs(), grounded=False)[: physics.coyote_time + 2]
        first = _one_after_another(late_start, _heights(physics, Inputs(jump=True), grounded=True))
        second = _heights(physics, Inputs(jump=True), grounded=False)
        both = _one_after_another(first, second) if physics.double_jump_speed else first
        return cls(*(Envelope(heights, physics) for heights in (first, second, both)))

    def after_launch(self, vy: int, physics: Physics) -> "Arcs":
        """With a rise at that speed in place of the first jump."""
        first = _heights(physics, Inputs(), grounded=False, vy=vy)
        second = _heights(physics, Inputs(jump=True), grounded=False)
        both = _one_after_another(first, second) if physics.double_jump_speed else first
        return Arcs(Envelope(first, physics), self.second, Envelope(both, physics))


def trace_jump(
    start: Motion, direction: int, jump: Jump, terrain: Terrain, physics: Physics
) -> Iterator[Motion]:
    """From a full run until he lands, which may be never. A second jump comes at the top of the first."""
    run = Inputs(left=direction < 0, right=direction > 0)
    yield (now := start._replace(vx=direction * physics.run_speed))
    yield (now := move(now, run._replace(jump=True), terrain, physics))
    second_to_come = jump == "double" and physics.double_jump_speed > 0
    while not now.grounded:
        letting_go = second_to_come and now.vy + physics.gravity >= 0
        second_to_come &= not letting_go
        yield (now := move(now, run._replace(jump=jump != "tap" and not letting_go), terrain, physics))


def _heights(physics: Physics, inputs: Inputs, *, grounded: bool, vy: int = 0) -> NDArray[np.int64]:
    motion, heights = Motion(OPEN_AIR.cell_width // 2, 0, vy=vy, grounded=grounded), []
    for _ in range(_MEASURED_TICKS):
        heights.append(-motion.y)
        motion = move(motion, inputs, OPEN_AIR, physics, launched=vy < 0)
    return np.array(heights, np.int64)


def _one_after_another(earlier: NDArray[np.int64], later: NDArray[np.int64]) -> NDArray[np.int64]:
    """The best height at each tick, over every tick of `earlier` at which `later` could take over."""
    best = later.copy()
    for tick, height in enumerate(earlier[1:], 1):
        np.maximum(best[tick:], height + later[:-tick], out=best[tick:])
    return best
