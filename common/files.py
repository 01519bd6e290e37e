"""Reading within the limits, and writing so that a crash or a full disk leaves the old file whole."""

import json
import os
import secrets
import shutil
import stat
from collections.abc import Callable
from pathlib import Path
from stat import S_ISREG
from typing import TypeVar

from common.errors import InputError, at_line
from common.limits import MAX_FILE_BYTES
from common.text import msg

_T = TypeVar("_T")
Wait = Callable[[float], object]
"""A host's `time.sleep`, since `common` has no clock."""
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.3)  # Seconds.


class LockedError(InputError):
    """The system refuses to open a file, so nothing is known of what it holds."""


def retrying(step: Callable[[], _T], wait: Wait | None) -> _T:
    """Try for about a second. Windows refuses a file while a sync client or a scanner has it open."""
    if wait:
        for pause in _PAUSES:
            try:
                return step()
            except (PermissionError, LockedError):
                wait(pause)
    return step()


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            status = os.fstat(file.fileno())
            allow_file_size(status.st_size, path)
            # A pipe has no size, so its read is capped. A file's is not, as reserving the cap can be slow.
            data = file.read() if S_ISREG(status.st_mode) else file.read(MAX_FILE_BYTES + 1)
    except FileNotFoundError:
        raise InputError(path, msg("no such file")) from None
    except (OSError, ValueError) as error:
        kind = LockedError if isinstance(error, PermissionError) else InputError
        raise kind(path, msg("cannot be read: {reason}", reason=reason_for(error))) from None
    allow_file_size(len(data), path)
    return data


def allow_file_size(size: int, path: Path) -> None:
    """Writers ask too, since a larger file could never be opened again."""
    if size > MAX_FILE_BYTES:
        raise InputError(path, msg("larger than the limit of {limit} MB", limit=MAX_FILE_BYTES >> 20))


def read_text(path: Path) -> str:
    return decode_text(read_bytes(path), path)


def decode_text(data: bytes, path: Path) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError(path, msg("not UTF-8 text. Save it again as UTF-8"), at_line(line)) from None


def read_json(path: Path) -> dict[str, object]:
    try:
        data = json.loads(read_text(path))
    except (ValueError, RecursionError) as error:
        raise InputError(path, msg("not valid JSON"), at_line(getattr(error, "lineno", 1))) from None
    if not isinstance(data, dict):
        raise InputError(path, msg("not a JSON object"))
    return data


def write_beside(path: Path, data: bytes) -> Path:
    """Write `data` to a new file next to `path`, safely on disk and ready to replace it."""
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
    except BaseException:
        draft.unlink(missing_ok=True)
        raise
    return draft


def write_atomic(path: Path, data: bytes, wait: Wait | None = None) -> None:
    """Replace `path` with `data` in one step. Raises `OSError`, and then the old file is untouched."""
    if path.exists() and not stat.S_ISREG(path.stat().st_mode):
        path.write_bytes(data)  # A pipe or a device is written to, never replaced.
        return
    target = path.resolve()  # A link stays a link.
    draft = write_beside(target, data)
    try:
        retrying(lambda: draft.replace(target), wait)
    except OSError:
        draft.unlink()
        raise


def unwritable(path: Path, error: OSError) -> InputError:
    return InputError(path, msg("cannot be written: {reason}", reason=reason_for(error)))


def reason_for(error: Exception) -> str:
    """The system's short explanation, without the error number and the path."""
    return getattr(error, "strerror", None) or str(error)
