"""Batches of bots' runs or of simulated battles, one for each map, played in the background."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from common.analysis.bots.runs import Run, Skill
from common.analysis.bots.tries import Tries, tries_tasks
from common.analysis.predictions.battles import Tally, batch
from common.balance import HERO
from common.platformer.script import begin
from common.problems import refuse_fatal
from common.replay import Start
from common.tactics.roster import Roster
from editor.documents import MapDocument
from editor.jobs import Job
from editor.playtest.revision import Revision
from editor.workspace import Workspace


@dataclass(slots=True)
class BotBatch:
    revision: Revision
    skill: Skill
    hero_level: int
    wanted: int
    bots: list[Tries] = field(default_factory=list)
    """Those that have played so far, in the order of their seeds."""
    runs: list[Run] = field(default_factory=list)
    """Every try of theirs."""
    is_current: bool = True

    @property
    def done(self) -> int:
        return len(self.bots)

    def take(self, result: object) -> None:
        assert isinstance(result, list)
        self.bots = sorted([*self.bots, *result], key=lambda bot: bot.runs[0].seed)
        self.runs = [run for bot in self.bots for run in bot.runs]


@dataclass(slots=True)
class BattleBatch:
    revision: Revision
    skill: Skill
    foe_skill: Skill
    hero_level: int
    wanted: int
    tally: Tally = field(default_factory=Tally)
    is_current: bool = True

    @property
    def done(self) -> int:
        return self.tally.runs

    def take(self, result: object) -> None:
        assert isinstance(result, Tally)
        self.tally.add(result)


Batch = BotBatch | BattleBatch


class BotJobs(QObject):
    changed = Signal()

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self.of_map: dict[Path, Batch] = {}
        self._latest: Batch | None = None
        self._job = Job(self)
        self._job.result.connect(self._receive)
        self._job.running_changed.connect(self.changed)
        workspace.changed.connect(self._mark_stale)

    @property
    def under_way(self) -> Batch | None:
        return self._latest if self._job.running else None

    def start(self, document: MapDocument, skill: Skill, runs: int, party: Start) -> None:
        """Raises `InputError` if the map cannot be played."""
        document.finish_gesture()
        revision, start = Revision.of(self._workspace, document.path), replace(party, peaceful=False)
        hero_level = begin(document.level, revision.balance, start).party.sheet(HERO).level
        self._latest = self.of_map[document.path] = BotBatch(revision, skill, hero_level, runs)
        self._job.start(tries_tasks(document.level, revision.balance, skill, range(runs), start))
        self.changed.emit()

    def start_battles(
        self, document: MapDocument, skill: Skill, foe_skill: Skill, runs: int, party: Start
    ) -> None:
        """Raises `InputError` if the map cannot be played."""
        document.finish_gesture()
        revision, level = Revision.of(self._workspace, document.path), document.level
        balance = revision.balance.on(*party.difficulties)
        refuse_fatal(Roster.of(level, balance).problems)
        hero_level, foe_skill = party.party().sheet(HERO).level, balance.foe_skill or foe_skill
        self._latest = self.of_map[document.path] = BattleBatch(revision, skill, foe_skill, hero_level, runs)
        tasks = batch(level, balance, party.sheets, runs, 0, skill, foe_skill)
        self._job.start([task for build, task in tasks if build == tasks[0][0]])
        self.changed.emit()

    def cancel(self) -> None:
        self._job.cancel()

    def _receive(self, _number: int, result: object) -> None:
        assert self._latest
        self._latest.take(result)
        self.changed.emit()

    def _mark_stale(self) -> None:
        for bot_batch in self.of_map.values():
            if bot_batch.is_current and not bot_batch.revision.is_current(self._workspace):
                bot_batch.is_current = False
                if bot_batch is self._latest:
                    self.cancel()
                self.changed.emit()
