"""A shield: the hero gets behind it, or waits for an opening."""

from typing import Literal

from common.measures import ticks
from common.platformer.guard import GuardRow
from common.tables import SECONDS, column
from common.text import N_


class FrontRow(GuardRow):
    TITLE = N_("Front")
    DESCRIPTION = N_("Blocks from the front, except in an opening")

    kind: Literal["front"] = "front"
    turn_time: float = column(
        N_("Turns after"), N_("The hero is behind it this long before it turns"), 0, 10, SECONDS, default=0.8
    )

    @property
    def turn_ticks(self) -> int:
        return ticks(self.turn_time)

    def sides(self, facing: int) -> tuple[int, ...]:
        return (facing,)

    def needs_opening(self, turns_to_hero: bool) -> bool:
        return turns_to_hero and not self.turn_ticks
