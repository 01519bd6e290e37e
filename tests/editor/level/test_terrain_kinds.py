import random

import numpy as np
import pytest

from common.measures import SUBPIXELS
from common.platformer.layout import Layout
from common.tmx import FLIP_X, Area, TileLayer, TmxMap
from common.tmx.slopes import slopes_in
from common.tmx.tiling import tiling_of
from editor.level.model.session import ToolName
from editor.level.model.shapes import whole
from tests.support.designer import CONTROL, PLAIN, RIGHT, SHIFT, cells

GROUND = cells(0, 16, 39, 19)
SHEET = "cemetery_terrain"


def names(designer):
    return [it.name for it in designer.panel("palette").things.palette_items if not isinstance(it.key, str)]


def tile(designer, x, y, layer="terrain"):
    gid = designer.layer(layer).gid_at(x, y)
    tileset = designer.tmx.tileset_of(gid)
    return tileset and (tileset.name, gid - tileset.first_gid)


def corner(x, y):
    return x - 0.5, y - 0.5


def floor_at(designer, x):
    """The height in cells at which something thin, dropped at `x`, comes to rest."""
    terrain = Layout.of(designer.document.level, designer.canvas.session.balance).stage.terrain
    left = round(x * 16 * SUBPIXELS)
    return pytest.approx(terrain.drop((left, -1, left + 1, 0)) / SUBPIXELS / 16, abs=0.02)


def test_each_row_is_offered_once_in_the_art_of_the_maps_place(meadow):
    rows = meadow.canvas.session.balance.terrain
    assert names(meadow)[:4] == ["Solid", "Slope", "One-way platform", "Ladder"]
    assert len(set(names(meadow))) == len(names(meadow))
    for column, row_id in enumerate(["one_way", "spikes", "breakable", "crumbling", "secret"]):
        meadow.choose(rows[row_id].name)
        meadow.click((5 + 2 * column, 8))
        assert tile(meadow, 5 + 2 * column, 8)[0] == SHEET
        assert np.argwhere(meadow.document.level.marks.cells_of(row_id, rows)).tolist() == [
            [8, 5 + 2 * column]
        ]


def test_another_place_keeps_the_terrain_in_hand_and_picking_goes_back(meadow):
    meadow.choose("Spikes")
    meadow.click((5, 15))
    places = meadow.panel("palette").places
    places.activated.emit(places.findText("Terrain art: Castle"))
    meadow.click((9, 15))
    assert tile(meadow, 9, 15) == ("castle_terrain", tile(meadow, 5, 15)[1])
    meadow.click((5, 15), button=RIGHT)
    assert places.currentText() == "Terrain art: Cemetery"


def test_the_terrain_in_hand_outlasts_a_change_on_disk(meadow):
    meadow.choose("Spikes")
    meadow.document.refresh()
    assert meadow.canvas.session.terrain_material.row_id == "spikes"


def test_a_designers_own_row_and_tileset_are_offered_only_with_each_other(window, meadow, tmp_path):
    tiles = window.workspace.project.assets / "tiles"
    text = (tiles / f"{SHEET}.tsx").read_text("utf-8").replace('"ladder"', '"vine"')
    own = tmp_path / "jungle.tsx"
    own.write_text(text.replace(f'source="{SHEET}', f'source="{tiles}/{SHEET}'), "utf-8")
    with meadow.document.edit("Add"):
        meadow.tmx.add_tileset(own)
    assert "Vine" not in names(meadow)
    table = window.workspace.balance
    table.load(table.to_bytes() + b'\n[terrain.vine]\nname = "Vine"\nclimb_speed = 30\n')
    meadow.choose("Vine")
    meadow.drag((5, 10), (5, 15))
    assert meadow.filled("climbing") == cells(5, 10, 5, 15)


