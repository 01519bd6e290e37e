"""A target's figure, and whether it is met."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import floor, inf, sqrt
from typing import Literal, Self

from common.analysis.predictions.builds import BUILDS, Build
from common.analysis.predictions.confidence import Mean, Rate, mean_of
from common.analysis.predictions.exploits.search import Exploit
from common.analysis.predictions.jump_arc import jump_arc
from common.analysis.predictions.outlook import tile_size_of
from common.analysis.predictions.playthroughs.figures import CampaignFigures, Spread
from common.analysis.predictions.potions import Potions
from common.analysis.predictions.targets.subjects import Subject
from common.balance import HERO
from common.errors import InputError
from common.target_table import TargetRow

Verdict = Literal["met", "missed", "uncertain", "unknown"]

CLEAR_LEAD = 0.15
"""Two builds whose win rates are nearer than this count as equal."""


@dataclass(frozen=True, slots=True)
class Reading:
    value: float | None = None
    """`None` while there is no such figure."""
    low: float = 0
    high: float = inf
    """With `low`: its 95% interval."""
    runs: int = 0
    spread: Spread | None = None
    """Of a level, whose value is the median."""
    exploits: Sequence[Exploit] = ()
    best_build: Build | None = None
    fault: InputError | None = None
    is_final: bool = True
    """If not, more is still to be played."""

    @classmethod
    def of(cls, figure: Rate | Mean, runs: int) -> Self:
        return cls(figure.value, figure.low, figure.high, runs)

    @classmethod
    def of_levels(cls, levels: Sequence[int]) -> Self:
        """The interval of a median lies between two ranks of the sample, which needs six values or more."""
        ordered, count, spread = sorted(levels), len(levels), Spread.of(levels)
        rank = floor((count + 1 - 1.96 * sqrt(count)) / 2)
        low, high = (ordered[rank - 1], ordered[-rank]) if rank > 0 else (0, inf)
        return cls(spread.median, low, high, count, spread)

    def verdict(self, target: TargetRow) -> Verdict:
        """It is certain once the whole interval lies inside the range, or outside it."""
        if self.value is None:
            return "unknown"
        low, high = target.miss(self.low), target.miss(self.high)
        if not (self.is_final or self.exploits):
            return "uncertain"
        return "missed" if low > 0 or high < 0 else "uncertain" if low or high else "met"


def exact_reading(subject: Subject) -> Reading | None:
    """`None` if the figure has to be played."""
    target, outlook, stages = subject
    match target.figure:
        case "no_potion":
            value = Potions.of(outlook, stages[0]).chance_of_none
        case "potions_dropped":
            value = Potions.of(outlook, stages[0]).expected
        case "jump_length":
            value = jump_arc(outlook.balance.movement, "double", tile_size_of(outlook.stages)).length
        case _:
            return None
    return Reading(value, value, value)


def played_reading(target: TargetRow, campaign: CampaignFigures) -> Reading:
    stage = campaign.stages.get(target.stage)
    match target.figure:
        case "finished" if campaign.runs:
            return Reading.of(campaign.finished, campaign.runs)
        case "minutes" if not target.stage and campaign.minutes:
            return Reading.of(campaign.minutes, sum(it.finished for it in campaign.ended))
        case "level_at_boss":
            met = (
                [it.at_boss.level for it in each.visits if it.at_boss] for each in campaign.stages.values()
            )
            if stages := list(filter(None, met)):
                return Reading.of_levels(stages[-1])
        case "level" if stage:
            return Reading.of_levels([it.arrival.sheet(target.unit or HERO).level for it in stage.visits])
        case "tries" if stage:
            return Reading.of(mean_of([it.tries for it in stage.visits]), stage.runs)
        case "first_try" | "minutes" | "hp_lost" if stage:
            return Reading.of(getattr(stage, target.figure), stage.runs)
    return Reading()


def builds_reading(battles: Sequence[Mapping[Build, Rate]], runs: int) -> Reading:
    """1 if a build clearly leads in some battle and clearly trails in none, and else 0."""

    def best(own: str, rivals: str) -> Build | None:
        for build in BUILDS:
            leads = [
                getattr(rates[build], own) - max(getattr(rates[it], rivals) for it in rates if it != build)
                for rates in battles
            ]
            if max(leads) > CLEAR_LEAD and min(leads) >= -CLEAR_LEAD:
                return build
        return None

    if not battles:
        return Reading()
    likely, surely, perhaps = best("value", "value"), best("low", "high"), best("high", "low")
    return Reading(bool(likely), bool(surely), bool(perhaps), runs, best_build=likely)
