"""The potions of a platform stage, against the healing that it calls for."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate
from statistics import fmean
from typing import Self

import numpy as np

from common.analysis.predictions.builds import built
from common.analysis.predictions.outlook import Cast, Outlook, Stage
from common.analysis.predictions.pacing import party_before
from common.balance import HERO, Balance
from common.damage import blows_to_fell, damage_taken, hero_max_hp
from common.measures import hundredths, in_hp
from common.vocabulary import POTION


@dataclass(frozen=True, slots=True)
class Potions:
    """For a player who defeats every enemy, with the even build that they bring to the stage."""

    placed: int
    chances: tuple[float, ...]
    """Of exactly 0, 1, 2… being dropped."""
    damage: float
    """The HP lost in the stage, if each enemy lands `hits` of its average blow."""
    healing_needed: float
    """The HP by which that passes the hero's own."""
    needed: int | None
    """The potions that see the hero through it. `None` if they heal nothing."""

    @classmethod
    def of(cls, outlook: Outlook, stage: Stage, hits: float = 1) -> Self:
        balance, cast = outlook.balance, outlook.cast_of(stage)
        points = built(party_before(outlook, stage)[HERO], "even").allocation
        blows = (
            fmean(damage_taken(it * enemy.power, points, balance) for it in enemy.row.attacks().values())
            for enemy in cast.enemies
        )
        damage = round(hits * sum(blows))
        excess = damage - hero_max_hp(points, balance)
        needed = potions_needed(excess, cast, balance)
        chances = distribution(chance for chance, _heal in cast.drops)
        return cls(cast.potions, chances, in_hp(damage), in_hp(max(excess, 0)), needed)

    @property
    def expected(self) -> float:
        """Dropped, on average."""
        return sum(count * chance for count, chance in enumerate(self.chances))

    @property
    def chance_of_none(self) -> float:
        return self.chances[0]

    @property
    def drops_needed(self) -> int | None:
        return None if self.needed is None else max(self.needed - self.placed, 0)

    @property
    def chance_of_enough(self) -> float:
        return 0 if self.drops_needed is None else min(sum(self.chances[self.drops_needed :]), 1)


def potions_needed(excess: int, cast: Cast, balance: Balance) -> int | None:
    """For damage that passes the hero's HP by `excess` hundredths. `None` if they heal nothing.

    The placed ones come first, largest first. Each after them heals as the average drop does.
    """
    wound = excess + 1  # A hero left with exactly 0 HP has fallen.
    usual = balance.pickup(POTION).healing
    heals = sorted(map(hundredths, cast.heals), reverse=True)
    for count, healed in enumerate(accumulate(heals, initial=0)):
        if healed >= wound:
            return count
    expected = sum(chance for chance, _heal in cast.drops)
    average = sum(chance * heal for chance, heal in cast.drops) / expected if expected else usual
    more = blows_to_fell(wound - sum(heals), hundredths(average))
    return None if more is None else len(heals) + more


def distribution(chances: Iterable[float]) -> tuple[float, ...]:
    """The exact chance of each number of successes, among separate rolls with these chances."""
    spread = np.ones(1)
    for chance in chances:
        spread = np.convolve(spread, (1 - chance, chance))
    return tuple(spread.tolist())
