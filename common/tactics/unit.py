"""One fighter in a battle."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from common.tactics.grid import Cell
from common.tactics.placement import Placement
from common.vocabulary import Team

if TYPE_CHECKING:
    from common.progression import Allocation
    from common.tactics.stats import Stats


@dataclass(slots=True, eq=False)
class Unit:
    name: str
    kind: str
    team: Team
    cell: Cell
    stats: Stats
    hp: int
    mp: int
    placement: Placement | None = None
    summoner: Unit | None = None
    points: Allocation | None = None
    """The spent points that `stats` includes."""

    @property
    def standing(self) -> bool:
        return self.hp > 0

    @property
    def master(self) -> Unit:
        """Who gains the XP for what it defeats: itself, or the placed unit that summoned it."""
        return self.summoner or self

    def refit(self, stats: Stats) -> None:
        """Take new numbers, and keep its wounds and the MP that it has spent."""
        if self.standing:
            self.hp = max(self.hp + stats.hp - self.stats.hp, 1)
        self.mp = max(self.mp + stats.mp - self.stats.mp, 0)
        self.stats = stats


def by_initiative(units: Iterable[Unit]) -> list[Unit]:
    """A round's order: the fastest first, with ties to allies and then to the order given."""
    return sorted(units, key=lambda unit: (-unit.stats.spd, unit.team != "ally"))
