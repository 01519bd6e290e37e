"""Fights on a map that nobody can end. They are warnings, since points in Attack may break them."""

from collections.abc import Iterator

from common.analysis.predictions.blows import assault, duel, summons_of
from common.balance import Balance
from common.damage import damage_dealt
from common.level import Level
from common.platformer.layout import Layout
from common.problems import Problem, Severity
from common.progression import Allocation
from common.tactics.roster import Roster
from common.tactics.stats import Stats
from common.text import Message, msg


def stalemates(level: Level, balance: Balance) -> list[Problem]:
    found = dict(_in_battle(level, balance) if level.mode == "battle" else _with_bosses(level, balance))
    return [
        level.problem(Severity.WARNING, it, found[it.id], "stalemate")
        for it in level.things
        if it.id in found
    ]


def _in_battle(level: Level, balance: Balance) -> Iterator[tuple[int, Message]]:
    roster = Roster.of(level, balance)
    placed = [(it, Stats.of(it.kind, balance, it.own)) for it in roster.placements]
    allies = {stats: it.name for it, stats in reversed(placed) if it.team == "ally"}
    summoned = [Stats.of(kind, balance) for ally in allies for kind in summons_of(ally, balance)]
    if any(_gets_past_defence(ally, balance) for ally in (*allies, *summoned)):
        return
    for foe, stats in placed if allies else ():
        if foe.team == "ally" or not roster.briefing.objective.must_fall(foe):
            continue
        if not any(assault(ally, stats, balance).damage for ally in (*allies, *summoned)):
            yield foe.id, msg("stalemate: with no points spent, no ally can hurt it")
        elif stuck := [name for ally, name in allies.items() if duel(ally, stats, balance).stalemate]:
            cause = msg(
                "stalemate: with no points spent, it and {ally} cannot fell each other", ally=stuck[-1]
            )
            yield foe.id, cause


def _gets_past_defence(stats: Stats, balance: Balance) -> bool:
    """By a push against something, or by a status that hurts."""
    rows = (balance.abilities[name] for name in stats.abilities)
    return any(
        (row.push > 0 and row.impact) or (row.status and balance.statuses[row.status].hp < 0)
        for row in rows
        if row.effect == "damage" and row.mp <= stats.mp
    )


def _with_bosses(level: Level, balance: Balance) -> Iterator[tuple[int, Message]]:
    if not damage_dealt(Allocation(), balance):
        for enemy in Layout.of(level, balance).enemies:
            if enemy.lair:
                yield enemy.id, msg("stalemate: the hero's sword does no damage, so its room never opens")
