"""A potion."""

from typing import Literal

from common.platformer.device import Aim, Host
from common.platformer.device_row import Dispensable
from common.platformer.pickup import PickupRow
from common.tables import HP, column
from common.text import N_


class HealRow(PickupRow, Dispensable):
    DESCRIPTION = N_("Heals the hero")
    AIM = Aim.HEALING
    RETURNS = True

    kind: Literal["heal"]
    heal: float = column(N_("Heals"), N_("The HP that it restores"), 0, 999, HP)

    @property
    def healing(self) -> float:
        return self.heal

    def give(self, item: str, host: Host) -> None:
        host.heal(self.heal)
