"""Loot tables: what an enemy, a candle or a battle foe may leave. Each line is rolled on its own."""

import random
from collections.abc import Iterable, Iterator
from typing import Annotated, NamedTuple

from pydantic import Field

from common.limits import MAX_LOOT_LINES
from common.tables import CHANCE, Id, Table, column
from common.text import N_

_FIRST_CLAIM = -(1 << 40)  # Below the id of any cell of terrain.


class LootLine(Table):
    item: Id = column(N_("Item"), N_("What it may leave"), refers_to="pickup")
    chance: float = column(N_("Chance"), N_("Chance that it leaves this"), 0, 1, CHANCE, default=1)


class BattleLootLine(LootLine):
    item: Id = column(N_("Item"), N_("What it may leave"), refers_to="item")


Loot = Annotated[tuple[LootLine, ...], Field(max_length=MAX_LOOT_LINES)]
BattleLoot = Annotated[tuple[BattleLootLine, ...], Field(max_length=MAX_LOOT_LINES)]


class Roll(NamedTuple):
    item: str
    chance: float
    line: int
    """Counted from 1. Line 0 is the row's `drop`."""

    def claim(self, owner: int) -> int:
        """The id under which it is remembered as taken, so that restarts farm nothing."""
        return _FIRST_CLAIM - owner * (MAX_LOOT_LINES + 1) - self.line

    def comes_up(self, seed: int, owner: int) -> bool:
        return dice(seed, owner, f"loot {self.line}" if self.line else "drop").random() < self.chance


def rolls(loot: Iterable[LootLine], drop: str = "", drop_chance: float = 0) -> Iterator[Roll]:
    if drop:
        yield Roll(drop, drop_chance, 0)
    yield from (Roll(it.item, it.chance, line) for line, it in enumerate(loot, 1))


def dice(seed: int, owner: int, purpose: str) -> random.Random:
    # One stream per thing and purpose: tuning a drop rate must not reshuffle every other roll.
    return random.Random(f"{seed}:{owner}:{purpose}")
