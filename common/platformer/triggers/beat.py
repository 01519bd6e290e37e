"""An attack on a fixed beat. A hero who comes into sight in mid-beat gets what is left of the wind-up."""

from typing import Literal

from common.platformer.triggers.timer import TimedRow
from common.text import N_


class BeatRow(TimedRow):
    TITLE = N_("Beat")
    DESCRIPTION = N_("On a fixed beat, which it skips if the hero is not in sight")
    KEEPS_TIME = True

    trigger: Literal["beat"] = "beat"
