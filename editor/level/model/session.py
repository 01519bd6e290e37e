"""One open map as the tools see it: the document, what is derived from it, and the chosen tool."""

from enum import Enum, auto
from functools import cached_property, reduce
from operator import or_

from PySide6.QtCore import QObject, Signal

from common.balance import Balance
from common.balance.terrain import TerrainRow
from common.tmx import Area, Box, Layer, Point, TileLayer, Tileset, TmxMap, Touched
from common.tmx.autotile import terrains_of
from editor.documents import MapDocument
from editor.level.graphics.looks import LookImages
from editor.level.model.catalogue import Placeable, catalogue
from editor.level.model.collisions import Collisions
from editor.level.model.devices import MapDevices
from editor.level.model.enemy_ranges import EnemyRanges
from editor.level.model.layer_targets import (
    LayerTarget,
    is_decoration,
    row_target,
    stamp_target,
    terrain_target,
)
from editor.level.model.materials import SlopeMaterial, Stamp, TerrainMaterial, project_tilesets
from editor.level.model.object_items import ObjectIndex, ObjectItem
from editor.level.model.project_choices import ProjectChoices
from editor.level.model.shapes import Mask, whole
from editor.level.model.terrain_choices import most_used, one_of_each, rows_for
from editor.workspace import Workspace
from game.render.tilemap import MapRenderer
from game.scene import SCREEN


class ToolName(Enum):
    SELECT = auto()
    PLACE = auto()
    PLATFORM = auto()
    SLOPE = auto()
    TERRAIN = auto()
    STAMP = auto()
    LINE = auto()
    FILL = auto()
    ERASER = auto()
    SELECT_TILES = auto()
    PICK = auto()


_PAINTERS = ToolName.PLATFORM, ToolName.TERRAIN, ToolName.STAMP, ToolName.LINE, ToolName.FILL


