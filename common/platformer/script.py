"""The lines of a platform script: `12 right jump` holds buttons, and `spend atk=1` allocates points.

`earn 150` gives the XP of a battle that a trigger started, which a script does not play.
"""

import re
from array import array
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from common.balance import HERO, Balance
from common.events import Event
from common.level import Level
from common.measures import TICKS_A_SECOND
from common.platformer.buttons import EVERY_BUTTONS, NAMES, Buttons
from common.platformer.devices.checkpoint import CheckpointRow
from common.platformer.movement import Inputs
from common.platformer.world import World
from common.progression import ATTRIBUTES, Allocation
from common.replay import Line, Script, Start, format_points, script_text
from common.text import msg, name_list, plain_name, unknown_name

_MAX_HOURS = 10
_CODES = {buttons: code for code, buttons in enumerate(EVERY_BUTTONS)}


def begin(level: Level, balance: Balance, start: Start) -> World:
    return World(
        level,
        balance.on(*start.difficulties),
        start.party(),
        seed=start.seed,
        checkpoint=start.checkpoint,
        peaceful=start.peaceful,
        kept=start.kept,
    )


def checkpoint_classes(balance: Balance) -> list[str]:
    """Those of the objects from which a script may start."""
    return [name for name, row in balance.devices.items() if isinstance(row, CheckpointRow)]


class Playback:
    """A script's inputs, a tick at a time. A bad line is refused before any is played."""

    def __init__(self, script: Script) -> None:
        self._script = script
        self._steps = [(line, self._read(line)) for line in script.lines]
        total = 0
        for line, step in self._steps:
            total += step[0] if isinstance(step, tuple) else 0
            if total > _MAX_HOURS * 3600 * TICKS_A_SECOND:
                raise script.error(
                    line, msg("longer than the limit of {hours} hours of play", hours=_MAX_HOURS)
                )

    def inputs(self, world: World) -> Iterator[Inputs]:
        """The buttons for each tick of `world`, spending points in it where the script does."""
        for line, step in self._steps:
            if isinstance(step, tuple):
                yield from (step[1] for _ in range(step[0]))
            elif isinstance(step, int):
                world.party.sheets[HERO] = world.sheet.with_xp(step).levelled(world.balance.progression)
            elif step.total <= world.sheet.unspent:
                world.party.spend(HERO, step)
            else:
                raise self._script.error(
                    line, msg("the hero has only {count} to spend", count=world.sheet.unspent)
                )

    def play(self, world: World) -> Iterator[Event]:
        """Step `world` until the script or the stage ends. Each event is yielded on its own tick."""
        for inputs in self.inputs(world):
            yield from world.step(inputs)
            if world.outcome != "running":
                return

    def _read(self, line: Line) -> Allocation | int | tuple[int, Inputs]:
        first, *rest = line.words
        if plain_name(first) == "spend":
            return self._script.points(line, rest)
        if plain_name(first) == "earn":
            if not re.fullmatch("[0-9]{1,15}", " ".join(rest)):
                raise self._script.error(line, msg('"earn" takes one amount of XP, as in "earn 150"'))
            return int(rest[0])
        if plain_name(first) == "seed":
            raise self._script.error(line, msg('"seed" takes one number, and comes before the first buttons'))
        count, buttons = first.rstrip(",;"), name_list(rest)
        if not re.fullmatch("[0-9]{1,30}", count):
            cause = msg(
                'a line starts with a count of ticks, as in "30 right", not with "{word}"', word=first
            )
            raise self._script.error(line, cause)
        if any(word.isdecimal() for word in rest):
            raise self._script.error(line, msg("a line has one count of ticks, written without spaces"))
        for button in buttons:
            if button not in NAMES:
                raise self._script.error(line, unknown_name(msg("button"), button, NAMES))
        return int(count), Buttons.named(buttons)


def input_lines(inputs: Iterable[Inputs]) -> list[str]:
    """One line for each run of equal inputs."""
    return [_line(len(list(run)), buttons) for buttons, run in groupby(inputs)]


def _line(count: int, inputs: Inputs) -> str:
    return " ".join([str(count), *Buttons.of(inputs).names])


class Recorder:
    """Made before a world's first tick and told of each, it writes the script that repeats the play."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._start = Start.of(
            world.party, seed=world.seed, checkpoint=world.checkpoint, peaceful=world.peaceful
        )
        self._start = replace(
            self._start, kept=world.state.progress.kept, difficulties=world.balance.in_force
        )
        self._allocation = world.sheet.allocation
        # Runs of equal inputs, a few bytes each, so that hours of play cost next to no memory.
        self._counts, self._buttons = array("I"), array("B")
        self._spent_before: dict[int, Allocation] = {}
        self._earned_before: dict[int, int] = {}

    def earn(self, xp: int) -> None:
        """The hero has gained this since the last tick, somewhere else."""
        self._earned_before[len(self._counts)] = xp

    def add(self, inputs: Inputs) -> None:
        allocation, code = self._world.sheet.allocation, _CODES[Buttons.of(inputs)]
        if allocation != self._allocation:
            spent = {key: max(allocation[key] - self._allocation[key], 0) for key in ATTRIBUTES}
            self._spent_before[len(self._counts)], self._allocation = Allocation.of(spent), allocation
        elif self._counts and self._buttons[-1] == code and len(self._counts) not in self._earned_before:
            self._counts[-1] += 1
            return
        self._counts.append(1)
        self._buttons.append(code)

    def text(self, map_name: str | None = None) -> str:
        lines = []
        for run, (count, code) in enumerate(zip(self._counts, self._buttons, strict=True)):
            if run in self._earned_before:
                lines.append(f"earn {self._earned_before[run]}")
            if run in self._spent_before:
                lines.append(f"spend {format_points(self._spent_before[run])}")
            lines.append(_line(count, EVERY_BUTTONS[code]))
        return script_text(replace(self._start, map=map_name), lines)
