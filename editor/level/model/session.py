"""One open map as the tools see it: the document, what is derived from it, and the chosen tool."""

from enum import Enum, auto
from functools import cached_property

from PySide6.QtCore import QObject, Signal

from common.balance import Balance
from common.level import Level
from common.tmx import Area, Box, Layer, Point, TileLayer, Tileset, TmxMap, Touched
from editor.documents import MapDocument
from editor.level.model.catalogue import Placeable, catalogue
from editor.level.model.enemy_ranges import EnemyRanges
from editor.level.model.layer_targets import LayerTarget, stamp_target, terrain_target
from editor.level.model.materials import Stamp, TerrainMaterial, project_tilesets, terrains_of
from editor.level.model.object_items import ObjectIndex, ObjectItem
from editor.level.model.shapes import Mask
from editor.workspace import Workspace
from game.render.tilemap import MapRenderer
from game.scene import SCREEN


class ToolName(Enum):
    SELECT = auto()
    PLACE = auto()
    PLATFORM = auto()
    TERRAIN = auto()
    STAMP = auto()
    LINE = auto()
    FILL = auto()
    ERASER = auto()
    SELECT_TILES = auto()
    PICK = auto()


class MapSession(QObject):
    """What is derived is made when first wanted, and follows each edit at the cost of that edit alone."""

    tool_changed = Signal()
    """Another tool, or another thing to paint or place."""
    palette_changed = Signal()
    """The palette has other things or tilesets to offer."""
    looks_changed = Signal()
    shifted = Signal(int, int)
    """A resize has moved everything on the map by so many pixels."""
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
        self._chosen_layer: Layer | None = None
        self._palette_key = document.mode, document.tmx.tilesets
        document.touched.connect(self._follow)
        document.reloaded.connect(self._start_over)
        workspace.balance.changed.connect(self._reset_derived)
        workspace.art_changed.connect(self._reset_derived)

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
        return EnemyRanges(self.tmx, self.balance, self.object_index)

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
        return project_tilesets(self.workspace.project, self.tmx)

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
        return [
            TerrainMaterial.of(tmx, terrain)
            for tmx, tileset in self.tilesets
            for terrain in terrains_of(tileset)
        ]

    @property
    def terrain_material(self) -> TerrainMaterial | None:
        """The chosen terrain, or until one is chosen, the one that the map has most of."""
        if self._terrain_material is None:
            layer = terrain_target(self.tmx, self.document.layer).layer
            gids = layer.gids[layer.gids != 0] if layer else []
            used = {
                it: it.terrain.holds(gids).sum()
                for it in self.terrain_materials
                if it.terrain.tileset in self.tmx.tilesets
            }
            self._terrain_material = max(
                used, key=used.__getitem__, default=next(iter(self.terrain_materials), None)
            )
        return self._terrain_material

    def choose_tool(self, tool: ToolName) -> None:
        self.document.finish_gesture()
        if tool is not self.tool and tool not in (ToolName.SELECT, ToolName.PLACE):
            self.document.select()
        elif tool is not self.tool:
            self.document.select(self.document.selection)
        if tool in (ToolName.PLATFORM, ToolName.TERRAIN, ToolName.STAMP):
            self.prefers_stamp = tool is ToolName.STAMP
        if tool is ToolName.PLACE and self.kind not in self.catalogue:
            self.kind = next(iter(self.catalogue))
        self.tool = tool
        self.tool_changed.emit()

    def choose_thing(self, kind: str) -> None:
        self.kind = kind
        self.choose_tool(ToolName.PLACE)

    def choose_terrain(self, terrain_material: TerrainMaterial) -> None:
        self._terrain_material, self.prefers_stamp = terrain_material, False
        keeps_tool = self.tool in (ToolName.TERRAIN, ToolName.LINE, ToolName.FILL)
        self.choose_tool(self.tool if keeps_tool else ToolName.PLATFORM)

    def choose_stamp(self, stamp: Stamp) -> None:
        self.stamp, self.prefers_stamp = stamp, True
        self.choose_tool(self.tool if self.tool in (ToolName.LINE, ToolName.FILL) else ToolName.STAMP)

    def choose_layer(self, layer: Layer | None) -> None:
        """The designer's own choice, which stamps respect even if the layer is solid."""
        self._chosen_layer = layer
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

    def refuses(self, reason: str) -> bool:
        """Say why not, if there is a reason."""
        if reason:
            self.refused.emit(reason)
        return bool(reason)

    def solid(self, area: Area) -> Mask:
        """By row and then column, as the rules see it."""
        return Level.of(self.tmx, area, ()).terrain.solid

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
            self._drop("object_index", "enemy_ranges")
            if self._palette_key != (palette_key := (self.document.mode, self.tmx.tilesets)):
                self._palette_key = palette_key
                self._reset_derived()
            return
        if "object_index" in vars(self):
            self.object_index.update(touched.objects)
        if "enemy_ranges" in vars(self):
            self.enemy_ranges.forget(touched)

    def _start_over(self) -> None:
        self._terrain_material = self._chosen_layer = None
        self._palette_key = self.document.mode, self.tmx.tilesets
        self._drop("offered")
        self._reset_derived()

    def _reset_derived(self) -> None:
        self._drop("terrain_materials", "catalogue", "object_index", "enemy_ranges", "renderer")
        if self.tool is ToolName.PLACE and self.kind not in self.catalogue:
            self.choose_tool(ToolName.SELECT)
        self.palette_changed.emit()
        self.looks_changed.emit()

    def _drop(self, *derived: str) -> None:
        for name in derived:
            vars(self).pop(name, None)
