import pytest
from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from common.measures import SUBPIXELS
from common.platformer.layout import Layout
from common.tmx import TmxMap
from editor import theme
from editor.level.edits.placement import waypoints_for
from editor.level.palette.page import THING_MIME_TYPE
from editor.level.panels.layers import LOCKED
from editor.level.tools.handles import handles
from tests.support.designer import CONTROL, LEFT, PLAIN, SHIFT
from tests.support.maps import shipped_balance


def place(designer, name, *places):
    designer.choose(name)
    for cell in places:
        designer.click(cell)
    designer.key("Esc")


def layout_of(designer):
    return Layout.of(designer.document.level, designer.canvas.session.balance)


def real_patrol(designer):
    (placement,) = layout_of(designer).enemies
    enemy = placement.row.create(placement, designer.document.level.terrain)
    return enemy.left_end / SUBPIXELS, enemy.right_end / SUBPIXELS


@pytest.mark.parametrize(
    ("name", "cell", "keys", "feet"),
    [
        ("Wolf", (10, 8), PLAIN, (168, 256)),
        ("Wolf", (10, 17), PLAIN, (168, 256)),
        ("Wolf", (10.25, 8), CONTROL, (172, 136)),
        ("Ghost", (10, 14), PLAIN, (168, 240)),
        ("Potion", (10, 14), PLAIN, (168, 256)),
        ("Potion", (10, 8), PLAIN, (168, 144)),
    ],
)
def test_a_thing_settles_where_its_kind_belongs(meadow, name, cell, keys, feet):
    meadow.choose(name)
    meadow.click(cell, keys)
    assert meadow.things(name.lower())[0].feet == feet


def test_a_patrolling_enemy_is_three_actions(meadow):
    meadow.choose("Ghost")
    meadow.click((20, 8))
    right = handles(meadow.canvas.session)[1]
    start = meadow.cell_of(right.point)
    meadow.drag(start, (start[0] + 3, start[1]))
    usual = shipped_balance().units["ghost"].platform.patrol
    assert real_patrol(meadow) == (328 - usual, 328 + usual + 48)


def test_dragging_on_from_the_press_marks_out_a_patrol(meadow):
    meadow.choose("Wolf")
    meadow.drag((20, 15), (14, 15))
    assert real_patrol(meadow) == (232, 328)
    assert meadow.steps == ["Place Wolf"]


def test_the_patrol_on_the_canvas_is_the_real_one_after_every_edit(meadow):
    place(meadow, "Wolf", (20, 15))
    session = meadow.canvas.session
    wolf = session.selected[0]
    meadow.key("P")
    seen = {session.enemy_ranges.of(wolf).patrol}
    for corners, keys in ((((26, 14), (26, 15)), PLAIN), (((12, 16), (13, 19)), CONTROL)):
        meadow.drag(*corners, keys=keys)
        assert session.enemy_ranges.of(wolf).patrol == real_patrol(meadow)
        seen.add(real_patrol(meadow))
    assert len(seen) == 3


def test_a_patrol_longer_than_the_measured_area_is_shown_whole(window, tmp_path):
    designer = window.edit(TmxMap.create(tmp_path / "long.tmx", 400, 10, 16))
    designer.key("P")
    designer.drag((3, 8), (390, 9))
    place(designer, "Wolf", (20, 7))
    assert designer.canvas.session.enemy_ranges.of(designer.canvas.session.selected[0]).patrol == real_patrol(
        designer
    )


def test_a_second_spawn_moves_the_first(meadow):
    place(meadow, "Spawn", (9, 12))
    assert [spawn.feet for spawn in meadow.things("spawn")] == [(152, 256)]


def test_a_thing_is_dragged_from_the_palette(meadow):
    contents = QMimeData()
    contents.setData(THING_MIME_TYPE, b"imp")
    at, viewport = meadow.canvas.view.point(200, 200), meadow.canvas.viewport()
    QApplication.sendEvent(viewport, QDragEnterEvent(at, Qt.DropAction.CopyAction, contents, LEFT, PLAIN))
    QApplication.sendEvent(viewport, QDropEvent(at, Qt.DropAction.CopyAction, contents, LEFT, PLAIN))
    assert [imp.feet for imp in meadow.things("imp")] == [(200, 256)]


def test_a_boss_room_is_complete_with_its_boss_and_stays_so_when_moved_and_resized(meadow):
    place(meadow, "Boss room", (22, 12))
    place(meadow, "Puigdemoni", (22, 10))
    assert not layout_of(meadow).problems
    (room,) = meadow.things("boss_room")
    box = room.box
    top = meadow.cell_of((box.x + 40, box.y))
    meadow.drag(top, (top[0] - 3, top[1]))
    meadow.drag(meadow.cell_of((box.right - 48, box.y)), meadow.cell_of((box.x + 160, box.y + 32)))
    assert room.box == (box.x - 48, box.y + 32, 208, box.height - 32)
    assert not layout_of(meadow).problems
    meadow.key("Del")
    assert [it.kind for it in meadow.tmx.objects] == ["spawn"]


