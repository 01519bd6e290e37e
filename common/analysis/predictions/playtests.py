"""Bots' runs through a platform stage, with the hero that the playthrough brings to it."""

from collections.abc import Callable

from common.analysis.bots.runs import Run, Skill, run_tasks
from common.analysis.bots.tries import Tries, tries_tasks
from common.analysis.predictions.outlook import Outlook, Stage
from common.analysis.predictions.pacing import party_before
from common.replay import Start


def playtest(
    outlook: Outlook, stage: Stage, skill: Skill, runs: int, seed: int = 0
) -> list[Callable[[], list[Run]]]:
    """Tasks. The bots spend the hero's points themselves."""
    return run_tasks(stage.level, outlook.balance, skill, range(seed, seed + runs), _start(outlook, stage))


def playtest_tries(
    outlook: Outlook, stage: Stage, skill: Skill, bots: int, seed: int = 0
) -> list[Callable[[], list[Tries]]]:
    """As `playtest`, with bots that restart."""
    return tries_tasks(stage.level, outlook.balance, skill, range(seed, seed + bots), _start(outlook, stage))


def _start(outlook: Outlook, stage: Stage) -> Start:
    return Start(levelling=outlook.levelling, sheets=party_before(outlook, stage))
