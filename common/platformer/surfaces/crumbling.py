"""Terrain that gives way soon after it is stood on, and comes back."""

from collections.abc import Iterable

from common.balance.terrain import TerrainRow
from common.measures import SUBPIXELS, overlap, ticks
from common.platformer.device import Link, Site, Surroundings
from common.platformer.state import StageState
from common.platformer.surface import Patch, Surface

_NEAR = 4 * SUBPIXELS


class Crumbling(Surface):
    MOVES_HERO = OPENS = True
    JOINS = "never"

    def __init__(self, site: Site, patch: Patch, barrier: int) -> None:
        super().__init__(site, patch, barrier)
        left, top, right, bottom = self._block = self.box
        self.box = left, top - 1, right, bottom
        self._delay = max(ticks(self.row.crumble_time), 1)

    @staticmethod
    def is_in(row: TerrainRow) -> bool:
        return row.crumble_time > 0

    def touch(self, state: StageState, before: StageState, stage: Surroundings) -> StageState:
        progress, motion = state.progress, state.motion
        if not motion.grounded or self.id in progress.timers or self.barrier in progress.open:
            return state
        left, _, right, _ = self.physics.body(motion.x, motion.y)
        under = (it for it in self.patch.shape if left < it.right and it.left < right)
        if not any(it.top_over(left, right) == motion.y for it in under):
            return state
        return self.acting(state, progress.waking(self.id, state.tick + self._delay), "crumble")

    def wake(self, state: StageState) -> StageState:
        progress = state.progress
        if self.id in progress.timers or self.id not in progress.acted or self.barrier in progress.done:
            return state
        if self.barrier in progress.open:
            if overlap(self._block, self.physics.body(state.motion.x, state.motion.y)):
                return state.having(progress.waking(self.id, state.tick + 1))
            return state.having(progress.opening(self.barrier, False))
        if state.tick != progress.acted[self.id] + self._delay:
            return state
        gone = progress.opening(self.barrier).waking(
            self.id, state.tick + max(ticks(self.row.return_time), 1)
        )
        return state.having(gone).cued("break", self.x, self.y)

    def links(self) -> Iterable[Link]:
        """At its edges too, since one cell may be no wider than he is."""
        left, top, right, bottom = self._block
        for x in self.x, left, right:
            fall = x - 1, bottom, x + 1, bottom + 1
            yield Link((x - _NEAR, top, x + _NEAR, top), duration=self._delay, room=fall, is_underfoot=True)

    def has_worked(self, before: StageState, state: StageState) -> bool:
        is_through = state.motion.y - self.physics.height >= self._block[3]
        has_landed = state.motion.grounded and state.motion.y > self._block[3]
        return self.barrier in state.progress.open and (is_through or has_landed)

    def visibility(self, state: StageState) -> float:
        return 0 if self.barrier in state.progress.open else 1

    def is_shaking(self, state: StageState) -> bool:
        return self.id in state.progress.timers and self.barrier not in state.progress.open
