"""All the terrains of a map, tiled together: ground runs on into the tiles that say that they join it."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from common.tmx.autotile import AROUND, Autotiler, neighbours, off_the_map, shifted, terrains_of
from common.tmx.geometry import FLIP_DIAGONAL, FLIP_X, FLIP_Y, GID_MASK, Area, Gids
from common.tmx.layers import TileLayer
from common.tmx.slopes import FULL, Heights, SlopeTile, slopes_in
from common.tmx.tilesets import Tileset

_NOBODY = -1
# As in a pattern, bit n is the nth way of `AROUND`.
_EVERY_FACE, _RIGHT_FACE, _BOTTOM_FACES, _LEFT_FACE = 0b1111_1111, 0b0000_0100, 0b0011_1000, 0b0100_0000
_UPENDED = [x | turn for x in (0, FLIP_X) for turn in (FLIP_Y, FLIP_DIAGONAL, FLIP_Y | FLIP_DIAGONAL)]


class _Role(NamedTuple):
    """What a tile is to its neighbours. Terrains go by their places in `Tiling.terrains`."""

    owner: int = _NOBODY
    """The terrain that chooses the tile of its cell."""
    family: int = _NOBODY
    """The terrain that it is continuous with."""
    faces: int = _EVERY_FACE
    """The sides and corners that it fills. Only a slope leaves any open."""
    under: int = 0


class Tiling:
    def __init__(self, tilesets: tuple[Tileset, ...]) -> None:
        self.terrains = [terrain for tileset in tilesets for terrain in terrains_of(tileset)]
        self._roles = {0: _Role()}
        self._slopes: dict[Autotiler, dict[Heights, int]] = {}
        for number, terrain in enumerate(self.terrains):
            host = self._named(terrain.joins, terrain.tileset)
            role = _Role(number, number if host == _NOBODY else host)
            self._roles |= dict.fromkeys(terrain.gids.tolist(), role)
        for tileset in tilesets:
            for slope in slopes_in(tileset):
                if (host := self._named(slope.joins, tileset)) != _NOBODY:
                    self._add_slope(slope, tileset.first_gid, host)
        self._gids = np.array(sorted(self._roles), np.uint32)
        self._table = np.array([self._roles[gid] for gid in self._gids.tolist()], np.int64).T
        self._marked = np.array([*(bool(it.terrain) for it in self.terrains), False])

    def terrain_of(self, gid: int) -> Autotiler | None:
        """For a slope, the ground that it belongs to."""
        role = self._roles.get(gid & GID_MASK, _Role())
        return (
            None if role.family == _NOBODY else self.terrains[role.family if role.owner < 0 else role.owner]
        )

    def terrains_of(self, gids: Gids) -> NDArray[np.int64]:
        """`terrain_of` for many tiles, as places in `terrains`, or -1."""
        owners, families = self._table[:2]
        return np.asarray(np.where(owners == _NOBODY, families, owners)[self._rows_of(gids)])

    def are_slopes(self, gids: Gids) -> NDArray[np.bool_]:
        return np.asarray(self._table[2][self._rows_of(gids)] != _EVERY_FACE)

    def slopes_of(self, terrain: Autotiler) -> dict[Heights, int]:
        return self._slopes.get(terrain, {})

    def slopes_like(self, gids: Gids, terrain: Autotiler) -> Gids:
        """For each slope, `terrain`'s of the same shape. 0 where there is none."""
        like = np.zeros_like(gids)
        for slopes in self._slopes.values():
            for heights, gid in slopes.items():
                like[gids == gid] = self.slopes_of(terrain).get(heights, 0)
        return like

    def lay(
        self, layer: TileLayer, area: Area, gids: ArrayLike, where: ArrayLike, *, only_marked: bool = False
    ) -> None:
        """Write cells, and choose again beside them for each terrain that they held or now hold.

        `only_marked` leaves alone the terrains whose tiles have no `terrain` of their own.
        """
        mask = np.broadcast_to(np.asarray(where, bool), (area.height, area.width))
        cells = layer.read(area.grown(2))
        inner = cells[2:-2, 2:-2]
        before = inner[mask]
        np.copyto(inner, np.asarray(gids, np.uint32), where=mask)
        touched = self._table[1][self._rows_of(np.union1d(before, inner[mask]))]
        near, area = neighbours(mask), area.grown(1)
        rows = self._rows_of(cells)
        owners, families = (shifted(it[rows], 0, 0) for it in self._table[:2])
        free = near & np.isin(families, touched) & (families != _NOBODY)
        if only_marked:
            free &= self._marked[owners]
        chosen = shifted(cells, 0, 0).copy()
        buried = self._choose(area, rows, off_the_map(layer, area.grown(1)), free, chosen)
        layer.write(area.x, area.y, chosen, near)
        if buried.any():  # They have changed too, so their own neighbours are due.
            self.lay(layer, area, chosen, buried)

    def _choose(
        self,
        area: Area,
        rows: NDArray[np.intp],
        beyond: NDArray[np.bool_],
        free: NDArray[np.bool_],
        into: Gids,
    ) -> NDArray[np.bool_]:
        """`rows` and `beyond` have a margin of one round `area`. Returns the slopes that it made ground."""
        owners, families, faces, unders = self._table[:, rows]
        family, above = shifted(families, 0, 0), shifted(families, 0, -1)
        # A slope with ground on top of it is no longer a surface.
        owner_above = shifted(owners, 0, -1)
        is_covered = (above == family) & ((owner_above == _NOBODY) | (owner_above == family))
        buried = free & is_covered & (shifted(faces, 0, 0) != _EVERY_FACE)
        for column, value in ((owners, family), (faces, _EVERY_FACE), (unders, 0)):
            np.copyto(shifted(column, 0, 0), value, where=buried)
        sides = [
            shifted(beyond, *way)
            | ((shifted(families, *way) == family) & (shifted(faces, *way) >> (side + 4) % 8 & 1 > 0))
            for side, way in enumerate(AROUND)
        ]
        owner, under = shifted(owners, 0, 0), shifted(unders, 0, -1)
        for number in np.unique(owner[free & (owner != _NOBODY)]).tolist():
            self.terrains[number].choose(area, sides, free & (owner == number), into)
        np.copyto(into, under.astype(np.uint32), where=free & (under != 0) & (owner == above))
        return np.asarray(buried)

    def _rows_of(self, gids: Gids) -> NDArray[np.intp]:
        """Rows of the table. Only slopes are listed flipped, since to the others it makes no difference."""
        if not (gids > GID_MASK).any():
            return self._find(gids)
        rows = self._find(gids)
        return np.where(rows, rows, self._find(gids & np.uint32(GID_MASK)))

    def _find(self, gids: Gids) -> NDArray[np.intp]:
        rows = np.searchsorted(self._gids, gids, side="right") - 1
        return np.where(self._gids[rows] == gids, rows, 0)

    def _named(self, name: str, home: Tileset) -> int:
        named = [it for it in self.terrains if name and it.is_named(name)]
        return self.terrains.index(min(named, key=lambda it: it.tileset is not home)) if named else _NOBODY

    def _add_slope(self, slope: SlopeTile, first_gid: int, host: int) -> None:
        gid, slopes = first_gid + slope.id, self._slopes.setdefault(self.terrains[host], {})
        under = 0 if slope.under is None else first_gid + slope.under
        if under:
            self._roles[under] = _Role(host, host)
        for flip, (left, right) in ((0, slope.heights), (FLIP_X, slope.heights[::-1])):
            faces = _BOTTOM_FACES | _LEFT_FACE * (left == FULL) | _RIGHT_FACE * (right == FULL)
            self._roles[gid | flip] = _Role(_NOBODY, host, faces, under and under | flip)
            if slopes.get((left, right), FLIP_X) & FLIP_X:  # A tile drawn for the job beats a mirrored one.
                slopes[left, right] = gid | flip
        self._roles |= {gid | flips: _Role(_NOBODY, host) for flips in _UPENDED}


@lru_cache(maxsize=16)
def tiling_of(tilesets: tuple[Tileset, ...]) -> Tiling:
    return Tiling(tilesets)
