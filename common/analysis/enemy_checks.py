"""Composed enemies that are valid, and are unfair or do not do what their rows seem to say."""

from collections.abc import Iterator
from pathlib import Path

from common.balance import Balance, UnitRow
from common.damage import damage_dealt
from common.measures import hundredths
from common.platformer.behaviours.composed import ComposedRow, Key
from common.problems import Problem, Severity
from common.progression import Allocation
from common.text import Message, msg, verbatim

REACTION_TIME = 0.25  # seconds
_Finding = tuple[str, Key, Message]


def enemy_problems(balance: Balance, file: Path | None = None) -> Iterator[Problem]:
    """Warnings, each placed at its key in the table."""
    for name, unit in balance.units.items():
        if isinstance(row := unit.platform, ComposedRow):
            for code, key, cause in (
                *_too_sudden(row),
                *_dead_phases(unit, row, balance),
                *_shut_guards(row),
            ):
                place = verbatim(".".join(("units", name, "platform", *key)))
                yield Problem(Severity.WARNING, file, cause, place, code=code)


def _finding(code: str, key: Key, cause: Message) -> _Finding:
    return code, key, cause


def _too_sudden(row: ComposedRow) -> Iterator[_Finding]:
    windups: list[tuple[Key, float | None]] = [(key, it.windup) for key, it in row.every_attack() if it.shot]
    windups.append((("mover",), row.mover.warning))
    windups += [
        (("phases", str(at), "mover"), it.mover.warning) for at, it in enumerate(row.phases) if it.mover
    ]
    for key, windup in windups:
        if windup is not None and windup < REACTION_TIME:
            cause = msg(
                "a wind-up of {windup:g} s leaves no time to react. Give it {least:g} s or more",
                windup=windup,
                least=REACTION_TIME,
            )
            yield _finding("no_time_to_react", (*key, "windup"), cause)


def _dead_phases(unit: UnitRow, row: ComposedRow, balance: Balance) -> Iterator[_Finding]:
    """For a hero with no points in Attack, whose blows are the finest steps that HP falls by."""
    whole, blow, order = hundredths(unit.hp), damage_dealt(Allocation(), balance), row.phase_order()
    if not blow:
        return
    for place, at in enumerate(order):
        below = hundredths(row.phases[at].below * unit.hp)
        first_hp = whole - ((whole - below) // blow + 1) * blow
        if first_hp <= 0:
            cause = msg("this phase never starts: the blow that takes it below that share defeats it")
        elif any(first_hp < hundredths(row.phases[it].below * unit.hp) for it in order[place + 1 :]):
            cause = msg("this phase never starts: the same blow starts the next one")
        else:
            continue
        yield _finding("phase_never_starts", ("phases", str(at), "below"), cause)


def _shut_guards(row: ComposedRow) -> Iterator[_Finding]:
    keys: list[Key] = [("guard",), *(("phases", str(at)) for at in row.phase_order())]
    for key, phase in zip(keys, row.parts, strict=True):
        has_opening = phase.mover.leaves_opening or any(it.opening for it in phase.attacks)
        if phase.guard and phase.guard.needs_opening(phase.mover.TURNS_TO_HERO) and not has_opening:
            cause = msg("its guard never opens, so it cannot be hurt. Give one of its attacks an opening")
            yield _finding("guard_never_opens", key, cause)
