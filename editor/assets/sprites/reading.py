"""Files and folders, read as the sheets of one sprite."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from common.errors import InputError
from common.limits import MAX_IMPORTED_FILES, MAX_SKIN_FILES
from common.text import msg
from editor.assets.sprites import aseprite
from editor.assets.sprites.draft import Draft, Sheet
from editor.assets.sprites.naming import sprite_name
from editor.assets.sprites.slicing import guess_frame, without_background
from editor.assets.sprites.strips import Allowance, joined
from game.render.images import IMAGE_SUFFIXES, frames_of

SUFFIXES = (*IMAGE_SUFFIXES, ".json")
_NUMBERED = re.compile(r"(.*?)[\W_]*(\d*)\)?", re.DOTALL)


def read_draft(paths: Sequence[Path]) -> Draft:
    """Raises `InputError`."""
    groups = _groups(paths)
    folders = (sprite_name([it.name]) for it in groups[0][0].parents)  # `crab`, not `walk`, in `crab/walk/`.
    draft = Draft(sprite_name([_title(it) for it in groups]) or next(filter(None, folders), ""))
    draft.add(read_sheets(paths))
    return draft


def read_sheets(paths: Sequence[Path]) -> list[Sheet]:
    """Raises `InputError`."""
    allowance = Allowance()
    return [sheet for files in _groups(paths) for sheet in _sheets(files, allowance)]


def data_of(image: Path) -> Path | None:
    """Aseprite's JSON, if the image has it beside it."""
    data = image.with_suffix(".json")
    return data if data.is_file() and aseprite.image_of(data) == image else None


def _groups(paths: Sequence[Path]) -> list[list[Path]]:
    """Images whose names differ only by a last number go together, in its order."""
    files = dict.fromkeys(data_of(it) or it for path in paths for it in _files_in(path))
    described = set(map(aseprite.image_of, files))
    groups: dict[object, list[Path]] = {}
    for file in (it for it in files if it not in described):
        title, number = _parts(file)
        is_frame = number >= 0 and file.suffix.lower() != ".json"
        groups.setdefault((file.parent, title, file.suffix) if is_frame else file, []).append(file)
    return [sorted(it, key=_parts) for it in groups.values()]


def _files_in(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    inside = islice(path.rglob("[!.]*"), MAX_SKIN_FILES)
    usable = (it for it in inside if it.suffix.lower() in IMAGE_SUFFIXES or aseprite.image_of(it))
    files = sorted(islice(usable, MAX_IMPORTED_FILES + 1))
    if len(files) > MAX_IMPORTED_FILES:
        raise InputError(
            path, msg("more than the limit of {limit:,} files at once", limit=MAX_IMPORTED_FILES)
        )
    if not files:
        raise InputError(path, msg("there is no image in this folder"))
    return files


def _parts(file: Path) -> tuple[str, int]:
    found = _NUMBERED.fullmatch(file.stem)
    return (found[1], int(found[2] or -1)) if found else (file.stem, -1)


def _title(files: Sequence[Path]) -> str:
    """Frames called `1` or `frame_1` go by their folder's name."""
    title = _parts(files[0])[0]
    if title.lower() in ("", "frame"):
        return files[0].parent.name
    return title if len(files) > 1 else files[0].stem


def _sheets(files: Sequence[Path], allowance: Allowance) -> Iterator[Sheet]:
    if files[0].suffix.lower() == ".json":
        yield from aseprite.read_sheets(files[0], allowance)
        return
    sheets = [_sheet(it, allowance) for it in files]
    if len(files) == 1 or all(it.count > 1 for it in sheets):  # As `attack1` and `attack2` may be.
        yield from sheets
    else:
        yield joined(_title(files), [it.drawn for it in sheets], files[0].parent)


def _sheet(file: Path, allowance: Allowance) -> Sheet:
    frames, times = [], []
    for frame, milliseconds in frames_of(file):
        allowance.spend(frame.size, file)
        frames.append(frame)
        times.append(milliseconds)
    if len(frames) > 1:
        return joined(file.stem, frames, file, times)
    cleared = without_background(frames[0])
    return Sheet(file.stem, frames[0], guess_frame(cleared or frames[0]), cleared=cleared)
