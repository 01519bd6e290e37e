"""The commands that need no window. Each imports what it needs in `run`, so that the others start fast."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from common.project import Project
from editor.location import Location
from game.language import _


class Command(Protocol):
    ABOUT: str

    def add_arguments(self, parser: ArgumentParser) -> None: ...

    def run(self, options: Namespace) -> int:
        """Returns the exit status, or raises `InputError`."""


def add_location(parser: ArgumentParser) -> None:
    about = _("default: the project that holds the current folder, else the bundled one")
    parser.add_argument("location", nargs="?", type=Path, metavar="PROJECT|MAP", help=about)
    parser.add_argument(
        "--project", type=Path, metavar="DIR", help=_("the folder that holds levels/ and assets/")
    )


def location_of(options: Namespace) -> Location:
    if options.location or options.project:
        return Location.of(options.location, options.project)
    return Location(Project.of_map(Path.cwd() / "map.tmx"))


def whole_number(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.strip().isdecimal() and low <= int(text) <= high):
            raise ArgumentTypeError(
                _("must be a whole number from {low} to {high}").format(low=low, high=high)
            )
        return int(text)

    return read
