"""Saved games: versioned JSON, written so that a crash at any moment leaves a whole one."""

import errno
import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import Literal

from pydantic import Field, NonNegativeInt

from common.balance.difficulties import NORMAL
from common.errors import InputError, from_newer_version
from common.files import LockedError, Wait, read_json, retrying, write_atomic, write_beside
from common.identity import player_folder
from common.kept import Kept
from common.limits import MAX_ROWS
from common.progression import Sheet
from common.project import Project
from common.results import Result, Tally
from common.tables import Table, validate
from common.text import msg
from common.user import user_folder

_VERSION = 2
_SLOTS = 3


class Save(Table):
    """The stage is kept three ways, so that it can be found again after the campaign is edited."""

    version: Literal[1, 2]
    mode: str
    stage: str
    map: str
    stage_number: int = Field(ge=1)
    checkpoint: int | None
    finished: bool
    seconds_played: float = Field(ge=0)
    party: Mapping[str, Sheet]
    claimed: Mapping[str, tuple[int, ...]]
    """By stage, the map objects that have given their XP."""
    # A version-1 file has none of what follows, and means the defaults.
    kept: Kept = Field(default_factory=Kept)
    """At the checkpoint."""
    side_stage: bool = False
    """The stage is not one of the mode's: a portal led to it."""
    bag: Mapping[str, NonNegativeInt] = Field(default_factory=dict)
    difficulty: str = NORMAL
    """As the player chose it. Its row may have gone since."""
    told: tuple[str, ...] = ()
    """The moments of this stage whose story scenes have been shown."""
    epilogue: str = ""
    """The stage just won, until the scene after it has been read."""
    tally: Tally | None = None
    """Of this stage. `None` if it was not counted from its start."""
    won: tuple[str, ...] | None = Field(default=None, max_length=MAX_ROWS)
    """The stages won in this playthrough, in that order. `None` if the file does not say."""
    best: Mapping[str, Result] = Field(default_factory=dict, max_length=MAX_ROWS)
    playthrough: int = Field(default=1, ge=1)


class NewerSaveError(InputError):
    """The file is from a later version: it is neither read nor written."""


class SlotChangedError(InputError):
    """Another game has saved progress that this one has not seen."""


@dataclass(frozen=True, slots=True)
class Contents:
    """What a slot holds. With both a save and a fault, the save is the last good copy."""

    save: Save | None = None
    fault: InputError | None = None
    written: float = 0


@dataclass(frozen=True, slots=True)
class Slot:
    file: Path
    wait: Wait | None = field(default=None, compare=False)
    """With it, a file that another program has open is tried again."""

    def read(self) -> Contents:
        latest = _read(self.file, self.wait)
        if latest.save or isinstance(latest.fault, NewerSaveError):
            return latest
        copy = _read(self._copy, self.wait)
        if copy.save:
            return Contents(
                copy.save, latest.fault or InputError(self.file, msg("no such file")), copy.written
            )
        return latest if latest.fault and not isinstance(copy.fault, NewerSaveError) else copy

    def write(self, save: Save, replacing: Save | None = None) -> None:
        """Raises `OSError`, `NewerSaveError` or `SlotChangedError`, and the slot still holds what it held.

        `replacing` is what the caller last read or wrote here. Without it, any game in the slot is replaced.
        """
        found = {file: _read(file, self.wait) for file in (self.file, self._copy)}
        for contents in found.values():
            if isinstance(contents.fault, NewerSaveError):
                raise contents.fault
            if isinstance(contents.fault, LockedError):  # Not damaged, so not to be set aside.
                raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        data, stored = save.model_dump_json(by_alias=True, indent=2).encode() + b"\n", found[self.file].save
        if replacing and stored and _progress(stored) not in (_progress(replacing), _progress(save)):
            if _progress(save) != _progress(replacing):
                write_atomic(self.file.with_suffix(".conflict.json"), data, self.wait)
            cause = msg("Another running game has saved in this slot, and its progress is kept.")
            raise SlotChangedError(self.file, cause)
        self.file.parent.mkdir(parents=True, exist_ok=True)
        for abandoned in self.file.parent.glob(f".{self.file.name}.*.tmp"):
            with suppress(OSError):
                abandoned.unlink()
        draft = write_beside(self.file, data)
        for file, contents in found.items():
            if contents.fault:
                self._set_aside(file)
        if self.file.exists():
            self._move(self.file, self._copy)
        self._move(draft, self.file)

    @property
    def _copy(self) -> Path:
        return self.file.with_suffix(".previous.json")

    def _set_aside(self, damaged: Path) -> None:
        names = (self.file.with_suffix(f".damaged-{number}.json") for number in count(1))
        self._move(damaged, next(name for name in names if not name.exists()))

    def _move(self, source: Path, target: Path) -> None:
        retrying(lambda: source.replace(target), self.wait)


def slots_of(project: Project, campaign_id: str = "", wait: Wait | None = None) -> list[Slot]:
    if campaign_id:
        folder = f"id-{campaign_id}"
    elif project.is_bundled:
        folder = "bundled"  # Wherever it is installed next.
    else:
        folder = f"{project.root.name[:40]}-{sha256(bytes(project.root)).hexdigest()[:8]}"
    saves, untitled = (home / "saves" / folder for home in (player_folder(), user_folder()))
    with suppress(OSError):
        if untitled.is_dir() and not saves.is_dir():  # From an export made before it had a title.
            saves = untitled
    return [Slot(saves / f"slot{number + 1}.json", wait) for number in range(_SLOTS)]


def _progress(save: Save) -> dict[str, object]:
    """Time alone is no progress, or a game left idle would lock out the one that is being played."""
    return save.model_dump(exclude={"seconds_played", "tally", "version"})


def _read(file: Path, wait: Wait | None) -> Contents:
    try:
        written = file.stat().st_mtime
    except OSError:
        return Contents()
    try:
        return Contents(retrying(lambda: _load(file), wait), written=written)
    except InputError as error:
        return Contents(fault=error)


def _load(file: Path) -> Save:
    data = read_json(file)
    version = data.get("version")
    if isinstance(version, int) and version > _VERSION:
        raise NewerSaveError(file, from_newer_version(version))
    return validate(Save, data, file)
