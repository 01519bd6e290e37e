"""Seeded runs of a bot through a platform stage, and the figures of many."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from statistics import fmean, median
from typing import Literal, NamedTuple, Self

from common.analysis.bots.bot import Bot, Reflexes
from common.analysis.bots.errands import Guides
from common.analysis.bots.hands import Flaws
from common.analysis.bots.knowledge import guides_for
from common.balance import HERO, Balance
from common.events import Damage, Event, Outcome
from common.level import Level
from common.measures import TICKS_A_SECOND, in_hp, pixels
from common.platformer.events import Pickup
from common.platformer.movement import Inputs
from common.platformer.script import Recorder, begin
from common.platformer.world import World
from common.progression import ATTRIBUTES, Allocation, Attribute, Sheet
from common.replay import Start
from common.text import N_

Skill = Literal["novice", "average", "expert"]
SKILLS: Mapping[Skill, Reflexes] = {
    "novice": Reflexes(delay=24, error=5),
    "average": Reflexes(delay=15, error=3),
    "expert": Reflexes(delay=8, error=1),
}
FLAWS: Mapping[Skill, Flaws] = {
    "novice": Flaws(aim=16, turn=6, blunders=0.15, hesitancy=0.7, pause=75),
    "average": Flaws(aim=12, turn=4, blunders=0.12, hesitancy=0.45, pause=55),
    "expert": Flaws(aim=2, turn=1, blunders=0.01, hesitancy=0.05, pause=20),
}
SKILL_NAMES: Mapping[Skill, str] = {"novice": N_("Novice"), "average": N_("Average"), "expert": N_("Expert")}
EVEN_BUILD: tuple[Attribute, ...] = ATTRIBUTES

_STUCK_AFTER = 45 * TICKS_A_SECOND
_MOST_SETBACKS = 12
_ROUTE_EVERY = 6  # ticks
_DISTRICT = 64  # pixels
_RUNS_A_TASK = 4


class Hit(NamedTuple):
    tick: int
    x: int
    y: int
    """With `x`: the hero's feet, in pixels. For the void, where he left the map."""
    source: str
    """A unit's id, a terrain's, or `void`."""
    by: str
    """`touch`, `void`, or what was shot."""
    amount: float
    """The HP that he lost."""


@dataclass(frozen=True, slots=True)
class Run:
    """One life: it ends at the goal, at the first death, or when the bot is stuck (`running`)."""

    seed: int
    outcome: Outcome
    ticks: int
    end: tuple[int, int]
    hits: tuple[Hit, ...]
    potions: int
    level: int
    xp: int
    script: str
    at_boss: Sheet | None = None
    """His sheet when he first met a boss."""
    route: tuple[tuple[int, int], ...] = ()
    """His feet every few ticks, in pixels."""


def play_runs(
    level: Level,
    balance: Balance,
    skill: Skill,
    seeds: Iterable[int],
    start: Start | None = None,
    build: Sequence[Attribute] = EVEN_BUILD,
) -> list[Run]:
    """A run for each seed, which alone decides it. Points go to the attributes of `build` in turn."""
    start = start or Start()
    guides = guides_for(level, balance.on(*start.difficulties))
    worlds = (begin(level, balance, replace(start, seed=seed)) for seed in seeds)
    return [run_of(world, bot_for(world, skill, guides), build, start.map) for world in worlds]


def bot_for(world: World, skill: Skill, guides: Guides, tries_before: int = 0) -> Bot:
    """The game keeps its seed at a restart, but a player does not make the same slips again."""
    dice = random.Random(f"{world.seed}:bot{tries_before or ''}")
    return Bot(world, SKILLS[skill], dice, guides, FLAWS[skill])


def run_tasks(
    level: Level, balance: Balance, skill: Skill, seeds: range, start: Start
) -> list[Callable[[], list[Run]]]:
    """`play_runs`, cut into shares for worker processes."""
    return [partial(play_runs, level, balance, skill, share, start) for share in shares_of(seeds)]


def shares_of(seeds: range) -> list[range]:
    return [seeds[at : at + _RUNS_A_TASK] for at in range(0, len(seeds), _RUNS_A_TASK)]


