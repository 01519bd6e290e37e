"""Something wrong with a stage, for the Problems panel, `check`, and the game's refusal to start."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import IntEnum
from pathlib import Path
from typing import TYPE_CHECKING

from common.errors import InputError
from common.text import Message

if TYPE_CHECKING:  # It brings in numpy, which every command would wait for.
    from common.fixes import Fix


class Severity(IntEnum):
    WARNING = 0
    ERROR = 1
    """The stage starts, but cannot be played or finished as drawn."""
    FATAL = 2
    """The stage cannot start."""


@dataclass(frozen=True, slots=True)
class Problem:
    severity: Severity
    file: Path | None
    cause: Message
    place: Message | None = None
    object_id: int | None = None
    position: tuple[int, int] | None = None
    """In map pixels."""
    code: str = ""
    """What kind of problem it is, for programs. It never changes, and the manual lists them all."""
    fix: "Fix | None" = field(default=None, compare=False)
    replay: tuple[str, ...] = ()
    """The lines of a peaceful script that take the hero from the spawn into it."""

    def as_error(self) -> InputError:
        return InputError(self.file, self.cause, self.place)


def refuse_fatal(problems: Iterable[Problem]) -> None:
    for problem in problems:
        if problem.severity is Severity.FATAL:
            raise problem.as_error()
