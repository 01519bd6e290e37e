"""A trigger does one thing or more when the hero first enters it."""

from collections.abc import Iterable
from typing import Literal

from common.platformer.device import Fault, Link, Site, Surroundings
from common.platformer.device_row import DeviceRow, Placed, Placing
from common.platformer.events import Triggered
from common.platformer.state import StageState
from common.problems import Severity
from common.tables import FileName, Id, column
from common.terrain import Terrain
from common.text import N_, msg


class TriggerRow(DeviceRow):
    DESCRIPTION = N_("Once: turns on a signal, plays a scene or starts a battle")
    PLACING = Placing.RECTANGLE
    ICON = "flash-outline"
    USUAL_SIZE = (32, 96)
    PER_OBJECT = ("sends", "scene", "battle")

    kind: Literal["trigger"]
    sends: Id = column(N_("Sends"), N_("The signal that it turns on"), refers_to="signal", default="")
    scene: Id = column(N_("Scene"), N_("The story scene that it plays"), refers_to="scene", default="")
    battle: FileName = column(
        N_("Battle"), N_("The battle map that it starts. A win returns here"), refers_to="map", default=""
    )

    def create(self, site: Site) -> "Trigger":
        return Trigger(site, self)


class Trigger(Placed[TriggerRow]):
    def __init__(self, site: Site, row: TriggerRow) -> None:
        super().__init__(site, row)
        self.sends = row.sends

    def touch(self, state: StageState, before: StageState, stage: Surroundings) -> StageState:
        progress, row = state.progress, self.row
        if self.id in progress.done:
            return state
        if row.scene or row.battle:
            state = state.having(progress, Triggered(self.id, row.scene, row.battle))
        return self.acting(state, progress.finishing(self.id).sending(self.sends, state.tick), row.sound)

    def links(self) -> Iterable[Link]:
        yield Link(self.physics.feet_touching(self.box))

    def faults(self, terrain: Terrain) -> Iterable[Fault]:
        if not (self.sends or self.row.scene or self.row.battle):
            yield Fault(
                Severity.WARNING,
                "idle_trigger",
                msg("it does nothing. Give it a signal, a scene or a battle"),
            )
