"""It shows and hides in turn. Hidden, it neither hurts nor can be hurt."""

from functools import cached_property
from typing import Literal

from common.measures import ticks
from common.platformer.enemy import AnyEnemy, EnemyWorld
from common.platformer.guard import GuardRow
from common.platformer.threats import Sighting
from common.tables import SECONDS, column
from common.text import N_


class HidingRow(GuardRow):
    TITLE = N_("Hiding")
    DESCRIPTION = N_("Shows and hides in turn")

    kind: Literal["hiding"] = "hiding"
    show_time: float = column(
        N_("Shows for"), N_("How long it stays in sight"), 0.1, 60, SECONDS, default=3.5
    )
    hide_time: float = column(
        N_("Hides for"), N_("How long it neither hurts nor can be hurt"), 0, 60, SECONDS, default=1.5
    )
    warning_time: float = column(
        N_("Warning"), N_("It is seen to gather itself this long before it acts"), 0, 5, SECONDS, default=0.35
    )

    @cached_property
    def _rhythm(self) -> tuple[int, int]:
        return ticks(self.show_time), ticks(self.show_time) + ticks(self.hide_time)

    def hides_at(self, age: int) -> bool:
        shown, cycle = self._rhythm
        return age % cycle >= shown

    def hidden_pose(self, enemy: AnyEnemy, age: int, world: EnemyWorld) -> str:
        pose = "vanish" if self.hides_at(age + ticks(self.warning_time)) else "appear"
        if pose != enemy.pose:
            world.cue(f"ghost_{pose}", enemy.x, enemy.y)
        return pose

    def returns_in(self, seen: Sighting) -> int | None:
        return ticks(self.warning_time) - seen.posing_for if seen.pose == "appear" else None
