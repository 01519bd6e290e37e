"""One file for each thing that sets off an attack. A new one is registered by adding its row to `_Row`."""

from typing import Annotated

from pydantic import Field

from common.kinds import kinds_in, naming_its_kind
from common.platformer.attack import AttackRow
from common.platformer.triggers.beat import BeatRow
from common.platformer.triggers.in_range import RangeRow
from common.platformer.triggers.overhead import OverheadRow
from common.platformer.triggers.struck import StruckRow
from common.platformer.triggers.timer import TimerRow
from common.text import msg

_Row = TimerRow | BeatRow | RangeRow | StruckRow | OverheadRow
TRIGGERS: dict[str, type[AttackRow]] = kinds_in(_Row, "trigger")
AnyAttackRow = Annotated[
    _Row, Field(discriminator="trigger"), naming_its_kind(TRIGGERS, msg("trigger"), "trigger")
]
