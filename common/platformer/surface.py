"""What every kind of special terrain shares. Its cells and shapes become devices."""

from typing import ClassVar, Literal, NamedTuple

from common.balance.terrain import TerrainRow
from common.pieces import Piece
from common.platformer.device import Device, Site
from common.platformer.state import StageState


class Drawn(NamedTuple):
    """What shows a patch of terrain: a tile layer, by its place in `TmxMap.tile_layers`, or an object."""

    layer: int | None = None
    cells: tuple[int, int, int, int] = (0, 0, 0, 0)
    """Column, row, width and height, where they collide."""
    object_id: int | None = None


class Patch(NamedTuple):
    """A cell, a run of cells or an object that has one row's terrain."""

    row_id: str
    row: TerrainRow
    shape: tuple[Piece, ...]
    drawn: Drawn


class Surface(Device):
    """One thing that a row of `[terrain]` can do. A row that does several makes a device for each."""

    JOINS: ClassVar[Literal["across", "down", "never"]] = "across"
    """Which neighbouring cells act as one."""
    COVERS: ClassVar[bool] = False
    """Its tiles are drawn over the hero, and those that touch fade together."""
    SOUND: ClassVar[str] = ""
    """What the game plays when one that `COVERS` first fades."""
    OPENS: ClassVar[bool] = False
    """It takes its patch out of the terrain while the patch's id is among the open barriers."""

    def __init__(self, site: Site, patch: Patch, barrier: int) -> None:
        super().__init__(site, site.drawn)
        self.patch, self.row, self.barrier = patch, patch.row, barrier

    @staticmethod
    def is_in(row: TerrainRow) -> bool:
        raise NotImplementedError

    def visibility(self, state: StageState) -> float:
        """How much of its tiles shows, from 0 to 1."""
        return 1

    def is_shaking(self, state: StageState) -> bool:
        return False