def test_a_secret_in_a_wall_changes_no_tile_round_it(meadow):
    meadow.key("P")
    meadow.drag((10, 8), (20, 15))
    before = meadow.layer("terrain").gids.copy()
    meadow.choose("Secret")
    meadow.drag((10, 13), (15, 15))
    changed = np.argwhere(meadow.layer("terrain").gids != before).tolist()
    assert {(x, y) for y, x in changed} == cells(10, 13, 15, 15)


def test_ground_shows_an_edge_to_terrain_that_does_not_join_it(meadow):
    meadow.key("E")
    meadow.drag((10, 16), (12, 16))
    pit = meadow.layer("terrain").gids.copy()
    meadow.key("Ctrl+Z")
    meadow.choose("Spikes")
    meadow.drag((10, 16), (12, 16))
    assert np.argwhere(meadow.layer("terrain").gids != pit).tolist() == [[16, 10], [16, 11], [16, 12]]


def test_a_ladder_crosses_a_one_way_platform_and_cuts_through_a_solid_one(meadow):
    meadow.choose("Solid")
    meadow.drag((8, 5), (12, 5))
    meadow.choose("One-way platform")
    meadow.drag((8, 10), (12, 10))
    ledge = meadow.layer("terrain").gids[10].copy()
    meadow.choose("Ladder")
    meadow.drag((10, 5), (10, 15))
    assert meadow.filled("climbing") == cells(10, 5, 10, 15)
    assert np.array_equal(meadow.layer("terrain").gids[10], ledge)
    assert (10, 5) not in meadow.filled()
    meadow.choose("Mausoleum")
    meadow.click((10, 15))
    assert [it.name for it in meadow.tmx.tile_layers] == ["decoration", "terrain", "climbing"]
    meadow.choose("Solid")
    meadow.click((10, 15))
    meadow.key("E")
    meadow.drag((5, 3), (15, 7), keys=SHIFT)
    assert meadow.filled("climbing") == cells(10, 8, 10, 14)
    assert tile(meadow, 10, 8, "climbing") == (SHEET, 7)


def test_a_fill_of_ladder_stops_at_walls(meadow):
    meadow.key("E")
    meadow.drag((10, 17), (10, 18))
    meadow.choose("Ladder")
    meadow.key("F")
    meadow.click((10, 17))
    assert meadow.filled("climbing") == cells(10, 17, 10, 18)


@pytest.mark.parametrize(
    ("way", "dragged", "run", "downward"),
    [(1, 3, 1, False), (-1, 4, 1, True), (1, 5, 2, True), (-1, 9, 2, False)],
)
def test_a_diagonal_drag_makes_a_slope_that_the_rules_walk_on(meadow, way, dragged, run, downward):
    meadow.key("U")
    foot, top = 20, 20 + way * 3 * run
    ends = [corner(foot, 16), corner(foot + way * dragged, 13)]
    if downward:
        ends = [corner(top, 13), corner(top - way * dragged, 16)]
    meadow.drag(ends[0], (30, 2), ends[1])
    assert meadow.steps == ["Slope"]
    for along in np.arange(0.25, 3 * run, 0.5):
        assert floor_at(meadow, foot + way * along) == 16 - along / run
    assert len(meadow.filled() - GROUND) == 6 * run


def test_shift_makes_the_platform_tool_slope_and_a_plain_drag_is_still_a_rectangle(meadow):
    meadow.key("P")
    meadow.drag((13, 13), (15, 15))
    assert "Shift drags a slope" in meadow.status
    meadow.press(corner(10, 16), SHIFT)
    meadow.hover(corner(13, 13), SHIFT)
    assert tile(meadow, 12, 13) == (SHEET, 112)
    meadow.release(SHIFT)
    assert meadow.steps == ["Platform", "Slope"]
    meadow.click((12, 13), button=RIGHT)
    assert meadow.canvas.session.tool is ToolName.SLOPE


