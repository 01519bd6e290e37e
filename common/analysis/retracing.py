"""Playing a player's recording again, to see where he went and where he died."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from common.analysis.bots.runs import Hit, RunLog
from common.balance import Balance
from common.errors import InputError
from common.level import Level
from common.platformer import script as platform_script
from common.recordings import Ending, Recording, Version
from common.replay import Script
from common.tactics import script as battle_script

Place = tuple[int, int]


class Trace(NamedTuple):
    """In map pixels."""

    deaths: tuple[Place, ...]
    """The hero's, or those of a battle's allies."""
    route: tuple[Place, ...] = ()
    last_hit: Hit | None = None


def versions(
    level: Level, balance: Balance, difficulties: Iterable[tuple[str, ...]]
) -> dict[tuple[str, ...], Version]:
    """What a try would be played on now, with each set of difficulties."""
    return {it: Version.of(level, balance, it) for it in difficulties}


def retrace(level: Level, balance: Balance, recording: Recording) -> Trace | None:
    """`None` unless it plays to the end that it records. Compare its version first."""
    try:
        play = _battle if level.mode == "battle" else _platform
        return play(level, balance, Script.parse(recording.script), recording.ending)
    except InputError:
        return None


def retrace_each(level: Level, balance: Balance, recordings: Iterable[Recording]) -> list[Trace | None]:
    return [retrace(level, balance, it) for it in recordings]


def _platform(level: Level, balance: Balance, script: Script, ending: Ending) -> Trace | None:
    world = platform_script.begin(level, balance, script.start)
    log = RunLog(world)
    for inputs in islice(platform_script.Playback(script).inputs(world), ending.length):
        log.add(world.step(inputs))
    if Ending.of(world) != ending:
        return None
    run = log.run("")
    return Trace((run.end,) if run.outcome == "lost" else (), run.route, run.hits[-1] if run.hits else None)


def _battle(level: Level, balance: Balance, script: Script, ending: Ending) -> Trace | None:
    battle = battle_script.begin(level, balance, script.start)
    for _event in battle_script.Playback(script).play(battle):
        pass
    # A player may leave in the foes' turn, which a replay plays out.
    if ending.outcome != "running" and Ending.of(battle) != ending:
        return None
    width, height = level.terrain.tile_size
    fallen = (it.cell for it in battle.units if it.team == "ally" and not it.standing)
    return Trace(tuple((x * width + width // 2, y * height + height // 2) for x, y in fallen))
