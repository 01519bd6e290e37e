"""Finding and reading the recordings in players' folders. A worker does it, so it has no Qt."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from common.errors import InputError
from common.files import reason_for
from common.limits import MAX_RECORDINGS, MAX_SEARCHED_FILES
from common.recordings import SUFFIX, Recording
from common.text import msg

_GLANCE = 200  # Names that the window itself looks at, to tell what was dropped on it.


@dataclass(slots=True)
class Found:
    recordings: dict[Path, Recording] = field(default_factory=dict)
    refusals: list[InputError] = field(default_factory=list)


def read_recordings(paths: Iterable[Path]) -> Found:
    """From files, and from folders at any depth. One bad file does not keep out the others."""
    found = Found()
    for path in paths:
        try:
            files = _recordings_in(path, found.refusals)
            if len(found.recordings) + len(files) > MAX_RECORDINGS:
                raise too_many(path)
        except InputError as error:
            found.refusals.append(error)
            continue
        for file in files:
            try:
                found.recordings[file] = Recording.load(file)
            except InputError as error:
                found.refusals.append(error)
    return found


def too_many(path: Path | None) -> InputError:
    return InputError(path, msg("at most {limit} recordings can be open at once", limit=MAX_RECORDINGS))


def seems_to_hold_recordings(paths: Iterable[Path]) -> bool:
    return any(_is_recording(it) for path in paths for it in islice(_within(path, []), _GLANCE))


def _recordings_in(path: Path, refusals: list[InputError]) -> list[Path]:
    names = list(islice(_within(path, refusals), MAX_SEARCHED_FILES + 1))
    if len(names) > MAX_SEARCHED_FILES:
        cause = msg(
            "holds more than {limit} files. Choose the folder of recordings", limit=MAX_SEARCHED_FILES
        )
        raise InputError(path, cause)
    if files := [it for it in names if _is_recording(it)]:
        return files
    cause = msg("holds no recordings, whose names end in {suffix}. Unpack any archive first", suffix=SUFFIX)
    raise InputError(path, cause)


def _within(path: Path, refusals: list[InputError]) -> Iterator[Path]:
    def refuse(error: OSError) -> None:
        cause = msg("cannot be read: {reason}", reason=reason_for(error))
        refusals.append(InputError(Path(error.filename), cause))

    yield path
    for folder, folders, files in os.walk(path, onerror=refuse) if path.is_dir() else ():
        folders.sort()
        yield from (Path(folder, name) for name in (*sorted(files), *folders))


def _is_recording(path: Path) -> bool:
    # Not hidden files: macOS puts a `._name` beside each file of an archive.
    return path.suffix.lower() == SUFFIX and not path.name.startswith(".") and os.path.isfile(path)  # noqa: PTH113 (it never raises)
