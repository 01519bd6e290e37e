"""A heart, which raises the hero's maximum HP for good."""

from typing import Literal

from common.platformer.device import Host
from common.platformer.device_row import Dispensable
from common.platformer.pickup import PickupRow
from common.tables import HP, column
from common.text import N_
from common.vocabulary import HERO


class MaxHpRow(PickupRow, Dispensable):
    DESCRIPTION = N_("Raises the hero's maximum HP for good")
    NOTICE = N_("Your maximum HP has gone up for good.")
    LASTING = True

    kind: Literal["max_hp"]
    hp: int = column(N_("HP"), N_("What it adds to his maximum"), 1, 999, HP)

    def give(self, item: str, host: Host) -> None:
        sheet = host.party.sheet(HERO)
        host.party.sheets[HERO] = sheet.model_copy(update={"extra_hp": sheet.extra_hp + self.hp})
