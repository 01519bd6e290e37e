import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest
from PySide6.QtCore import QTimer

from common.tmx import TmxMap
from common.user import user_folder
from editor.balance.tables.uses import Uses
from editor.files.recovery import Recovery, lost_work
from editor.files.saving import Saver
from editor.window.error_handling import ErrorHandler
from editor.workspace import Workspace
from tests.support.editor_user import add_sign, fill_in

# An editor that saves one edit, makes two more, and works on until its own timer has written them down.
DOOMED_EDITOR = """
import sys
from PySide6.QtCore import QTimer
import editor.files.recovery
from editor.cli import main
from editor.window.session import ProjectSession
from tests.support.editor_user import add_sign

def start(session, *arguments, start=ProjectSession.start):
    start(session, *arguments)
    ui = session.ui
    add_sign(ui.workspace.current, "saved")
    ui.saver.save()
    add_sign(ui.workspace.current, "unsaved")
    ui.workspace.balance.set(("units", "wolf", "hp"), 7, "HP")
    timer = QTimer(ui, interval=10)
    timer.timeout.connect(lambda: ui.recovery.file.exists() and print(flush=True))
    timer.start()

ProjectSession.start = start
editor.files.recovery._DELAY_MS = 20
main([sys.argv[1]])
"""


def test_work_is_offered_after_the_editor_is_killed_and_not_before(open_editor, small_project, dialogs):
    with subprocess.Popen(
        [sys.executable, "-c", DOOMED_EDITOR, small_project.root], stdout=subprocess.PIPE
    ) as doomed:
        try:
            assert doomed.stdout.readline()
            assert list(lost_work()) == []
        finally:
            doomed.kill()
    on_disk = (small_project.levels / "yard.tmx").read_bytes()
    assert (b'"saved"' in on_disk, b'"unsaved"' in on_disk) == (True, False)
    dialogs.expect("Recover")
    ui = open_editor().ui  # On the template: it finds the project by itself.
    assert ui.workspace.project == small_project
    assert ui.workspace.balance.table.units["wolf"].hp == 7
    assert ui.saver.save()
    assert b'"unsaved"' in (small_project.levels / "yard.tmx").read_bytes()
    ui.window.close()
    assert list(lost_work()) == []


@pytest.fixture
def recovery(workspace, yard):
    recovery = Recovery(workspace, workspace)
    add_sign(yard, "Beware")
    yield recovery
    recovery.close()


def test_steady_work_does_not_put_the_recovery_file_off(recovery, yard):
    [timer] = recovery.findChildren(QTimer)
    running = timer.timerId()
    add_sign(yard)
    assert timer.timerId() == running
    assert 0 < timer.remainingTime() <= 30_000


def test_a_crash_just_after_a_save_offers_nothing_older(recovery, workspace, yard, qapp):
    assert recovery.write()
    add_sign(yard, "Newer")
    assert Saver(workspace, None).save()
    qapp.processEvents()
    assert not recovery.file.exists()


def crash(recovery):
    return recovery.file.rename(recovery.file.with_name("crashed.zip"))


@pytest.fixture
def crashed(recovery):
    recovery.write()
    return crash(recovery)


@pytest.mark.parametrize("dies_after", [".unfinished-save.json", "yard.tmx", "balance.toml"])
def test_a_save_that_was_cut_short_is_finished_and_nothing_older_is_offered(
    recovery, workspace, yard, monkeypatch, dies_after
):
    def dying(draft, target):
        os.replace(draft, target)  # noqa: PTH105  This stands in for Path.replace.
        if target.name == dies_after:
            raise SystemExit

    workspace.balance.set(("units", "wolf", "hp"), 7, "HP")
    recovery.write()
    add_sign(yard, "Newest")
    with monkeypatch.context() as patched:
        patched.setattr(Path, "replace", dying)
        with pytest.raises(SystemExit):
            Saver(workspace, None).save()
    crash(recovery)
    assert list(lost_work()) == []
    written = yard, workspace.balance, workspace.campaign
    assert [it.path.read_bytes() for it in written] == [it.to_bytes() for it in written]


def last_kinds(workspace):
    maps = (workspace.read_map(path)[0] for path in workspace.map_paths())
    return [[it.kind for it in tmx.objects if it.kind != "sign"][-1] for tmx in maps]


