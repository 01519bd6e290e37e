import errno
import os
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QListView, QWidget

from common.errors import InputError
from common.project import Project
from common.tmx import ImageLayer, TmxMap
from editor.balance.tables.uses import Uses
from editor.files.export import export_map
from editor.files.project_copy import project_files
from editor.files.saving import Saver
from editor.files.snapshot import Snapshot
from editor.files.tiled_project import tiled_project_update
from tests.support.editor_user import add_sign, fill_in

WOLF_HP = ("units", "wolf", "hp")


def files_of(project):
    return {it: it.read_bytes() for it in project.levels.iterdir()}


@pytest.fixture
def saver(workspace, yard, qtbot, dialogs):
    window = QWidget()
    qtbot.addWidget(window)
    return Saver(workspace, window)


def choose_file(path):
    def answer(dialog):
        dialog.findChild(QListView, "listView").clearSelection()
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()

    return answer


def test_save_writes_every_changed_file_even_a_level_with_problems(ui, qtbot):
    workspace = ui.workspace
    yard = workspace.current
    with yard.edit("Delete") as tmx:
        tmx.objects[0].remove()
    workspace.balance.set(WOLF_HP, 7, "HP")
    assert ui.window.isWindowModified()
    qtbot.keyClick(ui.window, Qt.Key.Key_S, Qt.KeyboardModifier.ControlModifier)
    assert "spawn" not in [it.kind for it in TmxMap.load(yard.path).objects]
    assert workspace.balance.saved_table.units["wolf"].hp == 7
    assert tiled_project_update(workspace.project, workspace.balance.table) == {}
    assert not ui.window.isWindowModified()


def test_saving_in_the_middle_of_a_drag_saves_what_is_on_screen(workspace, saver):
    yard = workspace.current
    drag = yard.begin("Paint")
    with drag.edit():
        yard.layer.write(0, 0, 1)
    saver.save()
    with drag.edit():
        yard.layer.write(1, 0, 1)
    assert TmxMap.load(yard.path).tile_layers[0].gids[0, :2].tolist() == [1, 0]
    assert yard.to_bytes() == yard.path.read_bytes()


@pytest.mark.parametrize(
    ("answer", "closes", "saves"), [("Cancel", False, False), ("Discard", True, False), ("Save", True, True)]
)
def test_closing_with_unsaved_work_asks(workspace, saver, dialogs, answer, closes, saves):
    yard = workspace.current
    add_sign(yard, "Beware")
    dialogs.expect(answer)
    assert saver.may_close(workspace.documents) == closes
    assert (b"Beware" in yard.path.read_bytes()) == saves


@contextmanager
def room_for(size):
    """The system itself refuses to let a file grow past `size`, halfway through a write."""
    resource = pytest.importorskip("resource")
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


def test_when_a_file_does_not_fit_a_save_says_why_and_loses_nothing(ui, dialogs):
    workspace = ui.workspace
    before = files_of(workspace.project)
    add_sign(workspace.current, "Beware")
    workspace.balance.set(WOLF_HP, 7, "HP")
    with room_for(len(workspace.current.to_bytes())):  # The map fits, and the table does not.
        dialogs.expect("Save", "OK")
        assert not ui.window.close()
    assert f"balance.toml: cannot be written: {os.strerror(errno.EFBIG)}" in dialogs.said[-1]
    assert files_of(workspace.project) == before
    with room_for(100):
        assert not ui.recovery.write()
    assert ui.saver.save()
    assert b"Beware" in workspace.current.path.read_bytes()


def test_a_map_too_large_to_open_again_is_not_written(saver, yard, dialogs, tmp_path, monkeypatch):
    monkeypatch.setattr("common.files.MAX_FILE_BYTES", len(yard.stored))
    add_sign(yard)
    dialogs.expect("OK")
    assert not saver.save()
    with pytest.raises(InputError, match="larger than the limit"):
        export_map(yard.tmx, tmp_path / "copy.tmx")
    assert (yard.path.read_bytes(), (tmp_path / "copy.tmx").exists()) == (yard.stored, False)


def test_saving_over_another_programs_change_asks_first(workspace, saver, dialogs):
    yard = workspace.current
    add_sign(yard)
    theirs = yard.stored.replace(b'"things"', b'"theirs"')
    yard.path.write_bytes(theirs)
    dialogs.expect(fill_in(), "Overwrite")  # Enter alone must lose nothing.
    assert not saver.save()
    assert yard.path.read_bytes() == theirs
    assert saver.save()
    assert yard.path.read_bytes() == yard.to_bytes()


