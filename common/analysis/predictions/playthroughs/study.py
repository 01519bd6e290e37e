"""Every played figure of one outlook comes from here, so that no two views of it can disagree.

`Study(outlook, range(30)).play(Question("novice", gate)).stage(Question("novice", gate)).first_try`
plays only as far as the gate. A window runs the tasks of `work` elsewhere, and passes each result to `take`.
"""

from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from common.analysis.bots.tries import MOST_TRIES
from common.analysis.predictions.builds import Build, has_points, party_at, unbuilt
from common.analysis.predictions.outlook import Outlook, Stage
from common.analysis.predictions.pacing import party_before
from common.analysis.predictions.playthroughs.figures import CampaignFigures, StageFigures
from common.analysis.predictions.playthroughs.series import Series, Settings, VisitCache
from common.analysis.predictions.playthroughs.stage_play import StagePlay
from common.analysis.predictions.playthroughs.visits import Arrival, Visit
from common.errors import InputError
from common.skills import Skill

_STAND_INS = 12
"""The battles that are fought with the estimated party while the first playthrough is on its way."""


class Question(NamedTuple):
    """With more than a skill and a stage, it asks how a battle's first tries would have gone otherwise."""

    skill: Skill
    stage: Stage | None = None
    """`None` for the whole mode."""
    build: Build = "even"
    """The party's points are taken back and spent like this."""
    level: int = 0
    """A party of this level, in place of those that arrive."""
    foe_skill: Skill = "average"
    battle: str = ""
    """In place of the stage, the battle of this name that its trigger starts."""


@dataclass(slots=True)
class Work:
    """What a question still needs."""

    tasks: dict[bytes, StagePlay] = field(default_factory=dict)
    """Those that can start now, by key."""
    left: int = 0
    total: int = 0
    """With `left`: stages to play."""


@dataclass(slots=True)
class _Try:
    key: bytes
    task: StagePlay
    visit: Visit | None = None


class Study:
    def __init__(self, outlook: Outlook, seeds: range, cache: VisitCache | None = None) -> None:
        """Studies that share a `cache` play a stage again only if what it depends on differs."""
        self.outlook, self.seeds, self.cache = outlook, seeds, cache or VisitCache()
        self.refusals: dict[bytes, tuple[Stage, InputError]] = {}
        """The stages that cannot be played, by their setting's fingerprint."""
        self._settings = Settings(outlook)
        self._series: dict[Skill, Series] = {}
        self._tries: dict[object, _Try] = {}

    def campaign(self, skill: Skill) -> CampaignFigures:
        """Of what has been played so far."""
        return CampaignFigures.of(self.outlook, skill, self._series_of(skill).playthroughs)

    def stage(self, question: Question) -> StageFigures | None:
        """Of what has been played so far. `None` if that is nothing."""
        stage = question.stage
        assert stage
        arrived = self._arrived(question)
        if arrived and question == Question(question.skill, stage):
            return StageFigures(stage, question.skill, arrived)
        visits = [it.visit for it in self._first_tries(question, arrived) if it.visit]
        estimated = self._follows_mode(question) and not arrived
        return StageFigures(stage, question.skill, visits, estimated) if visits else None

    def work(self, question: Question) -> Work:
        work, arrived = self.way_to(question), self._arrived(question)
        is_as_played = question == Question(question.skill, question.stage)
        if not question.stage or (arrived and is_as_played):
            return work
        tries = self._first_tries(question, arrived)
        waiting = {it.key: it.task for it in tries if not (it.visit or self._is_refused(it.task))}
        coming = 0 if is_as_played else len(work.tasks)  # A try for each playthrough that is on its way.
        return Work(waiting | work.tasks, work.left + len(waiting) + coming, work.total + len(tries) + coming)

    def take(self, task: StagePlay, result: Visit | InputError) -> None:
        if isinstance(result, InputError):
            self.refusals[task.setting.fingerprint] = task.setting.stage, result
        else:
            self.cache.add(task.key, result)

    def play(self, question: Question) -> Self:
        """To the end, in this process. Raises `InputError` if a stage cannot be played."""
        while tasks := self.way_to(question).tasks or self.work(question).tasks:
            for task in tasks.values():
                self.take(task, task())
        return self

    def _series_of(self, skill: Skill) -> Series:
        if skill not in self._series:
            self._series[skill] = Series(self.outlook, skill, self.seeds, self.cache, settings=self._settings)
        self._series[skill].waiting()
        return self._series[skill]

    def _follows_mode(self, question: Question) -> bool:
        stage = question.stage
        own = ((it.id, it.level.path) for it in self.outlook.every_stage)
        return not stage or (not question.level and (stage.id, stage.level.path) in own)

    def _arrived(self, question: Question) -> list[Visit]:
        if question.stage and self._follows_mode(question):
            return self._series_of(question.skill).visits_to(question.stage.id)
        return []

    def way_to(self, question: Question) -> Work:
        """The playthroughs' own stages, up to and with the one that is asked about."""
        if not self._follows_mode(question):
            return Work()
        series, goal = self._series_of(question.skill), question.stage.id if question.stage else ""
        ids = [it.id for it in self.outlook.stages]
        length = ids.index(goal) + 1 if goal in ids else len(ids)
        going = {it.seed: it for it in series.playthroughs if not it.visit_to(goal)}
        tasks = {
            key: it for key, it in series.waiting().items() if it.seed in going and not self._is_refused(it)
        }
        left = sum(max(length - len(going[it.seed].visits), 1) for it in tasks.values())
        return Work(tasks, left, length * len(self.seeds))

    def _first_tries(self, question: Question, arrived: list[Visit]) -> list[_Try]:
        """From each arrival, or else from a party that is chosen or estimated."""
        if arrived or question.battle:
            came = (it for it in arrived if not question.battle or question.battle in it.at_battles)
            return [self._try(question, it.seed, it) for it in came]
        seeds = self.seeds
        if self.way_to(question).tasks:
            seeds = seeds[: _STAND_INS if self._try(question, seeds[0]).task.is_quick else 0]
        return [self._try(question, seed) for seed in seeds]

    def _try(self, question: Question, seed: int, visit: Visit | None = None) -> _Try:
        assert question.stage
        stage = (
            self.outlook.battle_stages_in(question.stage)[question.battle]
            if question.battle
            else question.stage
        )
        setting = self._settings.of(stage)
        name = question._replace(stage=None), setting.fingerprint, seed, bool(visit)
        if name not in self._tries:
            arrival = (
                visit.at_battles.get(question.battle, visit.arrival)
                if visit
                else self._supposed(question, stage)
            )
            if question.build != "even":
                arrival = replace(arrival, sheets={who: unbuilt(it) for who, it in arrival.sheets.items()})
            build = question.build if has_points(arrival.sheets) else "even"
            tries = 1 if stage.level.mode == "battle" else MOST_TRIES
            task = StagePlay(setting, arrival, question.skill, seed, build, tries, question.foe_skill)
            is_as_played = (build, question.foe_skill, question.battle) == ("even", "average", "")
            self._tries[name] = _Try(task.key, task, visit if is_as_played else None)
        found = self._tries[name]
        found.visit = found.visit or self.cache.get(found.key)
        return found

    def _supposed(self, question: Question, stage: Stage) -> Arrival:
        level = question.level
        return Arrival(party_at(level, self.outlook.balance) if level else party_before(self.outlook, stage))

    def _is_refused(self, task: StagePlay) -> bool:
        return task.setting.fingerprint in self.refusals
