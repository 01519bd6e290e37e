"""One file for each thing that a pickup can do. A new one is registered by adding it to `AnyPickupRow`."""

from typing import Annotated

from pydantic import Field

from common.platformer.pickups.carry import CarryRow
from common.platformer.pickups.heal import HealRow
from common.platformer.pickups.item import BagRow
from common.platformer.pickups.max_hp import MaxHpRow
from common.platformer.pickups.win import WinRow

AnyPickupRow = Annotated[HealRow | WinRow | CarryRow | MaxHpRow | BagRow, Field(discriminator="kind")]
