import shutil

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QPushButton

from common.analysis.predictions.battles import play_battles
from common.tmx import TileLayer
from editor import theme
from editor.level.overlays.marks import TEAM_COLOURS
from tests.support.maps import platform_map

PATIENCE = 60_000


@pytest.fixture
def yard(ui, small_project, qtbot):
    document = ui.workspace.open_map(small_project.levels / "yard.tmx")
    qtbot.waitUntil(ui.playtest.watch.isEnabled, timeout=PATIENCE)
    return document


def wall_off_the_portal(ui, document):
    ui.workspace.balance.set(("movement", "double_jump_height"), 0, "Tune")
    with document.edit("Wall") as tmx:
        tmx.find_layer("terrain", TileLayer).write(9, 0, np.full((6, 1), tmx.tilesets[0].first_gid))


def route_problems(ui):
    return [problem for problem in ui.checker.problems if "no route" in str(problem.cause)]


def pixel_at(ui, document, x, y):
    canvas = ui.tabs.canvases[document]
    return canvas.viewport().grab().toImage().pixelColor(canvas.view.point(x, y).toPoint())


def is_like(colour, other):
    return all(abs(a - b) < 45 for a, b in zip(colour.getRgb(), other.getRgb(), strict=True))


def test_an_edit_outdates_the_route_at_once_and_problems_follow(ui, yard, qtbot):
    panel = ui.playtest_panel
    assert panel.verdict.text().startswith("A route reaches the goal")
    marked = pixel_at(ui, yard, 120, 98)
    assert is_like(marked, theme.GOOD)
    wall_off_the_portal(ui, yard)
    assert (panel.verdict.text(), ui.playtest.watch.isEnabled()) == ("Searching…", False)
    assert pixel_at(ui, yard, 120, 98) != marked
    qtbot.waitUntil(lambda: bool(route_problems(ui)), timeout=PATIENCE)
    assert panel.verdict.text() == "No route was found."
    yard.undo()
    assert (route_problems(ui), ui.problems.summary.text()) == ([], "Searching…")
    qtbot.waitUntil(lambda: ui.problems.summary.text() == "No problems", timeout=PATIENCE)


def test_the_verdict_on_an_edit_comes_before_the_rest(ui, yard, qtbot):
    said = []
    ui.playtest.changed.connect(lambda: said.append(ui.playtest_panel.verdict.text()))
    with yard.edit("Step") as tmx:
        tmx.find_layer("terrain", TileLayer).write(9, 5, tmx.tilesets[0].first_gid)
    qtbot.waitUntil(ui.playtest.watch.isEnabled, timeout=PATIENCE)
    searching, early, final = dict.fromkeys(said)
    assert (searching, early) == ("Searching…", "A route reaches the goal.")
    assert final.startswith("A route reaches the goal in")


def test_a_map_that_is_not_open_is_checked_too(ui, yard, qtbot):
    wall_off_the_portal(ui, yard)
    ui.saver.save()
    ui.workspace.close_map(yard)
    qtbot.waitUntil(lambda: [it.file for it in route_problems(ui)] == [yard.path], timeout=PATIENCE)


def test_closed_maps_are_searched_one_at_a_time_and_all_in_the_end(open_editor, small_project, qtbot):
    for name in "abc":
        shutil.copy(small_project.levels / "yard.tmx", small_project.levels / f"{name}.tmx")
    ui = open_editor(small_project.root).ui
    jobs, at_once = ui.playtest.route_jobs, []

    def are_all_searched():
        closed = set(ui.workspace.map_paths()) - {it.path for it in ui.workspace.maps}
        at_once.append(sum(job.running for path, (_, job) in jobs.asked.items() if path in closed))
        return closed <= jobs.of_map.keys()

    qtbot.waitUntil(are_all_searched, timeout=PATIENCE)
    assert max(at_once) == 1


def test_the_route_can_be_watched_to_its_end(ui, yard):
    ui.playtest.watch.trigger()
    ui.preview.advance(300)
    assert ui.preview.run.simulation.outcome == "won"


def test_arcs_rise_from_the_cursor_as_high_as_the_table_says(ui, yard, qtbot):
    canvas = ui.tabs.canvases[yard]
    qtbot.mouseMove(canvas.viewport(), canvas.view.point(60, 90).toPoint())
    apex = 60 + 21 * 115 / 60, 96 - 53
    assert not is_like(pixel_at(ui, yard, *apex), theme.GOOD)
    ui.playtest.show_arcs.trigger()
    assert is_like(pixel_at(ui, yard, *apex), theme.GOOD)


