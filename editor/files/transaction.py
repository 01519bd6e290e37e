"""Writing several files as one: a failure changes none, and a crash is made good at the next start."""

import errno
import json
import os
import time
import zlib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from common.errors import InputError
from common.files import read_bytes, read_json, retrying, unwritable, write_atomic, write_beside

_JOURNAL = ".unfinished-save.json"
_DRAFTS = f".*.{'[0-9a-f]' * 8}.tmp"
_ABANDONED_AFTER = 60  # Seconds. A younger draft may belong to another editor's save.


def write_together(files: Mapping[Path, bytes], folder: Path) -> None:
    """Raises `InputError`, and then every file is as it was. `folder` holds the journal meanwhile."""
    if len(files) == 1:
        return write_file(*next(iter(files.items())))
    journal = folder / _JOURNAL
    drafts: dict[Path, Path] = {}
    backups: dict[Path, Path] = {}
    replaced: list[Path] = []
    path = folder
    try:
        # All that needs room on the disk comes before the first file changes.
        for path, data in files.items():
            target = _writable(path).resolve()
            drafts[target] = write_beside(target, data)
            if target.exists():
                backups[target] = write_beside(target, retrying(target.read_bytes, time.sleep))
        entries = [(str(target), draft.name, _checksum(target)) for target, draft in drafts.items()]
        write_atomic(journal, json.dumps({"version": 1, "files": entries}).encode(), time.sleep)
        for path, draft in drafts.items():
            _move(draft, path)
            replaced.append(path)
    except OSError as error:
        # Should this fail too, the journal and its drafts stay, and the next start finishes the save.
        with suppress(OSError):
            for target in replaced:
                _put_back(target, backups.get(target))
            _discard(journal, *drafts.values(), *backups.values())
        raise unwritable(path, error) from None
    return _discard(journal, *backups.values())


def read_file(path: Path) -> bytes:
    return retrying(lambda: read_bytes(path), time.sleep)


def write_file(path: Path, data: bytes) -> None:
    try:
        write_atomic(_writable(path), data, time.sleep)
    except OSError as error:
        raise unwritable(path, error) from None


def finish_interrupted_save(folder: Path) -> None:
    """Complete a save that a crash cut short, sparing any file changed since, and clear away its drafts."""
    journal = folder / _JOURNAL
    with suppress(InputError, OSError, TypeError, ValueError):
        entries = read_json(journal).get("files")
        for name, draft_name, checksum in entries if isinstance(entries, list) else ():
            target = Path(name)
            draft = target.with_name(draft_name)
            if draft.match(_DRAFTS) and draft.exists() and _checksum(target) == checksum:
                _move(draft, target)
        journal.unlink()
    with suppress(OSError):
        _discard(*(it for it in folder.rglob(_DRAFTS) if time.time() - it.stat().st_mtime > _ABANDONED_AFTER))


def _writable(path: Path) -> Path:
    """Replacing a file asks only its folder's leave, but a read-only file was made so for a reason."""
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    return path


def _put_back(target: Path, backup: Path | None) -> None:
    if backup:
        _move(backup, target)
    else:
        retrying(target.unlink, time.sleep)


def _move(source: Path, target: Path) -> None:
    retrying(lambda: source.replace(target), time.sleep)


def _checksum(path: Path) -> int | None:
    return zlib.crc32(retrying(path.read_bytes, time.sleep)) if path.exists() else None


def _discard(*paths: Path) -> None:
    for path in paths:
        with suppress(OSError):
            path.unlink()
