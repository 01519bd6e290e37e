"""One file for each way that a shot moves. A new one is registered by adding its row to `AnyShotRow`."""

from typing import Annotated

from pydantic import Field

from common.platformer.shots.flame import FlameRow
from common.platformer.shots.straight import StraightRow

AnyShotRow = Annotated[StraightRow | FlameRow, Field(discriminator="kind")]
