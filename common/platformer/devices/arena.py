"""An arena shuts round the hero until the enemies in it are dead, then turns on a signal."""

from collections.abc import Iterable
from typing import Literal

from common.measures import encloses
from common.platformer.device import Fault, Host, Link, Site, Surroundings
from common.platformer.device_row import DeviceRow, Placed, Placing
from common.platformer.room import Room
from common.platformer.state import StageState
from common.problems import Severity
from common.tables import Id, column
from common.terrain import Terrain
from common.text import N_, msg


class ArenaRow(DeviceRow):
    DESCRIPTION = N_("Shuts round the hero until the enemies in it are dead")
    PLACING = Placing.RECTANGLE
    ICON = "sword-cross"
    USUAL_SIZE = (320, 160)
    PER_OBJECT = ("sends",)
    ON_GRID = True

    kind: Literal["arena"]
    sends: Id = column(N_("Sends"), N_("The signal that it turns on"), refers_to="signal", default="")

    def create(self, site: Site) -> "Arena":
        return Arena(site, self)


class Arena(Placed[ArenaRow]):
    UPDATES = True
    room: Room

    def __init__(self, site: Site, row: ArenaRow) -> None:
        super().__init__(site, row)
        self.sends, self.room = row.sends, Room(self.id, self.box, ())

    def touch(self, state: StageState, before: StageState, stage: Surroundings) -> StageState:
        return self._cleared(state) if stage.peaceful and self._awaits(state) else state

    def update(self, host: Host) -> None:
        if not self._awaits(host.state):
            return
        if host.state.progress.shut is None and host.is_guarded(self.room):
            host.shut(self.room)
        elif not host.is_guarded(self.room):
            if host.state.progress.shut == self.box:
                host.shut(None)
            host.change(self._cleared(host.state))

    def links(self) -> Iterable[Link]:
        yield Link(self.physics.feet_inside(self.box))

    def faults(self, terrain: Terrain) -> Iterable[Fault]:
        left, top, right, bottom = self.physics.feet_inside(self.box)
        if left > right or top > bottom:
            yield Fault(Severity.ERROR, "arena_too_small", msg("the hero does not fit inside it"))

    def _awaits(self, state: StageState) -> bool:
        body = self.physics.body(state.motion.x, state.motion.y)
        return self.id not in state.progress.done and (
            encloses(self.box, body) or state.progress.shut == self.box
        )

    def _cleared(self, state: StageState) -> StageState:
        return self.acting(
            state, state.progress.finishing(self.id).sending(self.sends, state.tick), self.row.sound
        )
