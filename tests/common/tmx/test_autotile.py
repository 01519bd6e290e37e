from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from common.tmx import Area, Autotiler, TileLayer, TmxMap
from tests.support.tiled import map_text

EDGES, CORNERS = 0b0101_0101, 0b1010_1010
BLOB = [it for it in range(256) if not it & CORNERS & ~(it << 1 & (it >> 1 | it << 7))]


def ground(patterns, tiles="", size=(8, 8), extra=""):
    """A layer, and a terrain whose tile number n joins up as the bits of n say. 256 is a second interior."""
    wangtiles = "".join(
        f'<wangtile tileid="{it}" wangid="{",".join(str(min(it, 255) >> side & 1) for side in range(8))}"/>'
        for it in patterns
    )
    tileset = f"<tileset>{tiles}<wangsets><wangset><wangcolor/>{wangtiles}</wangset></wangsets></tileset>"
    tmx = TmxMap.parse(map_text(tileset, size=size, extra=extra).encode(), Path("map.tmx"))
    return tmx.add_layer(TileLayer, "terrain"), Autotiler.all_in(tmx.tilesets[0])[0]


def patterns_in(layer, area):
    return (layer.read(area).astype(int) - 1).tolist()


def test_a_block_gets_its_edges_and_corners():
    layer, terrain = ground(BLOB)
    terrain.paint(layer, 2, 2, np.ones((2, 3)))
    terrain.paint(layer, 6, 6)
    assert patterns_in(layer, Area(2, 2, 3, 2)) == [
        [0b0001_1100, 0b0111_1100, 0b0111_0000],
        [0b0000_0111, 0b1100_0111, 0b1100_0001],
    ]
    assert patterns_in(layer, Area(5, 6, 2, 1)) == [[-1, 0]]


def test_terrain_carries_on_past_the_edge_of_a_finite_map_only():
    for extra, corner in (("", 0b0111_1100), ('infinite="1"', 0b0000_0100)):
        layer, terrain = ground(BLOB, extra=extra)
        terrain.paint(layer, 0, 7, np.ones((1, 8)))
        assert patterns_in(layer, Area(0, 7, 1, 1)) == [[corner]]


@pytest.mark.parametrize(
    "patterns",
    [
        [*BLOB, 256],
        [it for it in range(1, 256) if not it & EDGES],
        [it for it in range(256) if not it & CORNERS],
    ],
    ids=["mixed", "corner", "edge"],
)
@settings(max_examples=20)
@given(
    strokes=st.lists(
        st.tuples(st.integers(-1, 4), st.integers(-1, 4), st.integers(1, 3), st.booleans()), max_size=8
    )
)
def test_the_order_of_painting_does_not_matter(patterns, strokes):
    layer, terrain = ground(patterns, size=(5, 5))
    solid = np.zeros((9, 9), bool)
    for x, y, side, erasing in strokes:
        (terrain.erase if erasing else terrain.paint)(layer, x, y, np.ones((side, side)))
        solid[y + 1 : y + 1 + side, x + 1 : x + 1 + side] = not erasing
    stroke_by_stroke = layer.gids.tolist()
    assert (layer.gids != 0).tolist() == solid[1:6, 1:6].tolist()
    layer.write(0, 0, np.zeros((5, 5)))
    terrain.paint(layer, -1, -1, solid)
    assert layer.gids.tolist() == stroke_by_stroke


def test_variants_come_as_often_as_their_probability_says():
    layer, terrain = ground([*BLOB, 256], '<tile id="256" probability="0.25"/>', size=(100, 100))
    terrain.paint(layer, 0, 0, np.ones((100, 100)))
    assert (layer.gids == 257).mean() == pytest.approx(0.2, abs=0.02)


def test_other_tiles_are_left_alone_and_pasted_terrain_is_joined_up():
    layer, terrain = ground(BLOB)
    layer.write(2, 2, [[1, 1, 999]])
    terrain.retile(layer, Area(2, 2, 3, 1))
    assert patterns_in(layer, Area(2, 2, 3, 1)) == [[0b0000_0100, 0b0100_0000, 998]]


def test_terrains_from_before_wang_sets_are_corner_sets():
    tiles = '<tile id="0" terrain="0,0,0,0"/><tile id="1" terrain=",,,0"/><tile id="2" terrain=",,0,0"/>'
    tileset = f'<tileset><terraintypes><terrain name="sand"/></terraintypes>{tiles}</tileset>'
    tmx = TmxMap.parse(map_text(tileset, size=(8, 8)).encode(), Path("map.tmx"))
    layer, (terrain,) = tmx.add_layer(TileLayer, "terrain"), Autotiler.all_in(tmx.tilesets[0])
    terrain.paint(layer, 2, 2, np.ones((3, 3)))
    assert (terrain.name, layer.gid_at(2, 2), layer.gid_at(3, 2), layer.gid_at(3, 3)) == ("sand", 2, 3, 1)


def test_a_lone_block_is_known_by_its_class_once_tiled_has_dropped_its_wangid():
    layer, terrain = ground(BLOB[1:], '<tile id="0" type="alone"/>')
    terrain.paint(layer, 2, 2)
    assert patterns_in(layer, Area(2, 2, 1, 1)) == [[0]]
    terrain.paint(layer, 3, 2)
    assert patterns_in(layer, Area(2, 2, 2, 1)) == [[0b0000_0100, 0b0100_0000]]
