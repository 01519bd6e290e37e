"""Armour all round: the hero waits for an opening."""

from typing import Literal

from common.platformer.guard import GuardRow
from common.text import N_


class OpeningRow(GuardRow):
    TITLE = N_("Outside an opening")
    DESCRIPTION = N_("Blocks every blow, except in an opening")

    kind: Literal["opening"] = "opening"

    def sides(self, facing: int) -> tuple[int, ...]:
        return -1, 1

    def needs_opening(self, turns_to_hero: bool) -> bool:
        return True
