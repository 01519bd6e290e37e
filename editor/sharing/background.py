"""An export in a process of its own. It is never killed, only hung up on, so it always clears up."""

import multiprocessing
import traceback
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path

from common.project import Project
from editor.sharing.packaging import package


def start_export(project: Project, folder: Path, play_test: bool) -> Connection:
    """Sends each `(step, percentage)`, and last the `Export` or an exception. Close it to cancel."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe(duplex=False)
    context.Process(target=_export, args=(project, folder, play_test, theirs)).start()
    theirs.close()
    return ours


def _export(project: Project, folder: Path, play_test: bool, pipe: Connection) -> None:
    with suppress(BrokenPipeError, KeyboardInterrupt):
        try:
            pipe.send(package(project, folder, lambda *progress: pipe.send(progress), play_test))
        except Exception as error:
            error.add_note(traceback.format_exc())
            pipe.send(error)
