"""A bot plays a platform stage as a player does: after each death it restarts, until it wins or gives up."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from statistics import fmean
from typing import Self

from common.analysis.bots.knowledge import guides_for
from common.analysis.bots.runs import EVEN_BUILD, Figures, Run, Skill, bot_for, run_of, shares_of
from common.balance import Balance
from common.campaign import Campaign
from common.campaign_table import StageRow
from common.events import Event
from common.level import Level
from common.measures import TICKS_A_SECOND
from common.platformer.events import CheckpointReached, Triggered
from common.platformer.world import World
from common.progression import Attribute, Party
from common.replay import Start

MOST_TRIES = 10

Fight = Callable[[Triggered], bool]
"""Plays a trigger's battle, with `Campaign.party_for_battle`, and says whether it was won."""


@dataclass(frozen=True, slots=True)
class Tries:
    """One bot's time on one stage."""

    runs: tuple[Run, ...]
    """Each try, in order."""
    party: Party
    """A copy of the party afterwards."""
    exit: str = ""
    """The stage that he left for, if it is not simply the next."""

    @property
    def won(self) -> bool:
        return self.runs[-1].outcome == "won"

    @property
    def deaths(self) -> int:
        return sum(run.outcome == "lost" for run in self.runs)

    @property
    def minutes(self) -> float:
        """Of play on this map, without menus or triggers' battles."""
        return sum(run.ticks for run in self.runs) / TICKS_A_SECOND / 60


@dataclass(frozen=True, slots=True)
class Effort:
    """What a stage costs a number of bots. Means are over all of them, whether they won or gave up."""

    first: Figures
    """Of their first tries alone."""
    finished: float
    """The share that won in the end."""
    deaths: float
    minutes: float

    @classmethod
    def of(cls, bots: Sequence[Tries]) -> Self:
        """Of at least one."""
        return cls(
            Figures.of([it.runs[0] for it in bots]),
            fmean(it.won for it in bots),
            fmean(it.deaths for it in bots),
            fmean(it.minutes for it in bots),
        )


def play_tries(
    level: Level, balance: Balance, skill: Skill, seeds: Iterable[int], start: Start
) -> list[Tries]:
    """A bot for each seed. Its first try is the run that `play_runs` gives."""
    balance = balance.on(*start.difficulties)
    return [play_stage(campaign_at(start), level, balance, skill, seed) for seed in seeds]


def tries_tasks(
    level: Level, balance: Balance, skill: Skill, seeds: range, start: Start
) -> list[Callable[[], list[Tries]]]:
    """`play_tries`, cut into shares for worker processes."""
    return [partial(play_tries, level, balance, skill, share, start) for share in shares_of(seeds)]


def campaign_at(start: Start) -> Campaign:
    """One of a single stage, for a caller that has no other. Its `party` may be replaced."""
    campaign = Campaign([("", StageRow.model_construct(map=start.map or "", name=""))])
    campaign.party, campaign.checkpoint, campaign.kept = start.party(), start.checkpoint, start.kept
    return campaign


def play_stage(
    campaign: Campaign,
    level: Level,
    balance: Balance,
    skill: Skill,
    seed: int,
    *,
    most_tries: int = MOST_TRIES,
    build: Sequence[Attribute] = EVEN_BUILD,
    fight: Fight = lambda _trigger: True,
) -> Tries:
    """Play `level` as the campaign's present stage, changing its party and checkpoint as the game does.

    After a win, the caller moves on with `campaign.win_stage(tries.exit)`. A bot that is stuck restarts
    too, and gives up if it is stuck again at once.
    """
    guides = guides_for(level, balance)
    runs: list[Run] = []
    while True:
        campaign.start_stage()
        world = World(
            level, balance, campaign.party, seed=seed, checkpoint=campaign.checkpoint, kept=campaign.kept
        )
        bot = bot_for(world, skill, guides, len(runs))
        runs.append(run_of(world, bot, build, campaign.stage.map, partial(_goes_on, campaign, world, fight)))
        won, is_stuck = runs[-1].outcome == "won", [it.outcome for it in runs[-2:]] == ["running"] * 2
        if won or is_stuck or len(runs) >= most_tries:
            return Tries(tuple(runs), campaign.party.copy(), world.state.progress.exit if won else "")


def _goes_on(campaign: Campaign, world: World, fight: Fight, events: list[Event]) -> bool:
    battles = [it for it in events if isinstance(it, Triggered) and it.battle and world.outcome != "lost"]
    won = all(map(fight, battles))
    # A checkpoint that was lit along with a trigger counts only once its battle is won.
    campaign.observe(it for it in events if won or not isinstance(it, CheckpointReached))
    return won
