"""One file for each way an enemy acts. A new one is registered by adding its row to `Behaviour`."""

from typing import Annotated

from pydantic import Field

from common.platformer.behaviours.composed import ComposedRow
from common.platformer.behaviours.demon import DemonRow
from common.platformer.behaviours.ghost import GhostRow
from common.platformer.behaviours.imp import ImpRow
from common.platformer.behaviours.wolf import WolfRow

Behaviour = Annotated[WolfRow | GhostRow | ImpRow | DemonRow | ComposedRow, Field(discriminator="behaviour")]
