"""What the mouse does on the canvas. A new tool is a `Tool`, a `ToolName` and a line here."""

from editor.level.model.session import ToolName
from editor.level.tools.painting import Eraser, Fill, LineTool, Platform, StampBrush, TerrainBrush
from editor.level.tools.placing import Place
from editor.level.tools.selecting import Select
from editor.level.tools.sloping import SlopeTool
from editor.level.tools.tile_selecting import Pick, SelectTiles
from editor.level.tools.tool import Tool

TOOLS: dict[ToolName, type[Tool]] = {
    ToolName.SELECT: Select,
    ToolName.PLACE: Place,
    ToolName.PLATFORM: Platform,
    ToolName.SLOPE: SlopeTool,
    ToolName.TERRAIN: TerrainBrush,
    ToolName.STAMP: StampBrush,
    ToolName.LINE: LineTool,
    ToolName.FILL: Fill,
    ToolName.ERASER: Eraser,
    ToolName.SELECT_TILES: SelectTiles,
    ToolName.PICK: Pick,
}