def test_bots_fill_the_panel_and_a_click_on_a_death_replays_it(ui, yard, qtbot):
    with yard.edit("Drop him in the void") as tmx:
        tmx.objects[0].move_to((288, 96))
        tmx.objects[1].move_to((40, 96))
    ui.workspace.balance.set(("movement", "double_jump_height"), 0, "Tune")
    panel, canvas = ui.playtest_panel, ui.tabs.canvases[yard]
    panel.runs.setValue(5)
    panel.button.click()
    assert panel.button.text() == "Cancel"
    qtbot.waitUntil(lambda: panel.button.text() == "Run bots", timeout=PATIENCE)
    assert panel.caption.text() == "Bots' play, not a person's. Average, from level 1, 5 runs."
    shown = [[panel.figures.topLevelItem(row).text(column) for column in (0, 1)] for row in (0, 1)]
    assert shown == [["Finished", "0% (0–43%)"], ["Defeats", "10.0"]]
    death = ui.playtest.batch(yard).runs[-1]
    badge = canvas.view.point(*death.end).toPoint()
    badge.setY(badge.y() - 10)
    qtbot.mouseClick(canvas.viewport(), Qt.MouseButton.LeftButton, pos=badge)
    ui.preview.advance(300)
    assert (ui.preview.run.simulation.outcome, ui.preview.run.simulation.tick) == ("lost", death.ticks)


def test_an_edit_cancels_the_bots_and_outdates_their_figures(ui, yard):
    panel = ui.playtest_panel
    panel.button.click()
    wall_off_the_portal(ui, yard)
    assert panel.button.text() == "Run bots"
    assert panel.caption.text().startswith("Out of date")


def test_a_battle_is_simulated_with_each_sides_skill_and_shows_where_units_fall(ui, small_project, qtbot):
    duel, panel = ui.workspace.open_map(small_project.levels / "duel.tmx"), ui.playtest_panel
    panel.ally_skill.setCurrentText("Novice")
    panel.runs.setValue(6)
    panel.button.click()
    qtbot.waitUntil(lambda: not ui.playtest.bot_jobs.under_way, timeout=PATIENCE)
    tally = ui.playtest.batch(duel).tally
    assert tally == play_battles(duel.level, ui.workspace.balance.table, {}, range(6), "novice", "average")
    assert panel.figures.topLevelItem(0).text(1).startswith(f"{tally.wins / 6:.0%} (")
    (team, (x, y)), _count = tally.falls.most_common(1)[0]
    middle = (x + 0.5) * duel.tmx.tile_width, (y + 0.5) * duel.tmx.tile_height
    assert is_like(pixel_at(ui, duel, *middle), TEAM_COLOURS[team])
    ui.workspace.balance.set(("units", "wolf", "atk"), 9, "Tune")
    assert panel.caption.text().startswith("Out of date")


def test_a_trap_can_be_watched_from_problems(ui, small_project, qtbot):
    path = small_project.levels / "pit.tmx"
    pit = platform_map("S......P\n" + "###..###\n" * 9 + "########", path)
    pit.save(path)
    ui.workspace.open_map(path)
    qtbot.waitUntil(lambda: any(it.code == "trap" for it in ui.checker.problems), timeout=PATIENCE)
    [watch] = [it for it in ui.problems.list.findChildren(QPushButton) if it.text() == "Watch"][-1:]
    watch.click()
    ui.preview.advance(300)
    assert ui.preview.run.simulation.summary().units["hero"]["y"] == 160


def test_a_soft_lock_has_a_sign_that_names_its_cause_and_plays_the_way_in(ui, small_project, qtbot):
    path = small_project.levels / "doors.tmx"
    picture = "##############\n" + "..|.......|...\n" * 2 + "..|..S.k..|.P.\n" + "##############\n" * 3
    platform_map(picture, path, door={"needs": "iron_key"}).save(path)
    document = ui.workspace.open_map(path)
    qtbot.waitUntil(ui.playtest.watch.isEnabled, timeout=PATIENCE)
    canvas = ui.tabs.canvases[document]
    sign = canvas.view.point(40, 64).toPoint() + QPoint(-8, 16)

    def is_shown():
        return is_like(canvas.viewport().grab().toImage().pixelColor(sign), theme.WARNING)

    assert is_shown()
    qtbot.mouseMove(canvas.viewport(), sign)
    assert canvas.hint.startswith("A soft lock: the hero can spend a key on this door")
    qtbot.mouseClick(canvas.viewport(), Qt.MouseButton.LeftButton, pos=sign)
    ui.preview.advance(300)
    assert ui.preview.run.simulation.state.progress.open == {1}
    ui.playtest.show_reach.trigger()
    assert not is_shown()
