import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from common.terrain import Terrain

CELL = 16 * 256
GRIDS = st.integers(0, 2**32).map(lambda seed: np.random.default_rng(seed).random((6, 9)) < 0.2)
ORIGINS = st.tuples(st.integers(-5, 5), st.integers(-5, 5))
LENGTHS = st.integers(1, 3 * CELL)


def box_in(terrain, x, y, width, height):
    left, top = terrain.bounds[0] + x, terrain.bounds[1] + y
    return left, top, left + width, top + height


@given(GRIDS, ORIGINS, st.integers(0, 6 * CELL), st.integers(-2 * CELL, 7 * CELL), LENGTHS, LENGTHS)
def test_the_room_across_is_as_far_as_a_box_slides(solid, origin, x, y, width, height):
    terrain = Terrain(solid, (16, 16), origin)
    box = box_in(terrain, x, y, width, height)
    assert terrain.room_across(box) == (-terrain.slide_x(box, -99 * CELL), terrain.slide_x(box, 99 * CELL))


def test_a_floor_ends_at_a_gap_or_at_the_maps_side():
    terrain = Terrain(np.array([[1, 1, 1, 1, 1], [1, 1, 0, 1, 1], [1, 1, 1, 1, 1]], bool), (16, 16), (-2, -1))
    ends = [terrain.floor_ends(column * CELL + 5, 0) for column in (-1, 0, 2)]
    assert ends == [(-2 * CELL, 0), (5, 5), (CELL, 3 * CELL)]


def test_terrain_is_equal_by_its_cells_and_its_shut_room():
    first, twin, other = (Terrain(np.eye(3, k=shift, dtype=bool), (16, 16)) for shift in (0, 0, 1))
    assert len({first, twin, other, first.shut((0, 0, CELL, CELL))}) == 3
