import pygame
import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QMenu, QWidgetAction

from common.replay import Script
from common.tmx import TileLayer
from editor.preview.preview import Preview
from game.scenes.battle.panels import button_boxes

Key = Qt.Key


@pytest.fixture
def preview(workspace, yard, qtbot):
    """It is not shown, so its own clock stands still and the test deals the ticks."""
    preview = Preview(workspace)
    preview.sound_action.setChecked(False)
    qtbot.addWidget(preview, before_close_func=Preview.shut_down)
    return preview


def hold(qtbot, preview, key, ticks):
    qtbot.keyPress(preview.view, key)
    preview.advance(ticks)
    qtbot.keyRelease(preview.view, key)


def test_the_keyboard_wins_a_level_and_its_trail_stays(preview, yard, qtbot):
    preview.play(yard)
    hold(qtbot, preview, Key.Key_Right, 140)
    assert preview.run.outcome == "won"
    qtbot.keyClick(preview.view, Key.Key_Escape)
    assert preview.run is None
    across = [x for piece in preview.trail_of(yard).pieces for x, _y in piece]
    assert (round(across[0]), across[-1] > 170) == (88, True)


def test_deaths_gather_over_retries_and_a_new_run_clears_them(preview, yard, qtbot):
    preview.play(yard, at=(290, 40))
    for _attempt in range(2):
        preview.advance(170)
        assert preview.run.outcome == "lost"
        qtbot.keyClick(preview.view, Key.Key_Return)
    assert [x for x, _y in preview.trail_of(yard).deaths] == [290, 290]
    preview.play(yard)
    assert not preview.trail_of(yard).deaths


def test_unsaved_edits_reach_the_run_and_the_hero_stays_where_he_is(preview, workspace, yard, qtbot):
    preview.play(yard)
    hold(qtbot, preview, Key.Key_Right, 15)
    preview.advance(15)
    place, world = preview.run.hero_position, preview.run.simulation
    workspace.balance.set(("units", "wolf", "hp"), 9, "HP")
    with yard.edit("Paint"):
        yard.layer.write(8, 3, [[1], [1], [1]])
    preview.advance(1)
    assert (preview.run.hero_position, world.layout.enemies[0].hp) == (place, 9)
    hold(qtbot, preview, Key.Key_Right, 60)
    assert place[0] < preview.run.hero_position[0] < 8 * 16


def test_a_running_game_takes_a_change_to_a_devices_row(preview, workspace, yard):
    with yard.edit("Place") as tmx:
        tmx.object_layers[0].add_object("spring", tmx.objects[0].feet)
    preview.play(yard)
    workspace.balance.set(("devices", "spring", "height"), 40, "Height")
    floor, heights = preview.run.hero_position[1], []
    for _ in range(40):
        preview.advance(1)
        heights.append(floor - preview.run.hero_position[1])
    assert 36 < max(heights) < 44


def test_an_edit_that_makes_the_map_unplayable_leaves_the_run_as_it_was(preview, yard):
    preview.play(yard)
    with yard.edit("Delete") as tmx:
        tmx.objects[0].remove()
    preview.advance(5)
    assert (preview.run.simulation.tick, preview.run.outcome) == (5, "running")


def test_the_hero_has_the_chosen_level_and_points(preview, yard):
    preview.play(yard)
    preview.party.level.setValue(3)
    preview.party.points["hp"].setValue(4)
    hero = preview.run.simulation.summary().units["hero"]
    assert (hero["level"], hero["xp"], hero["hp"]) == (3, 400, 14)


def test_the_chosen_difficulty_holds_through_an_edit_of_the_table(preview, workspace, yard):
    menu = preview.party.difficulty
    menu.setCurrentIndex(menu.findData("hard"))
    preview.play(yard)
    workspace.balance.set(("units", "wolf", "hp"), 10, "Set")
    preview.advance(1)
    assert preview.run.simulation.balance.units["wolf"].hp == 12
    assert preview.party.summary == "Hero: level 1 · Hard"
    workspace.balance.set(("difficulties", "hard"), None, "Delete")
    assert (preview.party.summary, preview.run.simulation.balance.in_force) == ("Hero: level 1", ())


def test_a_step_pauses_and_runs_one_tick(preview, yard):
    preview.play(yard)
    preview.step_action.trigger()
    assert (preview.pause_action.isChecked(), preview.run.simulation.tick) == (True, 1)


def test_keys_are_let_go_with_the_focus_and_do_not_repeat(preview, yard, qtbot, qapp):
    preview.play(yard)
    qtbot.keyPress(preview.view, Key.Key_Right)
    qapp.sendEvent(
        preview.view,
        QKeyEvent(QEvent.Type.KeyRelease, Key.Key_Right, Qt.KeyboardModifier.NoModifier, autorep=True),
    )
    preview.advance(10)
    assert preview.run.hero_position[0] > 95
    preview.view.focusOutEvent(None)
    preview.advance(60)
    assert preview.run.hero_position[0] < 125


def test_a_script_replays_from_a_tick(preview, yard):
    preview.replay(yard.path, Script.parse("200 right"), from_tick=30)
    assert preview.run.simulation.tick == 30
    preview.advance(110)
    assert preview.run.outcome == "won"


