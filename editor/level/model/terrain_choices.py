"""Which of a project's terrain sets the palette offers. Each set of solid ground stands for a place."""

from collections.abc import Sequence

from common.balance import Balance
from common.balance.terrain import TerrainRow
from common.platformer.surfaces import SURFACES
from common.tmx import TileLayer, Tileset, TmxMap
from common.tmx.autotile import terrains_of
from common.tmx.slopes import slopes_in
from common.vocabulary import Mode
from editor.level.model.materials import TerrainMaterial


def rows_for(balance: Balance, mode: Mode) -> dict[str, TerrainRow]:
    """All but those that do something only in the other kind of stage."""

    def suits(row: TerrainRow) -> bool:
        is_surface = any(kind.is_in(row) for kind in SURFACES)
        if mode == "battle":
            return row.is_battle_ground or not is_surface
        return is_surface or row.blocks == "all" or not row.is_battle_ground

    return {row_id: row for row_id, row in balance.terrain.items() if suits(row)}


def most_used(
    grounds: Sequence[TerrainMaterial], tmx: TmxMap, layer: TileLayer | None
) -> TerrainMaterial | None:
    own = [it for it in grounds if it.terrain.tileset in tmx.tilesets]
    gids = layer.gids[layer.gids != 0] if layer and len(own) > 1 else []
    used = {it: it.terrain.holds(gids).sum() for it in own}
    return max(used, key=used.__getitem__, default=next(iter(grounds), None))


def one_of_each(
    materials: Sequence[TerrainMaterial], ground: TerrainMaterial | None
) -> dict[str, TerrainMaterial]:
    """By row: the set that was drawn to go with `ground`, or else the first."""
    suited = {it.terrain.tileset for it in materials if ground and goes_with(it.terrain.tileset, ground)}
    ranked = sorted(materials, key=lambda it: (it != ground, it.terrain.tileset not in suited))
    return {it.row_id: it for it in reversed(ranked)}


def left_over(materials: Sequence[TerrainMaterial]) -> list[TerrainMaterial]:
    """Those that no place would offer, such as a second look for one row."""
    places = (None, *(it for it in materials if it.is_ground))
    offered = {it for ground in places for it in one_of_each(materials, ground).values()}
    return [it for it in materials if it not in offered]


def goes_with(tileset: Tileset, ground: TerrainMaterial) -> bool:
    joined = [it.joins for it in terrains_of(tileset)] + [it.joins for it in slopes_in(tileset)]
    return tileset is ground.terrain.tileset or any(map(ground.terrain.is_named, joined))
