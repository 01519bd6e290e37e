"""Terrain that tiles itself. Tiles depend on which cells are terrain, never on the order of painting."""

from collections import Counter
from functools import cached_property, lru_cache
from typing import TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from common.text import plain_name
from common.tmx.geometry import GID_MASK, Area, Gids
from common.tmx.layers import TileLayer
from common.tmx.slopes import joins_of
from common.tmx.tilesets import TerrainSet, Tileset

ALONE = "alone"

# Clockwise from above, as in a Tiled wangid. Bit n of a pattern is set where terrain continues that way.
AROUND = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
_EDGES = 0b0101_0101
_CORNERS = 0b1010_1010

_T = TypeVar("_T", bound=np.generic)


class Autotiler:
    """One colour of a tileset's terrain set. Edge, corner and mixed sets are all painted by the cell."""

    def __init__(self, tileset: Tileset, terrain_set: TerrainSet, colour: int) -> None:
        self.tileset = tileset
        self.name = terrain_set.colours[colour - 1] or terrain_set.name
        # Tiled drops the blank wangid of a lone block when it saves a tileset, but keeps a tile's class.
        # On a sheet of several sets, its `terrain` says whose it is. With none, it is plain ground's.
        names = [it.name for it in tileset.terrain_sets if it.name != terrain_set.name]
        members = (tileset.tiles.get(it) for it in terrain_set.tiles)
        if names and all(it and "terrain" in it.properties for it in members):
            names.append("")
        alone = {
            it.id: (0,) * 8
            for it in tileset.tiles.values()
            if plain_name(it.class_name) == ALONE and it.properties.get("terrain", "") not in names
        }
        self._colours = {
            tile_id: colours
            for tile_id, colours in sorted((alone | terrain_set.tiles).items())
            # A block that stands alone touches nothing, so it has no colour to tell whose it is.
            if colour in colours or (len(terrain_set.colours) == 1 and not any(colours))
        }
        self.patterns = {
            tile_id: sum(1 << side for side, it in enumerate(colours) if it == colour)
            for tile_id, colours in self._colours.items()
        }
        """By tile id."""
        self.gids = np.array(list(self._colours), np.uint32) + tileset.first_gid
        self._set_name = terrain_set.name
        described = [tileset.tiles[it] for it in self._colours if it in tileset.tiles]
        terrains = Counter(plain_name(str(it.properties.get("terrain", ""))) for it in described)
        terrains[""] += len(self._colours) - len(described)
        self.terrain = terrains.most_common()[0][0]
        """The property `terrain` that most of its tiles have, if any."""
        self.joins = next(filter(None, map(joins_of, described)), "")
        """The name of the set that it is continuous with, if any."""
        self._choices: dict[int, tuple[Gids, NDArray[np.float64]]] = {}

    @classmethod
    def all_in(cls, tileset: Tileset) -> list["Autotiler"]:
        terrains = (
            cls(tileset, terrain_set, colour)
            for terrain_set in tileset.terrain_sets
            for colour in range(1, len(terrain_set.colours) + 1)
        )
        return [terrain for terrain in terrains if any(terrain.patterns.values())]

    @property
    def sample_gid(self) -> int:
        """A tile from the middle of its top edge, for an icon."""
        return int(self._variants(0b0111_1100)[0][0])

    @property
    def extends(self) -> tuple[bool, bool]:
        """Whether it has tiles that carry on to the side, and tiles that carry on up or down."""
        across, down = (any(it & ~ends for it in self.patterns.values()) for ends in (0b1_0001, 0b100_0100))
        return across, down

    def is_named(self, name: str) -> bool:
        return name in (plain_name(self._set_name), plain_name(self.name))

    def holds(self, gids: ArrayLike) -> NDArray[np.bool_]:
        """Which of these tiles are this terrain's."""
        return np.isin(np.asarray(gids, np.uint32) & GID_MASK, self.gids)

    def paint(self, layer: TileLayer, x: int, y: int, where: ArrayLike = True) -> None:
        """Fill one cell, or the true cells of a mask with its top left there."""
        self._fill(layer, x, y, where, int(self.gids[0]))

    def erase(self, layer: TileLayer, x: int, y: int, where: ArrayLike = True) -> None:
        """Empty those cells, whatever they hold, and mend the terrain around them."""
        self._fill(layer, x, y, where, 0)

    def retile(self, layer: TileLayer, area: Area) -> None:
        """Choose again for this terrain's cells in and around `area`, however they were written."""
        self._settle(layer, area.grown(1), layer.read(area.grown(2)), np.True_)

    def _fill(self, layer: TileLayer, x: int, y: int, where: ArrayLike, gid: int) -> None:
        mask = np.atleast_2d(np.asarray(where, bool))
        area = Area(x, y, mask.shape[1], mask.shape[0])
        gids = layer.read(area.grown(2))
        gids[2:-2, 2:-2][mask] = gid
        self._settle(layer, area.grown(1), gids, neighbours(mask))

    def _settle(self, layer: TileLayer, area: Area, gids: Gids, where: ArrayLike) -> None:
        """Write `area`, given its cells with a margin of one."""
        solid = self.holds(gids) | off_the_map(layer, area.grown(1))
        chosen = shifted(gids, 0, 0).copy()
        self.choose(area, [shifted(solid, dx, dy) for dx, dy in AROUND], shifted(solid, 0, 0), chosen)
        layer.write(area.x, area.y, chosen, where)

    def choose(self, area: Area, sides: list[NDArray[np.bool_]], ours: NDArray[np.bool_], into: Gids) -> None:
        """Put a tile in each of `ours`. `sides` says, for each way `AROUND`, where the terrain carries on."""
        patterns = np.zeros((area.height, area.width), np.uint8)
        for side, joined in enumerate(sides):
            corner_sides = sides[side - 1] & sides[(side + 1) % 8] if side % 2 else True
            patterns |= (joined & corner_sides).astype(np.uint8) << side
        luck = _luck(area)
        for pattern in np.unique(patterns[ours]).tolist():
            cells = ours & (patterns == pattern)
            variants, thresholds = self._variants(pattern)
            into[cells] = variants[np.searchsorted(thresholds, luck[cells], side="right")]

    @cached_property
    def _marked_sides(self) -> int:
        """An edge set says nothing about corners, nor a corner set about edges."""
        marked = [kind for kind in (_EDGES, _CORNERS) if any(it & kind for it in self.patterns.values())]
        return sum(marked)

    def _variants(self, pattern: int) -> tuple[Gids, NDArray[np.float64]]:
        """The tiles that suit a pattern best, and the luck above which each after the first is taken."""
        if pattern not in self._choices:
            wanted = pattern & self._marked_sides
            if not wanted and 0 not in self.patterns.values():
                wanted = self._marked_sides  # The set has nothing so thin. A whole tile at least looks solid.

            def misfit(tile_id: int) -> tuple[int, int, int, tuple[int, ...]]:
                wrong = self.patterns[tile_id] ^ wanted
                # A wrong top is the worst edge, since that is where the grass is.
                return (wrong & _EDGES).bit_count(), wrong & 1, wrong.bit_count(), self._colours[tile_id]

            best = self._colours[min(self._colours, key=misfit)]
            ids = [tile_id for tile_id, colours in self._colours.items() if colours == best]
            tiles = self.tileset.tiles
            weights = np.array([tiles[it].probability if it in tiles else 1.0 for it in ids])
            shares = np.cumsum(weights if weights.any() else weights + 1)
            self._choices[pattern] = (
                np.array(ids, np.uint32) + self.tileset.first_gid,
                shares[:-1] / shares[-1],
            )
        return self._choices[pattern]