class MapSession(QObject):
    """What is derived is made when first wanted, and follows each edit at the cost of that edit alone."""

    tool_changed = Signal()
    """Another tool, or another thing to paint or place."""
    choices_changed = Signal()
    """What `project_choices` offers."""
    palette_changed = Signal()
    """The palette has other things or tilesets to offer."""
    looks_changed = Signal()
    shifted = Signal(int, int)
    """A resize has moved everything on the map by so many pixels."""
    part_wanted = Signal()
    """An objective has been chosen that needs a goal or a unit."""
    refused = Signal(str)
    """Why something that the designer tried did not happen."""

    def __init__(self, workspace: Workspace, document: MapDocument, parent: QObject) -> None:
        super().__init__(parent)
        self.workspace = workspace
        self.document = document
        self.tool = ToolName.SELECT
        self.kind = ""
        """The class of thing that the Place tool puts down."""
        self.stamp: Stamp | None = None
        self.prefers_stamp = False
        """Whether Line and Fill paint with the stamp, and not with the terrain."""
        self._terrain_material: TerrainMaterial | None = None
        self._ground: TerrainMaterial | None = None
        self._chosen_layer: Layer | None = None
        self._is_chosen_for_terrain = False
        self._scene_ids = list(workspace.scenes.table.scenes)
        self._palette_key = self._offer()
        self.project_choices = ProjectChoices(workspace)
        document.touched.connect(self._follow)
        document.reloaded.connect(self._start_over)
        workspace.balance.changed.connect(self._reset_derived)
        document.selection_changed.connect(self.project_choices.forget)
        workspace.art_changed.connect(self._follow_art)
        workspace.scenes.changed.connect(self._follow_scenes)

    @property
    def tmx(self) -> TmxMap:
        return self.document.tmx

    @property
    def balance(self) -> Balance:
        return self.workspace.balance.table

    @cached_property
    def catalogue(self) -> dict[str, Placeable]:
        return catalogue(self.balance, self.document.mode, self.workspace.sprites)

    @cached_property
    def object_index(self) -> ObjectIndex:
        return ObjectIndex(self.tmx, self.catalogue)

    @cached_property
    def enemy_ranges(self) -> EnemyRanges:
        return EnemyRanges(self.tmx, self.balance, self.object_index, self.catalogue)

    @cached_property
    def devices(self) -> MapDevices:
        return MapDevices(self.tmx, self.balance, self.catalogue, self.look_images)

    @cached_property
    def look_images(self) -> LookImages:
        return LookImages(self.workspace.sprites)

    @cached_property
    def collisions(self) -> Collisions:
        return Collisions(self.tmx, self.balance)

    @cached_property
    def renderer(self) -> MapRenderer:
        skin, sprites = self.workspace.skin, {kind for kind, it in self.catalogue.items() if it.picture}
        return MapRenderer(
            self.tmx,
            lambda thing: thing.kind in sprites,
            skin.backdrop if skin else None,
            endless=True,
            screen=SCREEN,
        )

    @cached_property
    def offered(self) -> TmxMap:
        return project_tilesets(self.workspace.project, self.tmx, self.workspace.tileset_data)

    @property
    def selected(self) -> list[ObjectItem]:
        return self.object_index.of(self.document.selection)

    @property
    def selected_tiles(self) -> tuple[TileLayer, Area] | None:
        layer, cells = self.document.layer, self.document.selected_cells
        return (layer, cells) if cells and isinstance(layer, TileLayer) else None

    @property
    def tilesets(self) -> list[tuple[TmxMap, Tileset]]:
        """The map's own, then the project's that fit its grid, each with the map that numbers its tiles."""
        own = {tileset.path for tileset in self.tmx.tilesets}
        size = self.tmx.tile_width, self.tmx.tile_height
        suitable = (it for it in self.offered.tilesets if (it.tile_width, it.tile_height) == size)
        offered = [(self.offered, it) for it in suitable if it.path not in own]
        return [(self.tmx, it) for it in self.tmx.tilesets] + offered

    @cached_property
    def terrain_materials(self) -> list[TerrainMaterial]:
        """Those whose rows the table has, for this kind of stage."""
        rows = rows_for(self.balance, self.document.mode)
        every = (TerrainMaterial.of(tmx, it) for tmx, tileset in self.tilesets for it in terrains_of(tileset))
        return [it for it in every if it.row_id in rows]

    @property
    def ground(self) -> TerrainMaterial | None:
        """The chosen place's solid ground, or until one is chosen, the one that the map has most of."""
        grounds = [it for it in self.terrain_materials if it.is_ground]
        self._ground = next((it for it in grounds if it == self._ground), None) or most_used(
            grounds, self.tmx, terrain_target(self.tmx, self.document.layer).layer
        )
        return self._ground

    @property
    def terrain_material(self) -> TerrainMaterial | None:
        return (
            next((it for it in self.terrain_materials if it == self._terrain_material), None) or self.ground
        )

    @cached_property
    def slope_material(self) -> SlopeMaterial | None:
        return SlopeMaterial.find(ground, self.tilesets) if (ground := self.ground) else None

    @property
    def paints_terrain(self) -> bool:
        return self.tool in _PAINTERS and not self.prefers_stamp

    @property
    def paints_stamp(self) -> bool:
        return self.tool in _PAINTERS and self.prefers_stamp

    def choose_place(self, ground: TerrainMaterial) -> None:
        """The terrain in hand stays, in that place's art."""
        held, self._ground = self.terrain_material, ground
        self._terrain_material = held and one_of_each(self.terrain_materials, ground)[held.row_id]
        self._drop("slope_material")
        self.palette_changed.emit()

    def choose_tool(self, tool: ToolName) -> None:
        self.document.finish_gesture()
        if tool is not self.tool and tool not in (ToolName.SELECT, ToolName.PLACE):
            self.document.select()
        elif tool is not self.tool:
            self.document.select(self.document.selection)
        if tool in (ToolName.PLATFORM, ToolName.SLOPE, ToolName.TERRAIN, ToolName.STAMP):
            self.prefers_stamp = tool is ToolName.STAMP
        if tool is ToolName.PLACE and self.kind not in self.catalogue:
            self.kind = next(iter(self.catalogue))
        self.tool = tool
        self.tool_changed.emit()

    def choose_thing(self, kind: str) -> None:
        self.kind = kind
        self.choose_tool(ToolName.PLACE)

    def choose_terrain(self, terrain_material: TerrainMaterial) -> None:
        offered = one_of_each(self.terrain_materials, self.ground).values()
        for ground in () if terrain_material in offered else self.terrain_materials:
            if ground.is_ground and terrain_material in one_of_each(self.terrain_materials, ground).values():
                self.choose_place(ground)
                break
        self._terrain_material, self.prefers_stamp = terrain_material, False
        keeps_tool = self.tool in (ToolName.TERRAIN, ToolName.LINE, ToolName.FILL)
        self.choose_tool(self.tool if keeps_tool else ToolName.PLATFORM)

    def choose_stamp(self, stamp: Stamp) -> None:
        self.stamp, self.prefers_stamp = stamp, True
        self.choose_tool(self.tool if self.tool in (ToolName.LINE, ToolName.FILL) else ToolName.STAMP)

    def choose_layer(self, layer: Layer | None, *, for_terrain: bool = True) -> None:
        """The designer's own choice, which stamps respect even if the layer is solid."""
        self._chosen_layer, self._is_chosen_for_terrain = layer, for_terrain
        self.document.set_layer(layer)

    def follow_layer(self, layer: Layer | None) -> None:
        """Make current the layer that a tool has just used."""
        if layer is not self.document.layer and layer in self.tmx.all_layers:
            self._chosen_layer = None
            self.document.set_layer(layer)

    def stamp_target(self) -> LayerTarget[TileLayer]:
        current = self.document.layer
        if isinstance(current, TileLayer) and current is self._chosen_layer:
            return LayerTarget(TileLayer, current)
        return stamp_target(self.tmx, current, self.stamp)

    def terrain_target(self, row: TerrainRow | None) -> LayerTarget[TileLayer]:
        """A decoration layer only if the designer chose it, and not if a stamp has just gone there."""
        current = self.document.layer
        is_chosen = current is self._chosen_layer and self._is_chosen_for_terrain
        if is_chosen and isinstance(current, TileLayer) and is_decoration(self.tmx, current):
            return LayerTarget(TileLayer, current, is_scenery=True)
        return row_target(self.tmx, current, row)

    def refuses(self, reason: str) -> bool:
        """Say why not, if there is a reason."""
        if reason:
            self.refused.emit(reason)
        return bool(reason)

    def solid(self, area: Area) -> Mask:
        """By row and then column: the cells that hold terrain which blocks every side."""
        by_row = self.collisions.cells_by_row(self.collisions.cell_level(area))
        walls = (cells for row_id, cells in by_row.items() if self.balance.terrain[row_id].blocks == "all")
        return reduce(or_, walls, ~whole(area)[1])

    def box_of(self, cells: Area, offset: Point = (0, 0)) -> Box:
        width, height = self.tmx.tile_width, self.tmx.tile_height
        return Box(
            offset[0] + cells.x * width,
            offset[1] + cells.y * height,
            cells.width * width,
            cells.height * height,
        )

    def _follow(self, touched: Touched) -> None:
        if touched.structure:
            self._drop("object_index", "enemy_ranges", "devices", "collisions")
            if self._palette_key != (palette_key := self._offer()):
                self._palette_key = palette_key
                self._reset_derived()
            return
        if "collisions" in vars(self):
            self.collisions.follow(touched)
        if "object_index" in vars(self):
            self.object_index.update(touched.objects)
        if "enemy_ranges" in vars(self):
            self.enemy_ranges.forget(touched)
        if "devices" in vars(self):
            self.devices.forget(touched.objects)

    def _offer(self) -> object:
        """Files go by path, since a drag that brings a tileset takes it out and adds it at every step."""
        return self.document.mode, [(it.path or it, it.first_gid) for it in self.tmx.tilesets]

    def _start_over(self) -> None:
        self._chosen_layer = None
        self._palette_key = self._offer()
        self._drop("offered")
        self._reset_derived()

    def _follow_scenes(self) -> None:
        if (ids := list(self.workspace.scenes.table.scenes)) != self._scene_ids:
            self._scene_ids = ids
            self.project_choices.forget()
            self.choices_changed.emit()

    def _follow_art(self) -> None:
        self._drop("offered")
        self._reset_derived()

    def _reset_derived(self) -> None:
        self._drop("terrain_materials", "slope_material", "collisions", "look_images")
        self._drop("catalogue", "object_index", "enemy_ranges", "devices", "renderer")
        if self.tool is ToolName.PLACE and self.kind not in self.catalogue:
            self.choose_tool(ToolName.SELECT)
        self.palette_changed.emit()
        self.looks_changed.emit()

    def _drop(self, *derived: str) -> None:
        for name in derived:
            vars(self).pop(name, None)
