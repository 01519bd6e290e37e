"""The other programs that an export runs."""

import subprocess
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

_LOOK_EVERY_SECONDS = 0.1


def run_logged(
    command: Sequence[str | Path], environment: Mapping[str, str], scratch: Path, watch: Callable[[str], None]
) -> str | None:
    """Run it in `scratch`, and return why it failed, if it did.

    `watch` is shown its output so far, several times a second. An exception from `watch` stops it.
    """
    log = scratch / "log.txt"
    with (
        log.open("wb") as output,
        subprocess.Popen(
            command, cwd=scratch, env=environment, stdin=subprocess.DEVNULL, stdout=output, stderr=output
        ) as process,
    ):
        try:
            while process.returncode is None:
                watch(log.read_text("utf-8", errors="replace"))
                with suppress(subprocess.TimeoutExpired):
                    process.wait(_LOOK_EVERY_SECONDS)
        finally:
            process.kill()
    if not process.returncode:
        return None
    return _last_error(log.read_text("utf-8", errors="replace")) or f"exit status {process.returncode}"


def _last_error(output: str) -> str:
    # A frozen program's loader adds a line of its own after the traceback, which says nothing of the cause.
    lines = "\n".join(line for line in output.splitlines() if not line.startswith("[PYI-"))
    _before, marked, after = lines.strip().rpartition("ERROR: ")
    return " ".join(after.split()) if marked else after.rpartition("\n")[2]
