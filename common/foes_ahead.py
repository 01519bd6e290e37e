"""The foes that a playthrough has still to meet, for previews of what a point or an item would change."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from common.balance import Balance
from common.errors import InputError
from common.tactics.stats import Stats


@dataclass(frozen=True, slots=True)
class Foes:
    """By kind, the soonest first."""

    on_platforms: list[str] = field(default_factory=list)
    in_battles: dict[str, Stats] = field(default_factory=dict)
    """Each with the numbers that it first comes with."""


def foes_in(maps: Iterable[str], levels: Path, balance: Balance) -> Foes:
    """Of those maps, and of the battles that their triggers start. One that cannot be read has none."""
    # These bring in numpy, which the title screen does not wait for.
    from common.level import Level
    from common.tactics.roster import Roster

    kinds: list[str] = []
    in_battles: dict[str, Stats] = {}
    due, seen = list(maps), set()
    while due:
        if (name := due.pop(0)) in seen:
            continue
        seen.add(name)
        with suppress(InputError):
            level = Level.load(levels / name)
            if level.mode == "battle":
                for foe in (it for it in Roster.of(level, balance).placements if it.team == "enemy"):
                    in_battles.setdefault(foe.kind, Stats.of(foe.kind, balance, foe.own))
                continue
            for thing in level.things:
                row = balance.devices.get(thing.kind)
                device = row and level.read(thing, type(row), [], over=row)
                kinds.append(getattr(device, "unit", thing.kind))
                due[:0] = filter(None, [getattr(device, "battle", "")])
    fighters = [
        kind for kind in dict.fromkeys(kinds) if kind in balance.units and balance.units[kind].platform
    ]
    return Foes(fighters, in_battles)
