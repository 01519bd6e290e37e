"""Terrain that hurts at a touch, such as spikes."""

from common.balance.terrain import TerrainRow
from common.measures import grown
from common.platformer.device import Host, Site, Surroundings
from common.platformer.events import Acted
from common.platformer.state import StageState
from common.platformer.surface import Patch, Surface


class Harm(Surface):
    def __init__(self, site: Site, patch: Patch, barrier: int) -> None:
        super().__init__(site, patch, barrier)
        self.harms = patch.shape
        self.box = grown(self.box, 1)

    @staticmethod
    def is_in(row: TerrainRow) -> bool:
        return row.damage > 0

    def touch(self, state: StageState, before: StageState, stage: Surroundings) -> StageState:
        body = self.physics.body(state.motion.x, state.motion.y)
        # He can never be inside what blocks him, so there it is enough to be against it.
        box = self.sword.hurt_box(body) if self.row.blocks == "none" else grown(body, 1)
        if self.barrier in state.progress.open or not any(piece.overlaps(box) for piece in self.harms):
            return state
        return state.having(state.progress, Acted(self.id, harm=self.row.damage))

    def act(self, host: Host) -> None:
        x, y = host.state.motion[:2]
        if host.hurt(self.row.damage, self.row_id, x):
            host.change(host.state.cued("spikes", x, y))
