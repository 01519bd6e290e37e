"""The hero's sword and the box that takes his hits, in sub-pixels and ticks."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

from common.measures import SUBPIXELS, Box, subpixels, ticks
from common.platformer.movement import Physics
from common.platformer.state import StageState

if TYPE_CHECKING:
    from common.balance.platform import Combat

_UNDERFOOT = 2 * SUBPIXELS


@dataclass(frozen=True, slots=True)
class Sword:
    cooldown: int = 0
    swing_time: int = 0
    reach: int = 0
    above_feet: int = 0
    hurt_inset: int = 0

    @classmethod
    def of(cls, combat: "Combat", physics: Physics) -> Self:
        inset = min(subpixels(combat.hurt_inset), physics.half_width - 1, physics.height - 1)
        above_feet = physics.height + subpixels(combat.overhead_reach)
        return cls(ticks(combat.cooldown), combat.swing_time, subpixels(combat.reach), above_feet, inset)

    def can_swing(self, state: StageState) -> bool:
        """Whether a press of attack on the next tick starts a swing."""
        return state.since_swing + 1 >= self.cooldown and state.motion.stunned <= 1

    def blade(self, state: StageState) -> Box:
        """With down held it cuts the floor too."""
        x, y = state.motion[:2]
        tip = x + state.facing * self.reach
        return min(x, tip), y - self.above_feet, max(x, tip), y + _UNDERFOOT * state.buttons.down

    def feet_reaching(self, box: Box, *, at_full_stretch: bool = False) -> Box:
        """Where his feet go for a swing, the right way, to strike a box, with length to spare or not."""
        left, top, right, bottom = box
        reach = self.reach - SUBPIXELS if at_full_stretch else self.reach * 3 // 4
        return left - reach, top, right + reach, bottom + self.above_feet - _UNDERFOOT

    def hurt_box(self, body: Box) -> Box:
        left, top, right, bottom = body
        return left + self.hurt_inset, top + self.hurt_inset, right - self.hurt_inset, bottom
