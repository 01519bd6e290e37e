"""Bots' runs through a platform stage, with the hero that the playthrough brings to it."""

from collections.abc import Callable
from functools import partial

from common.analysis.bots.runs import Run, Skill, play_runs
from common.analysis.predictions.outlook import Outlook, Stage
from common.analysis.predictions.pacing import party_before
from common.replay import Start

_TASK_RUNS = 4


def playtest(
    outlook: Outlook, stage: Stage, skill: Skill, runs: int, seed: int = 0
) -> list[Callable[[], list[Run]]]:
    """Tasks. The bots spend the hero's points themselves."""
    start = Start(levelling=outlook.levelling, sheets=party_before(outlook, stage))
    seeds = range(seed, seed + runs)
    shares = (seeds[at : at + _TASK_RUNS] for at in range(0, runs, _TASK_RUNS))
    return [partial(play_runs, stage.level, outlook.balance, skill, share, start) for share in shares]
