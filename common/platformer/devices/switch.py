"""A switch turns on a signal when it is touched or struck."""

from collections.abc import Iterable
from typing import Literal

from common.measures import ticks
from common.platformer.buttons import Buttons
from common.platformer.device import Fault, Link, Look, Site, Surroundings
from common.platformer.device_row import Placed, Placing, PointRow
from common.platformer.state import StageState
from common.problems import Severity
from common.tables import SECONDS, Id, column
from common.terrain import Terrain
from common.text import N_, msg


class SwitchRow(PointRow):
    DESCRIPTION = N_("Turns on a signal when it is touched or struck")
    PLACING = Placing.NEAR_GROUND
    PER_OBJECT = ("sends",)

    kind: Literal["switch"]
    sends: Id = column(N_("Sends"), N_("The signal that it turns on"), refers_to="signal", default="")
    time: float = column(
        N_("Time"), N_("How long the signal stays on. 0: for good"), 0, 600, SECONDS, default=0
    )

    def create(self, site: Site) -> "Switch":
        return Switch(site, self)


class Switch(Placed[SwitchRow]):
    def __init__(self, site: Site, row: SwitchRow) -> None:
        super().__init__(site, row)
        self.sends = row.sends
        self._duration = max(ticks(row.time), 1) if row.time else 0

    def touch(self, state: StageState, before: StageState, stage: Surroundings) -> StageState:
        return self.strike(state)

    def strike(self, state: StageState) -> StageState:
        progress = state.progress.sending(self.sends, state.tick, self._duration)
        if progress is state.progress:
            return state
        return (
            state.having(progress)
            if self.sends in state.progress.on
            else self.acting(state, progress, self.row.sound)
        )

    def links(self) -> Iterable[Link]:
        yield Link(self.physics.feet_touching(self.box))
        yield Link(self.sword.feet_reaching(self.box), Buttons(attack=True))
        yield Link(self.sword.feet_reaching(self.box, at_full_stretch=True), Buttons(attack=True))

    def delay(self, link: Link, state: StageState) -> int | None:
        return None if self.sends in state.progress.on else 0

    def looks(self, state: StageState) -> Iterable[Look]:
        progress = state.progress
        return (
            self._look("on", progress.signals[self.sends].since)
            if self.sends in progress.on
            else self._look("idle")
        )

    def faults(self, terrain: Terrain) -> Iterable[Fault]:
        if not self.sends:
            yield Fault(Severity.WARNING, "idle_switch", msg("it does nothing. Give it a signal to send"))
