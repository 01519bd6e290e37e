"""One fighter in a battle."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, NamedTuple

from common.tactics.grid import Cell
from common.tactics.placement import Placement
from common.vocabulary import Stance, Team

if TYPE_CHECKING:
    from common.balance.statuses import StatusRow
    from common.progression import Allocation
    from common.tactics.stats import Stats


class Status(NamedTuple):
    """A row of `[statuses]` on a unit."""

    id: str
    row: StatusRow
    turns: int
    """The unit's turns that it has still to begin. At 0 it ends with the present turn."""
    source: str
    """The name of the unit that gave it."""


@dataclass(slots=True, eq=False)
class Unit:
    """Its fields are replaced and never changed in place, so that a shallow copy is a separate unit."""

    name: str
    kind: str
    team: Team
    cell: Cell
    stats: Stats
    """With its statuses counted in."""
    hp: int
    mp: int
    placement: Placement | None = None
    summoner: Unit | None = None
    points: Allocation | None = None
    """The spent points that `stats` includes."""
    statuses: tuple[Status, ...] = ()
    cooldowns: Mapping[str, int] = field(default_factory=dict)
    """By ability, the turns that must end before it can use it again."""
    vital: bool = False
    """Whether it is the leader or the ward on which the battle's objective turns."""
    roused: bool = False
    """Whether it has struck a foe or been struck by one, which ends a guard."""
    last_round: int = 0
    """The last round in which its turn began."""
    _base: Stats | None = None

    @property
    def standing(self) -> bool:
        return self.hp > 0

    @property
    def master(self) -> Unit:
        """Who gains the XP for what it defeats: itself, or the placed unit that summoned it."""
        return self.summoner or self

    @property
    def base(self) -> Stats:
        """Its numbers without its statuses."""
        return self._base or self.stats

    @property
    def stance(self) -> Stance:
        """How the AI plays it now."""
        stance = (self.placement and self.placement.own.stance) or "charge"
        return "charge" if stance == "guard" and self.roused else stance

    def refit(self, stats: Stats) -> None:
        """Take new numbers, and keep its wounds, its statuses and the MP that it has spent."""
        if self.standing:
            self.hp = max(self.hp + stats.hp - self.stats.hp, 1)
        self.mp = max(self.mp + stats.mp - self.stats.mp, 0)
        self.stats, self._base = stats, None
        self.set_statuses(self.statuses)

    def set_statuses(self, statuses: Iterable[Status]) -> None:
        base, self.statuses = self.base, tuple(statuses)
        if not self.statuses:
            self.stats, self._base = base, None
            return
        rows = [status.row for status in self.statuses]
        self._base = base
        self.stats = replace(
            base,
            atk=max(base.atk + sum(row.atk for row in rows), 0),
            def_=max(base.def_ + sum(row.def_ for row in rows), 0),
            spd=max(base.spd + sum(row.spd for row in rows), 0),
            move=max(base.move + sum(row.move for row in rows), 0),
        )


def by_initiative(units: Iterable[Unit]) -> list[Unit]:
    """A round's order: the fastest first, with ties to allies and then to the order given."""
    return sorted(units, key=lambda unit: (-unit.stats.spd, unit.team != "ally"))
