"""A map's terrain by a table's rows: the solid cells, and a patch for everything else."""

from collections.abc import Collection, Iterator, Mapping

import numpy as np
from numpy.typing import NDArray

from common.balance.terrain import TerrainRow
from common.level import Level
from common.limits import MAX_PIECES, MAX_SHAPE_POINTS
from common.measures import SUBPIXELS, around
from common.pieces import Piece, cut
from common.platformer.device import Site
from common.platformer.movement import Physics
from common.platformer.surface import Drawn, Patch, Surface
from common.platformer.surfaces import SURFACES
from common.platformer.sword import Sword
from common.problems import Problem, Severity
from common.terrain import Terrain
from common.terrain_marks import LayerMarks, Outline, terrain_among
from common.text import msg

_IDS_A_PATCH = 8


class _TooMuch(Exception):
    pass


class Patches:
    """`terrain` has the patches' pieces in it, and `surfaces` are the devices that they make."""

    def __init__(
        self,
        level: Level,
        rows: Mapping[str, TerrainRow],
        classes: Collection[str],
        physics: Physics,
        sword: Sword,
    ) -> None:
        """Objects of `classes` are the game's things, whatever layer they are on."""
        self._level, self._rows, self._physics, self._sword = level, rows, physics, sword
        self._kinds = {name: [kind for kind in SURFACES if kind.is_in(row)] for name, row in rows.items()}
        self._pieces: list[Piece] = []
        self._room = MAX_PIECES
        self.patches: list[Patch] = []
        self.surfaces: list[Surface] = []
        self.problems: list[Problem] = []
        plain = level.terrain
        solid = np.zeros_like(plain.solid)
        try:
            for layer in level.marks.layers:
                self._add_layer(layer, solid)
            self._add_objects(classes)
        except _TooMuch:
            cause = msg(
                "its terrain has more than the limit of {limit:,} shapes and special cells", limit=MAX_PIECES
            )
            self.problems.append(Problem(Severity.FATAL, level.path, cause, code="too_large"))
        if not np.array_equal(solid, plain.solid):
            plain = Terrain(solid, plain.tile_size, (plain.first_column, plain.first_row))
        self.terrain = plain.adding(self._pieces)

    def _add_layer(self, layer: LayerMarks, solid: NDArray[np.bool_]) -> None:
        """Cells that differ only in their pictures are taken together, so that they can join."""
        groups: dict[tuple[str, tuple[Outline, ...]], list[int]] = {}
        for index, mark in enumerate(layer.marks):
            if (name := terrain_among(mark.names, self._rows)) in self._rows:
                is_whole = any(kind.JOINS == "down" for kind in self._kinds[name])
                groups.setdefault((name, () if is_whole else mark.outlines), []).append(index)
        for (name, outlines), indexes in groups.items():
            wanted = np.zeros(len(layer.marks), np.bool_)
            wanted[indexes] = True
            row, kinds = self._rows[name], self._kinds[name]
            if row.blocks == "all" and not (outlines or any(kind.OPENS for kind in kinds)):
                solid |= wanted[layer.cells]
                if not kinds:
                    continue
            if kinds or row.blocks != "none":
                self._add_cells(layer.number, wanted[layer.cells], name, outlines)

    def _add_cells(
        self, layer: int, cells: NDArray[np.bool_], name: str, outlines: tuple[Outline, ...]
    ) -> None:
        terrain = self._level.terrain
        width, height = terrain.cell_width, terrain.cell_height
        shape = self._cut(outlines, None) if outlines else [Piece.of((0, 0, width, height))]
        joins = {kind.JOINS for kind in self._kinds[name]}
        is_slab = len(shape) == 1 and shape[0] == Piece.of(
            (0, shape[0].top_left, width, shape[0].bottom_left)
        )
        way = "never" if "never" in joins or not is_slab else "down" if "down" in joins else "across"
        for column, row, across, down in _runs(cells, way, self._room):
            number = (layer * terrain.rows + row) * terrain.columns + column
            column, row = column + terrain.first_column, row + terrain.first_row
            pieces = shape
            if across * down > 1:
                _, top, _, bottom = shape[0].box
                pieces = [Piece.of((0, top, across * width, bottom + (down - 1) * height))]
            placed = [piece.moved(column * width, row * height) for piece in pieces]
            self._add(2 * number, name, placed, Drawn(layer, (column, row, across, down)))

    def _add_objects(self, classes: Collection[str]) -> None:
        for index, it in enumerate(self._level.marks.objects):
            name = terrain_among(it.names, self._rows)
            if name in self._rows and it.kind not in classes:
                self._add(2 * index + 1, name, self._cut(it.outlines, it.id), Drawn(object_id=it.id))

    def _cut(self, outlines: tuple[Outline, ...], object_id: int | None) -> list[Piece]:
        if longest := next((it.points for it in outlines if len(it.points) > MAX_SHAPE_POINTS), None):
            cause = msg("a shape has more than the limit of {limit:,} points", limit=MAX_SHAPE_POINTS)
            place = None if object_id is None else msg("object {id}", id=object_id)
            position = longest[0][0] // SUBPIXELS, longest[0][1] // SUBPIXELS
            path = self._level.path
            self.problems.append(
                Problem(Severity.FATAL, path, cause, place, object_id, position, "too_large")
            )
            return []
        return [piece for it in outlines for piece in cut(it.points, closed=it.closed)]

    def _add(self, number: int, name: str, shape: list[Piece], drawn: Drawn) -> None:
        self._room -= len(shape)
        if self._room < 0:
            raise _TooMuch
        if not shape:
            return
        row, kinds = self._rows[name], self._kinds[name]
        # Negative, to be no object's. It depends on the patch's place, so a save finds it again.
        barrier = -1 - number * _IDS_A_PATCH
        self.patches.append(patch := Patch(name, row, tuple(shape), drawn))
        opens = any(kind.OPENS for kind in kinds)
        if row.blocks != "none":
            self._pieces += (
                it._replace(one_way=row.blocks == "top", barrier=barrier if opens else None) for it in shape
            )
        box = around(piece.box for piece in shape)
        for count, kind in enumerate(kinds):
            site = Site(
                barrier - count, name, "", (box[0] + box[2]) // 2, box[3], box, self._physics, self._sword
            )
            self.surfaces.append(surface := kind(site, patch, barrier))
            self._pieces += surface.pieces


def _runs(cells: NDArray[np.bool_], way: str, most: int) -> Iterator[tuple[int, int, int, int]]:
    """The column, row, width and height of each run of true cells."""
    lines = cells.T if way == "down" else cells
    firsts, lasts = lines.copy(), lines.copy()
    if way != "never":
        firsts[:, 1:] &= ~lines[:, :-1]
        lasts[:, :-1] &= ~lines[:, 1:]
    if np.count_nonzero(firsts) > most:
        raise _TooMuch
    for (line, first), last in zip(np.argwhere(firsts).tolist(), lasts.nonzero()[1].tolist(), strict=True):
        yield (line, first, 1, last - first + 1) if way == "down" else (first, line, last - first + 1, 1)