def test_a_slope_cuts_into_a_cliff_but_spares_a_platform_overhead(meadow):
    meadow.key("P")
    meadow.drag((11, 12), (20, 15))
    meadow.drag((8, 12), (9, 12))
    meadow.key("U")
    meadow.drag(corner(9, 16), corner(13, 12))
    assert [floor_at(meadow, x) for x in (9.5, 10.5, 11.5, 12.5, 13.5)] == [12, 14.5, 13.5, 12.5, 12]


def test_erasing_or_burying_a_slope_leaves_plain_ground(meadow):
    meadow.key("P")
    meadow.drag((0, 16), (39, 19))
    flat = meadow.layer("terrain").gids.copy()
    meadow.key("U")
    meadow.drag(corner(10, 16), corner(11, 15))
    assert [tile(meadow, 10, row) for row in (15, 16)] == [(SHEET, 112), (SHEET, 128)]
    meadow.key("T")
    meadow.click((10, 14))
    assert {tile(meadow, 10, row)[0] for row in (14, 15, 16)} == {"cemetery"}
    meadow.key("Ctrl+Z")
    meadow.click((10, 15), CONTROL)
    assert np.array_equal(meadow.layer("terrain").gids, flat)


def test_after_any_strokes_every_tile_suits_its_neighbours(meadow):
    dice = random.Random(1)
    meadow.key("P")
    meadow.drag((0, 16), (39, 19))
    for _ in range(20):
        meadow.choose(dice.choice(["Slope", "Slope", *names(meadow)]))
        x, y = dice.randrange(8, 20), dice.randrange(8, 17)
        meadow.drag(
            (x, y),
            (x + dice.randint(-5, 5), y + dice.randint(-3, 3)),
            keys=dice.choice([CONTROL, *[PLAIN] * 4]),
        )
        for layer in meadow.tmx.tile_layers:
            area, everywhere = whole(Area(1, 3, 26, 17))
            with meadow.tmx.edit() as change:
                tiling_of(meadow.tmx.tilesets).lay(layer, area, layer.read(area), everywhere)
            assert not change, meadow.steps


def test_one_roughly_drawn_slope_tile_serves_both_ways(window, tmp_path):
    (tmp_path / "hill.tsx").write_text("""
        <tileset name="hill" tilewidth="16" tileheight="16" tilecount="3" columns="3">
          <image source="hill.png" width="48" height="16"/>
          <tile id="1"><objectgroup><object x="0.4" y="16">
            <polygon points="0,0 15.5,-15.6 15.6,0"/></object></objectgroup></tile>
          <tile id="2"><objectgroup><object x="0" y="16">
            <polygon points="0,0 8,-16 16,0"/></object></objectgroup></tile>
          <wangsets><wangset name="hill">
            <wangcolor name="earth"/><wangtile tileid="0" wangid="1,1,1,1,1,1,1,1"/>
          </wangset></wangsets>
        </tileset>""")
    tmx = TmxMap.create(tmp_path / "hill.tmx", 40, 20, 16)
    assert [it.heights for it in slopes_in(tmx.add_tileset(tmp_path / "hill.tsx"))] == [(0, 2)]
    tmx.add_layer(TileLayer, "terrain")
    designer = window.edit(tmx)
    designer.key("U")
    designer.drag(corner(5, 5), corner(12, 6))
    assert designer.layer("terrain").read(Area(5, 5, 2, 2)).tolist() == [[2 | FLIP_X, 0], [1, 0]]


def test_ground_filled_with_another_places_keeps_its_slopes(meadow):
    meadow.key("U")
    meadow.drag(corner(10, 16), corner(12, 15))
    places = meadow.panel("palette").places
    places.activated.emit(places.findText("Terrain art: Castle"))
    meadow.key("F")
    meadow.click((20, 18))
    assert [tile(meadow, x, y) for x in (10, 11) for y in (15, 16)] == [
        ("castle_terrain", it) for it in (114, 130, 115, 131)
    ]
    assert meadow.steps == ["Slope", "Fill"]
