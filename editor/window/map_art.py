"""From a tileset, a backdrop or a loop of the project to the map on show."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from common.errors import InputError
from common.text import msg
from common.tmx.autotile import terrains_of
from editor import dialogs
from editor.assets.kinds import Asset, AssetKind
from editor.assets.library import AssetLibrary
from editor.assets.tilesets.draft import add_tileset, open_tileset
from editor.level.edits.backdrops import add_backdrops
from editor.level.edits.dressing import dress_map
from editor.level.level_editor import LevelEditor
from editor.level.model.materials import TerrainMaterial, blank_like
from editor.level.model.session import MapSession, ToolName
from game.language import _, say


class MapArt:
    def __init__(self, window: QWidget, library: AssetLibrary, editor: LevelEditor) -> None:
        self._window, self._library, self._editor = window, library, editor

    def take(self, assets: Sequence[Asset], *, dress: bool = False) -> bool:
        """Backdrops go behind the map, a tileset into the hand, and a lone loop is its music.

        Says whether there were any.
        """
        backdrops = [it.path for it in assets if it.kind is AssetKind.BACKDROP]
        tilesets = [it for it in assets if it.kind is AssetKind.TILESET]
        loops = [it.name for it in assets if it.kind is AssetKind.MUSIC]
        if not ((canvas := self._editor.canvas) and (backdrops or tilesets or len(loops) == 1)):
            return False
        session = canvas.session
        try:
            if len(loops) == 1:
                with session.document.edit(_("Change the music")) as tmx:
                    tmx.set_property("music", loops[0])
                session.document.select()
                session.workspace.told.emit(_("This map now plays {name}").format(name=loops[0]))
            if backdrops:
                with session.document.edit(_("Add backdrop")) as tmx:
                    layers = add_backdrops(tmx, backdrops)
                session.document.select()
                session.choose_layer(layers[-1])
                session.choose_tool(ToolName.SELECT)
            for asset in tilesets:
                (self._dress if dress else self._pick_up)(session, asset)
        except InputError as error:
            dialogs.warn(self._window, _("The map has not changed"), say(error))
        canvas.setFocus()
        return True

    def _pick_up(self, session: MapSession, asset: Asset) -> None:
        """One that the palette would not offer by itself joins the map."""
        if not any(it.path == asset.path for _tmx, it in session.tilesets):
            with session.document.edit(_("Add tileset")) as tmx:
                tmx.add_tileset(asset.path)
        if materials := _materials(session, asset):
            session.choose_terrain(materials[0])
            self._editor.palette.show_terrains()
            hint = _("Drag to draw with it. The roller in the palette dresses the whole map")
            session.workspace.told.emit(hint)
        else:
            self._editor.palette.show_tileset(
                next(it for _tmx, it in session.tilesets if it.path == asset.path)
            )

    def _dress(self, session: MapSession, asset: Asset) -> None:
        """For a map with tiles of another size, it makes a scaled copy, or finds an earlier one."""
        tile, library = (session.tmx.tile_width, session.tmx.tile_height), self._library
        holder = blank_like(session.tmx)
        holder.reread_links(library.workspace.tileset_data)
        tileset = holder.add_tileset(asset.path)
        if not any(TerrainMaterial.of(holder, it).is_ground for it in terrains_of(tileset)):
            raise InputError(asset.path, msg("it has no solid ground that tiles itself. Mark some with Edit"))
        if tile != (tileset.tile_width, tileset.tile_height):
            name = f"{asset.path.stem}_{tile[0]}"
            earlier = next((it for it in library.of(asset.kind) if it.title == name), None)
            asset = earlier or add_tileset(library, open_tileset(library.workspace, asset), name, tile)
        self._pick_up(session, asset)
        for ground in [it for it in _materials(session, asset) if it.is_ground][:1]:
            dress_map(session, ground)


def _materials(session: MapSession, asset: Asset) -> list[TerrainMaterial]:
    """Its ground comes first."""
    found = (it for it in session.terrain_materials if it.terrain.tileset.path == asset.path)
    return sorted(found, key=lambda it: not it.is_ground)
