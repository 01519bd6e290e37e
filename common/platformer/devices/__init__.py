"""One file for each kind of device. A new one is registered by adding its row to `AnyDeviceRow`."""

from typing import Annotated

from pydantic import Field

from common.platformer.devices.arena import ArenaRow
from common.platformer.devices.candle import CandleRow
from common.platformer.devices.checkpoint import CheckpointRow
from common.platformer.devices.door import DoorRow
from common.platformer.devices.lift import LiftRow
from common.platformer.devices.passage import PassageRow
from common.platformer.devices.portal import PortalRow
from common.platformer.devices.sign import SignRow
from common.platformer.devices.spawner import SpawnerRow
from common.platformer.devices.spring import SpringRow
from common.platformer.devices.switch import SwitchRow
from common.platformer.devices.trigger import TriggerRow

AnyDeviceRow = Annotated[
    PortalRow
    | CheckpointRow
    | SignRow
    | SpringRow
    | LiftRow
    | SwitchRow
    | DoorRow
    | ArenaRow
    | SpawnerRow
    | TriggerRow
    | CandleRow
    | PassageRow,
    Field(discriminator="kind"),
]