def recovered(project):
    [work], workspace = lost_work(), Workspace(project)
    assert work.restore(workspace) == []
    return workspace


def test_a_recovered_rename_opens_no_further_map_and_still_goes_with_the_table(recovery, workspace):
    Uses.of(workspace, "units", "wolf").rename("hound")
    recovery.write()
    crash(recovery)
    again = recovered(workspace.project)
    assert (last_kinds(again), [it.path.stem for it in again.maps]) == (["hound", "hound"], ["yard"])
    again.balance.reload(again.balance.stored)
    assert last_kinds(again) == ["wolf", "wolf"]


@pytest.mark.parametrize("new", ["hound", None])
def test_the_undoing_of_a_saved_rename_or_delete_is_recovered(recovery, workspace, new):
    uses = Uses.of(workspace, "units", "wolf")
    uses.rename(new) if new else uses.delete()
    Saver(workspace, None).save()
    workspace.balance.undo()
    recovery.write()
    crash(recovery)
    assert last_kinds(recovered(workspace.project)) == ["wolf", "wolf"]


@pytest.mark.parametrize(("version", "kind"), [(1, "wolf"), (2, "hound")])
def test_a_recovery_file_of_each_format_opens(workspace, small_project, version, kind):
    fixtures = Path(__file__).parents[2] / "fixtures"
    manifest = json.loads((fixtures / f"version-{version}" / "recovery.json").read_bytes())
    (user_folder() / "recovery").mkdir(parents=True)
    with ZipFile(user_folder() / "recovery" / "old.zip", "w") as archive:
        archive.writestr("recovery.json", json.dumps(manifest | {"project": str(small_project.root)}))
        table = (fixtures / "version-1" / "balance.toml").read_text("utf-8")
        archive.writestr("0/balance.toml", table.replace("units.wolf", f"units.{kind}") + "# Unsaved.\n")
    again = recovered(small_project)
    assert (again.balance.text.endswith("# Unsaved.\n"), last_kinds(again)) == (True, [kind, kind])


@pytest.mark.parametrize("while_running", [True, False])
def test_work_whose_folder_has_gone_is_recovered_into_a_new_one(
    open_editor, small_project, dialogs, tmp_path, while_running
):
    ui = open_editor(small_project.root).ui
    ui.watcher.stop()
    add_sign(ui.workspace.current, "Beware")
    ui.recovery.write()
    shutil.rmtree(small_project.root)
    if while_running:
        ui.recovery.write()
    crash(ui.recovery)
    ui.recovery._timer.blockSignals(True)
    dialogs.expect("Recover", fill_in(name="again", location=tmp_path))
    again, levels = open_editor().ui, tmp_path / "again" / "levels"
    assert "That folder has gone" in dialogs.said[0]
    assert again.saver.save()
    assert b"Beware" in (levels / "yard.tmx").read_bytes()
    assert TmxMap.load(levels / "yard.tmx").missing_files() == []
    assert (levels / "duel.tmx").exists() == while_running


@pytest.mark.parametrize(("answer", "kept"), [("Decide later", True), ("Discard", False)])
def test_lost_work_is_thrown_away_only_when_the_user_says_so(
    crashed, open_editor, small_project, dialogs, answer, kept
):
    yard = small_project.levels / "yard.tmx"
    yard.write_bytes(yard.read_bytes() + b"\n")
    dialogs.expect(answer)
    open_editor(small_project.root)
    assert "yard.tmx (changed on disk since" in dialogs.said[-1]
    assert crashed.exists() == kept


def test_a_damaged_recovery_file_is_passed_over(crashed):
    crashed.write_bytes(crashed.read_bytes()[:100])
    assert list(lost_work()) == []


def test_an_unexpected_error_shows_a_dialog_and_keeps_the_work(open_editor, small_project, dialogs, qtbot):
    session = open_editor(small_project.root)
    yard = session.ui.workspace.current
    add_sign(yard, "Beware")
    dialogs.expect("OK")
    with ErrorHandler(session).caught():
        QTimer.singleShot(0, lambda: 1 / 0)
        qtbot.waitUntil(lambda: bool(dialogs.said))
    assert "Something went wrong" in dialogs.said[0]
    assert session.ui.recovery.file.exists()
    assert b"Beware" in yard.to_bytes()
