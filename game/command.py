"""What the game's command and the editor's share."""

import argparse
import io
import os
import sys
from collections.abc import Callable

from common.errors import InputError
from game.language import say

_UNUSABLE_INPUT = 2
_INTERRUPTED = 130


def escape_unprintable() -> None:
    """On Windows, output sent to a file has the local code page, in which a user's names may not fit."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def exit_status(run: Callable[[], int | None]) -> int:
    """Run a command. Bad input ends it with a message, not a traceback."""
    try:
        status = run() or 0
        sys.stdout.flush()
    except InputError as error:
        print(say(error), file=sys.stderr)
        return _UNUSABLE_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:  # As in `moonspire run … | head`. Python would complain again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status


class VersionAction(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_arguments: object, **_keywords: object) -> None:
        from importlib.metadata import version  # Slow, and no other option needs it.

        print(parser.prog.split()[0], version("moonspire"))
        parser.exit()
