import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest

from common.level import Level
from common.measures import SUBPIXELS
from common.platformer.layout import Layout
from common.project import Project
from common.tmx import Box, ObjectLayer, TmxMap
from editor.level.overlays.device_marks import wire_colour
from editor.level.overlays.overlay import Overlay
from editor.level.tools.handle import Symbol
from editor.level.tools.handles import handles
from tests.support.designer import LEFT, PLAIN
from tests.support.maps import platform_map, shipped_balance


def place(designer, kind, cell, *path):
    """It is left selected."""
    designer.canvas.session.choose_thing(kind)
    designer.drag(cell, *path)
    designer.key("Esc")
    return designer.document.selection[0]


def layout_of(designer):
    """As the game would read the saved file."""
    saved = TmxMap.parse(designer.document.to_bytes(), designer.tmx.path)
    return Layout.of(Level.of(saved), designer.canvas.session.balance)


def rules_of(designer, thing):
    return next(it for it in layout_of(designer).devices if it.id == thing.id)


def travel_of(designer, thing):
    return [(x // SUBPIXELS, y // SUBPIXELS) for x, y in rules_of(designer, thing).travel()]


def codes(designer):
    return [it.code for it in layout_of(designer).problems if it.object_id]


def grips(designer, symbol):
    zoom = designer.canvas.zoom
    return [
        designer.cell_of((it.point[0] + it.offset[0] / zoom, it.point[1] + it.offset[1] / zoom))
        for it in handles(designer.canvas.session)
        if it.symbol is symbol
    ]


def pull(designer, grip, across, down):
    designer.drag(grip, (grip[0] + 1, grip[1] + 1), (grip[0] + across, grip[1] + down))


def wire(designer, source, target):
    designer.document.select([source])
    x, y = target.centre
    designer.drag(*grips(designer, Symbol.SOCKET), designer.cell_of((x, y - 4)))


def add_shape(designer, terrain, box, *, visible=True):
    with designer.document.edit("Shape") as tmx:
        layer = tmx.add_layer(ObjectLayer, "shapes")
        shape = layer.add_object("", box, properties={"terrain": terrain})
        layer.set_visible(visible)
    return shape


def test_every_class_of_the_table_is_placed_and_shows_all_its_properties(meadow):
    inspector = meadow.panel("inspector")
    for kind, row in shipped_balance().device_rows.items():
        thing = place(meadow, kind, (20, 13))
        assert rules_of(meadow, thing).row_id == kind
        assert {key for form in inspector.forms for key in form.editors} >= set(row.object_keys)
        meadow.document.undo()
    assert meadow.canvas.session.catalogue["mace"].name == "Mace"


@pytest.mark.parametrize("visible", [True, False])
def test_a_thing_settles_on_a_one_way_shape_and_a_wolf_patrols_it(meadow, visible):
    shape = add_shape(meadow, "one_way", Box(160, 150, 96, 4), visible=visible)
    assert place(meadow, "wolf", (12, 5)).feet == (200, 150)
    session = meadow.canvas.session
    left, right = session.enemy_ranges.of(session.selected[0]).patrol
    assert 160 <= left < 200 < right <= 256
    with meadow.document.edit("Widen"):
        shape.set_box(Box(160, 150, 196, 4))
    assert session.enemy_ranges.of(session.selected[0]).patrol == (left, right + 100)


def test_a_thing_settles_on_a_slope(meadow):
    slope = add_shape(meadow, "solid", (0, 0))
    with meadow.document.edit("Slope"):
        slope.set_points([(160, 256), (288, 192)])
    assert place(meadow, "checkpoint", (12, 9)).feet == (200, 236)


def test_a_door_fills_a_gap_and_elsewhere_has_its_usual_size(meadow):
    add_shape(meadow, "solid", Box(160, 160, 64, 16))
    assert place(meadow, "door", (11, 13)).box == (176, 176, 16, 80)
    assert place(meadow, "door", (20, 9)).box == (320, 208, 16, 48)
    assert place(meadow, "trigger", (24, 10), (27, 14)).box == (384, 160, 64, 80)


def test_a_new_lift_goes_somewhere_clear_of_walls(meadow):
    assert travel_of(meadow, place(meadow, "lift", (10, 10))) == [(168, 160), (264, 160)]
    add_shape(meadow, "solid", Box(400, 0, 16, 256))
    assert travel_of(meadow, place(meadow, "lift", (23, 6))) == [(376, 96), (280, 96)]
    assert not codes(meadow)


def test_a_height_is_dragged_in_one_step_and_reset_to_the_row(meadow):
    spring = place(meadow, "spring", (10, 15))
    pull(meadow, *grips(meadow, Symbol.DOT), 2, 3)
    assert travel_of(meadow, spring) == [(168, 256), (168, 160)]
    assert meadow.steps == ["Place Spring", "Set travel"]
    pull(meadow, *grips(meadow, Symbol.DOT), 0, 8)
    assert (spring.properties["height"], codes(meadow)) == (1, [])
    meadow.form_with("height").reset_buttons["height"].click()
    assert (dict(spring.properties), meadow.field("height").line.text()) == ({}, "144")


def test_a_path_is_bent_moved_copied_straightened_and_deleted_with_its_lift(meadow):
    lift = place(meadow, "lift", (10, 10))
    pull(meadow, *grips(meadow, Symbol.PLUS), 0, -3)
    assert travel_of(meadow, lift) == [(168, 160), (216, 112), (264, 160)]
    assert b'name="path" type="object"' in meadow.document.to_bytes()
    assert b'<polyline points="0,0 48,-48 96,0"/>' in meadow.document.to_bytes()
    pull(meadow, grips(meadow, Symbol.DOT)[1], 0, -5)
    meadow.drag((9.5, 9.8), (7.5, 9.8))
    (line,) = meadow.things("")
    assert line.outline == travel_of(meadow, lift) == [(136, 160), (184, 112), (232, 80)]
    assert meadow.steps == ["Place Lift", "Bend path", "Bend path", "Move things"]
    meadow.key("Ctrl+D")
    assert len({it.properties["path"] for it in meadow.things("lift")}) == 2
    meadow.key("Del")
    meadow.click(meadow.cell_of((148, 148)))
    assert (meadow.document.selection, meadow.things("")) == ((lift,), [line])
    meadow._send(QEvent.Type.MouseButtonDblClick, grips(meadow, Symbol.DOT)[0], LEFT, PLAIN)
    assert (travel_of(meadow, lift), meadow.things("")) == ([(136, 160), (232, 80)], [])


def test_switches_and_doors_share_a_signal_until_their_wires_are_cut(meadow):
    first, second = (place(meadow, "switch", (x, 15)) for x in (6, 10))
    near, far = (place(meadow, "door", (x, 15)) for x in (20, 27))
    wire(meadow, first, near)
    wire(meadow, near, second)
    wire(meadow, first, far)
    assert not codes(meadow)
    assert layout_of(meadow).stage.signals == ("switch_1",)
    assert meadow.steps[4:] == ["Wire"] * 3
    for thing in far, second, first:
        meadow.document.select([thing])
        meadow.click(grips(meadow, Symbol.CROSS)[0])
        assert not thing.properties
    assert not near.properties


def test_passages_lead_both_ways_and_leave_nothing_dangling(meadow):
    first, second, third = (place(meadow, "passage", (x, 15)) for x in (6, 14, 22))
    wire(meadow, first, second)
    assert [travel_of(meadow, it)[1] for it in (first, second)] == [second.feet, first.feet]
    wire(meadow, third, first)
    assert (first.properties["to"], dict(second.properties)) == (third.id, {})
    meadow.key("Del")
    assert not first.properties


def test_a_key_that_is_dropped_on_a_door_locks_it_and_stays(meadow):
    door, key = place(meadow, "door", (20, 15)), place(meadow, "iron_key", (10, 15))
    meadow.drag((10, 15), (14, 15), (20, 14))
    assert (rules_of(meadow, door).needs, key.feet, codes(meadow)) == ("iron_key", (168, 256), [])


def test_a_key_from_the_palette_locks_the_door_that_it_is_put_on(meadow):
    door = place(meadow, "door", (20, 15))
    place(meadow, "iron_key", (20, 14))
    assert (rules_of(meadow, door).needs, meadow.things("iron_key")) == ("iron_key", [])


@pytest.mark.parametrize("keys", [("Ctrl+D",), ("Ctrl+C", "Ctrl+V")])
def test_a_copy_of_a_wired_group_is_wired_to_itself(meadow, keys):
    group = [
        place(meadow, kind, (x, 15))
        for kind, x in (("switch", 5), ("door", 8), ("passage", 11), ("passage", 14))
    ]
    wire(meadow, *group[:2])
    with meadow.document.edit("By name, as typed in Tiled"):
        group[3].rename("Cellar")
        group[2].set_property("to", "cellar")
    meadow.document.select(group)
    meadow.hover((25, 15))
    meadow.key(*keys)
    switch, door, passage, cellar = meadow.document.selection
    assert rules_of(meadow, switch).sends == rules_of(meadow, door).signal != rules_of(meadow, group[0]).sends
    assert travel_of(meadow, passage)[1] == cellar.feet


def test_a_wire_to_a_locked_layer_is_refused(meadow):
    switch = place(meadow, "switch", (6, 15))
    with meadow.document.edit("Door") as tmx:
        layer = tmx.add_layer(ObjectLayer, "doors")
        door = layer.add_object("door", Box(320, 208, 16, 48))
        layer.set_locked(True)
    wire(meadow, switch, door)
    assert not switch.properties
    assert '"doors" is locked' in meadow.status


def test_each_reference_offers_what_would_work(window, tmp_path):
    designer = window.edit(platform_map("S" + "." * 20 + "\n" * 6 + "#" * 21, tmp_path / "yard.tmx"))

    def offered(kind, key):
        place(designer, kind, (4 + 2 * len(designer.steps), 5))
        menu = designer.field(key).menu
        return {menu.itemData(row) for row in range(menu.count())}

    assert offered("door", "needs") == {"", "iron_key", "coin"}
    assert {"wolf", "ghost"} <= offered("spawner", "unit") - {"demon", "hero"} == offered("spawner", "unit")
    assert offered("portal", "to") == {"", *window.workspace.campaign.table.stages}
    battles = {
        it.name for it in Project.bundled().maps() if TmxMap.load(it).properties.get("mode") == "battle"
    }
    assert offered("trigger", "battle") == {"", *battles}
    first = place(designer, "passage", (18, 5))
    assert offered("passage", "to") == {"", str(first.id)}


def test_a_signs_text_has_lines_and_counts_before_a_shortcut_runs(meadow):
    sign = place(meadow, "sign", (10, 15))
    box = meadow.field("text").box
    box.setFocus()
    QTest.keyClicks(box, "Turn")
    QTest.keyClick(box, Qt.Key.Key_Return)
    QTest.keyClicks(box, "back")
    assert not sign.properties
    meadow.key("Ctrl+G")
    assert rules_of(meadow, sign).sign.text == "Turn\nback"
    assert meadow.steps == ["Place Sign", "Set Text"]


def test_the_inspector_switches_off_a_drop_that_the_row_sets(meadow):
    candle = place(meadow, "candle", (10, 15))
    box = meadow.field("drop").menu
    box.setCurrentIndex(box.findText("None"))
    box.activated.emit(box.currentIndex())
    assert (candle.properties["drop"], rules_of(meadow, candle).row.drop) == ("none", "")


def test_a_wire_has_the_colour_of_its_emblem_in_the_game(meadow):
    first, second = (place(meadow, "switch", (x, 15)) for x in (6, 10))
    near, far = (place(meadow, "door", (x, 15)) for x in (20, 27))
    wire(meadow, second, near)
    wire(meadow, first, far)
    session = meadow.canvas.session
    hues = {it.source.properties["sends"]: wire_colour(session, it).hue() for it in session.devices.wires}
    crimson, gold = (hues[it] for it in layout_of(meadow).stage.signals)
    assert (crimson + 20) % 360 < 40
    assert 35 < gold < 60


def test_a_patrol_and_its_handles_follow_a_slope(meadow):
    with meadow.document.edit("Ramp") as tmx:
        tmx.add_layer(ObjectLayer, "ramp").add_object(
            "", (160, 200), properties={"terrain": "solid"}
        ).set_points([(160, 200), (320, 120)])
    place(meadow, "wolf", (15, 3))
    session = meadow.canvas.session
    found = session.enemy_ranges.of(session.selected[0])
    line, half = found.patrol_line, found.body.height / 2
    assert line[0][1] - line[-1][1] > 50
    assert [y + half for _, y in line[1:-1]] == pytest.approx(
        [200 - (x - 160) / 2 for x, _ in line[1:-1]], abs=1
    )
    assert [it.point for it in handles(session) if it.symbol is Symbol.ARROW] == [line[0], line[-1]]


def test_an_areas_name_is_drawn_over_the_overlays(meadow):
    class Cover(Overlay):
        def paint(self, painter, view):
            painter.fillRect(painter.window(), Qt.GlobalColor.green)

    arena = place(meadow, "arena", (8, 8), (16, 14))
    meadow.canvas.add_overlay(Cover())
    top = meadow.canvas.view.point(arena.centre[0], arena.box.y)
    meadow.document.select([])
    picture = meadow.canvas.viewport().grab().toImage()
    assert picture.pixelColor(round(top.x()), round(top.y()) - 16) != Qt.GlobalColor.green


def test_a_coin_put_on_one_difficulty_is_marked_until_a_door_needs_it(meadow):
    coin, devices = place(meadow, "coin", (10, 15)), meadow.canvas.session.devices
    before, box = meadow.canvas.grab().toImage(), meadow.field("only_on").menu
    assert box.findText("Story") >= 0
    box.setCurrentIndex(box.findText("Hard"))
    box.activated.emit(box.currentIndex())
    assert devices.only_on(coin) == "hard"
    assert meadow.canvas.grab().toImage() != before

    door = place(meadow, "door", (20, 15))
    assert not any("only_on" in form.editors for form in meadow.panel("inspector").forms)
    with meadow.document.edit("Lock"):
        door.set_property("needs", "coin")
    assert (devices.only_on(coin), codes(meadow)) == ("", ["ignored"])
