"""Jumps in the open air, measured once from the real movement: a bound on what any jump can do."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from typing import Literal, Self

import numpy as np
from numpy.typing import NDArray

from common.platformer.movement import Inputs, Motion, Physics, move
from common.terrain import Terrain

Jump = Literal["tap", "held", "double", "furthest"]

_MEASURED_TICKS = 400
_EDGE_WITHIN = 5  # Half widths of his body.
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
    """From a full run until he lands, which may be never. A second jump comes at the top of the first.

    The furthest jump leaves a nearby edge at the last moment, and keeps its second jump as long as that pays.
    """
    run = Inputs(left=direction < 0, right=direction > 0)
    yield (now := start._replace(vx=direction * physics.run_speed))
    if jump == "furthest":
        for now in _past_the_edge(now, run, terrain, physics):  # noqa: B020 (he goes on from the last)
            yield now
    yield (now := move(now, run._replace(jump=True), terrain, physics))
    second_to_come = jump in ("double", "furthest") and physics.double_jump_speed > 0
    for tick in count(1):
        if now.grounded:
            return
        if jump == "furthest":
            is_time = tick + 1 >= _longest_wait(physics) or _lands_soon(now, run, terrain, physics)
        else:
            is_time = now.vy + physics.gravity >= 0
        letting_go = second_to_come and is_time
        second_to_come &= not letting_go
        yield (now := move(now, run._replace(jump=jump != "tap" and not letting_go), terrain, physics))


def _past_the_edge(now: Motion, run: Inputs, terrain: Terrain, physics: Physics) -> list[Motion]:
    """To the last moment for a jump, if the ledge ends just ahead."""
    ticks: list[Motion] = []
    for _ in range(_EDGE_WITHIN * physics.half_width // physics.run_speed + physics.coyote_time + 1):
        now = move(now, run, terrain, physics)
        if not (now.grounded or now.coyote):
            return ticks
        ticks.append(now)
    return []


def _lands_soon(now: Motion, run: Inputs, terrain: Terrain, physics: Physics) -> bool:
    """Too soon to let go and press again any later."""
    return move(move(now, run, terrain, physics), run, terrain, physics).grounded


@lru_cache(4)
def _longest_wait(physics: Physics) -> int:
    """The ticks between the two presses that keep him longest above where he jumped from."""
    first = _heights(physics, Inputs(jump=True), grounded=True)
    second = _heights(physics, Inputs(jump=True), grounded=False)
    return max(
        range(1, len(first)),
        key=lambda tick: tick + above[-1] if len(above := np.flatnonzero(first[tick] + second >= 0)) else 0,
    )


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
