"""Mends all of a map's flaws in turn, each with its smallest fix."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from common.analysis.repair.flaws import Flaw, flaws_of
from common.analysis.repair.search import MOST_OFFERED, Repair, repairs
from common.analysis.routes.survey import survey
from common.balance import Balance
from common.errors import InputError
from common.level import Level
from common.limits import MAX_REPAIRS
from common.platformer.layout import Layout
from common.problems import refuse_fatal
from common.text import Message, msg
from common.tmx import TmxMap


class Mending(NamedTuple):
    made: list[tuple[Message, Repair]]
    """Each with what was wrong."""
    left: list[Message]


def mend(tmx: TmxMap, balance: Balance, tilesets: Sequence[Path] = ()) -> Mending | Message:
    """Edits `tmx`, or says why it cannot be judged. Raises `InputError` if the map cannot be played."""
    level = Level.of(tmx)
    if level.mode == "battle":
        raise InputError(tmx.path, msg("only a platform map can be repaired"))
    refuse_fatal(Layout.of(level, balance).problems)
    reach = survey(level, balance)
    if reach is None or not reach.goals:
        return msg("no route found: the map has no goal")
    if reach.gave_up:
        return msg("gave up: the map is too large to search")
    if reach.replay_failed:
        return msg("gave up: a route was found, but it failed when it was replayed")
    made: list[tuple[Message, Repair]] = []
    tried: list[Flaw] = []
    while len(tried) < MAX_REPAIRS and (
        flaw := next((it for it in flaws_of(reach) if it not in tried), None)
    ):
        tried.append(flaw)
        offered = islice(repairs(tmx, balance, reach, flaw, tilesets), MOST_OFFERED)
        if repair := min(offered, key=lambda it: it.size, default=None):
            made.append((flaw.label(level), repair))
            repair.apply(tmx)
            reach = repair.reach
    return Mending(made, [it.label(level) for it in flaws_of(reach)])
