"""Every prediction for a map or a project, as it is on disk."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from tqdm import tqdm

from common.analysis.bots.runs import SKILLS, Skill
from common.analysis.bots.tries import Effort, Tries
from common.analysis.checks import stage_problems
from common.analysis.predictions.battles import Tally, batch, unused_abilities
from common.analysis.predictions.builds import Build, Sheets, party_at
from common.analysis.predictions.exploits.search import Exploit, probes, scouting
from common.analysis.predictions.outlook import Outlook, Stage, main_mode
from common.analysis.predictions.pacing import party_before
from common.analysis.predictions.playtests import playtest_tries
from common.analysis.predictions.playthroughs.figures import CampaignFigures
from common.analysis.predictions.playthroughs.series import Playthrough, play_through
from common.analysis.predictions.targets.readings import Reading
from common.balance import Balance
from common.campaign_table import CampaignTable
from common.errors import InputError
from common.level import Level
from common.problems import refuse_fatal
from common.skills import Skill as BattleSkill
from common.target_table import TargetRow
from common.text import msg
from editor.location import Location
from editor.workers import Task, run_all

CURVE_LEVELS = 10


@dataclass(slots=True)
class StagePredictions:
    stage: Stage
    party: Sheets
    tallies: dict[Build, Tally] = field(default_factory=lambda: defaultdict(Tally))
    runs: dict[Skill, list[Tries]] = field(default_factory=lambda: defaultdict(list))

    @property
    def bots(self) -> dict[Skill, Effort]:
        return {skill: Effort.of(runs) for skill, runs in self.runs.items()}


class Predictions:
    def __init__(
        self,
        location: Location,
        level: int | None = None,
        skill: BattleSkill = "average",
        difficulty: str = "",
    ) -> None:
        """`level` is the party's in battles and for the blows, in place of the one that it arrives with."""
        self.location, self.level = location, level
        self.skill = skill
        """Who plays the allies in battles, and the playthroughs."""
        self.balance = Balance.load(location.project.balance_file).on(difficulty)
        self.playthroughs: list[Playthrough] = []
        self.exploits: list[Exploit] | None = None
        """`None` unless they were searched for."""
        self.left_out: list[InputError] = []
        self.targets: list[tuple[TargetRow, Reading]] = []
        self.mode: str | None = None
        self.outlook = Outlook(self.balance, ())
        self.campaign = CampaignTable(version=1)
        if location.map:
            self._or_leave_out(self._follow_campaign)
        else:
            self._follow_campaign()
        self.balance = self.outlook.balance
        self.stages: list[StagePredictions] = []
        played = [stage.level.path for stage in self.outlook.stages]
        for path in self._paths(played):
            if location.map or path in played:
                self._add(path)
            else:
                self._or_leave_out(partial(self._add, path))

    @property
    def unused_abilities(self) -> list[str]:
        tallies = [tally for it in self.stages for tally in it.tallies.values()]
        return (
            unused_abilities(tallies, self.balance, carried_only=bool(self.location.map)) if tallies else []
        )

    @property
    def played(self) -> Outlook:
        """What the playthroughs follow: the mode, or else the one map that was asked for."""
        is_apart = self.location.map and self.outlook.place_of(self.stages[0].stage) is None
        return self.outlook.alone(self.stages[0].stage) if is_apart else self.outlook

    @property
    def figures(self) -> CampaignFigures:
        return CampaignFigures.of(self.played, self.skill, self.playthroughs)

    def play(self, runs: int, bot_runs: int, seed: int, jobs: int, playthroughs: int = 0) -> None:
        """The tasks, and the order in which their results are taken, do not depend on `jobs`."""
        work = [
            each for predictions in self.stages for each in self._tasks(predictions, runs, bot_runs, seed)
        ]
        if playthroughs:
            self._require_stages()
        work += [
            (self.playthroughs.extend, partial(play_through, self.played, self.skill, [each]))
            for each in range(seed, seed + playthroughs)
        ]
        results = tqdm(run_all([task for _, task in work], jobs), total=len(work), leave=False, disable=None)
        for (keep, _), result in zip(work, results, strict=True):
            keep(result)

    def find_exploits(self, seed: int, jobs: int) -> None:
        """In the mode's stages, or else in the one map that was asked for."""
        self._require_stages()
        stages = [self.stages[0].stage.id] if self.location.map else None
        tried = list(probes(scouting(self.played, seed, stages=stages).play(), stages))
        findings = tqdm(run_all(tried, jobs), total=len(tried), leave=False, disable=None)
        self.exploits = [Exploit(probe, it) for probe, it in zip(tried, findings, strict=True) if it]

    def _require_stages(self) -> None:
        if not self.played.stages:
            cause = msg("there is no mode with stages to play through")
            raise InputError(self.location.project.campaign_file, cause)

    def _tasks(
        self, predictions: StagePredictions, runs: int, bot_runs: int, seed: int
    ) -> Iterator[tuple[Callable[..., None], Task[object]]]:
        if predictions.stage.level.mode == "battle":
            level, party = predictions.stage.level, predictions.party
            for build, battles in batch(level, self.balance, party, runs, seed, self.skill):
                yield predictions.tallies[build].add, battles
        else:
            for skill in SKILLS:
                for task in playtest_tries(self.outlook, predictions.stage, skill, bot_runs, seed):
                    yield predictions.runs[skill].extend, task

    def _follow_campaign(self) -> None:
        project = self.location.project
        self.campaign = CampaignTable.load(project.campaign_file)
        if mode := main_mode(self.campaign):
            self.outlook, self.mode = Outlook.of_mode(self.balance, self.campaign, mode, project), mode

    def _paths(self, played: list[Path]) -> list[Path]:
        if self.location.map:
            return [self.location.map.resolve()]
        return list(dict.fromkeys([*played, *(path.resolve() for path in self.location.project.maps())]))

    def _add(self, path: Path) -> None:
        stage = Stage.of_map(Level.load(path), self.campaign, self.location.project)
        refuse_fatal(stage_problems(stage.level, self.balance))
        chosen = self.level and stage.level.mode == "battle" and party_at(self.level, self.balance)
        self.stages.append(StagePredictions(stage, chosen or party_before(self.outlook, stage)))

    def _or_leave_out(self, step: Callable[[], None]) -> None:
        try:
            step()
        except InputError as error:
            self.left_out.append(error)
