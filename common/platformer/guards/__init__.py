"""One file for each kind of guard. A new one is registered by adding its row to `_Row`."""

from typing import Annotated

from pydantic import Field

from common.kinds import kinds_in, naming_its_kind
from common.platformer.guard import GuardRow
from common.platformer.guards.front import FrontRow
from common.platformer.guards.hiding import HidingRow
from common.platformer.guards.none import NoGuardRow
from common.platformer.guards.opening import OpeningRow
from common.text import msg

_Row = NoGuardRow | FrontRow | OpeningRow | HidingRow
GUARDS: dict[str, type[GuardRow]] = kinds_in(_Row)
AnyGuardRow = Annotated[_Row, Field(discriminator="kind"), naming_its_kind(GUARDS, msg("guard"))]
