"""What the tile tools paint with. Each brings its tileset to a map that lacks it."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from common.errors import InputError
from common.project import Project
from common.text import plain_name
from common.tmx import (
    FLIP_X,
    FLIP_Y,
    GID_MASK,
    Area,
    Autotiler,
    Gids,
    Tile,
    TileLayer,
    Tileset,
    TmxMap,
    copy_tiles,
    paste_tiles,
)
from common.tmx.autotile import ALONE, terrains_of
from common.tmx.links import Amend
from common.tmx.slopes import slopes_in
from common.tmx.tiling import tiling_of
from common.vocabulary import SOLID
from editor.level.model.ramps import runs_among
from game.render.tilemap import MapRenderer

_OBSTACLE = "obstacle"  # A tile's property.
FLOOR = "floor"  # A tile's class.
_NOT_PROPS = ("", ALONE, "slope", "under_slope")


def terrains_in(tmx: TmxMap) -> list[Autotiler]:
    return tiling_of(tmx.tilesets).terrains


def blank_like(tmx: TmxMap) -> TmxMap:
    return TmxMap.create(tmx.path, 1, 1, tmx.tile_width, tmx.tile_height)


class Stamp:
    """A block of tiles, held as a small map of its own so that no edit or undo can change its meaning."""

    def __init__(self, tmx: TmxMap, gids: Gids) -> None:
        self._map = blank_like(tmx)
        self.rows, self.columns = gids.shape
        self._map.resize(Area(0, 0, self.columns, self.rows))
        self._layer = self._map.add_layer(TileLayer, "tiles")
        self._layer.write(0, 0, _carry(gids, tmx, self._map))

    @cached_property
    def renderer(self) -> MapRenderer:
        return MapRenderer(self._map)

    @cached_property
    def overhang(self) -> int:
        """How many pixels its tiles may reach past their cells."""
        sides = (max(it.tile_width, it.tile_height) + max(map(abs, it.offset)) for it in self._map.tilesets)
        return max(sides, default=0)

    @cached_property
    def is_terrain(self) -> bool:
        return all(
            any(it.holds(tileset.first_gid + tile_id) for it in terrains_of(tileset))
            or any(tile_id in (it.id, it.under) for it in slopes_in(tileset))
            for tileset, tile_id in self.tiles
        )

    @property
    def tiles(self) -> list[tuple[Tileset, int]]:
        return tiles_among(self._map, self._layer.gids)

    @cached_property
    def is_obstacle(self) -> bool:
        return any(tile.properties.flag(_OBSTACLE) for tile in self._described_tiles())

    @cached_property
    def is_floor(self) -> bool:
        return any(plain_name(tile.class_name) == FLOOR for tile in self._described_tiles())

    def gids_in(self, tmx: TmxMap) -> Gids:
        """In a map's own ids. This may add a tileset to the map, so it belongs inside an edit."""
        return _carry(self._layer.gids, self._map, tmx)

    def flipped(self, *, sideways: bool) -> "Stamp":
        return Stamp(self._map, mirrored(self._layer.gids, sideways=sideways))

    def _described_tiles(self) -> Iterator[Tile]:
        return (tileset.tiles[tile_id] for tileset, tile_id in self.tiles if tile_id in tileset.tiles)


