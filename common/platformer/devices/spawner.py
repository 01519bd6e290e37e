"""A spawner brings enemies one after another: on its signal, else when its arena shuts or he is near."""

from collections.abc import Iterable
from typing import Literal

from common.limits import MAX_SPAWNS
from common.measures import ticks
from common.platformer.device import Host, Look, Site
from common.platformer.device_row import Placed, Placing, PointRow
from common.platformer.state import StageState
from common.tables import SECONDS, Id, column
from common.text import N_

_WARNING_TIME = 30  # ticks


class SpawnerRow(PointRow):
    DESCRIPTION = N_("Brings enemies, one after another")
    PLACING = Placing.NEAR_GROUND
    PER_OBJECT = ("signal",)

    kind: Literal["spawner"]
    unit: Id = column(N_("Unit"), N_("The enemy that it brings"), refers_to="unit", default="")
    every: float = column(N_("Every"), N_("Time from one enemy to the next"), 0.1, 120, SECONDS)
    count: int = column(N_("Count"), N_("How many it brings in all"), 1, MAX_SPAWNS)
    signal: Id = column(N_("Signal"), N_("It runs only while this is on"), refers_to="signal", default="")

    def create(self, site: Site) -> "Spawner":
        return Spawner(site, self)


class Spawner(Placed[SpawnerRow]):
    """It acts twice for each enemy: first it stirs, as a warning, and then it brings one."""

    UPDATES = True

    def __init__(self, site: Site, row: SpawnerRow) -> None:
        super().__init__(site, row)
        self.signal, self.spawns = row.signal, (row.unit, row.count)
        self._warning_time = min(_WARNING_TIME, ticks(row.every) // 2)

    def enemies_to_come(self, state: StageState) -> int:
        if self.signal and self.signal not in state.progress.on:
            return 0
        return self.row.count - state.progress.counts.get(self.id, 0) // 2

    def update(self, host: Host) -> None:
        state, room = host.state, host.room_round(self)
        progress = state.progress
        brought, is_stirring = divmod(progress.counts.get(self.id, 0), 2)
        if room and (room.id in progress.done or (not self.signal and progress.shut != room.box)):
            return
        wait = self._warning_time if is_stirring else ticks(self.row.every) - self._warning_time
        if state.tick < progress.acted.get(self.id, -wait) + wait:
            return
        if is_stirring and host.spawn(self, brought):
            host.change(self.acting(state, progress))
        elif not is_stirring and self.enemies_to_come(state):
            host.change(self.acting(state, progress, self.row.sound))

    def looks(self, state: StageState) -> Iterable[Look]:
        progress = state.progress
        return (
            self._look("active", progress.acted[self.id])
            if progress.counts.get(self.id, 0) % 2
            else self._look("idle")
        )
