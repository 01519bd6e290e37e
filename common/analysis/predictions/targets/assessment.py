"""Targets under one table. It reads a `Study`, as every other view of the playthroughs does.

`Plan([assessment]).run()` plays what they need, here and now, and `assessment.readings` then has the figures.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from common.analysis.predictions.builds import BUILDS, has_points
from common.analysis.predictions.exploits.search import Exploit, Probe, probes, scouting
from common.analysis.predictions.exploits.trial import Finding
from common.analysis.predictions.playthroughs.series import VisitCache
from common.analysis.predictions.playthroughs.stage_play import StagePlay
from common.analysis.predictions.playthroughs.study import Question, Study, Work
from common.analysis.predictions.targets.plan import Order
from common.analysis.predictions.targets.readings import (
    Reading,
    builds_reading,
    exact_reading,
    played_reading,
)
from common.analysis.predictions.targets.subjects import Subject
from common.balance import Balance
from common.errors import InputError
from common.limits import MAX_CACHED_VISITS


@dataclass(slots=True)
class Results:
    """What has been played. Assessments that share it play again only what their tables change."""

    visits: VisitCache = field(default_factory=VisitCache)
    probes: dict[bytes, Finding | InputError | None] = field(default_factory=dict)

    def add_probe(self, key: bytes, result: Finding | InputError | None) -> None:
        if len(self.probes) >= MAX_CACHED_VISITS:
            del self.probes[next(iter(self.probes))]
        self.probes[key] = result


class Assessment:
    def __init__(
        self,
        subjects: Sequence[Subject | InputError],
        seeds: range,
        results: Results,
        table: Balance | None = None,
    ) -> None:
        """`table`, with no difficulty in force, stands in for the subjects' own."""
        self._results = results
        self._studies: dict[object, Study] = {}
        self._gauges = [self._gauge(it, seeds, table) for it in subjects]
        self.progress = 0, 0
        self.waiting()

    @property
    def readings(self) -> list[Reading]:
        """Of what has been played so far."""
        return [it if isinstance(it, Reading) else it.reading() for it in self._gauges]

    def waiting(self) -> dict[bytes, Order]:
        gauges = [it for it in self._gauges if not isinstance(it, Reading)]
        for gauge in gauges:
            gauge.plan()
        total = sum(it.total for it in gauges)
        self.progress = max(total - sum(it.left for it in gauges), 0), total
        return {key: order for it in gauges for key, order in it.orders.items()}

    def _gauge(
        self, subject: Subject | InputError, seeds: range, table: Balance | None
    ) -> "_Gauge | Reading":
        if isinstance(subject, InputError):
            return Reading(fault=subject)
        target, outlook = subject.target, subject.outlook
        if (name := (target.mode, outlook.balance.in_force)) not in self._studies:
            try:
                outlook = outlook.with_balance(table.on(*outlook.balance.in_force)) if table else outlook
            except InputError as error:
                return Reading(fault=error)
            self._studies[name] = Study(outlook, seeds, self._results.visits)
        subject = subject._replace(outlook=self._studies[name].outlook)
        kind = {"exploits": _Exploits, "best_build": _Builds}.get(target.figure, _Gauge)
        return exact_reading(subject) or kind(subject, self._studies[name], self._results)


class _Gauge:
    """Measures one target by the mode's own playthroughs."""

    def __init__(self, subject: Subject, study: Study, results: Results) -> None:
        self.subject, self.study, self.results = subject, study, results
        self.orders: dict[bytes, Order] = {}
        self.left = self.total = 0

    def plan(self) -> None:
        self.orders, self.left, self.total = {}, 0, 0
        for work in self._work():
            self.orders |= {key: self._order(it) for key, it in work.tasks.items()}
            self.left, self.total = self.left + work.left, self.total + work.total

    def reading(self) -> Reading:
        played = {it.id for it in self.subject.played_stages}
        if faults := [error for stage, error in self.study.refusals.values() if stage.id in played]:
            return Reading(fault=faults[0])
        return replace(self._figure(), is_final=not self.orders)

    def _work(self) -> Iterator[Work]:
        yield self.study.way_to(Question(self.subject.target.skill, next(iter(self.subject.stages), None)))

    def _figure(self) -> Reading:
        return played_reading(self.subject.target, self.study.campaign(self.subject.target.skill))

    def _order(self, task: StagePlay) -> Order:
        return Order(task, partial(self.study.take, task), task.seed, task.is_quick)


class _Builds(_Gauge):
    """By the first tries at each battle to which a party brings points, a trigger's too."""

    def _battles(self) -> list[Question]:
        target, outlook, stages = self.subject
        return [
            Question(target.skill, stage, battle=name)
            for stage in stages or outlook.stages
            for name in ([""] if stage.level.mode == "battle" else outlook.battles_in(stage))
        ]

    def _is_reached_with_points(self, battle: Question) -> bool:
        played = self.study.campaign(battle.skill).stages.get(battle.stage.id if battle.stage else "")
        visits = played.visits if played else ()
        arrivals = (it.at_battles.get(battle.battle) if battle.battle else it.arrival for it in visits)
        return any(it and has_points(it.sheets) for it in arrivals)

    def _work(self) -> Iterator[Work]:
        for battle in self._battles():
            if self._is_reached_with_points(battle):
                yield from (self.study.work(battle._replace(build=it)) for it in BUILDS)
            else:
                yield self.study.way_to(battle)

    def _figure(self) -> Reading:
        rates, runs = [], []
        for battle in filter(self._is_reached_with_points, self._battles()):
            played = {build: it for build in BUILDS if (it := self.study.stage(battle._replace(build=build)))}
            if len(played) == len(BUILDS):
                rates.append({build: it.tally.win_rate for build, it in played.items()})
                runs.append(min(it.runs for it in played.values()))
        return builds_reading(rates, min(runs, default=0))


class _Exploits(_Gauge):
    """By the exploit finder, from the first seed's playthrough."""

    def __init__(self, subject: Subject, study: Study, results: Results) -> None:
        super().__init__(subject, study, results)
        self._stages = [it.id for it in subject.stages] or None
        self._scouted = scouting(subject.outlook, study.seeds[0], results.visits, self._stages)
        self._probes: dict[bytes, Probe] = {}

    def plan(self) -> None:
        super().plan()
        if not (self._probes or self._scouted.waiting()):
            self._probes = {it.key: it for it in probes(self._scouted, self._stages)}
        for key, probe in self._probes.items():
            if key not in self.results.probes:
                self.orders[key] = Order(probe, partial(self.results.add_probe, key), probe.trial.seed)
        if self._probes:
            self.left, self.total = len(self.orders), self.total + len(self._probes)

    def _work(self) -> Iterator[Work]:
        refused, count = self.study.refusals, len(self.subject.played_stages)
        tasks = {
            key: it for key, it in self._scouted.waiting().items() if it.setting.fingerprint not in refused
        }
        yield Work(tasks, max(count - len(self._scouted.playthroughs[0].visits), 1) * len(tasks), count)

    def _figure(self) -> Reading:
        results = [(probe, self.results.probes.get(key)) for key, probe in self._probes.items()]
        if faults := [
            it for probe, it in results if isinstance(it, InputError) and probe.stage is probe.within
        ]:
            return Reading(fault=faults[0])
        found = [Exploit(probe, it) for probe, it in results if isinstance(it, Finding)]
        count = len(found)
        return Reading(count, count, count, exploits=found) if found or not self.orders else Reading()