@pytest.mark.parametrize("order", [("Arena", "Puigdemoni"), ("Puigdemoni", "Arena")])
def test_an_arena_and_a_boss_that_needs_waypoints_bring_them_in_either_order(meadow, order):
    for name in order:
        meadow.choose(name)
        if name == "Arena":
            meadow.drag((10, 8), (12, 9), (22, 15), (25, 15))
        else:
            meadow.click((18, 12))
    (arena,) = meadow.things("arena")
    assert [it.feet for it in meadow.things("waypoint")] == waypoints_for(arena.box)
    place(meadow, "Waypoint", (14, 10))
    assert len(layout_of(meadow).enemies[0].waypoints) == 6
    for _ in range(2):
        meadow.document.undo()
    assert not meadow.things("waypoint")


def test_a_dragged_boss_room_spreads_its_waypoints_over_its_rectangle(meadow):
    meadow.choose("Boss room")
    meadow.drag((10, 8), (12, 9), (25, 15))
    (room,) = layout_of(meadow).rooms
    assert (meadow.things("boss_room")[0].box, len(room.waypoints)) == ((160, 128, 256, 128), 5)


def test_several_things_are_selected_moved_nudged_duplicated_and_deleted(meadow):
    place(meadow, "Imp", (10, 15), (14, 15), (30, 15))
    meadow.drag((8, 10), (16, 17))
    meadow.drag((10, 15), (12, 13))
    meadow.key("Right", "Shift+Up")
    assert [imp.feet for imp in meadow.things("imp")] == [(201, 208), (265, 208), (488, 256)]
    meadow.key("Ctrl+D")
    assert len({imp.feet for imp in meadow.things("imp")}) == 5
    meadow.click((30, 15), SHIFT)
    meadow.key("Del")
    assert [imp.feet for imp in meadow.things("imp")] == [(201, 208), (265, 208)]


def test_a_click_selects_without_moving(meadow):
    (spawn,) = meadow.things("spawn")
    spawn.move_by(3, -5)
    meadow.document.refresh()
    meadow.drag((2, 14), (2.05, 14))
    assert meadow.document.selection == (spawn,)
    assert not meadow.steps


def test_things_are_pasted_into_another_map_with_their_properties(window, meadow, tmp_path):
    meadow.choose("Wolf")
    meadow.drag((20, 15), (24, 15))
    meadow.key("Ctrl+C")
    other = window.edit(TmxMap.create(tmp_path / "other.tmx", 20, 10, 16))
    other.hover((5, 5))
    other.key("Ctrl+V")
    (wolf,) = other.things("wolf")
    assert (wolf.feet, wolf.properties["patrol_right"], wolf.layer.name) == ((88, 96), 64, "things")


def test_things_on_a_locked_layer_stay_put_with_a_word(meadow):
    meadow.click((2, 14))
    meadow.click_layer("things", LOCKED)
    meadow.canvas.setFocus()
    meadow.key("Del", "Left")
    assert '"things" is locked' in meadow.status
    meadow.drag((2, 14), (8, 14))
    place(meadow, "Wolf", (10, 15))
    assert meadow.steps == ["Lock layer"]


def test_a_battle_unit_takes_the_middle_of_a_free_cell(arena):
    arena.choose("Skeleton")
    arena.click((0, 0))
    assert "wall" in arena.status
    arena.click((2, 2))
    assert "Another unit" in arena.status
    arena.click((4.3, 0.8))
    arena.key("Down")
    (skeleton,) = arena.document.level.of_kind("skeleton")
    assert skeleton.cell == (4, 2)


def test_every_enemy_row_of_the_table_is_in_the_palette(window, meadow):
    with window.workspace.balance.edit("Copy") as toml:
        toml["units"]["dire"] = toml["units"]["wolf"].unwrap() | {"name": "Dire wolf"}
    place(meadow, "Dire wolf", (10, 10))
    assert [it.unit for it in layout_of(meadow).enemies] == ["dire"]


def test_a_boss_rooms_size_is_typed_and_it_stays_complete_on_its_floor(meadow):
    place(meadow, "Boss room", (22, 12))
    place(meadow, "Puigdemoni", (22, 10))
    (room,) = meadow.things("boss_room")
    box = room.box
    meadow.click(meadow.cell_of((box.x + 40, box.y)))
    meadow.type_in("width", "320")
    meadow.type_in("height", "208")
    assert room.box == (box.x, box.bottom - 208, 320, 208)
    assert not layout_of(meadow).problems


def test_a_waypoint_shows_in_front_of_the_boss(meadow):
    place(meadow, "Waypoint", (22, 8))
    place(meadow, "Puigdemoni", (22, 10))
    meadow.key("Esc")
    at = meadow.canvas.view.point(*meadow.things("waypoint")[0].feet).toPoint()
    assert meadow.canvas.viewport().grab().toImage().pixelColor(at) == theme.WARNING