@pytest.mark.parametrize("missing", ["cemetery.tsx", "cemetery.png"])
def test_saving_while_a_tileset_or_its_image_is_missing_keeps_every_tile(
    workspace, saver, small_project, missing
):
    path = small_project.levels / "yard.tmx"
    gids = TmxMap.load(path).tile_layers[0].gids.tolist()
    (small_project.assets / "tiles" / missing).unlink()
    workspace.close_map(workspace.current)
    add_sign(workspace.open_map(path))
    assert workspace.current.tmx.missing_files()
    assert saver.save()
    assert TmxMap.load(path).tile_layers[0].gids.tolist() == gids


def test_the_first_save_of_the_template_goes_to_a_copy_and_keeps_the_history(open_editor, dialogs, tmp_path):
    shipped = files_of(Project.bundled())
    session = open_editor()
    workspace, outside = session.ui.workspace, tmp_path / "moon.png"
    outside.write_bytes((Project.bundled().assets / "ui" / "icon.png").read_bytes())
    first = workspace.current
    with first.edit("Add layer") as tmx:
        tmx.add_layer(ImageLayer, "moon").set_image(outside, (8, 8))
    dialogs.expect(fill_in(name="Mi juego", location=tmp_path))
    assert session.ui.saver.save()
    root = tmp_path / "Mi juego"
    assert (workspace.project.root, first.path.parent) == (root, root / "levels")
    assert [it for it in TmxMap.load(first.path).dependencies() if not it.is_relative_to(root)] == [outside]
    assert session.preferences.paths("recent") == [root]
    first.undo()
    assert session.ui.saver.save()
    assert files_of(Project.bundled()) == shipped
    assert first.path.read_bytes() == shipped[Project.bundled().levels / first.path.name]


@pytest.mark.parametrize("noticed", [True, False])
@pytest.mark.parametrize("name", ["project", "elsewhere"])
def test_a_project_whose_folder_has_gone_is_saved_whole_in_a_new_one(ui, dialogs, tmp_path, noticed, name):
    workspace = ui.workspace
    add_sign(workspace.open_map(workspace.project.levels / "duel.tmx"), "Saved")
    ui.saver.save()
    workspace.close_map(workspace.current)
    before = {name: it.read_bytes() for name, it in project_files(workspace.project).items()}
    add_sign(workspace.current, "Unsaved")
    Uses.of(workspace, "units", "wolf").rename("hound")
    shutil.rmtree(workspace.project.root)
    for _ in range(2 * noticed):
        ui.watcher.poll()
    dialogs.expect(fill_in(name=name, location=tmp_path))
    assert ui.saver.save()

    after = {name: it.read_bytes() for name, it in project_files(Project.open(tmp_path / name)).items()}
    assert after.keys() == before.keys()
    changed = {it.name: data for it, data in after.items() if data != before[it]}
    assert changed.keys() == {"yard.tmx", "duel.tmx", "balance.toml", "moonspire.tiled-project"}
    assert changed["duel.tmx"] == before[Path("levels/duel.tmx")].replace(b'"wolf"', b'"hound"')
    assert b"Unsaved" in changed["yard.tmx"]
    assert (workspace.current.tmx.missing_files(), ui.window.isWindowModified()) == ([], False)


def test_files_too_large_to_keep_in_memory_are_named(small_project, monkeypatch):
    monkeypatch.setattr("editor.files.snapshot._MOST_BYTES", 1 << 20)
    (small_project.assets / "long.ogg").write_bytes(bytes(1 << 20))
    snapshot = Snapshot()
    snapshot.refresh(small_project)
    assert snapshot.left_out == [Path("assets/long.ogg")]
    assert Path("levels/yard.tmx") in snapshot.files


def test_a_map_from_outside_any_project_saves_in_place(open_editor, small_project, tmp_path):
    stray = tmp_path / "stray.tmx"
    TmxMap.load(small_project.levels / "yard.tmx").save(stray)
    ui = open_editor(stray).ui
    add_sign(ui.workspace.current, "Beware")
    assert ui.saver.save()
    assert b"Beware" in stray.read_bytes()


def test_save_as_moves_the_tab_to_the_new_file_and_leaves_the_old(ui, dialogs, tmp_path):
    yard = ui.workspace.current
    old, stored = yard.path, yard.stored
    add_sign(yard)
    dialogs.expect(choose_file(tmp_path / "R&D"))
    assert ui.saver.save_map_as(yard)
    assert (yard.path, yard.modified, old.read_bytes()) == (tmp_path / "R&D.tmx", False, stored)
    assert not TmxMap.load(yard.path).missing_files()
    assert ui.tabs.bar.tabText(0) == "R&&D.tmx"
