"""Playthroughs of one mode at one skill. A seed alone decides each, and each stage's play is cached.

`Series(outlook, "novice", range(20), cache).play()` plays them here and now. A window asks for
`waiting()` tasks instead, runs them elsewhere, and adds what they return to the cache.
"""

from collections import OrderedDict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Self

from common.analysis.predictions.builds import Build
from common.analysis.predictions.outlook import Outlook, Stage
from common.analysis.predictions.playthroughs.stage_play import StagePlay, StageSetting
from common.analysis.predictions.playthroughs.visits import Arrival, Visit
from common.campaign import Campaign
from common.campaign_table import CampaignTable, ModeRow
from common.limits import MAX_CACHED_VISITS
from common.skills import Skill

_MOST_VISITS_TO_A_STAGE = 3
"""A player whose exits lead round in a circle gives up."""


class VisitCache:
    """By `StagePlay.key`. When it is full, the visit longest unused makes way."""

    def __init__(self) -> None:
        self._visits: OrderedDict[bytes, Visit] = OrderedDict()
        self.added = 0
        """How many stages have been played for it."""

    def get(self, key: bytes) -> Visit | None:
        if key in self._visits:
            self._visits.move_to_end(key)
        return self._visits.get(key)

    def add(self, key: bytes, visit: Visit) -> None:
        self._visits[key] = visit
        self.added += 1
        if len(self._visits) > MAX_CACHED_VISITS:
            self._visits.popitem(last=False)


class Settings:
    """Each stage's, made when it is first needed."""

    def __init__(self, outlook: Outlook) -> None:
        self._outlook = outlook
        self._made: dict[object, StageSetting] = {}

    def of(self, stage: Stage) -> StageSetting:
        name = stage.id, stage.level.path
        if name not in self._made:
            self._made[name] = StageSetting.of(self._outlook, stage)
        return self._made[name]


@dataclass(slots=True)
class Playthrough:
    seed: int
    visits: list[tuple[str, Visit]] = field(default_factory=list)
    """Each with its stage's id, in the order of play."""
    finished: bool = False
    """It won the last stage."""
    over: bool = False
    """It has finished or given up."""

    @property
    def minutes(self) -> float:
        return sum(visit.minutes for _stage, visit in self.visits)

    def visit_to(self, stage: str) -> Visit | None:
        """The first."""
        return next((visit for name, visit in self.visits if name == stage), None)


class Series:
    def __init__(
        self,
        outlook: Outlook,
        skill: Skill,
        seeds: Iterable[int],
        cache: VisitCache | None = None,
        *,
        build: Build = "even",
        until: str | None = None,
        settings: Settings | None = None,
    ) -> None:
        """With `until`, a stage's id, each playthrough stops once it has played that stage."""
        self.outlook, self.skill, self.build = outlook, skill, build
        self.cache = cache or VisitCache()
        self.playthroughs = [Playthrough(seed, over=not outlook.stages) for seed in seeds]
        self._settings = settings or Settings(outlook)
        self._steps = [self._walk(it, until) for it in self.playthroughs if not it.over]
        self._next: list[tuple[bytes, StagePlay] | None] = [next(it, None) for it in self._steps]

    def waiting(self) -> dict[bytes, StagePlay]:
        """Take all that the cache has. Returns, by key, the next stage of each playthrough that goes on."""
        for at, steps in enumerate(self._steps):
            while (step := self._next[at]) and self.cache.get(step[0]):
                self._next[at] = next(steps, None)
        return dict(filter(None, self._next))

    def play(self) -> Self:
        """To the end, in this process. Raises `InputError` if a stage cannot be played."""
        while waiting := self.waiting():
            for key, task in list(waiting.items())[:MAX_CACHED_VISITS]:
                self.cache.add(key, task())
        return self

    def visits_to(self, stage: str) -> list[Visit]:
        """The first of each playthrough that has played the stage, in the order of their seeds."""
        return list(filter(None, (it.visit_to(stage) for it in self.playthroughs)))

    def _walk(self, playthrough: Playthrough, until: str | None) -> Iterator[tuple[bytes, StagePlay]]:
        """Yields each stage's task, and goes on once the cache has its visit."""
        stages = {it.id: it for it in self.outlook.every_stage}
        mode = ModeRow.model_construct(stages=tuple(it.id for it in self.outlook.stages))
        rows = {name: it.row for name, it in stages.items()}
        table = CampaignTable.model_construct(version=2, stages=rows, modes={"": mode})
        campaign = Campaign.begin(table, "")
        carried, claims = Arrival(), dict.fromkeys(stages, Arrival().claimed)
        for _ in range(_MOST_VISITS_TO_A_STAGE * len(self.outlook.every_stage)):
            name = campaign.stages[campaign.index][0]
            arrival = replace(carried, claimed=claims[name])
            task = StagePlay(
                self._settings.of(stages[name]), arrival, self.skill, playthrough.seed, self.build
            )
            yield (key := task.key), task
            visit = self.cache.get(key)
            assert visit
            playthrough.visits.append((name, visit))
            carried, claims[name] = visit.departure, visit.departure.claimed
            if visit.won:
                campaign.win_stage(visit.exit)
            if campaign.finished or not visit.won or name == until:
                break
        playthrough.finished, playthrough.over = campaign.finished, True


def play_through(outlook: Outlook, skill: Skill, seeds: Iterable[int]) -> list[Playthrough]:
    """A task for a worker that has no cache to share."""
    return Series(outlook, skill, seeds).play().playthroughs


def play_again(
    outlook: Outlook, stage: Stage, visits: Iterable[Visit], skill: Skill, build: Build = "even"
) -> list[StagePlay]:
    """Tasks that play one stage from recorded arrivals, on their seeds, under `outlook`'s table and map."""
    setting = StageSetting.of(outlook, stage)
    return [StagePlay(setting, it.arrival, skill, it.seed, build) for it in visits]
