"""Filling a new or empty folder, wholly or not at all."""

import secrets
import shutil
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path

from common.errors import InputError
from common.files import retrying, unwritable
from common.text import msg


@contextmanager
def filling(folder: Path) -> Iterator[Path]:
    """What is put in the draft that this yields ends up in `folder`. After any exception, none of it does."""
    check_vacant(folder)
    try:
        with ExitStack() as undo:
            for missing in [it for it in (*reversed(folder.parents), folder) if not it.exists()]:
                undo.callback(_remove_if_empty, missing)
            folder.mkdir(parents=True, exist_ok=True)
            # Inside it, not beside it: the folder may be a shell's current one, or a drive.
            # Not tempfile's: on Windows, all that is made in one of those stays private when it is moved out.
            draft = folder / f".{secrets.token_hex(4)}"
            draft.mkdir()
            with ExitStack() as clear_up, ExitStack() as take_back:
                clear_up.callback(shutil.rmtree, draft, ignore_errors=True)
                yield draft
                check_vacant(folder)  # That may have taken a while.
                for part in sorted(draft.iterdir()):
                    moved = retrying(partial(part.rename, folder / part.name), time.sleep)
                    take_back.callback(moved.rename, part)
                take_back.pop_all()
            undo.pop_all()
    except OSError as error:
        raise unwritable(folder, error) from None


def check_vacant(folder: Path) -> None:
    """Hidden files, such as a fresh `.git`, do not count."""
    try:
        taken = folder.exists() and (not folder.is_dir() or any(folder.glob("[!.]*")))
    except OSError as error:
        raise unwritable(folder, error) from None
    if taken:
        raise InputError(folder, msg("already exists, and is not an empty folder"))


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()
