"""An exported game is played for a moment, unseen, before anyone is told that it is ready."""

import os
import time
from collections.abc import Callable
from pathlib import Path

from common.errors import InputError
from common.text import msg
from editor.sharing.processes import run_logged

_MOST_SECONDS = 120
# A library that the export lacks must not be found through these, since a friend's machine will not have it.
_SEARCH_PATHS = ("PATH", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH")


def try_out(program: Path, map_file: Path, scratch: Path, keep_alive: Callable[[], None]) -> None:
    """Raises `InputError` unless it plays the map. An exception from `keep_alive` stops it."""
    script = scratch / "stand still.txt"
    script.touch()
    environment = os.environ | {
        **dict.fromkeys(_SEARCH_PATHS, str(scratch)),  # Not unset: on Windows, pygame needs a PATH.
        "MOONSPIRE_HOME": str(scratch / "user"),
        "SDL_VIDEODRIVER": "dummy",
        "SDL_RENDER_DRIVER": "software",  # Or SDL tries Direct3D on a window that is not there.
        "SDL_AUDIODRIVER": "dummy",
    }
    deadline = time.monotonic() + _MOST_SECONDS

    def watch(_output: str) -> None:
        keep_alive()
        if time.monotonic() > deadline:
            raise InputError(None, msg("the exported game did not finish its trial run"))

    if reason := run_logged([program, "--level", map_file, "--watch", script], environment, scratch, watch):
        raise InputError(None, msg("the exported game does not play: {reason}", reason=reason))
