"""Telling whether a result still describes the map and the table."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from common.balance import Balance
from common.errors import InputError
from common.tmx import TmxMap
from editor.workspace import Workspace


@dataclass(frozen=True, slots=True, eq=False)
class Revision:
    """A map and the table at one moment."""

    path: Path
    tmx: TmxMap
    revision: int
    balance: Balance

    @classmethod
    def of(cls, workspace: Workspace, path: Path) -> Self:
        """Raises `InputError` if the map cannot be read."""
        tmx = workspace.read_map(path)[0]
        return cls(path, tmx, tmx.revision, workspace.balance.table)

    def is_current(self, workspace: Workspace) -> bool:
        """Cheap enough for every step of a drag."""
        if self.balance is not workspace.balance.table or self.revision != self.tmx.revision:
            return False
        if document := workspace.find_map(self.path):
            return document.tmx is self.tmx
        try:
            return workspace.has_read(self.path) and workspace.read_map(self.path)[0] is self.tmx
        except InputError:
            return False
