import numpy as np
import pytest

from common.level import is_solid
from common.tmx import FLIP_X, Area, TileLayer, TmxMap
from editor.level.model.materials import terrains_in
from editor.level.model.session import ToolName
from editor.level.model.shapes import flood
from editor.level.panels.layers import LOCKED, VISIBLE
from editor.level.panels.map_dialogs import ResizeDialog
from tests.support.designer import CONTROL, RIGHT, SHIFT, cells
from tests.support.tiled import write_sheet

GROUND = cells(0, 16, 39, 19)


def is_tiled(designer, area, layer="terrain"):
    """Whether choosing the edges again would change nothing."""
    with designer.tmx.edit() as change:
        terrains_in(designer.tmx)[0].retile(designer.layer(layer), area)
    change.undo()
    return not change


def test_a_platform_is_one_drag_and_one_undo_step(meadow):
    meadow.key("P")
    meadow.drag((5, 10), (20, 3), (9, 11))
    assert meadow.filled() == GROUND | cells(5, 10, 9, 11)
    assert is_tiled(meadow, Area(3, 8, 9, 6))
    assert meadow.steps == ["Platform"]


def test_a_fast_brush_stroke_leaves_no_gaps_and_control_erases(meadow):
    meadow.key("T")
    meadow.drag((2, 5), (12, 5))
    meadow.drag((6, 5), (7, 5), keys=CONTROL)
    assert meadow.filled() - GROUND == cells(2, 5, 5, 5) | cells(8, 5, 12, 5)
    assert is_tiled(meadow, Area(0, 3, 15, 5))


def test_a_line_follows_the_mouse_until_it_is_released(meadow):
    meadow.key("L")
    meadow.drag((2, 2), (2, 9), (5, 5))
    assert meadow.filled() - GROUND == {(2, 2), (3, 3), (4, 4), (5, 5)}


def test_fill_stops_at_walls(meadow):
    meadow.key("P")
    meadow.drag((5, 3), (11, 9))
    meadow.drag((7, 5), (9, 7), keys=CONTROL)
    meadow.key("F")
    meadow.click((8, 6))
    assert meadow.filled() - GROUND == cells(5, 3, 11, 9)