@dataclass(frozen=True, slots=True)
class TerrainMaterial:
    """One terrain of a tileset, which may be the map's own or one that the project offers."""

    identity: object
    """The same before and after its tileset joins the map."""
    terrain: Autotiler = field(compare=False)
    sample: Stamp = field(compare=False)

    @classmethod
    def of(cls, tmx: TmxMap, terrain: Autotiler) -> "TerrainMaterial":
        tileset = terrain.tileset
        identity = tileset.path or (tileset.name, tileset.first_gid), terrains_of(tileset).index(terrain)
        return cls(identity, terrain, Stamp(tmx, np.array([[terrain.sample_gid]], np.uint32)))

    @property
    def name(self) -> str:
        tileset = self.terrain.tileset
        return tileset.name if len(terrains_of(tileset)) == 1 else self.terrain.name

    @property
    def row_id(self) -> str:
        """Tiles that name no terrain are solid by their layer."""
        return self.terrain.terrain or SOLID

    @property
    def is_ground(self) -> bool:
        return self.row_id == SOLID

    @property
    def described_gids(self) -> list[int]:
        """Those of its tiles that have a class or properties."""
        tileset = self.terrain.tileset
        gids = np.array([*tileset.tiles], np.uint32) + np.uint32(tileset.first_gid)
        return [int(gid) for gid in gids[self.terrain.holds(gids)]]

    def blank(self, columns: int, rows: int) -> TmxMap:
        tmx = blank_like(self.sample._map)
        tmx.resize(Area(0, 0, columns, rows))
        return tmx

    def swatch(self, columns: int, rows: int) -> TmxMap:
        """A map of one platform of it, with an empty cell all round."""
        tmx = self.blank(columns + 2, rows + 2)
        self.terrain_in(tmx).paint(
            tmx.add_layer(TileLayer, "swatch"), 1, 1, np.ones((rows, columns), np.bool_)
        )
        return tmx

    def terrain_in(self, tmx: TmxMap) -> Autotiler:
        """This may add a tileset to the map, so it belongs inside an edit."""
        tileset = self.terrain.tileset
        own = tileset if tileset in tmx.tilesets else tmx.tileset_of(int(self.sample.gids_in(tmx)[0, 0]))
        return terrains_of(own or tileset)[terrains_of(tileset).index(self.terrain)]


@dataclass(frozen=True, slots=True)
class SlopeMaterial:
    """Solid ground with its slope tiles, which may be in another tileset."""

    ground: TerrainMaterial
    sample: Stamp = field(compare=False)
    runs: list[int] = field(compare=False)
    """How many cells across it can take to rise by one."""

    @classmethod
    def find(cls, ground: TerrainMaterial, tilesets: list[tuple[TmxMap, Tileset]]) -> "SlopeMaterial | None":
        for tmx, tileset in tilesets:
            slopes = [it for it in slopes_in(tileset) if ground.terrain.is_named(it.joins)]
            if runs := runs_among({it.heights for it in slopes}):
                return cls(
                    ground, Stamp(tmx, np.array([[tileset.first_gid + slopes[0].id]], np.uint32)), runs
                )
        return None

    def terrain_in(self, tmx: TmxMap) -> Autotiler:
        """This may add tilesets to the map, so it belongs inside an edit."""
        terrain = self.ground.terrain_in(tmx)
        self.sample.gids_in(tmx)
        return terrain


def tiles_among(tmx: TmxMap, gids: Gids) -> list[tuple[Tileset, int]]:
    """Each different tile, as its tileset and its id there."""
    found = ((tmx.tileset_of(gid), gid) for gid in np.unique(gids & GID_MASK).tolist())
    return [(tileset, gid - tileset.first_gid) for tileset, gid in found if tileset]


def project_tilesets(project: Project, tmx: TmxMap, amend: Amend) -> TmxMap:
    """An empty map that holds every tileset in the project's `assets/tiles`."""
    holder = blank_like(tmx)
    holder.reread_links(amend)
    for path in project.tilesets():
        with suppress(InputError):  # Adding a broken one by hand says what is wrong with it.
            holder.add_tileset(path)
    return holder


def named_blocks(tileset: Tileset) -> dict[str, Area]:
    """The props of a sheet, in columns and rows: each is a block of tiles that share a class."""
    members: dict[str, list[int]] = {}
    for tile in tileset.tiles.values() if tileset.image and tileset.columns else ():
        members.setdefault(tile.class_name, []).append(tile.id)
    blocks = {}
    for name, ids in members.items():
        rows, columns = np.divmod(ids, tileset.columns)
        area = Area(int(columns.min()), int(rows.min()), int(np.ptp(columns)) + 1, int(np.ptp(rows)) + 1)
        if name not in _NOT_PROPS and area.size == len(ids):
            blocks[name] = area
    return blocks


def floor_gids(tileset: Tileset) -> list[int]:
    return [tileset.first_gid + it.id for it in tileset.tiles.values() if plain_name(it.class_name) == FLOOR]


def mirrored(gids: Gids, *, sideways: bool) -> Gids:
    gids = gids[:, ::-1] if sideways else gids[::-1]
    return np.where(gids, gids ^ np.uint32(FLIP_X if sideways else FLIP_Y), gids)


def _carry(gids: Gids, source: TmxMap, target: TmxMap) -> Gids:
    carried = paste_tiles(copy_tiles(source, gids), target)
    assert carried is not None
    return carried