def play(world: World, bot: Bot) -> Iterator[tuple[Inputs, list[Event]]]:
    """Each tick, until the stage ends or the bot has long neither been anywhere new nor struck a blow."""
    visited, progress_at = set(), world.tick
    while world.outcome == "running" and world.tick - progress_at < _STUCK_AFTER:
        inputs = bot.buttons()
        events = world.step(inputs)
        motion, progress = world.hero.state[:2]
        district = pixels(motion.x) // _DISTRICT, pixels(motion.y) // _DISTRICT
        struck = events and any(isinstance(it, Damage) and it.is_blow and it.amount for it in events)
        # Ground is new again once something opens or he misses, since he may have to go back over it.
        place = district, progress.done, progress.on, min(bot.misses, _MOST_SETBACKS)
        if struck or place not in visited:
            visited.add(place)
            progress_at = world.tick
        yield inputs, events


def run_of(
    world: World,
    bot: Bot,
    build: Sequence[Attribute],
    map_name: str | None,
    goes_on: Callable[[list[Event]], bool] = lambda _events: True,
) -> Run:
    """`goes_on` is told of events, and may give the party XP. If it says no, he has lost."""
    recorder, log, is_beaten = Recorder(world), RunLog(world), False
    for inputs, events in play(world, bot):
        recorder.add(inputs)
        log.add(events)
        if not events:
            continue
        xp = world.sheet.xp
        if is_beaten := not goes_on(events):
            break
        if world.sheet.xp > xp:
            recorder.earn(world.sheet.xp - xp)
        while build and world.sheet.unspent:
            world.party.spend(HERO, Allocation.of({build[world.sheet.allocation.total % len(build)]: 1}))
    run = log.run(recorder.text(map_name))
    return replace(run, outcome="lost") if is_beaten else run


class RunLog:
    """Made before a world's first tick and told of each, it makes the `Run`, whoever plays."""

    def __init__(self, world: World) -> None:
        self._world, self._wounds = world, world.hero.wounds
        self._healing = {name for name, row in world.balance.pickup_classes.items() if row.healing}
        self._hits: list[Hit] = []
        self._potions = 0
        self._at_boss: Sheet | None = None
        self._route = [world.feet]

    def add(self, events: list[Event]) -> None:
        world = self._world
        if not self._at_boss and world.bosses:
            self._at_boss = world.sheet
        if world.tick % _ROUTE_EVERY == 0 and (place := world.feet) != self._route[-1]:
            self._route.append(place)
        for event in events:
            if isinstance(event, Damage) and not event.is_blow:
                source = event.source if event.enemy_id is None else world.layout.unit_of(event.enemy_id)
                amount = min(event.amount, in_hp(world.max_hp - self._wounds))
                self._hits.append(Hit(world.tick, *world.feet, source, event.by, amount))
            self._potions += isinstance(event, Pickup) and event.item in self._healing
        self._wounds = world.hero.wounds

    def run(self, script: str) -> Run:
        world, sheet, end = self._world, self._world.sheet, self._world.feet
        hits, route = tuple(self._hits), (*self._route, end)
        return Run(
            world.seed,
            world.outcome,
            world.tick,
            end,
            hits,
            self._potions,
            sheet.level,
            sheet.xp,
            script,
            self._at_boss,
            route,
        )


@dataclass(frozen=True, slots=True)
class Figures:
    """Means are over every run, finished or not."""

    runs: int
    wins: int
    deaths: int
    stuck: int
    seconds: float | None
    """The median time of the runs that finished."""
    damage: Mapping[tuple[str, str], float]
    """Mean HP lost in a run, by `Hit.source` and `Hit.by`, the most first."""
    potions: float
    level: float
    xp: float

    @classmethod
    def of(cls, runs: Sequence[Run]) -> Self:
        """Of at least one run."""
        outcomes = Counter(run.outcome for run in runs)
        times = [run.ticks / TICKS_A_SECOND for run in runs if run.outcome == "won"]
        damage: dict[tuple[str, str], float] = {}
        for hit in (hit for run in runs for hit in run.hits):
            damage[hit.source, hit.by] = damage.get((hit.source, hit.by), 0) + hit.amount / len(runs)
        return cls(
            len(runs),
            outcomes["won"],
            outcomes["lost"],
            outcomes["running"],
            median(times) if times else None,
            dict(sorted(damage.items(), key=lambda item: -item[1])),
            fmean(run.potions for run in runs),
            fmean(run.level for run in runs),
            fmean(run.xp for run in runs),
        )

    @property
    def completion(self) -> float:
        return self.wins / self.runs
