"""A floor that holds from above only. The terrain does that, and this tells searches of the way down."""

from collections.abc import Iterable

from common.balance.terrain import TerrainRow
from common.measures import SUBPIXELS
from common.platformer.buttons import Buttons
from common.platformer.device import Link
from common.platformer.state import StageState
from common.platformer.surface import Surface

_DROPS_APART = 96 * SUBPIXELS
_NEAR = SUBPIXELS
_MOST_DROPS = 64


class OneWay(Surface):
    MOVES_HERO = True
    FELT = False

    @staticmethod
    def is_in(row: TerrainRow) -> bool:
        return row.blocks == "top"

    def links(self) -> Iterable[Link]:
        left, top, right, _ = self.box
        lowest = max(max(it.top_left, it.top_right) for it in self.patch.shape)
        # Under an end there may be a gap that only just fits him.
        if right - left > 4 * self.physics.half_width:
            for x in left + self.physics.half_width, right - self.physics.half_width:
                yield Link(
                    (x - _NEAR, top, x + _NEAR, lowest), Buttons(jump=True, down=True), is_separate=True
                )
        drops = min((right - left) // _DROPS_APART + 1, _MOST_DROPS)
        for drop in range(drops):
            start, end = (left + (right - left) * it // drops for it in (drop, drop + 1))
            yield Link((start, top, end, lowest), Buttons(jump=True, down=True), is_separate=True)

    def has_worked(self, before: StageState, state: StageState) -> bool:
        motion = state.motion
        return state.buttons.down and not motion.grounded and not motion.jumped and motion.y > before.motion.y
