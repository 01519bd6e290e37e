"""The potions that a platform stage's players turned out to need."""

from math import inf
from typing import NamedTuple, Self

from common.analysis.predictions.confidence import Rate, rate_of
from common.analysis.predictions.outlook import Outlook
from common.analysis.predictions.playthroughs.figures import Spread, StageFigures
from common.analysis.predictions.potions import distribution, potions_needed
from common.balance import HERO
from common.damage import hero_max_hp
from common.events import VOID
from common.measures import hundredths


class Healing(NamedTuple):
    """To outlive the wounds of a first try. One that was lost counts only the wounds up to its end."""

    needed: Spread
    chance_of_enough: Rate
    """That so many are placed or dropped, if every enemy is defeated."""

    @classmethod
    def of(cls, outlook: Outlook, figures: StageFigures) -> Self:
        cast, balance = outlook.cast_of(figures.stage), outlook.balance
        chances = distribution(chance for chance, _heal in cast.drops)
        counts: list[float] = []
        enough = 0.0
        for visit, run in zip(figures.visits, figures.first_runs, strict=True):
            hero = visit.departure.sheet(HERO)  # HP that he gains on the way counts too.
            damage = sum(hundredths(it.amount) for it in run.hits if it.source != VOID)
            excess = damage - hero_max_hp(hero.allocation, balance) - hundredths(hero.extra_hp)
            needed = potions_needed(excess, cast, balance)
            counts.append(inf if needed is None else needed)
            enough += 0 if needed is None else min(sum(chances[max(needed - cast.potions, 0) :]), 1)
        # A mean of chances varies no more than a rate does, so a rate's interval is on the safe side.
        return cls(Spread.of(counts), rate_of(enough, figures.runs))
