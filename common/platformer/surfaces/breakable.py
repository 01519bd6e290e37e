"""Terrain that is there until the sword strikes it."""

from collections.abc import Iterable

from common.balance.terrain import TerrainRow
from common.platformer.buttons import Buttons
from common.platformer.device import Link
from common.platformer.state import StageState
from common.platformer.surface import Surface


class Breakable(Surface):
    JOINS = "never"
    OPENS = OPENS_WAY = True

    @staticmethod
    def is_in(row: TerrainRow) -> bool:
        return row.breaks

    def strike(self, state: StageState) -> StageState:
        progress = state.progress
        if self.id in progress.done:
            return state
        return self.acting(state, progress.finishing(self.id).opening(self.barrier), "break")

    def wake(self, state: StageState) -> StageState:
        return state.having(state.progress.opening(self.barrier)) if self.id in state.progress.done else state

    def links(self) -> Iterable[Link]:
        left, top, right, bottom = self.sword.feet_reaching(self.box)
        yield Link((left, top + 1, right, bottom), Buttons(attack=True))
        yield Link((self.box[0], top, self.box[2], top), Buttons(attack=True, down=True))

    def visibility(self, state: StageState) -> float:
        return 0 if self.id in state.progress.done else 1
