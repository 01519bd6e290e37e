"""A portal wins the stage."""

from dataclasses import replace
from typing import Literal

from common.platformer.device import Aim, Site, Surroundings
from common.platformer.device_row import Placed, PointRow
from common.platformer.state import StageState
from common.tables import Id, column
from common.text import N_


class PortalRow(PointRow):
    DESCRIPTION = N_("Reaching it wins the level")
    PER_OBJECT = ("to",)

    kind: Literal["portal"]
    to: Id = column(
        N_("Leads to"), N_("The stage that follows. Empty: the next"), refers_to="stage", default=""
    )

    def create(self, site: Site) -> "Portal":
        return Portal(site, self)


class Portal(Placed[PortalRow]):
    aim = Aim.EXIT

    def touch(self, state: StageState, before: StageState, stage: Surroundings) -> StageState:
        if state.progress.won:
            return state
        return self.acting(state, replace(state.progress, won=True, exit=self.row.to), self.row.sound)
