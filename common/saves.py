"""Saved games: versioned JSON, written so that a crash at any moment leaves a whole one."""

from collections.abc import Mapping
from dataclasses import dataclass
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import Literal

from pydantic import Field

from common.errors import InputError, from_newer_version
from common.files import read_json, write_beside
from common.progression import Sheet
from common.project import Project
from common.tables import Table, validate
from common.text import msg
from common.user import user_folder

_VERSION = 1
_SLOTS = 3


class Save(Table):
    """The stage is kept three ways, so that it can be found again after the campaign is edited."""

    version: Literal[1]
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


class NewerSaveError(InputError):
    """The file is from a later version: it is neither read nor written."""


@dataclass(frozen=True, slots=True)
class Contents:
    """What a slot holds. With both a save and a fault, the save is the last good copy."""

    save: Save | None = None
    fault: InputError | None = None
    written: float = 0


@dataclass(frozen=True, slots=True)
class Slot:
    file: Path

    def read(self) -> Contents:
        latest = _read(self.file)
        if latest.save or isinstance(latest.fault, NewerSaveError):
            return latest
        copy = _read(self._copy)
        if copy.save:
            return Contents(
                copy.save, latest.fault or InputError(self.file, msg("no such file")), copy.written
            )
        return latest if latest.fault and not isinstance(copy.fault, NewerSaveError) else copy

    def write(self, save: Save) -> None:
        """Raises `OSError` or `NewerSaveError`, and then the slot still holds what it held."""
        faults = {file: _read(file).fault for file in (self.file, self._copy)}
        for fault in faults.values():
            if isinstance(fault, NewerSaveError):
                raise fault
        self.file.parent.mkdir(parents=True, exist_ok=True)
        for abandoned in self.file.parent.glob(f".{self.file.name}.*.tmp"):
            abandoned.unlink()
        draft = write_beside(self.file, save.model_dump_json(by_alias=True, indent=2).encode() + b"\n")
        for file, fault in faults.items():
            if fault:
                self._set_aside(file)
        if self.file.exists():
            self.file.replace(self._copy)
        draft.replace(self.file)

    @property
    def _copy(self) -> Path:
        return self.file.with_suffix(".previous.json")

    def _set_aside(self, damaged: Path) -> None:
        names = (self.file.with_suffix(f".damaged-{number}.json") for number in count(1))
        damaged.replace(next(name for name in names if not name.exists()))


def slots_of(project: Project, campaign_id: str = "") -> list[Slot]:
    if campaign_id:
        folder = f"id-{campaign_id}"
    elif project.is_bundled:
        folder = "bundled"  # Wherever it is installed next.
    else:
        folder = f"{project.root.name[:40]}-{sha256(bytes(project.root)).hexdigest()[:8]}"
    return [Slot(user_folder() / "saves" / folder / f"slot{number + 1}.json") for number in range(_SLOTS)]


def _read(file: Path) -> Contents:
    try:
        written = file.stat().st_mtime
    except OSError:
        return Contents()
    try:
        return Contents(_load(file), written=written)
    except InputError as error:
        return Contents(fault=error)


def _load(file: Path) -> Save:
    data = read_json(file)
    version = data.get("version")
    if isinstance(version, int) and version > _VERSION:
        raise NewerSaveError(file, from_newer_version(version))
    return validate(Save, data, file)
