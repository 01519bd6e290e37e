"""What every pickup shares. One that is placed is a device, and one that is dropped has only its row."""

from collections.abc import Iterable
from dataclasses import replace
from typing import ClassVar

from common.measures import Box, box_at, subpixels
from common.platformer.device import Aim, Host, Link, Look, Site, Surroundings
from common.platformer.device_row import DeviceRow, Placed, Placing
from common.platformer.events import Pickup
from common.platformer.progress import Progress
from common.platformer.state import StageState
from common.tables import PIXELS, column
from common.text import N_


class PickupRow(DeviceRow):
    PLACING = Placing.NEAR_GROUND
    AIM: ClassVar[Aim] = Aim.WORTH_REACHING
    RETURNS: ClassVar[bool] = False
    """It is back after every restart."""
    LASTING: ClassVar[bool] = False
    """It is taken once in a playthrough."""
    NOTICE: ClassVar[str] = ""
    """What the game tells of one that is `LASTING`, under its name."""
    CARRIED: ClassVar[bool] = False
    FOR_ITEMS: ClassVar[bool] = False
    """It is the row of every object whose class is an item's id."""

    size: int = column(N_("Size"), N_("The side of its box"), 2, 128, PIXELS, default=16)

    @property
    def healing(self) -> float:
        """The HP that it restores."""
        return 0

    @property
    def is_only_a_key(self) -> bool:
        """Whether it is of no use unless a door needs it."""
        return False

    def create(self, site: Site) -> "PlacedPickup":
        return PlacedPickup(site, self)

    def box(self, site: Site) -> Box:
        return self.box_at(site.x, site.y)

    def box_at(self, x: int, y: int) -> Box:
        return box_at(x, y, subpixels(self.size), subpixels(self.size))

    def take(self, item: str, progress: Progress) -> Progress:
        """What taking it does to the stage. Searches see this."""
        return progress

    def give(self, item: str, host: Host) -> None:
        """What it does to the hero or the party."""


class PlacedPickup(Placed[PickupRow]):
    def __init__(self, site: Site, row: PickupRow) -> None:
        super().__init__(site, row)
        self.aim, self.lasting = row.AIM, row.LASTING
        self.gives = self.row_id if row.CARRIED else ""

    def touch(self, state: StageState, before: StageState, stage: Surroundings) -> StageState:
        progress = state.progress
        if progress.is_used(self.id):
            return state
        used = (
            replace(progress, taken=progress.taken | {self.id})
            if self.row.RETURNS
            else progress.finishing(self.id)
        )
        return self.acting(state.having(progress, Pickup(self.row_id)), self.row.take(self.row_id, used))

    def act(self, host: Host) -> None:
        if self.lasting:
            host.party.claimed.add(self.id)
        self.row.give(self.row_id, host)

    def links(self) -> Iterable[Link]:
        yield Link(self.physics.feet_touching(self.box))

    def looks(self, state: StageState) -> Iterable[Look]:
        is_there = not state.progress.is_used(self.id)
        return [look._replace(bobs=True) for look in self._look("idle") if is_there]
