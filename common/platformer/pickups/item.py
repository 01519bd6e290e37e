"""A weapon or armour, which goes to the party's bag."""

from typing import Literal

from common.platformer.device import Host
from common.platformer.device_row import Dispensable
from common.platformer.pickup import PickupRow
from common.text import N_


class BagRow(PickupRow, Dispensable):
    DESCRIPTION = N_("Goes to the party's bag")
    NOTICE = N_("It is in the party's bag.")
    LASTING = FOR_ITEMS = True

    kind: Literal["item"]

    def give(self, item: str, host: Host) -> None:
        host.party.bag[item] += 1
