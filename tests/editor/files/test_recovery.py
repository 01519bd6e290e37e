import subprocess
import sys

import pytest
from PySide6.QtCore import QTimer

from editor.files.recovery import Recovery, lost_work
from editor.files.saving import Saver
from editor.window.error_handling import ErrorHandler
from tests.support.editor_user import add_sign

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


@pytest.fixture
def crashed(recovery):
    recovery.write()
    return recovery.file.rename(recovery.file.with_name("crashed.zip"))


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
