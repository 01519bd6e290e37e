"""One file for each way that a shot moves. A new one is registered by adding its row to `_Row`."""

from typing import Annotated

from pydantic import Field

from common.kinds import kinds_in, naming_its_kind
from common.platformer.shot import ShotRow
from common.platformer.shots.arc import ArcRow
from common.platformer.shots.blade import BladeRow
from common.platformer.shots.bouncing import BouncingRow
from common.platformer.shots.flame import FlameRow
from common.platformer.shots.homing import HomingRow
from common.platformer.shots.straight import StraightRow
from common.text import msg

_Row = StraightRow | ArcRow | HomingRow | BouncingRow | FlameRow | BladeRow
SHOTS: dict[str, type[ShotRow]] = kinds_in(_Row)
AnyShotRow = Annotated[_Row, Field(discriminator="kind"), naming_its_kind(SHOTS, msg("kind of shot"))]
