"""What the hero carries through a stage and the HUD counts: keys for doors, and coins."""

from typing import Literal

from common.platformer.device_row import Dispensable
from common.platformer.pickup import PickupRow
from common.platformer.progress import Progress
from common.tables import column
from common.text import N_


class CarryRow(PickupRow, Dispensable):
    DESCRIPTION = N_("The hero carries it, and a door can need it")
    CARRIED = True

    kind: Literal["carry"]
    treasure: bool = column(N_("Treasure"), N_("It is worth having even if no door needs it"), default=False)

    @property
    def is_only_a_key(self) -> bool:
        return not self.treasure

    def take(self, item: str, progress: Progress) -> Progress:
        return progress.carrying(item, 1)
