"""A pickup that a door needs and an enemy surely drops, as the finder and the bots see it."""

from collections.abc import Iterable

from common.balance.loot import Roll
from common.measures import box_at, subpixels
from common.platformer.device import Device, Link, Site, Surroundings
from common.platformer.enemy import Placement
from common.platformer.events import Pickup
from common.platformer.movement import Physics
from common.platformer.state import StageState
from common.platformer.sword import Sword


class Bounty(Device):
    """Where there are no enemies, the hero has it once he is where its owner would be.

    Its id is the drop's claim, so taking the real drop uses it up in the same way.
    """

    def __init__(self, owner: Placement, roll: Roll, physics: Physics, sword: Sword) -> None:
        body = box_at(owner.x, owner.y, subpixels(owner.row.width), subpixels(owner.row.height))
        site = Site(roll.claim(owner.id), owner.unit, owner.name, owner.x, owner.y, body, physics, sword)
        super().__init__(site, owner.lair.box if owner.lair else body)
        self.owner, self.gives = owner, roll.item

    def touch(self, state: StageState, before: StageState, stage: Surroundings) -> StageState:
        if not stage.peaceful or self.id in state.progress.done or not self._is_met(state):
            return state
        progress = state.progress.finishing(self.id).carrying(self.gives, 1)
        return self.acting(state.having(progress, Pickup(self.gives)), progress)

    def links(self) -> Iterable[Link]:
        yield Link(self._feet)

    @property
    def _feet(self) -> tuple[int, int, int, int]:
        return self.physics.feet_inside(self.box) if self.owner.lair else self.physics.feet_touching(self.box)

    def _is_met(self, state: StageState) -> bool:
        left, top, right, bottom = self._feet
        return left <= state.motion.x <= right and top <= state.motion.y <= bottom
