"""The XP that each level needs, and the curve that a dragged handle asks for."""

from itertools import takewhile
from math import log
from typing import NamedTuple

from common.balance import Progression
from common.damage import blows_to_fell
from common.progression import xp_for_defeating, xp_to_leave
from common.tables import columns


class Rung(NamedTuple):
    level: int
    xp: int
    """In all."""
    kills: int | None
    """From the level before. `None` if enemies give no XP."""


def xp_curve(rules: Progression, up_to: int, enemy_level: int = 1) -> list[Rung]:
    """From level 2 to `up_to`, or to the top level if that is lower."""
    reward, rungs, killed = xp_for_defeating(enemy_level, rules), [], 0
    for level in range(2, up_to + 1):
        xp = xp_to_leave(level - 1, rules)
        if xp is None:
            break
        in_all = blows_to_fell(xp, reward)
        rungs.append(Rung(level, xp, None if in_all is None else in_all - killed))
        killed = in_all or 0
    return rungs


def bent_through(rules: Progression, level: int, xp: float) -> tuple[str, object]:
    """The one key and value of `[progression]` that bring `level` nearest to needing `xp`.

    A table's entry moves between its neighbours. A formula's level 2 sets its base, and others its exponent.
    """
    if rules.thresholds:
        table, at = list(rules.thresholds), level - 2
        floor = table[at - 1] + 1 if at else 1
        ceiling = table[at + 1] - 1 if at + 1 < len(table) else max(floor, round(xp))
        table[at] = min(max(round(xp), floor), ceiling)
        return "thresholds", table
    if level == 2:
        return "base", round(_within("base", xp))
    return "exponent", round(_within("exponent", log(max(xp, 1) / rules.base, level - 1)), 2)


def as_table(rules: Progression, up_to: int) -> list[int]:
    """The thresholds that give the same levels, as far as `up_to` and as long as they rise."""
    needed = [0, *(rung.xp for rung in xp_curve(rules, up_to))]
    return [needed[at] for at in takewhile(lambda at: needed[at] > needed[at - 1], range(1, len(needed)))]


def _within(key: str, value: float) -> float:
    column, _ = columns(Progression)[key]
    return min(max(value, column.low or 0), column.high or value)