@lru_cache(maxsize=256)
def terrains_of(tileset: Tileset) -> list[Autotiler]:
    return Autotiler.all_in(tileset)


def neighbours(mask: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """A mask grown by one all round. Only these are chosen again, so tiles placed by hand elsewhere stay."""
    padded = np.pad(mask, 2)
    return np.asarray(np.logical_or.reduce([shifted(padded, dx, dy) for dx, dy in (*AROUND, (0, 0))]))


def off_the_map(layer: TileLayer, area: Area) -> NDArray[np.bool_]:
    """Terrain carries on past the map's edge, so that no border is drawn along it."""
    beyond = np.full((area.height, area.width), not layer._tmx.infinite)
    beyond[layer.bounds.intersection(area).within(area)] = False
    return beyond


def shifted(cells: NDArray[_T], dx: int, dy: int) -> NDArray[_T]:
    """Each inner cell's neighbour in one direction."""
    rows, columns = cells.shape
    return cells[1 + dy : rows - 1 + dy, 1 + dx : columns - 1 + dx]


def _luck(area: Area) -> NDArray[np.float64]:
    """A fixed number from 0 up to 1 for each cell, with no visible pattern."""
    ys, xs = (part.astype(np.uint32) for part in np.mgrid[area.y : area.bottom, area.x : area.right])
    mixed = xs * np.uint32(0x9E37_79B1) + ys * np.uint32(0x85EB_CA77)
    for multiplier in (0x7FEB_352D, 0x846C_A68B):
        mixed = (mixed ^ mixed >> 15) * np.uint32(multiplier)
    return np.asarray(mixed / 2**32, np.float64)
