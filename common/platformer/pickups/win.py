"""The key that wins the stage."""

from dataclasses import replace
from typing import Literal

from common.platformer.device import Aim
from common.platformer.pickup import PickupRow
from common.platformer.progress import Progress
from common.text import N_


class WinRow(PickupRow):
    DESCRIPTION = N_("Taking it wins the level")
    AIM = Aim.EXIT
    RETURNS = True

    kind: Literal["win"]

    def take(self, item: str, progress: Progress) -> Progress:
        return replace(progress, won=True)