@pytest.mark.parametrize("seed", range(20))
def test_a_flood_reaches_what_a_plain_search_reaches(seed):
    alike = np.random.default_rng(seed).random((9, 14)) < 0.65
    alike[4, 6] = True
    reached, waiting = set(), [(6, 4)]
    while waiting:
        x, y = waiting.pop()
        if (x, y) not in reached and 0 <= x < 14 and 0 <= y < 9 and alike[y, x]:
            reached.add((x, y))
            waiting += [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
    area, mask = flood(Area(-3, -2, 14, 9), alike, (3, 2))
    assert {(area.x + x + 3, area.y + y + 2) for y, x in np.argwhere(mask).tolist()} == reached


def test_a_prop_stands_on_the_clicked_cell_behind_the_terrain_and_is_not_solid(meadow):
    meadow.choose("Mausoleum")
    meadow.click((20, 15))
    assert max(y for _x, y in meadow.filled("decoration")) == 15
    assert [layer.name for layer in meadow.tmx.tile_layers] == ["decoration", "terrain"]
    assert meadow.filled() == GROUND


def test_the_first_stroke_takes_its_layer_and_tileset_with_it_when_undone(meadow):
    before = meadow.tmx.to_bytes()
    meadow.choose("Mausoleum")
    meadow.click((20, 15))
    stamped = meadow.tmx.to_bytes()
    meadow.key("Ctrl+Z")
    assert meadow.tmx.to_bytes() == before
    meadow.click((20, 15))
    assert meadow.tmx.to_bytes() == stamped


def test_x_mirrors_the_stamp(meadow):
    meadow.choose("Mausoleum")
    meadow.click((10, 15))
    meadow.key("X")
    meadow.click((30, 15))
    gids = meadow.layer("decoration").gids
    first, second = (half[:, half.any(axis=0)] for half in (gids[:, :20], gids[:, 20:]))
    assert np.array_equal(second[second > 0], (first[:, ::-1] ^ FLIP_X)[second > 0])


def test_a_stamp_goes_on_the_terrain_only_if_that_layer_is_chosen(meadow):
    meadow.choose("Mausoleum")
    meadow.click_layer("terrain")
    meadow.click((20, 15))
    assert meadow.filled() > GROUND


def test_a_battles_obstacles_are_solid_and_its_floor_goes_under_everything(arena):
    for prop, cell in (("Pillar", (4, 1)), ("Bones", (4, 2)), ("Floor", (4, 3))):
        arena.choose(prop)
        arena.click(cell)
    assert [arena.document.level.terrain.is_solid(4, row) for row in (1, 2, 3)] == [True, False, False]
    assert arena.tmx.tile_layers[0].gid_at(4, 3)
    assert not is_solid(arena.tmx.tile_layers[0])


def test_the_eraser_takes_from_the_layer_that_the_stroke_starts_on(meadow):
    meadow.choose("Mausoleum")
    meadow.click((20, 15))
    meadow.key("E")
    meadow.drag((20, 15), (20, 17))
    assert (20, 15) not in meadow.filled("decoration")
    assert meadow.filled() == GROUND
    meadow.drag((4, 16), (6, 19), keys=SHIFT)
    assert meadow.filled() == GROUND - cells(4, 16, 6, 19)


def test_the_right_button_picks_terrain_or_a_thing_or_a_block(meadow):
    meadow.key("P")
    meadow.drag((5, 5), (7, 6))
    meadow.click((2, 14), button=RIGHT)
    assert (meadow.canvas.session.tool, meadow.canvas.session.kind) == (ToolName.PLACE, "spawn")
    meadow.click((6, 5), button=RIGHT)
    assert meadow.canvas.session.tool is ToolName.PLATFORM
    meadow.drag((5, 5), (7, 6), button=RIGHT)
    meadow.click((21, 6))
    assert meadow.filled() - GROUND == cells(5, 5, 7, 6) | cells(20, 5, 22, 6)


def test_selected_tiles_move_and_join_their_new_neighbours(meadow):
    meadow.key("P")
    meadow.drag((5, 5), (7, 6))
    meadow.key("R")
    meadow.drag((5, 5), (7, 6))
    meadow.drag((6, 6), (9, 9), (16, 15))
    assert meadow.filled() - GROUND == cells(15, 14, 17, 15)
    assert is_tiled(meadow, Area(16, 15, 1, 1))
    meadow.drag((16, 15), (-20, 15))
    assert meadow.filled() - GROUND == cells(0, 14, 2, 15)


def test_tiles_are_cut_from_one_map_and_pasted_into_one_without_their_tileset(window, meadow, tmp_path):
    meadow.key("R")
    meadow.drag((10, 16), (12, 17))
    meadow.key("Ctrl+X")
    assert meadow.filled() == GROUND - cells(10, 16, 12, 17)
    other = window.edit(TmxMap.create(tmp_path / "other.tmx", 20, 10, 16))
    other.key("Ctrl+V")
    other.click((5, 5))
    assert other.filled() == cells(4, 4, 6, 5)
    assert [tileset.name for tileset in other.tmx.tilesets] == ["cemetery"]


@pytest.mark.parametrize(("column", "word"), [(LOCKED, "is locked"), (VISIBLE, "is hidden")])
def test_a_locked_or_hidden_layer_refuses_edits_with_a_word(meadow, column, word):
    meadow.click_layer("terrain", column)
    meadow.key("P")
    meadow.drag((5, 5), (7, 6))
    assert meadow.filled() == GROUND
    assert f'"terrain" {word}' in meadow.status


def test_layers_are_added_ordered_renamed_and_removed(meadow):
    layers = meadow.panel("layers")

    def names():
        return [layer.name for layer in meadow.tmx.layers]

    layers.add_actions[0].trigger()
    assert names() == ["terrain", "tiles", "things"]
    layers.lower_action.trigger()
    layers.tree.currentItem().setText(0, "<b>moss</b>")
    assert names() == ["<b>moss</b>", "terrain", "things"]
    assert not layers.lower_action.isEnabled()
    layers.remove_action.trigger()
    assert names() == ["terrain", "things"]
    assert layers.tree.topLevelItemCount() == 2


def test_a_map_grows_to_the_left_and_its_things_keep_their_ground(window, meadow):
    dialog = ResizeDialog(window, meadow.canvas.session)
    dialog.left.setValue(3)
    dialog.top.setValue(-2)
    dialog.accept()
    assert meadow.filled() == cells(3, 14, 42, 17)
    assert meadow.things("spawn")[0].feet == (88, 224)
    assert is_tiled(meadow, Area(2, 15, 1, 1))


def test_a_resize_past_the_limit_is_refused_in_its_dialog(window, meadow):
    dialog = ResizeDialog(window, meadow.canvas.session)
    dialog.right.setValue(9_000_000)
    dialog.accept()
    assert "limit" in dialog.refusal.text()
    assert not meadow.steps


def test_tiles_of_an_image_become_the_platforms_of_a_map_with_no_terrain_set(window, tmp_path):
    designer = window.edit(TmxMap.create(tmp_path / "own.tmx", 12, 8, 4))
    write_sheet(tmp_path / "four.png")
    with designer.document.edit("Add tileset") as tmx:
        added = tmx.add_image_tileset(tmp_path / "four.png", (8, 8), (4, 4))
    palette = designer.panel("palette")
    palette.show_tileset(added)
    designer.tick(palette.tileset_view)
    designer.key("P")
    designer.drag((1, 5), (6, 6))
    assert designer.filled() == cells(1, 5, 6, 6)


def test_an_infinite_map_grows_under_the_brush(window, tmp_path):
    text = (
        TmxMap.create(tmp_path / "endless.tmx", 20, 10, 16)
        .to_bytes()
        .replace(b'infinite="0"', b'infinite="1"')
    )
    designer = window.edit(TmxMap.parse(text, tmp_path / "endless.tmx"))
    designer.key("P")
    designer.drag((2, 2), (-3, 2))
    assert all(designer.layer("terrain").gid_at(x, 2) for x in range(-3, 3))


def test_a_chosen_decoration_layer_takes_tiled_ground_that_is_not_solid(meadow):
    with meadow.canvas.session.document.edit("New layer") as tmx:
        backdrop = tmx.add_layer(TileLayer, "far wall")
    meadow.canvas.session.choose_layer(backdrop)
    meadow.key("P")
    meadow.drag((5, 10), (9, 12))
    meadow.drag((7, 10), (7, 10), keys=CONTROL)
    assert (meadow.filled("far wall"), meadow.filled()) == (cells(5, 10, 9, 12) - {(7, 10)}, GROUND)
    assert is_tiled(meadow, Area(3, 8, 9, 6), "far wall")
    assert not meadow.canvas.session.solid(Area(5, 10, 5, 3)).any()
    meadow.canvas.session.choose_layer(meadow.layer("terrain"))
    meadow.drag((5, 10), (9, 10))
    assert meadow.filled() == GROUND | cells(5, 10, 9, 10)
