"""The palette's terrains: each row of the table once, in the art of one place."""

from functools import partial

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QComboBox

from common.tmx import TileLayer, Tileset, TmxMap
from common.vocabulary import TERRAIN_LAYER
from editor.level.edits.blocks import put_ramp
from editor.level.graphics.pictures import pixel_icon, to_image
from editor.level.model.materials import SlopeMaterial, TerrainMaterial
from editor.level.model.ramps import Ramp
from editor.level.model.session import MapSession, ToolName
from editor.level.model.terrain_choices import goes_with, left_over, one_of_each
from editor.level.palette.page import ICON_SIDE, PaletteItem
from editor.level.tools.sloping import SlopeTool
from game.language import _, pick
from game.render.tilemap import MapRenderer
from game.wording import name_of


class PlaceMenu(QComboBox):
    """Whose art the terrains are offered in. It hides while there is no choice."""

    def __init__(self) -> None:
        super().__init__()
        self._session: MapSession | None = None
        self._grounds: list[TerrainMaterial] = []
        self.setToolTip(_("The place whose art the terrain is drawn in"))
        self.setAccessibleName(self.toolTip())
        self.activated.connect(self._choose)

    def show_session(self, session: MapSession | None) -> None:
        self._session = session
        self._grounds = [it for it in session.terrain_materials if it.is_ground] if session else []
        self.clear()
        self.addItems([_("Terrain art: {place}").format(place=_set_title(it)) for it in self._grounds])
        if session and (ground := session.ground):
            self.setCurrentIndex(self._grounds.index(ground))
        self.setHidden(len(self._grounds) < 2)

    def _choose(self, index: int) -> None:
        if self._session:
            self._session.choose_place(self._grounds[index])


def terrain_items(session: MapSession) -> list[PaletteItem]:
    """In the table's order, with the slope beside its ground."""
    materials, items = session.terrain_materials, []
    chosen, others = one_of_each(materials, session.ground), left_over(materials)
    for row_id, row in session.balance.terrain.items():
        name = name_of(row, row_id)
        if material := chosen.get(row_id):
            items.append(_item(session, material, name))
            if material.is_ground and (slope := session.slope_material):
                take = partial(session.choose_tool, ToolName.SLOPE)
                items.append(PaletteItem(slope, _("Slope"), _(SlopeTool.TIP), _slope_icon(slope), take))
        variants = (it for it in others if it.row_id == row_id)
        items += [_item(session, it, f"{name} ({_variant_title(it, materials)})") for it in variants]
    return items


def title_of(name: str, tileset: Tileset, gids: list[int]) -> str:
    """Any one of its tiles may give a prop or a terrain set its Spanish name."""
    tiles = filter(None, (tileset.tiles.get(gid - tileset.first_gid) for gid in gids))
    spanish = next(filter(None, (tile.properties.get("name_es") for tile in tiles)), "")
    return pick(name.replace("_", " ").capitalize(), str(spanish))


def _set_title(material: TerrainMaterial) -> str:
    return title_of(material.name, material.terrain.tileset, material.described_gids)


def _variant_title(variant: TerrainMaterial, materials: list[TerrainMaterial]) -> str:
    """Most sets are named after their rows, which tells none from another."""
    tileset = variant.terrain.tileset
    place = next((it for it in materials if it.is_ground and tileset.name == f"{it.name}_terrain"), None)
    if place and not goes_with(tileset, place):
        return _set_title(place)
    return title_of(tileset.name, tileset, []) if variant.name == variant.row_id else _set_title(variant)


def _item(session: MapSession, material: TerrainMaterial, name: str) -> PaletteItem:
    """Its picture is a small patch, as the terrain would tile it."""
    across, down = material.terrain.extends
    icon = _icon(material.swatch(3 if across else 1, (2 if across else 3) if down else 1))
    tip = _("Terrain. Drag on the map to draw it")
    return PaletteItem(material, name, tip, icon, partial(session.choose_terrain, material))


def _slope_icon(material: SlopeMaterial) -> QIcon:
    run = material.runs[0]
    tmx = material.ground.blank(2 * run + 2, 5)
    put_ramp(
        tmx, tmx.add_layer(TileLayer, TERRAIN_LAYER), material.terrain_in(tmx), Ramp((1, 3), (1 + 2 * run, 1))
    )
    return _icon(tmx)


def _icon(swatch: TmxMap) -> QIcon:
    picture = MapRenderer(swatch).thumbnail(swatch.pixel_bounds[2:])
    return pixel_icon(to_image(picture.subsurface(picture.get_bounding_rect())), ICON_SIDE)
