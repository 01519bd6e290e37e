"""A player's try at a stage, as a play-test game keeps it: what it was played on, its end, and its script."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Self

from common.balance import Balance
from common.errors import InputError, at_line, from_newer_version
from common.events import Outcome
from common.files import read_text
from common.fingerprints import fingerprint, level_fingerprint, used_values
from common.level import Level
from common.limits import MAX_RECORDING_BYTES, MAX_RECORDING_MINUTES
from common.measures import TICKS_A_SECOND
from common.platformer.world import World
from common.replay import Script
from common.tactics.battle import Battle
from common.text import msg

SUFFIX = ".try"
_VERSION = 1
_OUTCOMES: dict[str, Outcome] = {"won": "won", "lost": "lost", "left": "running"}
_HEADER = (
    ("recorded_try 1", r"recorded_try ([0-9]{1,9})"),
    ("played_on MAP TABLE", r"played_on ([0-9a-f]{32}) ([0-9a-f]{32})"),
    ("ended lost 600 80 96", r"ended (won|lost|left) ([0-9]{1,9})(?: (-?[0-9]{1,9}) (-?[0-9]{1,9}))?"),
)
"""Each of the first lines: an example for messages, and its pattern."""


class Version(NamedTuple):
    """Fingerprints of all that decides how a stage plays. Art, and rows that it never uses, are left out."""

    map: str
    table: str

    @classmethod
    def of(cls, level: Level, balance: Balance, difficulties: Iterable[str]) -> Self:
        table = balance.plain
        rows = [table.difficulties.get(name) for name in difficulties]
        changes = [it and (it.foes, [line.model_dump_json() for line in it.changes]) for it in rows]
        return cls(level_fingerprint(level).hex(), fingerprint(used_values(level, table), changes).hex())


class Ending(NamedTuple):
    outcome: Outcome
    """Still `running` if the player left."""
    length: int
    """In ticks, or a battle's rounds."""
    place: tuple[int, int] | None = None
    """The hero's feet in pixels. A battle has none."""

    @classmethod
    def of(cls, simulation: World | Battle) -> Self:
        if isinstance(simulation, Battle):
            return cls(simulation.outcome, simulation.round)
        return cls(simulation.outcome, simulation.tick, simulation.feet)


@dataclass(frozen=True, slots=True)
class Recording:
    version: Version
    ending: Ending
    script: str
    map: str
    difficulties: tuple[str, ...]
    """With `map`: as the script says. They are kept, since it is slow to parse."""

    @classmethod
    def of(cls, simulation: World | Battle, script: str) -> Self:
        start = Script.parse(script).start
        version = Version.of(simulation.level, simulation.balance, start.difficulties)
        return cls(version, Ending.of(simulation), script, start.map or "", start.difficulties)

    @classmethod
    def load(cls, file: Path) -> Self:
        text = read_text(file)
        if len(text) > MAX_RECORDING_BYTES:
            raise InputError(
                file, msg("larger than the limit of {limit} MB", limit=MAX_RECORDING_BYTES >> 20)
            )
        lines = text.splitlines()
        (number,) = _header_line(lines, 0, file)
        if int(number) > _VERSION:
            raise InputError(file, from_newer_version(number))
        version = Version(*_header_line(lines, 1, file))
        outcome, length, x, y = _header_line(lines, 2, file)
        if int(length) > MAX_RECORDING_MINUTES * 60 * TICKS_A_SECOND:
            raise InputError(
                file, msg("longer than the limit of {count} minutes", count=MAX_RECORDING_MINUTES)
            )
        script = "".join(f"{line}\n" for line in lines[len(_HEADER) :])
        start = Script.parse("\n" * len(_HEADER) + script, file).start  # Errors give the file's own lines.
        if not start.map:
            raise InputError(file, msg("this recording names no map"))
        ending = Ending(_OUTCOMES[outcome], int(length), (int(x), int(y)) if x else None)
        return cls(version, ending, script, start.map, start.difficulties)

    def text(self) -> str:
        outcome = next(word for word, it in _OUTCOMES.items() if it == self.ending.outcome)
        ended = " ".join(map(str, (outcome, self.ending.length, *(self.ending.place or ()))))
        return f"recorded_try {_VERSION}\nplayed_on {' '.join(self.version)}\nended {ended}\n{self.script}"


def _header_line(lines: list[str], index: int, file: Path) -> tuple[str, ...]:
    example, pattern = _HEADER[index]
    if index < len(lines) and (found := re.fullmatch(pattern, " ".join(lines[index].split()))):
        return found.groups("")
    cause = msg('not a recording of a try, which has a line like "{example}" here', example=example)
    raise InputError(file, cause, at_line(index + 1))
