"""What collides on a map, asked of the rules a chunk at a time, so that an edit costs only its own chunk."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QImage, QPainterPath, QPolygonF

from common.balance import Balance
from common.level import Level, mode_of
from common.measures import SUBPIXELS
from common.platformer.movement import Physics
from common.platformer.patches import Patches
from common.platformer.surface import Patch
from common.platformer.sword import Sword
from common.tactics.ground import painted_cells
from common.terrain_marks import TerrainMarks, cell_offset, layer_names, own_names, terrain_among
from common.tmx import Area, Box, MapObject, TmxMap, Touched
from common.vocabulary import GOAL
from editor.level.model.shapes import Mask

CHUNK = 64
_NO_CELLS = Area(0, 0, 1, 0)
_COLOURS = (
    "#9fb0d8",
    "#58d68d",
    "#ffd94a",
    "#ff4d5e",
    "#ff9440",
    "#3fd4e0",
    "#c77dff",
    "#c99a5b",
    "#a3e635",
    "#ff5fa8",
    "#7a4dff",
)
_GOLDEN_ANGLE = 137


class Cells(NamedTuple):
    image: QImage
    """A pixel to a cell, in its row's colour."""
    rows: frozenset[str]


class ObjectTerrain(NamedTuple):
    row_id: str
    path: QPainterPath
    box: Box


def row_colours(rows: Iterable[str]) -> dict[str, QColor]:
    """By their order in the table."""
    return {row_id: _colour(index) for index, row_id in enumerate(rows)}


class Collisions:
    def __init__(self, tmx: TmxMap, balance: Balance) -> None:
        self.tmx, self.balance = tmx, balance
        self.colours = row_colours(balance.terrain)
        self.is_battle = mode_of(tmx) == "battle"
        self.not_terrain = (GOAL, *balance.classes) if self.is_battle else balance.classes
        self._chunks: dict[Area, Chunk] = {}

    @cached_property
    def objects(self) -> dict[MapObject, ObjectTerrain]:
        """Those that are terrain, hidden or not."""
        return self._terrain_of(self.tmx.objects)

    def chunks(self, cells: Area) -> list["Chunk"]:
        areas = cells.blocks(CHUNK, CHUNK)
        self._chunks |= {it: Chunk(self, it) for it in areas if it not in self._chunks}
        return [self._chunks[it] for it in areas]

    def follow(self, touched: Touched) -> None:
        """For edits that leave the map's structure as it was."""
        for layer, area in touched.cells if self._chunks else ():
            across, down = cell_offset(self.tmx, layer)
            for block in area._replace(x=area.x + across, y=area.y + down).blocks(CHUNK, CHUNK):
                self._chunks.pop(block, None)
        if touched.objects and "objects" in vars(self):
            for thing in touched.objects:
                self.objects.pop(thing, None)
            self.objects.update(self._terrain_of([it for it in touched.objects if it.layer]))
        if touched.objects and self.is_battle:
            self._chunks.clear()

    def level(self, area: Area, objects: Sequence[MapObject] = ()) -> Level:
        """Its terrain alone."""
        marks = TerrainMarks.of(self.tmx, area, objects)
        assert marks.plain
        return Level(self.tmx.path, mode_of(self.tmx), marks.plain, (), (), marks)

    def patches(self, level: Level) -> Patches:
        balance, physics = self.balance, Physics.of(self.balance.movement)
        return Patches(level, balance.terrain, self.not_terrain, physics, Sword.of(balance.combat, physics))

    def cells_by_row(self, level: Level) -> dict[str, Mask]:
        """Whatever the shapes of their tiles. Walls come last, since they win."""
        rows = self.balance.terrain
        found: dict[str, Mask] = {}
        for row_id, cells in painted_cells(level.terrain, level.marks, rows, self.not_terrain):
            found[row_id] = found[row_id] | cells if row_id in found else cells
        return dict(sorted(found.items(), key=lambda it: rows[it[0]].blocks == "all"))

    def cell_level(self, area: Area) -> Level:
        """In a battle, objects give their terrain to whole cells."""
        return self.level(area, list(self.objects) if self.is_battle else ())

    def picture(self, area: Area, by_row: Mapping[str, Mask]) -> Cells:
        pixels = np.zeros((area.height, area.width), np.uint32)
        present = {row_id: cells for row_id, cells in by_row.items() if cells.any()}
        for row_id, cells in present.items():
            np.copyto(pixels, np.uint32(self.colours[row_id].rgba()), where=cells)
        image = QImage(pixels.data, area.width, area.height, QImage.Format.Format_ARGB32_Premultiplied)
        return Cells(image.copy(), frozenset(present))

    def _terrain_of(self, things: Sequence[MapObject]) -> dict[MapObject, ObjectTerrain]:
        shapes = {it.id: it for it in things if it.shape != "point" and it.kind not in self.not_terrain}
        found = {}
        for patch in self.patches(self.level(_NO_CELLS, [*shapes.values()])).patches if shapes else ():
            thing, path = shapes[patch.drawn.object_id or 0], _path([patch])
            path = path if thing.shape == "polyline" else path.simplified()
            found[thing] = ObjectTerrain(patch.row_id, path, thing.box)
        for thing in shapes.values() if self.is_battle else ():  # Its ground makes no patches.
            names = own_names(thing.properties) + layer_names(thing.layer)
            if thing not in found and (row_id := terrain_among(names, self.colours)) in self.colours:
                path = QPainterPath()
                path.addPolygon(QPolygonF([QPointF(*it) for it in (*thing.outline, *thing.outline[:1])]))
                found[thing] = ObjectTerrain(row_id, path, thing.box)
        return found


class Chunk:
    def __init__(self, collisions: Collisions, area: Area) -> None:
        self._collisions, self.area = collisions, area
        self._level = collisions.cell_level(area)

    @cached_property
    def rough(self) -> Cells:
        """All of its terrain as whole cells: for battles, and from too far to see shapes."""
        return self._collisions.picture(self.area, self._collisions.cells_by_row(self._level))

    @cached_property
    def exact(self) -> tuple[Cells, dict[str, QPainterPath]]:
        """The plain solid cells, and by row, the pieces of all else."""
        collisions = self._collisions
        patches, by_row = collisions.patches(self._level), defaultdict(list)
        for patch in patches.patches:
            by_row[patch.row_id].append(patch)
        solid = {
            row_id: cells & patches.terrain.solid
            for row_id, cells in collisions.cells_by_row(self._level).items()
            if collisions.balance.terrain[row_id].blocks == "all"
        }
        return collisions.picture(self.area, solid), {row_id: _path(it) for row_id, it in by_row.items()}


@lru_cache(maxsize=256)
def _colour(index: int) -> QColor:
    return (
        QColor(_COLOURS[index])
        if index < len(_COLOURS)
        else QColor.fromHsv(index * _GOLDEN_ANGLE % 360, 170, 240)
    )


def _path(patches: Iterable[Patch]) -> QPainterPath:
    """In map pixels."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for it in (piece for patch in patches for piece in patch.shape):
        corners = (
            (it.left, it.top_left),
            (it.right, it.top_right),
            (it.right, it.bottom_right),
            (it.left, it.bottom_left),
        )
        path.addPolygon(QPolygonF([QPointF(x / SUBPIXELS, y / SUBPIXELS) for x, y in corners]))
        path.closeSubpath()
    return path