def test_a_battle_is_played_with_the_mouse_and_esc_backs_out_before_it_leaves(preview, workspace, qtbot):
    preview.play(workspace.open_map(workspace.project.levels / "duel.tmx"))
    preview.view.resize(480, 270)
    scene = preview.run.scene
    while not scene.awaits_orders:
        preview.advance(10)
    hero = scene.battle.unit_named("hero")
    for cell, key in ((hero.cell, None), ((3, 1), Key.Key_Escape), ((1, 1), Key.Key_Return)):
        place = QPoint(*scene.board.box(cell).center) / 2
        qtbot.mouseClick(preview.view, Qt.MouseButton.LeftButton, pos=place)
        preview.advance(4)
        if key:
            qtbot.keyClick(preview.view, key)
            preview.advance(4)
    assert (hero.cell, preview.run.scene) == ((1, 1), scene)


def test_a_battles_pause_button_pauses_the_preview_and_resumes_it(preview, workspace, qtbot):
    preview.play(workspace.open_map(workspace.project.levels / "duel.tmx"))
    preview.view.resize(480, 270)
    *_others, faster, pause = button_boxes(preview._context, preview.run.scene._buttons())
    for box, paused in ((faster, False), (pause, True), (pause, False)):
        qtbot.mouseClick(preview.view, Qt.MouseButton.LeftButton, pos=QPoint(*box.center) / 2)
        assert preview.pause_action.isChecked() == paused


def test_tab_goes_through_the_partys_fields_in_a_menu(preview, qtbot):
    menu, party = QMenu(), preview.party
    holder = QWidgetAction(menu)
    holder.setDefaultWidget(party)
    menu.addAction(holder)
    qtbot.addWidget(menu)
    menu.popup(QPoint())
    party.level.setFocus()
    for number in "432":
        menu.focusWidget().selectAll()
        qtbot.keyClicks(menu.focusWidget(), number)
        qtbot.keyClick(menu.focusWidget(), Key.Key_Tab)
    assert [it.text() for it in (party.level, *party.points.values())] == ["4", "+3", "+2", "+0", "+0"]


def test_closing_its_map_stops_the_run(preview, workspace, yard):
    preview.play(yard)
    workspace.close_map(yard)
    assert preview.run is None


@pytest.mark.parametrize(
    ("platform", "scan_code", "virtual_key"), [("xcb", 38, 0), ("windows", 30, 81), ("cocoa", 0, 0)]
)
def test_keys_go_by_position(preview, yard, qapp, monkeypatch, platform, scan_code, virtual_key):
    preview.play(yard)
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: platform)
    no_modifier = Qt.KeyboardModifier.NoModifier
    french_q = QKeyEvent(QEvent.Type.KeyPress, Key.Key_Q, no_modifier, scan_code, virtual_key, 0, "q")
    qapp.sendEvent(preview.view, french_q)
    assert preview.view.input.tick().held == {"left"}


def test_after_a_death_it_plays_from_the_checkpoint_with_what_was_kept_there(preview, yard, qtbot):
    with yard.edit("Place") as tmx:
        for kind, x in (("coin", 72), ("heart", 72), ("checkpoint", 56), ("coin", 8)):
            tmx.objects[0].layer.add_object(kind, (x, 96))
    preview.play(yard)
    hold(qtbot, preview, Key.Key_Left, 200)
    assert preview.run.outcome == "lost"
    qtbot.keyClick(preview.view, Key.Key_Return)
    world = preview.run.simulation
    assert (preview.run.hero_position[0], world.state.progress.carried, world.hp) == (56, {"coin": 1}, 1100)
    preview.restart()
    assert (preview.run.hero_position[0], preview.run.simulation.state.progress.carried) == (88, {})


def test_up_reaches_the_hero(preview, yard, qtbot):
    with yard.edit("Place") as tmx:
        tmx.objects[0].layer.add_object("passage", (88, 96), properties={"to": "out"})
        tmx.objects[0].layer.add_object("passage", (40, 96), name="out")
    preview.play(yard)
    hold(qtbot, preview, Key.Key_Up, 2)
    assert preview.run.hero_position[0] == 40


@pytest.mark.parametrize("is_playable", [True, False])
def test_changing_terrain_outlives_edits_to_its_layer(preview, yard, is_playable):
    with yard.edit("Paint") as tmx:
        layer = tmx.add_layer(TileLayer, "veil")
        layer.set_property("terrain", "secret")
        layer.write(4, 4, [[1, 1, 1]])
    preview.play(yard)
    preview.advance(5)
    with yard.edit("Remove") as tmx:
        layer.remove()
        if not is_playable:
            tmx.objects[0].remove()
    preview.advance(5)
    assert (preview.run.simulation.tick, bool(preview.run.simulation.layout.patches)) == (10, not is_playable)


def test_a_gamepad_plays_pauses_and_is_not_heard_from_before_the_run(preview, yard, qtbot):
    def press(button):
        pygame.event.post(pygame.Event(pygame.CONTROLLERBUTTONDOWN, instance_id=1, button=button))
        pygame.event.post(pygame.Event(pygame.CONTROLLERBUTTONUP, instance_id=1, button=button))

    pygame.display.init()
    press(pygame.CONTROLLER_BUTTON_START)
    with qtbot.waitActive(preview):
        preview.show()
    preview.play(yard)
    qtbot.waitUntil(lambda: preview.run.ticks > 5)
    floor = preview.run.hero_position[1]
    press(pygame.CONTROLLER_BUTTON_A)
    qtbot.waitUntil(lambda: min(y for it in preview.trail_of(yard).pieces for _x, y in it) < floor - 8)
    press(pygame.CONTROLLER_BUTTON_START)
    qtbot.waitUntil(preview.pause_action.isChecked)
