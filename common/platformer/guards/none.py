"""No guard. A phase names it to drop the one that came before."""

from typing import Literal

from common.platformer.guard import GuardRow
from common.text import N_


class NoGuardRow(GuardRow):
    TITLE = N_("No guard")
    DESCRIPTION = N_("Every blow lands")

    kind: Literal["none"] = "none"
