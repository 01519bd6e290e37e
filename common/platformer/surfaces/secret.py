"""Terrain that hides what is behind it until the hero is there. It changes no rule."""

from common.balance.terrain import TerrainRow
from common.measures import overlap
from common.platformer.state import StageState
from common.platformer.surface import Surface


class Secret(Surface):
    FELT = False
    COVERS = True
    SOUND = "secret"

    @staticmethod
    def is_in(row: TerrainRow) -> bool:
        return row.hides

    def visibility(self, state: StageState) -> float:
        return 0.15 if overlap(self.box, self.physics.body(state.motion.x, state.motion.y)) else 1
