from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import Qt

from common.balance import Balance
from common.level import Level
from common.recordings import Recording, Version
from common.replay import Start
from common.tactics import script as battles
from common.tactics.ai import play_out
from common.tmx import TileLayer
from editor.playtest import recording_files
from editor.playtest.player_marks import COLOUR
from editor.playtest.player_tries import Standing
from editor.playtest.recording_files import read_recordings
from editor.sharing.standalone_copy import gather
from tests.support.dropping import drop
from tests.support.editor_user import add_sign
from tests.support.recordings import record

PATIENCE = 60_000


@pytest.fixture
def folders(small_project, tmp_path):
    """Ana fell and then won, and Bru left."""
    level, balance = Level.load(small_project.levels / "yard.tmx"), Balance.load(small_project.balance_file)
    for name, lines in (
        ("Ana/t/1", "difficulty hard\n300 left"),
        ("Ana/t/2", "300 right"),
        ("Bru/t/1", "20 right"),
    ):
        file = tmp_path / "players" / f"{name}.try"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(record(level, balance, lines).text(), "utf-8")
    return tmp_path / "players"


@pytest.fixture
def checked(ui, qtbot):
    def wait():
        def tries():
            return ui.playtest.players.of(ui.workspace.current)

        qtbot.waitUntil(
            lambda: bool(tries()) and all(it.standing is not Standing.UNCHECKED for it in tries()),
            timeout=PATIENCE,
        )
        return tries()

    return wait


def rows(ui):
    root = ui.playtest_panel.players.tree.invisibleRootItem()
    headings = map(root.child, range(root.childCount()))
    return {it.text(0)[:3]: [it.child(row).text(0) for row in range(it.childCount())] for it in headings}


def watch_first(ui):
    tree = ui.playtest_panel.players.tree
    tree.itemActivated.emit(tree.topLevelItem(0).child(0), 0)


def test_dropped_folders_are_listed_and_drawn_and_a_click_on_a_death_replays_it(ui, folders, checked, qtbot):
    drop(ui.window, folders / "Ana", folders / "Bru", folders / "Ana")
    ending = checked()[0].recording.ending
    assert rows(ui) == {
        "Ana": ["The void (0:01)", "Won the stage (0:01)"],
        "Bru": ["Left the stage (0:00)"],
    }
    assert ui.playtest_panel.players.caption.text().startswith("Players' tries: 3. Won: 1. Lost: 1.")
    ui.workspace.reveal(ui.workspace.current.path, position=ending.place)
    canvas = ui.tabs.canvases[ui.workspace.current]
    badge = canvas.view.point(*ending.place).toPoint()
    badge.setY(badge.y() - 28)
    assert canvas.viewport().grab().toImage().pixelColor(badge.x() - 7, badge.y()) == COLOUR
    qtbot.mouseClick(canvas.viewport(), Qt.MouseButton.LeftButton, pos=badge)
    ui.preview.advance(300)
    world = ui.preview.run.simulation
    assert (world.outcome, world.tick, world.feet) == ending
    ui.playtest.close_recordings.trigger()
    assert ui.playtest_panel.players.isHidden()


def test_an_edit_marks_the_tries_as_of_another_version_until_it_is_undone(ui, folders, checked):
    ui.recordings.take([folders])
    checked()
    yard = ui.workspace.current
    with yard.edit("Wall") as tmx:
        tmx.find_layer("terrain", TileLayer).write(3, 0, np.full((6, 1), tmx.tilesets[0].first_gid))
    watch_first(ui)
    assert {it.standing for it in checked()} == {Standing.OTHER_MAP}
    watch_first(ui)
    assert (ui.preview.run, rows(ui)["Bru"]) == (None, ["Another version of the map · Left the stage (0:00)"])
    yard.undo()
    ui.workspace.balance.set(("movement", "double_jump_height"), 0, "Tune")
    assert {it.standing for it in checked()} == {Standing.OTHER_TABLE}
    ui.workspace.balance.undo()
    assert {it.standing for it in checked()} == {Standing.CURRENT}
    watch_first(ui)
    assert ui.preview.run.simulation.balance.in_force == ("hard",)


def test_a_map_edited_in_the_editor_has_the_version_of_its_export(ui, tmp_path):
    workspace, yard = ui.workspace, ui.workspace.current
    with yard.edit("Edit") as tmx:
        tmx.find_layer("terrain", TileLayer).write(3, 0, np.full((2, 1), tmx.tilesets[0].first_gid))
        for name, value in ("patrol_right", 8), ("hp", 3), ("level", 2):
            tmx.objects[-1].set_property(name, value)
    add_sign(yard, "Mind the gap")
    before = Version.of(yard.level, workspace.balance.table, ())
    ui.saver.save()
    copy = gather(workspace.project, tmp_path / "export")
    assert Version.of(Level.load(copy.levels / "yard.tmx"), Balance.load(copy.balance_file), ()) == before


def test_bad_files_are_named_and_the_rest_are_opened(ui, folders, checked, monkeypatch):
    warnings, good = [], Recording.load(folders / "Bru/t/1.try")
    monkeypatch.setattr("editor.dialogs.warn", lambda _window, *words: warnings.append("\n".join(words)))
    (folders / "empty.try").touch()
    (folders / "elsewhere.try").write_text(good.text().replace("yard.tmx", "moon.tmx"))
    (folders / "altered.try").write_text(replace(good, script="map yard.tmx\n20 left\n").text())
    ui.recordings.take([folders])
    assert [it.standing for it in checked()] == [Standing.DIVERGES, *[Standing.CURRENT] * 3]
    (warning,) = warnings
    assert "empty.try: line 1: not a recording" in warning
    assert 'elsewhere.try: this project has no map "moon.tmx"' in warning


def test_a_battles_recording_opens_its_map_and_can_be_watched(ui, small_project, tmp_path, checked):
    battle = battles.begin(Level.load(small_project.levels / "duel.tmx"), ui.workspace.balance.table, Start())
    recorder = battles.Recorder(battle)
    play_out(battle, 0)
    (tmp_path / "duel.try").write_text(Recording.of(battle, recorder.text("duel.tmx")).text())
    ui.recordings.take([tmp_path / "duel.try"])
    (player_try,) = checked()
    assert len(player_try.trace.deaths) == (battle.outcome == "lost")
    watch_first(ui)
    while ui.preview.run.simulation.outcome == "running" and ui.preview.run.ticks < 5000:
        ui.preview.advance(100)
    assert ui.preview.run.simulation.summary() == battle.summary()


@pytest.mark.parametrize(
    ("limit", "complaint"),
    [("MAX_RECORDINGS", "at most 2 recordings"), ("MAX_SEARCHED_FILES", "more than 2 files")],
)
def test_too_large_a_folder_is_refused_unread(folders, monkeypatch, limit, complaint):
    monkeypatch.setattr(recording_files, limit, 2)
    found = read_recordings([folders])
    assert not found.recordings
    assert complaint in str(found.refusals[0])


def test_a_folder_with_no_recordings_says_so(small_project):
    assert "holds no recordings" in str(read_recordings([small_project.levels]).refusals[0])
