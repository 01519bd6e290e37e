import pytest
from PySide6.QtWidgets import QWidget

from common.tmx import TmxMap
from editor.balance.tables.uses import Uses
from editor.files.saving import Saver
from editor.files.tiled_project import tiled_project_update
from editor.files.watcher import Watcher
from editor.problems.checker import ProblemChecker
from tests.support.editor_user import add_sign


@pytest.fixture
def notice(workspace, yard, qtbot, dialogs):
    """Lets the editor look at the disk until it has settled."""
    window = QWidget()
    qtbot.addWidget(window)
    watcher = Watcher(workspace, window)
    watcher.stop()
    return lambda: (watcher.poll(), watcher.poll())


def move_wolf_in_tiled(document):
    tmx = TmxMap.load(document.path)
    tmx.objects[-1].move_to((400, 96))
    tmx.save()


def test_a_changed_map_reloads_and_keeps_the_selection(yard, notice):
    yard.select([yard.tmx.objects[-1]])
    yard.set_layer(yard.tmx.object_layers[0])
    move_wolf_in_tiled(yard)
    notice()
    assert [(it.kind, it.feet) for it in yard.selection] == [("wolf", (400, 96))]
    assert yard.layer is yard.tmx.object_layers[0]
    assert not yard.modified


@pytest.mark.parametrize(("answer", "kept"), [("Keep my changes", True), ("Reload", False)])
def test_it_asks_once_where_there_are_unsaved_edits(yard, notice, dialogs, answer, kept):
    add_sign(yard, "Beware")
    move_wolf_in_tiled(yard)
    dialogs.expect(answer)
    notice()
    notice()
    assert (b"Beware" in yard.to_bytes(), yard.modified) == (kept, kept)


def test_a_reload_waits_for_a_drag_to_end(yard, notice):
    drag = yard.begin("Move")
    move_wolf_in_tiled(yard)
    notice()
    assert drag.active
    assert yard.tmx.objects[-1].feet != (400, 96)
    drag.finish()
    notice()
    assert yard.tmx.objects[-1].feet == (400, 96)


def test_the_editors_own_save_keeps_the_history(yard, notice):
    add_sign(yard)
    yard.tmx.save()
    yard.mark_saved(yard.to_bytes())
    notice()
    assert yard.undo_stack.canUndo()


@pytest.mark.parametrize("spoil", [lambda path: path.unlink(), lambda path: path.write_text("<<<<<<< HEAD")])
def test_a_map_deleted_or_broken_on_disk_stays_open_until_it_is_back(yard, notice, spoil):
    spoil(yard.path)
    notice()
    assert (yard.to_bytes(), yard.modified) == (yard.stored, True)
    yard.path.write_bytes(yard.stored)
    notice()
    assert not yard.modified


def test_a_changed_tileset_reloads_without_touching_unsaved_edits(yard, notice, qtbot):
    add_sign(yard)
    file = yard.tmx.tilesets[0].path
    file.write_bytes(file.read_bytes().replace(b'name="cemetery"', b'name="churchyard"', 1))
    with qtbot.waitSignal(yard.reloaded, timeout=0):
        notice()
    assert yard.tmx.tilesets[0].name == "churchyard"
    yard.undo()
    assert yard.to_bytes() == yard.stored


def test_a_changed_table_reloads_and_a_broken_one_leaves_the_last_good_values(workspace, notice):
    balance, file = workspace.balance, workspace.project.balance_file
    file.write_bytes(balance.stored.replace(b"units.wolf", b"units.hound"))
    notice()
    assert "hound" in balance.saved_table.units
    assert tiled_project_update(workspace.project, balance.table) == {}
    file.write_bytes(balance.stored.replace(b"base = 100", b"bsae = 100"))
    notice()
    assert balance.error.key == ("progression", "bsae")
    assert "hound" in balance.table.units


@pytest.mark.parametrize(
    ("by_hand", "answer", "kind"),
    [("wolf", "Reload", "wolf"), ("wolf", "Keep my changes", "hound"), ("hound", "Reload", "hound")],
)
def test_maps_keep_to_the_ids_of_whichever_table_is_kept(workspace, notice, dialogs, by_hand, answer, kind):
    Uses.of(workspace, "units", "wolf").rename("hound")
    text = workspace.balance.stored.replace(b"units.wolf", f"units.{by_hand}".encode())
    workspace.balance.path.write_bytes(text + b"# Tuned.\n")
    dialogs.expect(answer)
    notice()
    assert Saver(workspace, None).save()
    assert f"[units.{kind}]" in workspace.balance.path.read_text("utf-8")
    assert [TmxMap.load(path).objects[-1].kind for path in workspace.map_paths()] == [kind, kind]


def test_a_map_that_is_not_open_is_read_again(workspace, notice):
    path = workspace.project.levels / "duel.tmx"
    assert workspace.level(path).of_kind("wolf")
    path.write_bytes(path.read_bytes().replace(b'"wolf"', b'"imp"'))
    notice()
    assert workspace.level(path).of_kind("imp")


def test_a_half_merged_map_is_a_problem_and_is_not_offered_until_the_merge_is_finished(
    workspace, yard, notice, dialogs
):
    def causes():
        checker.finish()
        return [str(it.cause) for it in checker.problems if it.file == yard.path]

    checker, theirs = ProblemChecker(workspace), yard.stored + b"\n"
    add_sign(yard)
    yard.path.write_bytes(b"<<<<<<< HEAD\n" + theirs)
    notice()
    assert (dialogs.said, causes()[0].startswith("a merge marker")) == ([], True)
    yard.path.write_bytes(theirs)
    dialogs.expect("Keep my changes")
    notice()
    assert causes() == []
