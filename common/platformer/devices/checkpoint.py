"""A checkpoint keeps the hero's place, and what he has opened and carries."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from common.platformer.device import Aim, Look, Site, Surroundings
from common.platformer.device_row import Placed, PointRow
from common.platformer.events import CheckpointReached
from common.platformer.state import StageState
from common.text import N_


class CheckpointRow(PointRow):
    DESCRIPTION = N_("The hero can restart here once it is lit")

    kind: Literal["checkpoint"]

    def create(self, site: Site) -> "Checkpoint":
        return Checkpoint(site, self)


class Checkpoint(Placed[CheckpointRow]):
    aim = Aim.WORTH_REACHING
    RESTARTS = True

    def touch(self, state: StageState, before: StageState, stage: Surroundings) -> StageState:
        progress, kept = state.progress, state.progress.kept
        if progress.checkpoint == self.id and (
            progress.at_checkpoint is kept or progress.at_checkpoint == kept
        ):
            return state
        lit = replace(progress, checkpoint=self.id, at_checkpoint=kept)
        return self.acting(
            state.having(lit, CheckpointReached(self.id, self.name, kept)), lit, self.row.sound
        )

    def looks(self, state: StageState) -> Iterable[Look]:
        return self._look("lit" if state.progress.checkpoint == self.id else "idle")
