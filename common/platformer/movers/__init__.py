"""One file for each way that an enemy gets about. A new one is registered by adding its row to `_Row`."""

from typing import Annotated

from pydantic import Field

from common.kinds import kinds_in, naming_its_kind
from common.platformer.mover import MoverRow
from common.platformer.movers.charge import ChargeRow
from common.platformer.movers.chase import ChaseRow
from common.platformer.movers.hop import HopRow
from common.platformer.movers.patrol import PatrolMoverRow
from common.platformer.movers.still import StillRow
from common.platformer.movers.teleport import TeleportRow
from common.platformer.movers.wave import WaveRow
from common.platformer.movers.waypoints import WaypointsRow
from common.text import msg

_Row = StillRow | PatrolMoverRow | ChaseRow | HopRow | WaveRow | ChargeRow | WaypointsRow | TeleportRow
MOVERS: dict[str, type[MoverRow]] = kinds_in(_Row)
AnyMoverRow = Annotated[_Row, Field(discriminator="kind"), naming_its_kind(MOVERS, msg("mover"))]
