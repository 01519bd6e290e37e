"""What the game's command and the editor's share."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Callable

from common.errors import InputError
from common.identity import exported_game
from game.language import say

_UNUSABLE_INPUT = 2
_INTERRUPTED = 130


def _escape_unprintable() -> None:
    """On Windows, output sent to a file has the local code page, in which a user's names may not fit."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def exit_status(run: Callable[[], int | None]) -> int:
    """Run a command. Bad input ends it with a message, not a traceback."""
    _escape_unprintable()
    status = 0
    try:
        try:
            status = run() or 0
        except InputError as error:
            status = _UNUSABLE_INPUT
            print(say(error), file=sys.stderr)
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        if not _is_closed_pipe(error):
            raise
        for stream in (sys.stdout, sys.stderr):  # Or Python would complain again at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    return status


def _is_closed_pipe(error: OSError) -> bool:
    """As in `moonspire run … | head`. Windows calls it an invalid argument."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or on_windows


class VersionAction(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_arguments: object, **_keywords: object) -> None:
        from importlib.metadata import version  # Slow, and no other option needs it.

        game = exported_game()  # Its LICENCES.txt has the engine's version.
        print(game.title if game else f"{parser.prog.split()[0]} {version('moonspire')}")
        parser.exit()
