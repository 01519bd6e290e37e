"""What playthroughs come to. Each figure has its interval, and knows who played and how often."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median_low
from typing import NamedTuple, Self

from common.analysis.bots.runs import Run
from common.analysis.predictions.battles import Tally
from common.analysis.predictions.confidence import Mean, Rate, mean_of, rate_of
from common.analysis.predictions.outlook import Outlook, Stage
from common.analysis.predictions.playthroughs.series import Playthrough
from common.analysis.predictions.playthroughs.visits import Visit
from common.skills import Skill


class Spread(NamedTuple):
    """The median of a sample, which is one of its values, with the least and the most."""

    median: float
    least: float
    most: float

    @classmethod
    def of(cls, values: Sequence[float]) -> Self:
        return cls(median_low(values), min(values), max(values))


@dataclass(frozen=True, slots=True)
class StageFigures:
    """Of at least one visit: the first of each playthrough that got this far."""

    stage: Stage
    skill: Skill
    visits: Sequence[Visit]
    estimated: bool = False
    """No playthrough has come this far, so the party is the quick estimate's."""

    @property
    def runs(self) -> int:
        return len(self.visits)

    @property
    def first_try(self) -> Rate:
        return rate_of(sum(it.first_try for it in self.visits), self.runs)

    @property
    def won(self) -> Rate:
        """At any try."""
        return rate_of(sum(it.won for it in self.visits), self.runs)

    @property
    def deaths(self) -> Mean:
        return mean_of([it.deaths for it in self.visits])

    @property
    def minutes(self) -> Mean:
        return mean_of([it.minutes for it in self.visits])

    @property
    def hp_lost(self) -> Mean:
        return mean_of([it.hp_lost for it in self.visits])

    @property
    def potions(self) -> Mean:
        return mean_of([it.potions for it in self.visits])

    @property
    def tally(self) -> Tally:
        """The first tries at a battle."""
        tally = Tally()
        for visit in self.visits:
            if isinstance(visit.first, Tally):
                tally.add(visit.first)
        return tally

    @property
    def first_runs(self) -> list[Run]:
        """The first tries at a platform stage."""
        return [it.first for it in self.visits if isinstance(it.first, Run)]

    def level(self, character: str) -> Spread:
        """On arrival."""
        return Spread.of([it.arrival.sheet(character).level for it in self.visits])

    @property
    def level_at_boss(self) -> Spread | None:
        """The hero's. `None` if nobody met one here."""
        levels = [it.at_boss.level for it in self.visits if it.at_boss]
        return Spread.of(levels) if levels else None


@dataclass(frozen=True, slots=True)
class CampaignFigures:
    """Playthroughs that are still going count for the stages that they have played."""

    skill: Skill
    ended: Sequence[Playthrough]
    stages: dict[str, StageFigures]
    """Those that anyone has played, by id: the mode's in order, and then side stages."""

    @classmethod
    def of(cls, outlook: Outlook, skill: Skill, playthroughs: Sequence[Playthrough]) -> Self:
        stages = {
            stage.id: StageFigures(stage, skill, visits)
            for stage in outlook.every_stage
            if (visits := list(filter(None, (it.visit_to(stage.id) for it in playthroughs))))
        }
        return cls(skill, [it for it in playthroughs if it.over], stages)

    @property
    def runs(self) -> int:
        return len(self.ended)

    @property
    def finished(self) -> Rate:
        return rate_of(sum(it.finished for it in self.ended), self.runs)

    @property
    def minutes(self) -> Mean | None:
        """Of those that finished, if any did."""
        times = [it.minutes for it in self.ended if it.finished]
        return mean_of(times) if times else None

    @property
    def level_at_boss(self) -> Spread | None:
        """The hero's, at the last boss that anyone met."""
        return next(filter(None, (it.level_at_boss for it in reversed(self.stages.values()))), None)
